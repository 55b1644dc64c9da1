import { IRError, type Module } from "ir-core";
import { withCompiled } from "../compile";
import { ToolchainError } from "../errors";
import { checkModule } from "../job";
import { forLinker, withRuntimePaths } from "../link";
import { checkCommonOptions, type CommonOptions, LINK_OPTIONS, type LinkOptions } from "../options";
import { hostTarget, isHost, wrongTarget } from "../toolchain/target";
import { checkedFunction } from "./convert";
import { bindExports, exportsOf, type LoadedModule } from "./exports";
import type { ExportedFunction, Signature, Slot } from "./signature";

/** The options of `loadNative`. */
export interface NativeOptions extends CommonOptions, LinkOptions {}

/** A module as a shared library in this process. A returned pointer is a bigint. */
export interface NativeModule extends LoadedModule<bigint> {
  /** Frees the code. Calling one of its functions afterwards throws. */
  unload(): void;
}

type ForeignFunction = (...args: unknown[]) => unknown;

/** As much of koffi as is used here, so that nobody needs it installed to compile against irloom. */
interface Koffi {
  load(path: string): Library;
}

interface Library {
  func(name: string, result: string, params: string[]): ForeignFunction;
  unload(): void;
}

/** Loads koffi, which is an optional peer dependency. */
async function loadKoffi(): Promise<Koffi> {
  try {
    const koffi = (await import("koffi")) as Koffi & { default?: Koffi };
    return koffi.default ?? koffi;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.endsWith("MODULE_NOT_FOUND")) throw new ToolchainError("loadNative: koffi does not load", message);
    throw new ToolchainError(
      "loadNative needs the package koffi: npm install koffi. instantiateWasm needs no package.",
    );
  }
}

/** Compiles a module to a shared library and loads it into this process. A crash in that code is a crash of Node. */
export async function loadNative(m: Module, options: NativeOptions = {}): Promise<NativeModule> {
  checkCommonOptions("loadNative", options, LINK_OPTIONS);
  checkModule("loadNative", m);
  if (m.targetTriple !== "" && !isHost(m.targetTriple)) throw wrongTarget("loadNative", m.targetTriple, hostTarget());
  const list = exportsOf(m, (f) => f.visibility !== "hidden");
  // A missing symbol must be an error from the linker, and not a crash at the first call.
  const noUndefined = process.platform === "linux" ? forLinker("-z", "defs") : [];
  const linkerFlags = [...noUndefined, ...(options.linkerFlags ?? [])];
  const compileOptions = withRuntimePaths({
    ...options,
    level: options.level ?? 2,
    linkerFlags,
    emit: "shared" as const,
  });
  let library: Library | undefined = await withCompiled("loadNative", m, compileOptions, openLibrary);

  function bind(name: string, signature: Signature): ExportedFunction {
    let foreign: ForeignFunction | undefined;
    const call = (args: unknown[]): unknown => {
      if (!library) throw new IRError(`${name} cannot be called: its library was unloaded`);
      foreign ??= library.func(name, resultTypeName(signature.result), signature.params.map(typeName));
      return foreign(...args);
    };
    return checkedFunction(signature, call, (address) => BigInt(address as number | bigint));
  }

  function unload(): void {
    library?.unload();
    library = undefined;
  }
  return { ...bindExports<bigint>(list, bind), unload };
}

async function openLibrary(path: string): Promise<Library> {
  const koffi = await loadKoffi();
  try {
    return koffi.load(path);
  } catch (error) {
    throw new ToolchainError("loadNative: the library does not load", (error as Error).message);
  }
}

/** koffi's name for a type. An integer is widened to a whole register, as `signext` and `zeroext` ask. */
function typeName(slot: Slot): string {
  if (slot.kind === "int") return `${slot.isSigned ? "" : "u"}int${slot.bits > 32 ? 64 : 32}_t`;
  return slot.kind === "pointer" ? "void *" : slot.kind;
}

function resultTypeName(slot: Slot): string {
  return slot.kind === "pointer" ? "uintptr_t" : typeName(slot);
}
