import { alignProblem, MAX_ALIGN } from "ir-core/internal";
import type { TokenReader } from "./lexing/token-reader";

/** The number after `align`. */
export function parseAlignment(p: TokenReader, what = "alignment"): number {
  const { start } = p;
  const align = p.uint64();
  if (typeof align === "number" && alignProblem(align) === undefined) return align;
  const isHuge = align > MAX_ALIGN && (BigInt(align) & (BigInt(align) - 1n)) === 0n;
  return p.fail(isHuge ? "huge alignments are not supported yet" : `${what} is not a power of two`, start);
}
