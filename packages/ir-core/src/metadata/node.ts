import type { Constant } from "../constants/constant";
import { checkIndex, IRError, show } from "../errors";
import type { Module } from "../globals/module";
import { refuseSurplusArguments } from "../surplus-arguments";
import { inspectAsText } from "../text/inspect";
import type { Slot } from "./field";
import { checkNode, decodeField, decodeFields, encodeFields, encodeReference } from "./field-values";
import { type DIKind, NODE_FIELDS } from "./node-kinds";
import type { DIFields, DINode } from "./node-types";
import { findShape, type Shape } from "./shape";
import type { NodeStore } from "./store";

export type { DILocation } from "./node-types";

/** What a node can refer to. LLVM's `MDString` is a string here, and its `ConstantAsMetadata` the constant itself. */
export type Metadata = MDNode | string | Constant;

/** Metadata as the factories take it: `null` is an empty operand, and an array stands for a tuple. */
export type MetadataInput = Metadata | null | readonly MetadataInput[];

/** The kind of a node. */
export type MDKind = DIKind | "tuple" | "temporary";

/**
 * A metadata node: a tuple, a specialised node such as a `DILocation`, or a temporary. `module.metadata` makes them.
 *
 * Nodes that are not distinct are uniqued, so `===` compares them. When a change makes two such nodes equal, or a
 * temporary is replaced, one node gives way to the other: it lives on as a handle that reads and writes through to
 * `resolved`, and the module only ever hands out the survivor.
 */
export class MDNode<K extends MDKind = MDKind> {
  /** @internal The node that has taken this one's place. */
  _forward: MDNode | undefined = undefined;

  /** @internal One class serves all kinds, so that code that walks nodes sees one object layout. */
  constructor(
    /** @internal */ readonly _store: NodeStore,
    /** @internal The node's index in its store. */ readonly _id: number,
    /** @internal */ public _shape: Shape,
    /** @internal */ public _slots: Slot[],
    /** @internal */ public _distinct: boolean,
  ) {}

  /** The node that stands for this one now: itself, unless it was replaced. */
  get resolved(): this {
    return this._forward === undefined ? this : (follow(this) as this);
  }

  /** `"tuple"`, `"temporary"`, or the name of a specialised node, such as `"DILocation"`. */
  get kind(): K {
    return this.resolved._shape.kind as K;
  }

  /** Whether the node has an identity of its own, and is never merged with an equal one. */
  get isDistinct(): boolean {
    return this.resolved._distinct;
  }

  /** Whether the node is a placeholder that still waits for `replaceAllUsesWith`. */
  get isTemporary(): boolean {
    return this.kind === "temporary";
  }

  /** The module that the node belongs to. */
  get module(): Module {
    return this._store.module;
  }

  /** Whether the node is of one of `kinds`, whose fields can then be read as properties. */
  is<T extends MDKind>(...kinds: readonly T[]): this is DINode<T> {
    for (const kind of kinds) {
      const isKnown = kind === "tuple" || kind === "temporary" || findShape(kind) !== undefined;
      if (!isKnown)
        throw new IRError(`is: expected a kind of node, such as "tuple" or "DIFile", but got ${show(kind)}`);
    }
    return (kinds as readonly MDKind[]).includes(this.kind);
  }

  /** A tuple's elements, or the metadata that a specialised node's fields refer to, in LLVM's order. */
  get operands(): (Metadata | null)[] {
    const { _shape: shape, _slots: slots } = this.resolved;
    const rest = shape.rest?.type === "references" ? slots.slice(shape.rest.index) : [];
    const fields = shape.operandSlots.map((index) => slots[index]).filter(isOperand);
    return (fields.length === 0 ? rest : [...fields, ...rest]) as (Metadata | null)[];
  }

  /** How many `operands` there are. */
  get numOperands(): number {
    return this.kind === "tuple" ? this.resolved._slots.length : this.operands.length;
  }

  /** One of the `operands`. */
  getOperand(index: number): Metadata | null {
    const operands = this.kind === "tuple" ? (this.resolved._slots as (Metadata | null)[]) : this.operands;
    checkIndex("metadata operand", index, operands.length);
    return operands[index];
  }

