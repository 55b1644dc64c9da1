// The rules of the metadata that lists ranges: `!range`, `!noalias.addrspace` and `!absolute_symbol`.
import type { MDNode, Type } from "ir-core";
import { firstProblem, type Problem } from "../context";
import { type Range, rangesOverlap } from "../ranges";
import { isInteger, operandsOf } from "./operands";

/** What is wrong with `node` as pairs of bounds of `type`: in signed order, and with gaps between them. */
export function rangeListProblem(
  node: MDNode,
  type: Type,
  kind: "range" | "noalias.addrspace" | "absolute_symbol",
): Problem {
  const bounds = operandsOf(node);
  if (bounds.length % 2 !== 0) return "Unfinished range!";
  if (bounds.length === 0) return "It should have at least one range!";
  const ranges: Range[] = [];
  for (let i = 0; i < bounds.length; i += 2) {
    const [lower, upper] = [bounds[i], bounds[i + 1]];
    if (!isInteger(lower)) return "The lower limit must be an integer!";
    if (!isInteger(upper)) return "The upper limit must be an integer!";
    if (lower.type !== upper.type) return "Range pair types must match!";
    if (lower.type !== type) {
      return kind === "noalias.addrspace"
        ? "noalias.addrspace type must be i32!"
        : "Range types must match instruction type!";
    }
    const range = { bits: lower.type.bits, lower: lower.sextValue, upper: upper.sextValue };
    const problem = range.lower === range.upper && equalBoundsProblem(range.lower, kind === "absolute_symbol");
    if (problem) return problem;
    ranges.push(range);
  }
  return (
    firstProblem(ranges, (range, i) => i > 0 && neighboursProblem(ranges[i - 1], range)) ||
    (ranges.length > 2 && neighboursProblem(ranges[0], ranges.at(-1)!))
  );
}

/** Only a symbol's address may be in the range of all values, which has -1 for both bounds. */
function equalBoundsProblem(bound: bigint, mayBeFull: boolean): Problem {
  if (bound !== 0n && bound !== -1n) return "The upper and lower limits cannot be the same value";
  return (bound === 0n || !mayBeFull) && "Range must not be empty!";
}

function neighboursProblem(a: Range, b: Range): Problem {
  if (rangesOverlap(a, b)) return "Intervals are overlapping";
  if (b.lower <= a.lower) return "Intervals are not in order";
  return (a.upper === b.lower || b.upper === a.lower) && "Intervals are contiguous";
}
