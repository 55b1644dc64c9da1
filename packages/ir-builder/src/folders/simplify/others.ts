// The identities of casts, selects, addresses, aggregates and vectors.
import {
  type CastOpcode,
  type ExtractValueInst,
  type ICmpInst,
  type InsertValueInst,
  Opcode,
  poison,
  type Type,
  type Value,
  type VectorType,
} from "ir-core";
import { gepResultType, isPoison } from "ir-core/internal";
import { intIn, isAllOnes, isZero, madeBy, same } from "./patterns";

/** How far to look along a chain of insertions, so that building a long one takes linear time. */
const MAX_CHAIN = 32;

/** The operand of an earlier cast that this one undoes. */
export function simplifyCast(opcode: CastOpcode, value: Value, to: Type): Value | undefined {
  const original = (first: Opcode, needs?: "nuw" | "nsw"): Value | undefined => {
    const cast = madeBy(first, value);
    return cast?.getOperand(0).type === to && (needs === undefined || cast.flags[needs])
      ? cast.getOperand(0)
      : undefined;
  };
  switch (opcode) {
    case Opcode.Trunc:
      return original(Opcode.ZExt) ?? original(Opcode.SExt);
    case Opcode.ZExt:
      return original(Opcode.Trunc, "nuw");
    case Opcode.SExt:
      return original(Opcode.Trunc, "nsw");
    case Opcode.FPTrunc:
      return original(Opcode.FPExt);
    case Opcode.BitCast:
      return value.type === to ? value : original(opcode);
    case Opcode.AddrSpaceCast:
      return original(opcode);
    default:
      return undefined;
  }
}

/** The operand that a `select` is sure to equal. */
export function simplifySelect(condition: Value, onTrue: Value, onFalse: Value): Value | undefined {
  if (isPoison(condition)) return poison(onTrue.type);
  if (isZero(condition) || isPoison(onTrue)) return onFalse;
  if (isAllOnes(condition) || isPoison(onFalse) || same(onTrue, onFalse)) return onTrue;
  const isTrueArm = onTrue === condition || isAllOnes(onTrue);
  const isFalseArm = onFalse === condition || isZero(onFalse);
  if (condition.type === onTrue.type && isTrueArm && isFalseArm) return condition;
  // Not for pointers: two that are equal may still point into different objects.
  const test = madeBy(Opcode.ICmp, condition) as ICmpInst | undefined;
  if (test === undefined || onTrue.type.scalarType.kind !== "int") return undefined;
  const { lhs, rhs, predicate } = test;
  const comparesArms = (same(lhs, onTrue) && same(rhs, onFalse)) || (same(lhs, onFalse) && same(rhs, onTrue));
  if (!comparesArms || (predicate !== "eq" && predicate !== "ne")) return undefined;
  return predicate === "eq" ? onFalse : onTrue;
}

/** The pointer itself, if no index moves it. */
export function simplifyGEP(pointer: Value, indices: readonly Value[]): Value | undefined {
  const type = gepResultType(pointer.type, indices);
  if (isPoison(pointer) || indices.some(isPoison)) return poison(type);
  return type === pointer.type && indices.every(isZero) ? pointer : undefined;
}

function startsWith(indices: readonly number[], start: readonly number[]): boolean {
  return start.every((index, i) => index === indices[i]);
}

/** The value that was inserted at `indices`. */
export function simplifyExtractValue(aggregate: Value, indices: readonly number[]): Value | undefined {
  let current = aggregate;
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    const insertion = madeBy(Opcode.InsertValue, current) as InsertValueInst | undefined;
    if (insertion === undefined) break;
    if (startsWith(indices, insertion.indices) || startsWith(insertion.indices, indices)) {
      return indices.length === insertion.indices.length ? insertion.insertedValueOperand : undefined;
    }
    current = insertion.aggregateOperand;
  }
  return undefined;
}

/** The aggregate itself, if `value` is poison or came from the place that it goes to. */
export function simplifyInsertValue(aggregate: Value, value: Value, indices: readonly number[]): Value | undefined {
  const source = madeBy(Opcode.ExtractValue, value) as ExtractValueInst | undefined;
  const isPutBack = source?.aggregateOperand === aggregate && source.indices.join() === indices.join();
  return isPutBack || isPoison(value) ? aggregate : undefined;
}

/** The lane that was inserted at `index`. */
export function simplifyExtractElement(vector: Value, index: Value): Value | undefined {
  const position = intIn(index)?.zextValue;
  let current = vector;
  for (let steps = 0; steps < MAX_CHAIN; steps++) {
    const insertion = madeBy(Opcode.InsertElement, current);
    if (insertion === undefined) break;
    const at = insertion.getOperand(2);
    const insertedAt = intIn(at)?.zextValue;
    if (at === index || (position !== undefined && position === insertedAt)) return insertion.getOperand(1);
    if (position === undefined || insertedAt === undefined) break;
    current = insertion.getOperand(0);
  }
  return undefined;
}

/** The vector itself, if `lane` is poison or came from the place that it goes to. */
export function simplifyInsertElement(vector: Value, lane: Value, index: Value): Value | undefined {
  const source = madeBy(Opcode.ExtractElement, lane);
  const isPutBack = source?.getOperand(0) === vector && same(source.getOperand(1), index);
  return isPutBack || isPoison(lane) ? vector : undefined;
}

/** The operand whose lanes all stay where they are. */
export function simplifyShuffle(first: Value, second: Value, mask: readonly number[]): Value | undefined {
  const { length, scalable } = first.type as VectorType;
  if (scalable || mask.length !== length) return undefined;
  if (mask.every((source, i) => source === i || source < 0)) return first;
  return mask.every((source, i) => source === length + i || source < 0) ? second : undefined;
}
