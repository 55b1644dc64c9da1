import { AttributeList } from "../attributes/attribute-list";
import { AttributeSet } from "../attributes/attribute-set";
import { IRError } from "../errors";
import { functionType } from "../types/factories";
import { haveSameShape, paramTypeProblem, resultTypeProblem } from "../types/queries";
import type { FunctionType, Type } from "../types/type";
import {
  classTakes,
  deriveType,
  describePattern,
  type Overloads,
  type Signature,
  sourceOfType,
  typeOfPattern,
  type TypePattern,
} from "./patterns";
import { type Intrinsic, intrinsicForms, type StoredAttributes } from "./table";

/**
 * The overloads of a function type that suits an intrinsic, or the part that does not suit. As in LLVM, too few
 * parameters count as a difference in variable arguments: "notVarArg" if the type has them, else "varArg".
 */
export type IntrinsicMatch = { overloads: Type[] } | { mismatch: "result" | "argument" | "varArg" | "notVarArg" };

/** Compares the type of a declaration with the signature of its intrinsic. */
export function matchIntrinsic(intrinsic: Signature, type: FunctionType): IntrinsicMatch {
  const overloads: (Type | undefined)[] = [];
  // A pattern may refer to an overload that comes later. The first pass lets it by, and the second judges it.
  for (const isFinal of [false, true]) {
    if (!fits(intrinsic.result, type.result, overloads, isFinal)) return { mismatch: "result" };
    const { params } = intrinsic;
    if (!type.params.every((param, i) => i < params.length && fits(params[i], param, overloads, isFinal))) {
      return { mismatch: "argument" };
    }
  }
  if (type.params.length === intrinsic.params.length && type.varArg === intrinsic.varArg) {
    return { overloads: overloads as Type[] };
  }
  return { mismatch: type.varArg ? "notVarArg" : "varArg" };
}

/** Whether `type` suits `pattern`. Fills in the overloads that it is the first to give. */
function fits(pattern: TypePattern, type: Type, overloads: (Type | undefined)[], isFinal: boolean): boolean {
  if (pattern.kind === "fixed") return type === pattern.type;
  if (pattern.kind === "struct") {
    if (type.kind !== "struct" || !type.isLiteral || type.packed) return false;
    const { elements } = pattern;
    return (
      type.elements.length === elements.length &&
      elements.every((e, i) => fits(e, type.elements[i], overloads, isFinal))
    );
  }
  if ("index" in pattern && (overloads[pattern.index] ??= type) !== type) return false;
  if (pattern.kind === "overload") return classTakes(pattern.takes, type);
  const source = overloads[pattern.of];
  if (source === undefined) return !isFinal;
  if (pattern.kind === "pointers") {
    return type.kind === "vector" && type.element.kind === "pointer" && haveSameShape(type, source);
  }
  if (pattern.kind === "shape") {
    return haveSameShape(type, source) && fits(pattern.element, type.scalarType, overloads, isFinal);
  }
  return deriveType(pattern, source) === type;
}

/** The type of an intrinsic with these overloads. Throws if they do not suit it. */
export function intrinsicType(intrinsic: Intrinsic, overloads: readonly Type[]): FunctionType {
  const { name, overloadCount } = intrinsic;
  if (overloads.length !== overloadCount) {
    const expected = overloadCount === 0 ? "no types" : overloadCount === 1 ? "1 type" : `${overloadCount} types`;
    throw new IRError(`${name} is overloaded on ${expected}, got ${overloads.length}`);
  }
  const [result, ...params] = [intrinsic.result, ...intrinsic.params].map((pattern, i) => {
    const type = typeOfPattern(pattern, overloads);
    const isAllowed = type !== undefined && (i === 0 ? resultTypeProblem : paramTypeProblem)(type) === undefined;
    if (isAllowed && fits(pattern, type, [...overloads], true)) return type;
    const place = i === 0 ? "the result" : `argument ${i - 1}`;
    if (type === undefined)
      throw new IRError(`${name} has no form for ${overloads.join(", ")}: ${place} would have no type`);
    const expected = describePattern(pattern, pattern.kind === "overload" ? [] : overloads);
    // The result's type has often come from an argument, so it is not the result that the message blames.
    if (i === 0 && pattern.kind === "overload") throw new IRError(`${name} needs ${expected}, got ${type}`);
    throw new IRError(
      `${place} of ${name} must be ${pattern.kind === "struct" ? "another struct" : expected}, got ${type}`,
    );
  });
  return functionType(result, params, { varArg: intrinsic.varArg });
}

/**
 * The overloads that follow from the types of a call, of which any may be unknown. Nothing is checked: where types
 * disagree the first one counts, and `intrinsicType` then gives the signature to check the call against.
 */
export function inferOverloads(intrinsic: Intrinsic, result: Type | undefined, args: Overloads): Overloads {
  const overloads = new Array<Type | undefined>(intrinsic.overloadCount).fill(undefined);
  infer(intrinsic.result, result, overloads);
  for (let i = 0; i < intrinsic.params.length; i++) infer(intrinsic.params[i], args[i], overloads);
  return overloads;
}

function infer(pattern: TypePattern, type: Type | undefined, overloads: (Type | undefined)[]): void {
  if (type === undefined || pattern.kind === "fixed") return;
  if (pattern.kind === "struct") {
    if (type.kind === "struct") pattern.elements.forEach((element, i) => infer(element, type.elements[i], overloads));
  } else if ("index" in pattern) {
    overloads[pattern.index] ??= type;
  } else if (pattern.kind !== "shape") {
    overloads[pattern.of] ??= sourceOfType(pattern, type);
  }
}

/** The attributes that LLVM gives a declaration of an intrinsic with this type. */
export function intrinsicAttributes(intrinsic: Intrinsic, type: FunctionType): AttributeList {
  const types = [undefined, type.result, ...type.params];
  const [fn, ret, ...params] = intrinsic.attributes.map((stored, i) => attributesFor(stored, types[i]));
  return AttributeList._of(fn, ret, params);
}

/** The oldest form of the intrinsic `name` that has this type; if none has, the oldest of all. */
export function intrinsicFor(name: string, type: FunctionType): Intrinsic | undefined {
  const forms = intrinsicForms(name);
  return (forms.length > 1 ? forms.find((form) => "overloads" in matchIntrinsic(form, type)) : undefined) ?? forms[0];
}

/** The attributes that a new function starts with: none, unless its name and type are those of an intrinsic. */
export function initialAttributes(name: string, type: FunctionType): AttributeList {
  const intrinsic = intrinsicFor(name, type);
  const isMatch = intrinsic !== undefined && "overloads" in matchIntrinsic(intrinsic, type);
  return isMatch ? intrinsicAttributes(intrinsic, type) : AttributeList.empty;
}

function attributesFor({ range, ...others }: StoredAttributes, type: Type | undefined): AttributeSet {
  const set = AttributeSet.from(others);
  const scalar = type?.scalarType;
  if (range === undefined || scalar?.kind !== "int") return set;
  const [lower, upper] = range.map((bound) => BigInt.asIntN(scalar.bits, BigInt(bound)));
  return lower === upper && lower !== 0n ? set : set.add({ range: { type: scalar, lower, upper } });
}
