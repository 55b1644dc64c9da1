// What JavaScript can do with compiled code's addresses, alike for native code and wasm.
import { type DataLayout, FunctionType, IRError, isType, type Type } from "ir-core";
import { checkRange, decodeText, show } from "ir-core/internal";
import { type AddressForm, checkAddress } from "./convert";
import { type CallbackOf, hasPointer, type ImportedFunction, type Signature, signatureOfType } from "./signature";
import { typedView, type ViewOf } from "./views";

/** Reads compiled code's memory, and gives it functions to call. `Address` is what a pointer is in JavaScript. */
export interface Border<Address> {
  /** The text of the C string at `address`, read as UTF-8. */
  readString(address: bigint | number): string;
  /** A view of `count` values of `type` at `address`, or of one. It is valid while that memory is. */
  viewAt<T extends Type>(address: bigint | number, type: T, count?: number): ViewOf<T, Address>;
  /** An address through which compiled code can call `f`. It lasts until it is released or the code is unloaded. */
  callback<R extends Type, P extends readonly Type[]>(
    type: FunctionType<R, P, boolean>,
    f: NoInfer<CallbackOf<R, P, Address>>,
  ): Address;
  /** Frees an address that `callback` gave. Compiled code must not call it again. */
  releaseCallback(address: bigint | number): void;
}

/** The side of a `Border` that differs between native code and wasm. */
export interface Machine<Address> {
  readonly form: AddressForm<Address>;
  readonly layout: DataLayout;
  /** The same object for all code that understands the same addresses. */
  readonly space: object;
  /** The bytes at `address`, not copied. */
  bytesAt(address: Address, size: number): Uint8Array;
  /** The number of bytes before the first NUL. */
  stringLength(address: Address): number;
  addCallback(signature: Signature, f: ImportedFunction): Address;
  /** Says whether `address` was a callback. */
  removeCallback(address: Address): boolean;
}

/** The `Border` of a machine. It checks the user's arguments, so the machine need not. */
export function borderOf<Address>(machine: Machine<Address>): Border<Address> {
  function nonNull(operation: string, given: unknown): Address {
    const address = checkAddress(given, `${operation}: the address`, machine.form);
    if (!address) throw new IRError(`${operation}: the address is null`);
    return address;
  }

  return {
    readString(given) {
      const address = nonNull("readString", given);
      return decodeText(machine.bytesAt(address, machine.stringLength(address)));
    },
    viewAt(given, type, count = 1) {
      if (!isType(type) || !type.isSized) throw new IRError(`viewAt: expected a type with a size, got ${show(type)}`);
      const size = machine.layout.getTypeAllocSize(type) * checkRange("viewAt: the count", count, 0, 2 ** 32 - 1);
      const bytes = size === 0 ? new Uint8Array() : machine.bytesAt(nonNull("viewAt", given), size);
      return typedView("viewAt", bytes, type, machine.layout) as never;
    },
    callback(type, f) {
      if (!(type instanceof FunctionType)) throw new IRError(`callback: expected a function type, got ${show(type)}`);
      if (typeof f !== "function") throw new IRError(`callback: expected a function, got ${show(f)}`);
      const signature = signatureOfType("a callback", type);
      if (typeof signature === "string") throw new IRError(`callback: JavaScript cannot be ${type}: ${signature}`);
      checkSameSpace(signature, f, machine.space);
      return machine.addCallback(signature, f);
    },
    releaseCallback(given) {
      if (machine.removeCallback(nonNull("releaseCallback", given))) return;
      throw new IRError(`releaseCallback: ${show(given)} is not a callback that was made here, or was released`);
    },
  };
}

/** The address space of each exported function that takes or returns a pointer. */
export const spaceOfExport = new WeakMap<ImportedFunction, object>();

/** Throws if `f` is an export of other compiled code, which would take our addresses for its own. */
export function checkSameSpace(signature: Signature, f: ImportedFunction, space: object): void {
  if (!hasPointer(signature) || (spaceOfExport.get(f) ?? space) === space) return;
  throw new IRError(
    `${signature.name} is compiled code with another memory, where a pointer from here means nothing; ` +
      "wasm instances can share one through the option memory",
  );
}
