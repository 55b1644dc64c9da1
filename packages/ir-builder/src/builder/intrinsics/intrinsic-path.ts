// The steps that every call of an intrinsic shares: settle its signature, check its arguments, declare it, call it.
import {
  AttributeList,
  type AttributeListLike,
  CallInst,
  type FunctionType,
  type IntrinsicName,
  type IRFunction,
  isType,
  MDNode,
  MetadataAsValue,
  metadataType,
  type OperandBundle,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  alignProblem,
  checkNode,
  declarationProblem,
  flagsOf,
  haveSameShape,
  immediateProblem,
  inferOverloads,
  type Intrinsic,
  type IntrinsicInstance,
  intrinsicInstance,
  intrinsicNamed,
  isFastMathType,
  isLiteral,
  mangledNameIn,
  operandText,
  storeAttributes,
} from "ir-core/internal";
import type { BuilderBase } from "../base";
import { bundlesOf, CALL_KEYS, callArguments, type CallOptions, emitPlainCall, FLOAT_CALL_KEYS } from "../call-path";
import { type NameOr, optionsOf } from "../options";

/** A call of an intrinsic, as a builder method asks for it. Nothing in it is checked yet. */
export interface IntrinsicRequest {
  readonly name: IntrinsicName;
  readonly args: readonly unknown[];
  /** The overloads. Without them, they follow from `result` and the arguments. */
  readonly types?: readonly Type[];
  readonly result?: Type;
  /** Attributes and bundles that the method implies. Those in the options are added to them. */
  readonly attributes?: AttributeListLike;
  readonly bundles?: readonly OperandBundle<ValueLike>[];
  /** The options that the method has read, beyond those of any call. */
  readonly keys?: readonly string[];
}

/** A request whose signature is settled and whose arguments suit it. */
export interface ResolvedIntrinsic extends IntrinsicInstance {
  readonly intrinsic: Intrinsic;
  readonly overloads: readonly Type[];
  readonly args: readonly Value[];
}

/** The intrinsics that read their integers as signed, so that a literal must fit the signed range. */
const SIGNED = /\.(abs|ashr|ldexp|powi|s(add|cmp|div|max|min|mul|rem|shl|sub))(\.|$)/;
/** The conversions whose signatures leave open that the result has a lane for each of the operand's. */
const LANE_BY_LANE = /\.(l?lround|l?lrint|[su]cmp|fpto[su]i\.sat)$/;

/** Calls with the same alignments share one list. There are few, since an alignment is a power of two. */
const alignmentLists = new Map<string, AttributeList>();

/** The path of every call of an intrinsic. As in LLVM, the default operand bundles do not apply. */
export function callIntrinsic(
  b: BuilderBase,
  operation: string,
  request: IntrinsicRequest,
  options: NameOr<CallOptions> | undefined,
): CallInst {
  return callResolved(b, operation, request, resolveIntrinsic(b, operation, request), options);
}

/** Calls an intrinsic with two operands, unless the folder knows its result. */
export function callBinaryIntrinsic(
  b: BuilderBase,
  operation: string,
  name: IntrinsicName,
  lhs: unknown,
  rhs: unknown,
  options: NameOr<CallOptions> | undefined,
): Value {
  const request = { name, args: [lhs, rhs] };
  const resolved = resolveIntrinsic(b, operation, request);
  const { intrinsic, type, args } = resolved;
  const flags = flagsOf(intrinsicFlags(b, operation, type.result, request, options));
  const folded = b.folder.foldBinaryIntrinsic?.(intrinsic.name, args[0], args[1], type.result, flags);
  if (folded !== undefined) return b._folded(operation, folded, type.result);
  return callResolved(b, operation, request, resolved, options);
}

/** Settles the signature and checks the arguments. It changes nothing and needs no insert point. */
export function resolveIntrinsic(b: BuilderBase, operation: string, request: IntrinsicRequest): ResolvedIntrinsic {
  const intrinsic = b._blame(operation, () => intrinsicNamed(request.name));
  const { name, params, varArg } = intrinsic;
  const { length } = b._array(operation, request.args);
  if (length < params.length || (length > params.length && !varArg)) {
    const count = `${varArg ? "at least " : ""}${params.length} argument${params.length === 1 ? "" : "s"}`;
    b._fail(operation, `${name} takes ${count}, got ${length}`);
  }
  const given = [...request.args].map((arg, i) => valueOrLiteral(b, operation, intrinsic, arg, i));
  const overloads = overloadsOf(b, operation, intrinsic, request, given);
  const { type, name: mangled } = b._blame(operation, () => intrinsicInstance(intrinsic, overloads));
  if (request.result !== undefined && request.result !== type.result) {
    b._fail(operation, `${name} gives ${type.result} here, not ${request.result}`);
  }
  if (LANE_BY_LANE.test(name) && !haveSameShape(type.result, type.params[0])) {
    b._fail(operation, `${name} gives a lane for each of ${type.params[0]}, and so cannot give ${type.result}`);
  }
  const args = given.map((arg, i) => {
    if (i >= params.length) return b._value(operation, arg);
    const isSigned = isLiteral(arg) && typeof arg !== "boolean" && SIGNED.test(name) && !intrinsic.isImmArg(i);
    const value = b._operand(operation, arg, type.params[i], isSigned);
    if (value.type !== type.params[i]) {
      b._fail(operation, `argument ${i} of ${name} must have type ${type.params[i]}, got ${operandText(value)}`);
    }
    b._refuse(operation, immediateProblem(intrinsic, i, value));
    return value;
  });
  return { intrinsic, overloads, type, name: mangled, args: varArg ? callArguments(b, operation, type, args) : args };
}

