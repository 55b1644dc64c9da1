// Which libLLVM to use.
import { statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { MIN_LLVM_VERSION } from "ir-print";
import { ToolchainError } from "ir-wasm/internal";
import { findToolchain, type ToolchainOptions, versionToInstall } from "../toolchain/find";
import { listFolder, pathFolders, usualFolders } from "../toolchain/search";
import { hostTarget } from "../toolchain/target";

/** LLVM as a shared library. */
export interface LLVMLibrary {
  /** The major version. */
  readonly version: number;
  readonly path: string;
}

const LIBRARY_FILE = /^(?:libLLVM(?:-(\d+)[\w.]*?)?\.(?:so(?:\.(\d\d+)|\.\d)?[\w.]*|dylib)|LLVM-C\.dll)$/;

/** The versions of libraries whose names do not tell. It is undefined for one that does not load. */
export type AskVersion = (path: string) => number | undefined;

function libraryAt(path: string, askVersion: AskVersion): LLVMLibrary[] {
  const match = LIBRARY_FILE.exec(basename(path));
  if (!match || !statSync(path, { throwIfNoEntry: false })?.isFile()) return [];
  const named = match[1] ?? match[2] ?? /[\\/]llvm[-@]?(\d+)[\\/]/.exec(path)?.[1];
  const version = named === undefined ? askVersion(path) : Number(named);
  return version === undefined ? [] : [{ version, path }];
}

/** The libraries in `folders`, newest first. */
function librariesIn(folders: readonly string[], askVersion: AskVersion): LLVMLibrary[] {
  return [...new Set(folders)]
    .flatMap((folder) => listFolder(folder).flatMap((file) => libraryAt(join(folder, file), askVersion)))
    .sort((a, b) => b.version - a.version);
}

/** Where the libraries are that belong to the programs in `folder`. */
function beside(folder: string): string[] {
  return [join(folder, "../lib"), join(folder, "../lib64"), folder];
}

function everywhere(): string[] {
  const named = (process.env.LD_LIBRARY_PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const multiarch = listFolder("/usr/lib").flatMap((name) => (/-linux-/.test(name) ? [join("/usr/lib", name)] : []));
  const own = multiarch.filter((folder) => basename(folder).startsWith(hostTarget().split("-")[0]));
  return [...named, ...own, "/usr/lib64", "/usr/lib", ...[...pathFolders(), ...usualFolders()].flatMap(beside)];
}

/** The libraries that the user's choice leaves, best first. */
function candidatesFor(llvm: ToolchainOptions["llvm"], askVersion: AskVersion): LLVMLibrary[] {
  const ofVersion = (version: number, folders: string[] = []): LLVMLibrary[] =>
    librariesIn([...folders, ...everywhere()], askVersion).filter((library) => library.version === version);
  if (llvm === undefined) return librariesIn(everywhere(), askVersion);
  if (typeof llvm !== "object" && /^\d+$/.test(String(llvm))) return ofVersion(Number(llvm));
  if (typeof llvm === "string" && llvm !== "") {
    const path = resolve(llvm);
    const found = [...libraryAt(path, askVersion), ...librariesIn([join(path, "lib"), ...beside(path)], askVersion)];
    if (found.length > 0 && statSync(path, { throwIfNoEntry: false })) return found;
  }
  // Debian keeps the library apart from the programs of its version.
  const { version, tools } = findToolchain({ llvm });
  return ofVersion(version, Object.values(tools).map(dirname).flatMap(beside));
}

function installAdvice(llvm: unknown): string {
  const commands: Partial<Record<NodeJS.Platform, string>> = {
    darwin: "brew install llvm",
    win32: "winget install LLVM.LLVM",
  };
  return (
    `Install it (${commands[process.platform] ?? `apt install libllvm${versionToInstall(llvm)}`}), or give its path as ` +
    "the option llvm. loadNative does without it, and needs clang."
  );
}

/** The newest libLLVM that the option `llvm`, or else the variable IRLOOM_LLVM, leaves. */
export function findLLVMLibrary(choice: ToolchainOptions["llvm"], askVersion: AskVersion): LLVMLibrary {
  const llvm = choice ?? (process.env.IRLOOM_LLVM || undefined);
  let found: LLVMLibrary | undefined;
  try {
    found = candidatesFor(llvm, askVersion).at(0);
  } catch (error) {
    // The choice names no LLVM at all, which the message below covers.
    if (!(error instanceof ToolchainError)) throw error;
  }
  if (found && found.version >= MIN_LLVM_VERSION) return found;
  const named = typeof llvm === "object" ? llvm.version : llvm;
  const place = llvm === undefined ? "" : ` for ${choice === undefined ? "IRLOOM_LLVM=" : "llvm "}${named}`;
  throw new ToolchainError(
    `createJIT: no libLLVM ${MIN_LLVM_VERSION} or later was found${place}.\n${installAdvice(named)}`,
  );
}
