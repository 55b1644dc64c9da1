import { CallBase, CallBrInst, type IRFunction } from "ir-core";
import { lookupIntrinsic, referenceText } from "ir-core/internal";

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
  const calls = [...callee.instructions()].filter((instruction) => instruction instanceof CallBase);
  const feature = missingFeature(callee, caller);
  if (feature !== undefined && calls.some(dependsOnProcessor))
    return `is for a processor with the feature ${feature}, and the caller is not`;
  return calls.map((inner) => innerCallProblem(inner, caller)).find((problem) => problem !== undefined);
}

/** A feature that only the callee has. A caller that names no processor is for whichever it will be compiled for. */
function missingFeature(callee: IRFunction, caller: IRFunction): string | undefined {
  const { fn } = caller.attributes;
  if (!fn.has("target-cpu") && !fn.has("target-features")) return undefined;
  const [own, inner] = [caller, callee].map(({ attributes }) => attributes.fn.get("target-features")?.split(",") ?? []);
  return inner.find((feature) => feature.startsWith("+") && !own.includes(feature));
}

/** All other code works on any processor. A vector is passed in the widest registers that there are. */
function dependsOnProcessor(call: CallBase): boolean {
  const intrinsic = lookupIntrinsic(call.calledFunction?.name ?? "");
  if (intrinsic !== undefined) return intrinsic.isTarget;
  return call.isInlineAsm || [call, ...call.args].some(({ type }) => type.kind === "vector");
}

/** Why `inner`, a call that the callee makes, cannot be made by `caller`. */
function innerCallProblem(inner: CallBase, caller: IRFunction): string | undefined {
  const name = inner.calledFunction?.name ?? "";
  if (FRAME_INTRINSICS.test(name)) return `calls ${name}, which works only in a frame of its own`;
  if (inner.isMustTailCall && inner.functionType.varArg) return "passes its variadic arguments on in a musttail call";
  // After the second return, the caller's own variables would hold whatever was left in their registers.
  if (inner.hasFnAttr("returns_twice") && !caller.attributes.fn.has("returns_twice"))
    return "calls a function that returns twice, as setjmp does";
  return undefined;
}
