// What kind of constant one is, and small makers of constants, for all the folds.
import { splatIfVector } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import type { ConstantExpr } from "../constants/expressions";
import { type ConstantFP, type ConstantInt, wrappedInt } from "../constants/scalars";
import type { GlobalValue } from "../globals/global-value";
import type { Opcode } from "../instructions/opcodes";
import { i1, withShapeOf } from "../types/factories";
import type { IntType, PointerType, Type } from "../types/type";
import type { Value } from "../values/value";
import { isGlobalId, ValueKind } from "../values/value-kind";

/** Whether `value` is `poison`. */
export function isPoison(value: Value): boolean {
  return value.valueId === ValueKind.Poison;
}

/** Whether `value` is `undef` or `poison`. */
export function isUndefined(value: Value): boolean {
  return value.valueId === ValueKind.Undef || value.valueId === ValueKind.Poison;
}

/** `value` if it is an integer constant. */
export function asInt(value: Value | undefined): ConstantInt | undefined {
  return value?.valueId === ValueKind.ConstantInt ? (value as ConstantInt) : undefined;
}

/** `value` if it is a float constant. */
export function asFloat(value: Value | undefined): ConstantFP | undefined {
  return value?.valueId === ValueKind.ConstantFP ? (value as ConstantFP) : undefined;
}

/** `value` if it is a global. */
export function asGlobal(value: Value): GlobalValue | undefined {
  return isGlobalId(value.valueId) ? (value as GlobalValue) : undefined;
}

/** `value` if it is a constant expression, and has `opcode` if that is given. */
export function asExpr(value: Value, opcode?: Opcode): ConstantExpr | undefined {
  if (value.valueId !== ValueKind.ConstantExpr) return undefined;
  return opcode === undefined || (value as ConstantExpr).opcode === opcode ? (value as ConstantExpr) : undefined;
}

/** Whether LLVM holds `value` as an expression, which it also does with a scalable splat. */
export function countsAsExpr(value: Value): boolean {
  const { valueId, type } = value;
  return valueId === ValueKind.ConstantExpr || (valueId === ValueKind.ConstantSplat && !isFixedVector(type));
}

/** Whether `type` is a vector whose lanes can be listed. */
export function isFixedVector(type: Type): boolean {
  return type.kind === "vector" && !type.scalable;
}

/** The operands of a constant expression or aggregate. */
export function operandsOf(constant: ConstantExpr): readonly Constant[] {
  return constant._ops as readonly Constant[];
}

/** The one value in all the lanes of a vector, or a scalar itself. */
export function scalarOf(constant: Constant): Constant | undefined {
  return constant.type.kind === "vector" ? constant.splatValue : constant;
}

/** The width of an integer type, or of each lane of a vector of them. */
export function laneBits(type: Type): number {
  return (type.scalarType as IntType).bits;
}

/** The address space of a pointer type, or of a vector of them. */
export function addressSpaceOf(type: Type): number {
  return (type.scalarType as PointerType).addressSpace;
}

/** The low bits of `value` as an integer of `type`, or in each of its lanes. */
export function intOf(type: Type, value: number | bigint): Constant {
  return splatIfVector(type, wrappedInt(type.scalarType as IntType, value));
}

/** The result of a comparison of operands of `operandType`, the same in every lane. */
export function truthOf(operandType: Type, value: boolean): Constant {
  return intOf(withShapeOf(operandType, i1), value ? 1 : 0);
}
