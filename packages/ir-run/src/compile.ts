import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { IRError, type Module } from "ir-core";
import { checkArgumentCount, checkChoice } from "ir-core/internal";
import { MAX_LLVM_VERSION, printIRChunks } from "ir-print";
import { checkOption, declaredNames, isWord, wrongTarget, WASM_TARGET } from "ir-wasm/internal";
import { build, needOf } from "./build";
import { withJob } from "./job";
import { checkCommonOptions, type CommonOptions, hasLinkInputs, LINK_OPTIONS, type LinkOptions } from "./options";
import { EMIT_KINDS, type EmitKind, emitKindOf, isLinked, withUsualExtension } from "./outputs";
import { replaceFile } from "./system/files";
import { findToolchain } from "./toolchain/find";
import { chooseTarget, hostTarget, isWasi, isWasm } from "./toolchain/target";
import { listModules, type Modules, planCode } from "./units";
import { withWasiProgram } from "./wasi/build";

/** The options of `compile`. */
export interface CompileOptions extends CommonOptions, LinkOptions {
  /** What to make. The default follows the extension of `output`, and is else `"object"`. */
  emit?: EmitKind;
  /** The file to write. It is replaced only if compiling succeeds. */
  output?: string;
  /** The triple to compile for. The default is the module's, and then this machine's (`wasm32` for wasm). */
  target?: string;
}

/** Compiles a module, or several, to the file `output`, and returns its absolute path. */
export function compile(m: Modules, options: CompileOptions & { output: string }): Promise<string>;
/** Compiles a module, or several, and returns the bytes. */
export function compile(m: Modules, options?: CompileOptions & { output?: undefined }): Promise<Uint8Array>;
/** Compiles a module, or several, to a file if there is an `output`, and otherwise to bytes. */
export function compile(m: Modules, options?: CompileOptions): Promise<string | Uint8Array>;
export async function compile(m: Modules, options: CompileOptions = {}): Promise<string | Uint8Array> {
  checkArgumentCount("compile", arguments, 2);
  checkCommonOptions("compile", options, ["emit", "output", "target", ...LINK_OPTIONS]);
  checkOption("compile: output", options.output, isWord(options.output), "a path");
  const emit = checkChoice("compile: emit", options.emit ?? emitKindOf(options.output) ?? "object", EMIT_KINDS);
  if (!isLinked(emit) && hasLinkInputs(options)) {
    throw new IRError(`compile: ${emit} is not linked, so it takes no objects, libraries or linker flags`);
  }
  const modules = listModules("compile", m);
  const target = targetFor(modules, emit, options);
  const output = options.output === undefined ? undefined : outputPath(options.output, emit, target);
  if (emit === "executable" && isWasi(target)) {
    return withWasiProgram("compile", modules, target, options, (path) => deliver(readFileSync(path), output, emit));
  }
  const mayRenameExports = emit === "executable" || emit === "ir" || emit === "bitcode";
  const code = planCode("compile", modules, target, { ...options, mayRenameExports }, 0);
  if (emit === "ir" && modules.length === 1 && options.target === undefined && changesNothing(options)) {
    options.signal?.throwIfAborted();
    const llvm = options.llvm === undefined ? undefined : textVersionFor(options.llvm);
    return deliver(Buffer.concat([...printIRChunks(modules[0], { llvm })]), output, emit);
  }
  // What a wasm library declares and is not linked with, whoever loads it supplies.
  const supplied = emit === "wasm" && !hasLinkInputs(options) ? modules.flatMap(declaredNames) : [];
  return withJob("compile", options, needOf(emit, code), async (job) => {
    const path = await build(job, modules, code, { ...options, emit, supplied });
    const bytes = readFileSync(path);
    const result = await deliver(emit === "ir" ? withoutModuleId(bytes) : bytes, output, emit);
    if (output !== undefined && isLinked(emit) && statSync(output).isFile()) await copyDebugInfo(path, dirname(output));
    return result;
  });
}

/** The first line of a tool's text names our temporary file. */
function withoutModuleId(text: Buffer): Buffer {
  return text.subarray(text.indexOf("\n") + 1);
}

function textVersionFor(llvm: CompileOptions["llvm"]): number {
  return Math.min(typeof llvm === "number" ? llvm : findToolchain({ llvm }).version, MAX_LLVM_VERSION);
}

/** Whether IR comes out as it goes in. Only then can it do without a target, since passes use the sizes of types. */
function changesNothing({ level = 0, cpu, features = [], compilerFlags = [] }: CompileOptions): boolean {
  return level === 0 && cpu === undefined && features.length === 0 && compilerFlags.length === 0;
}

/** The absolute path to write. A device such as /dev/null keeps its name. */
function outputPath(output: string, emit: EmitKind, target: string): string {
  const path = resolve(output);
  const named = withUsualExtension(path, emit, target);
  const isDevice = named !== path && existsSync(path) && !statSync(path).isFile() && !statSync(path).isDirectory();
  return isDevice ? path : named;
}

async function deliver(bytes: Uint8Array, output: string | undefined, emit: EmitKind): Promise<string | Uint8Array> {
  if (output === undefined) return bytes;
  await replaceFile(output, [bytes], emit === "executable" || emit === "shared" ? 0o777 : 0o666);
  return output;
}

/** Copies the debug info that Microsoft's and Apple's tools put beside `built` into the folder `to`. */
async function copyDebugInfo(built: string, to: string): Promise<void> {
  const [from, name] = [dirname(built), basename(built)];
  for (const entry of readdirSync(from, { recursive: true, encoding: "utf8" })) {
    const isDebugInfo = entry !== name && (entry.endsWith(".pdb") || entry.startsWith(`${name}.dSYM`));
    if (!isDebugInfo || !statSync(join(from, entry)).isFile()) continue;
    mkdirSync(dirname(join(to, entry)), { recursive: true });
    await replaceFile(join(to, entry), [readFileSync(join(from, entry))]);
  }
}

function targetFor(modules: readonly Module[], emit: EmitKind, options: CompileOptions): string {
  const asked = options.target;
  const isPortable = (emit === "bitcode" || emit === "ir") && changesNothing(options);
  const fallback = emit === "wasm" ? WASM_TARGET : isPortable ? "" : hostTarget();
  const target = chooseTarget("compile", modules, asked, fallback);
  if (emit === "wasm" && !isWasm(target)) {
    throw asked === undefined
      ? wrongTarget("compile", target, "wasm32")
      : new IRError(`compile: ${asked} is not a wasm target`);
  }
  if (isLinked(emit) && emit !== "wasm" && isWasm(target) && !(emit === "executable" && isWasi(target))) {
    throw new IRError(`compile: for ${target}, emit "wasm" and not "${emit}"`);
  }
  return target;
}
