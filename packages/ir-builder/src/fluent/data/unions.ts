import {
  arrayType,
  DataLayout,
  type Fields,
  type FieldsOfBody,
  i32,
  type I32,
  intType,
  IRError,
  isType,
  StructType,
  type Type,
  voidType,
} from "ir-core";
import {
  checkArgumentCount,
  checkOptions,
  holdsType,
  knownLayouts,
  possibleLayouts,
  refuse,
  refuseSurplusArguments,
  show,
} from "ir-core/internal";
import { MemberStructType, memberTypeProblem, setMembers } from "./members";

/** The options of `unionType` and `taggedUnionType`. */
export interface UnionOptions {
  /** Makes the union exactly as large as on this target. By default it is large enough for every known target. */
  dataLayout?: DataLayout;
}

/** A struct whose members all start at its first byte. `unionType` makes one. */
export class UnionType<F extends Fields = Fields> extends MemberStructType<F> {
  /** Tells a union from other structs. */
  readonly isUnion = true;
}

/** A `tag` that numbers the variants from 0, and a `payload` that is their union. `taggedUnionType` makes one. */
export class TaggedUnionType<V extends Fields = Fields> extends StructType<{ tag: I32; payload: UnionType<V> }> {
  /** The type of each variant's payload, in the order of the tags; `voidType` where there is none. */
  readonly variants: V;
  private readonly tags: ReadonlyMap<string, number>;

  /** @internal */
  constructor(name: string, variants: V, payload: UnionType) {
    super(name);
    this.variants = Object.freeze({ ...variants });
    this.tags = new Map(Object.keys(variants).map((variant, tag) => [variant, tag]));
    this.setBody({ tag: i32, payload });
  }

  static {
    refuseSurplusArguments(this);
  }

  /** The tag of a variant. */
  tagOf(variant: keyof V & string): number {
    const tag = this.tags.get(variant);
    if (tag !== undefined) return tag;
    throw new IRError(`${this} has no variant ${show(variant)}; it has ${[...this.tags.keys()].join(", ")}`);
  }
}

/** The widest integer that a union is stored in, in bytes. */
const MAX_WORD = 8;

/** A new union of `members`. Each is reached with `field`, as in a struct. */
export function unionType<const F extends Fields>(
  name: string,
  members: F,
  options: UnionOptions = {},
): UnionType<FieldsOfBody<F>> {
  checkArgumentCount("unionType", arguments, 3);
  const entries = checkedEntries("unionType", name, members);
  return unionOf("unionType", name, entries, options) as UnionType<FieldsOfBody<F>>;
}

/** A new type whose values are one of `variants`, each with a payload of its type. `voidType` stands for no payload. */
export function taggedUnionType<const V extends Fields>(
  name: string,
  variants: V,
  options: UnionOptions = {},
): TaggedUnionType<FieldsOfBody<V>> {
  checkArgumentCount("taggedUnionType", arguments, 3);
  const payloads = checkedEntries("taggedUnionType", name, variants).filter(([, type]) => type !== voidType);
  const payload = unionOf("taggedUnionType", `${name}.payload`, payloads, options);
  return new TaggedUnionType<Fields>(name, variants, payload) as TaggedUnionType<FieldsOfBody<V>>;
}

function checkedEntries(operation: string, name: string, members: Fields): [string, Type][] {
  if (typeof name !== "string") throw new IRError(`${operation}: the name must be a string, got ${show(name)}`);
  if (typeof members !== "object" || members === null || Array.isArray(members) || isType(members)) {
    throw new IRError(`${operation}: expected an object of types by name, got ${show(members)}`);
  }
  const entries = Object.entries(members);
  const numeric = entries.find(([key]) => /^\d+$/.test(key));
  if (numeric !== undefined) refuse(operation, `"${numeric[0]}" cannot be a name, since JavaScript reorders such keys`);
  return entries;
}

function unionOf(operation: string, name: string, entries: [string, Type][], options: UnionOptions): UnionType {
  checkOptions(operation, options, ["dataLayout"]);
  const { dataLayout } = options;
  if (dataLayout !== undefined && !(dataLayout instanceof DataLayout)) {
    throw new IRError(`${operation}: dataLayout must be a DataLayout, as m.dataLayout is; got ${show(dataLayout)}`);
  }
  for (const [key, type] of entries)
    refuse(`${operation}: ${show(key)}`, memberTypeProblem(type) ?? bytesProblem(type));
  const layouts = dataLayout === undefined ? knownLayouts() : possibleLayouts(dataLayout);
  const types = entries.map(([, type]) => type);
  const union = new UnionType(name);
  const members = Object.fromEntries(entries.map(([key, type]) => [key, { type, offset: 0 }]));
  setMembers(union, storageFor(types, layouts), members);
  return union;
}

function bytesProblem(type: Type): string | undefined {
  return holdsType([type], ({ kind }) => kind === "target") ? `${type} cannot be copied as bytes` : undefined;
}

/**
 * The IR elements of a union: an array of integers, which has no padding for a copy to lose. A member that needs more
 * alignment than the integers adds an empty array of its own type, which gives the right one on whichever target.
 */
function storageFor(types: readonly Type[], layouts: readonly DataLayout[]): Type[] {
  const greatest = (measure: (layout: DataLayout, type: Type) => number): number =>
    types.reduce((most, type) => Math.max(most, ...layouts.map((layout) => measure(layout, type))), 0);
  const size = greatest((layout, type) => layout.getTypeAllocSize(type));
  const align = greatest((layout, type) => layout.getABITypeAlign(type));
  const wordSize = Math.max(1, Math.min(align, MAX_WORD));
  const word = intType(8 * wordSize);
  const needsMore = (type: Type): boolean =>
    layouts.some((layout) => layout.getABITypeAlign(type) > layout.getABITypeAlign(word));
  const aligners = [...new Set(types)].filter(needsMore).map((type) => arrayType(type, 0));
  return [...aligners, arrayType(word, Math.ceil(size / wordSize))];
}
