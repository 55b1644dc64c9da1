// How the values of a function's IR signature look in JavaScript. Native code and wasm share it.
import {
  AttributeList,
  type AttributeSet,
  type FloatType,
  type FunctionType,
  type IntType,
  type IRFunction,
  type PointerType,
  type Type,
  type VoidType,
} from "ir-core";

/** What can be passed for a `ptr`: memory, text (as a C string), an address or `null`. */
export type PointerArgument = ArrayBufferView | ArrayBuffer | string | bigint | number | null;

/** What can be passed for a parameter of any type. */
export type CallArgument = boolean | PointerArgument;

/** What a function of any type can return. */
export type CallResult = number | bigint | boolean | undefined;

/** The JavaScript values for a parameter of type `T`. */
export type ArgumentOf<T extends Type> =
  T extends IntType<1>
    ? boolean | number
    : T extends IntType<8 | 16 | 32> | FloatType
      ? number
      : T extends IntType<64>
        ? bigint | number
        : T extends IntType
          ? bigint | number | boolean
          : T extends PointerType
            ? PointerArgument
            : never;

/** The JavaScript value for a result of type `T`. `Address` is what a pointer is. */
export type ResultOf<T extends Type, Address> =
  T extends IntType<1>
    ? boolean
    : T extends IntType<8 | 16 | 32> | FloatType
      ? number
      : T extends IntType<64>
        ? bigint
        : T extends IntType
          ? bigint | number | boolean
          : T extends PointerType
            ? Address
            : T extends VoidType
              ? undefined
              : never;

/** The JavaScript function for a result `R` and parameters `P`. */
export type FunctionOf<R extends Type, P extends readonly Type[], Address> = (
  ...args: { -readonly [I in keyof P]: ArgumentOf<P[I]> }
) => ResultOf<R, Address>;

/** An exported function whose signature is known only at run time. */
export type ExportedFunction = (...args: CallArgument[]) => CallResult;

/** A JavaScript function that compiled code calls. */
export type ImportedFunction = (...args: never[]) => unknown;

/** The JavaScript function that compiled code can call as one with the result `R` and the parameters `P`. */
export type CallbackOf<R extends Type, P extends readonly Type[], Address> = (
  ...args: { -readonly [I in keyof P]: ResultOf<P[I], Address> }
) => R extends VoidType ? unknown : R extends PointerType ? bigint | number | null : ArgumentOf<R>;

/** A function that takes and gives values as the engine or koffi does, unchecked. */
export type RawFunction = (...args: unknown[]) => unknown;

/** A parameter or result that can cross between JavaScript and compiled code. */
export type Slot =
  | { readonly kind: "int"; readonly bits: number; readonly isSigned: boolean }
  | { readonly kind: "float" | "double" | "pointer" | "void" };

/** What crosses in a call. `name` stands for the function in messages. */
export interface Signature {
  readonly name: string;
  readonly params: readonly Slot[];
  readonly result: Slot;
}

function slotOf(type: Type, attributes: AttributeSet): Slot | undefined {
  if (type.kind === "int" && type.bits <= 64) {
    const isSigned = attributes.has("signext") || (type.bits > 1 && !attributes.has("zeroext"));
    return { kind: "int", bits: type.bits, isSigned };
  }
  if (type.kind === "float")
    return type.format === "float" || type.format === "double" ? { kind: type.format } : undefined;
  if (type.kind === "pointer") return type.addressSpace === 0 ? { kind: "pointer" } : undefined;
  return type.kind === "void" ? { kind: "void" } : undefined;
}

/** Attributes that move an argument from where C would put it. */
const ABI_ATTRIBUTES = [
  "byval",
  "inalloca",
  "inreg",
  "nest",
  "preallocated",
  "sret",
  "swiftasync",
  "swifterror",
  "swiftself",
] as const;

/** The signature of `f`, or why it cannot cross to or from JavaScript. */
export function signatureOf(f: IRFunction): Signature | string {
  if (f.callingConv !== "ccc") return `its calling convention is ${f.callingConv}, not C's`;
  return signatureOfType(f.name, f.functionType, f.attributes);
}

/** The signature of a C function of this type, or why it cannot cross to or from JavaScript. */
export function signatureOfType(
  name: string,
  type: FunctionType,
  attributes = AttributeList.empty,
): Signature | string {
  if (type.varArg) return "it is variadic";
  const special = ABI_ATTRIBUTES.find((name) => attributes.params.some((param) => param.has(name)));
  if (special !== undefined) return `it has a parameter marked ${special}; use a plain pointer`;
  const types = [type.result, ...type.params];
  const slots = types.map((type, i) => slotOf(type, i === 0 ? attributes.ret : attributes.param(i - 1)));
  const unsupported = slots.indexOf(undefined);
  if (unsupported >= 0)
    return `it ${unsupported === 0 ? "returns" : "takes"} ${types[unsupported]}; pass that through a pointer`;
  return { name, result: slots[0]!, params: slots.slice(1) as Slot[] };
}

/** Whether an address crosses in a call. */
export function hasPointer({ params, result }: Signature): boolean {
  return [result, ...params].some(({ kind }) => kind === "pointer");
}
