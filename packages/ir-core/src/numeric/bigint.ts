/** The number of binary digits in `value`, which must not be negative. Zero has none. */
export function bitLength(value: bigint): number {
  if (value <= 0xffffffffn) return 32 - Math.clz32(Number(value));
  const hex = value.toString(16);
  return hex.length * 4 - (Math.clz32(parseInt(hex[0], 16)) - 28);
}

/** The number of zeros below the lowest one in `value`, which must not be zero. */
export function trailingZeros(value: bigint): number {
  return bitLength(value & -value) - 1;
}

/** The number whose lowest `count` bits are set. */
export function lowMask(count: number): bigint {
  return (1n << BigInt(count)) - 1n;
}

/** The magnitude of `value`. */
export function abs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** The least and the greatest value of an integer of `bits` bits. */
export function integerRange(bits: number, isSigned: boolean): readonly [bigint, bigint] {
  const least = isSigned ? -(1n << BigInt(bits - 1)) : 0n;
  return [least, least + lowMask(bits)];
}

/** The number in a range that is nearest to `value`. */
export function clamp(value: bigint, [least, greatest]: readonly [bigint, bigint]): bigint {
  if (value < least) return least;
  return value > greatest ? greatest : value;
}

/** The one spelling of `value`, so that `===` compares integers: a number if it is safe, and else a bigint. */
export function normalizeInteger(value: number | bigint): number | bigint {
  if (typeof value === "number") return value + 0;
  return value >= Number.MIN_SAFE_INTEGER && value <= Number.MAX_SAFE_INTEGER ? Number(value) : value;
}
