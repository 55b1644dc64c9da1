import { type Constant, type ConstantExpr, constNull, type DataLayout, Opcode, ValueKind } from "ir-core";
import {
  asExpr,
  asFloat,
  type Comparison,
  floatClass,
  foldCompare,
  isEquality,
  numberOutcome,
  operandsOf,
  scalarOf,
  swapped,
  truthOf,
} from "ir-core/internal";
import { resizeInteger } from "./casts";
import { stripOffsets } from "./offsets";

/** The result of comparing two constants, looking through casts between pointers and integers, and through offsets. */
export function foldCompareWithLayout(
  comparison: Comparison,
  lhs: Constant,
  rhs: Constant,
  layout: DataLayout,
): Constant | undefined {
  if (lhs.type.scalarType.kind === "float") {
    return isSameInEveryMode(lhs) && isSameInEveryMode(rhs) ? foldCompare(comparison, lhs, rhs) : undefined;
  }
  const expr = asExpr(lhs);
  if (expr === undefined) {
    return asExpr(rhs)
      ? foldCompareWithLayout(swapped(comparison), rhs, lhs, layout)
      : foldCompare(comparison, lhs, rhs);
  }
  const inner = beforeCasts(expr, rhs, layout);
  if (inner !== undefined) return foldCompareWithLayout(comparison, inner[0], inner[1], layout);
  if (lhs.type.kind === "pointer" && !comparison.isSigned) {
    // Within one object, addresses are in the order of their signed offsets.
    const reach = isEquality(comparison) ? "integers-too" : "inbounds";
    const [a, b] = [stripOffsets(lhs, layout, reach), stripOffsets(rhs, layout, reach)];
    if (a.base.equals(b.base))
      return truthOf(lhs.type, (comparison.holdsFor & numberOutcome(a.offset, b.offset)) !== 0);
  }
  return foldCompare(comparison, lhs, rhs);
}

/** A function may flush subnormal numbers to zero, and a folder does not know which function it works in. */
function isSameInEveryMode(constant: Constant): boolean {
  if (constant.valueId === ValueKind.ConstantVector) {
    return (constant.operands() as Constant[]).every((lane) => !asExpr(lane) && isSameInEveryMode(lane));
  }
  const float = asFloat(scalarOf(constant));
  return float === undefined || floatClass(float.type.format, float.bits) !== "subnormal";
}

/** What both sides were before the same cast, if comparing those gives the same answer. */
function beforeCasts(lhs: ConstantExpr, rhs: Constant, layout: DataLayout): [Constant, Constant] | undefined {
  const a = beforeCast(lhs, layout);
  if (a === undefined) return undefined;
  const other = asExpr(rhs, lhs.opcode);
  const b = rhs.isNullValue ? constNull(a.type) : other && beforeCast(other, layout);
  return b?.type === a.type ? [a, b] : undefined;
}

function beforeCast(cast: ConstantExpr, layout: DataLayout): Constant | undefined {
  const [operand] = operandsOf(cast);
  if (cast.opcode === Opcode.IntToPtr) return resizeInteger(operand, layout.getIntPtrType(cast.type), false, layout);
  const isToInteger = cast.opcode === Opcode.PtrToInt || cast.opcode === Opcode.PtrToAddr;
  return isToInteger && cast.type === layout.getIndexType(operand.type) ? operand : undefined;
}
