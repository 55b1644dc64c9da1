// How the generated tables are stored; scripts/intrinsics/storing.ts writes them. They are a large part of a bundle, so
// they are made to compress well: each column stands by itself, and what repeats is spelt the same each time.

/** One text for each target, with "" for none. */
type Column = Readonly<Record<string, string>>;

/** The intrinsics of one version of LLVM; for a version after the reference, only those that differ from the one before. */
export interface StoredIntrinsics {
  /** The names without "llvm.", with a shell's braces: `a{bs,cos{,h}}` is `abs`, `acos` and `acosh`. */
  readonly names: Column;
  /** For each name in sorted order, a number that picks its form: 0 for the next new one, `n` for the `n`th last used. */
  readonly picks: Column;
  /** For each form, its signature as indices into `signatureParts`. A space ends each form but the last. */
  readonly signatures: Column;
  /** Likewise, the attributes of the function, the result and each parameter as indices into `attributeSets`. */
  readonly attributes: Column;
  readonly signatureParts: readonly string[];
  /** Each is a `StoredAttributes` as JSON. */
  readonly attributeSets: readonly string[];
  /** By intrinsic, argument and value: the comment that LLVM prints before the argument. */
  readonly comments: Readonly<Record<string, ArgumentComments | undefined>>;
  /** The intrinsics whose form in the version before this one upgrades as it reads them. */
  readonly upgraded?: readonly string[];
}

/** By argument and value, the comments that LLVM prints before the immediate arguments of one intrinsic. */
export type ArgumentComments = Readonly<Record<number, Readonly<Record<string, string>> | undefined>>;

/** One intrinsic of a table. */
export interface Row {
  /** Without "llvm.". */
  readonly name: string;
  /** As patterns.ts reads it; `REMOVED` if this version no longer has the intrinsic. */
  readonly signature: string;
  /** Those of the function, the result and each parameter, as in `attributeSets`. */
  readonly attributes: readonly string[];
}

/** The signature of an intrinsic that a version has removed. */
export const REMOVED = "-";

/** A number is one of the 91 characters from "#" to "}", and each "~" before that adds 91. */
export const DIGITS = { first: 35, count: 91 } as const;

function readNumbers(text: string): number[] {
  const numbers = text.match(/~*[^~]/g) ?? [];
  return numbers.map((it) => (it.length - 1) * DIGITS.count + it.charCodeAt(it.length - 1) - DIGITS.first);
}

function expandBraces(text: string): string[] {
  const tokens = text.match(/[{,}]|[^{,}]+/g)!.reverse();

  /** Reads up to the brace that closes the present group, or to the end. */
  function readGroup(): string[] {
    const choices = [[""]];
    for (let token = tokens.pop(); token !== undefined && token !== "}"; token = tokens.pop()) {
      if (token === ",") choices.push([""]);
      else {
        const ends = token === "{" ? readGroup() : [token];
        choices.push(choices.pop()!.flatMap((start) => ends.map((end) => start + end)));
      }
    }
    return choices.flat();
  }

  return readGroup();
}

/** The rows of one target, sorted by name. */
export function readRows(stored: StoredIntrinsics, target: string): Row[] {
  if (!Object.hasOwn(stored.names, target)) return [];
  const lookUp = (column: Column, parts: readonly string[]): string[][] =>
    column[target].split(" ").map((form) => readNumbers(form).map((index) => parts[index]));
  const names = expandBraces(stored.names[target]).sort();
  const signatures = lookUp(stored.signatures, stored.signatureParts).map((parts) => parts.join(" "));
  const attributes = lookUp(stored.attributes, stored.attributeSets);
  const recentForms: number[] = [];
  return readNumbers(stored.picks[target]).map((pick, i) => {
    const form = pick === 0 ? recentForms.length : recentForms.splice(-pick, 1)[0];
    recentForms.push(form);
    return { name: names[i], signature: signatures[form], attributes: attributes[form] };
  });
}
