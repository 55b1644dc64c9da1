// Looking through what makes one address from another. Instructions and constant expressions are treated alike.
// value.ts imports this file, so it can import no class of value, nor anything that makes types as it loads.
import type { ConstantExpr } from "../constants/expressions";
import type { ConstantInt } from "../constants/scalars";
import { IRError, show } from "../errors";
import type { GlobalAlias } from "../globals/variables";
import type { CallBase } from "../instructions/calls";
import type { GetElementPtrInst } from "../instructions/gep";
import { Opcode } from "../instructions/opcodes";
import type { DataLayout } from "../layout/data-layout";
import { isScalable } from "../types/queries";
import type { ArrayType, PointerType, Type } from "../types/type";
import { Flag } from "../values/bits";
import type { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";

/** What `stripPointer` looks through, beside casts that keep the address. */
export type Transparent = "casts" | "aliases" | "inbounds offsets";

/** An address as a number of bytes after another. */
export interface BaseAndOffset {
  /** The address that it is reckoned from. */
  readonly base: Value;
  /** The signed distance in bytes. */
  readonly offset: bigint;
}

type Step = GetElementPtrInst<Type> | ConstantExpr;

/** The pointer that `value` is made from. Unreachable code and broken aliases may form a cycle, where it stops. */
export function stripPointer(value: Value, also: Transparent = "casts"): Value {
  const seen = new Set<Value>();
  while (value.type.kind === "pointer" && !seen.has(value)) {
    seen.add(value);
    const source = isGEP(value) ? baseOf(value, also) : sourceOf(value, also === "aliases");
    if (source?.type.kind === "pointer") value = source;
  }
  return value;
}

/** See `Value.stripAndAccumulateConstantOffsets`. */
export function stripConstantOffsets(value: Value, layout: DataLayout, allowNonInbounds: boolean): BaseAndOffset {
  const seen = new Set<Value>();
  let [base, offset] = [value, 0n];
  while (base.type.scalarType.kind === "pointer" && !seen.has(base)) {
    seen.add(base);
    if (isGEP(base)) {
      const step = allowNonInbounds || base._flags & Flag.InBounds ? constantOffsetOf(base, layout) : undefined;
      if (step !== undefined) [base, offset] = [base._operand(0), offset + step];
    } else {
      base = sourceOf(base, base.valueId === ValueKind.GlobalAlias && !(base as GlobalAlias).isInterposable) ?? base;
    }
  }
  return { base, offset: offset === 0n ? offset : wrapped(offset, value.type, layout) };
}

/** The bytes that a `getelementptr` adds to its pointer, if they are constant. */
export function constantOffsetOf(gep: Step, layout: DataLayout): bigint | undefined {
  let type = gep.sourceElementType!;
  let offset = 0n;
  for (const [position, index] of gep.operands().slice(1).entries()) {
    const count = countOf(index);
    if (count === undefined) return undefined;
    const outer = position > 0 ? type : undefined;
    if (outer !== undefined)
      type = outer.kind === "struct" ? outer.elements[Number(count)] : (outer as ArrayType).element;
    if (count === 0n) continue;
    if (isScalable(type) || (outer?.kind === "struct" && isScalable(outer))) return undefined;
    if (outer?.kind === "struct") offset += BigInt(layout.getStructLayout(outer).getElementOffset(Number(count)));
    else
      offset +=
        count * BigInt(outer?.kind === "vector" ? layout.getTypeStoreSize(type) : layout.getTypeAllocSize(type));
  }
  return wrapped(offset, gep.type, layout);
}

/** Returns `layout`, or throws if it is none. */
export function toLayout(operation: string, layout: DataLayout): DataLayout {
  if (layout?._spec === undefined) throw new IRError(`${operation}: expected a data layout, got ${show(layout)}`);
  return layout;
}

function countOf(index: Value): bigint | undefined {
  return index.valueId === ValueKind.ConstantInt ? (index as ConstantInt).sextValue : undefined;
}

/** Offsets wrap at the width of an index. Without a target that is not known, and 64 bits lose nothing. */
function wrapped(offset: bigint, pointer: Type, layout: DataLayout): bigint {
  const { addressSpace } = pointer.scalarType as PointerType;
  return BigInt.asIntN(layout.isDefault ? 64 : layout.getIndexSizeInBits(addressSpace), offset);
}

function isGEP(value: Value): value is Step {
  return (value as Partial<Step>).opcode === Opcode.GetElementPtr;
}

function baseOf(gep: Step, also: Transparent): Value | undefined {
  const [base, ...indices] = gep.operands();
  const isSeenThrough = also === "inbounds offsets" ? gep._flags & Flag.InBounds : indices.every(isZeroIndex);
  return isSeenThrough ? base : undefined;
}

/** Whether `index` is the integer 0. */
export function isZeroIndex(index: Value): boolean {
  return countOf(index) === 0n;
}

/** The value of which `value`, which is no `getelementptr`, is only another form. */
function sourceOf(value: Value, followsAlias: boolean): Value | undefined {
  if (value.valueId === ValueKind.GlobalAlias) return followsAlias ? (value as GlobalAlias).aliasee : undefined;
  const { opcode } = value as Partial<Step>;
  return opcode === Opcode.BitCast || opcode === Opcode.AddrSpaceCast
    ? (value as Step)._operand(0)
    : (value as Partial<CallBase>).returnedArgOperand;
}
