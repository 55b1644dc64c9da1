// Turns the values that users give into slots, with checks, and slots back into such values.
import { normalizeInteger } from "../numeric/bigint";
import type { Constant } from "../constants/constant";
import type { ConstantInt } from "../constants/scalars";
import { checkArray, IRError, refuse, show } from "../errors";
import { checkText } from "../text/bytes";
import { i64 } from "../types/factories";
import { foreignProblem } from "../values/replace";
import { valueOf } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";
import { DWARF, type FlagTable, type NameTable } from "./dwarf";
import { spellExpression } from "./expression";
import { type Integer, MAX_U64, MIN_I64, type Slot } from "./field";
import { MDNode, type Metadata } from "./node";
import { type Field, nodeProblem, type Shape, TUPLE_SHAPE } from "./shape";
import type { NodeStore } from "./store";

/** The live node that `node` stands for. Throws unless it is a node of the module of `store`. */
export function checkNode(store: NodeStore, what: string, node: unknown): MDNode {
  if (!(node instanceof MDNode)) throw new IRError(`${what} must be a metadata node, got ${show(node)}`);
  if (node._store !== store) throw new IRError(`${what} belongs to another module, "${node.module.name}": ${node}`);
  return node.resolved;
}

/** The operand that `input` stands for. */
export function encodeReference(store: NodeStore, what: string, input: unknown): Metadata | null {
  if (input === null) return null;
  if (input instanceof MDNode) return checkNode(store, what, input);
  if (typeof input === "string") return checkText(what, input);
  if (Array.isArray(input)) return store.get(TUPLE_SHAPE, encodeReferences(store, what, input), false);
  const value = valueOf(input);
  if (value === undefined || !isConstantId(value.valueId)) {
    const hint = isInteger(input) ? `; give a number its type, as in i32.const(${input})` : "";
    throw new IRError(`${what} must be a node, a string, a constant, an array or null, got ${show(input)}${hint}`);
  }
  refuse(what, foreignProblem(value, undefined, store.module));
  return store.constants.intern(value as Constant);
}

/** The operands that `inputs` stand for. */
export function encodeReferences(store: NodeStore, what: string, inputs: unknown): (Metadata | null)[] {
  checkArray(what, inputs as unknown[]);
  return Array.from(inputs as unknown[], (input) => encodeReference(store, what, input));
}

/** The slots of a node with the `given` fields. The others are as in `base`, or else at their defaults. */
export function encodeFields(store: NodeStore, shape: Shape, given: object, distinct: boolean, base?: Slot[]): Slot[] {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new IRError(`${shape.kind}: expected an object of fields, got ${show(given)}`);
  }
  const values = given as Record<string, unknown>;
  let slots = (base ?? shape.initialSlots).slice();
  for (const name in values) {
    const field = shape.byName.get(name);
    if (field === undefined) {
      throw new IRError(
        `${shape.kind} has no field ${show(name)}; its fields are ${[...shape.byName.keys()].join(", ")}`,
      );
    }
    const value = values[name];
    if (value === undefined && field.required) throw missingField(shape, field);
    if (field === shape.rest) slots = slots.slice(0, field.index).concat(encodeRest(store, shape, field, value ?? []));
    else slots[field.index] = value === undefined ? field.initial : encodeField(store, shape, field, value);
  }
  const missing = base ? undefined : shape.fields.find((field) => field.required && values[field.name] === undefined);
  if (missing !== undefined) throw missingField(shape, missing);
  refuse(shape.kind, nodeProblem(shape, slots, distinct));
  return slots;
}

function missingField(shape: Shape, field: Field): IRError {
  return new IRError(`${shape.kind}: missing required field '${field.name}'`);
}

