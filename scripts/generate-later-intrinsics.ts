// Rewrites the table of how the intrinsics of each version after the reference differ from those of the one before.
// It needs the reference's clang++ and headers, and each later clang with its library (LLVM_23_BIN names its folder).
// With several such versions, run it once for each, oldest first, since it compares with the table as it is.
import { parseIR } from "ir-parse";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Type } from "ir-core";
import {
  formInVersion,
  type Intrinsic,
  intrinsicNamesBeside,
  isAttributeKeyword,
  lookupIntrinsic,
  mangleIntrinsicName,
  matchIntrinsic,
} from "ir-core/internal";
import { askLibrary, NEWER_LLVM_VERSIONS } from "test-support";
import { INTRINSICS } from "../packages/ir-core/src/intrinsics/generated/tables";
import { decodeSignature } from "../packages/ir-core/src/intrinsics/patterns";
import { REMOVED } from "../packages/ir-core/src/intrinsics/table-format";
import {
  declarationText,
  findClasses,
  findOverloads,
  markedTypes,
  MARKERS,
  Probe,
  typeText,
} from "./intrinsics/probe-signatures";
import { sample } from "./intrinsics/samples";
import { type Description, storedText, TABLE_IMPORT } from "./intrinsics/storing";
import { GENERATED_DIR, literalEntry } from "./intrinsics/tables";

/** The largest range of an immediate argument whose values are tried for a comment. */
const MAX_COMMENTED_VALUES = 64;

function isTarget(name: string): boolean {
  return name.split(".")[1] in INTRINSICS.names;
}

function formOf(name: string, version: number): Intrinsic | undefined {
  const intrinsic = lookupIntrinsic(name);
  return intrinsic?.name === name ? formInVersion(intrinsic, version) : undefined;
}

/** Splits at each `separator` that is not inside brackets. */
function splitOutside(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if (character === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
    depth += "(<{[".includes(character) ? 1 : ")>}]".includes(character) ? -1 : 0;
  }
  return parts;
}

