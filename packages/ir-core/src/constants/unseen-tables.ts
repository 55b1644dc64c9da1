// Constants are immutable, so a replacement copies each one that mentions the old value. For a table of functions that
// are replaced one by one, that takes quadratic time. But a copy that nobody has seen yet can change in place, since
// nobody can tell. Such a copy is reached only through one variable's initializer or through use lists, and a read of
// either ends its freedom.
import type { GlobalVariable } from "../globals/variables";
import { findRare } from "../values/rare-data";
import type { Value } from "../values/value";
import { isCompositeId, ValueKind } from "../values/value-kind";
import type { Constant } from "./constant";

/** An aggregate with no more elements than this is cheap enough to copy. */
const MAX_COPIED = 64;

/** The variable whose initializer is or holds `constant`, if nothing else uses or watches any constant on the way. */
function soleHolder(constant: Value): GlobalVariable | undefined {
  let value = constant;
  while (isCompositeId(value.valueId)) {
    const { firstUse, watchers } = findRare(value) ?? {};
    if (firstUse === undefined || firstUse._next !== undefined || watchers?.size) return undefined;
    value = firstUse.user;
  }
  return value.valueId === ValueKind.GlobalVariable ? (value as GlobalVariable) : undefined;
}

/** Notes that `constant` is about to be handed out. */
export function noteSeen(constant: Value): void {
  const holder = isCompositeId(constant.valueId) ? soleHolder(constant) : undefined;
  if (holder !== undefined) holder._unseenTables = undefined;
}

/** The unseen tables that one replacement meets and makes. */
export class UnseenTables {
  /** The replacement itself reads initializers, so it keeps their sets here until it is done. */
  private readonly byHolder = new Map<GlobalVariable, WeakSet<Value>>();

  /** Whether `constant` may change in place. */
  has(constant: Value): boolean {
    return this.setFor(constant)?.has(constant) ?? false;
  }

  /** Notes that `copy` will take the place of `constant`. */
  addCopy(constant: Value, copy: Value): void {
    if (copy.valueId === constant.valueId) this.setFor(constant)?.add(copy);
  }

  /** Gives the variables their sets back. */
  finish(): void {
    for (const [holder, tables] of this.byHolder) holder._unseenTables = tables;
  }

  private setFor(constant: Value): WeakSet<Value> | undefined {
    const isTable = constant.valueId === ValueKind.ConstantArray || constant.valueId === ValueKind.ConstantStruct;
    const holder = isTable && (constant as Constant).numOperands > MAX_COPIED ? soleHolder(constant) : undefined;
    if (holder !== undefined && !this.byHolder.has(holder))
      this.byHolder.set(holder, holder._unseenTables ?? new WeakSet());
    return holder && this.byHolder.get(holder);
  }
}
