// Constrained floating point: operations that respect the rounding mode and may raise exceptions. They are calls of
// the `llvm.experimental.constrained.*` intrinsics, whose last arguments are metadata strings.
import {
  AttributeList,
  type BinaryOpcode,
  type CallBase,
  type CallInst,
  type CastOpcode,
  type FloatPredicate,
  getOpcodeName,
  type IntrinsicName,
  IRFunction,
  type MaskOf,
  Opcode,
  type Operand,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  binaryProblem,
  castProblem,
  choiceProblem,
  fcmpProblem,
  intrinsicNamed,
  lookupIntrinsic,
  matchIntrinsic,
  OPCODES,
  show,
} from "ir-core/internal";
import type { CallOptions } from "../calls";
import type { FloatValue } from "../operand-types";
import { BASIC_KEYS, basicOptions, type FastMathOptions, type NameOr, optionsOf } from "../options";
import { AnyIntrinsicBuilder, type IntrinsicArgument, type IntrinsicRequest } from "./any-intrinsic";

const ROUNDING_MODES = ["dynamic", "tonearest", "tonearestaway", "downward", "upward", "towardzero"] as const;
const EXCEPTION_BEHAVIORS = ["ignore", "maytrap", "strict"] as const;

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
const FLOAT_CASTS = [Opcode.FPToUI, Opcode.FPToSI, Opcode.UIToFP, Opcode.SIToFP, Opcode.FPTrunc, Opcode.FPExt];

let strictAttributes: AttributeList | undefined;

function strictFP(): AttributeList {
  return (strictAttributes ??= AttributeList.from({ fn: "strictfp" }));
}

function isComparison(name: string): boolean {
  return name.startsWith(`${PREFIX}fcmp`);
}

/** The name of the constrained form of an operation such as `fadd`. */
export function constrainedName(operation: string): string {
  return PREFIX + operation;
}

/** The part of `IRBuilder` for constrained floating point. */
export abstract class ConstrainedBuilder extends AnyIntrinsicBuilder {
  private _isConstrained = false;
  private _rounding: RoundingMode = "dynamic";
  private _except: ExceptionBehavior = "strict";

  /** Whether floating-point operations become constrained calls, which are never folded, and calls get `strictfp`. */
  get isFPConstrained(): boolean {
    return this._isConstrained;
  }

  set isFPConstrained(isOn: boolean) {
    if (typeof isOn !== "boolean") this._fail("isFPConstrained", `expected true or false, got ${show(isOn)}`);
    this._isConstrained = isOn;
  }

  /** The rounding mode of each new constrained operation; `"dynamic"` at first. */
  get defaultConstrainedRounding(): RoundingMode {
    return this._rounding;
  }

  set defaultConstrainedRounding(mode: RoundingMode) {
    this._refuse("defaultConstrainedRounding", choiceProblem("the rounding mode", mode, ROUNDING_MODES));
    this._rounding = mode;
  }

  /** The exception behaviour of each new constrained operation; `"strict"` at first. */
  get defaultConstrainedExcept(): ExceptionBehavior {
    return this._except;
  }

  set defaultConstrainedExcept(behavior: ExceptionBehavior) {
    this._refuse("defaultConstrainedExcept", choiceProblem("the exception behaviour", behavior, EXCEPTION_BEHAVIORS));
    this._except = behavior;
  }

  /** Sets `isFPConstrained`. */
  setIsFPConstrained(isOn: boolean): void {
    this.isFPConstrained = isOn;
  }

  /** Sets `defaultConstrainedRounding`. */
  setDefaultConstrainedRounding(mode: RoundingMode): void {
    this.defaultConstrainedRounding = mode;
  }

  /** Sets `defaultConstrainedExcept`. */
  setDefaultConstrainedExcept(behavior: ExceptionBehavior): void {
    this.defaultConstrainedExcept = behavior;
  }

  /** Gives the current function `strictfp`, which a function with constrained operations must have. */
  setConstrainedFPFunctionAttr(): void {
    const fn = this._currentFunction("setConstrainedFPFunctionAttr");
    fn.attributes = fn.attributes.merge(strictFP());
  }

