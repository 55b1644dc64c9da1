// Square root, exponential, logarithm, sine and cosine of an fp128, for which Math has too few digits. They are
// computed in fixed point: a bigint stands for itself over 2 ** digits.
import {
  bitLength,
  type Finite,
  finite,
  floatFromNumber,
  floatToNumber,
  pack,
  scaledTo,
  unpack,
} from "ir-core/internal";

/** Over twice the 113 digits of an fp128, since a result near zero loses up to that many. */
const DIGITS = 320;

function toQuad(value: bigint, exponent: number): bigint {
  return pack("fp128", finite(value < 0n, value < 0n ? -value : value, exponent));
}

/** The `e` with `2 ** (e - 1) <= |x| < 2 ** e`. */
function magnitudeOf(x: Finite): number {
  return bitLength(x.significand) + x.exponent;
}

/** Sums a series in which each term follows from the one before. */
function sumOf(first: bigint, next: (term: bigint, index: bigint) => bigint): bigint {
  let sum = 0n;
  for (let term = first, index = 1n; term !== 0n; term = next(term, index++)) sum += term;
  return sum;
}

/** `atanh(x)`, or with a negative `sign` `atan(x)`, for an `x` well below one. */
function arcSeries(x: bigint, one: bigint, sign: bigint): bigint {
  const square = (sign * x * x) / one;
  return sumOf(x, (term, n) => (term * square * (2n * n - 1n)) / (one * (2n * n + 1n)));
}

function logOf(x: bigint, one: bigint): bigint {
  return 2n * arcSeries(((x - one) * one) / (x + one), one, 1n);
}

function sqrt(x: Finite): bigint {
  const exponent = 2 * Math.floor(x.exponent / 2) - DIGITS;
  const square = scaledTo(x, exponent);
  let root = 1n << BigInt(Math.ceil(bitLength(square) / 2));
  while (root * root > square) root = (root + square / root) >> 1n;
  // A last digit says whether anything was left over, so that this rounds as the true value.
  return toQuad(2n * root + (root * root === square ? 0n : 1n), exponent / 2 - 1);
}

function exp(x: Finite): bigint {
  if (magnitudeOf(x) > 15) return floatFromNumber("fp128", x.negative ? 0 : Infinity);
  const one = 1n << BigInt(DIGITS);
  const [value, log2] = [scaledTo(x, -DIGITS), logOf(2n * one, one)];
  const rest = value % log2;
  const power = sumOf(one, (term, n) => (term * rest) / (one * n));
  return toQuad(power, Number(value / log2) - DIGITS);
}

function log(x: Finite): bigint {
  const one = 1n << BigInt(DIGITS);
  const twos = magnitudeOf(x) - 1;
  return toQuad(logOf(scaledTo(x, twos - DIGITS), one) + BigInt(twos) * logOf(2n * one, one), -DIGITS);
}

/** The sine of `x` plus some quarter turns. */
function sin(x: Finite, quarters: bigint): bigint {
  // A large angle needs more digits of pi, and a small one more to be seen at all.
  const digits = DIGITS + Math.abs(magnitudeOf(x));
  const one = 1n << BigInt(digits);
  const quarter = 8n * arcSeries(one / 5n, one, -1n) - 2n * arcSeries(one / 239n, one, -1n);
  const angle = (scaledTo(x, -digits) + quarters * quarter) % (4n * quarter);
  const square = (angle * angle) / one;
  const sine = sumOf(angle, (term, n) => (-term * square) / (one * 2n * n * (2n * n + 1n)));
  return toQuad(sine, -digits);
}

/** Zeros, infinities, NaNs and numbers outside the domain have exact results, which `inMath` gives. */
function quadFunction(inMath: (x: number) => number, compute: (x: Finite) => bigint): (bits: bigint) => bigint {
  return (bits) => {
    const x = unpack("fp128", bits);
    if (x.kind !== "finite" || x.significand === 0n)
      return floatFromNumber("fp128", inMath(floatToNumber("fp128", bits)));
    return x.negative && Number.isNaN(inMath(-1)) ? floatFromNumber("fp128", NaN) : compute(x);
  };
}

/** Functions from the bits of an fp128 to those of another. */
export const QUAD_FUNCTIONS = {
  sqrt: quadFunction(Math.sqrt, sqrt),
  exp: quadFunction(Math.exp, exp),
  log: quadFunction(Math.log, log),
  sin: quadFunction(Math.sin, (x) => sin(x, 0n)),
  cos: quadFunction(Math.cos, (x) => sin(x, 1n)),
};
