// Turns what dump.cpp prints into the files of packages/ir-core/src/intrinsics/generated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runCpp } from "test-support";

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

const HEADER = "// Generated from LLVM 22's Intrinsics.td by `npm run generate:intrinsics`. Do not edit.\n";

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
  const groups = new Map<string, DumpedIntrinsic[]>();
  for (const intrinsic of intrinsics) {
    const target = intrinsic.isTarget ? intrinsic.name.split(".")[1] : "";
    if (!groups.has(target)) groups.set(target, []);
    groups.get(target)!.push(intrinsic);
  }
  const sets = new Pool();
  const tables = [...groups].map(([target, group]) => `"${target}": \`${table(group, sets)}\`,\n`);
  const commented = intrinsics.filter(({ comments }) => Object.keys(comments).length > 0);
  const comments = JSON.stringify(Object.fromEntries(commented.map(({ name, comments }) => [name, comments])));
  return [
    `${HEADER}// ../table.ts describes the format.\n`,
    `export const TABLES: Readonly<Record<string, string>> = {\n${tables.join("")}};\n`,
    `export const ATTRIBUTE_SETS: string = \`${sets.text}\`;\n`,
    `export const ARGUMENT_COMMENTS: string = \`${comments}\`;\n`,
  ].join("\n");
}

function table(group: DumpedIntrinsic[], sets: Pool): string {
  const signatures = new Pool();
  const lists = new Pool();
  let previous = { name: "", numbers: "" };
  const rows = group.map(({ name: fullName, signature, fn, ret, params }) => {
    const name = withoutPrefix(fullName);
    const list = [fn, ret, ...params].map((set) => sets.add(JSON.stringify(Object.fromEntries(set.map(literalEntry)))));
    const numbers = ` ${signatures.add(signature.join(" "))} ${lists.add(list.join(" "))}`;
    const shared = sharedLength(previous.name, name);
    const row =
      shared.toString(36).padStart(2, "0") + name.slice(shared) + (numbers === previous.numbers ? "" : numbers);
    previous = { name, numbers };
    return row;
  });
  return [rows.join("\n"), signatures.text, lists.text].join("\n\n");
}

/** An attribute's text as an entry of an `AttributeLiteral`. A range is left without a type. */
function literalEntry(text: string): [string, unknown] {
  const [, keyword, argument] = /^(\w+)(?:[ (]([^)]*)\)?)?$/.exec(text)!;
  if (argument === undefined) return [keyword, true];
  if (/^\d+$/.test(argument)) return [keyword, Number(argument)];
  if (/^\w+$/.test(argument)) return [keyword, argument];
  const parts = argument.replace(/^i64 /, "").split(", ");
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

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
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
