import { type Constant, type ConstantExpr, type DataLayout, i8, Opcode, type Type } from "ir-core";
import {
  addressSpaceOf,
  asExpr,
  foldCast,
  getBinaryExpr,
  getCastExpr,
  intOf,
  isCastOpcode,
  laneBits,
  mergedCast,
  operandsOf,
} from "ir-core/internal";
import { foldBitCast } from "./bitcast";
import { stripOffsets } from "./offsets";

/** A cast of a constant, given the width of pointers and the byte order. */
export function foldCastWithLayout(
  opcode: Opcode,
  value: Constant,
  type: Type,
  layout: DataLayout,
): Constant | undefined {
  const inner = asExpr(value);
  if (inner !== undefined) {
    const changesNothing = value.type === type && isCastOpcode(inner.opcode);
    const merged = changesNothing
      ? inner.opcode
      : (mergedCast(inner, opcode, type) ?? mergedPointerCast(inner, opcode, type, layout));
    if (merged !== undefined) return foldCastWithLayout(merged, operandsOf(inner)[0], type, layout);
    const isToInteger = opcode === Opcode.PtrToInt || opcode === Opcode.PtrToAddr;
    const integer = isToInteger ? integerBehind(inner, opcode, layout) : undefined;
    if (integer !== undefined) return resizeInteger(integer, type, false, layout);
  }
  return opcode === Opcode.BitCast ? foldBitCast(value, type, layout) : foldCast(opcode, value, type);
}

/** Truncates or extends an integer to `type`. */
export function resizeInteger(
  value: Constant,
  type: Type,
  isSigned: boolean,
  layout: DataLayout,
): Constant | undefined {
  if (value.type === type) return value;
  const extension = isSigned ? Opcode.SExt : Opcode.ZExt;
  return foldCastWithLayout(laneBits(value.type) > laneBits(type) ? Opcode.Trunc : extension, value, type, layout);
}

/** The one cast that does the work of a round trip between pointer and integer, if the middle loses no bits. */
function mergedPointerCast(first: ConstantExpr, second: Opcode, type: Type, layout: DataLayout): Opcode | undefined {
  const source = operandsOf(first)[0].type;
  if (first.opcode === Opcode.PtrToInt && second === Opcode.IntToPtr) {
    const isLossless = source === type && laneBits(first.type) >= layout.getPointerSizeInBits(addressSpaceOf(type));
    return isLossless ? Opcode.BitCast : undefined;
  }
  if (first.opcode !== Opcode.IntToPtr || (second !== Opcode.PtrToInt && second !== Opcode.PtrToAddr)) return undefined;
  const [from, to] = [laneBits(source), laneBits(type)];
  if (laneBits(integerTypeOf(first.type, second, layout)) < Math.min(from, to)) return undefined;
  if (from === to) return Opcode.BitCast;
  return from > to ? Opcode.Trunc : Opcode.ZExt;
}

function integerTypeOf(pointer: Type, cast: Opcode, layout: DataLayout): Type {
  return cast === Opcode.PtrToAddr ? layout.getIndexType(pointer) : layout.getIntPtrType(pointer);
}

/** The integer that the expression `pointer` was made from, or amounts to. */
function integerBehind(pointer: ConstantExpr, cast: Opcode, layout: DataLayout): Constant | undefined {
  const operands = operandsOf(pointer);
  if (pointer.opcode === Opcode.IntToPtr) {
    return resizeInteger(operands[0], integerTypeOf(pointer.type, cast, layout), false, layout);
  }
  if (pointer.opcode !== Opcode.GetElementPtr || pointer.type.kind === "vector") return undefined;
  const indexType = layout.getIndexType(pointer.type);
  const { base, offset } = stripOffsets(pointer, layout, "any-gep");
  if (base.isNullValue) return intOf(indexType, offset);
  // `getelementptr i8, p, (0 - n)` is `p - n`.
  const isByteStep = operands.length === 2 && pointer.sourceElementType === i8 && operands[1].type === indexType;
  const negation = isByteStep ? asExpr(operands[1], Opcode.Sub) : undefined;
  if (negation === undefined || !operandsOf(negation)[0].isNullValue) return undefined;
  return getBinaryExpr(Opcode.Sub, getCastExpr(cast, operands[0], indexType), operandsOf(negation)[1]);
}
