// `getelementptr` reads every index as signed, so a byte of 200 steps 56 elements back.
import { AllocaInst, type ArrayType, ConstantInt, GlobalVariable, type Value } from "ir-core";
import { isLiteral, operandText } from "ir-core/internal";
import type { Index } from "../../builder/index";
import type { FunctionBuilder } from "../function-builder";

/** The fewest bits of a computed index, where the number of elements is not known and addresses are not narrower. */
const MIN_BITS = 32;

/** The index that picks element `index` of an `array` in memory. */
export function elementIndex(b: FunctionBuilder, array: ArrayType, index: Index): Index {
  // An array of length 0 stands for one of unknown length.
  if (array.length === 0) return stepCount(b, "at", index);
  if (isLiteral(index)) {
    // One past the end is a valid address.
    if (index < 0 || index > array.length) b._fail("at", `element ${index} is out of range for ${array}`);
    return index;
  }
  const { value, bits } = integer(b, "at", index);
  if (array.exactLength <= 1n << BigInt(bits - 1)) return value;
  if (!(value instanceof ConstantInt)) return tooNarrow(b, "at", value, `cannot reach the end of ${array}`);
  return value.sextValue < 0 && value.zextValue < array.exactLength ? value.zextValue : value;
}

/** The index that steps over `count` values. It starts `from` an address, or else from the first element. */
export function stepCount(b: FunctionBuilder, operation: string, count: Index, from?: Value): Index {
  if (isLiteral(count)) return count;
  const { value, bits } = integer(b, operation, count);
  const needed = Math.min(MIN_BITS, b._layout.getIndexType().bits);
  if (bits >= needed) return value;
  if (!(value instanceof ConstantInt)) return tooNarrow(b, operation, value, `has fewer than ${needed} bits`);
  // Nothing lies before the start, so from there the constant can only be meant as unsigned.
  return value.sextValue < 0 && (from === undefined || startsObject(from)) ? value.zextValue : value;
}

/** Whether `address` is that of a whole local or global. */
function startsObject(address: Value): boolean {
  const object = address.stripPointerCasts();
  return object instanceof AllocaInst || (object instanceof GlobalVariable && !object.isDeclaration);
}

function integer(b: FunctionBuilder, operation: string, index: Index): { value: Value; bits: number } {
  const value = b._value(operation, index);
  if (value.type.kind !== "int") b._fail(operation, `the index must be an integer, got ${operandText(value)}`);
  return { value, bits: value.type.bits };
}

function tooNarrow(b: FunctionBuilder, operation: string, index: Value, problem: string): never {
  const advice = "widen it with zext(i64) if it is unsigned, or else with sext(i64)";
  return b._fail(operation, `the index ${operandText(index)} is read as signed, and ${problem}; ${advice}`);
}
