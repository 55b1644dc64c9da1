import type { Module } from "ir-core";
import { definedNames, exportedFunctions, isCLibraryName, symbolName, wasmLinkFlags } from "ir-wasm/internal";
import type { Declarations } from "../explain";

/** What the linker must know of the modules. It is read at once, since they may change while the tools run. */
export interface LinkFacts {
  readonly usesCppRuntime: boolean;
  readonly hasDebugInfo: boolean;
  readonly exportedFunctions: readonly { name: string; isHidden: boolean }[];
  /** What wasm-ld needs to make a library of them. */
  readonly wasmFlags: readonly string[];
  readonly declarations: Declarations;
  /** The functions of the C library that the modules define in their own way. */
  readonly ownLibraryNames: readonly string[];
}

const CPP_RUNTIME_SYMBOL = /^(_Z|__cxa_(?!atexit|finalize)|__gxx_personality|__dynamic_cast)/;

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
    wasmFlags: wasmLinkFlags(modules),
    declarations,
    ownLibraryNames: modules.flatMap(definedNames).filter(isCLibraryName),
  };
}
