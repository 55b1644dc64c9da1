// This process, as the border sees it. loadNative and the JIT share it.
import { DataLayout, IRError, resolveTarget } from "ir-core";
import type { ImportedFunction } from "ir-wasm";
import {
  type AddressForm,
  checkedCallback,
  type Code,
  type Export,
  type Machine,
  type RawFunction,
  type Signature,
  toBigInt,
} from "ir-wasm/internal";
import { hostTarget } from "../toolchain/target";
import { functionAt, type Koffi, pointerAt, processSymbols, register } from "./koffi";

/** A callback's exception cannot pass through native frames, so it waits here for the innermost call to return. */
const calls: { depth: number; failure: { error: unknown } | undefined } = { depth: 0, failure: undefined };

/** How many calls into some code are under way. */
interface Activity {
  running: number;
}

/** `f`, which runs native code, made to throw the first exception that a callback threw meanwhile. */
export function rethrowing(f: RawFunction, activity: Activity = { running: 0 }): RawFunction {
  return (...args) => {
    const outerFailure = calls.failure;
    calls.failure = undefined;
    calls.depth++;
    activity.running++;
    try {
      const result = f(...args);
      if (calls.failure) throw (calls.failure as { error: unknown }).error;
      return result;
    } finally {
      activity.running--;
      calls.depth--;
      calls.failure = outerFailure;
    }
  };
}

/** `f`, which gives a zero in place of an exception. */
function deferringErrors(f: RawFunction): RawFunction {
  return (...args) => {
    try {
      return f(...args);
    } catch (error) {
      // No call of ours is there to throw it, if another thread or the user's own use of koffi made this one.
      if (calls.depth === 0) throw error;
      calls.failure ??= { error };
      return 0;
    }
  };
}

function addressForm(bits: number): AddressForm<bigint> {
  const isAddress = (value: unknown): boolean => typeof value === "bigint" && BigInt.asUintN(bits, value) === value;
  return { bits, isAddress, from: toBigInt };
}

let strlen: RawFunction | undefined;
let hostLayout: DataLayout | undefined;

/** The memory of this process, and the callbacks that are freed together. */
export class NativeMachine implements Machine<bigint> {
  readonly layout = (hostLayout ??= new DataLayout(resolveTarget(hostTarget()).dataLayout));
  readonly form = addressForm(this.layout.getPointerSizeInBits());
  readonly space = calls;
  /** koffi's handle of each callback, by address. Undefined once all are released. */
  private callbacks: Map<bigint, unknown> | undefined = new Map();

  constructor(readonly koffi: Koffi) {}

  get hasCallbacks(): boolean {
    return Boolean(this.callbacks?.size);
  }

  bytesAt(address: bigint, size: number): Uint8Array {
    if (!this.koffi.view) throw new IRError("reading native memory needs koffi 2.11 or later");
    return size === 0 ? new Uint8Array() : new Uint8Array(this.koffi.view(pointerAt(this.koffi, address), size));
  }

  stringLength(address: bigint): number {
    strlen ??= processSymbols(this.koffi).func("size_t strlen(void *)");
    return Number(strlen(address));
  }

  addCallback(signature: Signature, f: ImportedFunction): bigint {
    const { koffi, callbacks } = this;
    if (!callbacks) throw new IRError("callback: the code was unloaded");
    const raw = deferringErrors(checkedCallback(signature, f, this.form));
    try {
      const handle = register(koffi, raw, signature);
      callbacks.set(koffi.address(handle), handle);
      return koffi.address(handle);
    } catch (error) {
      throw new IRError(`${signature.name} cannot be given an address: ${(error as Error).message}`);
    }
  }

  removeCallback(address: bigint): boolean {
    if (!this.callbacks?.has(address)) return false;
    this.koffi.unregister(this.callbacks.get(address));
    return this.callbacks.delete(address);
  }

  /** Frees every callback, for good. */
  close(): void {
    for (const handle of this.callbacks?.values() ?? []) this.koffi.unregister(handle);
    this.callbacks = undefined;
  }
}

/** The name of the function through which JavaScript calls `name`, if that may throw. */
export function guardName(name: string): string {
  return `irloom.guard.${name}`;
}

const NOT_EXPORTED = "the linker did not export it";

/** The code of one module in this process. */
export class NativeCode implements Code<bigint>, Activity {
  /** The number of calls into it that are under way. */
  running = 0;
  /** Why it can no longer be used, once that is so. */
  private end: string | undefined = undefined;
  private readonly variables = new Map<Export, Uint8Array>();

  constructor(
    private readonly machine: NativeMachine,
    private readonly lookUp: (name: string) => bigint | undefined,
  ) {}

  /** Where JavaScript enters the function `name`: at its guard, if it has one. */
  entryOf(name: string): bigint | undefined {
    return this.lookUp(guardName(name)) ?? this.lookUp(name);
  }

  caller(entry: Export, signature: Signature): RawFunction {
    const address = this.entryOf(entry.name);
    const refuse = (): never => {
      throw new IRError(`${entry.name} cannot be called: ${this.end ?? NOT_EXPORTED}`);
    };
    if (address === undefined) return refuse;
    const f = rethrowing(functionAt(this.machine.koffi, address, signature), this);
    return (...args) => (this.end === undefined ? f(...args) : refuse());
  }

  addressOf({ name }: Export): bigint {
    const address = this.end === undefined ? this.lookUp(name) : undefined;
    if (address === undefined) throw new IRError(`${name} has no address: ${this.end ?? NOT_EXPORTED}`);
    return address;
  }

  bytesOf(entry: Export, size: number): Uint8Array {
    const address = this.addressOf(entry);
    if (!this.variables.has(entry)) this.variables.set(entry, this.machine.bytesAt(address, size));
    return this.variables.get(entry)!;
  }

  /** Throws if a callback tries to free the code that called it. */
  checkNotRunning(operation: string): void {
    if (this.running > 0) throw new IRError(`${operation}: the code is running, and cannot be freed until it returns`);
  }

  /** Must be called when the code is freed. Calls then throw with this `reason`, and views of variables are empty. */
  close(reason: string): void {
    this.end = reason;
    for (const bytes of this.variables.values()) if (bytes.length > 0) detach(bytes);
    this.variables.clear();
  }
}

/** Empties a buffer. A byte stream takes over what it is given, and in Node 20 nothing else does for native memory. */
function detach(bytes: Uint8Array): void {
  new ReadableStream({ type: "bytes", start: (stream) => stream.enqueue(bytes) });
}
