// Front ends ask for the same few names again and again, and get `tmp1`, `tmp2` and so on. A string for each would be
// one more object for the collector, and a field for the number eight more bytes in every value. Such a name is
// therefore stored as one number: its suffix, and the index of its stem in a table that all modules share.

/** A name as a value holds it: the text, or a stem and a suffix in one number. */
export type StoredName = string | number;

/** The table takes no more than this power of two, nor longer stems, so it stays small. Other names are plain text. */
export const MAX_STEMS = 4096;
const MAX_STEM_LENGTH = 64;

const stems: string[] = [];
const indices = new Map<string, number>();

/** Whether `name` ends in a digit, so that it could also be a stem with a suffix. */
export function endsInDigit(name: string): boolean {
  const last = name.charCodeAt(name.length - 1);
  return last >= 48 && last <= 57;
}

/** The index of the valid name `stem` in the table, or -1 if it cannot be there. */
export function stemIndex(stem: string): number {
  return indices.get(stem) ?? addStem(stem);
}

function addStem(stem: string): number {
  if (stems.length === MAX_STEMS || stem.length > MAX_STEM_LENGTH || endsInDigit(stem)) return -1;
  // A copy, since a slice of a user's source text would keep all of that alive.
  const copy = stem.split("").join("");
  indices.set(copy, stems.length);
  return stems.push(copy) - 1;
}

/** The name that is the stem at `index`, and then `suffix`. */
export function numberedName(index: number, suffix: number): number {
  return suffix * MAX_STEMS + index;
}

/** The index of the stem of a numbered name. */
export function stemIndexOf(name: number): number {
  return name & (MAX_STEMS - 1);
}

/** The stem of a numbered name. */
export function stemOf(name: number): string {
  return stems[stemIndexOf(name)];
}

/** The suffix of a numbered name. */
export function suffixOf(name: number): number {
  return (name - stemIndexOf(name)) / MAX_STEMS;
}

/** The text of a name. */
export function nameText(name: StoredName): string {
  return typeof name === "string" ? name : stemOf(name) + suffixOf(name);
}
