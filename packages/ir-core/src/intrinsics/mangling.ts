import type { FloatFormat } from "../numeric/float-format";
import type { StructType, Type } from "../types/type";
import type { Intrinsic } from "./table";

/** Gives the name of a named struct, without `%` or quotes; "" if it has none. */
export type MangledStructNamer = (type: StructType) => string;

const FLOAT_SUFFIXES: Readonly<Record<FloatFormat, string>> = {
  half: "f16",
  bfloat: "bf16",
  float: "f32",
  double: "f64",
  x86_fp80: "f80",
  fp128: "f128",
  ppc_fp128: "ppcf128",
};

const KEYWORD_SUFFIXES = { void: "isVoid", metadata: "Metadata", x86_amx: "x86amx", token: "token", label: "label" };

/** The name of the declaration of an intrinsic with these overloads, such as `llvm.powi.f64.i32`. */
export function mangleIntrinsicName(
  intrinsic: Intrinsic,
  overloads: readonly Type[],
  nameOf: MangledStructNamer = (type) => type.name!,
): string {
  let name = intrinsic.name;
  for (const type of overloads) name += `.${mangleType(type, nameOf)}`;
  return name;
}

function mangleType(type: Type, nameOf: MangledStructNamer): string {
  const mangle = (inner: Type): string => mangleType(inner, nameOf);
  switch (type.kind) {
    case "int":
      return `i${type.bits}`;
    case "byte":
      return `b${type.bits}`;
    case "float":
      return FLOAT_SUFFIXES[type.format];
    case "pointer":
      return `p${type.addressSpace}`;
    case "vector":
      return `${type.scalable ? "nx" : ""}v${type.length}${mangle(type.element)}`;
    case "array":
      return `a${type.exactLength}${mangle(type.element)}`;
    case "struct":
      return type.isLiteral ? `sl_${type.elements.map(mangle).join("")}s` : `s_${nameOf(type)}s`;
    case "function":
      return `f_${[type.result, ...type.params].map(mangle).join("")}${type.varArg ? "vararg" : ""}f`;
    case "target":
      return `t${[type.name, ...type.typeParams.map(mangle), ...type.intParams].join("_")}t`;
    default:
      return KEYWORD_SUFFIXES[type.kind];
  }
}
