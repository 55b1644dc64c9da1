import type { AttributeSet, IRFunction, Module } from "ir-core";
import { attributeSetText, type StructNamer } from "ir-core/internal";
import { Char } from "./text/fragment";
import type { Output } from "./text/output";

/** Writes sets of attributes, in place or as the number of a group. Equal sets need not be one object. */
export class AttributeWriter {
  private readonly texts = new WeakMap<AttributeSet, string>();
  private readonly numbers = new WeakMap<AttributeSet, number>();
  private readonly groups = new Map<string, number>();

  constructor(
    private readonly out: Output,
    private readonly nameOf: StructNamer,
  ) {}

  /** Numbers the groups of variables and functions, which come before those of calls. */
  numberModuleLevel(module: Module, ofFunction: (fn: IRFunction) => AttributeSet): void {
    for (const variable of module.globals) if (!variable._attributes.isEmpty) this.numberOf(variable._attributes);
    for (const fn of module.functions) if (!ofFunction(fn).isEmpty) this.numberOf(ofFunction(fn));
  }

  /** `noundef align 8` and a space, or nothing. */
  spaceAfter(set: AttributeSet): void {
    if (set.isEmpty) return;
    this.inline(set);
    this.out.char(Char.Space);
  }

  /** A space and `noundef align 8`, or nothing. */
  spaceBefore(set: AttributeSet): void {
    if (set.isEmpty) return;
    this.out.char(Char.Space);
    this.inline(set);
  }

  /** ` #3`, or nothing. */
  reference(set: AttributeSet): void {
    if (set.isEmpty) return;
    this.out.text(" #");
    this.out.number(this.numberOf(set));
  }

  /** The line above a function, or nothing. */
  comment(set: AttributeSet): void {
    if (set.isEmpty || set._attributes[0].kind === "string") return;
    const keywords = set.filter((attribute) => attribute.kind !== "string");
    this.out.text(`; Function Attrs: ${attributeSetText(keywords, false, this.nameOf)}\n`);
  }

  /** The `attributes #0 = { ... }` lines with a blank one before them, or nothing. */
  definitions(): void {
    if (this.groups.size > 0) this.out.text("\n");
    for (const [text, number] of this.groups) this.out.rawText(`attributes #${number} = { ${text} }\n`);
  }

  /** The number of the group for a set that is not empty. */
  numberOf(set: AttributeSet): number {
    let number = this.numbers.get(set);
    if (number !== undefined) return number;
    const text = attributeSetText(set, true, this.nameOf);
    number = this.groups.get(text);
    if (number === undefined) this.groups.set(text, (number = this.groups.size));
    this.numbers.set(set, number);
    return number;
  }

  private inline(set: AttributeSet): void {
    let text = this.texts.get(set);
    if (text === undefined) this.texts.set(set, (text = attributeSetText(set, false, this.nameOf)));
    this.out.rawText(text);
  }
}
