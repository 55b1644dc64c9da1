import type { Constant } from "../constants/constant";
import type { Module } from "../globals/module";
import type { Slot } from "../metadata/field";
import { MDNode } from "../metadata/node";
import type { NodeStore } from "../metadata/store";
import { Value } from "../values/value";

/** Which nodes a copy gets of its own. In another module it gets all. */
export interface NodeRules {
  /** What stands for `node` without a look inside it, such as the node itself if the copy shares it. */
  readonly fixedNode?: (node: MDNode) => MDNode | undefined;
  /** Whether a node that mentions `constant` gets an empty operand in its place. */
  readonly isDropped?: (constant: Constant) => boolean;
}

/** Maps metadata. A distinct node is copied, and a uniqued one is if something in it changes. */
export class NodeMapper {
  private readonly nodes = new Map<MDNode, MDNode>();
  private readonly store: NodeStore;

  constructor(
    module: Module,
    private readonly rules: NodeRules,
    private readonly mapConstant: (constant: Constant) => Constant,
  ) {
    this.store = module.metadata._store;
  }

  /** The node that stands for `node`. */
  map(node: MDNode): MDNode {
    const live = node.resolved;
    if (!this.nodes.has(live)) this.mapGraph(live);
    return this.nodes.get(live)!.resolved;
  }

  /** The nodes that were met so far. */
  originals(): Iterable<MDNode> {
    return this.nodes.keys();
  }

  /** Maps all that `root` leads to. The copies start as temporaries, so cycles need no special care. */
  private mapGraph(root: MDNode): void {
    const changed = this.findChanged(root);
    for (const node of changed) this.nodes.set(node, this.store.temporary());
    for (const node of changed) {
      if (node.isTemporary) continue;
      const slots = node._slots.map((slot) => this.mapSlot(slot));
      this.store.get(node._shape, slots, node._distinct, this.nodes.get(node));
    }
  }

  private mapSlot(slot: Slot): Slot {
    if (slot instanceof MDNode) return this.nodes.get(slot)!.resolved;
    if (!(slot instanceof Value)) return slot;
    return this.rules.isDropped?.(slot) ? null : this.store.constants.intern(this.mapConstant(slot));
  }

  /** Maps the new nodes that `root` leads to as far as they need no copy, and returns the others. */
  private findChanged(root: MDNode): Set<MDNode> {
    const changed = new Set<MDNode>();
    const replaced = new Set<MDNode>();
    const users = new Map<MDNode, MDNode[]>([[root, []]]);
    for (const node of users.keys()) {
      const isForeign = node._store !== this.store;
      const fixed = node.isTemporary && !isForeign ? node : this.rules.fixedNode?.(node);
      this.nodes.set(node, fixed ?? node);
      if (fixed !== undefined && fixed !== node) replaced.add(node);
      if (fixed !== undefined) continue;
      if (node._distinct || isForeign) changed.add(node);
      for (const slot of node._slots) {
        if (slot instanceof MDNode && users.has(slot)) users.get(slot)!.push(node);
        else if (slot instanceof MDNode && !this.nodes.has(slot)) users.set(slot, [node]);
        else if (!changed.has(node) && this.mapSlot(slot) !== slot) changed.add(node);
      }
    }
    for (const node of replaced) for (const user of users.get(node)!) changed.add(user);
    for (const node of changed) for (const user of users.get(node)!) changed.add(user);
    return changed;
  }
}
