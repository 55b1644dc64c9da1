import {
  AtomicCmpXchgInst,
  type AtomicOrdering,
  AtomicRMWInst,
  FenceInst,
  type Instruction,
  type RMWOperation,
  type Type,
} from "ir-core";
import {
  ATOMIC_ORDERINGS,
  isScalable,
  isSized,
  layoutOf,
  orderingProblem,
  RMW_OPERATIONS,
  setSyncScope,
  storeOrdering,
} from "ir-core/internal";
import { parseAlignment } from "../alignment";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseTypedValue } from "../values";

/** How an atomic operation is ordered, and with whom. */
export interface Atomicity {
  readonly syncScope: string;
  readonly ordering: AtomicOrdering;
}

/** `syncscope("name")? ordering` */
export function parseAtomicity(p: Parser): Atomicity {
  let syncScope = "";
  if (p.eatWord("syncscope")) {
    p.expect(Token.LeftParen, "Expected '(' in syncscope");
    if (!p.at(Token.String)) p.fail("Expected synchronization scope name");
    syncScope = p.string();
    p.expect(Token.RightParen, "Expected ')' in syncscope");
  }
  return { syncScope, ordering: parseOrdering(p) };
}

function parseOrdering(p: Parser): AtomicOrdering {
  return p.eatOneOf(ATOMIC_ORDERINGS) ?? p.fail("Expected ordering on atomic instruction");
}

/** Makes a load or store atomic. The verifier judges its type. */
export function applyAtomicity(access: Instruction, { syncScope, ordering }: Atomicity): void {
  storeOrdering(access, ordering);
  setSyncScope(access, syncScope);
}

/** `, align 4`, if it is there. */
export function parseTrailingAlignment(p: Parser): number | undefined {
  let align: number | undefined;
  while (p.eatOperandComma()) {
    p.expectWord("align", "expected metadata or 'align'");
    align = parseAlignment(p);
  }
  return align;
}

/** `fence syncscope? ordering` */
export function parseFence(p: Parser): Instruction {
  const { start } = p;
  const { syncScope, ordering } = parseAtomicity(p);
  p.check(orderingProblem("fence", ordering), `fence cannot be ${ordering}`, start);
  return new FenceInst(ordering, syncScope);
}

/** `cmpxchg weak? volatile? ptr address, type expected, type new syncscope? success failure, align?` */
export function parseCmpXchg(p: Parser): Instruction {
  const isWeak = p.eatWord("weak");
  const isVolatile = p.eatWord("volatile");
  const { start } = p;
  const pointer = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after cmpxchg address");
  const expected = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after cmpxchg cmp operand");
  const valueAt = p.start;
  const replacement = parseTypedValue(p);
  const orderingAt = p.start;
  const { syncScope, ordering } = parseAtomicity(p);
  const failure = parseOrdering(p);
  const align = parseTrailingAlignment(p);

  p.check(orderingProblem("update", ordering), "invalid cmpxchg success ordering", orderingAt);
  p.check(orderingProblem("failure", failure), "invalid cmpxchg failure ordering", orderingAt);
  if (pointer.type.kind !== "pointer") p.fail("cmpxchg operand must be a pointer", start);
  const { type } = expected;
  if (type !== replacement.type) p.fail("compare value and new value type do not match", valueAt);
  if (!isSized(type)) p.fail("cmpxchg operand must be a first class value", valueAt);
  const instruction = new AtomicCmpXchgInst(
    pointer,
    expected,
    replacement,
    align ?? naturalAlignment(p, type),
    ordering,
    failure,
  );
  return Object.assign(instruction, { weak: isWeak, volatile: isVolatile, syncScope });
}

/** An atomic update is aligned to its size. The verifier refuses a size that is no power of two. */
function naturalAlignment(p: Parser, type: Type): number {
  return Math.max(1, layoutOf(p.module).getTypeStoreSize(type));
}

/** `atomicrmw volatile? elementwise? operation ptr address, type value syncscope? ordering, align?` */
export function parseRMW(p: Parser): Instruction {
  const isVolatile = p.eatWord("volatile");
  const elementwise = p.eatWord("elementwise");
  const operation = p.eatOneOf(RMW_OPERATIONS) ?? p.fail("expected binary operation in atomicrmw");
  const { start } = p;
  const pointer = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after atomicrmw address");
  const valueAt = p.start;
  const value = parseTypedValue(p);
  const orderingAt = p.start;
  const { syncScope, ordering } = parseAtomicity(p);
  const align = parseTrailingAlignment(p);

  if (ordering === "unordered") p.fail("atomicrmw cannot be unordered", orderingAt);
  if (pointer.type.kind !== "pointer") p.fail("atomicrmw operand must be a pointer", start);
  if (elementwise && ordering === "seq_cst")
    p.fail("atomicrmw elementwise cannot be sequentially consistent", orderingAt);
  const need = operandNeed(operation, value.type, elementwise);
  if (need !== undefined) p.fail(`atomicrmw ${need}`, valueAt);
  const size = naturalAlignment(p, value.type);
  if ((size & (size - 1)) !== 0) p.fail("atomicrmw operand must be power-of-two byte-sized integer", valueAt);
  const instruction = new AtomicRMWInst(operation, pointer, value, align ?? size, ordering);
  if (elementwise) instruction.elementwise = true;
  return Object.assign(instruction, { volatile: isVolatile, syncScope });
}

function operandNeed(operation: RMWOperation, type: Type, elementwise: boolean): string | undefined {
  if (isScalable(type)) return "operand may not be scalable";
  if (elementwise && type.kind !== "vector") return "elementwise operand must be a fixed vector type";
  const { kind } = operation === "xchg" && !elementwise ? type : type.scalarType;
  if (operation === "xchg") {
    const isScalar = kind === "int" || kind === "float" || kind === "pointer";
    return isScalar ? undefined : "xchg operand must be an integer, floating point, or pointer type";
  }
  if (!operation.startsWith("f")) return kind === "int" ? undefined : `${operation} operand must be an integer`;
  return kind === "float" ? undefined : `${operation} operand must be a floating point type`;
}
