// Variadic arguments in memory, which every convention has: one after another, each in a whole number of slots.
import type { Expr, FunctionBuilder, Place } from "ir-builder";
import { ptr } from "ir-core";
import { type CType, roundUp } from "../types/c-type";
import { recast } from "./convention";

/** The `va_list` that is only the address of the next argument, and is passed as that. */
export const POINTER_LIST = { vaList: { next: ptr }, vaListPassing: recast(ptr) };

/** How one variadic argument lies in memory. */
export interface Slots {
  /** The size of a slot, to which every argument is aligned. */
  readonly slot: number;
  /** The alignment of this argument, if that may be more. */
  readonly align?: number;
  /** Whether the slot holds the address of the value. */
  readonly isReference?: boolean;
}

/** Steps the pointer in `cursor` past an argument of `type`, and gives the place of its value. */
export function nextInMemory(
  b: FunctionBuilder,
  cursor: Place,
  type: CType,
  { slot, align = slot, isReference }: Slots,
): Place {
  const next = cursor.load();
  const start = isReference || align <= slot ? next : alignedUp(b, next, align);
  cursor.store(bytesAfter(b, start, isReference ? slot : roundUp(type.size, slot)));
  return b.place(type.type, isReference ? start.deref(ptr).load() : start, { align: Math.min(slot, type.align) });
}

/** The place of an empty struct, which takes no slot. */
export function nowhere(b: FunctionBuilder, type: CType): Place {
  return b.place(type.type, b._entryAlloca(type.type, "empty"));
}

/** The address `count` bytes after `address`. */
export function bytesAfter(b: FunctionBuilder, address: Expr, count: number | Expr): Expr {
  return count === 0 ? address : b.expr(b.createPtrAdd(address, count));
}

function alignedUp(b: FunctionBuilder, address: Expr, align: number): Expr {
  const mask = b.module.dataLayout.getIndexType().const(-align);
  return b.intrinsic(ptr, "ptrmask", [bytesAfter(b, address, align - 1), mask]);
}

/** Copies `size` bytes that a register was saved in to their `offset` in `value`. */
export function copyRegister(b: FunctionBuilder, value: Place, offset: number, saved: Expr, size: number): void {
  b.createMemCpy(bytesAfter(b, value.address, offset), 1, saved, 1, size);
}
