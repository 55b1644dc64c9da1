// The generated tables, decoded on demand: the names of a target when it is first asked for, and the rest for one
// intrinsic at a time.
//
// A table has three sections with a blank line between them; numbers are in base 36.
// - Rows, sorted by name: two digits for how much of the name before it repeats, the rest of the name, then the
//   numbers of its signature and attribute list, which are left out if they repeat too.
// - Signatures, as patterns.ts reads them.
// - Attribute lists: for the function, the result and each parameter, a line number in ATTRIBUTE_SETS.
import type { AttributeLiteral } from "../attributes/attribute-set";
import { ARGUMENT_COMMENTS, ATTRIBUTE_SETS, TABLES } from "./generated/tables";
import { decodeSignature, type Signature, type TypePattern } from "./patterns";

const PREFIX = "llvm.";

/** Attributes as the table has them: a range is two bounds, since its width depends on the overload. */
export type StoredAttributes = Omit<AttributeLiteral, "range"> & { readonly range?: readonly [string, string] };

/** What LLVM knows of one intrinsic. */
export class Intrinsic implements Signature {
  readonly result: TypePattern;
  readonly params: readonly TypePattern[];
  readonly varArg: boolean;
  readonly overloadCount: number;
  /** The attributes of the function, of the result, and then of each parameter. */
  readonly attributes: readonly StoredAttributes[];

  constructor(
    /** The name with "llvm." and without any types. */
    readonly name: string,
    readonly isTarget: boolean,
    signature: string,
    attributeList: string,
  ) {
    const { result, params, varArg, overloadCount } = decodeSignature(signature);
    this.result = result;
    this.params = params;
    this.varArg = varArg;
    this.overloadCount = overloadCount;
    attributeSets ??= ATTRIBUTE_SETS.split("\n");
    this.attributes = attributeList.split(" ").map((line) => JSON.parse(attributeSets![parseInt(line, 36)]));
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

/** The intrinsics of one target, or those of none. */
class Table {
  /** Sorted, and without "llvm.". */
  readonly names: string[] = [];
  private readonly numbers: string[] = [];
  private readonly signatures: string[];
  private readonly attributeLists: string[];
  private readonly decoded = new Map<number, Intrinsic>();

  constructor(private readonly target: string) {
    const [rows, signatures, attributeLists] = TABLES[target].split("\n\n").map((section) => section.split("\n"));
    this.signatures = signatures;
    this.attributeLists = attributeLists;
    let [name, numbers] = ["", ""];
    for (const row of rows) {
      const space = row.indexOf(" ");
      name = name.slice(0, parseInt(row.slice(0, 2), 36)) + row.slice(2, space < 0 ? row.length : space);
      if (space >= 0) numbers = row.slice(space + 1);
      this.names.push(name);
      this.numbers.push(numbers);
    }
  }

  /** The first row whose name starts with `prefix`, or -1. */
  firstWith(prefix: string): number {
    let [low, high] = [0, this.names.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.names[middle] < prefix) low = middle + 1;
      else high = middle;
    }
    return this.names[low]?.startsWith(prefix) ? low : -1;
  }

  at(row: number): Intrinsic {
    let intrinsic = this.decoded.get(row);
    if (intrinsic === undefined) {
      const [signature, list] = this.numbers[row].split(" ").map((number) => parseInt(number, 36));
      const name = PREFIX + this.names[row];
      intrinsic = new Intrinsic(name, this.target !== "", this.signatures[signature], this.attributeLists[list]);
      this.decoded.set(row, intrinsic);
    }
    return intrinsic;
  }
}

const tables = new Map<string, Table>();
let attributeSets: string[] | undefined;
let comments: Record<string, Record<number, Record<string, string>> | undefined> | undefined;

/** The table in which a name without "llvm." would be. */
function tableFor(name: string): Table {
  const [first] = name.split(".", 1);
  const target = Object.hasOwn(TABLES, first) ? first : "";
  let table = tables.get(target);
  if (table === undefined) tables.set(target, (table = new Table(target)));
  return table;
}

/** The intrinsic that a function of this name is: its own name, or for an overloaded one that and any suffix. */
export function lookupIntrinsic(functionName: string): Intrinsic | undefined {
  if (!functionName.startsWith(PREFIX)) return undefined;
  const name = functionName.slice(PREFIX.length);
  const table = tableFor(name);
  // As LLVM does: take in one part of the name after another while some intrinsic starts so, then judge the first.
  let row = -1;
  for (let end = 0; end >= 0;) {
    end = name.indexOf(".", end + 1);
    const narrower = table.firstWith(end < 0 ? name : name.slice(0, end));
    if (narrower < 0) break;
    row = narrower;
  }
  if (row < 0) return undefined;
  if (name === table.names[row]) return table.at(row);
  return name.startsWith(`${table.names[row]}.`) && table.at(row).isOverloaded ? table.at(row) : undefined;
}

/** The names of the intrinsics that belong to the same target as `functionName` would, or like it to none. */
export function intrinsicNamesBeside(functionName: string): string[] {
  return tableFor(functionName.slice(PREFIX.length)).names.map((name) => PREFIX + name);
}

/** What LLVM prints in a comment before an immediate argument. Only a few of NVVM's intrinsics have one. */
export function immArgComment(intrinsic: Intrinsic, index: number, value: bigint): string | undefined {
  if (!intrinsic.isTarget) return undefined;
  comments ??= JSON.parse(ARGUMENT_COMMENTS);
  return comments![intrinsic.name]?.[index]?.[String(value)];
}
