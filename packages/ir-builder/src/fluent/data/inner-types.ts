import type { Type } from "ir-core";
import { holdsType } from "ir-core/internal";

/** Remembered, since a struct of many fields is asked about at each access. */
const known = new WeakMap<Type, Type[]>();

/** `type`, which must have a size, and each other type that is stored inside it, once. */
export function innerTypes(type: Type): readonly Type[] {
  if (known.has(type)) return known.get(type)!;
  const found: Type[] = [];
  holdsType([type], (inner) => {
    found.push(inner);
    return false;
  });
  known.set(type, found);
  return found;
}
