import { resolve } from "node:path";
import { IRBuilder } from "ir-builder";
import type { IRFunction, Module } from "ir-core";
import { checkArgumentCount } from "ir-core/internal";
import { cloneModule } from "ir-transform";
import type { Imports, LoadedModule } from "ir-wasm";
import {
  bindExports,
  checkImports,
  checkIsModule,
  exportsOf,
  suppliedNames,
  symbolName,
  wrongTarget,
} from "ir-wasm/internal";
import { build, needOf } from "../build";
import { withJob } from "../job";
import { isSharedLibrary } from "../linking/inputs";
import { forLinker } from "../linking/step";
import { checkCommonOptions, type CommonOptions, diagnosticSink, LINK_OPTIONS, type LinkOptions } from "../options";
import type { Code } from "../toolchain/processor";
import { hostTarget, isHost } from "../toolchain/target";
import { planCode } from "../units";
import { beforeNodeEnds } from "./exit";
import { addGuards, mayThrow } from "./guards";
import { addressConstant, importFor } from "./imports";
import { findSymbol, type Koffi, type Library, loadKoffi, openLibrary, processSymbols } from "./koffi";
import { findOwnSymbol, libraryFile, loadThoseThatCan } from "./libraries";
import { NativeCode, NativeMachine, rethrowing } from "./machine";

/** The options of `loadNative`. */
export interface NativeOptions extends CommonOptions, LinkOptions {
  /** JavaScript functions for those that the module only declares, by name. */
  imports?: Imports;
}

/** A module as a shared library in this process. A returned pointer is a bigint. */
export interface NativeModule extends LoadedModule<bigint> {
  /** Runs the global destructors and frees the code. Calling one of its functions afterwards throws. */
  unload(): void;
}

/** Addresses in a library may be held anywhere, so it must not be collected, which would unload it. */
const loaded = new Set<readonly Library[]>();

/** Throws unless `m` is a module for this machine, or for no target. */
export function checkIsForHost(operation: string, m: Module): void {
  checkIsModule(operation, m);
  if (m.targetTriple !== "" && !isHost(m.targetTriple)) throw wrongTarget(operation, m.targetTriple, hostTarget());
}

/** Compiles a module to a shared library and loads it into this process. A crash in that code is a crash of Node. */
export async function loadNative(m: Module, options: NativeOptions = {}): Promise<NativeModule> {
  checkArgumentCount("loadNative", arguments, 2);
  checkCommonOptions("loadNative", options, ["imports", ...LINK_OPTIONS]);
  checkImports("loadNative", options.imports);
  checkIsForHost("loadNative", m);
  const list = exportsOf(m, ({ visibility }) => visibility !== "hidden");
  const hasDestructors = ["llvm.global_dtors", "atexit", "__cxa_atexit"].some((name) => m.getNamedValue(name));
  const supplied = suppliedNames(m, options.imports);
  const plan = planCode("loadNative", [m], m.targetTriple || hostTarget(), { ...options, supplied, runsHere: true }, 2);
  const copy = cloneModule(m);

  const koffi = await loadKoffi("loadNative", diagnosticSink(options));
  const machine = new NativeMachine(koffi);
  const libraries = loadThoseThatCan(koffi, sharedLibrariesOf(options));
  let library: Library;
  try {
    bindDeclarations(copy, options.imports, libraries, machine);
    if (mayThrow(copy)) addGuards(copy, koffi);
    library = await compileAndOpen(copy, plan, options, koffi);
  } catch (error) {
    machine.close();
    throw error;
  }
  const held = [library, ...libraries];
  loaded.add(held);
  const code = new NativeCode(machine, (name) => findSymbol(koffi, library, name));
  const forgetExit = hasDestructors ? beforeNodeEnds(() => machine.hasCallbacks && free()) : undefined;

  function free(): void {
    if (!loaded.delete(held)) return;
    forgetExit?.();
    code.close("its library was unloaded");
    try {
      rethrowing(() => library.unload())();
    } finally {
      machine.close();
    }
  }

  function unload(): void {
    code.checkNotRunning("unload");
    free();
  }
  return { ...bindExports(list, code, machine), unload };
}

function sharedLibrariesOf({ objects = [], libraries = [], libraryPaths }: LinkOptions): string[] {
  const paths = objects.filter(isSharedLibrary).map((path) => resolve(path));
  return [...paths, ...libraries.map((name) => libraryFile(name, libraryPaths))];
}

/** Binds each declaration that is an import, or that the loader would take from Node and not from the user's library. */
function bindDeclarations(m: Module, imports: Imports | undefined, libraries: Library[], machine: NativeMachine): void {
  const { koffi } = machine;
  for (const f of [...m.functions]) {
    if (!f.isDeclaration || f.isIntrinsic) continue;
    const name = symbolName(f);
    const imported = importFor("loadNative", f, imports, machine);
    const own = findOwnSymbol(koffi, libraries, name);
    if (imported) forward(f, machine.addCallback(imported.signature, imported.given));
    else if (own !== undefined && findSymbol(koffi, processSymbols(koffi), name) !== undefined) forward(f, own);
  }
}

/** Gives a declaration a body that calls `address`, and a name that LLVM attaches no meaning to. */
function forward(f: IRFunction, address: bigint): void {
  const { ret, params } = f.attributes;
  f.name = `irloom.bound.${symbolName(f)}`;
  f.dllStorage = "default";
  f.linkage = "internal";
  // Only a thunk's tail call passes on variadic arguments.
  if (f.functionType.varArg) f.addFnAttr({ strings: { thunk: "" } });
  const b = new IRBuilder(f.appendBlock());
  const call = b.createCall(f.functionType, addressConstant(address), f.args, {
    attributes: { ret, params },
    callingConv: f.callingConv,
    tail: f.functionType.varArg ? "musttail" : undefined,
  });
  if (f.returnType.kind === "void") b.createRetVoid();
  else b.createRet(call);
}

function compileAndOpen(m: Module, plan: Code, options: NativeOptions, koffi: Koffi): Promise<Library> {
  // A missing symbol must be an error from the linker, and not a crash at the first call.
  const noUndefined = process.platform === "linux" ? forLinker("-z", "defs") : [];
  const linkerFlags = [...noUndefined, ...(options.linkerFlags ?? [])];
  return withJob("loadNative", options, needOf("shared", plan), async (job) => {
    const path = await build(job, [m], plan, { ...options, linkerFlags, emit: "shared", runsHere: true });
    return openAndStart(koffi, path);
  });
}

/** Loads the library, which runs its constructors. If one fails, it is unloaded while its imports can still be called. */
function openAndStart(koffi: Koffi, path: string): Library {
  let library: Library | undefined;
  try {
    return rethrowing(() => (library = openLibrary("loadNative", koffi, path, "the library")))() as Library;
  } catch (error) {
    rethrowing(() => library?.unload())();
    throw error;
  }
}
