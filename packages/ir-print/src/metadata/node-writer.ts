import { MDNode, type Value } from "ir-core";
import {
  type Field,
  type FlagTable,
  type Integer,
  signedConstantOf,
  type Slot,
  spellExpression,
} from "ir-core/internal";
import type { NodeNumbering } from "./numbering";

/** Where metadata text goes. */
export interface MetadataOutput {
  /** Writes ASCII text as it is. */
  text(ascii: string): void;
  /** Writes a safe integer. */
  number(value: number): void;
  /** Writes text between quotes, with escapes. */
  quoted(text: string): void;
  /** Writes a value as an operand, after its type. */
  typedValue(value: Value): void;
}

/** Writes the text of live nodes from the field table. */
export class NodeWriter {
  private readonly expressions = new Map<MDNode, string>();

  constructor(
    private readonly out: MetadataOutput,
    private readonly numbering: NodeNumbering,
  ) {}

  /** `!3`, `!"text"`, `i32 1`, `null` or `!DIExpression(...)`. */
  reference(operand: Slot | Value): void {
    const out = this.out;
    if (operand instanceof MDNode) {
      if (operand._shape.kind === "DIExpression") return out.text(this.expressionText(operand));
      out.text("!");
      out.number(this.numbering.numberOf(operand));
    } else if (typeof operand === "string") {
      out.text("!");
      out.quoted(operand);
    } else if (operand === null) out.text("null");
    else out.typedValue(operand as Value);
  }

  /** What follows `!3 = `. */
  body(live: MDNode): void {
    const node = this.numbering.shown(live);
    const { kind } = node._shape;
    if (node._distinct) this.out.text("distinct ");
    if (kind === "DIExpression") this.reference(node);
    else if (kind === "temporary") this.out.text("<temporary!> !{}");
    else if (kind === "tuple") this.list("!{", node._slots, 0);
    else this.specialized(node);
  }

  private list(opening: string, slots: readonly Slot[], start: number): void {
    this.out.text(opening);
    for (let i = start; i < slots.length; i++) {
      if (i > start) this.out.text(", ");
      this.reference(slots[i]);
    }
    this.out.text("}");
  }

  /** `!Kind(label: value, ...)` */
  private specialized(node: MDNode): void {
    const out = this.out;
    const { _shape: shape, _slots: slots } = node;
    const { fields } = shape;
    out.text("!");
    out.text(shape.kind);
    let separator = "(";
    for (let i = 0; i < fields.length; i++) {
      const field = fields[i];
      const { printed } = field;
      if (slots[i] === field.initial && printed !== true && (printed === false || !printed(node))) continue;
      out.text(separator);
      out.text(field.label);
      out.text(": ");
      this.field(field, slots[i]);
      separator = ", ";
    }
    if (slots.length > fields.length) this.list(`, ${shape.rest!.label}: {`, slots, fields.length);
    out.text(separator === "(" ? "()" : ")");
  }

  private field(field: Field, slot: Slot): void {
    switch (field.type) {
      case "string":
        return this.out.quoted(slot as string);
      case "boolean":
        return this.out.text(slot ? "true" : "false");
      case "name":
        return this.out.text(field.names!.nameOf(slot as number) ?? String(slot));
      case "flags":
        return this.out.text(slot === 0 ? "0" : (field.names as FlagTable).split(slot as number).join(" | "));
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
  private expressionText(node: MDNode): string {
    let text = this.expressions.get(node);
    if (text === undefined) {
      text = `!DIExpression(${spellExpression(this.numbering.shown(node)._slots as Integer[]).join(", ")})`;
      this.expressions.set(node, text);
    }
    return text;
  }
}

function constantBound(slot: Slot): Integer | undefined {
  const isExpression = slot instanceof MDNode && slot.kind === "DIExpression";
  return isExpression ? signedConstantOf(slot._slots as Integer[]) : undefined;
}