  /** Changes one element of a tuple, for everything that refers to the tuple. */
  setOperand(index: number, operand: MetadataInput): void {
    const node = this.resolved;
    if (node.kind !== "tuple") throw new IRError(`setOperand: ${node} is not a tuple; change its fields with update`);
    checkIndex("metadata operand", index, node._slots.length);
    const slots = node._slots.slice();
    slots[index] = encodeReference(node._store, "setOperand: the operand", operand);
    node._store.change(node, slots);
  }

  /** The fields that make this node again: those that are required or differ from their default, in print order. */
  get fields(): K extends DIKind ? DIFields<K> : Record<string, never> {
    return decodeFields(this.resolved) as never;
  }

  /** Changes fields of a specialised node, for everything that refers to it. `undefined` restores a default. */
  update(fields: K extends DIKind ? Partial<DIFields<K>> : never): void;
  update(fields: object): void {
    const node = this.resolved;
    if (node.is("tuple", "temporary")) throw new IRError(`update: ${this} has no fields`);
    const target: MDNode = node;
    const slots = encodeFields(target._store, target._shape, fields, target._distinct, target._slots);
    target._store.change(target, slots);
  }

  /** Makes everything that refers to this node refer to `replacement`. It is how a temporary gets its meaning. */
  replaceAllUsesWith(replacement: MDNode): void {
    const node = this.resolved;
    const target = checkNode(node._store, "replaceAllUsesWith: the replacement", replacement);
    if (target !== node) node._store.replace(node, target);
    else if (node.isTemporary) throw new IRError("replaceAllUsesWith: a temporary node cannot replace itself");
  }

  /** A short description, with `!...` for the nodes that it refers to. */
  toString(): string {
    const node = this.resolved;
    if (node.isTemporary) return "<temporary node>";
    const prefix = node._distinct ? "distinct !" : "!";
    if (node.kind === "tuple") return `${prefix}{${summarize(node._slots.slice(0, SHOWN_PARTS + 1).map(brief))}}`;
    const parts = Object.entries(decodeFields(node)).map(([name, value]) => `${name}: ${brief(value)}`);
    return `${prefix}${node.kind}(${summarize(parts)})`;
  }

  /** @internal What is stored for the field `name`, or `undefined` if this kind has no such field. */
  _raw(name: string): Slot {
    const field = this._shape.byName.get(name);
    return field === undefined ? undefined : this._slots[field.index];
  }

  static {
    refuseSurplusArguments(this, ["is"]);
  }
}

inspectAsText(MDNode.prototype);

// Every field name is a property of every node; `DINode<K>` tells the compiler which ones a kind has.
for (const name of new Set(Object.values(NODE_FIELDS).flatMap(Object.keys))) {
  Object.defineProperty(MDNode.prototype, name, {
    get(this: MDNode): unknown {
      const node = this.resolved;
      const field = node._shape.byName.get(name);
      return field && decodeField(field, node._slots);
    },
    set(this: MDNode): never {
      throw new IRError(`the fields of ${this} are read-only; call update({ ${name}: ... })`);
    },
  });
}

/** `node`, which must be of `kind`, or a temporary. */
export function checkNodeKind(what: string, kind: MDKind, node: unknown): MDNode {
  if (node instanceof MDNode && node.is(kind, "temporary")) return node;
  throw new IRError(`${what} must be a ${kind}, got ${show(node)}`);
}

/** Finds the end of a chain of replacements, and points the whole chain at it. */
function follow(start: MDNode): MDNode {
  let end = start;
  while (end._forward !== undefined) end = end._forward;
  for (let node = start; node !== end;) {
    const next = node._forward!;
    node._forward = end;
    node = next;
  }
  return end;
}

function isOperand(slot: Slot): boolean {
  return typeof slot === "object" || typeof slot === "string";
}

const SHOWN_PARTS = 6;

function summarize(parts: string[]): string {
  return parts.slice(0, SHOWN_PARTS).join(", ") + (parts.length > SHOWN_PARTS ? ", ..." : "");
}

function brief(value: unknown): string {
  if (value instanceof MDNode) return "!...";
  if (Array.isArray(value)) return `[${summarize(value.slice(0, SHOWN_PARTS + 1).map(brief))}]`;
  if (typeof value !== "string") return String(value);
  return /^(DW_|DIFlag|DISPFlag)\w+$/.test(value) ? value : JSON.stringify(value.slice(0, 60));
}
