// Turns what dump.cpp prints into the files of packages/ir-core/src/intrinsics/generated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LLVM_VERSION, ROOT, runCpp } from "test-support";
import { type Row, writeRows } from "../../packages/ir-core/src/intrinsics/table-format";

/** Where the generated files go. */
export const GENERATED_DIR = join(ROOT, "packages/ir-core/src/intrinsics/generated");

/** One line of dump.cpp's output. */
export interface DumpedIntrinsic {
  name: string;
  isTarget: boolean;
  isOverloaded: boolean;
  signature: string[];
  fn: string[];
  ret: string[];
  params: string[][];
  comments: object;
}

const HEADER = `// Generated from LLVM ${LLVM_VERSION}'s Intrinsics.td by \`npm run generate:intrinsics\`. Do not edit.\n`;

/** The import with which a file of tables starts. */
export const TABLE_IMPORT = 'import type { StoredIntrinsics } from "../table-format";\n';

/** Asks the installed LLVM for all its intrinsics, in its order. */
export function dumpIntrinsics(): DumpedIntrinsic[] {
  const lines = runCpp(readFileSync(join(ROOT, "scripts/intrinsics/dump.cpp"), "utf8"));
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as DumpedIntrinsic);
}

/** The text of each generated file, by its name. */
export function generateFiles(intrinsics: DumpedIntrinsic[]): Record<string, string> {
  return { "names.ts": namesFile(intrinsics), "tables.ts": tablesFile(intrinsics) };
}

function namesFile(intrinsics: DumpedIntrinsic[]): string {
  const names = intrinsics.filter(({ isTarget }) => !isTarget).map(({ name }) => `\n  | "${withoutPrefix(name)}"`);
  return `${HEADER}\n/** The target-independent intrinsics, without "llvm.". */\nexport type GenericIntrinsic =${names.join("")};\n`;
}

function tablesFile(intrinsics: DumpedIntrinsic[]): string {
  const described = intrinsics.map(({ name, isTarget, signature, fn, ret, params }) => ({
    name,
    isTarget,
    signature: signature.join(" "),
    attributes: [fn, ret, ...params].map((set) => Object.fromEntries(set.map(literalEntry))),
  }));
  const commented = intrinsics.filter(({ comments }) => Object.keys(comments).length > 0);
  const stored = storedText(described, Object.fromEntries(commented.map(({ name, comments }) => [name, comments])));
  return `${HEADER}${TABLE_IMPORT}\nexport const INTRINSICS: StoredIntrinsics = ${stored};\n`;
}

/** What a table says of one intrinsic. */
export interface Description {
  name: string;
  isTarget: boolean;
  signature: string;
  /** Those of the function, the result and each parameter, as `StoredAttributes`. */
  attributes: readonly object[];
}

/** The source text of a `StoredIntrinsics`. */
export function storedText(intrinsics: readonly Description[], comments: object, upgraded?: readonly string[]): string {
  const sets = new Pool();
  const rowsByTarget = new Map<string, Row[]>();
  for (const { name, isTarget, signature, attributes } of intrinsics) {
    const target = isTarget ? name.split(".")[1] : "";
    if (!rowsByTarget.has(target)) rowsByTarget.set(target, []);
    const lines = attributes.map((set) => sets.add(JSON.stringify(set)));
    rowsByTarget.get(target)!.push({ name: withoutPrefix(name), signature, attributes: lines.join(" ") });
  }
  const targets = [...rowsByTarget].map(([target, rows]) => `"${target}": \`${writeRows(rows)}\`,\n`).join("");
  const upgrades = upgraded === undefined ? "" : `upgraded: \`${upgraded.map(withoutPrefix).join(" ")}\`,\n`;
  return `{\ntargets: {\n${targets}},\nattributeSets: \`${sets.text}\`,\ncomments: \`${JSON.stringify(comments)}\`,\n${upgrades}}`;
}

/** An attribute's text as an entry of an `AttributeLiteral`. A range is left without a type. */
export function literalEntry(text: string): [string, unknown] {
  const [, keyword, argument] = /^(\w+)(?:[ (]([^)]*)\)?)?$/.exec(text)!;
  if (argument === undefined) return [keyword, true];
  if (/^\d+$/.test(argument)) return [keyword, Number(argument)];
  if (/^\w+$/.test(argument)) return [keyword, argument];
  const parts = argument.replace(/^i\d+ /, "").split(", ");
  if (keyword === "range") return [keyword, parts];
  if (keyword !== "memory") throw new Error(`cannot convert the attribute ${text}`);
  return [
    keyword,
    Object.fromEntries(parts.map((part) => (part.includes(":") ? part.split(": ") : ["default", part]))),
  ];
}

function withoutPrefix(name: string): string {
  return name.slice("llvm.".length);
}

/** Distinct lines, numbered in base 36 as they are first added. */
class Pool {
  private readonly numbers = new Map<string, string>();

  add(line: string): string {
    if (!this.numbers.has(line)) this.numbers.set(line, this.numbers.size.toString(36));
    return this.numbers.get(line)!;
  }

  get text(): string {
    return [...this.numbers.keys()].join("\n");
  }
}
