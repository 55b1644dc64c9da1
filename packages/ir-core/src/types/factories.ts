import { checkArray, checkRange, IRError, refuse, show } from "../errors";
import { checkArgumentCount } from "../surplus-arguments";
import { TypeTable } from "./interning";
import { readSwitch } from "./options";
import { arrayElementProblem, paramTypeProblem, resultTypeProblem, vectorElementProblem } from "./queries";
import type * as T from "./type";
import {
  ArrayType,
  ByteType,
  checkElements,
  FloatType,
  FunctionType,
  IntType,
  isType,
  KeywordType,
  PointerType,
  StructType,
  type Type,
  typeProblem,
  VectorType,
} from "./type";

/** The widest integer type. */
export const MAX_INT_BITS = 1 << 23;
/** The highest address space. */
export const MAX_ADDRESS_SPACE = (1 << 24) - 1;

const intTypes = new Map<number, IntType>();
const byteTypes = new Map<number, ByteType>();
const pointerTypes = new Map<number, PointerType>();
const vectorTypes = new TypeTable<VectorType>();
const arrayTypes = new TypeTable<ArrayType>();
const structTypes = new TypeTable<StructType>();
const functionTypes = new TypeTable<FunctionType>();

/** The integer type that is `bits` wide. */
export function intType<N extends number>(bits: N): IntType<N> {
  checkArgumentCount("intType", arguments, 1);
  let type = intTypes.get(bits);
  if (type === undefined)
    intTypes.set(bits, (type = new IntType(checkRange("an integer width", bits, 1, MAX_INT_BITS))));
  return type as IntType<N>;
}

/** The byte type that is `bits` wide, such as `b8`. It needs LLVM 23. */
export function byteType<N extends number>(bits: N): ByteType<N> {
  checkArgumentCount("byteType", arguments, 1);
  if (!byteTypes.has(bits)) byteTypes.set(bits, new ByteType(checkRange("a byte type's width", bits, 1, MAX_INT_BITS)));
  return byteTypes.get(bits) as ByteType<N>;
}

/** The pointer type of an address space. */
export function pointerType(addressSpace = 0): PointerType {
  checkArgumentCount("pointerType", arguments, 1);
  let type = pointerTypes.get(addressSpace);
  if (type === undefined) {
    if (isType(addressSpace))
      throw new IRError(`pointerType: pointers are opaque; a pointer to ${addressSpace} is just ptr`);
    type = new PointerType(checkRange("an address space", addressSpace, 0, MAX_ADDRESS_SPACE));
    pointerTypes.set(addressSpace, type);
  }
  return type;
}

/** The 1-bit integer type: a truth value. */
export const i1: T.I1 = intType(1);
/** The 8-bit integer type. */
export const i8: T.I8 = intType(8);
/** The 16-bit integer type. */
export const i16: T.I16 = intType(16);
/** The 32-bit integer type. */
export const i32: T.I32 = intType(32);
/** The 64-bit integer type. */
export const i64: T.I64 = intType(64);
/** The 128-bit integer type. */
export const i128: T.I128 = intType(128);
/** `half`: IEEE binary16. */
export const f16: T.F16 = new FloatType("half");
/** `bfloat`: the upper half of a `float`. */
export const bf16: T.BF16 = new FloatType("bfloat");
/** `float`: IEEE binary32. */
export const f32: T.F32 = new FloatType("float");
/** `double`: IEEE binary64. */
export const f64: T.F64 = new FloatType("double");
/** `x86_fp80`: the x87's extended precision. */
export const f80: T.F80 = new FloatType("x86_fp80");
/** `fp128`: IEEE binary128. */
export const f128: T.F128 = new FloatType("fp128");
/** `ppc_fp128`: a pair of doubles. */
export const ppcF128: T.PPCF128 = new FloatType("ppc_fp128");
/** The pointer type of address space 0. */
export const ptr: PointerType = pointerType(0);
/** `void`: the type of no value. */
export const voidType: T.VoidType = new KeywordType("void");
/** `label`: the type of a basic block. */
export const labelType: T.LabelType = new KeywordType("label");
/** `metadata`: the type of metadata passed to an intrinsic. */
export const metadataType: T.MetadataType = new KeywordType("metadata");
/** `token`: the type of a value that cannot go through a phi or select. */
export const tokenType: T.TokenType = new KeywordType("token");
/** `x86_amx`: an AMX tile. */
export const x86AmxType: T.X86AmxType = new KeywordType("x86_amx");

