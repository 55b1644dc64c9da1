import {
  AttributeList,
  type BasicBlock,
  CallBase,
  type CallInst,
  i32,
  type I64,
  InvokeInst,
  LandingPadInst,
  type Operand,
  type OperandBundle,
  type PointerType,
  type TokenType,
  type Type,
  UndefValue,
  type Value,
  type ValueLike,
} from "ir-core";
import { lookupIntrinsic, show, storeAttributes } from "ir-core/internal";
import { BuilderBase } from "../base";
import { callArguments, type CallOptions, emitCall, INVOKE_KEYS, type InvokeOptions, signatureOf } from "../call-path";
import type { Callee } from "../operand-types";
import { type NameOr, optionsOf } from "../options";
import { allBundles, callIntrinsic, type IntrinsicRequest, resolveIntrinsic, withIntrinsic } from "./intrinsic-path";

/** The options of a statepoint. */
export interface StatepointOptions extends InvokeOptions {
  /** The sum of 1 if the call is a transition between collectors, and 2 if the deoptimisation state is live-in. */
  flags?: number;
  /** The inputs of the `"gc-transition"` bundle. */
  transitionArgs?: readonly ValueLike[];
}

const STATEPOINT = "llvm.experimental.gc.statepoint";
const STATEPOINT_KEYS = ["flags", "transitionArgs"];
const STATEPOINT_FLAGS = [0, 1, 2, 3];
const CALLEE_INDEX = 2;

/** The part of `IRBuilder` for garbage collectors that move objects. */
export abstract class StatepointMethods extends BuilderBase {
  /**
   * Calls `callee` at a point where the collector may move the objects of `gcArgs`. `deoptArgs` is the state for
   * deoptimisation, if any. The token that it gives is for `createGCResult` and `createGCRelocate`.
   */
  createGCStatepointCall(
    id: number | bigint,
    numPatchBytes: number,
    callee: Callee,
    args: readonly Operand[],
    deoptArgs: readonly ValueLike[] | undefined,
    gcArgs: readonly ValueLike[],
    options?: NameOr<StatepointOptions>,
  ): CallInst<TokenType> {
    const operation = "createGCStatepointCall";
    const request = this._statepoint(operation, { id, numPatchBytes, callee, args, deoptArgs, gcArgs }, options);
    return callIntrinsic(this, operation, request, options);
  }

  /** As `createGCStatepointCall`, as an `invoke`. */
  createGCStatepointInvoke(
    id: number | bigint,
    numPatchBytes: number,
    callee: Callee,
    normalDest: BasicBlock,
    unwindDest: BasicBlock,
    args: readonly Operand[],
    deoptArgs: readonly ValueLike[] | undefined,
    gcArgs: readonly ValueLike[],
    options?: NameOr<StatepointOptions>,
  ): InvokeInst<TokenType> {
    const operation = "createGCStatepointInvoke";
    this._options(operation, options, [...INVOKE_KEYS, ...STATEPOINT_KEYS]);
    const request = this._statepoint(operation, { id, numPatchBytes, callee, args, deoptArgs, gcArgs }, options);
    const resolved = resolveIntrinsic(this, operation, request);
    const [normal, unwind] = [normalDest, unwindDest].map((block) => this._target(operation, block));
    const bundles = allBundles(this, operation, request, options);
    return withIntrinsic(this, operation, resolved, (intrinsic) => {
      const invoke = new InvokeInst<TokenType>(resolved.type, intrinsic, normal, unwind, resolved.args, bundles);
      storeAttributes(invoke, AttributeList.from(request.attributes!));
      return emitCall(this, operation, invoke, options);
    });
  }

  /** What the callee of a statepoint returned, which has `type`. */
  createGCResult<T extends Type>(
    statepoint: ValueLike<TokenType>,
    type: T,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operation = "createGCResult";
    const token = this._statepointToken(operation, statepoint);
    const result = this._type(operation, type);
    const signature = asStatepoint(token)?.attributes.param(CALLEE_INDEX).get("elementtype");
    if (signature?.kind === "function" && signature.result !== result) {
      this._fail(operation, `the statepoint's callee returns ${signature.result}, not ${result}`);
    }
    return callIntrinsic(this, operation, { name: "experimental.gc.result", args: [token], result }, options);
  }

