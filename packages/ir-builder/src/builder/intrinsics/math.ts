import { type CallInst, type FPClasses, i32, type MaskOf, type Operand, type Type, type Value } from "ir-core";
import { fpClassMask, haveSameShape, withShapeOf } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { FloatValue, Index } from "../operand-types";
import type { NameOr } from "../options";
import { callConstrained, constrainedName } from "./constrained-path";
import { callBinaryIntrinsic, callIntrinsic } from "./intrinsic-path";

/** The part of `IRBuilder` for the intrinsics of floating-point arithmetic. */
export abstract class MathMethods extends BuilderBase {
  /** `llvm.minnum`: the smaller one, as C's `fmin` gives it. It passes over a quiet NaN. */
  createMinNum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return this._minOrMax("createMinNum", "minnum", lhs, rhs, options);
  }

  /** `llvm.maxnum`: the larger one, as C's `fmax` gives it. It passes over a quiet NaN. */
  createMaxNum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return this._minOrMax("createMaxNum", "maxnum", lhs, rhs, options);
  }

  /** `llvm.minimum`: the smaller one, or NaN if either is. */
  createMinimum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return callBinaryIntrinsic(this, "createMinimum", "minimum", lhs, rhs, options);
  }

  /** `llvm.maximum`: the larger one, or NaN if either is. */
  createMaximum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return callBinaryIntrinsic(this, "createMaximum", "maximum", lhs, rhs, options);
  }

  /** `llvm.minimumnum`: the smaller one. It passes over any NaN. */
  createMinimumNum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return callBinaryIntrinsic(this, "createMinimumNum", "minimumnum", lhs, rhs, options);
  }

  /** `llvm.maximumnum`: the larger one. It passes over any NaN. */
  createMaximumNum<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return callBinaryIntrinsic(this, "createMaximumNum", "maximumnum", lhs, rhs, options);
  }

  /** `llvm.copysign`: the magnitude of `lhs` with the sign of `rhs`. */
  createCopySign<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<CallOptions>): Value<T> {
    return callBinaryIntrinsic(this, "createCopySign", "copysign", lhs, rhs, options);
  }

  /** `llvm.ldexp`: `value` times two to the power of `exponent`. A literal exponent is an `i32`. */
  createLdexp<T extends Type>(value: FloatValue<T>, exponent: Index, options?: NameOr<CallOptions>): CallInst<T> {
    const operation = "createLdexp";
    const base = this._value(operation, value);
    const power = this._operand(operation, exponent, withShapeOf(base.type, i32), true);
    if (!haveSameShape(base.type, power.type)) {
      this._fail(operation, `the exponent must have the lanes of ${base.type}, got ${power.type}`);
    }
    return this._constrainedIfOn(operation, "ldexp", [base, power], options);
  }

  /** `llvm.fma`: `factor1 * factor2 + summand`, rounded once. */
  createFMA<T extends Type>(
    factor1: FloatValue<T>,
    factor2: Operand<T>,
    summand: Operand<T>,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    return this._constrainedIfOn("createFMA", "fma", [factor1, factor2, summand], options);
  }

  /** `llvm.arithmetic.fence`: the value, across which nothing is reassociated. `type` is the value's own. */
  createArithmeticFence<T extends Type>(value: FloatValue<T>, type: T, options?: NameOr<CallOptions>): CallInst<T> {
    const operation = "createArithmeticFence";
    return callIntrinsic(this, operation, { name: "arithmetic.fence", types: [type], args: [value] }, options);
  }

  /** `llvm.is.fpclass`: whether the value is in one of `classes`, such as `["nan", "pinf"]`. */
  createIsFPClass<T extends Type>(
    value: FloatValue<T>,
    classes: FPClasses,
    options?: NameOr<CallOptions>,
  ): CallInst<MaskOf<T>> {
    const mask = this._blame("createIsFPClass", () => fpClassMask("the classes", classes));
    return callIntrinsic(this, "createIsFPClass", { name: "is.fpclass", args: [value, mask] }, options);
  }

  private _minOrMax(operation: string, name: string, lhs: unknown, rhs: unknown, options?: NameOr<CallOptions>): Value {
    if (!this._isConstrained) return callBinaryIntrinsic(this, operation, name, lhs, rhs, options);
    return callConstrained(this, operation, { name: constrainedName(name), args: [lhs, rhs] }, options);
  }

  private _constrainedIfOn(operation: string, name: string, args: unknown[], options?: NameOr<CallOptions>): CallInst {
    if (!this._isConstrained) return callIntrinsic(this, operation, { name, args }, options);
    return callConstrained(this, operation, { name: constrainedName(name), args }, options);
  }
}
