// The generated tables, decoded on demand: the names of a target when it is first asked for, and the rest for one
// intrinsic at a time.
import type { AttributeLiteral } from "../attributes/attribute-set";
import { REFERENCE_LLVM_VERSION } from "../llvm-version";
import { LATER_INTRINSICS } from "./generated/later-tables";
import { INTRINSICS } from "./generated/tables";
import { decodeSignature, type Signature, type TypePattern } from "./patterns";
import { type ArgumentComments, readRows, REMOVED, type Row, type StoredIntrinsics } from "./table-format";

const PREFIX = "llvm.";

/** Attributes as the table has them: a range is two bounds, since its width depends on the overload. */
export type StoredAttributes = Omit<AttributeLiteral, "range"> & { readonly range?: readonly [string, string] };

/** One version's part of the tables. */
interface Edition {
  readonly version: number;
  readonly stored: StoredIntrinsics;
}

/** Oldest first. */
const EDITIONS: readonly Edition[] = [
  { version: REFERENCE_LLVM_VERSION, stored: INTRINSICS },
  ...Object.entries(LATER_INTRINSICS).map(([version, stored]) => ({ version: Number(version), stored })),
];

/** One form of an intrinsic: its signature and attributes in some versions of LLVM. */
export class Intrinsic implements Signature {
  /** The name with "llvm." and without any types. */
  readonly name: string;
  /** The first version that has this form, counting from the reference version. */
  readonly since: number;
  /** The signature as the table has it. Two forms with the same one differ only in attributes. */
  readonly signatureText: string;
  readonly result: TypePattern;
  readonly params: readonly TypePattern[];
  readonly varArg: boolean;
  readonly overloadCount: number;
  /** The attributes of the function, of the result, and then of each parameter. */
  readonly attributes: readonly StoredAttributes[];
  /** Where it stands among the sorted intrinsics that version `since` has for its target, or changes. */
  readonly position: number;

  constructor(
    { row, position, edition }: Entry,
    /** The second part of the name, or "" if the intrinsic belongs to no target. */
    readonly target: string,
  ) {
    const { result, params, varArg, overloadCount } = decodeSignature(row.signature);
    this.name = PREFIX + row.name;
    this.since = edition.version;
    this.signatureText = row.signature;
    this.result = result;
    this.params = params;
    this.varArg = varArg;
    this.overloadCount = overloadCount;
    this.attributes = row.attributes.map((set) => JSON.parse(set) as StoredAttributes);
    this.position = position;
  }

  /** Whether it belongs to one target. */
  get isTarget(): boolean {
    return this.target !== "";
  }

  /** Whether the name of a declaration ends in types. */
  get isOverloaded(): boolean {
    return this.overloadCount > 0;
  }

  /** Whether argument `index` must be an integer or float constant. */
  isImmArg(index: number): boolean {
    return this.attributes[index + 2]?.immarg === true;
  }
}

/** A row, and its form once that is decoded. */
interface Entry {
  readonly row: Row;
  readonly position: number;
  readonly edition: Edition;
  form?: Intrinsic;
}

/** The intrinsics of one target, or those of none, in all editions. */
class Table {
  /** Sorted, and without "llvm.". */
  readonly names: string[];
  /** By name, oldest first. */
  readonly entries = new Map<string, Entry[]>();

  constructor(private readonly target: string) {
    for (const edition of EDITIONS) {
      readRows(edition.stored, target).forEach((row, position) => {
        this.entries.set(row.name, [...(this.entries.get(row.name) ?? []), { row, position, edition }]);
      });
    }
    this.names = [...this.entries.keys()].sort();
  }

  /** The first name that starts with `prefix`. */
  firstWith(prefix: string): string | undefined {
    let [low, high] = [0, this.names.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.names[middle] < prefix) low = middle + 1;
      else high = middle;
    }
    return this.names[low]?.startsWith(prefix) ? this.names[low] : undefined;
  }

  formOf(entry: Entry | undefined): Intrinsic | undefined {
    if (entry === undefined || entry.row.signature === REMOVED) return undefined;
    return (entry.form ??= new Intrinsic(entry, this.target));
  }

  /** The forms that the intrinsic `name` has had, oldest first. */
  forms(name: string): Intrinsic[] {
    return this.entries.get(name)!.flatMap((entry) => this.formOf(entry) ?? []);
  }
}

const tables = new Map<string, Table>();

/** A later version may add a target. */
const TARGETS = new Set(EDITIONS.flatMap(({ stored }) => Object.keys(stored.names)));

/** The table in which a name without "llvm." would be. */
function tableFor(name: string): Table {
  const [first] = name.split(".", 1);
  const target = TARGETS.has(first) ? first : "";
  let table = tables.get(target);
  if (table === undefined) tables.set(target, (table = new Table(target)));
  return table;
}

/**
 * The forms of the intrinsic that a function of this name is, oldest first. The name is the intrinsic's own, or for
 * an overloaded one that and any suffix.
 */
export function intrinsicForms(functionName: string): Intrinsic[] {
  if (!functionName.startsWith(PREFIX)) return [];
  const name = functionName.slice(PREFIX.length);
  const table = tableFor(name);
  // As LLVM does: take in one part of the name after another while some intrinsic starts so, then judge the first.
  let found: string | undefined;
  for (let end = 0; end >= 0;) {
    end = name.indexOf(".", end + 1);
    const narrower = table.firstWith(end < 0 ? name : name.slice(0, end));
    if (narrower === undefined) break;
    found = narrower;
  }
  if (found === name) return table.forms(name);
  const forms = found !== undefined && name.startsWith(`${found}.`) ? table.forms(found) : [];
  return forms.some((form) => form.isOverloaded) ? forms : [];
}

/** The intrinsic that a function of this name is, in the reference version or else in the first that has it. */
export function lookupIntrinsic(functionName: string): Intrinsic | undefined {
  return intrinsicForms(functionName)[0];
}

/** The form that `intrinsic` has in LLVM `version`, if it has one. An older version counts as the reference. */
export function formInVersion({ name }: Intrinsic, version: number): Intrinsic | undefined {
  const table = tableFor(name.slice(PREFIX.length));
  const latest = Math.max(version, REFERENCE_LLVM_VERSION);
  const entries = table.entries.get(name.slice(PREFIX.length))!.filter(({ edition }) => edition.version <= latest);
  return table.formOf(entries[entries.length - 1]);
}

/** The names of the intrinsics that belong to the same target as `functionName` would, or like it to none. */
export function intrinsicNamesBeside(functionName: string): string[] {
  return tableFor(functionName.slice(PREFIX.length)).names.map((name) => PREFIX + name);
}

/** By argument and value, the comments that LLVM `version` prints before the immediate arguments of a function. */
export function argumentComments(functionName: string, version: number): ArgumentComments | undefined {
  // Only intrinsics of targets have any, and the others are called too often to look each call up.
  if (!TARGETS.has(functionName.split(".", 2)[1])) return undefined;
  const name = lookupIntrinsic(functionName)?.name ?? "";
  return EDITIONS.find((edition) => edition.version === version)?.stored.comments[name];
}

/** Whether LLVM `version`, which lacks the form `intrinsic`, turns its calls into something else as it reads them. */
export function isUpgradedBy({ name, since }: Intrinsic, version: number): boolean {
  const later = EDITIONS.filter((edition) => edition.version > since && edition.version <= version);
  return later.some(({ stored }) => stored.upgraded?.includes(name.slice(PREFIX.length)));
}