/** The slot for `value` in a field that takes one slot. */
export function encodeField(store: NodeStore, shape: Shape, field: Field, value: unknown): Slot {
  const what = `${shape.kind}: '${field.name}'`;
  if (field.filled && (value === null || value === "")) throw new IRError(`${what} cannot be ${show(value)}`);
  switch (field.type) {
    case "string":
      return checkText(what, value as string);
    case "boolean":
      if (typeof value === "boolean") return value;
      throw new IRError(`${what} must be true or false, got ${show(value)}`);
    case "integer":
      return checkInteger(what, value, field.min, field.max);
    case "name":
      return encodeName(what, field.names!, value);
    case "flags":
      checkArray(what, value as unknown[]);
      return (value as unknown[]).reduce<number>((all, flag) => all | encodeName(what, field.names!, flag), 0) >>> 0;
    case "reference":
      return encodeReference(store, what, value);
    default:
      if (isInteger(value)) return integerSlot(store, field, checkInteger(what, value, field.min, field.max));
      return referenceSlot(field, encodeReference(store, what, value));
  }
}

/** The slot for an integer in a field that also takes references. */
export function integerSlot(store: NodeStore, field: Field, value: Integer): Slot {
  return field.type === "constantBound" ? store.constants.intern(i64.const(value)) : value;
}

/** The slot for a reference in a field that also takes integers. */
export function referenceSlot(field: Field, reference: Metadata | null): Slot {
  if (reference === null) return field.initial;
  const constant = reference as ConstantInt;
  if (field.type !== "integerOrReference" || constant.valueId !== ValueKind.ConstantInt) return reference;
  return normalizeInteger(field.min < 0 ? constant.sextValue : constant.zextValue);
}

function encodeRest(store: NodeStore, shape: Shape, field: Field, value: unknown): Slot[] {
  const what = `${shape.kind}: '${field.name}'`;
  if (field.type === "references") return encodeReferences(store, what, value);
  checkArray(what, value as unknown[]);
  return Array.from(value as unknown[], (element) => encodeElement(`${shape.kind}: an element`, element));
}

/** A negative argument, as `DW_OP_consts` takes, is stored in two's complement. */
function encodeElement(what: string, element: unknown): Integer {
  if (typeof element === "string") {
    return encodeName(what, element.startsWith(DWARF.encodings.prefix) ? DWARF.encodings : DWARF.operations, element);
  }
  const value = checkInteger(what, element, MIN_I64, MAX_U64);
  return value < 0 ? BigInt.asUintN(64, BigInt(value)) : value;
}

function encodeName(what: string, table: NameTable, value: unknown): number {
  if (typeof value !== "string") return checkInteger(what, value, 0, table.max) as number;
  const number = table.members.get(value);
  if (number !== undefined) return number;
  const examples = [...table.members.keys()].slice(0, 4).join(", ");
  throw new IRError(`${what} must be a ${table.noun} (${examples}, ...), got ${show(value)}`);
}

function isInteger(value: unknown): value is Integer {
  return typeof value === "number" || typeof value === "bigint";
}

function checkInteger(what: string, value: unknown, min: Integer, max: Integer): Integer {
  const isExact = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isExact && (value as Integer) >= min && (value as Integer) <= max) return normalizeInteger(value as Integer);
  const range = max === Infinity ? "" : ` from ${min} to ${max}`;
  const hint = !isExact && Number.isInteger(value) ? "; use a bigint beyond 2 ** 53" : "";
  throw new IRError(`${what} must be a whole number${range}, got ${show(value)}${hint}`);
}

/** What `field` reads as. */
export function decodeField(field: Field, slots: readonly Slot[]): unknown {
  const slot = slots[field.index];
  switch (field.type) {
    case "name":
      return slot === undefined ? undefined : (field.names!.nameOf(slot as number) ?? slot);
    case "flags":
      return (field.names as FlagTable).split(slot as number);
    case "references":
      return slots.slice(field.index);
    case "operations":
      return spellExpression(slots as Integer[]);
    default:
      return slot;
  }
}

/** The fields of a live node that are required or differ from their default. */
export function decodeFields({ _shape: shape, _slots: slots }: MDNode): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const field of shape.fields) {
    if (field.required || slots[field.index] !== field.initial) fields[field.name] = decodeField(field, slots);
  }
  const { rest } = shape;
  if (rest !== undefined && shape !== TUPLE_SHAPE && slots.length > rest.index)
    fields[rest.name] = decodeField(rest, slots);
  return fields;
}
