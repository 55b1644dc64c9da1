import type { ArrayType, ByteType, FloatType, IntType, StructType, Type, VectorType } from "./type";

/** Whether `type` is an array or a struct. */
export function isAggregate(type: Type): type is ArrayType | StructType {
  return type.kind === "array" || type.kind === "struct";
}

/** Whether `type` is an integer, byte or float type, whose width needs no data layout. */
export function hasBits(type: Type): type is IntType | ByteType | FloatType {
  return type.kind === "int" || type.kind === "float" || type.kind === "byte";
}

/** Whether an instruction can produce a value of this type, or take one as an operand. */
export function isFirstClass(type: Type): boolean {
  return type.kind !== "void" && type.kind !== "function" && !(type.kind === "struct" && type.isOpaque);
}

/** Whether `type` is `token` or a target type with a token's restrictions. */
export function isTokenLike(type: Type): boolean {
  return type.kind === "token" || (type.kind === "target" && type._traits.isTokenLike === true);
}

/** Whether values of `type` have a size, which may depend on `vscale`. */
export function isSized(type: Type): boolean {
  const inner = innermost(type);
  if (inner.kind === "struct") return inner._sized || markSized(inner);
  return hasBits(inner) || inner.kind === "pointer" || inner.kind === "x86_amx";
}

/** What an array, vector or target type is made of in the end. */
function innermost(type: Type): Type {
  let inner = type;
  while (inner.kind === "array" || inner.kind === "vector" || inner.kind === "target") {
    inner = inner.kind === "target" ? inner.layoutType : inner.element;
  }
  return inner;
}

/** Marks `root` and the structs in it as sized, if they are. Named structs nest without limit, so this has its own stack. */
function markSized(root: StructType): boolean {
  for (const stack = [root]; stack.length > 0;) {
    const struct = stack[stack.length - 1];
    const height = stack.length;
    if (struct.isOpaque) return false;
    for (const inner of struct._sized ? [] : struct.elements.map(innermost)) {
      if (inner.kind === "struct" && !inner._sized) stack.push(inner);
    }
    if (stack.length > height) continue;
    struct._sized ||= isScalableTuple(struct) || struct.elements.every((field) => isSized(field) && !isScalable(field));
    if (!stack.pop()!._sized) return false;
  }
  return true;
}

/** Whether all fields are one scalable vector. No other struct that is scalable has a size. */
function isScalableTuple({ elements }: StructType): boolean {
  const [first] = elements;
  return first?.kind === "vector" && first.scalable && elements.every((field) => field === first);
}

/** Whether the size of `type` depends on `vscale`. */
export function isScalable(type: Type): boolean {
  if (type.kind === "vector") return type.scalable;
  if (type.kind === "target") return isScalable(type.layoutType);
  if (type.kind === "array") return isScalable(type.element);
  if (type.kind !== "struct") return false;
  return type._sized ? isScalableTuple(type) : holdsType([type], (inner) => !isAggregate(inner) && isScalable(inner));
}

/** Whether one of `types`, or a field or array element at any depth in one, passes `test`. */
export function holdsType(types: readonly Type[], test: (type: Type) => boolean): boolean {
  const seen = new Set(types);
  for (const type of seen) {
    if (test(type)) return true;
    if (type.kind === "array") seen.add(type.element);
    else if (type.kind === "struct") for (const field of type.elements) seen.add(field);
  }
  return false;
}

/** Whether the opaque `struct` is stored inside one of `types`. */
export function containsStruct(types: readonly Type[], struct: StructType): boolean {
  return !types.every(isSized) && holdsType(types, (type) => type === struct);
}

/** The size in bits of an integer, a float or a vector of them, without `vscale`; 0 for what needs a data layout. */
export function primitiveSizeInBits(type: Type): number {
  if (type.kind === "vector") return type.length * primitiveSizeInBits(type.element);
  if (type.kind === "x86_amx") return 8192;
  return hasBits(type) ? type.bits : 0;
}

/** Whether both are scalars, or both are vectors with the same number of lanes. */
export function haveSameShape(a: Type, b: Type): boolean {
  if (a.kind !== "vector" || b.kind !== "vector") return a.kind !== "vector" && b.kind !== "vector";
  return a.length === b.length && a.scalable === b.scalable;
}

/** The number of lanes, without `vscale`; 1 for a scalar. */
export function laneCount(type: Type): number {
  return type.kind === "vector" ? type.length : 1;
}

/** The number of fields, elements or lanes. */
export function elementCount(type: ArrayType | StructType | VectorType): number {
  return type.kind === "struct" ? type.elements.length : type.length;
}

/** The type of field, element or lane `index`, which must be in range. */
export function elementType(type: ArrayType | StructType | VectorType, index: number): Type {
  return type.kind === "struct" ? type.elements[index] : type.element;
}

function isStorable(type: Type): boolean {
  const { kind } = type;
  return kind !== "void" && kind !== "label" && kind !== "metadata" && kind !== "function" && kind !== "token";
}

/** Why `type` cannot be a field of a struct. */
export function structElementProblem(type: Type): string | undefined {
  return isStorable(type) ? undefined : `a struct cannot hold ${type}`;
}

/** Why `type` cannot be an element of an array. */
export function arrayElementProblem(type: Type): string | undefined {
  return isStorable(type) && type.kind !== "x86_amx" ? undefined : `an array cannot hold ${type}`;
}

/** Why `type` cannot be a lane of a vector. */
export function vectorElementProblem(type: Type): string | undefined {
  if (hasBits(type) || type.kind === "pointer") return undefined;
  if (type.kind === "target" && type._traits.canBeVectorElement) return undefined;
  return `a vector holds integers, floats or pointers, not ${type}`;
}

/** Why a function cannot return `type`. */
export function resultTypeProblem(type: Type): string | undefined {
  const { kind } = type;
  return kind === "function" || kind === "label" || kind === "metadata"
    ? `a function cannot return ${type}`
    : undefined;
}

/** Why a function cannot take `type`. */
export function paramTypeProblem(type: Type): string | undefined {
  const { kind } = type;
  return kind === "function" || kind === "label" || kind === "void"
    ? `a parameter cannot have type ${type}`
    : undefined;
}
