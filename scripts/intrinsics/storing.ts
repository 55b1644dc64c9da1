// Writes intrinsics in the format that ir-core's table-format.ts describes and reads.
import { DIGITS, type Row, type StoredIntrinsics } from "../../packages/ir-core/src/intrinsics/table-format";

/** The import with which a file of tables starts. */
export const TABLE_IMPORT = 'import type { StoredIntrinsics } from "../table-format";\n';

/** What a table says of one intrinsic. */
export interface Description {
  name: string;
  isTarget: boolean;
  signature: string;
  /** Those of the function, the result and each parameter, as `StoredAttributes`. */
  attributes: readonly object[];
}

/** The name of an intrinsic as the tables have it. */
export function withoutPrefix(name: string): string {
  return name.slice("llvm.".length);
}

/** The source text of a `StoredIntrinsics`. `intrinsics` are sorted by name within each target. */
export function storedText(intrinsics: readonly Description[], comments: object, upgraded?: readonly string[]): string {
  const targets = groupBy(intrinsics, ({ name, isTarget }) => (isTarget ? name.split(".")[1] : ""));
  const tables = [...targets].map(([target, described]) => ({ target, ...pickForms(described.map(rowOf)) }));
  const column = (write: (table: (typeof tables)[number]) => string): Record<string, string> =>
    Object.fromEntries(tables.map((table) => [table.target, write(table)]));
  const allForms = tables.flatMap(({ forms }) => forms);
  const signatureParts = commonestFirst(allForms.flatMap(partsOfSignature));
  const attributeSets = commonestFirst(allForms.flatMap(({ attributes }) => attributes));
  const stored: StoredIntrinsics = {
    names: column(({ names }) => withBraces(names)),
    picks: column(({ picks }) => numbersText(picks)),
    signatures: column(({ forms }) => indicesText(forms.map(partsOfSignature), signatureParts)),
    attributes: column(({ forms }) =>
      indicesText(
        forms.map(({ attributes }) => attributes),
        attributeSets,
      ),
    ),
    signatureParts,
    attributeSets,
    comments: comments as StoredIntrinsics["comments"],
    upgraded: upgraded?.map(withoutPrefix),
  };
  return JSON.stringify(stored, undefined, 2);
}

function rowOf({ name, signature, attributes }: Description): Row {
  return { name: withoutPrefix(name), signature, attributes: attributes.map((set) => JSON.stringify(set)) };
}

/** The first row with each signature and attributes, and for every row the number that picks one of those. */
function pickForms(rows: readonly Row[]): { names: string[]; forms: Row[]; picks: number[] } {
  const forms: Row[] = [];
  const recentForms: string[] = [];
  const picks = rows.map((row) => {
    const key = [row.signature, ...row.attributes].join();
    const at = recentForms.lastIndexOf(key);
    const pick = at < 0 ? 0 : recentForms.length - at;
    if (at < 0) forms.push(row);
    else recentForms.splice(at, 1);
    recentForms.push(key);
    return pick;
  });
  return { names: rows.map(({ name }) => name), forms, picks };
}

/** The words of a signature, with a vector and its element as one. */
function partsOfSignature({ signature }: Row): string[] {
  return signature.match(/((nxv|v|shape)\d+ )?\S+/g)!;
}

/** Sorted `names` with a shell's braces. Starts that the same ends follow share those. */
function withBraces(names: readonly string[]): string {
  const branches = [...groupBy(names, (name) => name.charAt(0)).values()].map((group) => {
    const start = sharedStart(group[0], group[group.length - 1]);
    return { start, ends: group.length === 1 ? "" : withBraces(group.map((name) => name.slice(start.length))) };
  });
  const alike = groupBy(branches, ({ start, ends }) => ends || start);
  return choice([...alike.values()].map((group) => choice(group.map(({ start }) => start)) + group[0].ends));
}

function sharedStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}

function choice(texts: readonly string[]): string {
  return texts.length === 1 ? texts[0] : `{${texts.join()}}`;
}

function indicesText(lists: readonly (readonly string[])[], all: readonly string[]): string {
  return lists.map((list) => numbersText(list.map((item) => all.indexOf(item)))).join(" ");
}

function numbersText(numbers: readonly number[]): string {
  const { first, count } = DIGITS;
  return numbers.map((n) => "~".repeat(Math.floor(n / count)) + String.fromCharCode(first + (n % count))).join("");
}

function commonestFirst(items: readonly string[]): string[] {
  const groups = [...groupBy(items, (item) => item)];
  return groups.sort(([, a], [, b]) => b.length - a.length).map(([item]) => item);
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}
