// The rules of calls to intrinsics: first the signature, which a table gives, and then what no table can say.
import { type CallBase, Constant, type IRFunction, Opcode } from "ir-core";
import { intrinsicFor, mangleIntrinsicName, matchIntrinsic } from "ir-core/internal";
import type { Body } from "../body";
import type { Problem } from "../context";
import { funcletTokenProblem } from "../exceptions/funclets";
import { intrinsicNameOf } from "../queries";
import { arithmeticRule } from "./arithmetic";
import { controlRule } from "./control";
import { collectorRule } from "./gc";
import { memoryRule } from "./memory";
import type { Rule } from "./rule";
import { targetRule } from "./targets";
import { vectorRule } from "./vectors";

const MISMATCHES = {
  result: "Intrinsic has incorrect return type!",
  argument: "Intrinsic has incorrect argument type!",
  notVarArg: "Intrinsic was not defined with variable arguments!",
  varArg: "Callsite was not defined with variable arguments!",
};

/** The intrinsics that may unwind, or that mark a place by an edge. */
const INVOKABLE =
  /^(donothing|seh\.(try|scope)\.\w+|coro\.(resume|destroy|await\.suspend\.\w+)|experimental\.(patchpoint(\.void)?|gc\.statepoint)|wasm\.(re)?throw)$/;

/** What is known of a declaration whose name starts with "llvm.". */
interface Declaration {
  /** The intrinsic's name as `intrinsicNameOf` gives it, or "" if LLVM does not know it, which is no error. */
  readonly name: string;
  readonly problem?: Problem;
  readonly rule?: Rule;
}

/** Checks a call whose type is that of `callee`. As in LLVM, a wrong declaration does no harm until it is called. */
export function checkIntrinsicCall(call: CallBase, callee: IRFunction, body: Body): void {
  const { context } = body;
  const { name, problem, rule } = context.once(readDeclaration, callee);
  if (name.startsWith("experimental.convergence.")) body.hasConvergenceTokens = true;
  if (name !== "") context.check(problem || argumentsProblem(call, name, rule, body));
  if (call.opcode === Opcode.Invoke && !INVOKABLE.test(name)) {
    context.check(
      "Cannot invoke an intrinsic other than donothing, patchpoint, statepoint, coro_resume, coro_destroy, clang.arc.attachedcall or wasm.(re)throw",
    );
  }
}

function argumentsProblem(call: CallBase, name: string, rule: Rule | undefined, body: Body): Problem {
  const { args } = call;
  if (args.some((arg) => arg.type.kind === "x86_amx" && arg instanceof Constant))
    return "const x86_amx is not allowed in argument!";
  return (
    rule?.({ call, name, args, result: call.type, body }) ||
    (name.startsWith("objc.") && funcletTokenProblem(call, body))
  );
}

function readDeclaration(fn: IRFunction): Declaration {
  const name = intrinsicNameOf(fn);
  if (name === undefined) return { name: "" };
  const rule =
    arithmeticRule(name) ??
    vectorRule(name) ??
    memoryRule(name) ??
    controlRule(name) ??
    collectorRule(name) ??
    targetRule(name);
  return { name, problem: signatureProblem(fn), rule };
}

function signatureProblem(fn: IRFunction): Problem {
  const intrinsic = intrinsicFor(fn.name, fn.functionType)!;
  const match = matchIntrinsic(intrinsic, fn.functionType);
  if ("mismatch" in match) return MISMATCHES[match.mismatch];
  // Structs may share a name, or have none. A number then tells the declarations apart.
  let mentionsStruct = false;
  const expected = mangleIntrinsicName(intrinsic, match.overloads, (struct) => {
    mentionsStruct = true;
    return struct.name!;
  });
  if (fn.name === expected || (mentionsStruct && fn.name.replace(/\.\d+$/, "") === expected)) return undefined;
  return `Intrinsic name not mangled correctly for type arguments! Should be: ${expected}`;
}
