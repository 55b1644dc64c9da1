// Constrained floating point: operations that respect the rounding mode and may raise exceptions. They are calls of
// the `llvm.experimental.constrained.*` intrinsics, whose last arguments are metadata strings.
import {
  type BinaryOpcode,
  type CallInst,
  type CastOpcode,
  type FloatPredicate,
  getOpcodeName,
  type IntrinsicName,
  Opcode,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { binaryProblem, castProblem, choiceProblem, fcmpProblem, intrinsicNamed, OPCODES } from "ir-core/internal";
import type { BuilderBase } from "../base";
import { type CallOptions, STRICT_FP } from "../call-path";
import { BASIC_KEYS, basicOptions, type FastMathOptions, type NameOr, optionsOf } from "../options";
import { callIntrinsic, type IntrinsicRequest } from "./intrinsic-path";

/** Every `RoundingMode`. */
export const ROUNDING_MODES = ["dynamic", "tonearest", "tonearestaway", "downward", "upward", "towardzero"] as const;
/** Every `ExceptionBehavior`. */
export const EXCEPTION_BEHAVIORS = ["ignore", "maytrap", "strict"] as const;

/** The rounding mode that a constrained operation may assume; `"dynamic"` is whichever is set when it runs. */
export type RoundingMode = (typeof ROUNDING_MODES)[number];
/** Whether the floating-point exceptions of a constrained operation may be dropped or added. */
export type ExceptionBehavior = (typeof EXCEPTION_BEHAVIORS)[number];

/** The options of a constrained operation. */
export interface ConstrainedOptions extends CallOptions {
  /** In place of the builder's `defaultConstrainedRounding`. An operation that does not round ignores it. */
  rounding?: RoundingMode;
  /** In place of the builder's `defaultConstrainedExcept`. */
  except?: ExceptionBehavior;
}

const PREFIX = "llvm.experimental.constrained.";
const CONSTRAINED_KEYS = ["rounding", "except"];
/** The casts that have a constrained form. */
export const FLOAT_CASTS = [Opcode.FPToUI, Opcode.FPToSI, Opcode.UIToFP, Opcode.SIToFP, Opcode.FPTrunc, Opcode.FPExt];

function isComparison(name: string): boolean {
  return name.startsWith(`${PREFIX}fcmp`);
}

/** The name of the constrained form of an operation such as `fadd`. */
export function constrainedName(operation: string): string {
  return PREFIX + operation;
}

/** Calls a constrained intrinsic, adding the metadata arguments that it takes. */
export function callConstrained(
  b: BuilderBase,
  operation: string,
  request: IntrinsicRequest,
  options?: NameOr<ConstrainedOptions>,
): CallInst {
  const { name, params } = b._blame(operation, () => intrinsicNamed(request.name));
  if (!name.startsWith(PREFIX)) b._fail(operation, `expected one of ${PREFIX}*, got ${name}`);
  const { rounding = b._rounding, except = b._except } = optionsOf(options);
  b._refuse(operation, choiceProblem("the rounding mode", rounding, ROUNDING_MODES));
  b._refuse(operation, choiceProblem("the exception behaviour", except, EXCEPTION_BEHAVIORS));
  const lastButOne = params[params.length - 2];
  const rounds = lastButOne.kind === "fixed" && lastButOne.type.kind === "metadata" && !isComparison(name);
  const modes = rounds ? [`round.${rounding}`, `fpexcept.${except}`] : [`fpexcept.${except}`];
  const [count, expected] = [b._array(operation, request.args).length, params.length - modes.length];
  if (count !== expected) b._fail(operation, `${name} takes ${expected} operands before its modes, got ${count}`);
  const args = [...request.args, ...modes];
  const call = callIntrinsic(
    b,
    operation,
    { ...request, args, attributes: STRICT_FP, keys: CONSTRAINED_KEYS },
    options,
  );
  // In any other function, LLVM assumes the default rounding mode for whatever it inlines or moves.
  const fn = b._currentFunction(operation);
  if (!fn.attributes.fn.has("strictfp")) fn.addFnAttr("strictfp");
  return call;
}

/** The call that stands in for a floating-point operator. */
export function constrainedBinary(
  b: BuilderBase,
  operation: string,
  opcode: BinaryOpcode,
  lhs: unknown,
  rhs: unknown,
  options: NameOr<FastMathOptions> | undefined,
): Value {
  const args = operandPair(b, operation, lhs, rhs);
  b._refuse(operation, binaryProblem(opcode, args[0].type, args[1].type));
  return callConstrained(b, operation, { name: constrainedName(getOpcodeName(opcode)), args }, options);
}

/** The call that stands in for one of the `FLOAT_CASTS`. */
export function constrainedCast(
  b: BuilderBase,
  operation: string,
  opcode: CastOpcode,
  operand: ValueLike,
  to: Type,
  options?: NameOr,
): Value {
  b._refuse(operation, castProblem(opcode, b._value(operation, operand).type, b._type(operation, to)));
  const request = { name: constrainedName(getOpcodeName(opcode)), args: [operand], result: to };
  if (opcode !== Opcode.UIToFP) return callConstrained(b, operation, request, options);
  // The call has no place for `nneg`.
  b._options(operation, options, BASIC_KEYS, OPCODES[opcode].flags);
  return callConstrained(b, operation, request, basicOptions(options));
}

/** The call that stands in for an `fcmp`. Its result is no float, so it has no place for fast-math flags. */
export function constrainedFCmp(
  b: BuilderBase,
  operation: string,
  kind: "fcmp" | "fcmps",
  predicate: FloatPredicate,
  lhs: unknown,
  rhs: unknown,
  options: NameOr<FastMathOptions> | undefined,
): CallInst {
  b._fastMathOptions(operation, options);
  return callConstrainedCompare(b, operation, constrainedName(kind), predicate, lhs, rhs, basicOptions(options));
}

/** Calls a constrained comparison. */
export function callConstrainedCompare(
  b: BuilderBase,
  operation: string,
  name: IntrinsicName,
  predicate: FloatPredicate,
  lhs: unknown,
  rhs: unknown,
  options: NameOr<ConstrainedOptions> | undefined,
): CallInst {
  const [left, right] = operandPair(b, operation, lhs, rhs);
  b._refuse(operation, fcmpProblem(predicate, left.type, right.type));
  if (predicate === "true" || predicate === "false") {
    b._fail(operation, `a constrained comparison cannot have the predicate ${predicate}`);
  }
  return callConstrained(b, operation, { name, args: [left, right, predicate] }, options);
}

function operandPair(b: BuilderBase, operation: string, lhs: unknown, rhs: unknown): [Value, Value] {
  const left = b._first(operation, lhs, rhs);
  return [left, b._operand(operation, rhs, left.type)];
}
