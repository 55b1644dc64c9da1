import { Opcode } from "ir-core";
import type { Folder } from "../folder";
import { constantFolder } from "./constant-folder";
import { simplifyBinary } from "./simplify/binary-rules";
import { simplifyCompare } from "./simplify/comparisons";
import {
  simplifyCast,
  simplifyExtractElement,
  simplifyExtractValue,
  simplifyGEP,
  simplifyInsertElement,
  simplifyInsertValue,
  simplifySelect,
  simplifyShuffle,
} from "./simplify/others";
import { madeBy } from "./simplify/patterns";

const IDEMPOTENT_INTRINSIC = /^llvm\.([su](min|max)|(min|max)(num|imum|imumnum)|copysign)$/;

/**
 * `constantFolder`, and then the identities whose result is a constant or a value that exists already: `x + 0`,
 * `x - x`, `select c, x, x`, a cast that undoes another. It never makes an instruction and never looks into a phi.
 */
export const simplifyFolder: Required<Folder> = {
  foldBinOp: (opcode, lhs, rhs, flags) =>
    constantFolder.foldBinOp(opcode, lhs, rhs, flags) ?? simplifyBinary(opcode, lhs, rhs, flags),

  foldUnOp: (opcode, operand, flags) =>
    constantFolder.foldUnOp(opcode, operand, flags) ?? madeBy(Opcode.FNeg, operand)?.getOperand(0),

  foldCmp: (predicate, lhs, rhs, flags) =>
    constantFolder.foldCmp(predicate, lhs, rhs, flags) ?? simplifyCompare(predicate, lhs, rhs, flags),

  foldCast: (opcode, value, to) => constantFolder.foldCast(opcode, value, to) ?? simplifyCast(opcode, value, to),

  foldGEP: (sourceType, pointer, indices, flags) =>
    constantFolder.foldGEP(sourceType, pointer, indices, flags) ?? simplifyGEP(pointer, indices),

  foldSelect: (condition, onTrue, onFalse) =>
    constantFolder.foldSelect(condition, onTrue, onFalse) ?? simplifySelect(condition, onTrue, onFalse),

  foldExtractValue: (aggregate, indices) =>
    constantFolder.foldExtractValue(aggregate, indices) ?? simplifyExtractValue(aggregate, indices),

  foldInsertValue: (aggregate, value, indices) =>
    constantFolder.foldInsertValue(aggregate, value, indices) ?? simplifyInsertValue(aggregate, value, indices),

  foldExtractElement: (vector, index) =>
    constantFolder.foldExtractElement(vector, index) ?? simplifyExtractElement(vector, index),

  foldInsertElement: (vector, lane, index) =>
    constantFolder.foldInsertElement(vector, lane, index) ?? simplifyInsertElement(vector, lane, index),

  foldShuffleVector: (first, second, mask) =>
    constantFolder.foldShuffleVector(first, second, mask) ?? simplifyShuffle(first, second, mask),

  foldBinaryIntrinsic: (name, lhs, rhs) => (lhs === rhs && IDEMPOTENT_INTRINSIC.test(name) ? lhs : undefined),
};
