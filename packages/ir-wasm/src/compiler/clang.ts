// clang and lld as WebAssembly, from the optional package @yowasp/clang. They work on files in memory.
import { decodeText } from "ir-core/internal";
import { ToolchainError } from "../prepare/index";

/** The version of LLVM in the package, whose dialect it reads. */
export const PACKAGED_LLVM = 22;

/** How far the compiler has loaded, in bytes. */
export interface LoadProgress {
  readonly loaded: number;
  readonly total: number;
}

/** Files by name. */
export type Files = Record<string, Uint8Array>;

/** As much of the package as is used here, so that nobody needs it installed to compile against irloom. */
interface Package {
  runLLVM: Command;
  runClang: Command;
}

type Output = (bytes: Uint8Array | null) => void;
type Command = (
  args: string[] | null,
  files: Files,
  options: {
    stdout?: Output;
    stderr?: Output;
    decodeASCII?: boolean;
    fetchProgress?: (status: { doneLength: number; totalLength: number }) => void;
  },
) => Promise<Files>;

/** The error for a missing package, which `run` tells from other failures. */
export class MissingPackageError extends ToolchainError {}

let loading: Promise<Package> | undefined;
const watchers = new Set<(progress: LoadProgress) => void>();

async function importPackage(operation: string): Promise<Package> {
  try {
    // @ts-expect-error: the package is optional, and its types are not installed.
    return (await import("@yowasp/clang")) as Package;
  } catch (error) {
    throw new MissingPackageError(
      `${operation} needs clang as WebAssembly, a package of 104 MB: npm install @yowasp/clang`,
      (error as Error).message,
    );
  }
}

async function loadPackage(operation: string): Promise<Package> {
  const loaded = await importPackage(operation);
  try {
    // With no arguments, it only fetches its files.
    await loaded.runLLVM(null, {}, { fetchProgress: (status) => report(status.doneLength, status.totalLength) });
    return loaded;
  } catch (error) {
    throw new ToolchainError(`${operation}: @yowasp/clang does not load`, (error as Error).message);
  }
}

function report(loaded: number, total: number): void {
  for (const watch of watchers) watch({ loaded, total });
}

/** The packaged compiler, for one call. */
export class Clang {
  private constructor(
    private readonly operation: string,
    private readonly loaded: Package,
    private readonly warn: (text: string) => void,
  ) {}

  /** Loads the package on first use. Calls that overlap share one load, and one that fails is tried again. */
  static async load(
    operation: string,
    onProgress: ((progress: LoadProgress) => void) | undefined,
    warn: (text: string) => void,
  ): Promise<Clang> {
    const watch = (progress: LoadProgress): void => onProgress?.(progress);
    watchers.add(watch);
    try {
      return new Clang(operation, await (loading ??= loadPackage(operation)), warn);
    } catch (error) {
      loading = undefined;
      throw error;
    } finally {
      watchers.delete(watch);
    }
  }

  /** Runs a tool on `files`, and returns the file that it writes. */
  async run(tool: "clang" | "wasm-ld", args: readonly string[], files: Files): Promise<Uint8Array> {
    let printed = "";
    const collect: Output = (bytes) => void (printed += bytes ? decodeText(bytes) : "");
    const command = tool === "clang" ? this.loaded.runClang : this.loaded.runLLVM;
    let written: Files;
    try {
      written = await command([tool, ...args, "-o", "output"], files, {
        stdout: collect,
        stderr: collect,
        decodeASCII: false,
      });
    } catch (error) {
      throw new ToolchainError(`${this.operation}: ${tool} failed`, printed.trimEnd() || (error as Error).message);
    }
    if (printed !== "") this.warn(printed.trimEnd());
    return written.output;
  }
}
