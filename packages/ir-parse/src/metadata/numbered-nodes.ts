import type { MDNode } from "ir-core";
import { nodeIdOf, type NodeStore } from "ir-core/internal";

/** Numbers below this are kept in an array. Text may use any number, but only a large text has many. */
const DENSE_LIMIT = 1 << 24;

/** The nodes `!0`, `!1`, ... A number that is used before it is defined has a temporary, which later becomes the node. */
export class NumberedNodes {
  /** Node id + 1, by number. */
  private dense = new Int32Array(64);
  private readonly sparse = new Map<number, MDNode>();
  /** The number and the byte offset of each forward reference, one after the other. */
  private readonly forward: number[] = [];

  constructor(
    private readonly store: NodeStore,
    private readonly textLength: number,
  ) {}

  /** The node or temporary with this number, if there is one yet. */
  find(number: number): MDNode | undefined {
    const entry = number < this.dense.length ? this.dense[number] : 0;
    if (entry !== 0) return this.store.nodes[entry - 1].resolved;
    return this.sparse.size === 0 ? undefined : this.sparse.get(number)?.resolved;
  }

  /** The node that a use at byte `at` means. */
  use(number: number, at: number): MDNode {
    let node = this.find(number);
    if (node === undefined) {
      this.set(number, (node = this.store.temporary()));
      this.forward.push(number, at);
    }
    return node;
  }

  set(number: number, node: MDNode): void {
    if (number >= Math.min(DENSE_LIMIT, this.textLength)) {
      this.sparse.set(number, node);
      return;
    }
    if (number >= this.dense.length) {
      const grown = new Int32Array(Math.max(number + 1, this.dense.length * 2));
      grown.set(this.dense);
      this.dense = grown;
    }
    this.dense[number] = nodeIdOf(node) + 1;
  }

  /** The lowest number that was used and never defined, and where it was first used. */
  firstUndefined(): { number: number; at: number } | undefined {
    let first: { number: number; at: number } | undefined;
    for (let i = 0; i < this.forward.length; i += 2) {
      const number = this.forward[i];
      if (this.find(number)!.isTemporary && number < (first?.number ?? Infinity))
        first = { number, at: this.forward[i + 1] };
    }
    return first;
  }
}
