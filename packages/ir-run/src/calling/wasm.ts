import { readFileSync } from "node:fs";
import { IRError, type Module } from "ir-core";
import { withCompiled } from "../compile";
import { ToolchainError } from "../errors";
import { checkModule } from "../job";
import { symbolName } from "../link";
import { checkCommonOptions, checkOption, type CommonOptions, LINK_OPTIONS, type LinkOptions } from "../options";
import { wrongTarget } from "../toolchain/target";
import { checkedFunction, fromCompiled, toCompiled } from "./convert";
import { bindExports, exportsOf, type LoadedModule } from "./exports";
import { type ExportedFunction, type Signature, signatureOf } from "./signature";
import { Arena, Copier, type WasmMemory } from "./wasm-memory";
import { runtimeHelpers } from "./wasm-runtime";

/** A JavaScript function that wasm calls. */
export type ImportedFunction = (...args: never[]) => unknown;

/** The options of `instantiateWasm`. */
export interface WasmOptions extends CommonOptions, LinkOptions {
  /** The functions that the module only declares: by name, or by module and name as in `{ env: { log } }`. */
  imports?: Readonly<Record<string, ImportedFunction | Readonly<Record<string, ImportedFunction>>>>;
}

/** A module as a wasm instance. A pointer is a number: an offset into `memory`. */
export interface WasmModule extends LoadedModule<number> {
  /** The functions that the module defines, by name, apart from private, internal and linkonce ones; and its `memory`. */
  readonly exports: Readonly<Record<string, ExportedFunction> & { memory: WasmMemory }>;
  /** The instance's memory. */
  readonly memory: WasmMemory;
  /** Reserves zeroed bytes in `memory` for good, and returns their address. The memory may grow. */
  allocate(size: number): number;
}

type RawFunction = (...args: unknown[]) => unknown;
type RawExports = Record<string, RawFunction> & { memory: WasmMemory; __stack_pointer: { value: number } };
type RawImports = Record<string, Record<string, ImportedFunction>>;

/** TypeScript declares the real one only with the DOM. */
declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(compiled: object, imports: RawImports): Promise<{ exports: RawExports }>;
  Module: { imports(compiled: object): { module: string; name: string }[] };
};

/** Without the second flag, the linker exports no mutable global from code for LLVM 15's default processor. */
const EXPORT_STACK_POINTER = ["--export=__stack_pointer", "--no-check-features"];

/** Compiles a module to wasm32 and instantiates it in this process. Its global constructors have run. */
export async function instantiateWasm(m: Module, options: WasmOptions = {}): Promise<WasmModule> {
  checkWasmArguments(m, options);
  const { imports = {}, level = 2 } = options;
  const [list, declared] = [exportsOf(m), declaredSignatures(m)];
  const linkerFlags = [...EXPORT_STACK_POINTER, ...(options.linkerFlags ?? [])];
  const compileOptions = { ...options, level, linkerFlags, emit: "wasm" as const };
  const compiled = await withCompiled("instantiateWasm", m, compileOptions, compileWasm);
  const rawImports = resolveImports(compiled, imports, declared, () => raw.memory);
  const raw: RawExports = (await WebAssembly.instantiate(compiled, rawImports)).exports;
  raw.__wasm_call_ctors();

  const { memory } = raw;
  const arena = new Arena(memory);
  const copier = new Copier(memory, arena);
  const { exports, get } = bindExports<number>(list, (name, signature) =>
    bindExport(restoringStack(raw[name], raw.__stack_pointer), signature, copier),
  );
  return { exports: Object.assign(exports, { memory }), get, memory, allocate: (size) => arena.allocate(size) };
}

function checkWasmArguments(m: Module, options: WasmOptions): void {
  checkCommonOptions("instantiateWasm", options, ["imports", ...LINK_OPTIONS]);
  const { imports } = options;
  checkOption("instantiateWasm: imports", imports, typeof imports === "object" && imports !== null, "an object");
  checkModule("instantiateWasm", m);
  if (!/^(wasm32|$)/.test(m.targetTriple)) throw wrongTarget("instantiateWasm", m.targetTriple, "wasm32");
  if (exportsOf(m).some(({ name }) => name === "memory")) {
    throw new IRError('instantiateWasm: no function can be exported as "memory", which is the name of the memory');
  }
}

