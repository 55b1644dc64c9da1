// Branch weights and their kin, for `br`, `switch` and `select`.
import { type ConstantInt, i32, Instruction, type IRFunction, MDNode, Opcode } from "ir-core";
import { checkNode, show } from "ir-core/internal";
import type { BuilderBase } from "./base";
import type { ProfileOptions } from "./options";

const MAX_WEIGHT = 2 ** 32 - 1;

/** Attaches to a new instruction what `options` say of its choices. `count` is their number, if known yet. */
export function addProfile(
  b: BuilderBase,
  operation: string,
  instruction: Instruction,
  { weights, unpredictable, metadataFrom }: ProfileOptions,
  count?: number,
): void {
  if (metadataFrom !== undefined) {
    if (!(metadataFrom instanceof Instruction))
      b._fail(operation, `metadataFrom must be an instruction, got ${show(metadataFrom)}`);
    const kinds =
      instruction.opcode === Opcode.Br ? ["prof", "unpredictable", "make.implicit", "dbg"] : ["prof", "unpredictable"];
    for (const kind of kinds) instruction.setMetadata(kind, metadataFrom.getMetadata(kind));
  }
  if (weights !== undefined) instruction.setMetadata("prof", weightsNode(b, operation, weights, count));
  if (unpredictable) instruction.setMetadata("unpredictable", b._currentModule(operation).metadata.tuple([]));
}

function weightsNode(b: BuilderBase, operation: string, weights: readonly number[] | MDNode, count?: number): MDNode {
  const module = b._currentModule(operation);
  if (weights instanceof MDNode) {
    checkNode(operation, weights, module);
    const [label, ...rest] = weights.operands;
    const given = rest.filter((operand) => typeof operand !== "string").length;
    if (label === "unknown" || (label === "branch_weights" && given === (count ?? given))) return weights;
    b._fail(
      operation,
      `expected a node of ${count ?? "one or more"} weights, as MDBuilder's createBranchWeights makes`,
    );
  }
  if (b._array(operation, weights).length !== (count ?? Math.max(weights.length, 1))) {
    b._fail(operation, `expected ${count ?? "one or more"} weights, got ${weights.length}`);
  }
  for (const weight of weights) {
    if (!Number.isInteger(weight) || weight < 0 || weight > MAX_WEIGHT)
      b._fail(operation, `a weight is a whole number from 0 to ${MAX_WEIGHT}, got ${show(weight)}`);
  }
  return module.metadata.tuple(["branch_weights", ...weights.map((weight) => i32.const(weight))]);
}

/** Whether a profile says that `fn` ran. */
export function hasEntryCount(fn: IRFunction): boolean {
  const [label, count] = fn.getMetadata("prof")?.operands ?? [];
  return (
    label === "function_entry_count" &&
    (count as ConstantInt).isZero === false &&
    !(count as ConstantInt).isAllOnesValue
  );
}
