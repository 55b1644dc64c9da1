import { CallBase, CallBrInst, type Instruction, type IRFunction } from "ir-core";
import { referenceText } from "ir-core/internal";

/** The intrinsics that speak of the frame or the arguments of the function that they are in. */
const FRAME_INTRINSICS = /^llvm\.(?:va_start|localescape|icall\.branch\.funnel|experimental\.deoptimize)(?:\.|$)/;
/** The bundles that mean nothing on a direct call, or that inlining passes on. */
const HARMLESS_BUNDLES = ["funclet", "kcfi"];

/** Why `call` cannot be inlined. */
export function inliningProblem(call: CallBase): string | undefined {
  const { calledFunction: callee, function: caller } = call;
  if (caller?.parent === undefined) return "the call is in no module";
  if (call.parent!.terminator === undefined) return "the call's block has no terminator yet";
  if (call instanceof CallBrInst || callee === undefined)
    return "it is no direct call of a function with the call's signature";
  const bundle = call.bundles.find(({ tag }) => !HARMLESS_BUNDLES.includes(tag));
  if (bundle !== undefined) return `the call has the operand bundle "${bundle.tag}"`;
  const problem = calleeProblem(callee, caller);
  return problem && `${referenceText(callee)} ${problem}`;
}

function calleeProblem(callee: IRFunction, caller: IRFunction): string | undefined {
  if (callee.isDeclaration) return "has no body";
  const { fn } = callee.attributes;
  if (fn.has("presplitcoroutine")) return "is a coroutine, which LLVM must split first";
  if (fn.has("naked")) return "is naked, so its body expects to be called";
  if (fn.has("strictfp") && !caller.attributes.fn.has("strictfp")) return "is strictfp, and the caller is not";
  if (callee.gc !== undefined && (caller.gc ?? callee.gc) !== callee.gc)
    return "has another garbage collector than the caller";
  const { personality } = callee;
  if (personality && caller.personality && !personality.equals(caller.personality))
    return "has another personality than the caller";
  for (const block of callee.blocks) {
    if (block.terminator === undefined) return `is not finished: ${referenceText(block)} has no terminator`;
    if (block.hasAddressTaken) return `has a block whose address is taken, ${referenceText(block)}`;
  }
  const intrinsic = [...callee.instructions()].map(calleeName).find((name) => FRAME_INTRINSICS.test(name));
  return intrinsic && `calls ${intrinsic}, which works only in a frame of its own`;
}

function calleeName(instruction: Instruction): string {
  return (instruction instanceof CallBase && instruction.calledFunction?.name) || "";
}
