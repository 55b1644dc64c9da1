// Conversions of floats, which are kept as their bits: to and from JavaScript numbers, integers and other formats.
import { abs } from "./bigint";
import type { FloatFormat } from "./float-format";
import { DEFAULT_NAN, finite, pack, QUIET_BIT, scaledTo, signBit, unpack } from "./float-parts";

const scratch = new DataView(new ArrayBuffer(8));

/** The bits of the value of `format` nearest to `value`. Every NaN becomes the positive quiet NaN. */
export function floatFromNumber(format: FloatFormat, value: number): bigint {
  if (Number.isNaN(value)) return pack(format, DEFAULT_NAN);
  if (format === "float") {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return convertFloat("double", scratch.getBigUint64(0), format);
}

/** The JavaScript number nearest to the float with these bits. */
export function floatToNumber(format: FloatFormat, bits: bigint): number {
  if (format === "float") {
    scratch.setUint32(0, Number(bits));
    return scratch.getFloat32(0);
  }
  scratch.setBigUint64(0, convertFloat(format, bits, "double"));
  return scratch.getFloat64(0);
}

/** `fpext` and `fptrunc`. A NaN becomes quiet and keeps the top of its payload. */
export function convertFloat(from: FloatFormat, bits: bigint, to: FloatFormat): bigint {
  if (from === to) return bits;
  // LLVM narrows a pair of doubles by dropping the second.
  const parts = from === "ppc_fp128" ? unpack("double", BigInt.asUintN(64, bits)) : unpack(from, bits);
  return pack(to, parts.kind === "nan" ? { ...parts, payload: parts.payload | QUIET_BIT } : parts);
}

/** The bits of the value of `format` nearest to the integer `value`. */
export function floatFromInteger(format: FloatFormat, value: bigint): bigint {
  const magnitude = pack(format, finite(false, abs(value), 0));
  return value < 0n ? negateFloat(format, magnitude) : magnitude;
}

/** `fneg`. */
export function negateFloat(format: FloatFormat, bits: bigint): bigint {
  return bits ^ (format === "ppc_fp128" ? (1n << 127n) | (1n << 63n) : signBit(format));
}

/** The float rounded towards zero, or `undefined` for an infinity or a NaN. */
export function floatToInteger(format: FloatFormat, bits: bigint): bigint | undefined {
  const parts = unpack(format, bits);
  return parts.kind === "finite" ? scaledTo(parts, 0) : undefined;
}

/**
 * The bits that LLVM keeps when it is given `bits`. They differ only for the `x86_fp80` encodings that the x87 never
 * produces, whose leading digit disagrees with their exponent.
 */
export function canonicalFloatBits(format: FloatFormat, bits: bigint): bigint {
  if (format !== "x86_fp80") return bits;
  const hasExponent = (bits & (0x7fffn << 64n)) !== 0n;
  const hasLeadingOne = (bits & (1n << 63n)) !== 0n;
  if (hasExponent === hasLeadingOne) return bits;
  return bits | ((hasExponent ? 0x7fffn : 1n) << 64n);
}
