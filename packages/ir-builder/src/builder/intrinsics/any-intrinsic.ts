import {
  AttributeList,
  type AttributeListLike,
  CallInst,
  type FunctionType,
  type IntrinsicName,
  IRError,
  type IRFunction,
  isType,
  MDNode,
  MetadataAsValue,
  metadataType,
  type Operand,
  type OperandBundle,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  checkNode,
  declarationProblem,
  flagsOf,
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
} from "ir-core/internal";
import { CALL_KEYS, CallBuilder, type CallOptions, FLOAT_CALL_KEYS } from "../calls";
import { type NameOr, optionsOf } from "../options";

/** An argument of an intrinsic. Where it takes metadata, that may be a string or a node. */
export type IntrinsicArgument = Operand | boolean | string | MDNode;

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

/** The part of `IRBuilder` that calls any intrinsic by its name. The other families of intrinsics build on it. */
export abstract class AnyIntrinsicBuilder extends CallBuilder {
  /**
   * Calls an intrinsic, and declares it if need be. The types that it is overloaded on follow from the arguments.
   * Where they cannot, pass the result's type before the name, or all of the types before the arguments.
   */
  createIntrinsic(name: IntrinsicName, args?: readonly IntrinsicArgument[], options?: NameOr<CallOptions>): CallInst;
  createIntrinsic<R extends Type>(
    result: R,
    name: IntrinsicName,
    args?: readonly IntrinsicArgument[],
    options?: NameOr<CallOptions>,
  ): CallInst<R>;
  createIntrinsic(
    name: IntrinsicName,
    types: readonly Type[],
    args: readonly IntrinsicArgument[],
    options?: NameOr<CallOptions>,
  ): CallInst;
  createIntrinsic(...all: unknown[]): CallInst {
    const result = isType(all[0]) ? (all.shift() as Type) : undefined;
    const name = all.shift() as IntrinsicName;
    const types = Array.isArray(all[1]) ? (all.shift() as Type[]) : undefined;
    const [args = [], options] = all as [unknown[]?, NameOr<CallOptions>?];
    return this._intrinsic("createIntrinsic", { name, args, types, result }, options);
  }

  /** Calls an intrinsic whose result has the type of its one operand, such as `sqrt` or `ctpop`. */
  createUnaryIntrinsic<T extends Type>(
    name: IntrinsicName,
    value: ValueLike<T>,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operand = this._value("createUnaryIntrinsic", value);
    return this._intrinsic("createUnaryIntrinsic", { name, args: [operand], result: operand.type }, options);
  }

  /** Calls an intrinsic with two operands, such as `smax` or `pow`, unless the folder knows its result. */
  createBinaryIntrinsic(
    name: IntrinsicName,
    lhs: ValueLike,
    rhs: Operand | boolean,
    options?: NameOr<CallOptions>,
  ): Value {
    return this._binaryIntrinsic("createBinaryIntrinsic", name, lhs, rhs, options);
  }

  /** @internal */
  _binaryIntrinsic(
    operation: string,
    name: IntrinsicName,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<CallOptions> | undefined,
  ): Value {
    const request = { name, args: [lhs, rhs] };
    const resolved = this._resolve(operation, request);
    const { intrinsic, type, args } = resolved;
    const flags = flagsOf(this._intrinsicFlags(operation, type.result, request, options));
    const folded = this.folder.foldBinaryIntrinsic?.(intrinsic.name, args[0], args[1], type.result, flags);
    if (folded !== undefined) return this._folded(operation, folded, type.result);
    return this._callResolved(operation, request, resolved, options);
  }

  /** @internal The path of every call of an intrinsic. As in LLVM, the default operand bundles do not apply. */
  _intrinsic(operation: string, request: IntrinsicRequest, options: NameOr<CallOptions> | undefined): CallInst {
    return this._callResolved(operation, request, this._resolve(operation, request), options);
  }

  /** @internal Settles the signature and checks the arguments. It changes nothing and needs no insert point. */
  _resolve(operation: string, request: IntrinsicRequest): ResolvedIntrinsic {
    const intrinsic = this._blame(operation, () => intrinsicNamed(request.name));
    const { name, params, varArg } = intrinsic;
    const { length } = this._array(operation, request.args);
    if (length < params.length || (length > params.length && !varArg)) {
      const count = `${varArg ? "at least " : ""}${params.length} argument${params.length === 1 ? "" : "s"}`;
      this._fail(operation, `${name} takes ${count}, got ${length}`);
    }
    const given = [...request.args].map((arg, i) => this._valueOrLiteral(operation, intrinsic, arg, i));
    const overloads = this._overloadsOf(operation, intrinsic, request, given);
    const { type, name: mangled } = this._blame(operation, () => intrinsicInstance(intrinsic, overloads));
    if (request.result !== undefined && request.result !== type.result) {
      this._fail(operation, `${name} gives ${type.result} here, not ${request.result}`);
    }
    const args = given.map((arg, i) => {
      if (i >= params.length) return this._value(operation, arg);
      const isSigned = isLiteral(arg) && typeof arg !== "boolean" && SIGNED.test(name) && !intrinsic.isImmArg(i);
      const value = this._operand(operation, arg, type.params[i], isSigned);
      if (value.type !== type.params[i]) {
        this._fail(operation, `argument ${i} of ${name} must have type ${type.params[i]}, got ${operandText(value)}`);
      }
      this._refuse(operation, immediateProblem(intrinsic, i, value));
      return value;
    });
    return { intrinsic, overloads, type, name: mangled, args: varArg ? this._arguments(operation, type, args) : args };
  }

