// How one field of a node is described. `node-kinds.ts` puts these together.
import type { Constant } from "../constants/constant";
import type { DwarfEncoding, DwarfOperation, FlagTable, NameTable } from "./dwarf";
import type { MDNode, Metadata, MetadataInput } from "./node";

/** A whole number. It is a `bigint` only where a `number` could not hold it exactly. */
export type Integer = number | bigint;

/** What a node stores for one field. Names and flags are stored as numbers; `undefined` is an absent optional field. */
export type Slot = MDNode | Constant | string | Integer | boolean | null | undefined;

/** One element of a `DIExpression`: an operation or one of its arguments. */
export type ExpressionElement = DwarfOperation | DwarfEncoding | number | bigint;

/** What a field holds. The last two take all the remaining slots, so they end a node. */
export type FieldType =
  | "string"
  | "boolean"
  | "integer"
  | "name"
  | "flags"
  | "reference"
  // An integer or a reference. An integer constant given as the reference is stored as the integer.
  | "integerOrReference"
  // The same, but here the integer stands for `!DIExpression(DW_OP_consts, n)`, and a constant stays a constant.
  | "expressionBound"
  // A reference, for which an integer may be given to mean an i64 constant.
  | "constantBound"
  | "references"
  | "operations";

/** The description of a field, which the factory, printer, parser and verifier all read. */
export interface FieldRule {
  type: FieldType;
  /** What the field holds when it is not given. The printer leaves it out then, unless `printed` says otherwise. */
  initial: Slot;
  /** The field must be given. */
  required: boolean;
  /** It is printed even when it has its initial value. */
  printed: boolean | ((node: MDNode) => boolean);
  /** It cannot be given as `null` or `""`. */
  filled: boolean;
  /** Its name in text, if that is not its name in JavaScript. */
  label: string | undefined;
  min: Integer;
  max: Integer;
  names: NameTable | undefined;
}

/** A rule that also carries, for the compiler only, what the field accepts and what it reads as. */
export interface TypedRule<In, Out> extends FieldRule {
  readonly types?: { in: In; out: Out };
}

/** Stands, in a rule's `Out`, for a node of one of the kinds `K`; `node-types.ts` puts the real type in. */
export interface NodeOfKind<K extends string> {
  readonly nodeOfKind: K;
}

export const MAX_U16 = 0xffff;
export const MAX_U32 = 0xffffffff;
export const MAX_U64 = 2n ** 64n - 1n;
export const MAX_I64 = 2n ** 63n - 1n;
export const MIN_I64 = -(2n ** 63n);

function rule(type: FieldType, initial: Slot, min: Integer = 0, max: Integer = 0, names?: NameTable): FieldRule {
  return { type, initial, required: false, printed: false, filled: false, label: undefined, min, max, names };
}

/** Text, empty by default. */
export const text: TypedRule<string, string> = rule("string", "");

/** `true` or `false`, false by default. */
export const bool: TypedRule<boolean, boolean> = rule("boolean", false);

/** A whole number that always fits a `number`, 0 by default. */
export function int(max = MAX_U32, min = 0): TypedRule<number, number> {
  return rule("integer", 0, min, max);
}

/** A whole number that may need a `bigint`, 0 by default. */
export function wideInt(max: Integer = Infinity, min: Integer = -Infinity): TypedRule<Integer, Integer> {
  return rule("integer", 0, min, max);
}

/** One of the names of `table`, or a number. */
export function oneOf<N extends string>(table: NameTable<N>, initial = 0): TypedRule<N | number, N | number> {
  return rule("name", initial, 0, table.max, table);
}

/** A list of the flags of `table`. */
export function flagsOf<N extends string>(table: FlagTable<N>): TypedRule<readonly (N | number)[], (N | number)[]> {
  return rule("flags", 0, 0, table.max, table);
}

/** Any metadata or `null`. It reads as the kinds `K`, which are those that valid IR has there. */
export function ref<K extends string>(): TypedRule<MetadataInput, NodeOfKind<K> | null> {
  return rule("reference", null);
}

/** A reference that must be given and cannot be `null`. */
export function requiredRef<K extends string>(): TypedRule<MetadataInput, NodeOfKind<K>> & { required: true } {
  return required(filled(rule("reference", null)));
}

/** Any metadata or `null`, with no kind to expect. */
export const anyRef: TypedRule<MetadataInput, Metadata | null> = rule("reference", null);

type IntegerOrReference = TypedRule<Integer | MetadataInput, Integer | Metadata | null>;

/** A number of bits, or the node that computes it. */
export const bits: IntegerOrReference = rule("integerOrReference", 0, 0, MAX_U64);

/** A signed number or the node that computes it, absent by default. */
export function bound(type: FieldType = "integerOrReference", min: Integer = MIN_I64): IntegerOrReference {
  return rule(type, null, min, MAX_I64);
}

/** Any number of references. */
export const references: TypedRule<readonly MetadataInput[], (Metadata | null)[]> = rule("references", null);

/** The elements of an expression. */
export const operations: TypedRule<readonly ExpressionElement[], ExpressionElement[]> = rule("operations", null);

/** Makes a field one that must be given. It is always printed: where LLVM leaves one out, it cannot read the text. */
export function required<R extends FieldRule>(base: R): R & { required: true } {
  return { ...base, required: true, printed: true };
}

/** Makes a field absent until it is given, so that even 0 or `""` is printed. */
export function optional<In, Out>(base: TypedRule<In, Out>): TypedRule<In, Out | undefined> {
  return { ...base, initial: undefined };
}

/** Makes a field print even with its initial value: always, or `when` that holds. */
export function printed<R extends FieldRule>(base: R, when?: (node: MDNode) => boolean): R {
  return { ...base, printed: when ?? true };
}

/** Makes a field refuse `null` and `""`. */
export function filled<R extends FieldRule>(base: R): R {
  return { ...base, filled: true };
}

/** Gives a field another initial value. */
export function initially<R extends FieldRule>(initial: Slot, base: R): R {
  return { ...base, initial };
}

/** Gives a field another name in text. */
export function labelled<R extends FieldRule>(label: string, base: R): R {
  return { ...base, label };
}
