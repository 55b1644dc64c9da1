// What a program can tell the optimiser about its branches and loops.
import type { Instruction, MDNode } from "ir-core";
import { optionsProblem, show } from "ir-core/internal";
import type { ProfileOptions } from "../../builder/index";
import { LOOP_HINTS, type LoopHints, MDBuilder } from "../../debug-info/md-builder";
import type { FunctionState } from "../state";

/** What is known of the way that a branch goes. */
export interface BranchHints {
  /** The condition nearly always holds, or if false nearly never. */
  likely?: boolean;
  /** How often each way is taken, in the order of the bodies. A missing last body counts too. */
  weights?: readonly number[];
  /** The choice follows no pattern. */
  unpredictable?: boolean;
}

/** What is known of the arm that a `switch` takes. */
export interface SwitchHints extends Omit<BranchHints, "likely"> {}

/** The options of `createCondBr` for these hints. */
export function branchProfile(b: FunctionState, operation: string, hints?: BranchHints): ProfileOptions | undefined {
  if (hints === undefined) return undefined;
  b._refuse(operation, optionsProblem(hints, ["likely", "weights", "unpredictable"]));
  const { likely, weights, unpredictable } = hints;
  if (likely === undefined) return { weights, unpredictable };
  if (typeof likely !== "boolean") b._fail(operation, `likely must be true or false, got ${show(likely)}`);
  if (weights !== undefined) b._fail(operation, "give likely or weights, and not both");
  const md = new MDBuilder(b._currentModule(operation));
  return { weights: likely ? md.createLikelyBranchWeights() : md.createUnlikelyBranchWeights(), unpredictable };
}

/** The options of `createSwitch`, where arm `i` has `counts[i]` cases, which share its weight. */
export function switchProfile(
  b: FunctionState,
  counts: readonly number[],
  hints?: SwitchHints,
): ProfileOptions | undefined {
  if (hints === undefined) return undefined;
  b._refuse("switch", optionsProblem(hints, ["weights", "unpredictable"]));
  const { weights, unpredictable } = hints;
  if (weights === undefined) return { unpredictable };
  if (b._array("switch", weights).length !== counts.length + 1) {
    b._fail("switch", `expected ${counts.length + 1} weights, one for each arm and one for the rest`);
  }
  const share = (weight: number, count: number): number =>
    Number.isInteger(weight) ? Math.ceil(weight / count) : weight;
  const cases = counts.flatMap((count, i) => new Array<number>(count).fill(share(weights[i], count)));
  return { weights: [weights[counts.length], ...cases], unpredictable };
}

/** The `!llvm.loop` node for the hints among `options`, if there are any. `keys` are the loop's other options. */
export function loopID(
  b: FunctionState,
  operation: string,
  options: LoopHints = {},
  keys: readonly string[] = [],
): MDNode | undefined {
  b._refuse(operation, optionsProblem(options, [...keys, ...LOOP_HINTS]));
  const hints = Object.entries(options).filter(([key, value]) => value !== undefined && !keys.includes(key));
  if (hints.length === 0) return undefined;
  return b._blame(operation, () => new MDBuilder(b.module).createLoopID(Object.fromEntries(hints)));
}

/** Gives the branch that goes back to the head of a loop the loop's hints. */
export function markBackEdge(branch: Instruction | undefined, id: MDNode | undefined): void {
  if (id !== undefined) branch?.setMetadata("llvm.loop", id);
}
