// Checking and converting values as they cross between JavaScript and compiled code.
import { IRError } from "ir-core";
import { encodeText, show } from "ir-core/internal";
import type { CallResult, ExportedFunction, ImportedFunction, RawFunction, Signature, Slot } from "./signature";

/** How compiled code's addresses look in JavaScript. */
export interface AddressForm<Address = unknown> {
  /** The size of a pointer. */
  readonly bits: number;
  /** Whether `value` is an address that is in this form already. */
  readonly isAddress: (value: unknown) => boolean;
  /** An address that compiled code gave, or that `checkAddress` has passed, in the form that users get. */
  readonly from: (raw: number | bigint) => Address;
}

type Converter = (value: unknown) => unknown;
type IntSlot = Slot & { kind: "int" };

function refuse(what: string, expected: string, value: unknown): never {
  throw new IRError(`${what} must be ${expected}, got ${show(value)}`);
}

function isWhole(value: unknown): value is number | bigint {
  return typeof value === "bigint" || Number.isSafeInteger(value);
}

/** The converter of a value on its way into compiled code. `what` names the value in messages. */
function toCompiled(slot: Slot, what: string, form: AddressForm): Converter {
  if (slot.kind === "void") return () => undefined;
  if (slot.kind === "int") return intToCompiled(slot, what);
  if (slot.kind === "pointer") return pointerToCompiled(what, form);
  return (value) => (typeof value === "number" ? value : refuse(what, "a number", value));
}

/** The converter of a value on its way out of compiled code, which leaves the bits above a narrow integer undefined. */
function fromCompiled(slot: Slot, form: AddressForm): Converter {
  if (slot.kind === "pointer") return form.from as Converter;
  if (slot.kind !== "int") return (value) => value;
  return slot.bits === 1 ? (value) => ((value as number) & 1) === 1 : (extender(slot) as Converter);
}

/** Keeps the low bits of an integer and extends them as the slot says: to a number up to i32, to a bigint beyond. */
function extender({ bits, isSigned }: IntSlot): (value: never) => number | bigint {
  const shift = 32 - bits;
  if (bits <= 32) return isSigned ? (n: number) => (n << shift) >> shift : (n: number) => (n << shift) >>> shift;
  return isSigned ? (n: bigint) => BigInt.asIntN(bits, toBigInt(n)) : (n: bigint) => BigInt.asUintN(bits, toBigInt(n));
}

/** An integer of either kind as a bigint. */
export function toBigInt(value: number | bigint): bigint {
  return typeof value === "bigint" ? value : BigInt(value);
}

/** An integer must fit the signed or the unsigned range. One that extending leaves as it is does. */
function intToCompiled(slot: IntSlot, what: string): Converter {
  const { bits } = slot;
  const extend = extender(slot) as Converter;
  const kinds = bits === 1 ? "a boolean or an integer" : bits > 53 ? "a bigint or safe integer" : "an integer";
  const check: Converter = (given) => {
    const value = bits === 1 && typeof given === "boolean" ? Number(given) : given;
    const fits = isWhole(value) && value >= -(2 ** (bits - 1)) && value < 2 ** bits;
    return fits ? extend(bits > 32 ? value : Number(value)) : refuse(what, `${kinds} that fits i${bits}`, given);
  };
  return bits > 32
    ? (value) => (typeof value === "bigint" && extend(value) === value ? value : check(value))
    : (value) => (typeof value === "number" && extend(value) === value ? value : check(value));
}

function pointerToCompiled(what: string, form: AddressForm): Converter {
  const { isAddress } = form;
  return (value) => (isAddress(value) || isFilledArray(value) ? value : checkPointer(value, what, form));
}

function isFilledArray(value: unknown): boolean {
  return ArrayBuffer.isView(value) && (value as Uint8Array).length > 0;
}

/** Any other pointer argument as a typed array or an address. */
function checkPointer(value: unknown, what: string, form: AddressForm): unknown {
  if (value === null || isWhole(value)) return checkAddress(value, what, form);
  // This one is empty, or a DataView, which koffi 2 does not take.
  if (ArrayBuffer.isView(value))
    return new Uint8Array(checkBuffer(value.buffer, what), value.byteOffset, value.byteLength);
  if (typeof value === "string") return encodeText(`${value}\0`);
  if (/^(Shared)?ArrayBuffer$/.test(tagOf(value))) return new Uint8Array(checkBuffer(value as ArrayBuffer, what));
  return refuse(what, "a typed array, a buffer, a string, an address or null", value);
}

/** Unlike `instanceof`, the tag also tells the kind of an object from another realm. */
function tagOf(value: unknown): string {
  return (value as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag] ?? "";
}

function checkBuffer(buffer: ArrayBufferLike, what: string): ArrayBufferLike {
  try {
    new Uint8Array(buffer, 0, 0);
    return buffer;
  } catch {
    throw new IRError(
      `${what} is a view that was emptied: wasm's memory grew, its code was unloaded, or its buffer was transferred; make a new view`,
    );
  }
}

/** An address or `null` that the user gave, as an address. */
export function checkAddress<Address>(value: unknown, what: string, form: AddressForm<Address>): Address {
  if (value === null) return form.from(0);
  if (isWhole(value) && value >= 0 && value < 2 ** form.bits) return form.from(value);
  return refuse(what, `an address of ${form.bits} bits, or null`, value);
}

/** `f` with its arguments converted. For a few, it does without an array, which would cost more than a short call. */
function convertingArguments(f: RawFunction, params: readonly Converter[]): RawFunction {
  const [p, q, r, s] = params;
  const byCount: RawFunction[] = [
    f,
    (a) => f(p(a)),
    (a, b) => f(p(a), q(b)),
    (a, b, c) => f(p(a), q(b), r(c)),
    (a, b, c, d) => f(p(a), q(b), r(c), s(d)),
  ];
  return byCount.at(params.length) ?? ((...args) => f(...args.map((arg, i) => params[i](arg))));
}

/** A function that checks and converts its arguments, gives them to `f`, and converts the result. */
export function checkedFunction(signature: Signature, f: RawFunction, form: AddressForm): ExportedFunction {
  const { name } = signature;
  const params = signature.params.map((slot, i) => toCompiled(slot, `${name}: argument ${i + 1}`, form));
  const result = fromCompiled(signature.result, form);
  const call = convertingArguments(f, params);
  const count = params.length;
  const wrongCount = (given: number): never => {
    throw new IRError(`${name} takes ${count} argument${count === 1 ? "" : "s"}, got ${given}`);
  };
  return (...args) => (args.length === count ? result(call(...args)) : wrongCount(args.length)) as CallResult;
}

/** `given` as compiled code calls it: it gets values in the forms that an export returns, and its result is checked. */
export function checkedCallback(signature: Signature, given: ImportedFunction, form: AddressForm): RawFunction {
  const what = `the result of ${signature.name}`;
  const params = signature.params.map((slot) => fromCompiled(slot, form));
  const result = toCompiled(signature.result, what, form);
  // Compiled code uses the result after the function has returned, so it cannot be lent JavaScript's memory.
  const isAddress = signature.result.kind === "pointer";
  return (...args) => {
    const value = (given as RawFunction)(...params.map((param, i) => param(args[i])));
    return isAddress ? checkAddress(value, what, form) : result(value);
  };
}