  /** `fcmp`. When floating point is constrained, a quiet NaN raises an exception too. */
  createFCmpS<T extends Type>(
    predicate: FloatPredicate,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    if (!this._isConstrained) return super._fcmp("createFCmpS", predicate, lhs, rhs, options);
    return this._compareInPlace("createFCmpS", "fcmps", predicate, lhs, rhs, options);
  }

  /** Calls a constrained intrinsic with these overloads. The rounding mode and exception behaviour follow `args`. */
  createConstrainedFPIntrinsic(
    name: IntrinsicName,
    types: readonly Type[],
    args: readonly IntrinsicArgument[],
    options?: NameOr<ConstrainedOptions>,
  ): CallInst {
    return this._constrained("createConstrainedFPIntrinsic", { name, types, args }, options);
  }

  /** As `createConstrainedFPIntrinsic`, for an intrinsic that is already declared. */
  createConstrainedFPCall<R extends Type>(
    callee: IRFunction<R>,
    args: readonly IntrinsicArgument[],
    options?: NameOr<ConstrainedOptions>,
  ): CallInst<R> {
    const operation = "createConstrainedFPCall";
    const fn = this._value(operation, callee);
    const intrinsic = fn instanceof IRFunction ? lookupIntrinsic(fn.name) : undefined;
    const match = intrinsic && matchIntrinsic(intrinsic, (fn as IRFunction).functionType);
    if (intrinsic === undefined || match === undefined || "mismatch" in match) {
      return this._fail(operation, `expected the declaration of a constrained intrinsic, got ${fn}`);
    }
    return this._constrained(operation, { name: intrinsic.name, types: match.overloads, args }, options);
  }

  /** A constrained operation on two floats, such as `experimental.constrained.fadd`. */
  createConstrainedFPBinOp<T extends Type>(
    name: IntrinsicName,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ConstrainedOptions>,
  ): CallInst<T> {
    return this._constrained("createConstrainedFPBinOp", { name, args: [lhs, rhs] }, options);
  }

  /** A constrained operation on two floats that does not round, such as `experimental.constrained.maxnum`. */
  createConstrainedFPUnroundedBinOp<T extends Type>(
    name: IntrinsicName,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<Omit<ConstrainedOptions, "rounding">>,
  ): CallInst<T> {
    return this._constrained("createConstrainedFPUnroundedBinOp", { name, args: [lhs, rhs] }, options);
  }

  /** A constrained conversion, such as `experimental.constrained.fptosi`. */
  createConstrainedFPCast<T extends Type>(
    name: IntrinsicName,
    value: ValueLike,
    to: T,
    options?: NameOr<ConstrainedOptions>,
  ): CallInst<T> {
    const operation = "createConstrainedFPCast";
    const operand = this._value(operation, value);
    const fullName = this._blame(operation, () => intrinsicNamed(name)).name;
    const opcode = FLOAT_CASTS.find((cast) => constrainedName(getOpcodeName(cast)) === fullName) as CastOpcode;
    this._type(operation, to);
    if (opcode !== undefined) this._refuse(operation, castProblem(opcode, operand.type, to));
    return this._constrained(operation, { name, args: [operand], result: to }, options);
  }

  /** `experimental.constrained.fcmp`, or `fcmps` for a comparison that signals. */
  createConstrainedFPCmp<T extends Type>(
    name: IntrinsicName,
    predicate: FloatPredicate,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<Omit<ConstrainedOptions, "rounding">>,
  ): CallInst<MaskOf<T>> {
    return this._compare("createConstrainedFPCmp", name, predicate, lhs, rhs, options);
  }

