import { IRError, show } from "../errors";
import { REFERENCE_LLVM_VERSION } from "../llvm-version";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { inspectAsText } from "../text/inspect";
import type { StructNamer } from "../types/text";
import { isType } from "../types/type";
import {
  type Attribute,
  type AttributeInput,
  attributeText,
  type AttributeValue,
  compareAttributes,
  keywordAttribute,
  stringAttribute,
} from "./attribute";
import { type AttributeKeyword, isAttributeKeyword, mayStandAlone } from "./table";
import { sameValue } from "./values";

/** The keyword of an attribute that needs no argument. */
export type AttributeFlag = {
  [K in AttributeKeyword]: true extends AttributeInput<K> ? K : never;
}[AttributeKeyword];

/** The key of a string attribute that cannot be taken for a keyword, or for a misspelt one. */
export type HyphenatedKey = `${string}-${string}`;

/** Attributes by keyword: `{ nounwind: true, align: 8, "target-cpu": "x86-64" }`. `false` leaves one out. */
export type AttributeLiteral = { readonly [K in AttributeKeyword]?: AttributeInput<K> | false } & {
  /** A string attribute; "" if it has no value. */
  readonly [key: HyphenatedKey]: string | undefined;
  /** String attributes with any key, also one that has no hyphen. */
  readonly strings?: Readonly<Record<string, string>>;
};

/** Anything that stands for a set of attributes. In an array, a later attribute replaces an earlier one. */
export type AttributesLike =
  AttributeSet | AttributeFlag | AttributeLiteral | readonly (AttributeSet | AttributeFlag | AttributeLiteral)[];

/** The attributes of one function, parameter or result. A set never changes: `add` and `remove` return another. */
export class AttributeSet implements Iterable<Attribute> {
  /** The set with no attributes. */
  static readonly empty: AttributeSet = new AttributeSet([]);

  /** @internal In LLVM's order. */
  readonly _attributes: readonly Attribute[];

  private constructor(attributes: readonly Attribute[]) {
    this._attributes = attributes;
  }

  /** The set that `like` stands for. Throws on an unknown keyword or a bad argument. */
  static from(like: AttributesLike): AttributeSet {
    return like instanceof AttributeSet ? like : AttributeSet._of(readAttributes(like));
  }

  /** @internal The set of checked attributes in any order. Of two with one keyword or key, the later stays. */
  static _of(attributes: readonly Attribute[]): AttributeSet {
    if (attributes.length === 0) return AttributeSet.empty;
    const sorted = [...attributes].sort(compareAttributes);
    return new AttributeSet(
      sorted.filter((a, i) => i + 1 === sorted.length || compareAttributes(a, sorted[i + 1]) !== 0),
    );
  }

  /** The number of attributes. */
  get size(): number {
    return this._attributes.length;
  }

  /** Whether there are no attributes. */
  get isEmpty(): boolean {
    return this._attributes.length === 0;
  }

  /** Whether the set has this attribute. */
  has(key: AttributeKeyword | HyphenatedKey): boolean {
    return this._find(key) !== undefined;
  }

  /** The argument of an attribute: `true` if it takes none, `undefined` if it is absent. */
  get<K extends AttributeKeyword>(key: K): AttributeValue<K> | undefined;
  get(key: HyphenatedKey): string | undefined;
  get(key: string): unknown {
    return this._find(key)?.value;
  }

  /** The value of the string attribute with any key: "" if it has none, `undefined` if it is absent. */
  getString(key: string): string | undefined {
    checkText("getString: the key", key);
    for (const attribute of this._attributes) {
      if (attribute.kind === "string" && attribute.key === key) return attribute.value;
    }
    return undefined;
  }

  /** This set with more attributes, which replace those with the same keyword or key. */
  add(like: AttributesLike): AttributeSet {
    const added = AttributeSet.from(like);
    if (added.isEmpty || this.isEmpty) return added.isEmpty ? this : added;
    return AttributeSet._of([...this._attributes, ...added._attributes]);
  }

  /** This set without these attributes. */
  remove(...keys: (AttributeKeyword | HyphenatedKey)[]): AttributeSet {
    const removed = keys.map((key) => this._find(key));
    return this.filter((attribute) => !removed.includes(attribute));
  }

  /** The attributes that pass `test`. */
  filter(test: (attribute: Attribute) => boolean): AttributeSet {
    if (typeof test !== "function") throw new IRError(`filter: expected a function, got ${show(test)}`);
    const kept = this._attributes.filter((attribute) => test(attribute));
    return kept.length === this.size ? this : AttributeSet._of(kept);
  }

