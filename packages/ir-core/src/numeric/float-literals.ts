// Float constants as LLVM reads them: the forms of LLVM 23, which include all the older ones.
import { bitLength } from "./bigint";
import { canonicalFloatBits, floatFromNumber } from "./float";
import { type FloatFormat, floatShapes, floatWidth } from "./float-format";
import { type Finite, finite, isZero, pack, payloadUnit, QUIET_BIT, round, unpack } from "./float-parts";

/** The letter after `0x` in a literal that spells out the bits of a format other than `double`. */
const FORMAT_OF_LETTER: Readonly<Record<string, FloatFormat | undefined>> = {
  H: "half",
  R: "bfloat",
  K: "x86_fp80",
  L: "fp128",
  M: "ppc_fp128",
};

/** Every finite float but zero lies between ten to this power and its inverse. */
const MAX_DECIMAL_POWER = 5000;
/** Likewise for powers of two. */
const MAX_BINARY_POWER = 17_000;
/** A `ppc_fp128` is read with the digits of two doubles, and has the exponents of one. */
const PAIR_PRECISION = 2 * floatShapes.double.precision;
const PAIR_MIN_EXPONENT = -1074;

type Reader = (parts: readonly string[], format: FloatFormat) => bigint | string;

const FORMS: readonly (readonly [RegExp, Reader])[] = [
  [/^([-+]?)(\d+)\.(\d*)(?:[eE]([-+]?\d+))?$/, readDecimal],
  [/^f0x([\dA-Fa-f]+)$/, readBits],
  [/^0x([HRKLM]?)([\dA-Fa-f]+)$/, readOldBits],
  [/^([-+]?)0x([\dA-Fa-f]+)\.([\dA-Fa-f]*)[pP]([-+]?\d+)$/, readHexadecimal],
  [/^([-+])inf$/, ([, sign], format) => pack(format, { kind: "infinite", negative: sign === "-" })],
  [/^([-+])(?:qnan|(s?)nan\(0x([\dA-Fa-f]+)\))$/, readNaN],
];

/** The bits of the constant of `format` that `text` is, or the reason why it is none. */
export function readFloat(text: string, format: FloatFormat): bigint | string {
  for (const [pattern, read] of FORMS) {
    const parts = pattern.exec(text);
    if (parts !== null) return read(parts, format);
  }
  return "expected a floating point constant";
}

/** `1.5e-3`, rounded once. */
function readDecimal(
  [text, sign, whole, fraction, power = "0"]: readonly string[],
  format: FloatFormat,
): bigint | string {
  const nearest = Number(text);
  // LLVM 22 reads each decimal as a double, so there one beyond that range is an infinity or a zero.
  const isBeyondDouble = nearest === 0 || !Number.isFinite(nearest);
  if (format === "double" || (isBeyondDouble && !isLong(format))) return floatFromNumber(format, nearest);
  const digits = (whole + fraction).replace(/^0+(?=.)/, "");
  const tens = Math.max(
    -MAX_DECIMAL_POWER - digits.length,
    Math.min(MAX_DECIMAL_POWER, Number(power) - fraction.length),
  );
  const fives = 5n ** BigInt(Math.abs(tens));
  if (tens >= 0) return rounded(format, finite(sign === "-", BigInt(digits) * fives, tens));
  // With more digits than any format has, and a last one that says whether anything was left over, this rounds rightly.
  const shift = floatShapes.fp128.precision + 2 + bitLength(fives);
  const dividend = BigInt(digits) << BigInt(shift);
  const significand = ((dividend / fives) << 1n) | (dividend % fives === 0n ? 0n : 1n);
  return rounded(format, finite(sign === "-", significand, tens - shift - 1));
}

/** `0x1.8p3`, as in C. */
function readHexadecimal([, sign, whole, fraction, power]: readonly string[], format: FloatFormat): bigint | string {
  const limit = MAX_BINARY_POWER + 4 * (whole.length + fraction.length);
  const exponent = Math.max(-limit, Math.min(limit, Number(power) - 4 * fraction.length));
  return rounded(format, finite(sign === "-", BigInt(`0x${whole}${fraction}`), exponent));
}

