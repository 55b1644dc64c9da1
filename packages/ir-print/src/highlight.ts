import { IRError } from "ir-core";
import { checkArgumentCount, OPCODES, show } from "ir-core/internal";
import { joinText } from "./text/drains";

/** What a token of IR text is. Punctuation and spaces are no tokens. */
export type TokenKind =
  | "keyword"
  | "opcode"
  | "type"
  | "local"
  | "global"
  | "label"
  | "number"
  | "constant"
  | "string"
  | "comment"
  | "metadata"
  | "attributeGroup"
  | "comdat";

/** Gives the text that stands for a token, such as the token in colour. */
export type Highlighter = (kind: TokenKind, text: string) => string;

// A quoted string holds no quote, so each form is one run of a character class and needs no backtracking.
const TOKEN =
  /;[^\n]*|\/\*[^*]*\*\/|[%@$!c]?"[^"]*"|[%@$!#][-\w.$\\]+|-?\d+\.\d+e[-+]\d+|[-+](?:inf|qnan|s?nan\(\w+\))(?![-\w.$:])|[-\w.$]+/g;
const TYPE = /^(?:[ib]\d+|ptr|void|half|bfloat|float|double|x86_fp80|fp128|ppc_fp128|x86_amx|label|token|metadata)$/;
const CONSTANT = /^(?:true|false|null|none|undef|poison|zeroinitializer)$/;
const KIND_BY_START: Readonly<Record<string, TokenKind | undefined>> = {
  ";": "comment",
  "/": "comment",
  "%": "local",
  "@": "global",
  "!": "metadata",
  $: "comdat",
};

let opcodeNames: Set<string> | undefined;

/** IR text with each token replaced by what `highlight` gives for it. */
export function highlightIR(text: string, highlight: Highlighter): string {
  checkArgumentCount("highlightIR", arguments, 2);
  if (typeof text !== "string") throw new IRError(`highlightIR: expected IR text, got ${show(text)}`);
  checkHighlighter("highlightIR", highlight);
  return highlightLines(text, highlight, new Set(structNamesIn(text)));
}

/** The structs that some lines define, each with its `%`. */
export function structNamesIn(text: string): string[] {
  return text.match(/^%(?:[-\w.$]+|"[^"]*")(?= = type )/gm) ?? [];
}

/** Highlights whole lines. `structs` are the names after `%` that are types. */
export function highlightLines(text: string, highlight: Highlighter, structs: ReadonlySet<string>): string {
  let result = "";
  let end = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const isLabel = text[index + token.length] === ":" && (index === 0 || text[index - 1] === "\n");
    const shown: unknown = highlight(isLabel ? "label" : structs.has(token) ? "type" : kindOf(token), token);
    if (typeof shown !== "string") throw new IRError(`highlight must return a string, got ${show(shown)}`);
    result = joinText(result, text.slice(end, index) + shown);
    end = index + token.length;
  }
  return joinText(result, text.slice(end));
}

/** Throws unless `highlight` is a function. */
export function checkHighlighter(operation: string, highlight: Highlighter): void {
  if (typeof highlight === "function") return;
  throw new IRError(`${operation}: highlight must be a function, got ${show(highlight)}`);
}

function kindOf(token: string): TokenKind {
  const kind = KIND_BY_START[token[0]];
  if (kind !== undefined) return kind;
  if (token.endsWith('"')) return "string";
  if (token[0] === "#") return /^#\d/.test(token) ? "attributeGroup" : "keyword";
  if (/^(?:-?\d|f0x|[-+])/.test(token)) return "number";
  opcodeNames ??= new Set(Object.values(OPCODES).map(({ name }) => name));
  return opcodeNames.has(token) ? "opcode" : TYPE.test(token) ? "type" : CONSTANT.test(token) ? "constant" : "keyword";
}
