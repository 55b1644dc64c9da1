// IEEE 754 arithmetic on the bits of floats. Each result is computed exactly and rounded once. NaNs behave as in LLVM:
// the first NaN operand is passed on, made quiet, and an invalid operation gives the positive quiet NaN.
import { bitLength } from "./bigint";
import { canonicalFloatBits } from "./float";
import { type BinaryFormat, type FloatFormat, floatShapes } from "./float-format";
import {
  DEFAULT_NAN,
  exactSum,
  type Finite,
  finite,
  type FloatParts,
  type Infinite,
  isZero,
  pack,
  scaledTo,
  unpack,
} from "./float-parts";

type Ordered = Finite | Infinite;

/** An operation on the bits of two floats of one format. */
export type FloatOperation = (format: BinaryFormat, a: bigint, b: bigint) => bigint;

/** How one float relates to another. */
export type FloatOrder = "less" | "equal" | "greater" | "unordered";

function apply(
  format: BinaryFormat,
  aBits: bigint,
  bBits: bigint,
  operate: (a: Ordered, b: Ordered) => FloatParts,
): bigint {
  const a = unpack(format, aBits);
  if (a.kind === "nan") return quietNaN(format, aBits);
  const b = unpack(format, bBits);
  if (b.kind === "nan") return quietNaN(format, bBits);
  return pack(format, operate(a, b));
}

function sum(a: Ordered, b: Ordered): FloatParts {
  if (a.kind === "finite") return b.kind === "finite" ? exactSum(a, b) : b;
  return b.kind === "infinite" && a.negative !== b.negative ? DEFAULT_NAN : a;
}

function product(a: Ordered, b: Ordered): FloatParts {
  const negative = a.negative !== b.negative;
  if (a.kind === "finite" && b.kind === "finite") {
    return finite(negative, a.significand * b.significand, a.exponent + b.exponent);
  }
  return isZero(a) || isZero(b) ? DEFAULT_NAN : { kind: "infinite", negative };
}

function quotient(a: Ordered, b: Ordered, precision: number): FloatParts {
  const negative = a.negative !== b.negative;
  if (b.kind === "infinite") return a.kind === "infinite" ? DEFAULT_NAN : finite(negative, 0n, 0);
  if (a.kind === "infinite" || isZero(b)) return isZero(a) ? DEFAULT_NAN : { kind: "infinite", negative };
  // With two digits to spare, and a last one that says whether anything was left over, this rounds as the true value.
  const shift = precision + 2 + bitLength(b.significand);
  const dividend = a.significand << BigInt(shift);
  const sticky = dividend % b.significand === 0n ? 0n : 1n;
  return finite(negative, ((dividend / b.significand) << 1n) | sticky, a.exponent - b.exponent - shift - 1);
}

function remainder(a: Ordered, b: Ordered): FloatParts {
  if (a.kind === "infinite" || isZero(b)) return DEFAULT_NAN;
  if (b.kind === "infinite") return a;
  const exponent = Math.min(a.exponent, b.exponent);
  return finite(a.negative, scaledTo({ ...a, negative: false }, exponent) % scaledTo(b, exponent), exponent);
}

/** `fadd`. */
export function addFloats(format: BinaryFormat, a: bigint, b: bigint): bigint {
  return apply(format, a, b, sum);
}

/** `fsub`. */
export function subtractFloats(format: BinaryFormat, a: bigint, b: bigint): bigint {
  return apply(format, a, b, (x, y) => sum(x, { ...y, negative: !y.negative }));
}

/** `fmul`. */
export function multiplyFloats(format: BinaryFormat, a: bigint, b: bigint): bigint {
  return apply(format, a, b, product);
}

/** `fdiv`. */
export function divideFloats(format: BinaryFormat, a: bigint, b: bigint): bigint {
  return apply(format, a, b, (x, y) => quotient(x, y, floatShapes[format].precision));
}

/** `frem`: the result has the sign of `a`, as with C's `fmod`. */
export function remainderOfFloats(format: BinaryFormat, a: bigint, b: bigint): bigint {
  return apply(format, a, b, remainder);
}

/** `fcmp`. */
export function compareFloats(format: FloatFormat, aBits: bigint, bBits: bigint): FloatOrder {
  const a = unpack(format, aBits);
  const b = unpack(format, bBits);
  if (a.kind === "nan" || b.kind === "nan") return "unordered";
  const difference = sum(a, { ...b, negative: !b.negative });
  if (difference.kind === "nan" || isZero(difference)) return "equal";
  return difference.negative ? "less" : "greater";
}

/** The NaN with these bits, made quiet. */
export function quietNaN(format: FloatFormat, bits: bigint): bigint {
  const { precision } = floatShapes[format === "ppc_fp128" ? "double" : format];
  return canonicalFloatBits(format, bits) | (1n << BigInt(precision - 2));
}

/** `ldexp`: the float times `2 ** power`. */
export function scaleFloat(format: BinaryFormat, bits: bigint, power: number): bigint {
  const parts = unpack(format, bits);
  if (parts.kind !== "finite") return parts.kind === "nan" ? quietNaN(format, bits) : bits;
  // Beyond this limit every result overflows or vanishes.
  const limit = 4 * floatShapes[format].maxExponent;
  return pack(format, { ...parts, exponent: parts.exponent + Math.max(-limit, Math.min(limit, power)) });
}
