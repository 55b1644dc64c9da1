/** A floating-point format, by its keyword in the IR. */
export type FloatFormat = "half" | "bfloat" | "float" | "double" | "x86_fp80" | "fp128" | "ppc_fp128";

/** A format with one sign, one exponent and one significand. `ppc_fp128` is a pair of doubles instead. */
export type BinaryFormat = Exclude<FloatFormat, "ppc_fp128">;

/** How a format lays out its bits: the sign, then the exponent, then the significand. */
export interface FloatShape {
  /** All the bits. */
  readonly width: number;
  /** The digits of the significand, with the leading one. */
  readonly precision: number;
  /** Whether the leading digit is stored, and not implied by the exponent. */
  readonly storesLeadingBit: boolean;
  /** The exponent of the largest finite value, which is also the bias. */
  readonly maxExponent: number;
}

/** The shape of each binary format. */
export const floatShapes: Readonly<Record<BinaryFormat, FloatShape>> = {
  half: { width: 16, precision: 11, storesLeadingBit: false, maxExponent: 15 },
  bfloat: { width: 16, precision: 8, storesLeadingBit: false, maxExponent: 127 },
  float: { width: 32, precision: 24, storesLeadingBit: false, maxExponent: 127 },
  double: { width: 64, precision: 53, storesLeadingBit: false, maxExponent: 1023 },
  x86_fp80: { width: 80, precision: 64, storesLeadingBit: true, maxExponent: 16383 },
  fp128: { width: 128, precision: 113, storesLeadingBit: false, maxExponent: 16383 },
};

/** The number of bits in a value of `format`. */
export function floatWidth(format: FloatFormat): number {
  return format === "ppc_fp128" ? 128 : floatShapes[format].width;
}