async function compileWasm(path: string): Promise<object> {
  try {
    return await WebAssembly.compile(readFileSync(path));
  } catch (error) {
    throw new ToolchainError("instantiateWasm: this version of Node cannot load the code", (error as Error).message);
  }
}

function toAddress(raw: unknown): number {
  return (raw as number) >>> 0;
}

/** An address that `toCompiled` has checked, as wasm's i32. */
function narrowAddress(address: bigint, what: string): number {
  if (address >= 2 ** 32) throw new IRError(`${what}: the address ${address} is beyond wasm's 32 bits`);
  return Number(address);
}

/** A trap, or an import that throws, skips the code that gives back a function's stack frame. This does it instead. */
function restoringStack(raw: RawFunction, stackPointer: { value: number }): RawFunction {
  return (...args) => {
    const top = stackPointer.value;
    try {
      return raw(...args);
    } catch (error) {
      stackPointer.value = top;
      throw error;
    }
  };
}

function bindExport(raw: RawFunction, signature: Signature, copier: Copier): ExportedFunction {
  const pointers = signature.params.flatMap(({ kind }, i) => (kind === "pointer" ? [i] : []));
  const call = (args: unknown[]): unknown => {
    let hasView = false;
    for (const i of pointers) {
      const pointer = args[i];
      if (typeof pointer === "bigint") args[i] = narrowAddress(pointer, signature.name);
      else hasView = true;
    }
    return hasView ? copier.pass(args, raw) : raw(...args);
  };
  return checkedFunction(signature, call, toAddress);
}

/** The signature of each declared function that JavaScript can express, by the name that wasm imports it under. */
function declaredSignatures(m: Module): Map<string, Signature> {
  const signatures = new Map<string, Signature>();
  for (const f of m.functions) {
    const signature = f.isDeclaration ? signatureOf(f) : "";
    if (typeof signature === "string") continue;
    signatures.set(f.attributes.fn.getString("wasm-import-name") ?? symbolName(f), signature);
  }
  return signatures;
}

/** Gives an import the same forms of values as an export has. Without a signature, it gets wasm's own. */
function bindImport(given: ImportedFunction, signature: Signature | undefined): ImportedFunction {
  if (!signature) return given;
  const what = `the result of the import ${signature.name}`;
  const converters = signature.params.map((slot) => fromCompiled(slot, toAddress));
  const convertResult = toCompiled(signature.result, what);
  return (...args: unknown[]) => {
    const result = convertResult((given as RawFunction)(...converters.map((convert, i) => convert(args[i]))));
    if (signature.result.kind !== "pointer") return result;
    if (typeof result !== "bigint") throw new IRError(`${what} must be an address in wasm's memory, or null`);
    return narrowAddress(result, what);
  };
}

/** `object[key]`, unless that comes from Object.prototype: a module may well import a `toString`. */
function member(object: unknown, key: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  return Object.hasOwn(object, key) || !(key in Object.prototype)
    ? (object as Record<string, unknown>)[key]
    : undefined;
}

function resolveImports(
  compiled: object,
  imports: object,
  declared: Map<string, Signature>,
  memory: () => WasmMemory,
): RawImports {
  const helpers = runtimeHelpers(memory);
  const resolved: RawImports = Object.create(null);
  const missing: string[] = [];
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    const given = member(member(imports, module), name) ?? member(imports, name);
    const found =
      typeof given === "function" ? bindImport(given as ImportedFunction, declared.get(name)) : helpers.get(name);
    if (found) (resolved[module] ??= Object.create(null))[name] = found;
    else missing.push(name);
  }
  if (missing.length === 0) return resolved;
  throw new IRError(`instantiateWasm: imports has no function for ${missing.join(", ")}. Wasm has no C library.`);
}