/** Every floating-point type. */
export const floatTypes: readonly FloatType[] = [f16, bf16, f32, f64, f80, f128, ppcF128];

/** The vector of `length` lanes, or of `vscale` times as many if it is scalable. */
export function vectorType<E extends Type, N extends number>(
  element: E,
  length: N,
  options?: { scalable?: boolean },
): VectorType<Extract<E, T.ScalarType>, N> {
  checkArgumentCount("vectorType", arguments, 3);
  refuse("vectorType", typeProblem(element) ?? vectorElementProblem(element));
  checkRange("the length of a vector", length, 1, 2 ** 32 - 1);
  const scalable = readSwitch("vectorType", options, "scalable");
  const make = (): VectorType => new VectorType(element as T.ScalarType, length, scalable);
  return vectorTypes.intern([element], scalable ? -length : length, make) as VectorType<Extract<E, T.ScalarType>, N>;
}

/** `scalar` itself if `shape` is no vector, else the vector of it with as many lanes as `shape`. */
export function withShapeOf(shape: Type, scalar: Type): Type {
  return shape.kind === "vector" ? vectorType(scalar, shape.length, { scalable: shape.scalable }) : scalar;
}

/** The array of `length` elements. */
export function arrayType<E extends Type>(element: E, length: number | bigint): ArrayType<E> {
  checkArgumentCount("arrayType", arguments, 2);
  refuse("arrayType", typeProblem(element) ?? arrayElementProblem(element));
  if (!(typeof length === "bigint" || Number.isSafeInteger(length)) || length < 0 || length >= 2n ** 64n) {
    throw new IRError(`the length of an array must be a whole number from 0 to 2^64 - 1, got ${show(length)}`);
  }
  const exact = BigInt(length);
  return arrayTypes.intern([element], exact, () => new ArrayType(element, exact)) as ArrayType<E>;
}

/** The literal struct of these fields. */
export function structType<const B extends readonly Type[]>(
  fields: B,
  options?: { packed?: boolean },
): StructType<T.FieldsOfBody<B>> {
  checkArgumentCount("structType", arguments, 2);
  const elements = checkElements("structType", fields);
  const packed = readSwitch("structType", options, "packed");
  return structTypes.intern(elements, packed, () => {
    const type = new StructType(undefined, elements);
    type._setBody(elements, packed);
    return type;
  }) as StructType<T.FieldsOfBody<B>>;
}

/** A new named struct. Without `body` it is opaque until `setBody`. Names that clash are settled when printing. */
export function namedStruct<const B extends T.StructBody = T.Fields>(
  name: string,
  body?: B,
  options?: { packed?: boolean },
): StructType<T.FieldsOfBody<B>> {
  checkArgumentCount("namedStruct", arguments, 3);
  if (typeof name !== "string") throw new IRError(`namedStruct: the name must be a string, got ${show(name)}`);
  if (readSwitch("namedStruct", options, "packed") && body === undefined) {
    throw new IRError("namedStruct: a struct without a body cannot be packed; pass the option to setBody");
  }
  const type = new StructType<T.FieldsOfBody<B>>(name);
  return body === undefined ? type : type.setBody(body, options);
}

/** The type of a function that takes `params` and returns `result`. */
export function functionType<R extends Type, const P extends readonly Type[] = readonly [], V extends boolean = false>(
  result: R,
  params?: P,
  options?: { varArg?: V },
): FunctionType<R, P, NoInfer<V>> {
  checkArgumentCount("functionType", arguments, 3);
  const fixed: readonly Type[] = params === undefined ? [] : params;
  refuse("functionType", typeProblem(result) ?? resultTypeProblem(result));
  checkArray("functionType: the parameters", fixed);
  for (const param of fixed) refuse("functionType", typeProblem(param) ?? paramTypeProblem(param));
  const varArg = readSwitch("functionType", options, "varArg");
  const make = (): FunctionType => new FunctionType(result, Object.freeze([...fixed]), varArg);
  return functionTypes.intern([result, ...fixed], varArg, make) as FunctionType<R, P, V>;
}
