// Checking and converting values as they cross between JavaScript and compiled code.
import { IRError } from "ir-core";
import { encodeText, show } from "ir-core/internal";
import type { CallResult, ExportedFunction, ImportedFunction, RawFunction, Signature, Slot } from "./signature";

/** How compiled code's addresses look in JavaScript. */
export interface AddressForm<Address = unknown> {
  /** The size of a pointer. */
  readonly bits: number;
  /** An address that compiled code gave, or that `checkAddress` has passed, in the form that users get. */
  from(raw: number | bigint): Address;
}

type Converter = (value: unknown) => unknown;
type IntSlot = Slot & { kind: "int" };

function wrongValue(what: string, expected: string, value: unknown): IRError {
  return new IRError(`${what} must be ${expected}, got ${show(value)}`);
}

/** The converter of a value on its way into compiled code. An integer must fit the signed or the unsigned range. */
function toCompiled(slot: Slot, what: string, form: AddressForm): Converter {
  if (slot.kind === "void") return () => undefined;
  if (slot.kind === "int") return intToCompiled(slot, what);
  if (slot.kind === "pointer") return (value) => checkPointer(value, what, form);
  return (value) => {
    if (typeof value !== "number") throw wrongValue(what, "a number", value);
    return value;
  };
}

function intToCompiled(slot: IntSlot, what: string): Converter {
  const { bits } = slot;
  const [min, limit] = [-(2 ** (bits - 1)), 2 ** bits];
  const extend = extender(slot);
  const expected = `${bits === 1 ? "a boolean or " : ""}${bits > 53 ? "a bigint or safe integer" : "an integer"} that fits i${bits}`;
  return (given) => {
    const value = bits === 1 && typeof given === "boolean" ? Number(given) : (given as number | bigint);
    if (!isWhole(value) || value < min || value >= limit) throw wrongValue(what, expected, given);
    return extend(value);
  };
}

function isWhole(value: unknown): value is number | bigint {
  return typeof value === "bigint" || Number.isSafeInteger(value);
}

/** Keeps the low bits of an integer and extends them as the slot says: to a number up to i32, to a bigint beyond. */
function extender({ bits, isSigned }: IntSlot): (value: number | bigint) => number | bigint {
  if (bits > 32)
    return (value) => (isSigned ? BigInt.asIntN(bits, BigInt(value)) : BigInt.asUintN(bits, BigInt(value)));
  const shift = 32 - bits;
  return (value) => (isSigned ? (Number(value) << shift) >> shift : (Number(value) << shift) >>> shift);
}

/** A pointer argument as a typed array or an address. */
function checkPointer(value: unknown, what: string, form: AddressForm): unknown {
  if (ArrayBuffer.isView(value)) return checkView(value, what);
  if (value === null || isWhole(value)) return checkAddress(value, what, form);
  if (typeof value === "string") return encodeText(`${value}\0`);
  if (/^(Shared)?ArrayBuffer$/.test(tagOf(value))) return new Uint8Array(checkBuffer(value as ArrayBuffer, what));
  throw wrongValue(what, "a typed array, a buffer, a string, an address or null", value);
}

/** Unlike `instanceof`, the tag also tells the kind of an object from another realm. */
function tagOf(value: unknown): string {
  return (value as { [Symbol.toStringTag]?: string } | undefined)?.[Symbol.toStringTag] ?? "";
}

function checkView(view: ArrayBufferView, what: string): ArrayBufferView {
  if ((view as Uint8Array).length > 0) return view;
  // What is left is empty, or a DataView, which koffi 2 does not take.
  return new Uint8Array(checkBuffer(view.buffer, what), view.byteOffset, view.byteLength);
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
  throw wrongValue(what, `an address of ${form.bits} bits, or null`, value);
}

/** The converter of a value on its way out of compiled code, which leaves the bits above a narrow integer undefined. */
function fromCompiled(slot: Slot, form: AddressForm): Converter {
  if (slot.kind === "pointer") return form.from as Converter;
  if (slot.kind !== "int") return (value) => value;
  return slot.bits === 1 ? (value) => ((value as number) & 1) === 1 : (extender(slot) as Converter);
}

/** A function that checks and converts its arguments, gives them to `call`, and converts the result. */
export function checkedFunction(
  signature: Signature,
  call: (args: unknown[]) => unknown,
  form: AddressForm,
): ExportedFunction {
  const { name, params, result } = signature;
  const converters = params.map((slot, i) => toCompiled(slot, `${name}: argument ${i + 1}`, form));
  const convertResult = fromCompiled(result, form);
  return (...args: unknown[]) => {
    if (args.length !== params.length) {
      throw new IRError(`${name} takes ${params.length} argument${params.length === 1 ? "" : "s"}, got ${args.length}`);
    }
    for (let i = 0; i < args.length; i++) args[i] = converters[i](args[i]);
    return convertResult(call(args)) as CallResult;
  };
}

/** `given` as compiled code calls it: it gets values in the forms that an export returns, and its result is checked. */
export function checkedCallback(signature: Signature, given: ImportedFunction, form: AddressForm): RawFunction {
  const what = `the result of ${signature.name}`;
  const converters = signature.params.map((slot) => fromCompiled(slot, form));
  // Compiled code uses the result after the function has returned, so it cannot be lent JavaScript's memory.
  const convertResult: Converter =
    signature.result.kind === "pointer"
      ? (value) => checkAddress(value, what, form)
      : toCompiled(signature.result, what, form);
  return (...args) => convertResult((given as RawFunction)(...converters.map((convert, i) => convert(args[i]))));
}
