// The part of the engine's WebAssembly API that is used here. TypeScript declares the real one only with the DOM.
import { IRError } from "ir-core";
import { show } from "ir-core/internal";
import type { RawFunction } from "../border/signature";
import { ToolchainError } from "../prepare/index";

/** A `WebAssembly.Memory`. */
export interface WasmMemory {
  /** The bytes. It is replaced, and views of it become empty, whenever the memory grows. */
  readonly buffer: ArrayBuffer;
  /** Adds pages of 64 KiB, and returns how many there were. */
  grow(pages: number): number;
}

/** A `WebAssembly.Global` that holds an i32. */
export interface WasmGlobal {
  value: number;
}

/** A `WebAssembly.Table` of functions. */
export interface WasmTable {
  readonly length: number;
  get(index: number): RawFunction | null;
  set(index: number, f: RawFunction | null): void;
  grow(entries: number): number;
}

/** An instance's imports, by group and name. */
export type RawImports = Record<string, Record<string, unknown>>;

/** An instance's exports, by name. */
export type RawExports = Readonly<Record<string, unknown>>;

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  Exception: new () => object;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (compiled: object, imports: RawImports) => { exports: RawExports };
  instantiate(compiled: object, imports: RawImports): Promise<{ exports: RawExports }>;
};

/** A copy of the bytes that the user gave, which may change while they are compiled. */
export function copyOfBytes(operation: string, given: ArrayBufferView | ArrayBuffer): Uint8Array {
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength).slice();
  if (given?.[Symbol.toStringTag] === "ArrayBuffer") return new Uint8Array(given).slice();
  throw new IRError(`${operation}: expected the bytes of a wasm module, got ${show(given)}`);
}

/** Has the engine check and compile a wasm module. */
export async function compileBytes(operation: string, bytes: Uint8Array): Promise<object> {
  try {
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw new ToolchainError(`${operation}: this JavaScript engine cannot load the code`, (error as Error).message);
  }
}

/** Instantiates what `compileBytes` gave. A promise of the bare exports would call one that is named `then`. */
export function instantiate(compiled: object, imports: RawImports): Promise<{ exports: RawExports }> {
  return WebAssembly.instantiate(compiled, imports);
}

/** What to throw for an error that came out of wasm. The engine's own exception object has no message. */
export function explained(error: unknown): unknown {
  if (!(error instanceof WebAssembly.Exception)) return error;
  return new IRError("the compiled code threw an exception that it did not catch");
}

/** Compiles and instantiates at once, which browsers allow only for a small module. */
export function instantiateNow(bytes: Uint8Array, imports: RawImports): RawExports {
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
}
