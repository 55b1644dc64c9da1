import { IRError, show } from "../errors";
import { checkText, encodeText, escapeText, isAscii } from "../text/bytes";
import { type StructNamer, typeText } from "../types/text";
import { denormalsText } from "./denormals";
import { type AttributeKeyword, attributeRank, ATTRIBUTES, type AttributeShape } from "./table";
import {
  type AttributeInputs,
  type AttributeValues,
  CANONICAL,
  type CaptureComponents,
  type Captures,
  capturesResultApart,
  type MemoryEffects,
} from "./values";

type ShapeOf<K extends AttributeKeyword> = (typeof ATTRIBUTES)[K]["shape"];

/** What may be written as the argument of attribute `K`. */
export type AttributeInput<K extends AttributeKeyword> = AttributeInputs[ShapeOf<K>];

/** The argument of attribute `K` as it is read back; `true` if it takes none. */
export type AttributeValue<K extends AttributeKeyword> = AttributeValues[ShapeOf<K>];

/** An attribute that LLVM knows by a keyword. Testing `kind` narrows `value`. */
export type KeywordAttribute = {
  [K in AttributeKeyword]: { readonly kind: K; readonly value: AttributeValue<K> };
}[AttributeKeyword];

/** An attribute such as `"target-cpu"="x86-64"`. Its value is "" if it has none. */
export interface StringAttribute {
  readonly kind: "string";
  readonly key: string;
  readonly value: string;
}

/** One attribute of a set. */
export type Attribute = KeywordAttribute | StringAttribute;

/** The attribute `keyword` with its argument checked. */
export function keywordAttribute(keyword: AttributeKeyword, input: unknown = true): KeywordAttribute {
  const value = CANONICAL[ATTRIBUTES[keyword].shape](`the attribute ${keyword}`, input as never);
  return Object.freeze({ kind: keyword, value }) as KeywordAttribute;
}

/** A string attribute, checked. */
export function stringAttribute(key: string, value: string): StringAttribute {
  if (typeof value !== "string") throw new IRError(`the attribute ${show(key)} takes a string, got ${show(value)}`);
  const what = "a string attribute";
  return Object.freeze({ kind: "string", key: checkText(what, key), value: checkText(what, value) });
}

/** LLVM's order: keywords as in the table, then strings by the bytes of their keys. 0 if one replaces the other. */
export function compareAttributes(a: Attribute, b: Attribute): number {
  if (a.kind === "string") return b.kind === "string" ? compareBytes(a.key, b.key) : 1;
  return b.kind === "string" ? -1 : attributeRank(a.kind) - attributeRank(b.kind);
}

function compareBytes(a: string, b: string): number {
  if (isAscii(a) || isAscii(b)) return a < b ? -1 : a > b ? 1 : 0;
  const [left, right] = [encodeText(a), encodeText(b)];
  const at = left.findIndex((byte, i) => byte !== right[i]);
  return at < 0 || at >= right.length ? left.length - right.length : left[at] - right[at];
}

/** An attribute in IR syntax. Alignments are spelt differently inside `attributes #0 = { ... }`. */
export function attributeText(attribute: Attribute, inGroup = false, nameOf?: StructNamer): string {
  if (attribute.kind === "string") {
    const key = `"${escapeKey(attribute.key)}"`;
    return attribute.value === "" ? key : `${key}="${escapeText(attribute.value)}"`;
  }
  const { kind, value } = attribute;
  const { shape } = ATTRIBUTES[kind];
  if (value === true || value === "async") return kind;
  if (shape === "alignment" && inGroup) return `${kind}=${value as number}`;
  return kind === "align"
    ? `align ${value}`
    : `${kind}(${ARGUMENT_TEXT[shape as keyof typeof ARGUMENT_TEXT](value as never, nameOf)})`;
}

/** LLVM writes a key as it is. So do we, but for the characters that would then be read as something else. */
function escapeKey(key: string): string {
  return key.replace(/["\r\n]|\\(?=["\r\n\\]|[0-9a-fA-F]{2})/g, escapeText);
}

const ARGUMENT_TEXT: {
  readonly [S in Exclude<AttributeShape, "flag">]: (value: AttributeValues[S], nameOf?: StructNamer) => string;
} = {
  type: typeText,
  alignment: String,
  bytes: String,
  allockind: (kinds) => `"${kinds.join(",")}"`,
  allocsize: (params) => params.join(","),
  captures: capturesText,
  dead_on_return: String,
  denormal_fpenv: denormalsText,
  memory: memoryText,
  nofpclass: (classes) => classes.join(" "),
  uwtable: String,
  vscale_range: (bounds) => bounds.join(","),
  range: ({ type, lower, upper }) => `${type} ${lower}, ${upper}`,
  initializes: (ranges) => ranges.map(([start, end]) => `(${start}, ${end})`).join(", "),
};

function memoryText(effects: MemoryEffects): string {
  if (typeof effects === "string") return effects;
  return Object.entries(effects)
    .map(([location, access]) => (location === "default" ? access : `${location}: ${access}`))
    .join(", ");
}

function capturesText(captures: Captures): string {
  const text = (parts: CaptureComponents): string => (typeof parts === "string" ? parts : parts.join(", "));
  if (!capturesResultApart(captures)) return text(captures);
  return `${captures.default === undefined ? "" : `${text(captures.default)}, `}ret: ${text(captures.ret)}`;
}
