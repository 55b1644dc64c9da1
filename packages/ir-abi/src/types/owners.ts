// A variadic argument has no declared C type, so it is found from the IR type of the value.
import { ptr, type Type } from "ir-core";
import type { CTarget } from "../target";
import type { CType } from "./c-type";
import { scalar } from "./scalars";

const owners = new WeakMap<Type, Map<CTarget, CType>>();

/** Remembers that the values of a struct type belong to the C type `owner`, which it returns. */
export function noteOwner(owner: CType): CType {
  const byTarget = owners.get(owner.type) ?? new Map<CTarget, CType>();
  owners.set(owner.type, byTarget.set(owner._target, owner));
  return owner;
}

/** The C type that a promoted value of `type` travels as, if there is one. The sign no longer matters then. */
export function ownerOf(target: CTarget, type: Type): CType | undefined {
  if (type === ptr) return scalar(target, "pointer", "void *", type);
  if (type.kind === "float") {
    return type.bits === 64 || type === target.longDouble ? scalar(target, "float", String(type), type) : undefined;
  }
  if (type.kind !== "int") return owners.get(type)?.get(target);
  const exists = type.bits === 32 || type.bits === 64 || (type.bits === 128 && !target.hasNoInt128);
  return exists ? scalar(target, "int", String(type), type, true) : undefined;
}
