// Constant operands with which an operation has no meaning.
import { type BinaryOperator, Constant, ConstantInt, type Instruction, type Value, ValueKind } from "ir-core";
import { unsignedOf } from "../queries";
import { type LintedFunction, type Verdict, warning } from "./linter";
import { mayBeOptimized } from "./origin";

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

/**
 * With two constant operands, the builder folds those faults to poison, so they show only where that is used. The
 * optimiser puts poison in place of values that nothing reads.
 */
export function poisonFault(value: Value | undefined, role: string, { fn }: LintedFunction): Verdict {
  return (
    value?.valueId === ValueKind.Poison &&
    !mayBeOptimized(fn) &&
    warning(
      `${role} is poison, so it may have any value`,
      "look for an operation on constants that has no result, such as a division by zero or too wide a shift",
    )
  );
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
