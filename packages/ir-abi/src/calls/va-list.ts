// C's `va_list`. It is an array, a struct or a pointer by target; here it is always a struct, which is copied by value.
import type { CTarget } from "../target";
import type { CType } from "../types/c-type";
import { ownerOf } from "../types/owners";
import { declareRecord } from "../types/records";

const vaLists = new Map<CTarget, CType>();

/** The `va_list` of `target`. */
export function vaListOf(target: CTarget): CType {
  if (!vaLists.has(target)) {
    const fields = Object.entries(target.convention.vaList).map(
      ([name, type]) => [name, ownerOf(target, type)!] as const,
    );
    vaLists.set(target, declareRecord(target, "struct", "va_list", Object.fromEntries(fields)));
  }
  return vaLists.get(target)!;
}

/** Whether `type` is the `va_list` of its target. */
export function isVaList(type: CType): boolean {
  return vaLists.get(type._target) === type;
}
