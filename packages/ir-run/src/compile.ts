import { mkdirSync, readFileSync } from "node:fs";
import { basename, extname, join, resolve } from "node:path";
import { IRError, type Module } from "ir-core";
import { checkChoice } from "ir-core/internal";
import { CODE_GENERATOR, generate, OPTIMIZER } from "./codegen";
import { checkModule, type Job, withJob } from "./job";
import { link, type LinkedKind, linkFactsOf, nativeLinker } from "./link";
import {
  checkCommonOptions,
  checkOption,
  type CommonOptions,
  hasLinkInputs,
  isWord,
  LINK_OPTIONS,
  type LinkOptions,
} from "./options";
import { replaceFile } from "./system/files";
import type { Need } from "./toolchain/find";
import { chooseTarget, hostTarget, isWasm, wrongTarget } from "./toolchain/target";

/** What `compile` can make. `"shared"` is a shared library. */
export type EmitKind = "assembly" | "object" | "bitcode" | "shared" | "executable" | "wasm";

export const EMIT_KINDS: readonly EmitKind[] = ["assembly", "object", "bitcode", "shared", "executable", "wasm"];

/** The file extensions of each kind of output. The first is the one that a default name gets. */
export const EXTENSIONS: Record<EmitKind, string[]> = {
  assembly: [".s", ".asm"],
  object: [".o", ".obj"],
  bitcode: [".bc"],
  shared: [{ darwin: ".dylib", win32: ".dll" }[process.platform as string] ?? ".so", ".so", ".dylib", ".dll"],
  executable: [process.platform === "win32" ? ".exe" : ""],
  wasm: [".wasm"],
};

/** The kind of output that the extension of `path` stands for, if any. */
export function emitKindOf(path = ""): EmitKind | undefined {
  const extension = extname(path).toLowerCase();
  return extension === "" ? undefined : EMIT_KINDS.find((kind) => EXTENSIONS[kind].includes(extension));
}

/** The options of `compile`. */
export interface CompileOptions extends CommonOptions, LinkOptions {
  /** What to make. The default follows the extension of `output`, and is else `"object"`. */
  emit?: EmitKind;
  /** The file to write. It is replaced only if compiling succeeds. */
  output?: string;
  /** The triple to compile for. The default is the module's, and then this machine's (`wasm32` for wasm). */
  target?: string;
}

const WASM_TARGET = "wasm32-unknown-unknown";

/** Compiles a module to the file `output`, and returns its absolute path. */
export function compile(m: Module, options: CompileOptions & { output: string }): Promise<string>;
/** Compiles a module, and returns the bytes. */
export function compile(m: Module, options?: CompileOptions & { output?: undefined }): Promise<Uint8Array>;
/** Compiles a module to a file if there is an `output`, and otherwise to bytes. */
export function compile(m: Module, options?: CompileOptions): Promise<string | Uint8Array>;
export async function compile(m: Module, options: CompileOptions = {}): Promise<string | Uint8Array> {
  checkCommonOptions("compile", options, ["emit", "output", "target", ...LINK_OPTIONS]);
  checkOption("compile: output", options.output, isWord(options.output), "a path");
  const emit = checkChoice("compile: emit", options.emit ?? emitKindOf(options.output) ?? "object", EMIT_KINDS);
  if (!isLinked(emit) && hasLinkInputs(options)) {
    throw new IRError(`compile: ${emit} is not linked, so it takes no objects, libraries or linker flags`);
  }
  checkModule("compile", m);
  const output = options.output === undefined ? undefined : resolve(options.output);
  return withCompiled("compile", m, { ...options, emit }, async (path) => {
    const bytes = readFileSync(path);
    if (output === undefined) return bytes;
    await replaceFile(output, [bytes], emit === "executable" || emit === "shared" ? 0o777 : 0o666);
    return output;
  });
}

function isLinked(emit: EmitKind): emit is LinkedKind {
  return emit === "executable" || emit === "shared" || emit === "wasm";
}

function targetFor(operation: string, m: Module, options: CompileOptions & { emit: EmitKind }): string {
  const { emit, level = 0, cpu, target: asked } = options;
  // Bitcode can do without a target only while no pass has used the sizes of types.
  const isPortable = emit === "bitcode" && level === 0 && cpu === undefined;
  const fallback = emit === "wasm" ? WASM_TARGET : isPortable ? "" : hostTarget();
  const target = chooseTarget(operation, m.targetTriple, asked, fallback);
  if (emit === "wasm" && !isWasm(target)) {
    throw asked === undefined
      ? wrongTarget(operation, target, "wasm32")
      : new IRError(`${operation}: ${asked} is not a wasm target`);
  }
  if (isLinked(emit) && emit !== "wasm" && isWasm(target)) {
    throw new IRError(`${operation}: for ${target}, emit "wasm" and not "${emit}"`);
  }
  return target;
}

function needOf(emit: EmitKind, target: string): Need {
  if (emit === "executable" || emit === "shared") return nativeLinker(target);
  return emit === "bitcode" ? OPTIMIZER : CODE_GENERATOR;
}

/** Compiles a verified module into a temporary file, which lasts while `use` runs. */
export function withCompiled<T>(
  operation: string,
  m: Module,
  options: CompileOptions & { emit: EmitKind },
  use: (path: string) => Promise<T>,
): Promise<T> {
  const target = targetFor(operation, m, options);
  return withJob(operation, m, options, needOf(options.emit, target), async (job) =>
    use(await build(job, m, target, options)),
  );
}

/** Compiles the job's module, links it if `emit` asks for that, and returns the path of the result. */
export async function build(
  job: Job,
  m: Module,
  target: string,
  options: CompileOptions & { emit: EmitKind },
): Promise<string> {
  const { emit, level = 0 } = options;
  // Some formats record the file's own name, so it has its final one, in a folder where it cannot clash.
  mkdirSync(job.path("out"));
  const output = join(
    job.path("out"),
    basename(options.output ?? "") || (process.platform === "win32" ? "main.exe" : "main"),
  );
  if (isLinked(emit)) {
    const [object, facts] = [job.path("module.o"), linkFactsOf(m)];
    await generate(job, "object", target, level, object);
    await link(job, { kind: emit, target, object, output, facts, options });
  } else {
    await generate(job, emit, target, level, output);
  }
  return output;
}
