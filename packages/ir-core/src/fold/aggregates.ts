// `extractvalue`, `insertvalue` and `select` on constants.
import { aggregateOf } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import { poison } from "../constants/special";
import { elementCount } from "../types/queries";
import type { ArrayType, StructType, VectorType } from "../types/type";
import { ValueKind } from "../values/value-kind";
import { asExpr, asInt, isFixedVector, isPoison, isUndefined } from "./shapes";
import { foldLanes } from "./vectors";

/** A `zeroinitializer` may stand for more elements than memory holds, so a longer array is not written out. */
const MAX_SPELLED_ELEMENTS = 1 << 22;

/** The part of a constant aggregate at `indices`. */
export function foldExtractValue(aggregate: Constant, indices: readonly number[]): Constant | undefined {
  return indices.reduce((part: Constant | undefined, index) => part?.getAggregateElement(index), aggregate);
}

/** A constant aggregate with `value` in place of its part at `indices`. */
export function foldInsertValue(
  aggregate: Constant,
  value: Constant,
  indices: readonly number[],
): Constant | undefined {
  if (indices.length === 0) return value;
  const type = aggregate.type as ArrayType | StructType;
  const old = aggregate.getAggregateElement(indices[0]);
  const part = old && foldInsertValue(old, value, indices.slice(1));
  if (part === undefined || elementCount(type) > MAX_SPELLED_ELEMENTS) return undefined;
  const elements = Array.from({ length: elementCount(type) }, (_, i) => aggregate.getAggregateElement(i) as Constant);
  elements[indices[0]] = part;
  return aggregateOf(type, elements);
}

/** `select` of constants, if the result is known. */
export function foldSelect(condition: Constant, onTrue: Constant, onFalse: Constant): Constant | undefined {
  if (condition.isNullValue) return onFalse;
  if (condition.isAllOnesValue) return onTrue;
  if (condition.valueId === ValueKind.ConstantVector) {
    const mixed = foldLanes(onTrue.type as VectorType, [condition, onTrue, onFalse], selectLane);
    if (mixed !== undefined) return mixed;
  }
  const chosen = selectLane(condition, onTrue, onFalse);
  if (chosen !== undefined) return chosen;
  if (isPoison(onTrue)) return onFalse;
  if (isPoison(onFalse)) return onTrue;
  if (isUndefined(onTrue) && isSurelyNotPoison(onFalse)) return onFalse;
  return isUndefined(onFalse) && isSurelyNotPoison(onTrue) ? onTrue : undefined;
}

function selectLane(condition: Constant, onTrue: Constant, onFalse: Constant): Constant | undefined {
  if (isPoison(condition)) return poison(onTrue.type);
  if (onTrue.equals(onFalse)) return onTrue;
  if (isUndefined(condition)) return isUndefined(onTrue) ? onTrue : onFalse;
  return asInt(condition) && (condition.isNullValue ? onFalse : onTrue);
}

function isSurelyNotPoison(constant: Constant): boolean {
  switch (constant.valueId) {
    case ValueKind.ConstantInt:
    case ValueKind.ConstantFP:
    case ValueKind.ConstantPointerNull:
    case ValueKind.GlobalVariable:
    case ValueKind.Function:
      return true;
    case ValueKind.ConstantSplat:
      return isFixedVector(constant.type);
    case ValueKind.ConstantVector:
      return constant.operands().every((lane) => !isPoison(lane) && !asExpr(lane));
    default:
      return constant.isNullValue && constant.type.kind === "vector";
  }
}
