// Constants that are some form of the address of a block or a global.
import {
  BasicBlock,
  BlockAddress,
  type Constant,
  ConstantInt,
  ConstantPtrAuth,
  constNull,
  DSOLocalEquivalent,
  type GlobalValue,
  i32,
  i64,
  IRFunction,
  labelType,
  NoCFIValue,
  ptr,
  type Type,
} from "ir-core";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { ForwardReference } from "../scopes/forward-reference";

/** `blockaddress(@function, %block)` */
export function parseBlockAddress(p: Parser, type: Type): Constant {
  p.next();
  p.expect(Token.LeftParen, "expected '(' in block address expression");
  const [key, functionAt] = [p.key(), p.start];
  if (!p.eat(Token.GlobalName) && !p.eat(Token.GlobalId)) p.fail("expected function name in blockaddress");
  p.expect(Token.Comma, "expected comma in block address expression");
  const [label, at] = [p.key(), p.start];
  if (!p.eat(Token.LocalName) && !p.eat(Token.LocalId)) p.fail("expected basic block name in blockaddress");
  p.expect(Token.RightParen, "expected ')' in block address expression");

  const fn = p.globals.find(key);
  if (fn === undefined || fn instanceof ForwardReference) {
    if (type.kind !== "pointer") p.fail(`type of blockaddress must be a pointer and not '${type}'`, functionAt);
    return p.globals.earlyBlockAddress(key, label, type, functionAt);
  }
  if (!(fn instanceof IRFunction)) p.fail("expected function name in blockaddress", functionAt);
  if (fn === p.locals?.fn) return new BlockAddress(fn.type, p.locals.use(label, labelType, at));
  if (fn.isDeclaration) p.fail("cannot take blockaddress inside a declaration", functionAt);
  if (typeof label === "number") p.fail("cannot take address of numeric label after the function is defined", at);
  const block = fn.symbols.lookup(label.text);
  return block instanceof BasicBlock
    ? new BlockAddress(fn.type, block)
    : p.fail("referenced value is not a basic block", at);
}

/** `dso_local_equivalent @function` or `no_cfi @global` */
export function parseGlobalWrapper(p: Parser, type: Type): Constant {
  const { word } = p;
  p.next();
  const [key, at] = [p.key(), p.start];
  if (!p.eat(Token.GlobalName) && !p.eat(Token.GlobalId)) p.fail(`expected global value name in ${word}`);
  p.intrinsics.noteAddress(key, at);
  const global = p.globals.use(key, type, at);
  if (word === "no_cfi") return new NoCFIValue(global);
  p.fixups.whenSettled(global, (settled) => {
    if ((settled as GlobalValue).valueType.kind === "function") return;
    p.fail("expected a function, alias to function, or ifunc in dso_local_equivalent", at);
  });
  return new DSOLocalEquivalent(global);
}

/** `ptrauth (ptr base, i32 key, i64 discriminator, ptr address, ptr symbol)`, where the last three are optional. */
export function parsePtrAuth(p: Parser): Constant {
  const { start } = p;
  p.next();
  p.expect(Token.LeftParen, "expected '(' in constant ptrauth expression");
  const base = p.typedConstant();
  p.expect(Token.Comma, "expected comma in constant ptrauth expression");
  const key = p.typedConstant();
  const [discriminator, address, symbol] = [i64, ptr, ptr].map((type) =>
    p.eat(Token.Comma) ? p.typedConstant() : constNull(type),
  );
  p.expect(Token.RightParen, "expected ')' in constant ptrauth expression");

  const need = (isMet: boolean, what: string): void => void (isMet || p.fail(`constant ptrauth ${what}`, start));
  need(base.type.kind === "pointer", "base pointer must be a pointer");
  need(key instanceof ConstantInt && key.type === i32, "key must be i32 constant");
  need(
    discriminator instanceof ConstantInt && discriminator.type === i64,
    "integer discriminator must be i64 constant",
  );
  need(address.type.kind === "pointer", "address discriminator must be a pointer");
  need(symbol.type.kind === "pointer", "deactivation symbol must be a pointer");
  return new ConstantPtrAuth([base, key, discriminator, address, symbol]);
}
