import { CallBase, type Constant, type ConstantExpr, type GlobalAlias, Opcode, type Value, ValueKind } from "ir-core";
import { Flag, flagMaskOf, isConstantId, operandAt } from "ir-core/internal";
import { hasParamAttribute } from "./queries";

/** What `stripPointer` looks through, beside casts that keep the address. */
export type Transparent = "casts" | "aliases" | "inbounds offsets";

/** The pointer that `value` is made from. Unreachable code and broken aliases may form a cycle, where it stops. */
export function stripPointer(value: Value, also: Transparent = "casts"): Value {
  const seen = new Set<Value>();
  while (value.type.kind === "pointer" && !seen.has(value)) {
    seen.add(value);
    value = sourceOf(value, also) ?? value;
  }
  return value;
}

function sourceOf(value: Value, also: Transparent): Value | undefined {
  if (value.valueId === ValueKind.GlobalAlias) return also === "aliases" ? (value as GlobalAlias).aliasee : undefined;
  if (value instanceof CallBase) return value.args.find((_, i) => hasParamAttribute(value, i, "returned"));
  // An instruction has the same members as an expression, as far as they are used here.
  const step = value as ConstantExpr;
  if (step.opcode === Opcode.BitCast || step.opcode === Opcode.AddrSpaceCast) return operandAt(step, 0);
  if (step.opcode !== Opcode.GetElementPtr) return undefined;
  const [base, ...indices] = step.operands();
  const isZero = (index: Value): boolean => isConstantId(index.valueId) && (index as Constant).isNullValue;
  return (also === "inbounds offsets" ? (flagMaskOf(step) & Flag.InBounds) !== 0 : indices.every(isZero))
    ? base
    : undefined;
}
