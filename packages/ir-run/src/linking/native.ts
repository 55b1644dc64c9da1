// From object files to an executable or a shared library, by each target's rules.
import { existsSync, mkdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { parseTriple } from "ir-core/internal";
import { CODE_GENERATOR } from "../codegen";
import { ToolchainError } from "../errors";
import type { Job } from "../job";
import { findAnyVersion, findBeside, type Need, type Toolchain } from "../toolchain/find";
import { findOnPath, listFolder } from "../toolchain/search";
import { isHost } from "../toolchain/target";
import { isCppSource, linkBySoname, sharedLibraryFolders } from "./inputs";
import { forLinker, inputFlags, type LinkStep, runLinker } from "./step";

/** The families of targets that link differently. */
type Style = "unix" | "darwin" | "mingw" | "msvc";

/** The flags for clang that bring a runtime library or a step of their own when it links. */
const ALSO_FOR_LINKING = /^-(f(no-)?(sanitize|lto|openmp|profile|xray)|-coverage$|-sysroot=|pg$|pthread$)/;

export function linkStyleOf(target: string): Style {
  const { os, environment, isDarwin } = parseTriple(target);
  if (os !== "windows") return isDarwin ? "darwin" : "unix";
  return environment === "gnu" || environment === "cygnus" ? "mingw" : "msvc";
}

/** The compiler driver that links for `target`: it knows where the C library and its start-up files are. */
export function findDriver(tools: Toolchain["tools"], target: string): string | undefined {
  if (tools.clang) return tools.clang;
  return (isHost(target) ? findOnPath("cc", "gcc") : undefined) ?? findAnyVersion("clang");
}

/** What it takes to compile and link native code for `target`. */
export function nativeLinker(target: string): Need {
  return {
    description: `clang, or opt and llc beside ${isHost(target) ? "a C compiler" : "any clang"} to link with,`,
    isMetBy: (tools) => CODE_GENERATOR.isMetBy(tools) && findDriver(tools, target) !== undefined,
  };
}

/** The arguments that make the driver link for `target`, with a linker that can. */
export function driverFlags({ tools }: Toolchain, target: string): string[] {
  // The system's linker knows only the host.
  if (!isHost(target)) return [`--target=${target}`, "-fuse-ld=lld"];
  if (process.platform !== "linux" || !tools.clang) return [];
  // A clang from conda or the like has a default triple of its own, for which the system has no libraries.
  return [`--target=${target}`, ...(!findOnPath("ld") && tools["ld.lld"] ? ["-fuse-ld=lld"] : [])];
}

export async function linkNative(job: Job, step: LinkStep): Promise<void> {
  const { kind, target, options } = step;
  const driver = findDriver(job.toolchain.tools, target)!;
  const usesCLibrary = !options.linkerFlags?.includes("-nostdlib");
  if (usesCLibrary) await checkCLibrary(job, driver, step);
  const args = [
    ...driverFlags(job.toolchain, target),
    ...(kind === "shared" ? sharedLibraryFlags(step) : []),
    ...(options.compilerFlags ?? []).filter((flag) => ALSO_FOR_LINKING.test(flag)),
    ...debugFlags(step),
    ...runtimePaths(job, step).flatMap((folder) => forLinker("-rpath", folder)),
    ...inputFlags(step),
    ...(usesCLibrary ? standardLibraries(step) : []),
  ];
  await runLinker(job, driver, args, step).catch((error) => {
    // LLVM turns an atomic that is too wide for the processor into a call. Not every system has that library.
    if (!usesCLibrary || !(error instanceof ToolchainError) || !error.diagnostics.includes("__atomic_")) throw error;
    return runLinker(job, driver, [...args, "-latomic"], step);
  });
  if (step.facts.hasDebugInfo && linkStyleOf(target) === "darwin") await collectDebugInfo(job, step.output);
}

/** Where clang finds no musl or Android libraries, it takes this machine's glibc without a word. */
async function checkCLibrary(job: Job, driver: string, { target, options }: LinkStep): Promise<void> {
  const { environment } = parseTriple(target);
  if (isHost(target) || !/^(musl|android|ohos)/.test(environment)) return;
  const args = [`--target=${target}`, ...(options.linkerFlags ?? []), "-print-file-name=libc.a"];
  const library = (await job.quietTool(driver, args)).output.trim();
  // Only glibc has this file.
  if (!isAbsolute(library) || !existsSync(join(dirname(library), "libc_nonshared.a"))) return;
  throw new ToolchainError(
    `${job.operation}: the C library for ${target} was not found, and ${library} is glibc. ` +
      `Name the folder that has the one for ${environment}: linkerFlags: ["--sysroot=FOLDER"]`,
  );
}

function sharedLibraryFlags({ target, facts, output }: LinkStep): string[] {
  switch (linkStyleOf(target)) {
    case "msvc":
      return [
        "-shared",
        ...forLinker(...facts.exportedFunctions.filter((f) => !f.isHidden).map((f) => `/EXPORT:${f.name}`)),
      ];
    case "mingw":
      return ["-shared", ...forLinker("--export-all-symbols")];
    case "darwin":
      return ["-shared", ...forLinker("-install_name", `@rpath/${basename(output)}`)];
    case "unix":
      // Without -Bsymbolic, the module's calls to its own `step` or `crc32` would go to the host program's.
      return ["-shared", ...forLinker("-Bsymbolic")];
  }
}

/** Microsoft's linker writes a PDB file only if asked. The program must name it without our temporary folder. */
function debugFlags({ target, facts }: LinkStep): string[] {
  return facts.hasDebugInfo && linkStyleOf(target) === "msvc" ? ["-g", ...forLinker("/PDBALTPATH:%_PDB%")] : [];
}

/** Apple's linker leaves debug info in the object files, which are about to be removed. */
async function collectDebugInfo(job: Job, output: string): Promise<void> {
  const dsymutil = findBeside(job.toolchain, "dsymutil") ?? findOnPath("dsymutil");
  if (dsymutil === undefined) job.warn("warning: dsymutil was not found, so the output has no debug info");
  else await job.tool(dsymutil, [output]);
}

/** The folders in which the output looks for its shared libraries when it is loaded on this machine. */
function runtimePaths(job: Job, { target, options }: LinkStep): string[] {
  if (!isHost(target) || process.platform === "win32") return [];
  const folders = sharedLibraryFolders(options);
  if (options.runsHere && options.objects?.length) {
    const bySoname = job.path("libraries");
    mkdirSync(bySoname);
    linkBySoname(bySoname, options);
    folders.unshift(bySoname);
  }
  if (options.runsHere) folders.push(...(options.libraryPaths ?? []).map((path) => resolve(path)));
  return [...new Set(folders)];
}

function standardLibraries({ target, facts, options }: LinkStep): string[] {
  const usesCpp = facts.usesCppRuntime || (options.objects ?? []).some(isCppSource);
  switch (linkStyleOf(target)) {
    case "msvc":
      // Microsoft's headers define printf and scanf inline, so its usual libraries do not have them.
      return [...facts.declarations.keys()].some((name) => /(printf|scanf)(_[lps]+)?$/.test(name))
        ? ["-llegacy_stdio_definitions"]
        : [];
    case "mingw":
      // Windows has no copy of GCC's libraries, so the program carries its own.
      return [
        ...mingwFolders(target).map((folder) => `-L${folder}`),
        "-static-libgcc",
        ...(usesCpp ? [...forLinker("-Bstatic"), "-lstdc++", ...forLinker("-Bdynamic")] : []),
      ];
    case "darwin":
    case "unix":
      // clang reads -lstdc++ as the target's own C++ library.
      return [...(usesCpp ? ["-lstdc++"] : []), "-lm"];
  }
}

/** Debian keeps MinGW's libgcc in folders such as `12-win32`, which clang does not always find. */
function mingwFolders(target: string): string[] {
  const parent = `/usr/lib/gcc/${parseTriple(target).archName}-w64-mingw32`;
  return listFolder(parent)
    .filter((name) => name.endsWith("-win32"))
    .map((name) => join(parent, name));
}
