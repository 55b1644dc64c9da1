// The model keeps no order of uses, so these directives are checked and then dropped.
import { BasicBlock, IRFunction, type Value } from "ir-core";
import { constantKey, isCompositeId, isGlobalId, isLocalId } from "ir-core/internal";
import { parseConstant } from "./constants/constants";
import { Token } from "./lexing/token";
import type { Parser } from "./parser";
import { ForwardReference } from "./scopes/forward-reference";
import { parseType } from "./types";
import { parseValue } from "./values";

/** Reads `uselistorder` and `uselistorder_bb`. */
export class UseListOrders {
  private readonly orders: { value: Value; count: number; at: number }[] = [];

  constructor(private readonly p: Parser) {}

  /** `uselistorder type value, { indexes }` */
  directive(): void {
    const p: Parser = this.p;
    const at = p.start;
    p.expectWord("uselistorder", "expected uselistorder directive");
    const value = (p.locals === undefined ? parseConstant : parseValue)(p, parseType(p));
    p.expect(Token.Comma, "expected comma in uselistorder directive");
    const count = this.indexes();
    if (value instanceof ForwardReference && value.at >= at) p.fail("value has no uses", at);
    // Inside a function, the directive of a global is about the uses so far, which are not counted.
    if (p.locals === undefined || isLocalId(value.valueId)) this.orders.push({ value, count, at });
  }

  /** `uselistorder_bb @function, %block, { indexes }` */
  blockDirective(): void {
    const p: Parser = this.p;
    const at = p.start;
    p.next();
    if (!p.at(Token.GlobalName) && !p.at(Token.GlobalId)) p.fail("expected function name in uselistorder_bb");
    const fn = p.globals.find(p.key());
    if (fn === undefined || fn instanceof ForwardReference)
      p.fail("invalid function forward reference in uselistorder_bb");
    if (!(fn instanceof IRFunction)) p.fail("expected function name in uselistorder_bb");
    if (fn.isDeclaration) p.fail("invalid declaration in uselistorder_bb");
    p.next();
    p.expect(Token.Comma, "expected comma in uselistorder_bb directive");
    if (p.at(Token.LocalId)) p.fail("invalid numeric label in uselistorder_bb");
    if (!p.at(Token.LocalName)) p.fail("expected basic block name in uselistorder_bb");
    const value = fn.symbols.lookup(p.atom.text) ?? p.fail("invalid basic block in uselistorder_bb");
    if (!(value instanceof BasicBlock)) p.fail("expected basic block in uselistorder_bb");
    p.next();
    p.expect(Token.Comma, "expected comma in uselistorder_bb directive");
    this.orders.push({ value, count: this.indexes(), at });
  }

  /** Checks that each directive has one index for each use. */
  finish(): void {
    for (const { value, count, at } of this.orders) {
      if (!isLocalId(value.valueId) && !isGlobalId(value.valueId)) continue;
      const uses = countUses(value);
      if (uses === 0) this.p.fail("value has no uses", at);
      if (uses === 1) this.p.fail("value only has one use", at);
      if (uses !== count) this.p.fail(`wrong number of indexes, expected ${uses}`, at);
    }
  }

  /** Reads `{ 1, 0 }`, and gives the number of indexes. */
  private indexes(): number {
    const p: Parser = this.p;
    const { start } = p;
    p.expect(Token.LeftBrace, "expected '{' here");
    if (p.at(Token.RightBrace)) p.fail("expected non-empty list of uselistorder indexes");
    const indexes = p.listUntil(Token.RightBrace, () => p.uint32());
    p.expect(Token.RightBrace, "expected '}' here");
    const { length } = indexes;
    if (length < 2) p.fail("expected >= 2 uselistorder indexes", start);
    if (new Set(indexes).size < length || indexes.some((index) => index >= length)) {
      p.fail("expected distinct uselistorder indexes in range [0, size)", start);
    }
    if (indexes.every((index, i) => index === i)) p.fail("expected uselistorder indexes to change the order", start);
    return length;
  }
}

/** The number of uses as LLVM counts them: it has only one of each constant. */
function countUses(value: Value): number {
  const uses = value
    .uses()
    .map((use) => (isCompositeId(use.user.valueId) ? `${use.operandNo} ${constantKey(use.user)}` : use));
  return new Set(uses).size;
}