  /** @internal Runs `emit` with the declaration of an intrinsic. */
  _withIntrinsic<R>(operation: string, resolved: ResolvedIntrinsic, emit: (callee: IRFunction) => R): R {
    const { intrinsic, overloads, type } = resolved;
    const name = resolved.name ?? mangledNameIn(this._currentModule(operation), intrinsic, overloads, type);
    return this._withDeclaration(operation, name, type, emit);
  }

  /** @internal Runs `emit` with the function of this name, and takes a new declaration back if `emit` refuses. */
  _withDeclaration<R>(operation: string, name: string, type: FunctionType, emit: (callee: IRFunction) => R): R {
    const module = this._currentModule(operation);
    const existing = module.getFunction(name);
    if (existing?.functionType === type) return emit(existing);
    this._refuse(operation, declarationProblem(module, name, type));
    const callee = module.addFunction(name, type);
    try {
      return emit(callee);
    } catch (error) {
      if (!callee.hasUses) callee.eraseFromParent();
      throw error;
    }
  }

  /** @internal Runs a check of the model, and reports what it throws as the fault of `operation`. */
  _blame<R>(operation: string, check: () => R): R {
    try {
      return check();
    } catch (error) {
      if (error instanceof IRError) this._fail(operation, error.message);
      throw error;
    }
  }

  private _callResolved(
    operation: string,
    request: IntrinsicRequest,
    resolved: ResolvedIntrinsic,
    options: NameOr<CallOptions> | undefined,
  ): CallInst {
    const { type, args } = resolved;
    const flags = this._intrinsicFlags(operation, type.result, request, options);
    const bundles = this._allBundles(operation, request, options);
    const attributes = this._blame(operation, () => AttributeList.from(request.attributes ?? AttributeList.empty));
    return this._withIntrinsic(operation, resolved, (callee) => {
      const call = new CallInst(type, callee, args, bundles, flags);
      call._attributes = attributes;
      return this._emitPlainCall(operation, call, options);
    });
  }

  /** @internal The checked bundles of a request, and then those of the options. */
  _allBundles(operation: string, request: IntrinsicRequest, options: NameOr<CallOptions> | undefined): OperandBundle[] {
    const implied = this._bundlesOf(operation, request.bundles) ?? [];
    return implied.concat(this._bundlesOf(operation, optionsOf(options).bundles) ?? []);
  }

  /** Checks the options. As in LLVM, `fmf` adds to the builder's flags here, where elsewhere it replaces them. */
  private _intrinsicFlags(
    operation: string,
    result: Type,
    { keys = [] }: IntrinsicRequest,
    options: NameOr<CallOptions> | undefined,
  ): number {
    const isFloat = isFastMathType(result);
    if (typeof options !== "object") return this._options(operation, options, keys, 0, isFloat ? this._fastMath : 0);
    if (!isFloat) return this._options(operation, options, [...CALL_KEYS, ...keys]);
    const allKeys = [...FLOAT_CALL_KEYS, ...keys];
    const flags = this._fastMathOptions(operation, options, allKeys);
    return flags | this._fastMathOptions(operation, { ...options, fmf: undefined }, allKeys);
  }

  /** An argument as a value. A literal waits for the signature, which gives it its type. */
  private _valueOrLiteral(operation: string, { params }: Intrinsic, arg: unknown, index: number): unknown {
    if (isLiteral(arg)) return arg;
    if (isType(arg)) this._fail(operation, `expected a value, got the type ${arg}; the arguments follow the types`);
    const pattern = params[index];
    if (pattern?.kind !== "fixed" || pattern.type !== metadataType) return this._value(operation, arg);
    if (arg instanceof MDNode) checkNode(operation, arg, this._block?.module);
    return arg instanceof MDNode || typeof arg === "string" ? new MetadataAsValue(arg) : this._value(operation, arg);
  }

  private _overloadsOf(
    operation: string,
    intrinsic: Intrinsic,
    { types, result }: IntrinsicRequest,
    given: readonly unknown[],
  ): readonly Type[] {
    if (types !== undefined) return Array.from(this._array(operation, types), (type) => this._type(operation, type));
    const argTypes = given.map((arg) => (isLiteral(arg) ? undefined : (arg as Value).type));
    const overloads = inferOverloads(intrinsic, result, argTypes);
    if (overloads.every((type) => type !== undefined)) return overloads;
    const hint = argTypes.includes(undefined) ? "a constant such as i32.const(1) in place of a literal, or " : "";
    return this._fail(
      operation,
      `the types of ${intrinsic.name} do not follow from these arguments; pass ${hint}the result's type before the name`,
    );
  }
}
