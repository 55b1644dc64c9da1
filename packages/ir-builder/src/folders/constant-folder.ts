import { type Constant, type ConstantInt, type Value, ValueKind } from "ir-core";
import {
  comparisonOf,
  flagMask,
  foldBinary,
  foldCast,
  foldCompare,
  foldExtractValue,
  foldFNeg,
  foldInsertValue,
  foldIntegers,
  foldSelect,
  getExtractElementExpr,
  getGEPExpr,
  getInsertElementExpr,
  getShuffleVectorExpr,
  isConstantId,
  isScalable,
  VALUE_ID_MASK,
} from "ir-core/internal";
import type { Folder } from "../folder";

/** Whether `value` is a constant. It is asked for every instruction, and is quicker than `instanceof`. */
export function isConstant(value: Value): value is Constant {
  return isConstantId(value._bits & VALUE_ID_MASK);
}

/**
 * The default folder, which gives what LLVM's `ConstantFolder` gives: an operation on constants alone becomes a
 * constant, if one can stand for it. It leaves arithmetic on `ppc_fp128` to run time.
 */
export const constantFolder: Required<Folder> = {
  foldBinOp(opcode, lhs, rhs, flags) {
    if (!isConstant(lhs) || !isConstant(rhs)) return undefined;
    if (lhs.valueId === ValueKind.ConstantInt && rhs.valueId === ValueKind.ConstantInt) {
      return foldIntegers(opcode, lhs as ConstantInt, rhs as ConstantInt);
    }
    return foldBinary(opcode, lhs, rhs, flagMask(flags));
  },

  foldUnOp(_opcode, operand) {
    return isConstant(operand) ? foldFNeg(operand) : undefined;
  },

  foldCmp(predicate, lhs, rhs) {
    if (!isConstant(lhs) || !isConstant(rhs)) return undefined;
    return foldCompare(comparisonOf(predicate, lhs.type), lhs, rhs);
  },

  foldCast(opcode, value, to) {
    return isConstant(value) ? foldCast(opcode, value, to) : undefined;
  },

  foldGEP(sourceType, pointer, indices, flags) {
    if (!isConstant(pointer) || !indices.every(isConstant) || isScalable(sourceType)) return undefined;
    return getGEPExpr(sourceType, pointer, indices, flagMask(flags));
  },

  foldSelect(condition, onTrue, onFalse) {
    if (!isConstant(condition) || !isConstant(onTrue) || !isConstant(onFalse)) return undefined;
    return foldSelect(condition, onTrue, onFalse);
  },

  foldExtractValue(aggregate, indices) {
    return isConstant(aggregate) ? foldExtractValue(aggregate, indices) : undefined;
  },

  foldInsertValue(aggregate, value, indices) {
    return isConstant(aggregate) && isConstant(value) ? foldInsertValue(aggregate, value, indices) : undefined;
  },

  foldExtractElement(vector, index) {
    return isConstant(vector) && isConstant(index) ? getExtractElementExpr(vector, index) : undefined;
  },

  foldInsertElement(vector, lane, index) {
    if (!isConstant(vector) || !isConstant(lane) || !isConstant(index)) return undefined;
    return getInsertElementExpr(vector, lane, index);
  },

  foldShuffleVector(first, second, mask) {
    return isConstant(first) && isConstant(second) ? getShuffleVectorExpr(first, second, mask) : undefined;
  },

  // LLVM folds intrinsics only in its `TargetFolder`.
  foldBinaryIntrinsic() {
    return undefined;
  },
};
