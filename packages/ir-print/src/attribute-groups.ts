import type { AttributeSet } from "ir-core";
import { Char } from "./text/fragment";
import type { Output } from "./text/output";

/** Writes sets of attributes, in place or as the number of a group. Equal sets need not be one object. */
export class AttributeWriter {
  private readonly texts = new WeakMap<AttributeSet, string>();
  private readonly comments = new WeakMap<AttributeSet, string>();
  private readonly numbers = new WeakMap<AttributeSet, number>();
  private readonly groups = new Map<string, number>();
  private first: Iterator<AttributeSet> | undefined = undefined;

  constructor(
    private readonly out: Output,
    /** It may leave nothing of a set. */
    private readonly spell: (set: AttributeSet, inGroup: boolean) => string,
  ) {}

  /** Gives `sets` the first numbers. It reads only as many as it must, since a part of a module needs few. */
  numberFirst(sets: Iterator<AttributeSet>): void {
    this.first = sets;
  }

  /** `noundef align 8` and a space, or nothing. */
  spaceAfter(set: AttributeSet): void {
    const text = this.inline(set);
    if (text === "") return;
    this.out.rawText(text);
    this.out.char(Char.Space);
  }

  /** A space and `noundef align 8`, or nothing. */
  spaceBefore(set: AttributeSet): void {
    const text = this.inline(set);
    if (text === "") return;
    this.out.char(Char.Space);
    this.out.rawText(text);
  }

  /** ` #3`, or nothing. */
  reference(set: AttributeSet): void {
    const number = set.isEmpty ? -1 : this.numberOf(set);
    if (number < 0) return;
    this.out.text(" #");
    this.out.number(number);
  }

  /** The line above a function, or nothing. */
  comment(set: AttributeSet): void {
    if (set.isEmpty) return;
    let text = this.comments.get(set);
    if (text === undefined) {
      const keywords = this.spell(
        set.filter((attribute) => attribute.kind !== "string"),
        false,
      );
      this.comments.set(set, (text = keywords && `; Function Attrs: ${keywords}\n`));
    }
    this.out.text(text);
  }

  /** The `attributes #0 = { ... }` lines with a blank one before them, or nothing. */
  definitions(): void {
    while (this.numberNext());
    if (this.groups.size > 0) this.out.text("\n");
    for (const [text, number] of this.groups) this.out.rawText(`attributes #${number} = { ${text} }\n`);
  }

  /** The number of the group for a set, or -1 if that has no text. */
  numberOf(set: AttributeSet): number {
    let number = this.numbers.get(set);
    if (number !== undefined) return number;
    const text = this.spell(set, true);
    while (text !== "" && !this.groups.has(text) && this.numberNext());
    this.numbers.set(set, (number = this.groupOf(text)));
    return number;
  }

  /** Numbers one more of the sets that come first, and tells whether there was one. */
  private numberNext(): boolean {
    const next = this.first?.next();
    if (next === undefined || next.done === true) return false;
    const set = next.value;
    if (!set.isEmpty && !this.numbers.has(set)) this.numbers.set(set, this.groupOf(this.spell(set, true)));
    return true;
  }

  private groupOf(text: string): number {
    if (text !== "" && !this.groups.has(text)) this.groups.set(text, this.groups.size);
    return this.groups.get(text) ?? -1;
  }

  private inline(set: AttributeSet): string {
    let text = set.isEmpty ? "" : this.texts.get(set);
    if (text === undefined) this.texts.set(set, (text = this.spell(set, false)));
    return text;
  }
}
