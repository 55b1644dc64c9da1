import {
  type BasicBlock,
  CallBrInst,
  CallInst,
  FunctionType,
  InvokeInst,
  type PointerType,
  type Type,
  VAArgInst,
  type Value,
  type ValueLike,
} from "ir-core";
import { checkArgumentCount, isFastMathType, scalarProblem, vaArgProblem } from "ir-core/internal";
import { BuilderBase } from "./base";
import {
  type Args,
  bundlesOf,
  CALL_KEYS,
  callArguments,
  type CallOptions,
  emitCall,
  emitPlainCall,
  FLOAT_CALL_KEYS,
  INVOKE_KEYS,
  type InvokeOptions,
  signatureOf,
} from "./call-path";
import { withCalleeOptions } from "./callee-abi";
import type { AfterCallee, CallArgs, Callee, CalleeOrSignature } from "./operand-types";
import { type NameOr, optionsOf } from "./options";
import { callBrProblem } from "./rules";

/** The part of `IRBuilder` for calls. Each takes a callee that knows its signature, or a signature and a pointer. */
export abstract class CallMethods extends BuilderBase {
  /** `call`: `createCall(callee, args, options)`, or `createCall(type, pointer, args, options)`. */
  createCall<R extends Type, P extends readonly Type[], V extends boolean, Own = undefined, Kind = undefined>(
    callee: CalleeOrSignature<R, P, V, Own, Kind>,
    ...rest: AfterCallee<Own, Kind, [args?: NoInfer<CallArgs<P, V>>, options?: NameOr<CallOptions>]>
  ): CallInst<R>;
  createCall(first: FunctionType | Callee, second?: unknown, third?: unknown, fourth?: unknown): CallInst {
    const hasType = first instanceof FunctionType;
    if (!hasType && fourth !== undefined) checkArgumentCount("createCall", [first, second, third, fourth], 3);
    if (hasType) return this._call("createCall", first, second, third as Args, fourth as NameOr);
    return this._call("createCall", signatureOf(this, "createCall", first), first, second as Args, third as NameOr);
  }

  /** `invoke`: a call that goes on in `normalDest`, or in `unwindDest` if the callee throws. */
  createInvoke<R extends Type, P extends readonly Type[], V extends boolean, Own = undefined, Kind = undefined>(
    callee: CalleeOrSignature<R, P, V, Own, Kind>,
    ...rest: AfterCallee<
      Own,
      Kind,
      [normalDest: BasicBlock, unwindDest: BasicBlock, args?: NoInfer<CallArgs<P, V>>, options?: NameOr<InvokeOptions>]
    >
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
      bundlesOf(this, operation, optionsOf(options).bundles),
    );
    return emitCall(this, operation, invoke, options);
  }

  /** `callbr`: inline assembly that goes on in `defaultDest`, or jumps to one of `indirectDests`. */
  createCallBr<R extends Type, P extends readonly Type[], V extends boolean, Own = undefined, Kind = undefined>(
    callee: CalleeOrSignature<R, P, V, Own, Kind>,
    ...rest: AfterCallee<
      Own,
      Kind,
      [
        defaultDest: BasicBlock,
        indirectDests: readonly BasicBlock[],
        args?: NoInfer<CallArgs<P, V>>,
        options?: NameOr<InvokeOptions>,
      ]
    >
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
      bundlesOf(this, operation, optionsOf(options).bundles),
    );
    this._refuse(operation, callBrProblem(call));
    return emitCall(this, operation, call, options);
  }

  /** `va_arg`: the next variadic argument of `list`, as a `type`. */
  createVAArg<T extends Type>(list: ValueLike<PointerType>, type: T, options?: NameOr): VAArgInst<T> {
    const value = this._value("createVAArg", list);
    this._refuse("createVAArg", vaArgProblem(value, type));
    this._options("createVAArg", options);
    return this._emit("createVAArg", new VAArgInst<T>(value, type), options);
  }

  /** @internal */
  _call(operation: string, type: FunctionType, pointer: unknown, args: Args, options?: NameOr<CallOptions>): CallInst {
    const callee = this._calleeOperand(operation, pointer);
    const values = callArguments(this, operation, type, args);
    const flags = isFastMathType(type.result)
      ? this._fastMathOptions(operation, options, FLOAT_CALL_KEYS)
      : this._options(operation, options, CALL_KEYS);
    const { bundles = this._bundles } = optionsOf(options);
    const call = new CallInst(type, callee, values, bundlesOf(this, operation, bundles), flags);
    return emitPlainCall(this, operation, call, withCalleeOptions(pointer, options));
  }

  private _calleeOperand(operation: string, pointer: unknown): Value {
    const callee = this._value(operation, pointer);
    this._refuse(operation, scalarProblem("the callee", callee, "pointer"));
    return callee;
  }

  /** Reads the arguments of `createInvoke` or `createCallBr`, in either form. */
  private _branchingCall(operation: string, all: unknown[]): BranchingCall {
    const hasType = all[0] instanceof FunctionType;
    const type = hasType ? (all[0] as FunctionType) : signatureOf(this, operation, all[0] as Callee);
    checkArgumentCount(operation, all, hasType ? 6 : 5);
    const [pointer, normal, unusual, args, options] = all.slice(hasType ? 1 : 0);
    this._options(operation, options as NameOr, INVOKE_KEYS);
    return {
      type,
      callee: this._calleeOperand(operation, pointer),
      normal: this._target(operation, normal as BasicBlock),
      unusual,
      args: callArguments(this, operation, type, args as Args),
      options: withCalleeOptions(pointer, options as NameOr<InvokeOptions> | undefined),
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
