// The rules of operand bundles.
import { type CallBase, FuncletPadInst, IRFunction, type Value } from "ir-core";
import type { Body } from "../body";
import { firstProblem, type Problem } from "../context";
import { intrinsicCalledBy, isInt, isIntConstant } from "../queries";

interface BundleRule {
  /** How a message names the bundle, if not by its tag. */
  readonly title?: string;
  /** How many operands it has, if that is fixed. */
  readonly count?: 1 | 2;
  readonly check?: (inputs: readonly Value[], call: CallBase) => Problem;
}

/** The bundles that LLVM knows. A call can have each of them once. */
const BUNDLES = new Map<string, BundleRule>([
  ["deopt", {}],
  ["gc-transition", {}],
  ["gc-live", {}],
  ["funclet", { count: 1, check: funcletProblem }],
  ["cfguardtarget", { title: "CFGuardTarget", count: 1 }],
  ["ptrauth", { count: 2, check: pointerAuthProblem }],
  ["kcfi", { count: 1, check: ([id]) => !isIntConstant(id, 32) && "Kcfi bundle operand must be an i32 constant" }],
  ["preallocated", { count: 1, check: preallocatedProblem }],
  ["clang.arc.attachedcall", { title: '"clang.arc.attachedcall"', check: attachedCallProblem }],
]);

export function bundlesProblem(call: CallBase, body: Body): Problem {
  const seen = new Set<string>();
  return firstProblem(call.bundles, ({ tag, inputs }) => {
    if (tag === "convergencectrl") body.hasConvergenceTokens = true;
    const rule = BUNDLES.get(tag);
    if (rule === undefined) return undefined;
    if (seen.has(tag)) return `Multiple ${rule.title ?? tag} operand bundles`;
    seen.add(tag);
    if (rule.count === undefined || rule.count === inputs.length) return rule.check?.(inputs, call);
    return rule.count === 1
      ? `Expected exactly one ${tag} bundle operand`
      : `Expected exactly two ${tag} bundle operands`;
  });
}

function funcletProblem([pad]: readonly Value[]): Problem {
  return !(pad instanceof FuncletPadInst) && "Funclet bundle operands should correspond to a FuncletPadInst";
}

function pointerAuthProblem([key, discriminator]: readonly Value[], call: CallBase): Problem {
  if (!isIntConstant(key, 32)) return "Ptrauth bundle key operand must be an i32 constant";
  if (!isInt(discriminator.type, 64)) return "Ptrauth bundle discriminator operand must be an i64";
  return call.calledFunction !== undefined && "Direct call cannot have a ptrauth bundle";
}

function preallocatedProblem([token]: readonly Value[]): Problem {
  if (intrinsicCalledBy(token) === "call.preallocated.setup") return undefined;
  return '"preallocated" argument must be a token from llvm.call.preallocated.setup';
}

const RETAINS_RESULT = /^(objc_|llvm\.objc\.)(retain|claim|unsafeClaim)AutoreleasedReturnValue$/;

function attachedCallProblem(inputs: readonly Value[], call: CallBase): Problem {
  const bundle = 'operand bundle "clang.arc.attachedcall"';
  if (call.type.kind !== "pointer" && !(call.type.kind === "void" && call.hasFnAttr("noreturn"))) {
    return `a call with ${bundle} must call a function returning a pointer or a non-returning function that has a void return type`;
  }
  if (inputs.length !== 1 || !(inputs[0] instanceof IRFunction))
    return `${bundle} requires one function as an argument`;
  return !RETAINS_RESULT.test(inputs[0].name) && "invalid function argument";
}
