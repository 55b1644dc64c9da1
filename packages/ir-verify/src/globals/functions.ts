// The rules of a function, apart from those of its instructions.
import { type AttributeList, Constant, type IRFunction, type MDNode, type Module, type Type } from "ir-core";
import { attachmentsOf, isFirstClass, isTokenLike } from "ir-core/internal";
import { checkAttributes } from "../attributes/lists";
import { Body } from "../body";
import { type Context, firstProblem, type Problem } from "../context";
import type { DebugInfoVerifier } from "../debug-info";
import { checkSwiftErrorUses } from "../instructions/memory";
import { checkBody } from "../instructions/walk";
import { pointerQueryProblem } from "../intrinsics/gc";
import { isInteger, operandsOf } from "../metadata/operands";
import { entryCountProblem } from "../metadata/profiles";
import { intrinsicNameOf, isIntConstant } from "../queries";
import { checkGlobal } from "./common";
import { conventionProblem } from "./conventions";

/** Checks a function, and its body if it has one. */
export function checkFunction(fn: IRFunction, context: Context, debugInfo: DebugInfoVerifier): void {
  const { functionType: type, isIntrinsic, attributes } = fn;
  checkGlobal(fn, context);
  context.check(kindProblem(fn));
  if (!attributes.isEmpty) {
    checkAttributes(attributes, type, type.params, isIntrinsic ? "intrinsic" : "ordinary", context);
    context.check(context.once(callOnlyAttributeProblem, attributes));
    const isJumpedTo = fn.unnamedAddr !== "unnamed_addr" && attributes.fn.has("jumptable");
    context.check(isJumpedTo && "Attribute 'jumptable' requires 'unnamed_addr'");
  }
  context.check(conventionProblem(fn, context));
  context.check(typesProblem(fn) || (isIntrinsic && pointerQueryProblem(intrinsicNameOf(fn), fn)));
  if (attachmentsOf(fn)?.some(([kind]) => kind !== "dbg")) checkAttachments(fn, context);
  debugInfo.function(fn);
  if (fn.isDeclaration) return;
  const body = new Body(context, fn);
  if (context.once(restrictsArguments, attributes)) checkArgumentUses(body);
  checkBody(body, debugInfo);
}

/** What only a declaration, or only a definition, can be. */
function kindProblem(fn: IRFunction): Problem {
  if (fn.linkage === "common") return "Functions may not have common linkage";
  if (fn.isDeclaration)
    return fn.personality !== undefined && "Function declaration shouldn't have a personality routine";
  if (fn.linkage === "extern_weak") return "invalid linkage for function definition (extern_weak)";
  return fn.isIntrinsic && "llvm intrinsics cannot be defined!";
}

function callOnlyAttributeProblem({ fn, params }: AttributeList): Problem {
  const found =
    (fn.has("builtin") && "builtin") ||
    (params.some((set) => set.has("elementtype")) && "elementtype") ||
    (fn.getString("aarch64_zt0_undef") !== undefined && "aarch64_zt0_undef");
  return found && `Attribute '${found}' can only be applied to a callsite.`;
}

function typesProblem({ functionType: { result, params }, attributes, isIntrinsic }: IRFunction): Problem {
  if (result.kind !== "void" && !isFirstClass(result)) return "Functions cannot return aggregate values!";
  if (result.kind !== "void" && attributes.params.some((set, i) => i < 2 && set.has("sret")))
    return "Invalid struct return type!";
  if (!params.every(isFirstClass)) return "Function arguments must have first-class types!";
  if (isIntrinsic) return undefined;
  const taken = firstProblem(params, reservedName);
  if (taken) return `Function takes ${taken} but isn't an intrinsic`;
  const returned = reservedName(result);
  return returned && `Function returns a ${returned} but isn't an intrinsic`;
}

/** The name of a type that only intrinsics can take or return. */
function reservedName(type: Type): string | false {
  return isTokenLike(type) ? "token" : (type.kind === "metadata" || type.kind === "x86_amx") && type.kind;
}

function checkAttachments(fn: IRFunction, context: Context): void {
  const seen = new Set<string>();
  for (const [kind, node] of fn.allMetadata()) {
    if (kind !== "prof" && kind !== "kcfi_type") continue;
    const problem =
      (kind === "prof" ? entryCountProblem(node) : typeIdProblem(node)) ||
      (fn.isDeclaration
        ? kind === "prof" && "function declaration may not have a !prof attachment"
        : seen.has(kind) && `function must have a single !${kind} attachment`);
    context.check(problem, node);
    seen.add(kind);
  }
}

function typeIdProblem(node: MDNode): Problem {
  if (node.numOperands !== 1) return "!kcfi_type must have exactly one operand";
  const [id] = operandsOf(node);
  if (id === null) return "!kcfi_type operand must not be null";
  if (isIntConstant(id, 32)) return undefined;
  const expected = isInteger(id) ? "32-bit integer constant" : id instanceof Constant ? "constant integer" : "constant";
  return `expected a ${expected} operand for !kcfi_type`;
}

function restrictsArguments({ fn, params }: AttributeList): boolean {
  return fn.has("naked") || params.some((set) => set.has("swifterror"));
}

function checkArgumentUses(body: Body): void {
  const { fn, context } = body;
  const isNaked = fn.attributes.fn.has("naked");
  for (const arg of fn.args) {
    if (arg.attributes.has("swifterror")) checkSwiftErrorUses(arg, body);
    if (isNaked) for (const user of body.usersOf(arg)) context.report("cannot use argument of naked function", user);
  }
}

/** The overloads of `llvm.experimental.deoptimize` all become calls of one function of the runtime. */
export function checkDeoptimizeDeclarations(module: Module, context: Context): void {
  const isDeoptimize = (fn: IRFunction): boolean => intrinsicNameOf(fn) === "experimental.deoptimize";
  const [first, ...others] = [...module.functions].filter((fn) => fn.isIntrinsic && isDeoptimize(fn));
  for (const fn of others) {
    if (fn.callingConv === first.callingConv) continue;
    context.report("All llvm.experimental.deoptimize declarations must have the same calling convention", fn);
  }
}
