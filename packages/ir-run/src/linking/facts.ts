import type { IRFunction, Linkage, Module } from "ir-core";
import { definedNames, isCLibraryName, symbolName } from "ir-wasm/internal";
import type { Declarations } from "../explain";

/** What the linker must know of the modules. It is read at once, since they may change while the tools run. */
export interface LinkFacts {
  readonly usesCppRuntime: boolean;
  readonly hasDebugInfo: boolean;
  readonly exportedFunctions: readonly { name: string; isHidden: boolean }[];
  readonly declarations: Declarations;
  /** The functions of the C library that the modules define in their own way. */
  readonly ownLibraryNames: readonly string[];
}

const CPP_RUNTIME_SYMBOL = /^(_Z|__cxa_(?!atexit|finalize)|__gxx_personality|__dynamic_cast)/;

/** Linkages whose functions are local, or which LLVM drops when the module itself does not call them. */
const UNEXPORTED: readonly Linkage[] = ["private", "internal", "available_externally", "linkonce", "linkonce_odr"];

/** The functions that code outside the module can call. */
export function exportedFunctions(m: Module): IRFunction[] {
  return [...m.functions].filter((f) => !f.isDeclaration && f.name !== "" && !UNEXPORTED.includes(f.linkage));
}

export function hasDebugInfo(m: Module): boolean {
  return (m.metadata.getNamed("llvm.dbg.cu")?.length ?? 0) > 0;
}

export function linkFactsOf(modules: readonly Module[]): LinkFacts {
  const declarations = new Map<string, { name: string; isFunction: boolean }>();
  for (const m of modules) {
    for (const global of [...m.functions, ...m.globals]) {
      if (!global.isDeclaration) continue;
      declarations.set(symbolName(global), { name: global.name, isFunction: global.valueType.kind === "function" });
    }
  }
  return {
    usesCppRuntime: [...declarations.keys()].some((name) => CPP_RUNTIME_SYMBOL.test(name)),
    hasDebugInfo: modules.some(hasDebugInfo),
    exportedFunctions: modules
      .flatMap(exportedFunctions)
      .map((f) => ({ name: symbolName(f), isHidden: f.visibility === "hidden" })),
    declarations,
    ownLibraryNames: modules.flatMap(definedNames).filter(isCLibraryName),
  };
}
