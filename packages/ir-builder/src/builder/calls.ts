import {
  AttributeList,
  type AttributeListLike,
  type BasicBlock,
  type CallBase,
  CallBrInst,
  type CallingConv,
  CallInst,
  FunctionType,
  InvokeInst,
  IRFunction,
  type Operand,
  type OperandBundle,
  type PointerType,
  type TailCallKind,
  type Type,
  VAArgInst,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  argumentCountProblem,
  argumentsProblem,
  attributeListProblem,
  isFastMathType,
  scalarProblem,
  toBundles,
  vaArgProblem,
} from "ir-core/internal";
import { ExceptionBuilder } from "./exceptions";
import type { CallArgs, Callee } from "./operand-types";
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
  /** The calling convention. It must be the callee's; as in LLVM, it is not taken from there. */
  callingConv?: CallingConv;
  /** The attributes of this call. */
  attributes?: AttributeListLike;
}

/** The options of `createCall`. The fast-math ones apply if the result is a float. */
export interface CallOptions extends InvokeOptions, FastMathOptions {
  /** Whether it may, must or must not be a tail call. `true` is `"tail"`. */
  tail?: TailCallKind | boolean;
}

const SITE_KEYS = ["bundles", "callingConv", "attributes"];
/** The keys of `InvokeOptions`. */
export const INVOKE_KEYS: readonly string[] = [...BASIC_KEYS, ...SITE_KEYS];
/** The keys of `CallOptions` for a result that is no float. */
export const CALL_KEYS: readonly string[] = [...INVOKE_KEYS, "tail"];
/** The keys of `CallOptions`, apart from the flags. */
export const FLOAT_CALL_KEYS: readonly string[] = [...FAST_MATH_KEYS, ...SITE_KEYS, "tail"];

type Args = readonly Operand[] | undefined;

/** The part of `IRBuilder` for calls. Each takes a callee that knows its signature, or a signature and a pointer. */
export abstract class CallBuilder extends ExceptionBuilder {
  /** `call`. */
  createCall<R extends Type, P extends readonly Type[], V extends boolean>(
    type: FunctionType<R, P, V>,
    pointer: ValueLike<PointerType>,
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<CallOptions>,
  ): CallInst<R>;
  createCall<R extends Type, P extends readonly Type[], V extends boolean>(
    callee: Callee<R, P, V>,
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<CallOptions>,
  ): CallInst<R>;
  createCall(first: FunctionType | Callee, second?: unknown, third?: unknown, fourth?: unknown): CallInst {
    const hasType = first instanceof FunctionType;
    if (arguments.length > (hasType ? 4 : 3)) this._failAsSurplus("createCall");
    if (hasType) return this._call("createCall", first, second, third as Args, fourth as NameOr);
    return this._call("createCall", this._signatureOf("createCall", first), first, second as Args, third as NameOr);
  }

  /** `invoke`: a call that goes on in `normalDest`, or in `unwindDest` if the callee throws. */
  createInvoke<R extends Type, P extends readonly Type[], V extends boolean>(
    type: FunctionType<R, P, V>,
    pointer: ValueLike<PointerType>,
    normalDest: BasicBlock,
    unwindDest: BasicBlock,
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<InvokeOptions>,
  ): InvokeInst<R>;
  createInvoke<R extends Type, P extends readonly Type[], V extends boolean>(
    callee: Callee<R, P, V>,
    normalDest: BasicBlock,
    unwindDest: BasicBlock,
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<InvokeOptions>,
  ): InvokeInst<R>;
  createInvoke(...all: unknown[]): InvokeInst {
    const operation = "createInvoke";
    const { type, callee, normal, unusual, args, options } = this._branchingCall(operation, all);
    const unwind = this._target(operation, unusual as BasicBlock);
    const invoke = new InvokeInst(
      type,
      callee,
      normal,
      unwind,
      args,
      this._bundlesOf(operation, optionsOf(options).bundles),
    );
    return this._emitCall(operation, invoke, options);
  }

  /** `callbr`: inline assembly that goes on in `defaultDest`, or jumps to one of `indirectDests`. */
  createCallBr<R extends Type, P extends readonly Type[], V extends boolean>(
    type: FunctionType<R, P, V>,
    pointer: ValueLike<PointerType>,
    defaultDest: BasicBlock,
    indirectDests: readonly BasicBlock[],
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<InvokeOptions>,
  ): CallBrInst<R>;
  createCallBr<R extends Type, P extends readonly Type[], V extends boolean>(
    callee: Callee<R, P, V>,
    defaultDest: BasicBlock,
    indirectDests: readonly BasicBlock[],
    args?: NoInfer<CallArgs<P, V>>,
    options?: NameOr<InvokeOptions>,
  ): CallBrInst<R>;
  createCallBr(...all: unknown[]): CallBrInst {
    const operation = "createCallBr";
    const { type, callee, normal, unusual, args, options } = this._branchingCall(operation, all);
    const dests = Array.from(this._array(operation, unusual as BasicBlock[]), (block) =>
      this._target(operation, block),
    );
    const call = new CallBrInst(
      type,
      callee,
      normal,
      dests,
      args,
      this._bundlesOf(operation, optionsOf(options).bundles),
    );
    return this._emitCall(operation, call, options);
  }

