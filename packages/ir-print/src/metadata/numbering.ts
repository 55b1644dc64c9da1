import { type Attachment, type GlobalObject, type Instruction, IRError, MDNode, type Module } from "ir-core";
import {
  nodeIdOf,
  type NodeStore,
  pushOperands,
  shapeOfNode,
  type Slot,
  storeOfModule,
  storeOfNode,
} from "ir-core/internal";

/** Changes what is written for metadata. */
export interface MetadataFilter {
  /** The kinds of attachment that come right after those that the model knows, in order. */
  readonly fixedKinds: readonly string[];
  /** What to write as the content of a live node. It may refer to nodes that are in no store, whose id is -1. */
  node(node: MDNode): MDNode;
  /** Which attachments to write, apart from an instruction's location. */
  attachments(owner: Instruction | GlobalObject, list: readonly Attachment[]): readonly Attachment[];
}

/** Gives nodes their `!N` as LLVM does: in the order they are met, each followed by those that it refers to. */
export class NodeNumbering {
  /** The numbered nodes, by number. */
  readonly nodes: MDNode[] = [];
  /** Whether a node gets its number without those that it refers to, which may still change. */
  isShallow = false;
  filter: MetadataFilter | undefined = undefined;
  /** Gives out the numbers that come first. It is called when a number is first needed, as a part often needs none. */
  numberFirst: (() => void) | undefined = undefined;
  private store: NodeStore | undefined;
  /** Number + 1, by node id, for the nodes of `store`. */
  private numbers = new Int32Array(0);
  /** The nodes that a filter made, and those of other modules, which only broken IR has. */
  private readonly foreign = new Map<MDNode, number>();
  private readonly stack: Slot[] = [];

  constructor(module: Module | undefined) {
    this.store = module && storeOfModule(module);
  }

  /** The number of a live node other than a `DIExpression`, which is written in place. */
  numberOf(node: MDNode): number {
    const known = this.find(node);
    if (known >= 0) return known;
    this.add(node);
    return this.find(node);
  }

  /** Numbers a live node and all that it leads to. */
  add(root: MDNode): void {
    const { numberFirst, stack } = this;
    this.numberFirst = undefined;
    numberFirst?.();
    for (stack.push(root); stack.length > 0;) {
      const node = stack.pop();
      if (!(node instanceof MDNode) || shapeOfNode(node).kind === "DIExpression" || this.find(node) >= 0) continue;
      this.assign(node, this.nodes.push(node) - 1);
      if (!this.isShallow) pushOperands(this.shown(node), stack);
    }
  }

  /** What to write as the content of a live node. */
  shown(node: MDNode): MDNode {
    return this.filter === undefined ? node : this.filter.node(node);
  }

  /** Hands the number of each node that was replaced to its replacement. Equal text is one node, unless distinct. */
  followReplacements(): void {
    this.nodes.forEach((node, number) => {
      const live = node.resolved;
      const known = this.find(live);
      if (known < 0) this.assign(live, number);
      else if (known !== number && live.isDistinct) {
        throw new IRError(`ModuleWriter: two nodes that were already written have both become ${live}`);
      }
    });
  }

  private find(node: MDNode): number {
    if (storeOfNode(node) !== this.store || nodeIdOf(node) < 0) return this.foreign.get(node) ?? -1;
    return nodeIdOf(node) < this.numbers.length ? this.numbers[nodeIdOf(node)] - 1 : -1;
  }

  private assign(node: MDNode, number: number): void {
    if (storeOfNode(node) !== (this.store ??= storeOfNode(node)) || nodeIdOf(node) < 0) {
      this.foreign.set(node, number);
      return;
    }
    if (nodeIdOf(node) >= this.numbers.length) {
      const grown = new Int32Array(Math.max(storeOfNode(node).nodes.length, this.numbers.length * 2));
      grown.set(this.numbers);
      this.numbers = grown;
    }
    this.numbers[nodeIdOf(node)] = number + 1;
  }
}