  /** Whether both have the same attributes with the same arguments. */
  equals(other: AttributeSet): boolean {
    return this === other || (other instanceof AttributeSet && sameValue(this._attributes, other._attributes));
  }

  /** The attributes in the order that LLVM prints them. */
  [Symbol.iterator](): Iterator<Attribute> {
    return this._attributes[Symbol.iterator]();
  }

  /** A literal from which `from` makes an equal set. */
  toLiteral(): AttributeLiteral {
    const entries: [string, unknown][] = [];
    const strings: [string, string][] = [];
    for (const attribute of this._attributes) {
      if (attribute.kind !== "string") entries.push([attribute.kind, attribute.value]);
      else (isHyphenated(attribute.key) ? entries : strings).push([attribute.key, attribute.value]);
    }
    if (strings.length > 0) entries.push(["strings", Object.fromEntries(strings)]);
    return Object.fromEntries(entries) as AttributeLiteral;
  }

  /** The attributes in IR syntax. */
  toString(): string {
    return attributeSetText(this);
  }

  /** @internal */
  _find(key: string): Attribute | undefined {
    for (const attribute of this._attributes) {
      if (attribute.kind === "string" ? attribute.key === key && isHyphenated(key) : attribute.kind === key) {
        return attribute;
      }
    }
    if (!isAttributeKeyword(key) && !isHyphenated(key)) throw unknownAttribute(key);
    return undefined;
  }

  static {
    refuseSurplusArguments(this, ["remove"]);
    inspectAsText(this.prototype);
  }
}

/** A set in IR syntax, either inline or as the inside of `attributes #0 = { ... }`. */
export function attributeSetText(set: AttributeSet, inGroup = false, nameOf?: StructNamer): string {
  return set._attributes.map((attribute) => attributeText(attribute, inGroup, nameOf)).join(" ");
}

function isHyphenated(key: string): boolean {
  return typeof key === "string" && key.includes("-");
}

function readAttributes(like: AttributesLike): Attribute[] {
  return Array.isArray(like) ? Array.from(like).flatMap(readPart) : readPart(like as AttributeLiteral);
}

function readPart(part: AttributeSet | AttributeFlag | AttributeLiteral): Attribute[] {
  if (part instanceof AttributeSet) return [...part._attributes];
  if (typeof part === "string") return [readFlag(part)];
  if (!isRecord(part)) throw new IRError(`attributes must be keywords or an object of them, got ${show(part)}`);
  return Object.entries(part).flatMap(([key, value]) => readEntry(key, value));
}

function readFlag(keyword: string): Attribute {
  if (!isAttributeKeyword(keyword)) throw unknownAttribute(keyword);
  if (!mayStandAlone(keyword)) {
    throw new IRError(`the attribute ${keyword} needs an argument: write { ${keyword}: ... }`);
  }
  return keywordAttribute(keyword);
}

function readEntry(key: string, value: unknown): Attribute[] {
  if (isAttributeKeyword(key)) return value === undefined || value === false ? [] : [keywordAttribute(key, value)];
  if (isHyphenated(key)) return value === undefined ? [] : [stringAttribute(key, value as string)];
  if (key !== "strings") throw unknownAttribute(key);
  if (value === undefined) return [];
  if (!isRecord(value)) throw new IRError(`"strings" must be an object of string attributes, got ${show(value)}`);
  return Object.entries(value).flatMap(([name, text]) =>
    text === undefined ? [] : [stringAttribute(name, text as string)],
  );
}

function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value) && !isType(value);
}

/** What LLVM 22 has in place of attributes that people know from older versions. */
const REPLACEMENTS = new Map([
  ["nocapture", '{ captures: "none" }'],
  ["argmemonly", '{ memory: { argmem: "readwrite" } }'],
  ["inaccessiblememonly", '{ memory: { inaccessiblemem: "readwrite" } }'],
  ["inaccessiblemem_or_argmemonly", '{ memory: { argmem: "readwrite", inaccessiblemem: "readwrite" } }'],
]);

function unknownAttribute(key: string): IRError {
  const replacement = REPLACEMENTS.get(key);
  if (replacement !== undefined)
    return new IRError(`LLVM ${REFERENCE_LLVM_VERSION} has no attribute ${key}: write ${replacement}`);
  const asString = isHyphenated(key) ? `{ ${show(key)}: "" }` : `{ strings: { ${show(key)}: "" } }`;
  return new IRError(`unknown attribute ${show(key)}; a string attribute of that name is written ${asString}`);
}
