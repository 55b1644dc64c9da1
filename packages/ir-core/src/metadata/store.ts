import type { Constant } from "../constants/constant";
import type { Module } from "../globals/module";
import { ConstantPool } from "./constant-pool";
import { DI_FLAG_BITS } from "./dwarf";
import type { Slot } from "./field";
import { MDNode } from "./node";
import { NodeTable } from "./node-table";
import { isLexicalBlock } from "./scopes";
import { type Shape, TEMPORARY_SHAPE } from "./shape";

/** A node with more slots than this is brought up to date after all shorter ones, which may each change it again. */
const LONG_NODE = 64;

/**
 * The nodes of one module, and their uniquing.
 *
 * Slots hold only live nodes and pooled constants, so nodes are equal when their slots are identical. A hash uses the
 * ids of the nodes referred to, so a temporary can be defined in place without disturbing the nodes that mention it.
 */
export class NodeStore {
  /** Every node ever made, by id. */
  readonly nodes: MDNode[] = [];
  readonly constants = new ConstantPool((from, to) => this.replaceConstant(from, to));
  /** What `subprogramOf` has found for each lexical block. It is emptied when any block changes. */
  readonly subprograms = new Map<MDNode, MDNode>();
  /** The composite types that are distinct only because they have an identifier; see `findType`. */
  readonly distinctByIdentifier = new Set<MDNode>();
  private readonly uniqued = new NodeTable();
  private readonly typesByIdentifier = new Map<string, MDNode>();
  /** What may refer to each node and constant. Most modules replace nothing, so it is built on first need. */
  private users: Map<object, MDNode[]> | undefined = undefined;
  /** The nodes that mention something that was replaced. They are out of `uniqued` until `catchUp` has seen to them. */
  private readonly stale = { short: new Set<MDNode>(), long: new Set<MDNode>() };
  private readonly newConstants = new Map<Slot, Constant | null>();
  private isDeferring = false;

  constructor(readonly module: Module) {}

  temporary(): MDNode {
    return this.allocate(TEMPORARY_SHAPE, [], false);
  }

  /**
   * The node with these slots, which the store takes over. With a `temporary`, that node becomes it or, if an equal
   * node exists, gives way to it.
   */
  get(shape: Shape, slots: Slot[], distinct: boolean, temporary?: MDNode): MDNode {
    const identifier = identifierOf(shape, slots);
    const sameType = identifier === "" ? undefined : this.findType(identifier, shape, slots);
    const isUniqued = !distinct && (identifier === "" || this.typesByIdentifier.has(identifier));
    const hash = isUniqued ? this.hash(slots) : 0;
    const existing = sameType ?? (isUniqued ? this.find(shape, slots, hash) : undefined);
    if (existing !== undefined) {
      if (temporary !== undefined) this.replace(temporary, existing);
      return existing.resolved;
    }
    const node = temporary ?? this.allocate(shape, slots, false);
    node._shape = shape;
    node._slots = slots;
    node._distinct = !isUniqued || (temporary !== undefined && slots.includes(temporary));
    if (!node._distinct) this.uniqued.add(node._id, hash);
    else if (!distinct && !isUniqued) this.distinctByIdentifier.add(node);
    if (identifier !== "" && !this.typesByIdentifier.has(identifier)) this.typesByIdentifier.set(identifier, node);
    if (this.users !== undefined) this.recordUses(node, this.users);
    return node;
  }

  /** Gives a live node new slots. */
  change(node: MDNode, slots: Slot[]): void {
    const identifier = identifierOf(node._shape, slots);
    if (identifier !== identifierOf(node._shape, node._slots)) this.reidentify(node, identifier);
    const equal = this.reslot(node, slots);
    if (equal !== undefined) this.replace(node, equal);
  }

  /** Makes the live node `from` give way to `to`, and then each node that this makes equal to another. */
  replace(from: MDNode, to: MDNode): void {
    this.giveWay(from, to);
    if (!this.isDeferring) this.catchUp();
  }

  /**
   * Calls `read`, which resolves forward references and looks into no node, and only then updates the nodes that
   * mention them. A long node is thus updated once, and not for each of its operands.
   */
  deferringReplacements(read: () => void): void {
    this.isDeferring = true;
    read();
    this.catchUp();
    this.isDeferring = false;
  }

  private replaceConstant(from: Constant, to: Constant | null): void {
    this.newConstants.set(from, to);
    this.markUsers(from);
    if (!this.isDeferring) this.catchUp();
  }

  private giveWay(from: MDNode, to: MDNode): void {
    this.unlist(from);
    from._forward = to;
    this.markUsers(from);
  }

  private markUsers(gone: MDNode | Constant): void {
    const users = this.userIndex();
    for (const user of users.get(gone) ?? []) {
      const stale = user._slots.length > LONG_NODE ? this.stale.long : this.stale.short;
      if (user._forward !== undefined || stale.has(user)) continue;
      this.unlist(user);
      stale.add(user);
    }
    users.delete(gone);
  }

  private catchUp(): void {
    const { short, long } = this.stale;
    // A loop over a set also meets what is added meanwhile.
    for (const node of short) this.update(node, short);
    for (const node of long) {
      this.update(node, long);
      for (const other of short) this.update(other, short);
    }
    this.newConstants.clear();
  }

