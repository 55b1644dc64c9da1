import { escapeText, quoteName } from "../text/bytes";
import type { FunctionType, StructType, Type } from "./type";

/** Spells a reference to a named struct, with its `%`. */
export type StructNamer = (type: StructType) => string;

const ownName: StructNamer = (type) => (type.name ? `%${quoteName(type.name)}` : "%<unnamed>");

/** A type in IR syntax. A printer passes `nameOf` to settle the names of structs. */
export function typeText(type: Type, nameOf: StructNamer = ownName): string {
  if (type._text !== undefined) return type._text;
  if (type.kind === "struct" && !type.isLiteral) return nameOf(type);
  const text = spell(type, nameOf);
  if (containedTypes(type).every((inner) => inner._text !== undefined)) type._text = text;
  return text;
}

/** The types that `type` is directly made of, in the order that they are written. */
export function containedTypes(type: Type): readonly Type[] {
  switch (type.kind) {
    case "vector":
    case "array":
      return [type.element];
    case "struct":
      return type.elements;
    case "function":
      return [type.result, ...type.params];
    case "target":
      return type.typeParams;
    default:
      return [];
  }
}

/** The body of a struct: `{ i32, ptr }`, `<{ i8 }>` or `opaque`. */
export function structBodyText(type: StructType, nameOf: StructNamer = ownName): string {
  if (type.isOpaque) return "opaque";
  const body = type.elements.length === 0 ? "{}" : `{ ${textsOf(type.elements, nameOf).join(", ")} }`;
  return type.packed ? `<${body}>` : body;
}

function spell(type: Type, nameOf: StructNamer): string {
  switch (type.kind) {
    case "int":
      return `i${type.bits}`;
    case "byte":
      return `b${type.bits}`;
    case "float":
      return type.format;
    case "pointer":
      return type.addressSpace === 0 ? "ptr" : `ptr addrspace(${type.addressSpace})`;
    case "vector":
      return `<${type.scalable ? "vscale x " : ""}${type.length} x ${typeText(type.element, nameOf)}>`;
    case "array":
      return `[${type.exactLength} x ${typeText(type.element, nameOf)}]`;
    case "struct":
      return structBodyText(type, nameOf);
    case "function":
      return signatureText(type, nameOf);
    case "target":
      return `target(${[`"${escapeText(type.name)}"`, ...textsOf(type.typeParams, nameOf), ...type.intParams].join(", ")})`;
    default:
      return type.kind;
  }
}

function signatureText(type: FunctionType, nameOf: StructNamer): string {
  const result = typeText(type.result, nameOf);
  const params = textsOf(type.params, nameOf);
  if (type.varArg) params.push("...");
  return `${result} (${params.join(", ")})`;
}

function textsOf(types: readonly Type[], nameOf: StructNamer): string[] {
  return types.map((type) => typeText(type, nameOf));
}
