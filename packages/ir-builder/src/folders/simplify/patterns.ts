// Small questions about operands, for the rules of `simplifyFolder`.
import { BinaryOperator, type ConstantInt, type Instruction, Opcode, type Value, ValueKind } from "ir-core";
import { asInt, isCommutativeOpcode, scalarOf } from "ir-core/internal";
import { isConstant } from "../constant-folder";

/** Whether two operands are the same value. Equal constants may be different objects. */
export function same(a: Value, b: Value): boolean {
  return a === b || (isConstant(a) && a.equals(b));
}

/** `value` if it is an instruction with this opcode. */
export function madeBy(opcode: Opcode, value: Value): Instruction | undefined {
  return value.valueId === ValueKind.Instruction + opcode ? (value as Instruction) : undefined;
}

/** The `x` for which `value` is `x op known`, or `known op x` if that means the same. */
export function otherOperand(opcode: Opcode, value: Value, known: Value): Value | undefined {
  const instruction = madeBy(opcode, value);
  if (instruction === undefined) return undefined;
  const [lhs, rhs] = [instruction.getOperand(0), instruction.getOperand(1)];
  if (same(rhs, known)) return lhs;
  return isCommutativeOpcode(opcode) && same(lhs, known) ? rhs : undefined;
}

/** Whether `value` is a binary operator with `operand` on one side. */
export function hasOperand(value: Value, operand: Value): boolean {
  return value instanceof BinaryOperator && (value.lhs === operand || value.rhs === operand);
}

/** The integer that `value` is, or has in every lane. */
export function intIn(value: Value): ConstantInt | undefined {
  return isConstant(value) ? asInt(scalarOf(value)) : undefined;
}

/** Whether `value` is zero or null, in every lane. */
export function isZero(value: Value): boolean {
  return isConstant(value) && value.isNullValue;
}

/** Whether every bit of `value` is set. */
export function isAllOnes(value: Value): boolean {
  return isConstant(value) && value.isAllOnesValue;
}

/** Whether `value` is `~x`. */
export function isNot(value: Value, x: Value): boolean {
  const mask = otherOperand(Opcode.Xor, value, x);
  return mask !== undefined && isAllOnes(mask);
}
