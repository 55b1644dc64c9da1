import { identityOf } from "../identity";
import { ValueKind } from "../values/value-kind";
import type { Value } from "../values/value";
import type { ConstantSplat } from "./aggregates";
import { CompositeConstant } from "./constant";
import type { ConstantDataArray } from "./data-array";
import { ConstantExpr } from "./expressions";
import type { ConstantByte, ConstantFP, ConstantInt } from "./scalars";

/** A string that is the same for two constants exactly if they are equal, to be a key in a `Map`. */
export function constantKey(value: Value): string {
  // The parts are listed breadth first, each with its number of operands, which tells how they nest.
  const parts = [value];
  let key = "";
  for (const part of parts) {
    key += `${identityOf(part.type)}:${part.valueId}:${contentKey(part)} `;
    if (part instanceof CompositeConstant) for (const operand of part._ops) parts.push(operand);
  }
  return key;
}

/** What tells a constant from others of its kind and type, apart from the values of its operands. */
function contentKey(value: Value): string | number | bigint {
  switch (value.valueId) {
    case ValueKind.ConstantInt:
      return (value as ConstantInt)._value;
    case ValueKind.ConstantFP:
    case ValueKind.ConstantByte:
      return (value as ConstantFP | ConstantByte).bits;
    case ValueKind.ConstantSplat:
      return contentKey((value as ConstantSplat).splatValue);
    case ValueKind.ConstantDataArray:
      return (value as ConstantDataArray)._data.join();
  }
  if (!(value instanceof CompositeConstant)) return value.valueId < ValueKind.ConstantSplat ? "" : identityOf(value);
  const count = value.numOperands;
  if (!(value instanceof ConstantExpr)) return count;
  const { opcode, _flags, sourceElementType: source, inRange, shuffleMask } = value;
  return [opcode, _flags, source && identityOf(source), inRange?.start, inRange?.end, shuffleMask, count].join(";");
}
