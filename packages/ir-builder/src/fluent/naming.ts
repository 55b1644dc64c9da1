// Names that a value gets after it was emitted.
import { type Instruction, type Value, ValueKind, voidType } from "ir-core";
import { checkName, show } from "ir-core/internal";
import { nameThrough } from "../inserters";
import type { FunctionState } from "./state";

/** Names an instruction or argument as the inserter would have, and leaves any other value alone. */
export function rename(b: FunctionState, value: Value, name: string): void {
  if (typeof name !== "string") b._fail("named", `a name must be a string, got ${show(name)}`);
  const { valueId } = value;
  if (valueId === ValueKind.Argument) setName(b, value, name);
  if (valueId < ValueKind.Instruction) return;
  if (value.type === voidType) b._fail("named", `'${value}' has no result, so it cannot be named`);
  const pending = b._phis.find(value);
  if (pending !== undefined) return setName(b, pending, checkName("a name", name));
  setName(b, value, b._isDead((value as Instruction).parent) ? name : nameThrough(b.inserter, name));
}

/** Names an instruction that has no name yet. */
export function suggestName(b: FunctionState, value: Value, name: string): void {
  const isUnnamed = value.valueId >= ValueKind.Instruction && (b._phis.find(value) ?? value).name === "";
  if (isUnnamed) rename(b, value, name);
}

function setName(b: FunctionState, named: { name: string; readonly isErased?: boolean }, name: string): void {
  const old = named.name;
  named.name = name;
  b._onUndo(() => named.isErased || (named.name = old));
}
