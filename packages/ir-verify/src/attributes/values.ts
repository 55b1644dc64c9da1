// The rules of the attributes of one parameter, argument or result.
import type { Attribute, AttributeSet, Type } from "ir-core";
import {
  attributeAppliesTo,
  attributeFitsType,
  type AttributeKeyword,
  attributesIn,
  attributeText,
  BOOLEAN_STRING_ATTRIBUTES,
  exactAllocSizeOf,
  isSized,
} from "ir-core/internal";
import { type Context, firstProblem, type Problem } from "../context";
import { holdsNonLocalType } from "../queries";

/** Two attributes that exclude each other. */
export type Conflict = readonly [AttributeKeyword, AttributeKeyword];

const CONFLICTS: readonly Conflict[] = [
  ["inalloca", "readonly"],
  ["sret", "returned"],
  ["zeroext", "signext"],
  ["readnone", "readonly"],
  ["readnone", "writeonly"],
  ["readonly", "writeonly"],
  ["writable", "readnone"],
  ["writable", "readonly"],
];

/** The attributes that put a copy of an object in the arguments' memory, or refer to one there. */
const IN_MEMORY: readonly string[] = ["byval", "byref", "inalloca", "preallocated"];
const MAX_ARGUMENT_SIZE = 2n ** 32n - 1n;

const PLACES = { fn: "functions!", param: "parameters", ret: "function return values" } as const;

/** The first rule that `set` breaks on a value of `type`. */
export function valueAttributesProblem(
  set: AttributeSet,
  type: Type,
  place: "param" | "ret",
  context: Context,
): Problem {
  const attributes = attributesIn(set);
  for (const attribute of attributes) {
    const problem = placeProblem(attribute, place);
    if (problem) return problem;
  }
  const problem = attributes.length > 1 && context.once(combinationProblem, set);
  if (problem) return problem;
  for (const attribute of attributes) {
    if (!attributeFitsType(attribute, type))
      return `Attribute '${attributeText(attribute)}' applied to incompatible type! (${type})`;
  }
  for (const { kind, value } of attributes) {
    const problem =
      typeof value === "object" && IN_MEMORY.includes(kind) && pointeeProblem(kind, value as Type, context);
    if (problem) return problem;
  }
  return undefined;
}

/** A keyword must be meant for the place where it stands. A string can stand anywhere, but some must be booleans. */
export function placeProblem(attribute: Attribute, place: keyof typeof PLACES): Problem {
  if (attribute.kind !== "string") {
    return (
      !attributeAppliesTo(attribute.kind, place) &&
      `Attribute '${attributeText(attribute)}' does not apply to ${PLACES[place]}`
    );
  }
  const { key, value } = attribute;
  const isBoolean = value === "" || value === "true" || value === "false";
  return !isBoolean && BOOLEAN_STRING_ATTRIBUTES.includes(key) && invalidValue(key, value);
}

export function invalidValue(key: string, value: string): string {
  return `invalid value for '${key}' attribute: ${value}`;
}

/** The first of `conflicts` that `set` has. */
export function conflictProblem(set: AttributeSet, conflicts: readonly Conflict[]): Problem {
  return firstProblem(conflicts, ([a, b]) => {
    const quote = a === "writable" ? "" : "'";
    return set.has(a) && set.has(b) && `Attributes ${quote}${a} and ${b}${quote} are incompatible!`;
  });
}

function combinationProblem(set: AttributeSet): Problem {
  const kinds = attributesIn(set).map(({ kind }) => kind);
  if (kinds.includes("immarg") && kinds.some((kind) => kind !== "immarg" && kind !== "range")) {
    return "Attribute 'immarg' is incompatible with other attributes except the 'range' attribute";
  }
  // An argument is passed in one way. Only the pointer to the result may be in a register too.
  const ways = kinds.filter((kind) => IN_MEMORY.includes(kind) || kind === "nest").length;
  if (ways + Number(kinds.includes("sret") || kinds.includes("inreg")) > 1) {
    return "Attributes 'byval', 'inalloca', 'preallocated', 'inreg', 'nest', 'byref', and 'sret' are incompatible!";
  }
  return conflictProblem(set, CONFLICTS);
}

function pointeeProblem(kind: string, type: Type, context: Context): Problem {
  if (!isSized(type)) return `Attribute '${kind}' does not support unsized types!`;
  if (kind === "byval" && holdsNonLocalType(type, context)) return "'byval' argument has illegal target extension type";
  return exactAllocSizeOf(context.layout, type) > MAX_ARGUMENT_SIZE && `huge '${kind}' arguments are unsupported`;
}
