import { splatOf } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import { ConstantExpr, type InRange } from "../constants/expressions";
import { poison, undef } from "../constants/special";
import { Opcode } from "../instructions/opcodes";
import { gepResultType, typeAtIndex } from "../instructions/rules";
import { withShapeOf } from "../types/factories";
import type { StructType, Type, VectorType } from "../types/type";
import { isPoison, isUndefined, scalarOf } from "./shapes";

/** One index of a `getelementptr`, with what it steps over. */
export interface GEPStep {
  readonly index: Constant;
  /** The struct, if the index selects a field. */
  readonly struct: StructType | undefined;
  /** The type that the index arrives at. */
  readonly type: Type;
}

/** The steps that `indices`, which must be valid, take through `sourceType`. */
export function gepSteps(sourceType: Type, indices: readonly Constant[]): GEPStep[] {
  let type = sourceType;
  return indices.map((index, position) => {
    if (position === 0) return { index, struct: undefined, type };
    const struct = type.kind === "struct" ? type : undefined;
    type = typeAtIndex(type, index) as Type;
    return { index, struct, type };
  });
}

/** `getelementptr` of constants: the pointer itself if no index moves it, and otherwise the expression. */
export function getGEPExpr(
  sourceType: Type,
  pointer: Constant,
  indices: readonly Constant[],
  flags = 0,
  inRange?: InRange,
): Constant {
  if (indices.length === 0) return pointer;
  const type = gepResultType(pointer.type, indices);
  if (isUndefined(pointer)) return isPoison(pointer) ? poison(type) : undef(type);
  if (inRange === undefined && indices.every((index) => index.isNullValue || isUndefined(index))) {
    return widenedTo(type, pointer);
  }
  // In a vector GEP, the number of a field is written as a scalar and every other index as a vector.
  const uniform =
    type.kind === "vector"
      ? gepSteps(sourceType, indices).map(({ index, struct }) => (struct ? scalarOf(index)! : widenedTo(type, index)))
      : indices;
  return new ConstantExpr(type, Opcode.GetElementPtr, [pointer, ...uniform], {
    flags,
    sourceElementType: sourceType,
    inRange,
    rebuild: ([base, ...rest]) => getGEPExpr(sourceType, base, rest, flags, inRange),
  });
}

function widenedTo(shape: Type, operand: Constant): Constant {
  if (shape.kind !== "vector" || operand.type.kind === "vector") return operand;
  return splatOf(withShapeOf(shape, operand.type) as VectorType, operand);
}
