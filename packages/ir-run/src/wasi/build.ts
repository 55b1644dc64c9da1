// A program for WASI: from the installed clang if that has wasi-libc, and else from the package @yowasp/clang.
import { spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { Module } from "ir-core";
import { REFERENCE_LLVM_VERSION } from "ir-core/internal";
import { compileProgram, MissingPackageError, PROGRAM_LINK_FLAGS, ToolchainError, programOf } from "ir-wasm/internal";
import { build } from "../build";
import { withJob } from "../job";
import { forLinker } from "../linking/step";
import { type CommonOptions, diagnosticSink, hasLinkInputs, type LinkOptions } from "../options";
import { withTempFolder } from "../system/files";
import { type Need, selectToolchain, type Toolchain } from "../toolchain/find";
import { planCode } from "../units";

type BuildOptions = CommonOptions & LinkOptions;

/** The flags with which each clang links a program, or undefined if it cannot. */
const knownFlags = new Map<string, string[] | undefined>();

/** Debian keeps the libraries under the target's older name, where a newer clang does not look by itself. */
function libraryFlags(clang: string, ownFlags: readonly string[]): string[] | undefined {
  const ask = (target: string, question: string): string | undefined => {
    const { stdout } = spawnSync(clang, [`--target=${target}`, ...ownFlags, question], { encoding: "utf8" });
    const path = stdout?.trim() ?? "";
    return isAbsolute(path) && existsSync(path) ? path : undefined;
  };
  const key = JSON.stringify([clang, ownFlags]);
  if (!knownFlags.has(key)) {
    const target = ["wasm32-wasip1", "wasm32-wasi"].find(
      (target) => ask(target, "-print-file-name=crt1-command.o") && ask(target, "-print-libgcc-file-name"),
    );
    knownFlags.set(key, target === undefined ? undefined : [`--target=${target}`, "-Wno-deprecated"]);
  }
  return knownFlags.get(key);
}

function wasiLinker({ linkerFlags = [] }: BuildOptions): Need {
  return {
    description: `clang, wasm-ld and the libraries for WASI (on Debian, wasi-libc and libclang-rt-${REFERENCE_LLVM_VERSION}-dev-wasm32)`,
    isMetBy: ({ clang, "wasm-ld": linker }) => Boolean(clang && linker && libraryFlags(clang, linkerFlags)),
  };
}

/** The installed LLVM that can link a program, or why there is none. */
function installedToolchain(options: BuildOptions): Toolchain | ToolchainError {
  try {
    return selectToolchain(options.llvm, wasiLinker(options));
  } catch (error) {
    if (error instanceof ToolchainError) return error;
    throw error;
  }
}

/** Builds a program into a temporary folder, which lasts while `use` runs. The modules are read at once. */
export function withWasiProgram<T>(
  operation: string,
  modules: readonly Module[],
  target: string,
  options: BuildOptions,
  use: (path: string, folder: string) => Promise<T>,
): Promise<T> {
  const llvm = installedToolchain(options);
  if (llvm instanceof ToolchainError) return withPackage(operation, modules, options, llvm, use);
  const code = planCode(operation, modules, target, { ...options, mayRenameExports: true }, 0);
  const { linkerFlags: ownFlags = [] } = options;
  const linkerFlags = [...libraryFlags(llvm.tools.clang!, ownFlags)!, ...forLinker(...PROGRAM_LINK_FLAGS), ...ownFlags];
  const program = programOf(operation, modules);
  return withJob(operation, { ...options, llvm }, wasiLinker(options), async (job) =>
    use(await build(job, program, code, { ...options, linkerFlags, emit: "executable" }), job.folder),
  );
}

async function withPackage<T>(
  operation: string,
  modules: readonly Module[],
  options: BuildOptions,
  whyNotInstalled: ToolchainError,
  use: (path: string, folder: string) => Promise<T>,
): Promise<T> {
  const { llvm = process.env.IRLOOM_LLVM || undefined, level, features, cpu, compilerFlags = [], signal } = options;
  // The package is no stand-in for an LLVM that the user chose, and it sees none of the user's files.
  if (llvm !== undefined || cpu !== undefined || compilerFlags.length > 0 || hasLinkInputs(options))
    throw whyNotInstalled;
  signal?.throwIfAborted();
  const settings = { level, features, onDiagnostic: diagnosticSink(options) };
  const bytes = await compileProgram(operation, modules, settings).catch((error: unknown) => {
    throw error instanceof MissingPackageError ? whyNotInstalled : error;
  });
  return withTempFolder((folder) => {
    writeFileSync(join(folder, "main.wasm"), bytes);
    return use(join(folder, "main.wasm"), folder);
  });
}