  /** `va_arg`: the next variadic argument of `list`, as a `type`. */
  createVAArg<T extends Type>(list: ValueLike<PointerType>, type: T, options?: NameOr): VAArgInst<T> {
    const value = this._value("createVAArg", list);
    this._refuse("createVAArg", vaArgProblem(value, type));
    this._options("createVAArg", options);
    return this._emit("createVAArg", new VAArgInst<T>(value, type), options);
  }

  /** @internal */
  _signatureOf(operation: string, callee: Callee): FunctionType {
    if (callee instanceof IRFunction) return callee.functionType;
    const type = callee?.functionType ?? (this._value(operation, callee) as Partial<Callee>).functionType;
    if (type instanceof FunctionType && this._value(operation, callee).type.kind === "pointer") return type;
    return this._fail(operation, `${this._value(operation, callee)} has no signature; pass a function type before it`);
  }

  /** @internal The checked arguments of a call. */
  _arguments(operation: string, type: FunctionType, args: Args = []): Value[] {
    const { params } = type;
    this._refuse(operation, argumentCountProblem(type, this._array(operation, args).length));
    const values = new Array<Value>(args.length);
    for (let i = 0; i < args.length; i++) {
      values[i] = i < params.length ? this._operand(operation, args[i], params[i]) : this._value(operation, args[i]);
    }
    this._refuse(operation, argumentsProblem(type, values));
    return values;
  }

  /** @internal */
  _call(operation: string, type: FunctionType, pointer: unknown, args: Args, options?: NameOr<CallOptions>): CallInst {
    const callee = this._calleeOperand(operation, pointer);
    const values = this._arguments(operation, type, args);
    const flags = isFastMathType(type.result)
      ? this._fastMathOptions(operation, options, FLOAT_CALL_KEYS)
      : this._options(operation, options, CALL_KEYS);
    const { bundles = this._bundles } = optionsOf(options);
    const call = new CallInst(type, callee, values, this._bundlesOf(operation, bundles), flags);
    return this._emitPlainCall(operation, call, options);
  }

  /** @internal `_emitCall`, after the options that only a `call` has. */
  _emitPlainCall(operation: string, call: CallInst, options: NameOr<CallOptions> | undefined): CallInst {
    const { tail } = optionsOf(options);
    if (tail !== undefined) call.tailCallKind = tail === true ? "tail" : tail || "none";
    return this._emitCall(operation, isFastMathType(call.type) ? this._withAccuracy(call, options) : call, options);
  }

  /** @internal Gives a new call, invoke or callbr its convention and attributes, and inserts it. */
  _emitCall<I extends CallBase>(operation: string, call: I, options: NameOr<InvokeOptions> | undefined): I {
    const { callingConv, attributes } = optionsOf(options);
    if (callingConv !== undefined) call.callingConv = callingConv;
    if (attributes !== undefined) {
      const list = AttributeList.from(attributes);
      this._refuse(
        operation,
        attributeListProblem(
          list,
          call.type,
          call.args.map((arg) => arg.type),
        ),
      );
      call._attributes = call._attributes.merge(list);
    }
    return this._emit(operation, call, options);
  }

  private _calleeOperand(operation: string, pointer: unknown): Value {
    const callee = this._value(operation, pointer);
    this._refuse(operation, scalarProblem("the callee", callee, "pointer"));
    return callee;
  }

  /** @internal */
  _bundlesOf(operation: string, bundles: InvokeOptions["bundles"]): OperandBundle[] | undefined {
    return bundles === undefined ? undefined : toBundles(operation, bundles, (input) => this._value(operation, input));
  }

  /** Reads the arguments of `createInvoke` or `createCallBr`, in either form. */
  private _branchingCall(operation: string, all: unknown[]): BranchingCall {
    const hasType = all[0] instanceof FunctionType;
    const type = hasType ? (all[0] as FunctionType) : this._signatureOf(operation, all[0] as Callee);
    if (all.length > (hasType ? 6 : 5)) this._failAsSurplus(operation);
    const [pointer, normal, unusual, args, options] = all.slice(hasType ? 1 : 0);
    this._options(operation, options as NameOr, INVOKE_KEYS);
    return {
      type,
      callee: this._calleeOperand(operation, pointer),
      normal: this._target(operation, normal as BasicBlock),
      unusual,
      args: this._arguments(operation, type, args as Args),
      options: options as NameOr<InvokeOptions> | undefined,
    };
  }
}

interface BranchingCall {
  readonly type: FunctionType;
  readonly callee: Value;
  readonly normal: BasicBlock;
  /** The unwind destination or the indirect ones, not checked yet. */
  readonly unusual: unknown;
  readonly args: Value[];
  readonly options: NameOr<InvokeOptions> | undefined;
}
