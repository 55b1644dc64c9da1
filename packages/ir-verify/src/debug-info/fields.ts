// How a rule reads the fields of a node, and the rules of the fields that many kinds of node have.
import { type DIKind, type MDKind, MDNode } from "ir-core";
import { DI_FLAG_BITS as FLAG, type NODE_FIELDS, type Shape, type Slot } from "ir-core/internal";
import type { Problem } from "../context";
import { absentOr, COMPUTED, isKind, listProblem, SCOPES, TYPES } from "./kinds";

/** The fields of a node, as it stores them. */
export type Slots = readonly Slot[];

/** Where a kind of node keeps each field: its scope is `slots[at.scope]`. */
export type Positions<K extends DIKind> = Readonly<Record<keyof (typeof NODE_FIELDS)[K], number>>;

/** Gives the first rule that a live node of kind `K` breaks, if any. */
export type Rule<K extends DIKind> = (slots: Slots, at: Positions<K>, node: MDNode) => Problem;

const positions = new Map<Shape, Record<string, number>>();

/** The `Positions` of a kind. A rule reads a dozen fields, and this spares it a search for each by name. */
export function positionsIn(shape: Shape): Readonly<Record<string, number>> {
  let known = positions.get(shape);
  if (known === undefined) {
    known = Object.fromEntries(shape.fields.map(({ name, index }) => [name, index]));
    positions.set(shape, known);
  }
  return known;
}

/** `message`, if `slot` is neither empty nor of one of `kinds`. */
export function expectKind(slot: Slot, kinds: readonly MDKind[], message: string): Problem {
  return !absentOr(slot, kinds) && message;
}

/** `message`, if `slot` is neither empty, a constant nor of one of `kinds`. */
export function expectConstantOr(slot: Slot, kinds: readonly MDKind[], message: string): Problem {
  return (typeof slot === "string" || slot instanceof MDNode) && !isKind(slot, kinds) && message;
}

export function expectTag(tag: Slot, allowed: readonly Slot[]): Problem {
  return !allowed.includes(tag) && "invalid tag";
}

/** Whether `slot` has every bit of `flags`. */
export function hasFlags(slot: Slot, flags: number): boolean {
  return ((slot as number) & flags) === flags;
}

export function file(slot: Slot): Problem {
  return expectKind(slot, ["DIFile"], "invalid file");
}

export function scope(slot: Slot, message = "invalid scope"): Problem {
  return expectKind(slot, SCOPES, message);
}

export function typeRef(slot: Slot): Problem {
  return expectKind(slot, TYPES, "invalid type ref");
}

export function constantSize(slot: Slot): Problem {
  return expectConstantOr(slot, [], "SizeInBits must be a constant");
}

export function computedSize(slot: Slot): Problem {
  return expectConstantOr(slot, COMPUTED, "SizeInBits must be a constant or DIVariable or DIExpression");
}

export function referenceFlags(flags: Slot): Problem {
  return (
    (hasFlags(flags, FLAG.LValueReference | FLAG.RValueReference) ||
      hasFlags(flags, FLAG.TypePassByValue | FLAG.TypePassByReference)) &&
    "invalid reference flags"
  );
}

export function templateParams(list: Slot): Problem {
  return listProblem(list, "invalid template params", "invalid template parameter", isTemplateParameter);
}

function isTemplateParameter(element: Slot): boolean {
  return isKind(element, ["DITemplateTypeParameter", "DITemplateValueParameter"]);
}
