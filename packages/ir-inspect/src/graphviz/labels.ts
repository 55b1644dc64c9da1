// Text as the label of a node, edge or graph. Nothing in it may be read as Graphviz syntax.
import { escapeText } from "ir-core/internal";

/** Longer lines are wrapped, since `dot` gives up on a node that is too wide. */
const WIDTH = 100;
const LINE_PART = new RegExp(`.{1,${WIDTH}}$|.{${WIDTH / 2},${WIDTH - 1}} |.{${WIDTH}}`, "g");

/** A backslash starts an escape such as `\N`, and an ampersand an HTML entity. */
function escape(text: string): string {
  return text.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;");
}

function wrap(line: string): string[] {
  const parts = line.replace(/[^ -~]+/g, escapeText).match(LINE_PART) ?? [""];
  return parts.map((part, i) => escape(i === 0 ? part : `      ${part}`));
}

/** Each line is a string of its own, since older versions of `dot` refuse a string of more than 16 kB. */
function concatenate(strings: readonly string[]): string {
  return `"${strings.join('"\n    + "')}"`;
}

/** A label of lines that are aligned to the left. */
export function linesLabel(lines: readonly string[]): string {
  return concatenate(lines.flatMap(wrap).map((line) => `${line}\\l`));
}

/** A label of one line, unless that is too long. */
export function shortLabel(text: string): string {
  return concatenate(wrap(text).map((line, i) => (i === 0 ? line : `\\n${line.trimStart()}`)));
}
