import { GlobalObject, type GlobalValue, GlobalVariable, type Module, type Value } from "ir-core";
import { allGlobalsOf, parseTriple } from "ir-core/internal";
import { comdatMembers, comdatOf, isDeclarationForLinker, mentionedIn } from "../linkage";

/** The names that LLVM's code generator itself refers to. */
const RESERVED_NAME = /^(?:llvm\.|__stack_chk_(?:fail|guard)$)/;

/** Makes the definitions `linked` internal, apart from those that something outside the module can be seen to need. */
export function internalize(m: Module, linked: readonly GlobalValue[]): void {
  const used = new Set<Value>(m.getGlobal("llvm.used")?.operands().flatMap(mentionedIn));
  const candidates = new Set(linked.filter((global) => !used.has(global) && !isNeededOutside(global)));
  const comdats = comdatMembers(allGlobalsOf(m));
  // A comdat is kept or dropped as a whole, so one member that stays external keeps all so.
  for (const members of comdats.values()) {
    if (!members.every((member) => member.hasLocalLinkage || candidates.has(member)))
      members.forEach((member) => candidates.delete(member));
  }
  for (const global of candidates) {
    const comdat = comdatOf(global);
    global.linkage = "internal";
    if (comdat === undefined || !(global instanceof GlobalObject)) continue;
    // Another module's comdat of this name must no longer replace it. Wasm has no way to say so.
    if (comdats.get(comdat.name)!.length === 1) global.comdat = undefined;
    else if (parseTriple(m.targetTriple).objectFormat !== "wasm") comdat.selectionKind = "nodeduplicate";
  }
}

function isNeededOutside(global: GlobalValue): boolean {
  if (global.hasLocalLinkage || isDeclarationForLinker(global) || global.dllStorage === "dllexport") return true;
  const isSetOutside = global instanceof GlobalVariable && global.externallyInitialized;
  return isSetOutside || global.name === "" || global.linkage === "appending" || RESERVED_NAME.test(global.name);
}
