import { MDNode, type Value } from "ir-core";
import {
  type Field,
  type FlagTable,
  type Integer,
  type Shape,
  shapeOfNode,
  signedConstantOf,
  type Slot,
  slotsOf,
  spellExpression,
} from "ir-core/internal";
import { Char, COMMA, Fragment } from "../text/fragment";
import type { Output } from "../text/output";
import type { NodeNumbering } from "./numbering";

const NULL = new Fragment("null");
const DISTINCT = new Fragment("distinct ");

/** The fixed text of one field, and of the values that it has had if they are names or flags. */
class FieldText {
  /** What stands before the value if this is the first field written: `!Kind(label: `. */
  readonly opening: Fragment;
  /** What stands there otherwise: `, label: `. */
  readonly next: Fragment;
  readonly type: Field["type"];
  readonly initial: Slot;
  readonly printed: Field["printed"];
  private readonly names: Field["names"];
  private readonly words = new Map<Slot, Fragment>();

  constructor(shape: Shape, field: Field) {
    this.opening = new Fragment(`!${shape.kind}(${field.label}: `);
    this.next = new Fragment(`, ${field.label}: `);
    this.type = field.type;
    this.initial = field.initial;
    this.printed = field.printed;
    this.names = field.names;
  }

  /** The text of a boolean, a name or flags. */
  word(slot: Slot): Fragment {
    let word = this.words.get(slot);
    if (word === undefined) this.words.set(slot, (word = new Fragment(this.spell(slot as number))));
    return word;
  }

  private spell(slot: number): string {
    if (this.type === "flags" && slot !== 0) return (this.names as FlagTable).split(slot).join(" | ");
    return (this.type === "name" ? this.names!.nameOf(slot) : undefined) ?? String(slot);
  }
}

/** Writes the text of live nodes from the field table. */
export class NodeWriter {
  private readonly expressions = new Map<MDNode, Fragment>();
  private readonly fieldTexts = new Map<Shape, FieldText[]>();

  constructor(
    private readonly out: Output,
    private readonly typedValue: (value: Value) => void,
    private readonly numbering: NodeNumbering,
  ) {}

  /** `!3`, `!"text"`, `i32 1`, `null` or `!DIExpression(...)`. */
  reference(operand: Slot | Value): void {
    const out = this.out;
    if (operand instanceof MDNode) {
      if (shapeOfNode(operand).kind === "DIExpression") return out.fragment(this.expressionText(operand));
      out.char(Char.Bang);
      out.number(this.numbering.numberOf(operand));
    } else if (typeof operand === "string") {
      out.char(Char.Bang);
      out.quoted(operand);
    } else if (operand === null) out.fragment(NULL);
    else this.typedValue(operand as Value);
  }

  /** What follows `!3 = `. */
  body(live: MDNode): void {
    const node = this.numbering.shown(live);
    const { kind } = shapeOfNode(node);
    if (node.isDistinct) this.out.fragment(DISTINCT);
    if (kind === "DIExpression") this.reference(node);
    else if (kind === "temporary") this.out.text("<temporary!> !{}");
    else if (kind === "tuple") this.list("!{", slotsOf(node), 0);
    else this.specialized(node);
  }

  private list(opening: string, slots: readonly Slot[], start: number): void {
    this.out.text(opening);
    for (let i = start; i < slots.length; i++) {
      if (i > start) this.out.fragment(COMMA);
      this.reference(slots[i]);
    }
    this.out.text("}");
  }

  /** `!Kind(label: value, ...)` */
  private specialized(node: MDNode): void {
    const out = this.out;
    const shape = shapeOfNode(node);
    const slots = slotsOf(node);
    const fields = this.fieldsOf(shape);
    let isOpen = false;
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i];
      const { printed } = field;
      if (slots[i] === field.initial && printed !== true && (printed === false || !printed(node))) continue;
      out.fragment(isOpen ? field.next : field.opening);
      this.field(field, slots[i]);
      isOpen = true;
    }
    if (!isOpen) out.text(`!${shape.kind}(`);
    if (slots.length > fields.length) this.list(`, ${shape.rest!.label}: {`, slots, fields.length);
    out.char(Char.Close);
  }

  private fieldsOf(shape: Shape): FieldText[] {
    let fields = this.fieldTexts.get(shape);
    if (fields === undefined) this.fieldTexts.set(shape, (fields = shape.fields.map((it) => new FieldText(shape, it))));
    return fields;
  }

  private field(field: FieldText, slot: Slot): void {
    switch (field.type) {
      case "string":
        return this.out.quoted(slot as string);
      case "boolean":
      case "name":
      case "flags":
        return this.out.fragment(field.word(slot));
      case "expressionBound":
        return this.integerOrReference(constantBound(slot) ?? slot);
      default:
        return this.integerOrReference(slot);
    }
  }

  private integerOrReference(slot: Slot): void {
    if (typeof slot === "number") this.out.number(slot);
    else if (typeof slot === "bigint") this.out.text(String(slot));
    else this.reference(slot);
  }

  /** An expression is written at each use, and most uses share a few. */
  private expressionText(node: MDNode): Fragment {
    let text = this.expressions.get(node);
    if (text === undefined) {
      text = new Fragment(
        `!DIExpression(${spellExpression(slotsOf(this.numbering.shown(node)) as Integer[]).join(", ")})`,
      );
      this.expressions.set(node, text);
    }
    return text;
  }
}

function constantBound(slot: Slot): Integer | undefined {
  const isExpression = slot instanceof MDNode && slot.kind === "DIExpression";
  return isExpression ? signedConstantOf(slotsOf(slot) as Integer[]) : undefined;
}
