// The steps that every call shares, whichever method makes it.
import {
  AttributeList,
  type AttributeListLike,
  type CallBase,
  CallBrInst,
  type CallingConv,
  CallInst,
  FunctionType,
  IRFunction,
  type Operand,
  type OperandBundle,
  type TailCallKind,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  argumentCountProblem,
  argumentsProblem,
  attributeListProblem,
  isFastMathType,
  storeAttributes,
  toBundles,
} from "ir-core/internal";
import type { BuilderBase } from "./base";
import { adoptCalleeABI } from "./callee-abi";
import type { Callee } from "./operand-types";
import {
  BASIC_KEYS,
  FAST_MATH_KEYS,
  type FastMathOptions,
  type InstructionOptions,
  type NameOr,
  optionsOf,
} from "./options";

/** The options of `createInvoke` and `createCallBr`. */
export interface InvokeOptions extends InstructionOptions {
  /** The operand bundles. */
  bundles?: readonly OperandBundle<ValueLike>[];
  /** The calling convention; by default the callee's, or `"ccc"` for a pointer to an unknown function. */
  callingConv?: CallingConv;
  /** The attributes of this call. A known callee adds those that say how values are passed, such as `byval`. */
  attributes?: AttributeListLike;
}

/** The options of `createCall`. The fast-math ones apply if the result is a float. */
export interface CallOptions extends InvokeOptions, FastMathOptions {
  /** Whether it may, must or must not be a tail call. `true` is `"tail"`. */
  tail?: TailCallKind | boolean;
}

/** What each call gets while floating point is constrained. */
export const STRICT_FP = AttributeList.from({ fn: "strictfp" });

const SITE_KEYS = ["bundles", "callingConv", "attributes"];
/** The keys of `InvokeOptions`. */
export const INVOKE_KEYS: readonly string[] = [...BASIC_KEYS, ...SITE_KEYS];
/** The keys of `CallOptions` for a result that is no float. */
export const CALL_KEYS: readonly string[] = [...INVOKE_KEYS, "tail"];
/** The keys of `CallOptions`, apart from the flags. */
export const FLOAT_CALL_KEYS: readonly string[] = [...FAST_MATH_KEYS, ...SITE_KEYS, "tail"];

/** The arguments of a call, not checked yet. */
export type Args = readonly Operand[] | undefined;

/** The signature of a callee that knows its own. */
export function signatureOf(b: BuilderBase, operation: string, callee: Callee): FunctionType {
  if (callee instanceof IRFunction) return callee.functionType;
  const type = callee?.functionType ?? (b._value(operation, callee) as Partial<Callee>).functionType;
  if (type instanceof FunctionType && b._value(operation, callee).type.kind === "pointer") return type;
  return b._fail(operation, `${b._value(operation, callee)} has no signature; pass a function type before it`);
}

/** The checked arguments of a call. */
export function callArguments(b: BuilderBase, operation: string, type: FunctionType, args: Args = []): Value[] {
  const { params } = type;
  b._refuse(operation, argumentCountProblem(type, b._array(operation, args).length));
  const values = new Array<Value>(args.length);
  for (let i = 0; i < args.length; i++) {
    values[i] = i < params.length ? b._operand(operation, args[i], params[i]) : b._value(operation, args[i]);
  }
  b._refuse(operation, argumentsProblem(type, values));
  return values;
}

/** The checked operand bundles of a call. */
export function bundlesOf(
  b: BuilderBase,
  operation: string,
  bundles: InvokeOptions["bundles"],
): OperandBundle[] | undefined {
  return bundles === undefined ? undefined : toBundles(operation, bundles, (input) => b._value(operation, input));
}

/** `emitCall`, after the options that only a `call` has. */
export function emitPlainCall(
  b: BuilderBase,
  operation: string,
  call: CallInst,
  options: NameOr<CallOptions> | undefined,
): CallInst {
  const { tail } = optionsOf(options);
  if (tail !== undefined) call.tailCallKind = tail === true ? "tail" : tail || "none";
  return emitCall(b, operation, isFastMathType(call.type) ? b._withAccuracy(call, options) : call, options);
}

/** Gives a new call, invoke or callbr its convention and attributes, and inserts it. */
export function emitCall<I extends CallBase>(
  b: BuilderBase,
  operation: string,
  call: I,
  options: NameOr<InvokeOptions> | undefined,
): I {
  const { callingConv, attributes } = optionsOf(options);
  if (attributes !== undefined) addAttributes(b, operation, call, attributes);
  if (b._isConstrained && !(call instanceof CallBrInst)) storeAttributes(call, call.attributes.merge(STRICT_FP));
  adoptCalleeABI(call);
  if (callingConv !== undefined) call.callingConv = callingConv;
  return b._emitCall(operation, call, options);
}

function addAttributes(b: BuilderBase, operation: string, call: CallBase, attributes: AttributeListLike): void {
  const list = AttributeList.from(attributes);
  const argTypes = call.args.map((arg) => arg.type);
  b._refuse(operation, attributeListProblem(list, call.type, argTypes));
  storeAttributes(call, call.attributes.merge(list));
}
