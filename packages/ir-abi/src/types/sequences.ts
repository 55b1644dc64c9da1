// The C types that repeat one element: arrays, vectors and complex numbers.
import { arrayType, namedStruct, type StructType, type Type, vectorType } from "ir-core";
import { checkRange, refuse } from "ir-core/internal";
import { CType } from "./c-type";
import { noteOwner } from "./owners";

/** Offsets are counted in bits, and must stay exact. */
export const MAX_SIZE = 2 ** 49;
const MAX_VECTOR_SIZE = 1024;

const complexTypes = new Map<Type, StructType>();

/** `element[length]`, or without a length the flexible array that ends a struct. */
export function arrayOf(element: CType, length: number | undefined): CType {
  if (length !== undefined) checkRange("array: the length", length, 0, Math.floor(MAX_SIZE / (element.size || 1)));
  const name = element.name.replace(/\[|$/, `[${length ?? ""}]$&`);
  const [type, size] = [arrayType(element.type, length ?? 0), element.size * (length ?? 0)];
  return new CType(element._target, { kind: "array", name, type, size, align: element.align, element, length });
}

/** GCC's vector of `length` integers or floats. */
export function vectorOf(element: CType, length: number): CType {
  if ((element.kind !== "int" && element.kind !== "float") || element.size > 8) {
    refuse("vector", `the element must be an integer or float of at most 8 bytes, got ${element}`);
  }
  checkRange("vector: the length", length, 1, MAX_VECTOR_SIZE / element.size);
  if (!Number.isInteger(Math.log2(length))) refuse("vector", `the length must be a power of two, got ${length}`);
  const [type, size] = [vectorType(element.type, length), element.size * length];
  const align = Math.min(size, element._target.maxVectorAlign ?? size);
  const name = `${element} __attribute__((vector_size(${size})))`;
  return new CType(element._target, { kind: "vector", name, type, size, align, element, length });
}

/** `element _Complex`: a struct of `real` and `imag`. */
export function complexOf(element: CType): CType {
  if (element.kind !== "float") refuse("complex", `the element must be float, double or long double, got ${element}`);
  const { type: half, size, align, _target: target } = element;
  const type = complexTypes.get(half) ?? namedStruct(`complex.${half}`, { real: half, imag: half });
  complexTypes.set(half, type);
  const name = `${element} _Complex`;
  return noteOwner(new CType(target, { kind: "complex", name, type, size: 2 * size, align, element, length: 2 }));
}
