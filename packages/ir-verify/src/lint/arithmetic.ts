// Constant operands with which an operation has no meaning.
import { type BinaryOperator, Constant, ConstantInt, type Instruction, type Value } from "ir-core";
import { unsignedOf } from "../queries";
import { type Verdict, warning } from "./linter";

export function shiftFault({ type, rhs }: BinaryOperator): Verdict {
  const { scalarType } = type;
  return (
    scalarType.kind === "int" &&
    someLane(rhs, (amount) => amount >= scalarType.bits) &&
    warning(
      `a shift of an ${scalarType} by ${scalarType.bits} or more gives poison`,
      `widen the value before shifting it, or shift by less than ${scalarType.bits}`,
    )
  );
}

export function divisorFault({ rhs }: BinaryOperator): Verdict {
  return (
    someLane(rhs, (divisor) => divisor === 0) &&
    warning(
      "a division by zero is undefined, so the optimiser removes the code that leads to it",
      "test the divisor first; to stop the program, call `llvm.trap`",
    )
  );
}

/** For `extractelement` and `insertelement`, whose first operand is the vector and whose last is the lane. */
export function laneFault(instruction: Instruction): Verdict {
  const { type } = instruction.getOperand(0);
  const lane = unsignedOf(instruction.getOperand(instruction.numOperands - 1));
  if (lane === undefined || type.kind !== "vector" || type.scalable || lane < type.length) return undefined;
  return warning(`a ${type} has no such lane, so the result is poison`, `use a lane from 0 to ${type.length - 1}`);
}

/** Whether `value` is a constant integer, or a vector with one, whose unsigned value passes `test`. */
function someLane(value: Value, test: (lane: number) => boolean): boolean {
  if (value instanceof ConstantInt) return test(unsignedOf(value)!);
  const { type } = value;
  if (type.kind !== "vector" || !(value instanceof Constant)) return false;
  const { splatValue } = value;
  if (splatValue !== undefined || type.scalable) return splatValue !== undefined && someLane(splatValue, test);
  for (let i = 0; i < type.length; i++) {
    const lane = value.getAggregateElement(i);
    if (lane === undefined) return false;
    if (someLane(lane, test)) return true;
  }
  return false;
}