/** Runs `emit` with the declaration of an intrinsic. */
export function withIntrinsic<R>(
  b: BuilderBase,
  operation: string,
  resolved: ResolvedIntrinsic,
  emit: (callee: IRFunction) => R,
): R {
  const { intrinsic, overloads, type } = resolved;
  const name = resolved.name ?? mangledNameIn(b._currentModule(operation), intrinsic, overloads, type);
  return withDeclaration(b, operation, name, type, emit);
}

/** Runs `emit` with the function of this name, and takes a new declaration back if `emit` refuses. */
export function withDeclaration<R>(
  b: BuilderBase,
  operation: string,
  name: string,
  type: FunctionType,
  emit: (callee: IRFunction) => R,
): R {
  const module = b._currentModule(operation);
  const existing = module.getFunction(name);
  if (existing?.functionType === type) return emit(existing);
  // A private or internal holder gives way.
  const holder = module.getNamedValue(name);
  if (!holder?.hasLocalLinkage) b._refuse(operation, declarationProblem(module, name, type));
  const callee = module.addFunction(name, type);
  try {
    return emit(callee);
  } catch (error) {
    if (!callee.hasUses) callee.eraseFromParent();
    if (callee.isErased && holder !== undefined) holder.name = name;
    throw error;
  }
}

function callResolved(
  b: BuilderBase,
  operation: string,
  request: IntrinsicRequest,
  resolved: ResolvedIntrinsic,
  options: NameOr<CallOptions> | undefined,
): CallInst {
  const { type, args } = resolved;
  const flags = intrinsicFlags(b, operation, type.result, request, options);
  const bundles = allBundles(b, operation, request, options);
  const attributes = b._blame(operation, () => AttributeList.from(request.attributes ?? AttributeList.empty));
  return withIntrinsic(b, operation, resolved, (callee) => {
    const call = new CallInst(type, callee, args, bundles, flags);
    storeAttributes(call, attributes);
    return emitPlainCall(b, operation, call, options);
  });
}

/** The checked bundles of a request, and then those of the options. */
export function allBundles(
  b: BuilderBase,
  operation: string,
  request: IntrinsicRequest,
  options: NameOr<CallOptions> | undefined,
): OperandBundle[] {
  const implied = bundlesOf(b, operation, request.bundles) ?? [];
  return implied.concat(bundlesOf(b, operation, optionsOf(options).bundles) ?? []);
}

/** Checks the options. As in LLVM, `fmf` adds to the builder's flags here, where elsewhere it replaces them. */
function intrinsicFlags(
  b: BuilderBase,
  operation: string,
  result: Type,
  { keys = [] }: IntrinsicRequest,
  options: NameOr<CallOptions> | undefined,
): number {
  const isFloat = isFastMathType(result);
  if (typeof options !== "object") return b._options(operation, options, keys, 0, isFloat ? b._fastMath : 0);
  if (!isFloat) return b._options(operation, options, [...CALL_KEYS, ...keys]);
  const allKeys = [...FLOAT_CALL_KEYS, ...keys];
  const flags = b._fastMathOptions(operation, options, allKeys);
  return flags | b._fastMathOptions(operation, { ...options, fmf: undefined }, allKeys);
}

/** An argument as a value. A literal waits for the signature, which gives it its type. */
function valueOrLiteral(
  b: BuilderBase,
  operation: string,
  { params }: Intrinsic,
  arg: unknown,
  index: number,
): unknown {
  if (isLiteral(arg)) return arg;
  if (isType(arg)) b._fail(operation, `expected a value, got the type ${arg}; the arguments follow the types`);
  const pattern = params[index];
  if (pattern?.kind !== "fixed" || pattern.type !== metadataType) return b._value(operation, arg);
  if (arg instanceof MDNode) checkNode(operation, arg, b._block?.module);
  return arg instanceof MDNode || typeof arg === "string" ? new MetadataAsValue(arg) : b._value(operation, arg);
}

function overloadsOf(
  b: BuilderBase,
  operation: string,
  intrinsic: Intrinsic,
  { types, result }: IntrinsicRequest,
  given: readonly unknown[],
): readonly Type[] {
  if (types !== undefined) return Array.from(b._array(operation, types), (type) => b._type(operation, type));
  const argTypes = given.map((arg) => (isLiteral(arg) ? undefined : (arg as Value).type));
  const overloads = inferOverloads(intrinsic, result, argTypes);
  if (overloads.every((type) => type !== undefined)) return overloads;
  const hint = argTypes.includes(undefined) ? "a constant such as i32.const(1) in place of a literal, or " : "";
  return b._fail(
    operation,
    `the types of ${intrinsic.name} do not follow from these arguments; pass ${hint}the result's type before the name`,
  );
}

/** The attributes that give each argument its alignment, where it has one. */
export function alignmentAttributes(
  b: BuilderBase,
  operation: string,
  aligns: readonly (number | undefined)[],
): AttributeList {
  for (const align of aligns) if (align !== undefined) b._refuse(operation, alignProblem(align));
  const key = aligns.join();
  let list = alignmentLists.get(key);
  if (list === undefined) {
    list = AttributeList.from({ params: aligns.map((align) => ({ align })) });
    alignmentLists.set(key, list);
  }
  return list;
}