  /** Where a pointer points after a statepoint. The indices are those of its base and itself among the `gcArgs`. */
  createGCRelocate<T extends Type>(
    statepoint: ValueLike<TokenType>,
    baseIndex: number,
    derivedIndex: number,
    type: T,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operation = "createGCRelocate";
    const token = this._statepointToken(operation, statepoint);
    const result = this._type(operation, type);
    if (result.scalarType.kind !== "pointer") this._fail(operation, `expected a pointer type, got ${result}`);
    const call = asStatepoint(token);
    if (call !== undefined) {
      const live = call.getOperandBundle("gc-live")?.inputs ?? [];
      const [, derived] = [baseIndex, derivedIndex].map(
        (index) => live[index] ?? this._fail(operation, `the statepoint has no live pointer ${show(index)}`),
      );
      if (derived.type !== result) this._fail(operation, `the live pointer has type ${derived.type}, not ${result}`);
    }
    const args = [token, baseIndex, derivedIndex];
    return callIntrinsic(this, operation, { name: "experimental.gc.relocate", args, result }, options);
  }

  /** The start of the object that `pointer` points into. */
  createGCGetPointerBase(pointer: ValueLike<PointerType>, options?: NameOr<CallOptions>): CallInst<PointerType> {
    const operation = "createGCGetPointerBase";
    const address = this._pointer(operation, pointer);
    const request = { name: "experimental.gc.get.pointer.base", args: [address], result: address.type };
    return callIntrinsic(this, operation, request, options);
  }

  /** How many bytes `pointer` is from the start of its object. */
  createGCGetPointerOffset(pointer: ValueLike<PointerType>, options?: NameOr<CallOptions>): CallInst<I64> {
    const request = { name: "experimental.gc.get.pointer.offset", args: [pointer] };
    return callIntrinsic(this, "createGCGetPointerOffset", request, options);
  }

  private _statepointToken(operation: string, statepoint: ValueLike): Value {
    const token = this._value(operation, statepoint);
    const isToken = asStatepoint(token) !== undefined || token instanceof LandingPadInst || token instanceof UndefValue;
    return isToken ? token : this._fail(operation, `expected the token of a statepoint, got ${token}`);
  }

  private _statepoint(
    operation: string,
    parts: StatepointParts,
    options?: NameOr<StatepointOptions>,
  ): IntrinsicRequest {
    const { id, numPatchBytes, callee, deoptArgs, gcArgs } = parts;
    const { flags = 0, transitionArgs } = optionsOf(options);
    if (!STATEPOINT_FLAGS.includes(flags)) this._fail(operation, `the flags must be from 0 to 3, got ${show(flags)}`);
    const type = signatureOf(this, operation, callee);
    const args = callArguments(this, operation, type, parts.args);
    const patchBytes = this._size(operation, numPatchBytes, i32);
    const bundles: OperandBundle<ValueLike>[] = [];
    if (deoptArgs !== undefined) bundles.push({ tag: "deopt", inputs: deoptArgs });
    if (transitionArgs !== undefined) bundles.push({ tag: "gc-transition", inputs: transitionArgs });
    if (this._array(operation, gcArgs).length > 0) bundles.push({ tag: "gc-live", inputs: gcArgs });
    return {
      name: STATEPOINT,
      // The two zeros count transition and deoptimisation arguments, which are in bundles instead.
      args: [id, patchBytes, callee, args.length, flags, ...args, i32.const(0), i32.const(0)],
      attributes: { params: { [CALLEE_INDEX]: { elementtype: type } } },
      bundles,
      keys: STATEPOINT_KEYS,
    };
  }
}

interface StatepointParts {
  readonly id: number | bigint;
  readonly numPatchBytes: number;
  readonly callee: Callee;
  readonly args: readonly Operand[];
  readonly deoptArgs: readonly ValueLike[] | undefined;
  readonly gcArgs: readonly ValueLike[];
}

/** The statepoint that `token` is. On the path that unwinds, the token is a landing pad instead. */
function asStatepoint(token: Value): CallBase | undefined {
  if (!(token instanceof CallBase)) return undefined;
  return lookupIntrinsic(token.calledFunction?.name ?? "")?.name === STATEPOINT ? token : undefined;
}
