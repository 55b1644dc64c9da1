// The intrinsics of two scalar operands whose result is exact. Those like `pow` are left alone, since what they give
// depends on the maths library.
import {
  type Constant,
  ConstantFP,
  type ConstantInt,
  constNull,
  i1,
  poison,
  type StructType,
  type Type,
  undef,
} from "ir-core";
import {
  abs,
  aggregateOf,
  asFloat,
  asInt,
  bitLength,
  clamp,
  type FloatClass,
  floatClass,
  floatOutcome,
  integerRange,
  intOf,
  intOutcome,
  isNegativeFloat,
  isUndefined,
  laneBits,
  negateFloat,
  Outcome,
  quietNaN,
  scaleFloat,
  trailingZeros,
  truthOf,
  wrappedInt,
} from "ir-core/internal";

/** The result, of type `type`, of an intrinsic such as `llvm.smax` on two constants, if it is known. */
export function foldBinaryIntrinsic(intrinsic: string, lhs: Constant, rhs: Constant, type: Type): Constant | undefined {
  const name = intrinsic.slice("llvm.".length);
  if (lhs.type.kind === "float") return foldOnFloat(name, lhs, rhs);
  const areNumbers = [lhs, rhs].every(
    (operand) => operand.type.kind === "int" && (asInt(operand) || isUndefined(operand)),
  );
  if (!areNumbers) return undefined;
  const [a, b] = [asInt(lhs), asInt(rhs)];
  if (name === "abs" || name === "ctlz" || name === "cttz") return b && foldWithPoisonFlag(name, a, b.isOne, type);
  const match = /^([su])(min|max|cmp|(?:add|sub)\.sat|(?:add|sub|mul)\.with\.overflow)$/.exec(name);
  if (match === null) return undefined;
  const [, sign, operation] = match;
  if (a && b) return foldOnIntegers(operation, sign === "s", a, b, type);
  return foldWithUndef(operation, sign === "s", !a && !b, type);
}

function foldOnIntegers(operation: string, isSigned: boolean, a: ConstantInt, b: ConstantInt, type: Type): Constant {
  const outcome = intOutcome(a, b, isSigned);
  if (operation === "min") return outcome === Outcome.Less ? a : b;
  if (operation === "max") return outcome === Outcome.Less ? b : a;
  if (operation === "cmp") return intOf(type, Number(outcome === Outcome.Greater) - Number(outcome === Outcome.Less));
  const [x, y] = isSigned ? [a.sextValue, b.sextValue] : [a.zextValue, b.zextValue];
  const exact = operation.startsWith("mul") ? x * y : x + (operation.startsWith("add") ? y : -y);
  const clamped = clamp(exact, integerRange(a.type.bits, isSigned));
  if (operation.endsWith("sat")) return intOf(type, clamped);
  return aggregateOf(type as StructType, [wrappedInt(a.type, exact), truthOf(i1, clamped !== exact)]);
}

/** An `undef` operand is taken for the value that makes the other one irrelevant. */
function foldWithUndef(operation: string, isSigned: boolean, areBothUndef: boolean, type: Type): Constant {
  if (type.kind === "struct") {
    return aggregateOf(type, [intOf(type.elements[0], operation.startsWith("add") ? -1 : 0), constNull(i1)]);
  }
  if (operation === "cmp") return constNull(type);
  if (areBothUndef) return undef(type);
  if (operation.endsWith("sat")) return intOf(type, operation.startsWith("add") ? -1 : 0);
  return intOf(type, integerRange(laneBits(type), isSigned)[operation === "min" ? 0 : 1]);
}

/** The second operand says whether the one awkward value, zero or the least, gives poison. */
function foldWithPoisonFlag(name: string, value: ConstantInt | undefined, isPoisonous: boolean, type: Type): Constant {
  const bits = laneBits(type);
  const awkward = name === "abs" ? integerRange(bits, true)[0] : 0n;
  if (isPoisonous && (value === undefined || value.sextValue === awkward)) return poison(type);
  if (value === undefined) return constNull(type);
  if (name === "abs") return intOf(type, abs(value.sextValue));
  if (name === "ctlz") return intOf(type, bits - bitLength(value.zextValue));
  return intOf(type, value.isZero ? bits : trailingZeros(value.zextValue));
}

function foldOnFloat(name: string, lhs: Constant, rhs: Constant): Constant | undefined {
  const [a, b, number] = [asFloat(lhs), asFloat(rhs), asInt(rhs)];
  const choice = /^(min|max)(num|imum|imumnum)$/.exec(name);
  if (choice !== null) {
    if (isUndefined(lhs) || isUndefined(rhs)) return isUndefined(lhs) ? rhs : lhs;
    return a && b && chooseFloat(choice[1] === "min", choice[2], a, b);
  }
  if (a === undefined) return undefined;
  const { type, bits } = a;
  if (name === "copysign" && b) {
    return isNegative(a) === isNegative(b) ? a : new ConstantFP(type, negateFloat(type.format, bits));
  }
  if (name === "ldexp" && number && type.format !== "ppc_fp128") {
    return new ConstantFP(type, scaleFloat(type.format, bits, Number(number.sextValue)));
  }
  return name === "is.fpclass" && number ? truthOf(i1, (Number(number.sextValue) & classBit(a)) !== 0) : undefined;
}

function isNegative({ type, bits }: ConstantFP): boolean {
  return isNegativeFloat(type.format, bits);
}

function classOf({ type, bits }: ConstantFP): FloatClass {
  return floatClass(type.format, bits);
}

/** The bit for `value` in the mask of `is.fpclass`: two for NaNs, then the other classes from -inf up to +inf. */
function classBit(value: ConstantFP): number {
  const position = ["signalling", "quiet", "infinite", "normal", "subnormal", "zero"].indexOf(classOf(value));
  return 1 << (position < 2 || isNegative(value) ? position : 11 - position);
}

/** The three families differ in their NaNs: `imum` passes one on, and the other two prefer a number. */
function chooseFloat(wantsLeast: boolean, family: string, a: ConstantFP, b: ConstantFP): Constant | undefined {
  const quiet = ({ type, bits }: ConstantFP): Constant => new ConstantFP(type, quietNaN(type.format, bits));
  const isNaN = (value: ConstantFP): boolean => floatOutcome(value, value) === Outcome.Unordered;
  const outcome = floatOutcome(a, b);
  if (outcome !== Outcome.Unordered) {
    const isFirstLess = outcome === Outcome.Equal ? isNegative(a) : outcome === Outcome.Less;
    return isFirstLess === wantsLeast ? a : b;
  }
  if (family === "imum") return quiet(isNaN(a) ? a : b);
  if (family === "num" && [a, b].some((value) => classOf(value) === "signalling")) return undefined;
  if (!isNaN(a)) return a;
  return isNaN(b) ? quiet(b) : b;
}
