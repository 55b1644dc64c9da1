import { bitLength } from "./bigint";
import { type FloatFormat, floatShapes } from "./float-format";
import { QUIET_BIT, unpack } from "./float-parts";

/** The kinds of float, apart from the sign. */
export type FloatClass = "signalling" | "quiet" | "infinite" | "normal" | "subnormal" | "zero";

/** The kind of the float with these bits. A `ppc_fp128` goes by its first double. */
export function floatClass(format: FloatFormat, bits: bigint): FloatClass {
  if (format === "ppc_fp128") return floatClass("double", BigInt.asUintN(64, bits));
  const parts = unpack(format, bits);
  if (parts.kind === "nan") return parts.payload & QUIET_BIT ? "quiet" : "signalling";
  if (parts.kind === "infinite") return "infinite";
  if (parts.significand === 0n) return "zero";
  return bitLength(parts.significand) < floatShapes[format].precision ? "subnormal" : "normal";
}

/** Whether the sign bit is set. */
export function isNegativeFloat(format: FloatFormat, bits: bigint): boolean {
  return unpack(format, bits).negative;
}
