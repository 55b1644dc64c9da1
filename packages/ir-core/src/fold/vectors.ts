// The vector operations on constants, and the way that any other operation is applied lane by lane.
import { aggregateOf, splatOf } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import { ConstantExpr } from "../constants/expressions";
import { wrappedInt } from "../constants/scalars";
import { poison, undef } from "../constants/special";
import { Opcode } from "../instructions/opcodes";
import { i32, vectorType } from "../types/factories";
import type { Type, VectorType } from "../types/type";
import { getGEPExpr } from "./gep";
import { asExpr, asInt, isPoison, isUndefined, operandsOf } from "./shapes";

/** Lane `index` of a vector, as an `extractelement` expression if it is not known. */
export function laneOf(vector: Constant, index: number): Constant {
  return vector.getAggregateElement(index) ?? getExtractElementExpr(vector, wrappedInt(i32, index));
}

/** The vector of `type` that `fold` gives for each lane of `operands`, unless it declines one. */
export function foldLanes(
  type: VectorType,
  operands: readonly Constant[],
  fold: (...lanes: Constant[]) => Constant | undefined,
): Constant | undefined {
  const splats = operands.map((operand) => operand.splatValue);
  if (splats.every((splat) => splat !== undefined)) {
    const lane = fold(...splats);
    return lane && splatOf(type, lane);
  }
  if (type.scalable) return undefined;
  const lanes: Constant[] = [];
  for (let i = 0; i < type.length; i++) {
    const lane = fold(...operands.map((operand) => laneOf(operand, i)));
    if (lane === undefined) return undefined;
    lanes.push(lane);
  }
  return aggregateOf(type, lanes);
}

/** `extractelement` of constants: the lane if it is known, and otherwise the expression. */
export function getExtractElementExpr(vector: Constant, index: Constant): Constant {
  const { element } = vector.type as VectorType;
  return (
    simplifyExtractElement(vector, index) ??
    new ConstantExpr(element, Opcode.ExtractElement, [vector, index], {
      rebuild: (operands) => getExtractElementExpr(operands[0], operands[1]),
    })
  );
}

function simplifyExtractElement(vector: Constant, index: Constant): Constant | undefined {
  const type = vector.type as VectorType;
  if (isPoison(vector) || isUndefined(index)) return poison(type.element);
  if (isUndefined(vector)) return undef(type.element);
  const position = asInt(index)?.zextValue;
  if (position === undefined) return undefined;
  if (!type.scalable && position >= type.length) return poison(type.element);
  const gep = asExpr(vector, Opcode.GetElementPtr);
  if (gep !== undefined) {
    const [pointer, ...indices] = operandsOf(gep).map((operand) =>
      operand.type.kind === "vector" ? getExtractElementExpr(operand, index) : operand,
    );
    return getGEPExpr(gep.sourceElementType as Type, pointer, indices, gep._flags, gep.inRange);
  }
  const insertion = asExpr(vector, Opcode.InsertElement);
  if (insertion !== undefined && asInt(operandsOf(insertion)[2])) {
    const [before, inserted, at] = operandsOf(insertion);
    return asInt(at)?.zextValue === position ? inserted : getExtractElementExpr(before, index);
  }
  return position < type.length ? (vector.getAggregateElement(Number(position)) ?? vector.splatValue) : undefined;
}

/** `insertelement` of constants: the vector if it is known, and otherwise the expression. */
export function getInsertElementExpr(vector: Constant, element: Constant, index: Constant): Constant {
  const type = vector.type as VectorType;
  if (isUndefined(index)) return poison(type);
  if (vector.isNullValue && element.isNullValue) return vector;
  const position = asInt(index)?.zextValue;
  if (position === undefined || type.scalable) {
    return new ConstantExpr(type, Opcode.InsertElement, [vector, element, index], {
      rebuild: (operands) => getInsertElementExpr(operands[0], operands[1], operands[2]),
    });
  }
  if (position >= type.length) return poison(type);
  const lanes = Array.from({ length: type.length }, (_, i) => (i === Number(position) ? element : laneOf(vector, i)));
  return aggregateOf(type, lanes);
}

/** `shufflevector` of constants, with -1 in `mask` for poison. Only a scalable one can remain an expression. */
export function getShuffleVectorExpr(first: Constant, second: Constant, mask: readonly number[]): Constant {
  const { element, length, scalable } = first.type as VectorType;
  const type = vectorType(element, mask.length, { scalable });
  if (mask.every((source) => source < 0)) return poison(type);
  if (!scalable) {
    const pick = (source: number): Constant =>
      source < length ? laneOf(first, source) : laneOf(second, source - length);
    return aggregateOf(
      type,
      mask.map((source) => (source < 0 ? undef(element) : pick(source))),
    );
  }
  // The mask of a scalable shuffle is all zeros.
  const lane = laneOf(first, 0);
  if (lane.isNullValue || isUndefined(lane) || isSplatIdiom(first, second, type)) return splatOf(type, lane);
  return new ConstantExpr(type, Opcode.ShuffleVector, [first, second], {
    shuffleMask: Object.freeze([...mask]),
    rebuild: (operands) => getShuffleVectorExpr(operands[0], operands[1], mask),
  });
}

/** Whether the shuffle is the very expression that LLVM means by `splat (...)`. */
function isSplatIdiom(first: Constant, second: Constant, type: VectorType): boolean {
  const insertion = asExpr(first, Opcode.InsertElement);
  if (insertion === undefined || first.type !== type || !isPoison(second)) return false;
  const [before, , index] = operandsOf(insertion);
  return isPoison(before) && index.isNullValue;
}
