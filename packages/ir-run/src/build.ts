// From modules to one output in a job's folder: each is compiled on its own, and the results are linked or joined.
import { mkdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Module } from "ir-core";
import { cloneModule, linkModules } from "ir-transform";
import { layoutToCompile } from "ir-wasm/internal";
import { adapted } from "./adapt";
import { CLANG, CODE_GENERATOR, generate, isMadeByOpt, OPTIMIZER } from "./codegen";
import { ToolchainError } from "./errors";
import type { Job } from "./job";
import { type LinkFacts, linkFactsOf } from "./linking/facts";
import { isSource } from "./linking/inputs";
import { driverFlags, findDriver, linkNative, nativeLinker } from "./linking/native";
import type { LinkedKind } from "./linking/step";
import { linkWasm } from "./linking/wasm";
import { type EmitKind, isLinked, withUsualExtension } from "./outputs";
import { inParallel } from "./system/parallel";
import { installAdvice, type Need } from "./toolchain/find";
import { clangFlags, type Code } from "./toolchain/processor";
import { systemOf } from "./toolchain/target";
import { type Unit, type UnitOptions, writeUnits } from "./units";

/** What to build. */
export interface BuildOptions extends UnitOptions {
  emit: EmitKind;
  /** The file that the output will become. */
  output?: string;
  /** Changes a copy of each module before it is compiled. */
  edit?: (copy: Module) => void;
}

/** What a toolchain needs to make `emit`. */
export function needOf(emit: EmitKind, { target, compilerFlags }: Code): Need {
  if (compilerFlags.length > 0) return CLANG;
  if (emit === "executable" || emit === "shared") return nativeLinker(target);
  return emit === "bitcode" || emit === "ir" ? OPTIMIZER : CODE_GENERATOR;
}

/** Builds checked modules, and returns the path of the output. They are read before this returns its promise. */
export async function build(job: Job, given: readonly Module[], code: Code, options: BuildOptions): Promise<string> {
  const { emit } = options;
  const modules = given.map((m) => adapted(m, code.target, emit, options.edit));
  const isSeparate = modules.length === 1 || isLinked(emit) || (emit === "object" && canJoinObjects(job, code));
  const sources = isSeparate ? modules : [joinModules(job, modules, code)];
  const units = writeUnits(job, sources, code, options, emit, isMadeByOpt(job.toolchain, emit, code));
  if (isLinked(emit)) return link(job, units, linkFactsOf(modules), emit, code, options);
  return units.length === 1 ? generate(job, units[0], emit, code) : joinObjects(job, units, code);
}

async function link(
  job: Job,
  units: readonly Unit[],
  facts: LinkFacts,
  kind: LinkedKind,
  code: Code,
  options: BuildOptions,
): Promise<string> {
  const { target } = code;
  const inputs = (options.objects ?? []).map((path) => resolve(path));
  const objects = await inParallel([
    ...units.map((unit) => () => generate(job, unit, "object", code)),
    ...inputs.map((path, i) => async () => (isSource(path) ? compileSource(job, path, i, facts, code) : path)),
  ]);
  // Some formats record the file's own name, so it has its final one, in a folder where it cannot clash.
  mkdirSync(job.path("out"));
  const output = join(job.path("out"), withUsualExtension(basename(options.output ?? "") || "main", kind, target));
  const step = { kind, target, objects, output, facts, options };
  await (kind === "wasm" ? linkWasm(job, step) : linkNative(job, step));
  return output;
}

/** Compiles a source file from `objects` as the modules are compiled. */
async function compileSource(job: Job, path: string, index: number, facts: LinkFacts, code: Code): Promise<string> {
  const { tools } = job.toolchain;
  const compiler = findDriver(tools, code.target);
  if (compiler === undefined) throw new ToolchainError(`${job.operation}: ${path} needs clang.\n${installAdvice()}`);
  // The system's cc need not be clang.
  const isClang = basename(compiler).includes("clang");
  const flags = isClang ? clangFlags(code) : [code.level === "z" ? "-Os" : `-O${code.level}`, "-fPIC"];
  const output = job.path(`${basename(path)}-${index + 1}.o`);
  const ownNames = facts.ownLibraryNames.map((name) => `-fno-builtin-${name}`);
  await job.tool(compiler, ["-c", ...(facts.hasDebugInfo ? ["-g"] : []), ...ownNames, ...flags, path, "-o", output]);
  return output;
}

/** Only the linkers for ELF can all make an object of objects. With `-flto`, those are really bitcode. */
function canJoinObjects({ toolchain }: Job, { target, compilerFlags }: Code): boolean {
  if (compilerFlags.some((flag) => flag.startsWith("-flto"))) return false;
  return /^(linux|freebsd)$/.test(systemOf(target)) && findDriver(toolchain.tools, target) !== undefined;
}

async function joinObjects(job: Job, units: readonly Unit[], code: Code): Promise<string> {
  const objects = await inParallel(units.map((unit) => () => generate(job, unit, "object", code)));
  const output = job.path("joined.o");
  const flags = [...driverFlags(job.toolchain, code.target), "-r", "-nostdlib"];
  await job.tool(findDriver(job.toolchain.tools, code.target)!, [...flags, ...objects, "-o", output]);
  return output;
}

function joinModules({ operation, toolchain }: Job, modules: readonly Module[], { target }: Code): Module {
  // The result has only one layout, so each module's own is checked here.
  for (const m of modules) layoutToCompile(operation, m, target, toolchain.version);
  const whole = cloneModule(modules[0]);
  for (const m of modules.slice(1)) linkModules(whole, m);
  return whole;
}
