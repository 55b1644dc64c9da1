import {
  FCmpInst,
  type FloatPredicate,
  i1,
  ICmpInst,
  type IntPredicate,
  type MaskOf,
  type Operand,
  type Predicate,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { fcmpProblem, Flag, flagsOf, icmpProblem, withShapeOf } from "ir-core/internal";
import { BuilderBase } from "./base";
import { constrainedFCmp } from "./intrinsics/constrained-path";
import type { FloatValue, IntOrPointerValue, IntValue } from "./operand-types";
import { BASIC_KEYS, type FastMathOptions, type InstructionOptions, type NameOr } from "./options";

/** The options of an integer comparison. */
export interface ICmpOptions extends InstructionOptions {
  /** Both operands have the same sign. */
  samesign?: boolean;
}

/** The part of `IRBuilder` for comparisons. */
export abstract class ComparisonMethods extends BuilderBase {
  /** `icmp`: compares integers or pointers. */
  createICmp<T extends Type>(
    predicate: IntPredicate,
    lhs: IntOrPointerValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmp", predicate, lhs, rhs, options);
  }

  /** `fcmp`: compares floats. */
  createFCmp<T extends Type>(
    predicate: FloatPredicate,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmp", predicate, lhs, rhs, options);
  }

  /** `fcmp`. When floating point is constrained, a quiet NaN raises an exception too. */
  createFCmpS<T extends Type>(
    predicate: FloatPredicate,
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    if (!this._isConstrained) return this._fcmp("createFCmpS", predicate, lhs, rhs, options);
    return constrainedFCmp(this, "createFCmpS", "fcmps", predicate, lhs, rhs, options);
  }

  /** `icmp` or `fcmp`, as the type of the operands asks. */
  createCmp<T extends Type>(
    predicate: Predicate,
    lhs: ValueLike<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions & FastMathOptions>,
  ): Value<MaskOf<T>> {
    const isFloat = this._first("createCmp", lhs, rhs).type.scalarType.kind === "float";
    if (isFloat) return this._fcmp("createCmp", predicate as FloatPredicate, lhs, rhs, options);
    return this._icmp("createCmp", predicate as IntPredicate, lhs, rhs, options);
  }

  /** `icmp eq`: equal. */
  createICmpEQ<T extends Type>(
    lhs: IntOrPointerValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpEQ", "eq", lhs, rhs, options);
  }

  /** `icmp ne`: not equal. */
  createICmpNE<T extends Type>(
    lhs: IntOrPointerValue<T> | boolean,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpNE", "ne", lhs, rhs, options);
  }

  /** `icmp ugt`: greater, unsigned. */
  createICmpUGT<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpUGT", "ugt", lhs, rhs, options);
  }

  /** `icmp uge`: greater or equal, unsigned. */
  createICmpUGE<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpUGE", "uge", lhs, rhs, options);
  }

  /** `icmp ult`: less, unsigned. */
  createICmpULT<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpULT", "ult", lhs, rhs, options);
  }

  /** `icmp ule`: less or equal, unsigned. */
  createICmpULE<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpULE", "ule", lhs, rhs, options);
  }

  /** `icmp sgt`: greater, signed. */
  createICmpSGT<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpSGT", "sgt", lhs, rhs, options);
  }

  /** `icmp sge`: greater or equal, signed. */
  createICmpSGE<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpSGE", "sge", lhs, rhs, options);
  }

  /** `icmp slt`: less, signed. */
  createICmpSLT<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpSLT", "slt", lhs, rhs, options);
  }

  /** `icmp sle`: less or equal, signed. */
  createICmpSLE<T extends Type>(
    lhs: IntOrPointerValue<T>,
    rhs: Operand<T>,
    options?: NameOr<ICmpOptions>,
  ): Value<MaskOf<T>> {
    return this._icmp("createICmpSLE", "sle", lhs, rhs, options);
  }

  /** `fcmp oeq`: equal, and neither is NaN. */
  createFCmpOEQ<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpOEQ", "oeq", lhs, rhs, options);
  }

  /** `fcmp ogt`: greater, and neither is NaN. */
  createFCmpOGT<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpOGT", "ogt", lhs, rhs, options);
  }

  /** `fcmp oge`: greater or equal, and neither is NaN. */
  createFCmpOGE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpOGE", "oge", lhs, rhs, options);
  }

  /** `fcmp olt`: less, and neither is NaN. */
  createFCmpOLT<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpOLT", "olt", lhs, rhs, options);
  }

  /** `fcmp ole`: less or equal, and neither is NaN. */
  createFCmpOLE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpOLE", "ole", lhs, rhs, options);
  }

  /** `fcmp one`: not equal, and neither is NaN. */
  createFCmpONE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpONE", "one", lhs, rhs, options);
  }

  /** `fcmp ord`: neither is NaN. */
  createFCmpORD<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpORD", "ord", lhs, rhs, options);
  }

  /** `fcmp uno`: either is NaN. */
  createFCmpUNO<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpUNO", "uno", lhs, rhs, options);
  }

  /** `fcmp ueq`: equal, or either is NaN. */
  createFCmpUEQ<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpUEQ", "ueq", lhs, rhs, options);
  }

  /** `fcmp ugt`: greater, or either is NaN. */
  createFCmpUGT<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpUGT", "ugt", lhs, rhs, options);
  }

  /** `fcmp uge`: greater or equal, or either is NaN. */
  createFCmpUGE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpUGE", "uge", lhs, rhs, options);
  }

  /** `fcmp ult`: less, or either is NaN. */
  createFCmpULT<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpULT", "ult", lhs, rhs, options);
  }

  /** `fcmp ule`: less or equal, or either is NaN. */
  createFCmpULE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpULE", "ule", lhs, rhs, options);
  }

  /** `fcmp une`: not equal, or either is NaN. */
  createFCmpUNE<T extends Type>(
    lhs: FloatValue<T>,
    rhs: Operand<T>,
    options?: NameOr<FastMathOptions>,
  ): Value<MaskOf<T>> {
    return this._fcmp("createFCmpUNE", "une", lhs, rhs, options);
  }

  /** Whether an integer is zero or a pointer null. */
  createIsNull<T extends Type>(value: IntOrPointerValue<T>, options?: NameOr): Value<MaskOf<T>> {
    return this._icmp("createIsNull", "eq", value, this._zeroFor("createIsNull", value), options);
  }

  /** Whether an integer is not zero or a pointer not null. */
  createIsNotNull<T extends Type>(value: IntOrPointerValue<T>, options?: NameOr): Value<MaskOf<T>> {
    return this._icmp("createIsNotNull", "ne", value, this._zeroFor("createIsNotNull", value), options);
  }

  /** Whether a signed integer is below zero. */
  createIsNeg<T extends Type>(value: IntValue<T>, options?: NameOr): Value<MaskOf<T>> {
    return this._icmp("createIsNeg", "slt", value, 0, options);
  }

  /** Whether a signed integer is zero or more. */
  createIsNotNeg<T extends Type>(value: IntValue<T>, options?: NameOr): Value<MaskOf<T>> {
    return this._icmp("createIsNotNeg", "sgt", value, -1, options);
  }

  private _zeroFor(operation: string, operand: ValueLike): 0 | null {
    return this._value(operation, operand).type.scalarType.kind === "pointer" ? null : 0;
  }

  /** @internal */
  _icmp(operation: string, predicate: IntPredicate, lhs: unknown, rhs: unknown, options: NameOr | undefined): Value {
    const signed = predicate?.[0] === "s";
    const left = this._first(operation, lhs, rhs, signed);
    const { type } = left;
    const right = this._operand(operation, rhs, type, signed);
    const flags = this._options(operation, options, BASIC_KEYS, Flag.SameSign);
    this._refuse(operation, icmpProblem(predicate, type, right.type));
    const folded = this.folder.foldCmp?.(predicate, left, right, flagsOf(flags));
    if (folded !== undefined) return this._folded(operation, folded, withShapeOf(type, i1));
    return this._emit(operation, new ICmpInst(predicate, left, right, flags), options);
  }

  /** @internal */
  _fcmp(
    operation: string,
    predicate: FloatPredicate,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<FastMathOptions> | undefined,
  ): Value {
    if (this._isConstrained) return constrainedFCmp(this, operation, "fcmp", predicate, lhs, rhs, options);
    const left = this._first(operation, lhs, rhs);
    const right = this._operand(operation, rhs, left.type);
    const flags = this._fastMathOptions(operation, options);
    this._refuse(operation, fcmpProblem(predicate, left.type, right.type));
    const folded = this.folder.foldCmp?.(predicate, left, right, flagsOf(flags));
    if (folded !== undefined) return this._folded(operation, folded, withShapeOf(left.type, i1));
    return this._emit(operation, this._withAccuracy(new FCmpInst(predicate, left, right, flags), options), options);
  }
}