/** The attributes of the function, the result and each parameter of the one declaration in `text`. */
function attributesIn(text: string): object[] {
  const [, result, params] = /^declare (.*) @[^(]*\((.*)\)/m.exec(text)!;
  const fn = /^attributes #0 = { (.*) }/m.exec(text)?.[1] ?? "";
  const sets = [fn, result, ...splitOutside(params, ",")].map((part) => {
    const words = splitOutside(part.replace(/align (\d+)/, "align($1)"), " ");
    return Object.fromEntries(words.filter((word) => isAttributeKeyword(word.split("(")[0])).map(literalEntry));
  });
  while (sets.length > 2 && Object.keys(sets[sets.length - 1]).length === 0) sets.pop();
  return sets;
}

/** One spelling of `sets`, whatever the order of their keys. */
function keyOf(sets: readonly object[]): string {
  const keys = sets.map((set) =>
    Object.entries(set)
      .map((entry) => JSON.stringify(entry))
      .sort(),
  );
  return keys.join("|").replace(/\|*$/, "");
}

/** An argument of `type` that says nothing. */
function argumentText(type: Type): string {
  return `${String(type)} ${type.kind === "metadata" ? "!{}" : type.kind === "int" ? "0" : "poison"}`;
}

/** By argument and value, the comments that LLVM prints in calls of `name`. */
function commentsOf(version: number, { name, attributes }: Description, declaration: string): object | undefined {
  const comments: Record<number, Record<string, string>> = {};
  const calls = (attributes.slice(2) as Intrinsic["attributes"]).flatMap(({ immarg, range }, index) => {
    const [lower, upper] = (range ?? []).map(Number);
    const count = immarg && upper - lower <= MAX_COMMENTED_VALUES ? upper - lower : 0;
    return Array.from({ length: count }, (_, i) => ({ index, value: lower + i }));
  });
  if (calls.length === 0) return undefined;
  const type = parseIR(declaration.replace("@llvm.", "@")).functions.first!.functionType;
  const lines = calls.map(({ index, value }) => {
    const args = type.params.map((param, i) => (i === index ? `${String(param)} ${value}` : argumentText(param)));
    return `call ${String(type)} @${name}(${args.join()})`;
  });
  const { text = "" } = askLibrary(version, "print", [`define void @f() { ${lines.join("\n")} ret void }`])[0];
  text.match(/call .*/g)?.forEach((line, i) => {
    const comment = /\/\* (.*?) \*\//.exec(line)?.[1];
    if (comment !== undefined) (comments[calls[i].index] ??= {})[calls[i].value] = comment;
  });
  return Object.keys(comments).length > 0 ? comments : undefined;
}

/** One intrinsic of a later version, with a declaration that this version accepts. */
interface Found {
  readonly name: string;
  readonly signature: string;
  readonly declaration: string;
}

/** Keeps the signature of each intrinsic whose type is as before, and probes the others. */
function findSignatures(version: number, names: readonly string[]): Found[] {
  const types = markedTypes(version, names);
  const probes: Probe[] = [];
  const found = names.map((name, i): Found | Probe => {
    const before = formOf(name, version - 1);
    if (before === undefined || typeText(before, MARKERS) !== types[i])
      return probes[probes.push(new Probe(name, types[i])) - 1];
    const [overloads, type] = sample(before)!;
    const declaration = declarationText(mangleIntrinsicName(before, overloads), String(type));
    return { name, signature: before.signatureText, declaration };
  });
  // Where a version is stricter about the classes of overloads, the sample may no longer suit.
  askLibrary(
    version,
    "verify",
    found.map((it) => (it instanceof Probe ? "" : it.declaration)),
  ).forEach(({ error }, i) => {
    if (error?.includes("overload type"))
      probes.push((found[i] = new Probe(names[i], types[i], (found[i] as Found).signature)));
  });
  findOverloads(version, probes);
  findClasses(
    version,
    probes.filter(({ signature }, i) => signature !== formOf(probes[i].name, version - 1)?.signatureText),
  );
  return found.map((it) => (it instanceof Probe ? { ...it, declaration: it.declaration()! } : it));
}

/** Those of `changed` whose form in the version before is gone, but is still read and turned into something else. */
function findUpgraded(version: number, changed: readonly Description[]): string[] {
  const calls = changed.flatMap(({ name, signature }) => {
    const before = formOf(name, version - 1);
    if (before === undefined) return [];
    const [overloads, type] = sample(before)!;
    const now = signature === REMOVED ? undefined : decodeSignature(signature);
    if (now !== undefined && "overloads" in matchIntrinsic(now, type)) return [];
    const callee = mangleIntrinsicName(before, overloads);
    const args = type.params.map((param) => argumentText(param));
    const call = `call ${String(type)} @${callee}(${args.join()})`;
    return [{ name, text: `${declarationText(callee, String(type))} define void @f() { ${call} ret void }` }];
  });
  const answers = askLibrary(
    version,
    "verify",
    calls.map(({ text }) => text),
  );
  return calls.filter((_, i) => answers[i].text?.includes("Unknown intrinsic") === false).map(({ name }) => name);
}

function differences(version: number): string {
  const names = askLibrary(version, "intrinsicNames", [""])[0].text!.trimEnd().split("\n");
  const found = findSignatures(version, names);
  const answers = askLibrary(
    version,
    "print",
    found.map(({ declaration }) => declaration),
  );
  const changed: Description[] = [];
  const comments: Record<string, object | undefined> = {};
  found.forEach(({ name, signature, declaration }, i) => {
    if (answers[i].text === undefined)
      throw new Error(`LLVM ${version} cannot read ${declaration}: ${answers[i].error}`);
    // LLVM drops the declarations of the debug intrinsics as it reads them.
    if (!answers[i].text.includes("\ndeclare ")) return;
    const description = { name, isTarget: isTarget(name), signature, attributes: attributesIn(answers[i].text) };
    const before = formOf(name, version - 1);
    if (signature !== before?.signatureText || keyOf(description.attributes) !== keyOf(before.attributes))
      changed.push(description);
    comments[name] = commentsOf(version, description, declaration);
  });
  const kept = new Set(names);
  for (const name of Object.keys(INTRINSICS.names).flatMap((target) => intrinsicNamesBeside(`llvm.${target}`))) {
    if (!kept.has(name) && formOf(name, version - 1))
      changed.push({ name, isTarget: isTarget(name), signature: REMOVED, attributes: [{}] });
  }
  console.log(`LLVM ${version} has ${names.length} intrinsics; ${changed.length} are new, changed or gone`);
  return storedText(
    changed.sort((a, b) => (a.name < b.name ? -1 : 1)),
    comments,
    findUpgraded(version, changed),
  );
}

writeFileSync(
  join(GENERATED_DIR, "later-tables.ts"),
  `// Generated by \`npm run generate:later-intrinsics\`, which asks each version's library. Do not edit.
${TABLE_IMPORT}
export const LATER_INTRINSICS: Readonly<Record<number, StoredIntrinsics>> = {
${NEWER_LLVM_VERSIONS.map((version) => `${version}: ${differences(version)},\n`).join("")}};
`,
);
