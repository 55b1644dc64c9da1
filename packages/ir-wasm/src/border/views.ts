// Typed arrays over the memory of compiled code.
import {
  type ArrayType,
  type DataLayout,
  type F32,
  type F64,
  type IntType,
  IRError,
  type PointerType,
  type Type,
  type TypedArray,
  type VectorType,
} from "ir-core";

/** The view of memory that holds a `T`: a typed array of its scalars, or else a `DataView` of its bytes. */
export type ViewOf<T extends Type, Address> = Type extends T
  ? TypedArray | DataView
  : T extends ArrayType<infer E>
    ? ViewOf<E, Address>
    : T extends VectorType<infer E>
      ? E extends IntType<1>
        ? DataView
        : ScalarViewOf<E, Address>
      : ScalarViewOf<T, Address>;

/** The view of memory that holds scalars of type `T`. */
export type ScalarViewOf<T extends Type, Address> =
  T extends IntType<infer N>
    ? number extends N
      ? TypedArray | DataView
      : N extends 1 | 8 | 16 | 32 | 64
        ? { 1: Uint8Array; 8: Int8Array; 16: Int16Array; 32: Int32Array; 64: BigInt64Array }[N]
        : DataView
    : T extends F32
      ? Float32Array
      : T extends F64
        ? Float64Array
        : T extends PointerType
          ? Address extends bigint
            ? BigUint64Array
            : Uint32Array
          : DataView;

interface ArrayClass {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, offset: number, length: number): TypedArray;
}

const ARRAYS: Readonly<Record<string, ArrayClass | undefined>> = {
  i1: Uint8Array,
  i8: Int8Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
  float: Float32Array,
  double: Float64Array,
};

function arrayClassOf(type: Type, layout: DataLayout): ArrayClass | undefined {
  while (type.kind === "array") type = type.element;
  const scalar = type.kind === "vector" ? type.element : type;
  if (scalar.kind === "pointer") return layout.getTypeAllocSize(scalar) === 8 ? BigUint64Array : Uint32Array;
  // A vector packs its booleans into bits.
  return scalar !== type && String(scalar) === "i1" ? undefined : ARRAYS[String(scalar)];
}

/** `bytes`, which hold values of `type`, as the view that `ViewOf` names. */
export function typedView(operation: string, bytes: Uint8Array, type: Type, layout: DataLayout): ArrayBufferView {
  const { buffer, byteOffset, length } = bytes as Uint8Array<ArrayBuffer>;
  const View = arrayClassOf(type, layout);
  if (!View) return new DataView(buffer, byteOffset, length);
  if (byteOffset % View.BYTES_PER_ELEMENT !== 0) {
    throw new IRError(`${operation}: the address ${byteOffset} is not aligned for ${type}; view its bytes as i8`);
  }
  return new View(buffer, byteOffset, length / View.BYTES_PER_ELEMENT);
}
