// The float formats of wasm, and exact operations on their bits.
import {
  addFloats,
  type BinaryFormat,
  exactSum,
  finite,
  floatFromNumber,
  floatToNumber,
  multiplyFloats,
  pack,
  scaledTo,
  unpack,
} from "ir-core/internal";
import { type CType, type Routine, routine } from "./routine";

/** The format of each C type that is a float. */
export const FORMATS = { half: "half", bfloat: "bfloat", f32: "float", f64: "double", f128: "fp128" } as const;

/** A C type that is a float. */
export type FloatCType = keyof typeof FORMATS;

/** A routine whose `compute` has every float as its bits, and every integer as a bigint. */
export function onBits(result: CType, params: readonly CType[], compute: (...args: bigint[]) => bigint): Routine {
  const isNumber = (type: CType): type is "f32" | "f64" => type === "f32" || type === "f64";
  return routine(result, params, (...args: (number | bigint)[]) => {
    const bits = compute(
      ...params.map((type, i) =>
        isNumber(type) ? floatFromNumber(FORMATS[type], args[i] as number) : BigInt(args[i]),
      ),
    );
    return isNumber(result) ? floatToNumber(FORMATS[result], bits) : bits;
  });
}

/** `a * b + c`, rounded once. */
export function fusedMultiplyAdd(format: BinaryFormat, a: bigint, b: bigint, c: bigint): bigint {
  const [x, y, z] = [unpack(format, a), unpack(format, b), unpack(format, c)];
  if (x.kind !== "finite" || y.kind !== "finite") return addFloats(format, multiplyFloats(format, a, b), c);
  if (z.kind !== "finite") return c;
  const product = finite(x.negative !== y.negative, x.significand * y.significand, x.exponent + y.exponent);
  return pack(format, exactSum(product, z));
}

/** Whether to round away from zero. `fraction` is negative below a half, zero at a half and positive above. */
export type Rounding = (fraction: bigint, isNegative: boolean, isOdd: boolean) => boolean;

const toEven: Rounding = (fraction, _, isOdd) => fraction > 0n || (fraction === 0n && isOdd);

/** C's functions that round to a whole number. */
export const ROUNDINGS = {
  trunc: () => false,
  floor: (_, isNegative) => isNegative,
  ceil: (_, isNegative) => !isNegative,
  round: (fraction) => fraction >= 0n,
  roundeven: toEven,
  rint: toEven,
  nearbyint: toEven,
} as const satisfies Record<string, Rounding>;

/** The float, rounded to a whole number. */
export function roundFloat(format: BinaryFormat, bits: bigint, roundsAway: Rounding): bigint {
  const x = unpack(format, bits);
  if (x.kind !== "finite" || x.exponent >= 0) return bits;
  const whole = scaledTo({ ...x, negative: false }, 0);
  const rest = x.significand - (whole << BigInt(-x.exponent));
  const isAway = rest !== 0n && roundsAway(rest - (1n << BigInt(-x.exponent - 1)), x.negative, whole % 2n === 1n);
  return pack(format, finite(x.negative, isAway ? whole + 1n : whole, 0));
}
