// The identities of the binary operators. A rule may give a more defined result than the operation would, never a
// less defined one: `x / x` may become 1, since dividing by 0 is undefined.
import { type BinaryOpcode, constNull, type InstructionFlags, Opcode, poison, type Value } from "ir-core";
import {
  intOf,
  isCommutativeOpcode,
  isFloatValue,
  isIdentity,
  isPoison,
  laneBits,
  literalConstant,
} from "ir-core/internal";
import { isConstant } from "../constant-folder";
import { hasOperand, intIn, isAllOnes, isNot, isZero, madeBy, otherOperand, same } from "./patterns";

/** An identity. One for a commutative opcode is tried with the operands in both orders. */
export interface BinaryRule {
  readonly name: string;
  readonly opcodes: readonly BinaryOpcode[];
  /** The value that `lhs opcode rhs` can be replaced by, if the rule applies. */
  readonly apply: (lhs: Value, rhs: Value, flags: InstructionFlags, opcode: BinaryOpcode) => Value | false | undefined;
}

function rule(name: string, opcodes: readonly BinaryOpcode[], apply: BinaryRule["apply"]): BinaryRule {
  return { name, opcodes, apply };
}

/** The `x` for which `value` is `x op y`, if that operation has `flag`. */
function undone(opcode: Opcode, flag: keyof InstructionFlags, value: Value, y: Value): Value | undefined {
  return madeBy(opcode, value)?.flags[flag] ? otherOperand(opcode, value, y) : undefined;
}

function isFloat(value: Value, number: number): boolean {
  return isConstant(value) && isFloatValue(value, number);
}

/** The rules for integers. The tests try each with every value of a few bits. */
export function integerRules(): BinaryRule[] {
  const { Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor } = Opcode;
  const divisions = [UDiv, SDiv, URem, SRem] as const;
  const shifts = [Shl, LShr, AShr] as const;
  const all = [Add, Sub, Mul, And, Or, Xor, ...divisions, ...shifts] as const;
  return [
    rule("poison spreads", all, (x, y) => (isPoison(x) || isPoison(y)) && poison(x.type)),
    rule("x + 0, x * 1, x & -1 and the like are x", all, (x, y, _, op) => isConstant(y) && isIdentity(op, y) && x),
    rule("x * 0 and x & 0 are 0", [Mul, And], (_, y) => isZero(y) && y),
    rule("x | -1 is -1", [Or], (_, y) => isAllOnes(y) && y),
    rule("x / 0 is poison", divisions, (x, y) => isZero(y) && poison(x.type)),
    rule(
      "a shift too far is poison",
      shifts,
      (x, y) => (intIn(y)?.zextValue ?? 0) >= laneBits(x.type) && poison(x.type),
    ),
    rule("0 / x and 0 << x are 0", [...divisions, ...shifts], (x) => isZero(x) && x),
    rule("-1 >> x is -1", [AShr], (x) => isAllOnes(x) && x),
    rule("0 - x is 0 if it does not wrap", [Sub], (x, _, flags) => flags.nuw && isZero(x) && x),
    rule("x % 1 is 0", [URem, SRem], (x, y) => intIn(y)?.isOne && constNull(x.type)),
    rule("x % -1 is 0", [SRem], (x, y) => isAllOnes(y) && constNull(x.type)),
    rule("x - x, x ^ x and x % x are 0", [Sub, Xor, URem, SRem], (x, y) => x === y && constNull(x.type)),
    rule("x / x is 1", [UDiv, SDiv], (x, y) => x === y && intOf(x.type, 1)),
    rule("x & x and x | x are x", [And, Or], (x, y) => x === y && x),
    rule("~x & x is 0", [And], (not, x) => isNot(not, x) && constNull(x.type)),
    rule("~x | x, ~x ^ x and ~x + x are -1", [Or, Xor, Add], (not, x) => isNot(not, x) && intOf(x.type, -1)),
    rule("(x + y) - y is x", [Sub], (sum, y) => otherOperand(Add, sum, y)),
    rule("(x - y) + y is x", [Add], (difference, y) => otherOperand(Sub, difference, y)),
    rule("x - (x - y) is y", [Sub], (x, difference) => {
      const inner = madeBy(Sub, difference);
      return inner && same(inner.getOperand(0), x) && inner.getOperand(1);
    }),
    rule("(x ^ y) ^ y is x", [Xor], (inner, y) => otherOperand(Xor, inner, y)),
    rule("(x & y) & y is x & y", [And, Or, URem, SRem], (inner, y, _, op) => otherOperand(op, inner, y) && inner),
    rule("(x | y) & y is y", [And, Or], (inner, y, _, op) => otherOperand(op === And ? Or : And, inner, y) && y),
    rule("(x * y) / y is x without overflow", [UDiv, SDiv], (product, y, _, op) =>
      undone(Mul, op === UDiv ? "nuw" : "nsw", product, y),
    ),
    rule("(x << y) >> y is x without overflow", [LShr, AShr], (shifted, y, _, op) =>
      undone(Shl, op === LShr ? "nuw" : "nsw", shifted, y),
    ),
    rule("(x >> y) << y is x if exact", [Shl], (x, y) => undone(LShr, "exact", x, y) ?? undone(AShr, "exact", x, y)),
    rule("(x / y) * y is x if exact", [Mul], (x, y) => undone(UDiv, "exact", x, y) ?? undone(SDiv, "exact", x, y)),
  ];
}

