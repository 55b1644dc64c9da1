import { type Constant, type ConstantInt, type Value, ValueKind } from "ir-core";
import {
  asExpr,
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
  valueIdOf,
} from "ir-core/internal";
import type { Folder } from "../folder";

/** Whether `value` is a constant. */
export function isConstant(value: Value): value is Constant {
  return isConstantId(valueIdOf(value));
}

/** The text of an expression is repeated at each use, so a chain such as `p = p + 1` must turn into instructions. */
const MAX_EXPRESSION_SIZE = 32;

/** `folded`, unless it is made of too many expressions. */
function ifSmall(folded: Constant | undefined): Constant | undefined {
  if (folded === undefined || asExpr(folded) === undefined) return folded;
  const expressions: Constant[] = [folded];
  for (const expression of expressions) {
    if (expressions.length > MAX_EXPRESSION_SIZE) return undefined;
    expressions.push(...(expression.operands() as Constant[]).filter((operand) => asExpr(operand)));
  }
  return folded;
}

/**
 * The default folder, which gives what LLVM's `ConstantFolder` gives: an operation on constants alone becomes a
 * constant, if one can stand for it. It leaves to run time arithmetic on `ppc_fp128`, and what would nest more than
 * 32 constant expressions.
 */
export const constantFolder: Required<Folder> = {
  foldBinOp(opcode, lhs, rhs, flags) {
    if (!isConstant(lhs) || !isConstant(rhs)) return undefined;
    if (lhs.valueId === ValueKind.ConstantInt && rhs.valueId === ValueKind.ConstantInt) {
      return foldIntegers(opcode, lhs as ConstantInt, rhs as ConstantInt);
    }
    return ifSmall(foldBinary(opcode, lhs, rhs, flagMask(flags)));
  },

  foldUnOp(_opcode, operand) {
    return isConstant(operand) ? foldFNeg(operand) : undefined;
  },

  foldCmp(predicate, lhs, rhs) {
    if (!isConstant(lhs) || !isConstant(rhs)) return undefined;
    return foldCompare(comparisonOf(predicate, lhs.type), lhs, rhs);
  },

  foldCast(opcode, value, to) {
    return isConstant(value) ? ifSmall(foldCast(opcode, value, to)) : undefined;
  },

  foldGEP(sourceType, pointer, indices, flags) {
    if (!isConstant(pointer) || !indices.every(isConstant) || isScalable(sourceType)) return undefined;
    return ifSmall(getGEPExpr(sourceType, pointer, indices, flagMask(flags)));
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
    return ifSmall(getInsertElementExpr(vector, lane, index));
  },

  foldShuffleVector(first, second, mask) {
    return isConstant(first) && isConstant(second) ? ifSmall(getShuffleVectorExpr(first, second, mask)) : undefined;
  },

  // LLVM folds intrinsics only in its `TargetFolder`.
  foldBinaryIntrinsic() {
    return undefined;
  },
};
