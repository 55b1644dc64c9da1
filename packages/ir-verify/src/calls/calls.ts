// The rules that `call`, `invoke` and `callbr` share.
import {
  type Argument,
  type AttributeList,
  type CallBase,
  type CallBrInst,
  type CallInst,
  ConstantFP,
  ConstantInt,
  type FunctionType,
  InlineAsm,
  IRFunction,
  metadataType,
  Opcode,
  type Type,
  type Value,
  ValueKind,
} from "ir-core";
import {
  argumentCountProblem,
  argumentsProblem,
  attributesIn,
  callingConvNumberOf,
  hasBundles,
  isSized,
  isTokenLike,
  MAX_ALIGN,
  operandAt,
  parseConstraints,
  stripPointer,
} from "ir-core/internal";
import { checkAttributes } from "../attributes/lists";
import type { Body } from "../body";
import { type Context, explain, firstProblem, type Problem } from "../context";
import { isCallableConvention } from "../globals/conventions";
import { valueTypesProblem } from "../instructions/types";
import { checkIntrinsicCall } from "../intrinsics";
import { intrinsicCalledBy, is } from "../queries";
import { rangeHas } from "../ranges";
import { bundlesProblem } from "./bundles";
import { mustTailProblem } from "./musttail";

/** Checks a call of any kind. The families of rules are independent, so one call may have a problem in each. */
export function checkCall(call: CallBase, body: Body): void {
  const { context } = body;
  const { functionType: type, calledOperand: callee, args, attributes } = call;
  const target = callee.valueId === ValueKind.Function ? (callee as IRFunction) : undefined;
  const isIntrinsic = target?.isIntrinsic === true;
  const problem =
    signatureProblem(type, callee, args) ||
    (isIntrinsic ? intrinsicTypeProblem(type, target) : context.once(ordinaryTypeProblem, type));
  if (problem) return context.check(problem);
  if (target?.functionType !== type) context.check(indirectResultProblem(type.result));
  if (!isCallableConvention(callingConvNumberOf(call))) context.check("calling convention does not permit calls");
  if (!attributes.isEmpty) {
    const kind = isIntrinsic ? "intrinsic" : callee.valueId === ValueKind.InlineAsm ? "asm" : "ordinary";
    checkAttributes(attributes, type, type.varArg ? args.map((arg) => arg.type) : type.params, kind, context);
    // An ordinary callee takes no metadata but as a variadic argument.
    if (isIntrinsic || type.varArg) context.check(metadataArgumentProblem(call));
    if (!attributes.fn.isEmpty) context.check(callSiteAttributesProblem(call, target));
  }
  if (makesDemands(attributes, context) || makesDemands(target?.attributes, context)) {
    context.check(firstProblem(args, (arg, i) => argumentProblem(call, arg, i, target)));
  }
  if (isIntrinsic) checkIntrinsicCall(call, target, body);
  if (callee.valueId === ValueKind.InlineAsm) context.check(inlineAsmProblem(call, callee as InlineAsm));
  if (hasBundles(call)) context.check(valueTypesProblem(call) || bundlesProblem(call, body));
  if ((call as CallInst).tailCallKind === "musttail") context.check(mustTailProblem(call as CallInst, body.fn));
}

function signatureProblem(type: FunctionType, callee: Value, args: readonly Value[]): Problem {
  if (callee.type.kind !== "pointer") return "Called function must be a pointer!";
  const countRule = type.varArg
    ? "Called function requires more parameters than were provided!"
    : "Incorrect number of arguments passed to called function!";
  return (
    explain(countRule, argumentCountProblem(type, args.length)) ||
    explain("Call parameter type does not match function signature!", argumentsProblem(type, args))
  );
}

function intrinsicTypeProblem(type: FunctionType, { functionType }: IRFunction): Problem {
  if (type === functionType) return undefined;
  return `Invalid user of intrinsic instruction! Intrinsic called with incompatible signature (it is declared as ${functionType})`;
}

/** What only an intrinsic may take or return. */
function ordinaryTypeProblem({ result, params }: FunctionType, { layout }: Context): Problem {
  const isOverAligned = (type: Type): boolean => isSized(type) && layout.getABITypeAlign(type) > MAX_ALIGN;
  if (isOverAligned(result)) return "Incorrect alignment of return type to called function!";
  return firstProblem(params, (param) => {
    if (isOverAligned(param)) return "Incorrect alignment of argument passed to called function!";
    if (param.kind === "metadata") return "Function has metadata parameter but isn't an intrinsic";
    return isTokenLike(param) && "Function has token parameter but isn't an intrinsic";
  });
}

function indirectResultProblem(result: Type): Problem {
  if (isTokenLike(result)) return "Return type cannot be token for indirect call!";
  return result.kind === "x86_amx" && "Return type cannot be x86_amx for indirect call!";
}

/** LLVM's text has no place for the attributes of metadata. */
function metadataArgumentProblem(call: CallBase): Problem {
  const hasAny = call.attributes.params.some((set, i) => !set.isEmpty && operandAt(call, i)?.type === metadataType);
  return hasAny && "a metadata argument cannot have attributes";
}

function callSiteAttributesProblem(call: CallBase, target: IRFunction | undefined): Problem {
  for (const { kind } of attributesIn(call.attributes.fn)) {
    if (kind === "jumptable") return "Attribute 'jumptable' requires 'unnamed_addr'";
    if (kind === "speculatable" && !target?.attributes.fn.has(kind))
      return "speculatable attribute may not apply to call sites";
    if (kind === "preallocated" && intrinsicCalledBy(call) !== "call.preallocated.arg") {
      return "preallocated as a call site attribute can only be on llvm.call.preallocated.arg";
    }
  }
  return undefined;
}

