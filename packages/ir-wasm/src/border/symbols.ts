// Which of a module's names code outside it can use.
import type { GlobalValue, GlobalVariable, IRFunction, Linkage, Module } from "ir-core";

/** Linkages whose symbols are local, or which LLVM drops when the module itself does not use them. */
const UNEXPORTED: readonly Linkage[] = [
  "private",
  "internal",
  "available_externally",
  "linkonce",
  "linkonce_odr",
  "appending",
];

/** Whether `global` is defined, and sure to be there for code outside its module. */
export function isExported(global: GlobalValue): boolean {
  return !global.isDeclaration && global.name !== "" && !UNEXPORTED.includes(global.linkage);
}

/** The functions that code outside the module can call. */
export function exportedFunctions(m: Module): IRFunction[] {
  return [...m.functions].filter(isExported);
}

/** The functions and variables that code outside the module can use. */
export function exportedObjects(m: Module): (IRFunction | GlobalVariable)[] {
  return [...m.functions, ...m.globals].filter(isExported);
}
