import { type Constant, DataLayout, IRError, type Value } from "ir-core";
import { comparisonOf, isBinaryExprOpcode, show } from "ir-core/internal";
import type { Folder } from "../folder";
import { constantFolder, isConstant } from "./constant-folder";
import { foldCastWithLayout } from "./target/casts";
import { foldCompareWithLayout } from "./target/compare";
import { foldBinaryIntrinsic } from "./target/intrinsics";
import { foldBinaryWithLayout, refold } from "./target/refold";

const withIntrinsics: Required<Folder> = {
  ...constantFolder,
  foldBinaryIntrinsic(name, lhs, rhs, type) {
    return isConstant(lhs) && isConstant(rhs) ? foldBinaryIntrinsic(name, lhs, rhs, type) : undefined;
  },
};

/**
 * A folder that gives what LLVM's `TargetFolder` gives. Beyond `constantFolder`, it turns constant addresses into byte
 * offsets, sizes and distances into numbers, regroups vectors, and evaluates intrinsics such as `smax`.
 * With the empty layout of a module that has no target, it only adds the intrinsics, since sizes are not known yet.
 */
export function targetFolder(dataLayout: DataLayout | string): Required<Folder> {
  if (typeof dataLayout !== "string" && !(dataLayout instanceof DataLayout)) {
    throw new IRError(`targetFolder: expected a data layout, such as a module's dataLayout, got ${show(dataLayout)}`);
  }
  const layout = typeof dataLayout === "string" ? new DataLayout(dataLayout) : dataLayout;
  if (layout.isDefault) return withIntrinsics;
  const further = (folded: Value | undefined): Value | undefined => folded && refold(folded as Constant, layout);
  return {
    ...withIntrinsics,

    foldBinOp(opcode, lhs, rhs, flags) {
      if (isBinaryExprOpcode(opcode)) return further(constantFolder.foldBinOp(opcode, lhs, rhs, flags));
      return isConstant(lhs) && isConstant(rhs) ? foldBinaryWithLayout(opcode, lhs, rhs, layout) : undefined;
    },

    foldCmp(predicate, lhs, rhs) {
      if (!isConstant(lhs) || !isConstant(rhs)) return undefined;
      return foldCompareWithLayout(comparisonOf(predicate, lhs.type), lhs, rhs, layout);
    },

    foldCast(opcode, value, to) {
      return isConstant(value) ? foldCastWithLayout(opcode, value, to, layout) : undefined;
    },

    foldGEP: (sourceType, pointer, indices, flags) =>
      further(constantFolder.foldGEP(sourceType, pointer, indices, flags)),
    foldExtractElement: (vector, index) => further(constantFolder.foldExtractElement(vector, index)),
    foldInsertElement: (vector, lane, index) => further(constantFolder.foldInsertElement(vector, lane, index)),
    foldShuffleVector: (first, second, mask) => further(constantFolder.foldShuffleVector(first, second, mask)),
  };
}
