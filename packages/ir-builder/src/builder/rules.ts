// Rules that the model leaves to the verifier, and that the builder can already check at the call.
import { type CallBrInst, ConstantFP, f32, InlineAsm, IRFunction, type MDNode } from "ir-core";
import { parseConstraints } from "ir-core/internal";

/** Why `node` cannot be an `!fpmath` attachment. */
export function accuracyProblem(node: MDNode): string | undefined {
  const [ulps, ...others] = node.operands;
  const isAccuracy = ulps instanceof ConstantFP && ulps.type === f32 && ulps.value > 0 && ulps.value < Infinity;
  return isAccuracy && others.length === 0 ? undefined : "an accuracy is a node that MDBuilder's createFPMath makes";
}

/** Why the callee of a `callbr` cannot jump to its destinations. */
export function callBrProblem({ calledOperand: callee, numSuccessors }: CallBrInst): string | undefined {
  if (callee instanceof IRFunction && callee.isIntrinsic) return undefined;
  if (!(callee instanceof InlineAsm)) return `the callee of a callbr must be inline assembly, got ${callee}`;
  const labels = parseConstraints(callee.constraints)?.filter(({ role }) => role === "label").length;
  const count = numSuccessors - 1;
  return labels === count
    ? undefined
    : `the assembly has ${labels} label constraints, for ${count} indirect destinations`;
}
