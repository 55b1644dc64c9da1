// Float constants as LLVM writes and reads them.
import { bitLength, trailingZeros } from "./bigint";
import { canonicalFloatBits, floatFromNumber, floatToNumber } from "./float";
import type { FloatFormat } from "./float-format";
import { type Finite, pack, QUIET_BIT, unpack } from "./float-parts";

/** The letter after `0x` in a literal that spells out the bits of a format other than `double`. */
const FORMAT_OF_LETTER: Readonly<Record<string, FloatFormat | undefined>> = {
  H: "half",
  R: "bfloat",
  K: "x86_fp80",
  L: "fp128",
  M: "ppc_fp128",
};

const SIGNIFICANT_DIGITS = 6;

/** The float with these bits, as LLVM prints it. */
export function floatText(format: FloatFormat, bits: bigint): string {
  switch (format) {
    case "double":
      return decimalText(format, bits) ?? `0x${hex(bits, 1)}`;
    case "float":
      return decimalText(format, bits) ?? `0x${hex(pack("double", unpack(format, bits)), 1)}`;
    case "half":
      return `0xH${hex(bits, 4)}`;
    case "bfloat":
      return `0xR${hex(bits, 4)}`;
    case "x86_fp80":
      return `0xK${hex(canonicalFloatBits(format, bits), 20)}`;
    case "fp128":
    case "ppc_fp128":
      return `0x${format === "fp128" ? "L" : "M"}${hex(BigInt.asUintN(64, bits), 16)}${hex(bits >> 64n, 16)}`;
  }
}

function hex(bits: bigint, digits: number): string {
  return bits.toString(16).toUpperCase().padStart(digits, "0");
}

/** The decimal form, which LLVM uses only if reading it as a double gives the same value. */
function decimalText(format: "float" | "double", bits: bigint): string | undefined {
  const value = floatToNumber(format, bits);
  if (!Number.isFinite(value)) return undefined;
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const magnitude = Math.abs(value);
  if (magnitude < 1e6 && Number.isInteger(magnitude)) return sign + scientific(String(magnitude), 0);
  // If the nearest six digits do not give the value back, no others do.
  if (Number(magnitude.toPrecision(SIGNIFICANT_DIGITS)) !== magnitude) return undefined;
  const text = roughDecimal(unpack(format, bits) as Finite);
  return Number(text) === magnitude ? sign + text : undefined;
}

/**
 * The six digits that LLVM picks. It first cuts the exact decimal down to about 20 bits and only then rounds, so it
 * sometimes misses the nearest: the double 1e-7 becomes 9.99999e-08.
 */
function roughDecimal({ significand, exponent }: Finite): string {
  const zeros = trailingZeros(significand);
  const odd = significand >> BigInt(zeros);
  const twos = exponent + zeros;
  const exact = twos >= 0 ? odd << BigInt(twos) : odd * 5n ** BigInt(-twos);
  const cut = Math.max(0, Math.floor(((bitLength(exact) - 20) * 59) / 196));
  const digits = String(exact / 10n ** BigInt(cut));
  const extra = Math.max(0, digits.length - SIGNIFICANT_DIGITS);
  const roundsUp = extra > 0 && digits[SIGNIFICANT_DIGITS] >= "5";
  const rounded = Number(digits.slice(0, SIGNIFICANT_DIGITS)) + (roundsUp ? 1 : 0);
  return scientific(String(rounded), Math.min(twos, 0) + cut + extra);
}

/** `digits * 10 ** power` in the form `d.dddddde+dd`. */
function scientific(digits: string, power: number): string {
  const exponent = power + digits.length - 1;
  const fraction = digits.slice(1).padEnd(SIGNIFICANT_DIGITS, "0");
  return `${digits[0]}.${fraction}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
}

/** A float literal before it is given a type. A decimal one, or one that starts with a bare `0x`, is a `double`. */
export interface FloatLiteral {
  readonly format: FloatFormat;
  readonly bits: bigint;
}

/** Reads `1.5`, `-2.0e10`, `0x3FF0000000000000`, `0xH3C00` and the like. For bad text it returns the reason. */
export function readFloatLiteral(text: string): FloatLiteral | string {
  if (/^[-+]?\d+\.\d*([eE][-+]?\d+)?$/.test(text)) {
    return { format: "double", bits: floatFromNumber("double", Number(text)) };
  }
  const match = /^0x([HRKLM]?)([\dA-Fa-f]+)$/.exec(text);
  if (match === null) return "expected a floating point constant";
  const format = FORMAT_OF_LETTER[match[1]] ?? "double";
  const bits = readHexDigits(format, match[2]);
  return typeof bits === "string" ? bits : { format, bits };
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
export function fitFloatLiteral(literal: FloatLiteral, format: FloatFormat): bigint | string {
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
