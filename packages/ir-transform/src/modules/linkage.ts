// What linkages mean to a linker.
import {
  constCast,
  type Constant,
  GlobalAlias,
  GlobalObject,
  type Comdat,
  type GlobalValue,
  type Linkage,
  type Module,
  Opcode,
  type Value,
} from "ir-core";
import { CompositeConstant, isGlobalId } from "ir-core/internal";

/** The linkage that keeps a definition even if nothing in its module uses it, for each one that does not. */
export const KEPT_LINKAGES: Partial<Record<Linkage, Linkage>> = { linkonce: "weak", linkonce_odr: "weak_odr" };

/** Whether the linkage is `linkonce` or `linkonce_odr`. */
export function isLinkOnce({ linkage }: GlobalValue): boolean {
  return linkage in KEPT_LINKAGES;
}

/** Whether the linkage is `weak` or `weak_odr`. */
export function isWeak({ linkage }: GlobalValue): boolean {
  return linkage === "weak" || linkage === "weak_odr";
}

/** Whether the definition is dropped when nothing in its module uses it. */
export function isDiscardable(global: GlobalValue): boolean {
  return global.hasLocalLinkage || isLinkOnce(global) || global.linkage === "available_externally";
}

/** Whether the linker has to find the definition elsewhere. */
export function isDeclarationForLinker(global: GlobalValue): boolean {
  return global.isDeclaration || global.linkage === "available_externally";
}

/** The global that `name` means to the linker in `m`. */
export function externalNamed(m: Module, name: string): GlobalValue | undefined {
  const global = name === "" ? undefined : m.getNamedValue(name);
  return global?.hasLocalLinkage ? undefined : global;
}

/** The address of `global`, in the address space of `other`. */
export function addressAs(global: GlobalValue, other: GlobalValue): Constant {
  return global.type === other.type ? global : constCast(Opcode.AddrSpaceCast, global, other.type);
}

/** The globals and blocks that a constant mentions. */
export function mentionedIn(constant: Value): Value[] {
  const parts = new Set([constant]);
  for (const part of parts)
    if (part instanceof CompositeConstant) for (const operand of part.operands()) parts.add(operand);
  return [...parts].filter((part) => isGlobalId(part.valueId) || part.type.kind === "label");
}

/** The function or variable that `global` is, or as an alias points into. */
export function objectOf(global: GlobalValue): GlobalObject | undefined {
  const chain = new Set<Value>([global]);
  for (const link of chain)
    if (link instanceof GlobalAlias) for (const next of mentionedIn(link.aliasee)) chain.add(next);
  return [...chain].find((link) => link instanceof GlobalObject);
}

/** The comdat of `global`. An alias is in that of its aliasee. */
export function comdatOf(global: GlobalValue): Comdat | undefined {
  return global instanceof GlobalObject ? global.comdat : objectOf(global)?.comdat;
}

/** The members of each comdat that `globals` are in, by its name. */
export function comdatMembers(globals: Iterable<GlobalValue>): Map<string, GlobalValue[]> {
  const members = new Map<string, GlobalValue[]>();
  for (const global of globals) {
    const name = comdatOf(global)?.name;
    if (name === undefined) continue;
    if (!members.has(name)) members.set(name, []);
    members.get(name)!.push(global);
  }
  return members;
}
