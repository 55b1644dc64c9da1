// Damages IR text in small ways. Most keep the syntax, so that they get past the parser and try the verifier.
import { ATTRIBUTES, FIXED_METADATA_KINDS } from "ir-core/internal";
import type { Random } from "../../../ir-builder/test/fold-check/random";

/** Each matches one class of tokens. A token is replaced by another from the same text, or by one of the spares. */
const CLASSES: readonly (readonly [pattern: RegExp, spares: readonly string[]])[] = [
  [/(?<!^\s*)%[\w.$-]+/gm, ["poison", "null", "none", "0"]],
  [/(?<=label )%[\w.$-]+/g, []],
  [/(?<!^)@[\w.$-]+/gm, ["null"]],
  [/(?<!^)![0-9]+/gm, ["null", "!{}", '!"x"', "i32 1"]],
  [/(?<=[\s,])![a-z][\w.]*(?= !)/g, FIXED_METADATA_KINDS.map((kind) => `!${kind}`)],
  [/(?<=[\s(,<[])-?\d+\b/g, ["0", "1", "-1", "2", "3", "7", "64", "4294967296"]],
  [/\b(i\d+|half|float|double|ptr|void|token)\b/g, ["i1", "i7", "i64", "ptr", "{}", "<2 x i32>", "token", "label"]],
  [/"[^"\n]*"/g, ['""', '"x"']],
  [/\b(DW_TAG|DW_OP|DW_ATE|DIFlag|DISPFlag)\w+/g, []],
  [/(?<=[( ])[a-z]\w*(?=: )/g, []],
  [/(?<= )#\d+/g, [""]],
  [/(?<= )[a-z_]{3,}(?= )/g, [""]],
];

const FLAG_ATTRIBUTES = Object.entries(ATTRIBUTES).flatMap(([keyword, { shape }]) => (shape === "flag" ? keyword : []));
const VALUE_ATTRIBUTES = ["byval(i32)", "sret(i32)", "inalloca(i8)", "elementtype(i8)", "range(i32 0, 2)", "align 4"];
// prettier-ignore
const GLOBAL_WORDS = [
  "private", "internal", "available_externally", "weak", "common", "appending", "extern_weak", "hidden", "dllimport",
  "dllexport", "dso_local", "thread_local", "fastcc", "tailcc", "amdgpu_kernel", "x86_intrcc",
];

/** Each matches places where one of its words can be put in. */
const INSERTIONS: readonly (readonly [place: RegExp, words: readonly string[]])[] = [
  [
    /(?<=^.*\b(define|declare|call|invoke)\b.*[(,] ?(ptr|i\d+|float|double))(?=[ ,)])/gm,
    [...FLAG_ATTRIBUTES, ...VALUE_ATTRIBUTES],
  ],
  [/(?<=^attributes #\d+ = \{)|(?<=^.*\b(declare|call)\b.*\))$/gm, FLAG_ATTRIBUTES],
  [/(?<=^(define|declare|@\S+ =))(?= )/gm, GLOBAL_WORDS],
  [/(?<=^ +(%\S+ =)?)(?= call )/gm, ["musttail"]],
  [/(?<=\b(load|store|alloca))(?= )/g, ["atomic", "swifterror", "inalloca"]],
];

function splice(text: string, match: RegExpExecArray, replacement: string): string {
  return text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length);
}

function replaceToken(text: string, random: Random): string {
  const [pattern, spares] = random.pick(CLASSES);
  const matches = [...text.matchAll(pattern)];
  if (matches.length === 0) return text;
  const replacement = spares.length > 0 && random.below(3) === 0 ? random.pick(spares) : random.pick(matches)[0];
  return splice(text, random.pick(matches), replacement);
}

function insertWord(text: string, random: Random): string {
  const [place, words] = random.pick(INSERTIONS);
  const matches = [...text.matchAll(place)];
  return matches.length === 0 ? text : splice(text, random.pick(matches), ` ${random.pick(words)}`);
}

/** Drops one item of a list, such as a field, an argument or an entry of a phi. */
function dropItem(text: string, random: Random): string {
  const matches = [...text.matchAll(/, (\[[^\]\n]*\]|[^,(){}[\]\n]+)/g)];
  return matches.length === 0 ? text : splice(text, random.pick(matches), "");
}

/** Drops, repeats or moves a line. A moved line stays near, and so mostly in its function. */
function changeLine(text: string, random: Random): string {
  const lines = text.split("\n");
  const at = random.below(lines.length);
  const kind = random.below(4);
  const [line] = kind === 0 ? [lines[at]] : lines.splice(at, 1);
  if (kind !== 1) lines.splice(Math.max(at + random.below(13) - 6, 0), 0, line);
  return lines.join("\n");
}

/** Cuts the text short, or puts a stray character in it. */
function breakSyntax(text: string, random: Random): string {
  const at = random.below(text.length);
  return (
    text.slice(0, at) + (random.below(4) === 0 ? "" : random.pick([...'!"#%(),-09<=@[]x{} \n']) + text.slice(at + 1))
  );
}

const MUTATIONS = [
  replaceToken,
  replaceToken,
  replaceToken,
  replaceToken,
  insertWord,
  insertWord,
  dropItem,
  changeLine,
  changeLine,
  breakSyntax,
];

/** `text`, which must not be empty, with one small change. */
export function mutateText(text: string, random: Random): string {
  let mutant = text;
  while (mutant === text) mutant = random.pick(MUTATIONS)(text, random);
  return mutant;
}
