// The options that several calls share, and their checks.
import { statSync } from "node:fs";
import { IRError } from "ir-core";
import { checkOptions } from "ir-core/internal";
import {
  checkLevel,
  checkOption,
  featureList,
  type CPUFeatures,
  isListOf,
  isWord,
  type OptimizationLevel,
} from "ir-wasm/internal";
import type { ToolchainOptions } from "./toolchain/find";

/** What every call that starts LLVM takes. */
export interface CommonOptions extends ToolchainOptions {
  /** The default is 0 for `run` and `compile`, and 2 for `optimize`, `loadNative` and `instantiateWasm`. */
  level?: OptimizationLevel;
  /**
   * The processor to generate code for: LLVM's name for it, or `"native"` for this machine's. The default is this
   * machine's for code that runs here, and otherwise the target's oldest.
   */
  cpu?: string;
  /** Features to add to the processor or take from it, such as `["+avx2", "-fma"]`. */
  features?: CPUFeatures;
  /** Further arguments for clang, which must then be installed. With `passes`, they are for opt. */
  compilerFlags?: readonly string[];
  /** A folder that keeps compiled modules, so that one which has not changed is not compiled again. */
  cache?: string;
  /** Stops the work. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets the warnings of `lint` and of the tools. The default writes it to standard error. */
  onDiagnostic?: (text: string) => void;
}

/** What to link with the module. */
export interface LinkOptions {
  /** Paths of object files, archives, shared libraries, and C or C++ source files. */
  objects?: readonly string[];
  /** Libraries by name, as for `-l`. The C and math libraries are always linked, and the C++ one if it is used. */
  libraries?: readonly string[];
  /** Folders that hold those libraries. */
  libraryPaths?: readonly string[];
  /** Further arguments for the program that links: clang or cc, or wasm-ld for wasm. */
  linkerFlags?: readonly string[];
}

export const LINK_OPTIONS = ["objects", "libraries", "libraryPaths", "linkerFlags"] as const;
const COMMON_OPTIONS = ["llvm", "level", "cpu", "features", "compilerFlags", "cache", "signal", "onDiagnostic"];

/** Checks the shared options, and that there are no others than `own`. */
export function checkCommonOptions(
  operation: string,
  options: CommonOptions & LinkOptions,
  own: readonly string[],
): void {
  checkOptions(operation, options, [...own, ...COMMON_OPTIONS]);
  const { level, cpu, features, cache, signal, onDiagnostic } = options;
  checkLevel(operation, level);
  checkOption(`${operation}: cpu`, cpu, isWord(cpu), "the name of a processor");
  featureList(operation, features);
  checkOption(`${operation}: cache`, cache, isWord(cache), "the path of a folder");
  checkOption(`${operation}: signal`, signal, typeof signal?.throwIfAborted === "function", "an AbortSignal");
  checkOption(`${operation}: onDiagnostic`, onDiagnostic, typeof onDiagnostic === "function", "a function");
  for (const name of ["compilerFlags", ...LINK_OPTIONS] as const) {
    checkOption(
      `${operation}: ${name}`,
      options[name],
      isListOf(options[name], isWord),
      "an array of non-empty strings",
    );
  }
  const missing = options.objects?.find((path) => !statSync(path, { throwIfNoEntry: false })?.isFile());
  if (missing !== undefined) throw new IRError(`${operation}: there is no file ${missing} to link`);
}

/** Whether anything is to be linked besides the module. */
export function hasLinkInputs(options: LinkOptions): boolean {
  return LINK_OPTIONS.some((name) => (options[name]?.length ?? 0) > 0);
}

/** Where warnings go. */
export function diagnosticSink({ onDiagnostic }: CommonOptions): (text: string) => void {
  return onDiagnostic ?? ((text) => void process.stderr.write(`${text}\n`));
}
