// A constant `getelementptr` in its canonical form: one offset in bytes from the innermost base.
import { type Constant, type ConstantExpr, type DataLayout, i8, type InRange, Opcode, ValueKind } from "ir-core";
import {
  addressSpaceOf,
  asExpr,
  asGlobal,
  asInt,
  Flag,
  flagMaskOf,
  getCastExpr,
  getGEPExpr,
  hasNumericAddresses,
  intOf,
  isSized,
  lowMask,
  operandsOf,
  withShapeOf,
} from "ir-core/internal";
import { resizeInteger } from "./casts";
import { type Address, gepOffset, indexBits, stepsOf } from "./offsets";

/** A chain of `getelementptr`s, with the promises that hold for all of it. */
interface Chain extends Address {
  readonly flags: number;
  readonly inRange: InRange | undefined;
}

/** The indices of `gep` in the index type, if some are not yet and all can be brought to it. */
export function withIndexType(gep: ConstantExpr, layout: DataLayout): Constant[] | undefined {
  const indexType = layout.getIndexType(addressSpaceOf(gep.type));
  const steps = stepsOf(gep);
  const indices = steps.map(({ index, struct }) =>
    struct ? index : resizeInteger(index, withShapeOf(index.type, indexType), true, layout),
  );
  if (indices.every((index, i) => index === steps[i].index)) return undefined;
  return indices.every((index) => index !== undefined) ? indices : undefined;
}

/** `gep` as a number of bytes from its base, or as a plain integer if the base is one. */
export function asByteOffset(gep: ConstantExpr, layout: DataLayout): Constant | undefined {
  const chain = gep.type.kind === "pointer" ? followChain(gep, layout) : undefined;
  if (chain === undefined) return undefined;
  const { base, offset, inRange } = chain;
  const literal = literalAddress(chain, layout);
  if (literal !== undefined)
    return getCastExpr(Opcode.IntToPtr, intOf(layout.getIntPtrType(gep.type), literal), gep.type);
  let { flags } = chain;
  if (offset >= 0n && isWithinVariable(chain, layout)) flags |= Flag.InBounds | Flag.Nusw;
  if (offset >= 0n && flags & Flag.Nusw) flags |= Flag.Nuw;
  return getGEPExpr(i8, base, [intOf(layout.getIndexType(gep.type), offset)], flags, inRange);
}

function followChain(outermost: ConstantExpr, layout: DataLayout): Chain | undefined {
  const bits = indexBits(outermost.type, layout);
  let offset = gepOffset(outermost, layout);
  if (offset === undefined) return undefined;
  let { inRange } = outermost;
  let flags = flagMaskOf(outermost);
  let [base] = operandsOf(outermost);
  let overflows = false;
  for (let gep; (gep = asExpr(base, Opcode.GetElementPtr)); [base] = operandsOf(gep)) {
    flags &= flagMaskOf(gep);
    const inner = gepOffset(gep, layout);
    if (inner === undefined) break;
    if (gep.inRange) inRange = intersection(inRange, gep.inRange.start - offset, gep.inRange.end - offset);
    const exact: bigint = offset + inner;
    offset = BigInt.asIntN(bits, exact);
    overflows = offset !== exact;
  }
  // LLVM would give an `inrange` that its own parser refuses.
  if (inRange !== undefined && !isValidRange(inRange, bits)) return undefined;
  return { base, offset, inRange, flags: overflows && !(flags & Flag.InBounds) ? flags & ~Flag.Nusw : flags };
}

function intersection(range: InRange | undefined, start: bigint, end: bigint): InRange {
  if (range === undefined) return { start, end };
  return { start: range.start > start ? range.start : start, end: range.end < end ? range.end : end };
}

function isValidRange({ start, end }: InRange, bits: number): boolean {
  return start < end && BigInt.asIntN(bits, start) === start && BigInt.asIntN(bits, end) === end;
}

/** The address as a number, if its base is null or a number. The offset changes only the bits of the index. */
function literalAddress({ base, offset }: Address, layout: DataLayout): bigint | undefined {
  const addressSpace = addressSpaceOf(base.type);
  if (!hasNumericAddresses(layout, addressSpace)) return undefined;
  const offsetBits = indexBits(base.type, layout);
  const cast = asExpr(base, Opcode.IntToPtr);
  const start = BigInt.asUintN(
    layout.getPointerSizeInBits(addressSpace),
    asInt(cast && operandsOf(cast)[0])?.zextValue ?? 0n,
  );
  if (start === 0n && !base.isNullValue) return undefined;
  return (start & ~lowMask(offsetBits)) | BigInt.asUintN(offsetBits, start + offset);
}

function isWithinVariable({ base, offset }: Address, layout: DataLayout): boolean {
  const global = asGlobal(base);
  if (global?.valueId !== ValueKind.GlobalVariable || global.linkage === "extern_weak") return false;
  const size = isSized(global.valueType) ? layout.getTypeStoreSize(global.valueType) : 0;
  return size > 0 && offset <= size;
}
