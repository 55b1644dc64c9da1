// koffi calls native code from Node. What differs between its versions 2 and 3 stays in this file.
import { randomBytes } from "node:crypto";
import { type RawFunction, type Signature, type Slot, ToolchainError } from "ir-wasm/internal";

/** As much of koffi as is used here, so that nobody needs it installed to compile against irloom. */
export interface Koffi {
  readonly version: string;
  load(path: string | null): Library;
  config(settings?: { sync_stack_size: number }): { sync_stack_size: number };
  proto(name: string, result: string, params: string[]): object;
  pointer(type: object): object;
  register(f: RawFunction, type: object): unknown;
  unregister(callback: unknown): void;
  address(pointer: unknown): bigint;
  decode(pointer: unknown, type: string | object, length?: number): unknown;
  view(pointer: unknown, size: number): ArrayBuffer;
}

/** A shared library. koffi unloads it when this object and its functions are collected. */
export interface Library {
  func(prototype: string): RawFunction;
  symbol(name: string, type?: string): unknown;
  unload(): void;
}

/** What a program's main thread gets on Linux and macOS. */
const STACK_SIZE = 8 << 20;

/** Loads koffi, which is an optional peer dependency, with as much stack as a program has. */
export async function loadKoffi(operation: string, warn: (text: string) => void): Promise<Koffi> {
  const koffi = await importKoffi(operation);
  const size = koffi.config().sync_stack_size;
  try {
    if (size < STACK_SIZE) koffi.config({ sync_stack_size: STACK_SIZE });
  } catch {
    warn(
      `warning: ${operation}: koffi is already in use with a stack of ${size} bytes, and code that needs more ends ` +
        `the process; call koffi.config({ sync_stack_size: ${STACK_SIZE} }) before its first load`,
    );
  }
  return koffi;
}

async function importKoffi(operation: string): Promise<Koffi> {
  try {
    const koffi = (await import("koffi")) as unknown as Koffi & { default?: Koffi };
    return koffi.default ?? koffi;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.endsWith("MODULE_NOT_FOUND")) throw new ToolchainError(`${operation}: koffi does not load`, message);
    throw new ToolchainError(
      `${operation} needs the package koffi: npm install koffi. instantiateWasm needs no package.`,
    );
  }
}

/** Loads a shared library, whose symbols stay out of the process's own. */
export function openLibrary(operation: string, koffi: Koffi, path: string, what = path): Library {
  try {
    return koffi.load(path);
  } catch (error) {
    throw new ToolchainError(`${operation}: ${what} does not load`, (error as Error).message);
  }
}

/** The address of a symbol in a library or in those that it needs. */
export function findSymbol(koffi: Koffi, library: Library, name: string): bigint | undefined {
  try {
    // koffi 2 wants a type, and koffi 3 warns of one.
    return koffi.address(koffi.version.startsWith("2.") ? library.symbol(name, "void *") : library.symbol(name));
  } catch {
    return undefined;
  }
}

/** An address as koffi's own kind of pointer, which in koffi 2 is no bigint. */
export function pointerAt(koffi: Koffi, address: bigint): unknown {
  return koffi.decode(BigUint64Array.of(address), "void *");
}

/** koffi's name for a type. An integer is widened to a whole register, as `signext` and `zeroext` ask. */
function typeName(slot: Slot): string {
  if (slot.kind === "int") return `${slot.isSigned ? "" : "u"}int${slot.bits > 32 ? 64 : 32}_t`;
  return slot.kind === "pointer" ? "uintptr_t" : slot.kind;
}

/** koffi never frees a type, so each is made once. */
const functionTypes = new Map<string, { plain: object; pointer: object }>();

function functionType(koffi: Koffi, result: string, params: string[]): { plain: object; pointer: object } {
  const key = `${result}(${params})`;
  if (!functionTypes.has(key)) {
    // Before version 2.13 a type needs a name, and all of koffi's users share the names.
    const plain = koffi.proto(`irloom_${randomBytes(8).toString("hex")}`, result, params);
    functionTypes.set(key, { plain, pointer: koffi.pointer(plain) });
  }
  return functionTypes.get(key)!;
}

/** The signature of a function that takes and returns nothing. */
export const ACTION = { result: { kind: "void" }, params: [] } as const;

/** The function at `address`. It takes a typed array or an address for a pointer. */
export function functionAt(koffi: Koffi, address: bigint, { result, params }: Omit<Signature, "name">): RawFunction {
  const names = params.map((slot) => (slot.kind === "pointer" ? "void *" : typeName(slot)));
  return koffi.decode(pointerAt(koffi, address), functionType(koffi, typeName(result), names).plain) as RawFunction;
}

/** Makes `f` callable from native code, and returns koffi's pointer to it. Pointers reach it as integers. */
export function register(koffi: Koffi, f: RawFunction, { result, params }: Omit<Signature, "name">): unknown {
  return koffi.register(f, functionType(koffi, typeName(result), params.map(typeName)).pointer);
}

let processLibrary: Library | undefined;

/** The symbols that this process has: Node's own, and those of the libraries that it was linked with. */
export function processSymbols(koffi: Koffi): Library {
  return (processLibrary ??= koffi.load(process.platform === "win32" ? "ucrtbase.dll" : null));
}
