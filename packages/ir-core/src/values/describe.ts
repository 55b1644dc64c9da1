// Short descriptions for error messages and `console.log`. They may take time in proportion to the function.
import type { BasicBlock } from "../blocks/basic-block";
import { IRError } from "../errors";
import type { IRFunction } from "../globals/function";
import type { Instruction } from "../instructions/instruction";
import { quoteName } from "../text/bytes";
import type { Value } from "./value";
import { isGlobalId, ValueKind } from "./value-kind";

const MAX_LISTED = 6;
const MAX_DEPTH = 4;
/** How many lists are being described, one inside the other. */
let depth = 0;

/** `%name` or `@name`, with the printer's number for a value that has no name. */
export function nameReference(value: Value): string {
  const isGlobal = isGlobalId(value.valueId);
  const sigil = isGlobal ? "@" : "%";
  if (value._name !== "") return sigil + quoteName(value.name);
  let slot = 0;
  for (const other of (isGlobal ? value._module?._values() : value._function?._values()) ?? []) {
    if (other === value) return sigil + slot;
    if (other._name === "" && other.type.kind !== "void") slot++;
  }
  return `${sigil}<unnamed>`;
}

/** The first few of `count` items, separated by commas. A list deep inside others shows none. */
export function shortList(count: number, item: (index: number) => string): string {
  const length = ++depth > MAX_DEPTH ? 0 : Math.min(count, MAX_LISTED);
  try {
    const items = Array.from({ length }, (_, i) => item(i));
    return (count > length ? [...items, "..."] : items).join(", ");
  } finally {
    depth--;
  }
}

/** A value as an operand: its type and reference. */
export function operandText(value: Value): string {
  return `${value.type} ${value._reference()}`;
}

/** ` (in function @f, block %b)`, or as much of it as applies to `value`. */
export function placeText(value: Value | undefined): string {
  if (value === undefined) return "";
  const id = value.valueId;
  const block = id >= ValueKind.Instruction ? (value as Instruction).parent : (value as BasicBlock);
  const fn = id === ValueKind.Function ? (value as IRFunction) : value._function;
  const parts = fn === undefined ? [] : [`function ${fn._reference()}`];
  if (block?.valueId === ValueKind.BasicBlock) parts.push(`block ${block._reference()}`);
  return parts.length === 0 ? "" : ` (in ${parts.join(", ")})`;
}

/** Throws `problem`, if there is one, as the fault of `operation` at `place`. */
export function refuseIn(operation: string, problem: string | undefined, place: Value | undefined): void {
  if (problem !== undefined) throw new IRError(`${operation}: ${problem}${placeText(place)}`);
}
