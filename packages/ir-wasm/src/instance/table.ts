import { IRError } from "ir-core";
import type { RawFunction } from "../border/signature";
import { passThroughModule, type WasmType } from "./binary";
import { instantiateNow, type WasmTable } from "./engine";

/** The addresses of an instance's functions, which in wasm are indexes into a table. */
export class FunctionTable {
  private addresses: Map<RawFunction | null, number> | undefined = undefined;
  private readonly callbacks = new Set<number>();
  private readonly released: number[] = [];

  constructor(private readonly exported: WasmTable | undefined) {}

  private get table(): WasmTable {
    if (this.exported) return this.exported;
    throw new IRError("the wasm module does not export its table of functions; compile it with irloom");
  }

  /** The address of an exported function: the one that the module itself uses, if it does. */
  addressOf(f: RawFunction): number {
    const { table } = this;
    this.addresses ??= new Map(Array.from({ length: table.length }, (_, i) => [table.get(i), i]));
    if (!this.addresses.has(f)) this.addresses.set(f, this.add(f));
    return this.addresses.get(f)!;
  }

  /** Gives a JavaScript function an address. */
  addCallback(type: WasmType, f: RawFunction): number {
    const address = this.add(instantiateNow(passThroughModule(type), { f: { f } }).f as RawFunction);
    this.callbacks.add(address);
    return address;
  }

  /** Frees the address of a callback, and says whether it was one. */
  removeCallback(address: number): boolean {
    if (!this.callbacks.delete(address)) return false;
    this.table.set(address, null);
    this.released.push(address);
    return true;
  }

  private add(f: RawFunction): number {
    const address = this.released.pop() ?? this.table.grow(1);
    this.table.set(address, f);
    return address;
  }
}