  /** As in LLVM, a node that loses a constant turns distinct, and so does one that an edit of one makes equal to another. */
  private update(node: MDNode, stale: Set<MDNode>): void {
    stale.delete(node);
    if (node._forward !== undefined) return;
    const { newConstants } = this;
    const isEdited = !this.isDeferring && node._slots.some((slot) => newConstants.has(slot));
    node._distinct ||= node._slots.some((slot) => newConstants.get(slot) === null);
    const equal = this.reslot(
      node,
      node._slots.map((slot) => this.current(slot)),
    );
    if (equal !== undefined && isEdited) node._distinct = true;
    else if (equal !== undefined) this.giveWay(node, equal);
  }

  private current(slot: Slot): Slot {
    let now = slot;
    while (this.newConstants.has(now)) now = this.newConstants.get(now);
    return now instanceof MDNode ? now.resolved : now;
  }

  /** Stores `slots` in `node`. If it then equals another uniqued node, it stays out of the table and that is returned. */
  private reslot(node: MDNode, slots: Slot[]): MDNode | undefined {
    const old = node._slots;
    this.unlist(node);
    node._slots = slots;
    if (isLexicalBlock(node)) this.subprograms.clear();
    if (this.users !== undefined) this.recordUses(node, this.users, old);
    node._distinct ||= slots.includes(node);
    if (node._distinct) return undefined;
    const hash = this.hash(slots);
    const equal = this.find(node._shape, slots, hash);
    if (equal === undefined) this.uniqued.add(node._id, hash);
    return equal;
  }

  private makeDistinct(node: MDNode): void {
    this.unlist(node);
    node._distinct = true;
  }

  private unlist(node: MDNode): void {
    if (!node._distinct) this.uniqued.remove(node._id, this.hash(node._slots));
  }

  /**
   * LLVM's `opt` keeps one distinct composite type for each identifier (C++'s one-definition rule), and so do we. The
   * first one stands for all that have its tag, except that a definition completes a declaration.
   */
  private findType(identifier: string, shape: Shape, slots: Slot[]): MDNode | undefined {
    const type = this.typesByIdentifier.get(identifier)?.resolved;
    if (type === undefined || type._raw("tag") !== slots[shape.indexOf("tag")]) return undefined;
    if (isDeclaration(type._raw("flags")) && !isDeclaration(slots[shape.indexOf("flags")])) this.change(type, slots);
    return type.resolved;
  }

  private reidentify(type: MDNode, identifier: string): void {
    const old = identifierOf(type._shape, type._slots);
    if (this.typesByIdentifier.get(old) === type) this.typesByIdentifier.delete(old);
    if (identifier === "" || this.typesByIdentifier.has(identifier)) return;
    this.typesByIdentifier.set(identifier, type);
    this.makeDistinct(type);
  }

  private allocate(shape: Shape, slots: Slot[], distinct: boolean): MDNode {
    const node = new MDNode(this, this.nodes.length, shape, slots, distinct);
    this.nodes.push(node);
    return node;
  }

  private find(shape: Shape, slots: readonly Slot[], hash: number): MDNode | undefined {
    const table = this.uniqued;
    for (let at = table.seek(hash, table.start(hash)); at >= 0; at = table.seek(hash, at + 2)) {
      const node = this.nodes[table.idAt(at)];
      if (node._shape === shape && areIdentical(node._slots, slots)) return node;
    }
    return undefined;
  }

  private hash(slots: readonly Slot[]): number {
    let hash = slots.length;
    for (let i = 0; i < slots.length; i++) {
      hash = Math.imul(hash ^ this.hashSlot(slots[i]), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private hashSlot(slot: Slot): number {
    if (typeof slot === "number") return (slot | 0) === slot ? slot : slot ^ (slot / 2 ** 32);
    if (!slot) return 0;
    if (slot instanceof MDNode) return ~slot._id;
    if (typeof slot === "object") return this.constants.idOf(slot);
    return slot === true ? 1 : hashText(String(slot));
  }

  private userIndex(): Map<object, MDNode[]> {
    if (this.users === undefined) {
      this.users = new Map();
      for (const node of this.nodes) this.recordUses(node, this.users);
    }
    return this.users;
  }

  /** Lists `node` under what it refers to, apart from what it already had in `old`. Entries may go stale. */
  private recordUses(node: MDNode, users: Map<object, MDNode[]>, old?: readonly Slot[]): void {
    node._slots.forEach((slot, index) => {
      if (typeof slot !== "object" || slot === null || slot === old?.[index]) return;
      const list = users.get(slot);
      if (list === undefined) users.set(slot, [node]);
      else if (list[list.length - 1] !== node) list.push(node);
    });
  }
}

function identifierOf(shape: Shape, slots: readonly Slot[]): string {
  return shape.kind === "DICompositeType" ? (slots[shape.indexOf("identifier")] as string) : "";
}

function isDeclaration(flags: Slot): boolean {
  return ((flags as number) & DI_FLAG_BITS.FwdDecl) !== 0;
}

function areIdentical(a: readonly Slot[], b: readonly Slot[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** FNV-1a over the code units of `text`. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}
