// Checking and converting values as they cross between JavaScript and compiled code.
import { isAnyArrayBuffer } from "node:util/types";
import { IRError } from "ir-core";
import { encodeText, show } from "ir-core/internal";
import type { ExportedFunction, CallResult, Signature, Slot } from "./signature";

/** Checks a value and gives the form that compiled code takes. */
export type Converter = (value: unknown) => unknown;

function wrongValue(what: string, expected: string, value: unknown): IRError {
  return new IRError(`${what} must be ${expected}, got ${show(value)}`);
}

/** The converter of a value on its way into compiled code. An integer must fit the signed or the unsigned range. */
export function toCompiled(slot: Slot, what: string): Converter {
  if (slot.kind === "void") return () => undefined;
  if (slot.kind === "int") return intToCompiled(slot, what);
  if (slot.kind === "pointer") return (value) => checkPointer(value, what);
  return (value) => {
    if (typeof value !== "number") throw wrongValue(what, "a number", value);
    return value;
  };
}

function intToCompiled(slot: Slot & { kind: "int" }, what: string): Converter {
  const { bits } = slot;
  const [min, limit] = [-(2 ** (bits - 1)), 2 ** bits];
  const extend = extender(slot);
  const expected = `${bits === 1 ? "a boolean or " : ""}${bits > 53 ? "a bigint or safe integer" : "an integer"} that fits i${bits}`;
  return (given) => {
    const value = bits === 1 && typeof given === "boolean" ? Number(given) : (given as number | bigint);
    const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
    if (!isWhole || value < min || value >= limit) throw wrongValue(what, expected, given);
    return extend(value);
  };
}

/** Keeps the low bits of an integer and extends them as the slot says: to a number up to i32, to a bigint beyond. */
function extender({ bits, isSigned }: Slot & { kind: "int" }): (value: number | bigint) => number | bigint {
  if (bits > 32)
    return (value) => (isSigned ? BigInt.asIntN(bits, BigInt(value)) : BigInt.asUintN(bits, BigInt(value)));
  const shift = 32 - bits;
  return (value) => (isSigned ? (Number(value) << shift) >> shift : (Number(value) << shift) >>> shift);
}

/** A pointer argument as a view of memory or an address. */
function checkPointer(value: unknown, what: string): ArrayBufferView | bigint {
  if (ArrayBuffer.isView(value)) return value;
  if (isAnyArrayBuffer(value)) return new Uint8Array(value);
  if (typeof value === "string") return encodeText(`${value}\0`);
  if (value === null) return 0n;
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isWhole && (value as number) >= 0 && (value as number) < 2 ** 64) return BigInt(value as number);
  throw wrongValue(what, "a typed array, a buffer, a string, an address or null", value);
}

/** The converter of a value on its way out of compiled code, which leaves the bits above a narrow integer undefined. */
export function fromCompiled(slot: Slot, toAddress: Converter): Converter {
  if (slot.kind === "pointer") return toAddress;
  if (slot.kind !== "int") return (value) => value;
  return slot.bits === 1 ? (value) => ((value as number) & 1) === 1 : (extender(slot) as Converter);
}

/** A function that checks and converts its arguments, gives them to `call`, and converts the result. */
export function checkedFunction(
  signature: Signature,
  call: (args: unknown[]) => unknown,
  toAddress: Converter,
): ExportedFunction {
  const { name, params, result } = signature;
  const converters = params.map((slot, i) => toCompiled(slot, `${name}: argument ${i + 1}`));
  const convertResult = fromCompiled(result, toAddress);
  return (...args: unknown[]) => {
    if (args.length !== params.length) {
      throw new IRError(`${name} takes ${params.length} argument${params.length === 1 ? "" : "s"}, got ${args.length}`);
    }
    for (let i = 0; i < args.length; i++) args[i] = converters[i](args[i]);
    return convertResult(call(args)) as CallResult;
  };
}
