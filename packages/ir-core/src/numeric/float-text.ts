// Float constants as LLVM writes them.
import { bitLength, trailingZeros } from "./bigint";
import { canonicalFloatBits, floatToNumber } from "./float";
import { type FloatFormat, floatWidth } from "./float-format";
import { readFloat } from "./float-literals";
import { type Finite, isZero, type NotANumber, pack, payloadUnit, QUIET_BIT, unpack } from "./float-parts";

const SIGNIFICANT_DIGITS = 6;

/** The float with these bits, as LLVM prints it up to version 22. */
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

/** The float with these bits, as LLVM prints it from version 23 on, in the same way for every format. */
export function unifiedFloatText(format: FloatFormat, given: bigint): string {
  const bits = canonicalFloatBits(format, given);
  const inBits = `f0x${hex(bits, floatWidth(format) / 4)}`;
  // The second double of a pair counts only if it is not zero, of either sign.
  const tail = format === "ppc_fp128" ? BigInt.asUintN(63, bits >> 64n) : 0n;
  const expected = format === "ppc_fp128" && tail === 0n ? BigInt.asUintN(64, bits) : bits;
  const parts = unpack(format, bits);
  if (parts.kind !== "finite") {
    return tail !== 0n
      ? inBits
      : (parts.negative ? "-" : "+") + (parts.kind === "nan" ? nanText(format, parts) : "inf");
  }
  const decimal = (parts.negative ? "-" : "") + (isZero(parts) ? scientific("0", 0) : roughDecimal(parts));
  return readFloat(decimal, format) === expected ? decimal : inBits;
}

function nanText(format: FloatFormat, { payload }: NotANumber): string {
  const digits = (payload & (QUIET_BIT - 1n)) / payloadUnit(format);
  if ((payload & QUIET_BIT) === 0n) return `snan(0x${hex(digits, 1)})`;
  return digits === 0n ? "qnan" : `nan(0x${hex(digits, 1)})`;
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
