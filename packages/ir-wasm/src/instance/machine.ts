// One wasm instance, as the border sees it.
import { DataLayout, IRError, resolveTarget } from "ir-core";
import { checkSameSpace, type Machine } from "../border/border";
import { type AddressForm, checkedCallback } from "../border/convert";
import type { Code, Export } from "../border/exports";
import type { ImportedFunction, RawFunction, Signature } from "../border/signature";
import { wasmTypeOf } from "./binary";
import type { RawExports, WasmGlobal, WasmMemory, WasmTable } from "./engine";
import { Space } from "./space";
import { FunctionTable } from "./table";

/** The triple of wasm without a C library. */
export const WASM_TARGET = "wasm32-unknown-unknown";

const WASM_ADDRESS: AddressForm<number> = {
  bits: 32,
  isAddress: (value) => typeof value === "number" && value >>> 0 === value,
  from: (raw) => Number(raw) >>> 0,
};

/** Among checked arguments, only a view is an object. */
function hasView(...args: unknown[]): boolean {
  return args.some((arg) => typeof arg === "object");
}

/** An instance's imports are bound before it exists, so it is made in two steps: the constructor, and `start`. */
export class WasmMachine implements Machine<number>, Code<number> {
  readonly form = WASM_ADDRESS;
  readonly layout = new DataLayout(resolveTarget(WASM_TARGET).dataLayout);
  /** Known from the beginning only if the memory is shared. */
  space!: Space;
  private raw!: RawExports;
  private stackPointer!: WasmGlobal;
  private table!: FunctionTable;

  constructor(shared: Space | undefined) {
    if (shared) this.space = shared;
  }

  /** Takes over the new instance, and runs its global constructors. */
  start(raw: RawExports): void {
    this.raw = raw;
    this.table = new FunctionTable(raw.__indirect_function_table as WasmTable | undefined);
    this.stackPointer = (raw.__stack_pointer as WasmGlobal | undefined) ?? { value: 0 };
    this.space ??= new Space(raw.memory as WasmMemory, this.stackPointer.value);
    this.stackPointer.value = this.space.stackTop;
    if (raw.__wasm_call_ctors) this.space.entryTo(raw.__wasm_call_ctors as RawFunction, this.stackPointer)();
  }

  /** The user's function as wasm calls it. Without a signature, it gets wasm's own values. */
  bindImport(given: ImportedFunction, signature: Signature | undefined): RawFunction {
    if (signature) checkSameSpace(signature, given, this.space);
    const f = signature ? checkedCallback(signature, given, this.form) : (given as RawFunction);
    return (...args) => {
      this.space.lender.beforeJavaScript();
      return f(...args);
    };
  }

  caller({ wasmName }: Export, { name, params }: Signature): RawFunction {
    const { lender } = this.space;
    const call = this.space.entryTo(this.raw[wasmName] as RawFunction, this.stackPointer);
    if (!params.some(({ kind }) => kind === "pointer")) return call;
    return (...args) => (hasView(...args) ? lender.lend(name, call, ...args) : call(...args));
  }

  addressOf({ wasmName, kind }: Export): number {
    const exported = this.raw[wasmName];
    if (kind === "function") return this.table.addressOf(exported as RawFunction);
    return this.form.from((exported as WasmGlobal).value);
  }

  bytesOf(entry: Export, size: number): Uint8Array {
    return this.bytesAt(this.addressOf(entry), size);
  }

  bytesAt(address: number, size: number): Uint8Array {
    const { buffer } = this.space.memory;
    if (address + size <= buffer.byteLength) return new Uint8Array(buffer, address, size);
    throw new IRError(`${size} bytes at ${address} are beyond wasm's memory, which has ${buffer.byteLength}`);
  }

  stringLength(address: number): number {
    const end = new Uint8Array(this.space.memory.buffer).indexOf(0, address);
    if (end < 0) throw new IRError(`readString: no string at ${address} ends within wasm's memory`);
    return end - address;
  }

  addCallback(signature: Signature, f: ImportedFunction): number {
    return this.table.addCallback(wasmTypeOf(signature), this.bindImport(f, signature));
  }

  removeCallback(address: number): boolean {
    return this.table.removeCallback(address);
  }
}
