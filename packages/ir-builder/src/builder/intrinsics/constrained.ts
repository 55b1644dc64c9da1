import {
  type CallInst,
  type CastOpcode,
  type FloatPredicate,
  getOpcodeName,
  type IntrinsicName,
  IRFunction,
  type MaskOf,
  type Operand,
  type Type,
  type ValueLike,
} from "ir-core";
import { castProblem, choiceProblem, intrinsicNamed, lookupIntrinsic, matchIntrinsic, show } from "ir-core/internal";
import { BuilderBase } from "../base";
import { STRICT_FP } from "../call-path";
import type { FloatValue } from "../operand-types";
import type { NameOr } from "../options";
import type { IntrinsicArgument } from "./any-intrinsic";
import {
  callConstrained,
  callConstrainedCompare,
  constrainedName,
  type ConstrainedOptions,
  EXCEPTION_BEHAVIORS,
  type ExceptionBehavior,
  FLOAT_CASTS,
  ROUNDING_MODES,
  type RoundingMode,
} from "./constrained-path";

/** The part of `IRBuilder` for constrained floating point. */
export abstract class ConstrainedMethods extends BuilderBase {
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

  /** Gives the current function `strictfp`, as its first constrained operation would. */
  setConstrainedFPFunctionAttr(): void {
    const fn = this._currentFunction("setConstrainedFPFunctionAttr");
    fn.attributes = fn.attributes.merge(STRICT_FP);
  }

  /** Calls a constrained intrinsic with these overloads. The rounding mode and exception behaviour follow `args`. */
  createConstrainedFPIntrinsic(
    name: IntrinsicName,
    types: readonly Type[],
    args: readonly IntrinsicArgument[],
    options?: NameOr<ConstrainedOptions>,
  ): CallInst {
    return callConstrained(this, "createConstrainedFPIntrinsic", { name, types, args }, options);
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
    return callConstrained(this, operation, { name: intrinsic.name, types: match.overloads, args }, options);
  }

  /** A constrained operation on two floats, such as `experimental.constrained.fadd`. */
  createConstrainedFPBinOp<T extends Type>(
    name: IntrinsicName,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ConstrainedOptions>,
  ): CallInst<T> {
    return callConstrained(this, "createConstrainedFPBinOp", { name, args: [lhs, rhs] }, options);
  }

  /** A constrained operation on two floats that does not round, such as `experimental.constrained.maxnum`. */
  createConstrainedFPUnroundedBinOp<T extends Type>(
    name: IntrinsicName,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<Omit<ConstrainedOptions, "rounding">>,
  ): CallInst<T> {
    return callConstrained(this, "createConstrainedFPUnroundedBinOp", { name, args: [lhs, rhs] }, options);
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
    return callConstrained(this, operation, { name, args: [operand], result: to }, options);
  }

  /** `experimental.constrained.fcmp`, or `fcmps` for a comparison that signals. */
  createConstrainedFPCmp<T extends Type>(
    name: IntrinsicName,
    predicate: FloatPredicate,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<Omit<ConstrainedOptions, "rounding">>,
  ): CallInst<MaskOf<T>> {
    return callConstrainedCompare(this, "createConstrainedFPCmp", name, predicate, lhs, rhs, options);
  }
}
