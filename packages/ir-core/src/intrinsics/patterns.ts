// The signature of an intrinsic is a list of type patterns. An overloaded intrinsic leaves some types open: these are
// its overloads, numbered from 0, and the other patterns may be derived from them.
import {
  bf16,
  f128,
  f16,
  f32,
  f64,
  intType,
  MAX_INT_BITS,
  metadataType,
  pointerType,
  ppcF128,
  structType,
  tokenType,
  vectorType,
  voidType,
  withShapeOf,
  x86AmxType,
} from "../types/factories";
import { structElementProblem, vectorElementProblem } from "../types/queries";
import { targetExtType } from "../types/target-types";
import type { Type, VectorType } from "../types/type";

/** Which types an overload takes. "int" and "float" include vectors of them. */
export type OverloadClass = "any" | "int" | "float" | "vector" | "pointer";

/** A type that follows from overload `of`. */
export interface DerivedPattern {
  /**
   * The type itself; with elements twice or half as wide; its element; its lanes as integers; its lanes halved in
   * width and doubled in number, `count` times; a `count`th of its lanes.
   */
  readonly kind: "same" | "extend" | "truncate" | "element" | "bits" | "subdivide" | "part";
  readonly of: number;
  readonly count: number;
}

/** What an intrinsic allows as its result or as one parameter. */
export type TypePattern =
  | { readonly kind: "fixed"; readonly type: Type }
  | { readonly kind: "struct"; readonly elements: readonly TypePattern[] }
  | { readonly kind: "overload"; readonly index: number; readonly takes: OverloadClass }
  // An overload that is a vector of pointers with as many lanes as overload `of`.
  | { readonly kind: "pointers"; readonly index: number; readonly of: number }
  // `element`, in a vector if overload `of` is one.
  | { readonly kind: "shape"; readonly of: number; readonly element: TypePattern }
  | DerivedPattern;

/** The decoded signature of an intrinsic. */
export interface Signature {
  readonly result: TypePattern;
  readonly params: readonly TypePattern[];
  readonly varArg: boolean;
  readonly overloadCount: number;
}

/** The words of a signature that stand for one type. `@name` is the target type of that name. */
export const NAMED_TYPES: Readonly<Record<string, Type>> = {
  void: voidType,
  token: tokenType,
  metadata: metadataType,
  half: f16,
  bfloat: bf16,
  single: f32,
  double: f64,
  quad: f128,
  ppcQuad: ppcF128,
  amx: x86AmxType,
};

/** Decodes a signature: the result, then the parameters, each as a word with its numbers and then its parts. */
export function decodeSignature(text: string): Signature {
  const words = text.split(" ").reverse();
  const varArg = words[0] === "...";
  if (varArg) words.shift();
  let overloadCount = 0;

  function read(): TypePattern {
    const whole = words.pop()!;
    if (whole.startsWith("@")) return { kind: "fixed", type: targetExtType(whole.slice(1)) };
    const [, word, first, second] = /^(\D+)(\d*),?(\d*)$/.exec(whole)!;
    const pattern = patternOf(word, Number(first), Number(second), read);
    if (pattern.kind === "overload" || pattern.kind === "pointers") overloadCount++;
    return pattern;
  }

  const result = read();
  const params: TypePattern[] = [];
  while (words.length > 0) params.push(read());
  return { result, params, varArg, overloadCount };
}

function patternOf(word: string, first: number, second: number, readPart: () => TypePattern): TypePattern {
  switch (word) {
    case "i":
      return { kind: "fixed", type: intType(first) };
    case "p":
      return { kind: "fixed", type: pointerType(first) };
    case "v":
    case "nxv":
      return { kind: "fixed", type: vectorType(typeOfPattern(readPart(), [])!, first, { scalable: word === "nxv" }) };
    case "struct":
      return { kind: "struct", elements: Array.from({ length: first }, readPart) };
    case "any":
    case "int":
    case "float":
    case "vector":
    case "pointer":
      return { kind: "overload", index: first, takes: word };
    case "pointers":
      return { kind: "pointers", index: first, of: second };
    case "shape":
      return { kind: "shape", of: first, element: readPart() };
    default:
      if (word in NAMED_TYPES) return { kind: "fixed", type: NAMED_TYPES[word] };
      return { kind: word as DerivedPattern["kind"], of: first, count: second };
  }
}