/** The rules for floats. Those that would be wrong for a NaN or a signed zero need `nnan` or `nsz`. */
export function floatRules(): BinaryRule[] {
  const { FAdd, FSub, FMul, FDiv, FRem } = Opcode;
  const all = [FAdd, FSub, FMul, FDiv, FRem] as const;
  const isAnyZero = (value: Value): boolean => isZero(value) || isFloat(value, -0);
  return [
    rule("poison spreads", all, (x, y) => (isPoison(x) || isPoison(y)) && poison(x.type)),
    rule(
      "x + -0, x - 0, x * 1 and x / 1 are x",
      [FAdd, FSub, FMul, FDiv],
      (x, y, _, op) => isConstant(y) && isIdentity(op, y) && x,
    ),
    rule("x + 0 and x - -0 are x", [FAdd, FSub], (x, y, { nsz }) => nsz && isAnyZero(y) && x),
    rule("x - x is 0", [FSub], (x, y, { nnan }) => nnan && x === y && constNull(x.type)),
    rule("x / x is 1", [FDiv], (x, y, { nnan }) => nnan && x === y && literalConstant(x.type, 1)),
    rule(
      "0 * x and 0 / x are 0",
      [FMul, FDiv],
      (x, _, { nnan, nsz }) => nnan && nsz && isAnyZero(x) && constNull(x.type),
    ),
  ];
}

const rulesByOpcode = new Map<BinaryOpcode, BinaryRule[]>();

function rulesFor(opcode: BinaryOpcode): BinaryRule[] {
  let rules = rulesByOpcode.get(opcode);
  if (rules === undefined) {
    rules = [...integerRules(), ...floatRules()].filter(({ opcodes }) => opcodes.includes(opcode));
    rulesByOpcode.set(opcode, rules);
  }
  return rules;
}

/** A quick test that many operations fail: every rule needs a constant, or a value that occurs twice. */
function mayMatchRule(lhs: Value, rhs: Value): boolean {
  return lhs === rhs || isConstant(lhs) || isConstant(rhs) || hasOperand(lhs, rhs) || hasOperand(rhs, lhs);
}

/** What the first rule that applies gives. */
export function simplifyBinary(
  opcode: BinaryOpcode,
  lhs: Value,
  rhs: Value,
  flags: InstructionFlags,
): Value | undefined {
  if (!mayMatchRule(lhs, rhs)) return undefined;
  const mayBeSwapped = isCommutativeOpcode(opcode);
  for (const { apply } of rulesFor(opcode)) {
    const result = apply(lhs, rhs, flags, opcode) || (mayBeSwapped && apply(rhs, lhs, flags, opcode));
    if (result) return result;
  }
  return undefined;
}
