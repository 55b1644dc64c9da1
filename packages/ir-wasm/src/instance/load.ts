import { IRError, type Module } from "ir-core";
import { checkArgumentCount, checkOptions, parseTriple, show } from "ir-core/internal";
import { bindExports, type Export, exportsOf, type LoadedModule } from "../border/exports";
import { checkImports, type Imports } from "../border/imports";
import type { ExportedFunction } from "../border/signature";
import { checkIsModule, wrongTarget } from "../prepare/index";
import { isSameType, readExportTypes, readImports, type WasmImport, wasmTypeOf } from "./binary";
import { compileBytes, copyOfBytes, instantiate, type RawExports, type WasmMemory } from "./engine";
import { type Declarations, declarationsOf, resolveImports } from "./imports";
import { WasmMachine } from "./machine";
import { type Space, spaceOf } from "./space";

/** The options of `loadWasm`. */
export interface LoadWasmOptions {
  /** The functions that the module only declares: by name, or by group and name as in `{ env: { log } }`. */
  imports?: Imports;
  /** Another instance's memory, to share with it. The bytes must have been compiled with the same `memory`. */
  memory?: WasmMemory;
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

/** Instantiates the bytes that `m` was compiled to, and runs its global constructors. */
export async function loadWasm(
  bytes: ArrayBufferView | ArrayBuffer,
  m: Module,
  options: LoadWasmOptions = {},
): Promise<WasmModule> {
  checkArgumentCount("loadWasm", arguments, 3);
  checkOptions("loadWasm", options, ["imports", "memory"]);
  const copy = copyOfBytes("loadWasm", bytes);
  return new WasmLoader("loadWasm", m, options).load(copy);
}

/** Throws unless `m` is a module for wasm32, or for no target. */
export function checkIsForWasm(operation: string, m: Module): void {
  checkIsModule(operation, m);
  if (m.targetTriple === "" || parseTriple(m.targetTriple).arch === "wasm32") return;
  throw wrongTarget(operation, m.targetTriple, "wasm32");
}

/** Loads a module's bytes. It reads the module when it is made, so that may change while it is compiled. */
export class WasmLoader {
  private readonly list: readonly Export[];
  private readonly declarations: Declarations;
  private readonly imports: Imports | undefined;
  private readonly shared: Space | undefined;

  constructor(
    private readonly operation: string,
    m: Module,
    { imports, memory }: LoadWasmOptions,
  ) {
    checkImports(operation, imports);
    checkIsForWasm(operation, m);
    this.list = exportsOf(m);
    this.declarations = declarationsOf(m);
    this.imports = imports;
    this.shared = memory === undefined ? undefined : spaceOf(operation, memory);
    if (this.list.some(({ name, wasmName }) => name === "memory" || wasmName === "memory")) {
      throw new IRError(`${operation}: nothing can be exported as "memory", which is the name of the memory`);
    }
  }

  async load(bytes: Uint8Array): Promise<WasmModule> {
    const { operation, imports, declarations, list } = this;
    const compiled = await compileBytes(operation, bytes);
    this.checkTypes(bytes);
    const wanted = readImports(bytes);
    const machine = new WasmMachine(this.shared);
    const region = this.regionOf(wanted);
    const rawImports = resolveImports(operation, wanted, {
      imports,
      declarations,
      memory: () => machine.space.memory,
      bind: (given, signature) => machine.bindImport(given, signature),
    });
    this.shared?.reservedEnds.delete(region!);
    const instance = await instantiate(compiled, rawImports);
    machine.start(this.checkExports(instance.exports));

    const loaded = bindExports(list, machine, machine);
    const { memory, arena } = machine.space;
    const exports = Object.assign(loaded.exports as Record<string, ExportedFunction>, { memory });
    for (const { name, wasmName } of list) if (name in exports) exports[wasmName] ??= exports[name];
    return { ...loaded, exports, memory, allocate: (size) => arena.allocate(size) };
  }

  /** Where the module's region of a shared memory ends. Loading it anywhere else would overwrite others' data. */
  private regionOf(wanted: readonly WasmImport[]): number | undefined {
    const end = wanted.find(({ kind }) => kind === "memory")?.pages;
    if (end === undefined ? !this.shared : this.shared?.reservedEnds.has(end)) return end;
    throw new IRError(
      `${this.operation}: to share a memory, compile with that memory, and load the bytes once with it`,
    );
  }

  private checkTypes(bytes: Uint8Array): void {
    const types = readExportTypes(bytes);
    for (const { name, wasmName, signature } of this.list) {
      const type = types.get(wasmName);
      // LLVM gives a `main` without parameters those of C's.
      if (!type || typeof signature === "string" || name === "main" || isSameType(type, wasmTypeOf(signature)))
        continue;
      throw this.otherBytes(`have another type for ${show(name)}`);
    }
  }

  private otherBytes(problem: string): IRError {
    return new IRError(`${this.operation}: the bytes ${problem}; were they compiled from this module?`);
  }

  private checkExports(raw: RawExports): RawExports {
    const isMissing = ({ wasmName, kind }: Export): boolean =>
      kind !== "thread-local" && typeof raw[wasmName] !== (kind === "function" ? "function" : "object");
    const missing = this.shared || raw.memory ? this.list.find(isMissing)?.name : "memory";
    if (missing === undefined) return raw;
    throw this.otherBytes(`do not export ${show(missing)}`);
  }
}
