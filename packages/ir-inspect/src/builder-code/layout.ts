// Breaks expressions into lines, much as Prettier would.
import type { ListKind } from "./code";

const LINE_WIDTH = 120;
/** One level of indentation. */
export const INDENT = "  ";

/** An expression whose names are known: text that cannot be broken, or a list that can. */
export type Text = string | Group;

/** A list with the text before and after its brackets. */
export interface Group {
  readonly kind: ListKind;
  readonly before: string;
  readonly items: readonly Text[];
  readonly after: string;
  /** All of it on one line. */
  readonly flat: string;
  /** How deeply lists are nested in it. */
  readonly depth: number;
}

const BRACKETS: Record<ListKind, readonly [string, string]> = {
  arguments: ["(", ")"],
  array: ["[", "]"],
  object: ["{", "}"],
  sum: ["", ""],
};

/** `text` on one line. */
export function flat(text: Text): string {
  return typeof text === "string" ? text : text.flat;
}

/** How deeply lists are nested in `text`. */
export function depthOf(text: Text): number {
  return typeof text === "string" ? 0 : text.depth;
}

/** The list of `items`. */
export function group(kind: ListKind, items: readonly Text[]): Text {
  const [open, close] = BRACKETS[kind];
  if (items.length === 0) return open + close;
  const inside = items.map(flat).join(kind === "sum" ? " + " : ", ");
  const depth = 1 + items.reduce((deepest, item) => Math.max(deepest, depthOf(item)), 0);
  return {
    kind,
    before: "",
    items,
    after: "",
    flat: kind === "object" ? `{ ${inside} }` : open + inside + close,
    depth,
  };
}

/** `left` and then `right`. Of two lists, only the longer can still be broken. */
export function concat(left: Text, right: Text): Text {
  const whole = flat(left) + flat(right);
  if (typeof left !== "string" && (typeof right === "string" || left.flat.length > right.flat.length)) {
    return { ...left, after: left.after + flat(right), flat: whole };
  }
  return typeof right === "string" ? whole : { ...right, before: flat(left) + right.before, flat: whole };
}

/** Adds the lines of `text` to `lines`. */
export function layOut(text: Text, indent: string, lines: string[]): void {
  if (typeof text === "string" || indent.length + text.flat.length <= LINE_WIDTH) {
    lines.push(indent + flat(text));
    return;
  }
  if (text.kind === "sum") return layOutSum(text, indent, lines);
  const hugged = hugLastArgument(text, indent);
  if (hugged !== undefined) return layOut(hugged, indent, lines);
  const [open, close] = BRACKETS[text.kind];
  lines.push(indent + text.before + open);
  if (text.kind === "array" && text.items.every(isShortWord)) fill(text.items, indent + INDENT, lines);
  else for (const item of text.items) layOut(concat(item, ","), indent + INDENT, lines);
  lines.push(indent + close + text.after);
}

/** A call that ends in a list keeps its other arguments on the first line, if they fit there. */
function hugLastArgument({ kind, before, items, after }: Group, indent: string): Text | undefined {
  const last = items[items.length - 1];
  if (kind !== "arguments" || typeof last === "string" || last.kind === "sum") return undefined;
  if (last.kind === "arguments" && items.length > 1) return undefined;
  const others = items.slice(0, -1).map((item) => `${flat(item)}, `);
  const start = `${before}(${others.join("")}`;
  return (indent + start + last.before).length < LINE_WIDTH ? concat(concat(start, last), `)${after}`) : undefined;
}

function layOutSum({ before, items, after }: Group, indent: string, lines: string[]): void {
  if (before !== "") lines.push(indent + before.trimEnd());
  items.forEach((item, i) => {
    const start = before === "" && i === 0 ? indent : indent + INDENT;
    lines.push(start + flat(item) + (i === items.length - 1 ? after : " +"));
  });
}

function isShortWord(item: Text): item is string {
  return typeof item === "string" && item.length <= 26;
}

/** As many items on each line as fit. */
function fill(items: readonly string[], indent: string, lines: string[]): void {
  let line = "";
  for (const item of items) {
    if (line !== "" && indent.length + line.length + item.length + 2 > LINE_WIDTH) {
      lines.push(indent + line);
      line = "";
    }
    line += line === "" ? `${item},` : ` ${item},`;
  }
  lines.push(indent + line);
}
