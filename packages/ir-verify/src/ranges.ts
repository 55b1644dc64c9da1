/** The integers of a width from `lower` up to but not including `upper`, wrapping around. The bounds are signed. */
export interface Range {
  readonly bits: number;
  readonly lower: bigint;
  readonly upper: bigint;
}

/** Equal bounds mean every value if they are -1, and none otherwise. */
export function rangeHas({ bits, lower, upper }: Range, value: bigint): boolean {
  if (lower === upper) return lower === -1n;
  return BigInt.asUintN(bits, value - lower) < BigInt.asUintN(bits, upper - lower);
}

/** Whether two ranges that are not empty share a value. */
export function rangesOverlap(a: Range, b: Range): boolean {
  return rangeHas(a, b.lower) || rangeHas(b, a.lower);
}