function rounded(format: FloatFormat, value: Finite): bigint | string {
  const isPair = format === "ppc_fp128" && !isZero(value);
  const bits = pack(format, isPair ? round(value, PAIR_PRECISION, PAIR_MIN_EXPONENT) : value);
  const result = unpack(format, bits);
  if (result.kind === "infinite") return "floating-point constant overflowed type";
  return isZero(result) && !isZero(value) ? "floating-point constant underflowed type" : bits;
}

/** `+qnan`, `+nan(0x1)` or `+snan(0x1)`. What is too large for the payload is cut off. */
function readNaN([, sign, signalling, digits = "0"]: readonly string[], format: FloatFormat): bigint {
  const given = (BigInt(`0x${digits}`) * payloadUnit(format)) & (QUIET_BIT - 1n);
  // A signalling NaN with no payload would be an infinity.
  const payload = signalling ? given || QUIET_BIT >> 1n : given | QUIET_BIT;
  return pack(format, { kind: "nan", negative: sign === "-", payload });
}

/** `f0x3F800000` */
function readBits([, digits]: readonly string[], format: FloatFormat): bigint | string {
  if (digits.length * 4 !== floatWidth(format)) return "float hex literal has incorrect number of bits";
  return canonicalFloatBits(format, BigInt(`0x${digits}`));
}

/** `0x3FF0000000000000`, `0xH3C00` and the like. */
function readOldBits([, letter, digits]: readonly string[], format: FloatFormat): bigint | string {
  const written = FORMAT_OF_LETTER[letter] ?? "double";
  const bits = readHexDigits(written, digits);
  return typeof bits === "string" ? bits : fitFloatLiteral({ format: written, bits }, format);
}

/** The bits that a literal of LLVM 22 spells out. One that starts with a bare `0x` is a `double`. */
interface FloatLiteral {
  readonly format: FloatFormat;
  readonly bits: bigint;
}

function readHexDigits(format: FloatFormat, digits: string): bigint | string {
  const part = (start: number, end?: number): bigint => BigInt(`0x0${digits.slice(start, end)}`);
  const tooLong = "constant bigger than 128 bits detected";
  switch (format) {
    case "x86_fp80":
      return digits.length > 20 ? tooLong : canonicalFloatBits(format, (part(0, 4) << 64n) | part(4));
    case "fp128":
    case "ppc_fp128":
      // The low word is written first. Too few digits to fill it are taken for the high word.
      if (digits.length < 16) return part(0) << 64n;
      return digits.length > 32 ? tooLong : part(0, 16) | (part(16) << 64n);
    default:
      if (part(0) >> 64n !== 0n) return "constant bigger than 64 bits detected";
      return format === "double" ? part(0) : BigInt.asUintN(16, part(0));
  }
}

/**
 * The bits of `literal` as a constant of `format`, or the reason why it cannot be one. Only a `double` literal may be
 * given another format, a narrower one, and only if it loses nothing.
 */
function fitFloatLiteral(literal: FloatLiteral, format: FloatFormat): bigint | string {
  if (literal.format === format) return literal.bits;
  const invalid = "floating point constant invalid for type";
  const otherType = `floating point constant does not have type '${format}'`;
  if (isLong(format)) return isLong(literal.format) ? invalid : otherType;
  const parts = unpack(literal.format, literal.bits);
  const checked = parts.kind === "nan" ? { ...parts, payload: parts.payload | QUIET_BIT } : parts;
  const isExact = pack(literal.format, unpack(format, pack(format, checked))) === pack(literal.format, checked);
  if (!isExact) return invalid;
  return literal.format === "double" ? pack(format, parts) : otherType;
}

function isLong(format: FloatFormat): boolean {
  return format === "x86_fp80" || format === "fp128" || format === "ppc_fp128";
}
