// Folds whole constant expressions, from the inside out, with what a data layout tells.
import { type Constant, ConstantExpr, type DataLayout, Opcode, type Type, ValueKind, type VectorType } from "ir-core";
import {
  aggregateOf,
  asExpr,
  countsAsExpr,
  detailsOf,
  flagMaskOf,
  foldBinary,
  getGEPExpr,
  intOf,
  isBinaryOpcode,
  isCastOpcode,
  lowMask,
  operandsOf,
  withOperands,
} from "ir-core/internal";
import { foldCastWithLayout } from "./casts";
import { asByteOffset, withIndexType } from "./gep";
import { knownBits } from "./known-bits";
import { indexBits, offsetFromGlobal } from "./offsets";

/** `constant`, with every expression in it folded as far as `layout` allows. */
export function refold(constant: Constant, layout: DataLayout, done?: Map<Constant, Constant>): Constant {
  if (constant.valueId !== ValueKind.ConstantExpr && constant.valueId !== ValueKind.ConstantVector) return constant;
  // An expression may use one operand many times over.
  const folded = done ?? new Map<Constant, Constant>();
  let result = folded.get(constant);
  if (result === undefined) {
    const operands = (constant.operands() as Constant[]).map((operand) => refold(operand, layout, folded));
    const expr = asExpr(constant);
    result = expr ? (refoldExpr(expr, operands, layout) ?? expr) : aggregateOf(constant.type as VectorType, operands);
    folded.set(constant, result);
  }
  return result;
}

function refoldExpr(expr: ConstantExpr, operands: Constant[], layout: DataLayout): Constant | undefined {
  const { opcode } = expr;
  if (isBinaryOpcode(opcode)) return foldBinaryWithLayout(opcode, operands[0], operands[1], layout);
  if (isCastOpcode(opcode)) return foldCastWithLayout(opcode, operands[0], expr.type, layout);
  if (opcode !== Opcode.GetElementPtr) return withOperands(expr, operands);
  const gep = new ConstantExpr(expr.type, opcode, operands, detailsOf(expr));
  const indices = withIndexType(gep, layout);
  if (indices === undefined) return asByteOffset(gep, layout) ?? withOperands(expr, operands);
  return refold(
    getGEPExpr(gep.sourceElementType as Type, operandsOf(gep)[0], indices, flagMaskOf(gep), gep.inRange),
    layout,
  );
}

/** A binary operator on constants. It knows the distance between two addresses in a global, and their low bits. */
export function foldBinaryWithLayout(
  opcode: Opcode,
  lhs: Constant,
  rhs: Constant,
  layout: DataLayout,
): Constant | undefined {
  let result: Constant | undefined;
  if (countsAsExpr(lhs) || countsAsExpr(rhs)) {
    if (opcode === Opcode.And) result = foldMask(lhs, rhs, layout);
    if (opcode === Opcode.Sub) result = foldDistance(lhs, rhs, layout);
  }
  return result ?? foldBinary(opcode, lhs, rhs);
}

function foldMask(lhs: Constant, rhs: Constant, layout: DataLayout): Constant | undefined {
  const [a, b] = [knownBits(lhs, layout), knownBits(rhs, layout)];
  const all = lowMask(a.width);
  if ((a.zeros | b.ones) === all) return lhs;
  if ((b.zeros | a.ones) === all) return rhs;
  const ones = a.ones & b.ones;
  return (a.zeros | b.zeros | ones) === all ? intOf(lhs.type, ones) : undefined;
}

function foldDistance(lhs: Constant, rhs: Constant, layout: DataLayout): Constant | undefined {
  const [a, b] = [offsetFromGlobal(lhs, layout), offsetFromGlobal(rhs, layout)];
  if (a === undefined || a.base !== b?.base) return undefined;
  const bits = indexBits(a.base.type, layout);
  return intOf(lhs.type, BigInt.asUintN(bits, a.offset) - BigInt.asUintN(bits, b.offset));
}
