// Turns what dump.cpp prints into the files of packages/ir-core/src/intrinsics/generated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LLVM_VERSION, ROOT, runCpp } from "test-support";
import { storedText, TABLE_IMPORT, withoutPrefix } from "./storing";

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
