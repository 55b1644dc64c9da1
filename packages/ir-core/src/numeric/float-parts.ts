// A float taken apart into exact numbers, and put together again. All rounding happens in `pack`: to nearest, ties to even.
import { abs, bitLength, lowMask } from "./bigint";
import { type BinaryFormat, type FloatFormat, type FloatShape, floatShapes } from "./float-format";

/** The value `significand * 2 ** exponent`, with a sign. It may have any number of digits, or be zero. */
export interface Finite {
  readonly kind: "finite";
  readonly negative: boolean;
  readonly significand: bigint;
  readonly exponent: number;
}

/** An infinity. */
export interface Infinite {
  readonly kind: "infinite";
  readonly negative: boolean;
}

/** A NaN. Its payload is aligned at the top of `PAYLOAD_BITS`, so that it means the same in every format. */
export interface NotANumber {
  readonly kind: "nan";
  readonly negative: boolean;
  readonly payload: bigint;
}

/** A float of any format. */
export type FloatParts = Finite | Infinite | NotANumber;

const PAYLOAD_BITS = 112;

/** The bit of a payload that makes a NaN quiet. */
export const QUIET_BIT: bigint = 1n << BigInt(PAYLOAD_BITS - 1);

/** The bit of a payload that is the lowest one in `format`. */
export function payloadUnit(format: FloatFormat): bigint {
  return 1n << BigInt(PAYLOAD_BITS - floatShapes[format === "ppc_fp128" ? "double" : format].precision + 1);
}

/** The NaN that an invalid operation gives. */
export const DEFAULT_NAN: NotANumber = { kind: "nan", negative: false, payload: QUIET_BIT };

/** The finite value with these parts. */
export function finite(negative: boolean, significand: bigint, exponent: number): Finite {
  return { kind: "finite", negative, significand, exponent };
}

/** Whether `parts` is a zero of either sign. */
export function isZero(parts: FloatParts): boolean {
  return parts.kind === "finite" && parts.significand === 0n;
}

/** The exact sum. It is a negative zero only if both are. */
export function exactSum(a: Finite, b: Finite): Finite {
  const exponent = Math.min(a.exponent, b.exponent);
  const sum = scaledTo(a, exponent) + scaledTo(b, exponent);
  return finite(sum === 0n ? a.negative && b.negative : sum < 0n, abs(sum), exponent);
}

/** How many times `2 ** exponent` goes into `value`, rounded towards zero, with its sign. */
export function scaledTo(value: Finite, exponent: number): bigint {
  const magnitude = value.significand << BigInt(value.exponent - exponent);
  return value.negative ? -magnitude : magnitude;
}

/** The value that `bits` stand for in `format`. */
export function unpack(format: FloatFormat, bits: bigint): FloatParts {
  if (format !== "ppc_fp128") return unpackBinary(floatShapes[format], bits);
  const head = unpack("double", BigInt.asUintN(64, bits));
  const tail = unpack("double", bits >> 64n);
  return head.kind === "finite" && tail.kind === "finite" && !isZero(tail) ? exactSum(head, tail) : head;
}

function storedDigits(shape: FloatShape): number {
  return shape.storesLeadingBit ? shape.precision : shape.precision - 1;
}

function unpackBinary(shape: FloatShape, bits: bigint): FloatParts {
  const { width, precision, maxExponent } = shape;
  const negative = bits >> BigInt(width - 1) !== 0n;
  const biased = Number(BigInt.asUintN(width - 1, bits) >> BigInt(storedDigits(shape)));
  const stored = BigInt.asUintN(storedDigits(shape), bits);
  if (biased === 0) return finite(negative, stored, 2 - maxExponent - precision);
  const leadingBit = 1n << BigInt(precision - 1);
  // The x87 treats a number that lacks its leading one as a NaN.
  const isMalformed = shape.storesLeadingBit && stored < leadingBit;
  if (biased <= 2 * maxExponent && !isMalformed) {
    return finite(negative, stored | leadingBit, biased - maxExponent - precision + 1);
  }
  const fraction = stored & (leadingBit - 1n);
  if (fraction === 0n && !isMalformed) return { kind: "infinite", negative };
  return { kind: "nan", negative, payload: fraction << BigInt(PAYLOAD_BITS - precision + 1) };
}

/** The bits of the value of `format` nearest to `parts`. A NaN's payload is cut to fit, so it should be quiet. */
export function pack(format: FloatFormat, parts: FloatParts): bigint {
  if (format === "ppc_fp128") return packPair(parts);
  const shape = floatShapes[format];
  const magnitude = parts.kind === "finite" ? packFinite(shape, parts) : packSpecial(shape, parts);
  return parts.negative ? magnitude | signBit(format) : magnitude;
}

/** The bit that holds the sign. */
export function signBit(format: BinaryFormat): bigint {
  return 1n << BigInt(floatShapes[format].width - 1);
}

function infinityBits(shape: FloatShape): bigint {
  const exponentField = BigInt(2 * shape.maxExponent + 1) << BigInt(storedDigits(shape));
  return shape.storesLeadingBit ? exponentField | (1n << BigInt(shape.precision - 1)) : exponentField;
}

function packSpecial(shape: FloatShape, parts: Infinite | NotANumber): bigint {
  const fraction = parts.kind === "nan" ? parts.payload >> BigInt(PAYLOAD_BITS - shape.precision + 1) : 0n;
  return infinityBits(shape) | fraction;
}

function packFinite(shape: FloatShape, value: Finite): bigint {
  if (value.significand === 0n) return 0n;
  const { precision, maxExponent } = shape;
  const { significand, exponent } = round(value, precision, 2 - maxExponent - precision);
  if (significand >> BigInt(precision - 1) === 0n) return significand;
  const biased = exponent + precision - 1 + maxExponent;
  if (biased > 2 * maxExponent) return infinityBits(shape);
  return (BigInt(biased) << BigInt(storedDigits(shape))) | BigInt.asUintN(storedDigits(shape), significand);
}

/** Rounds to exactly `precision` digits, or to fewer if the last one would be worth less than `2 ** minExponent`. */
export function round(value: Finite, precision: number, minExponent: number): Finite {
  const exponent = Math.max(value.exponent + bitLength(value.significand) - precision, minExponent);
  const dropped = exponent - value.exponent;
  let kept = value.significand >> BigInt(dropped);
  if (dropped > 0) {
    const rest = value.significand & lowMask(dropped);
    const half = 1n << BigInt(dropped - 1);
    if (rest > half || (rest === half && (kept & 1n) === 1n)) kept++;
  }
  const carried = kept >> BigInt(precision) !== 0n;
  return carried ? finite(value.negative, kept >> 1n, exponent + 1) : finite(value.negative, kept, exponent);
}

/** A `ppc_fp128` is the nearest double, in the low bits, plus a second double for what that leaves over. */
function packPair(value: FloatParts): bigint {
  const headBits = pack("double", value);
  const head = unpack("double", headBits);
  if (value.kind !== "finite" || head.kind !== "finite") return headBits;
  const tailBits = pack("double", exactSum(value, { ...head, negative: !head.negative }));
  return tailBits === signBit("double") ? headBits : headBits | (tailBits << 64n);
}