/** The overloads that are known so far, by their numbers. */
export type Overloads = readonly (Type | undefined)[];

/** The type that `pattern` stands for; `undefined` if an overload that it needs is unknown or has no such type. */
export function typeOfPattern(pattern: TypePattern, overloads: Overloads): Type | undefined {
  switch (pattern.kind) {
    case "fixed":
      return pattern.type;
    case "struct": {
      const fields = pattern.elements.map((element) => typeOfPattern(element, overloads));
      return fields.every((field) => field && !structElementProblem(field)) ? structType(fields as Type[]) : undefined;
    }
    case "overload":
    case "pointers":
      return overloads[pattern.index];
    case "shape": {
      const shape = overloads[pattern.of];
      const element = typeOfPattern(pattern.element, overloads);
      if (shape?.kind !== "vector") return shape && element;
      return element && !vectorElementProblem(element) ? withShapeOf(shape, element) : undefined;
    }
    default: {
      const source = overloads[pattern.of];
      return source && deriveType(pattern, source);
    }
  }
}

/** The type that `pattern` derives from `source`, if there is one. */
export function deriveType({ kind, count }: DerivedPattern, source: Type): Type | undefined {
  if (kind === "same") return source;
  if (kind === "extend") return scaleWidth(source, 2);
  if (kind === "truncate") return scaleWidth(source, 1 / 2);
  if (source.kind !== "vector") return undefined;
  const { element } = source;
  switch (kind) {
    case "element":
      return element;
    case "bits":
      return element.kind === "int" || element.kind === "float"
        ? withShapeOf(source, intType(element.bits))
        : undefined;
    case "subdivide":
      return scaleWidth(withLength(source, source.length * 2 ** count), 1 / 2 ** count);
    case "part":
      return withLength(source, source.length / count);
  }
}

/** The overload from which `pattern` would derive `type`, where only one would. */
export function sourceOfType({ kind, count }: DerivedPattern, type: Type): Type | undefined {
  if (kind === "same") return type;
  if (kind === "extend") return scaleWidth(type, 1 / 2);
  if (kind === "truncate") return scaleWidth(type, 2);
  if (type.kind !== "vector") return undefined;
  if (kind === "subdivide") return scaleWidth(withLength(type, type.length / 2 ** count), 2 ** count);
  return kind === "part" ? withLength(type, type.length * count) : undefined;
}

function withLength({ element, scalable }: VectorType, length: number): Type | undefined {
  return Number.isInteger(length) && length < 2 ** 32 ? vectorType(element, length, { scalable }) : undefined;
}

function scaleWidth(type: Type | undefined, factor: number): Type | undefined {
  if (type === undefined) return undefined;
  const scalar = type.scalarType;
  if (scalar.kind === "int") {
    const bits = scalar.bits * factor;
    return Number.isInteger(bits) && bits <= MAX_INT_BITS ? withShapeOf(type, intType(bits)) : undefined;
  }
  if (scalar.kind !== "float" || type.kind !== "vector") return undefined;
  const float = [f16, f32, f64].find(({ bits }) => bits === scalar.bits * factor);
  return float && withShapeOf(type, float);
}

/** Whether an overload of this class can be `type`. */
export function classTakes(takes: OverloadClass, type: Type): boolean {
  if (takes === "int" || takes === "float") return type.scalarType.kind === takes;
  return takes === "any" || type.kind === takes;
}

const CLASS_NAMES: Readonly<Record<OverloadClass, string>> = {
  any: "a value",
  int: "an integer or a vector of integers",
  float: "a float or a vector of floats",
  vector: "a vector",
  pointer: "a pointer",
};

/** What `pattern` allows, for an error message. */
export function describePattern(pattern: TypePattern, overloads: Overloads): string {
  if (pattern.kind === "overload") {
    const known = overloads[pattern.index];
    return known !== undefined && classTakes(pattern.takes, known) ? String(known) : CLASS_NAMES[pattern.takes];
  }
  if (pattern.kind === "pointers")
    return `a vector of pointers with the lanes of ${overloads[pattern.of] ?? "the data"}`;
  const type = typeOfPattern(pattern, overloads);
  if (type !== undefined) return String(type);
  return "of" in pattern ? `a type that follows from ${overloads[pattern.of] ?? "the overload"}` : "a struct";
}
