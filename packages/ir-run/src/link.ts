// From an object file to an executable, a shared library or a wasm module.
import { basename, resolve } from "node:path";
import type { IRFunction, Linkage, Module } from "ir-core";
import { CODE_GENERATOR } from "./codegen";
import { ToolchainError } from "./errors";
import type { Job } from "./job";
import type { LinkOptions } from "./options";
import { findAnyVersion, installAdvice, type Need, type Toolchain } from "./toolchain/find";
import { findOnPath } from "./toolchain/search";
import { isHost, platformOf } from "./toolchain/target";

export type LinkedKind = "executable" | "shared" | "wasm";

/** What the linker must know of a module. It is read at once, since the module may change while the tools run. */
export interface LinkFacts {
  readonly usesCppRuntime: boolean;
  readonly exportedFunctions: readonly { name: string; isHidden: boolean }[];
}

const CPP_RUNTIME_SYMBOL = /^(_Z|__cxa_(?!atexit|finalize)|__gxx_personality|__dynamic_cast)/;

/** Linkages whose functions are local, or which LLVM drops when the module itself does not call them. */
const UNEXPORTED: readonly Linkage[] = ["private", "internal", "available_externally", "linkonce", "linkonce_odr"];

/** The functions that code outside the module can call. */
export function exportedFunctions(m: Module): IRFunction[] {
  return [...m.functions].filter((f) => !f.isDeclaration && f.name !== "" && !UNEXPORTED.includes(f.linkage));
}

/** The name in the object file: a leading U+0001 only tells LLVM to add no prefix. */
export function symbolName(f: IRFunction): string {
  return f.name.replace(/^\x01/, "");
}

export function linkFactsOf(m: Module): LinkFacts {
  return {
    usesCppRuntime: [...m.functions, ...m.globals].some((g) => g.isDeclaration && CPP_RUNTIME_SYMBOL.test(g.name)),
    exportedFunctions: exportedFunctions(m).map((f) => ({ name: symbolName(f), isHidden: f.visibility === "hidden" })),
  };
}

/** The compiler driver that links for `target`: it knows where the C library and its start-up files are. */
function findDriver(tools: Toolchain["tools"], target: string): string | undefined {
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

function inputFlags({ objects = [], libraries = [], libraryPaths = [], linkerFlags = [] }: LinkOptions): string[] {
  return [
    ...objects.map((path) => resolve(path)),
    ...libraryPaths.map((path) => `-L${resolve(path)}`),
    ...libraries.map((name) => `-l${name}`),
    ...linkerFlags,
  ];
}

/** Arguments for the linker behind a driver. Unlike `-Wl,` this keeps a comma in a path. */
export function forLinker(...args: string[]): string[] {
  return args.flatMap((arg) => ["-Xlinker", arg]);
}

export interface LinkStep {
  kind: LinkedKind;
  target: string;
  object: string;
  output: string;
  facts: LinkFacts;
  options: LinkOptions;
}

export async function link(job: Job, step: LinkStep): Promise<void> {
  await (step.kind === "wasm" ? linkWasm(job, step) : linkNative(job, step));
}

async function linkNative(job: Job, step: LinkStep): Promise<void> {
  const { kind, target, object, output, facts, options } = step;
  const { tools } = job.toolchain;
  const { system } = platformOf(target);
  const hasLibm = system !== "windows" && !options.linkerFlags?.includes("-nostdlib");
  // The system's linker knows only the host.
  const usesLld = !isHost(target) || (system === "linux" && !findOnPath("ld") && tools.clang && tools["ld.lld"]);
  await job.tool(findDriver(tools, target)!, [
    ...(isHost(target) ? [] : [`--target=${target}`]),
    ...(usesLld ? ["-fuse-ld=lld"] : []),
    ...(kind === "shared" ? sharedLibraryFlags(step) : []),
    ...[object, ...inputFlags(options)],
    ...(hasLibm ? [...(facts.usesCppRuntime ? ["-lstdc++"] : []), "-lm"] : []),
    ...["-o", output],
  ]);
}

function sharedLibraryFlags({ target, facts, output }: LinkStep): string[] {
  switch (platformOf(target).system) {
    case "windows":
      return [
        "-shared",
        ...forLinker(...facts.exportedFunctions.filter((f) => !f.isHidden).map((f) => `/EXPORT:${f.name}`)),
      ];
    case "darwin":
      return ["-shared", ...forLinker("-install_name", `@rpath/${basename(output)}`)];
    default:
      // Without -Bsymbolic, the module's calls to its own `step` or `crc32` would go to the host program's.
      return ["-shared", ...forLinker("-Bsymbolic")];
  }
}

const WASM_STACK_SIZE = 1 << 20;

async function linkWasm(job: Job, { target, object, output, facts, options }: LinkStep): Promise<void> {
  const linker = job.toolchain.tools["wasm-ld"] ?? findAnyVersion("wasm-ld");
  if (linker === undefined) {
    throw new ToolchainError(
      `${job.operation}: wasm needs wasm-ld, which is part of lld and was not found.\n${installAdvice()}`,
    );
  }
  await job.tool(linker, [
    ...(target.startsWith("wasm64") ? ["-mwasm64"] : []),
    ...["--no-entry", "--import-undefined", "--export-dynamic", "--export=__wasm_call_ctors", "--export=__heap_base"],
    // clang makes every wasm function hidden, so here that cannot mean "not exported".
    ...facts.exportedFunctions.filter((f) => f.isHidden).map((f) => `--export=${f.name}`),
    // With the stack first, an overflow traps instead of overwriting the data.
    ...["--stack-first", "-z", `stack-size=${WASM_STACK_SIZE}`],
    ...[object, ...inputFlags(options), "-o", output],
  ]);
}

/** `options`, for a program that is started here and so must find its libraries again. */
export function withRuntimePaths<O extends LinkOptions>(options: O): O {
  if (process.platform === "win32") return options;
  const rpaths = (options.libraryPaths ?? []).flatMap((path) => forLinker("-rpath", resolve(path)));
  return { ...options, linkerFlags: [...rpaths, ...(options.linkerFlags ?? [])] };
}