  /** @internal Calls a constrained intrinsic, adding the metadata arguments that it takes. */
  _constrained(operation: string, request: IntrinsicRequest, options?: NameOr<ConstrainedOptions>): CallInst {
    const { name, params } = this._blame(operation, () => intrinsicNamed(request.name));
    if (!name.startsWith(PREFIX)) this._fail(operation, `expected one of ${PREFIX}*, got ${name}`);
    const { rounding = this._rounding, except = this._except } = optionsOf(options);
    this._refuse(operation, choiceProblem("the rounding mode", rounding, ROUNDING_MODES));
    this._refuse(operation, choiceProblem("the exception behaviour", except, EXCEPTION_BEHAVIORS));
    const lastButOne = params[params.length - 2];
    const rounds = lastButOne.kind === "fixed" && lastButOne.type.kind === "metadata" && !isComparison(name);
    const modes = rounds ? [`round.${rounding}`, `fpexcept.${except}`] : [`fpexcept.${except}`];
    const [count, expected] = [this._array(operation, request.args).length, params.length - modes.length];
    if (count !== expected) this._fail(operation, `${name} takes ${expected} operands before its modes, got ${count}`);
    const args = [...request.args, ...modes];
    return this._intrinsic(operation, { ...request, args, attributes: strictFP(), keys: CONSTRAINED_KEYS }, options);
  }

  /** @internal */
  override _floatBinary(
    operation: string,
    opcode: BinaryOpcode,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<FastMathOptions> | undefined,
  ): Value {
    if (!this._isConstrained) return super._floatBinary(operation, opcode, lhs, rhs, options);
    const args = this._operandPair(operation, lhs, rhs);
    this._refuse(operation, binaryProblem(opcode, args[0].type, args[1].type));
    return this._constrained(operation, { name: constrainedName(getOpcodeName(opcode)), args }, options);
  }

  /** @internal */
  override _cast(operation: string, opcode: CastOpcode, operand: ValueLike, to: Type, options?: NameOr): Value {
    if (!this._isConstrained || !FLOAT_CASTS.includes(opcode) || this._value(operation, operand).type === to) {
      return this._plainCast(operation, opcode, operand, to, options);
    }
    this._refuse(operation, castProblem(opcode, this._value(operation, operand).type, this._type(operation, to)));
    const request = { name: constrainedName(getOpcodeName(opcode)), args: [operand], result: to };
    if (opcode !== Opcode.UIToFP) return this._constrained(operation, request, options);
    // The call has no place for `nneg`.
    this._options(operation, options, BASIC_KEYS, OPCODES[opcode].flags);
    return this._constrained(operation, request, basicOptions(options));
  }

  /** @internal */
  override _fcmp(
    operation: string,
    predicate: FloatPredicate,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<FastMathOptions> | undefined,
  ): Value {
    if (!this._isConstrained) return super._fcmp(operation, predicate, lhs, rhs, options);
    return this._compareInPlace(operation, "fcmp", predicate, lhs, rhs, options);
  }

  /** @internal */
  override _emitCall<I extends CallBase>(operation: string, call: I, options: NameOr<CallOptions> | undefined): I {
    if (this._isConstrained && call.opcode !== Opcode.CallBr) call._attributes = call._attributes.merge(strictFP());
    return super._emitCall(operation, call, options);
  }

  /** The call that stands in for an `fcmp`. Its result is no float, so it has no place for fast-math flags. */
  private _compareInPlace(
    operation: string,
    kind: "fcmp" | "fcmps",
    predicate: FloatPredicate,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<FastMathOptions> | undefined,
  ): CallInst {
    this._fastMathOptions(operation, options);
    return this._compare(operation, constrainedName(kind), predicate, lhs, rhs, basicOptions(options));
  }

  private _compare(
    operation: string,
    name: IntrinsicName,
    predicate: FloatPredicate,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<ConstrainedOptions> | undefined,
  ): CallInst {
    const [left, right] = this._operandPair(operation, lhs, rhs);
    this._refuse(operation, fcmpProblem(predicate, left.type, right.type));
    if (predicate === "true" || predicate === "false") {
      this._fail(operation, `a constrained comparison cannot have the predicate ${predicate}`);
    }
    return this._constrained(operation, { name, args: [left, right, predicate] }, options);
  }

  private _operandPair(operation: string, lhs: unknown, rhs: unknown): [Value, Value] {
    const left = this._first(operation, lhs, rhs);
    return [left, this._operand(operation, rhs, left.type)];
  }
}