const DEMANDING: readonly string[] = ["inalloca", "swifterror", "immarg", "preallocated"];

/** Whether `argumentProblem` can have anything to say about `list`. */
function makesDemands(list: AttributeList | undefined, context: Context): boolean {
  return list !== undefined && list.params.length > 0 && context.once(hasDemandingAttribute, list);
}

function hasDemandingAttribute({ params }: AttributeList): boolean {
  return params.some((set) => attributesIn(set).some(({ kind }) => DEMANDING.includes(kind)));
}

/** What an attribute, at the call or in the callee's declaration, demands of argument `index`. */
function argumentProblem(call: CallBase, arg: Value, index: number, target: IRFunction | undefined): Problem {
  const isFixed = index < call.functionType.params.length;
  for (const list of [call.attributes, call.calledFunction?.attributes]) {
    if (list === undefined || index >= list.params.length) continue;
    for (const { kind } of attributesIn(list.params[index])) {
      const problem =
        (kind === "inalloca" && index === call.numArgs - 1 && inAllocaProblem(arg)) ||
        (isFixed && kind === "swifterror" && swiftErrorProblem(arg)) ||
        (isFixed && kind === "immarg" && immediateProblem(call, arg, index, target)) ||
        (isFixed && kind === "preallocated" && preallocatedProblem(call));
      if (problem) return `${problem} (argument ${index})`;
    }
  }
  return undefined;
}

function inAllocaProblem(arg: Value): Problem {
  const memory = stripPointer(arg, "inbounds offsets");
  return is(memory, Opcode.Alloca) && !memory.inAlloca && "inalloca argument for call has mismatched alloca";
}

function swiftErrorProblem(arg: Value): Problem {
  const memory = stripPointer(arg, "inbounds offsets");
  if (is(memory, Opcode.Alloca)) return !memory.swiftError && "swifterror argument for call has mismatched alloca";
  if (arg.valueId !== ValueKind.Argument) return "swifterror argument should come from an alloca or parameter";
  return !(arg as Argument).attributes.has("swifterror") && "swifterror argument for call has mismatched parameter";
}

function immediateProblem(call: CallBase, arg: Value, index: number, target: IRFunction | undefined): Problem {
  const declared = target?.attributes.param(index);
  if (!declared?.has("immarg")) return "immarg may not apply only to call sites";
  if (!(arg instanceof ConstantInt))
    return !(arg instanceof ConstantFP) && "immarg operand has non-immediate parameter";
  const range = call.attributes.param(index).get("range") ?? declared.get("range");
  if (range === undefined || rangeHas({ ...range, bits: range.type.bits }, arg.sextValue)) return undefined;
  return `immarg value ${arg.sextValue} out of range [${range.lower}, ${range.upper})`;
}

function preallocatedProblem(call: CallBase): Problem {
  const hasBundle = call.getOperandBundle("preallocated") !== undefined;
  if (hasBundle !== ((call as CallInst).tailCallKind === "musttail")) return undefined;
  return "preallocated operand either requires a preallocated bundle or the call to be musttail (but not both)";
}

function inlineAsmProblem(call: CallBase, asm: InlineAsm): Problem {
  if (asm.functionType !== call.functionType)
    return `inline asm of type ${asm.functionType} is called as ${call.functionType}`;
  const constraints = parseConstraints(asm.constraints) ?? [];
  const labels = constraints.filter(({ role }) => role === "label").length;
  const operands = constraints.filter(({ role, isIndirect }) => role === "input" || (role === "output" && isIndirect));
  const problem = firstProblem(operands, ({ isIndirect }, i) => {
    const hasElementType = call.paramHasAttr(i, "elementtype");
    if (!isIndirect) return hasElementType && "Elementtype attribute can only be applied for indirect constraints";
    if (operandAt(call, i).type.kind !== "pointer") return "Operand for indirect constraint must have pointer type";
    return !hasElementType && "Operand for indirect constraint must have elementtype attribute";
  });
  if (problem) return problem;
  if (call.opcode !== Opcode.CallBr) return labels > 0 && "Label constraints can only be used with callbr";
  return labels !== call.numSuccessors - 1 && "Number of label constraints does not match number of callbr dests";
}

/** A `callbr` calls inline assembly, or the one intrinsic that jumps. */
export function callBranchProblem(call: CallBrInst): Problem {
  const callee = call.calledOperand;
  if (callee instanceof InlineAsm) return callee.unwind && "Unwinding from Callbr is not allowed";
  if (call.calledFunction === undefined) return "Callbr: indirect function / invalid signature";
  if (call.bundles.length > 0) return "Callbr for intrinsics currently doesn't support operand bundles";
  if (intrinsicCalledBy(call) !== "amdgcn.kill")
    return "Callbr currently only supports asm-goto and selected intrinsics";
  if (call.numSuccessors !== 2) return "Callbr amdgcn_kill only supports one indirect dest";
  const { first } = call.getSuccessor(1).instructions;
  const isDeadEnd = is(first, Opcode.Unreachable) || intrinsicCalledBy(first) === "amdgcn.unreachable";
  return !isDeadEnd && "Callbr amdgcn_kill indirect dest needs to be unreachable";
}
