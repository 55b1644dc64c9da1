// How the generated tables are stored. They are most of a small bundle, so the format is made to compress well.

/** The intrinsics of one version of LLVM; for a version after the reference, only those that differ from the one before. */
export interface StoredIntrinsics {
  /** By target, with "" for none: four sections with a blank line between them, which `readRows` reads. */
  readonly targets: Readonly<Record<string, string | undefined>>;
  /** One `StoredAttributes` on each line, as JSON. */
  readonly attributeSets: string;
  /** As JSON, by intrinsic, argument and value: the comment that LLVM prints before the argument. */
  readonly comments: string;
  /** The intrinsics, with spaces between, whose form in the version before this one upgrades as it reads them. */
  readonly upgraded?: string;
}

/** One intrinsic of a table. */
export interface Row {
  /** Without "llvm.". */
  readonly name: string;
  /** As patterns.ts reads it; `REMOVED` if this version no longer has the intrinsic. */
  readonly signature: string;
  /** For the function, the result and each parameter, a line number in `attributeSets`, in base 36. */
  readonly attributes: string;
}

/** The signature of an intrinsic that a version has removed. */
export const REMOVED = "-";

/**
 * The rows of one target. The sections are:
 * - The sorted names, one on each line: how many characters to drop from the name before, a space, and what to add.
 * - A number for each name, which picks its form: 0 for the next new one, and `n` for the `n`th most recently used.
 * - The signature of each form, one on each line.
 * - The attributes of each form, likewise.
 */
export function readRows(text: string): Row[] {
  const [names, picks, signatures, attributes] = text.split("\n\n").map((section) => section.split("\n"));
  const recentForms: number[] = [];
  let name = "";
  return picks[0].split(" ").map((pick, i) => {
    const [dropped, added] = names[i].split(" ");
    name = name.slice(0, name.length - Number(dropped)) + added;
    const form = pick === "0" ? recentForms.length : recentForms.splice(-Number(pick), 1)[0];
    recentForms.push(form);
    return { name, signature: signatures[form], attributes: attributes[form] };
  });
}

/** The text from which `readRows` gives `rows`, which are sorted by name. */
export function writeRows(rows: readonly Row[]): string {
  const forms: Row[] = [];
  const recentForms: string[] = [];
  const picks = rows.map((row) => {
    const key = `${row.signature}:${row.attributes}`;
    const at = recentForms.lastIndexOf(key);
    const pick = at < 0 ? 0 : recentForms.length - at;
    if (at < 0) forms.push(row);
    else recentForms.splice(at, 1);
    recentForms.push(key);
    return pick;
  });
  const names = rows.map(({ name }, i) => {
    const before = rows[i - 1]?.name ?? "";
    let shared = 0;
    while (shared < before.length && before[shared] === name[shared]) shared++;
    return `${before.length - shared} ${name.slice(shared)}`;
  });
  const sections = [names, [picks.join(" ")], forms.map((it) => it.signature), forms.map((it) => it.attributes)];
  return sections.map((lines) => lines.join("\n")).join("\n\n");
}
