import { successorAt } from "../access/reading";
import type { BasicBlock } from "../blocks/basic-block";
import type { IRFunction } from "../globals/function";

/** Stands for no block. */
export const NO_BLOCK = -1;

/** The edges of a graph whose nodes are numbers, and whose entry is node 0. */
export interface Edges {
  readonly successors: readonly (readonly number[])[];
  readonly predecessors: readonly (readonly number[])[];
}

/**
 * The blocks of a function, numbered in layout order, and the edges between them. It is read off the terminators, so
 * it needs no use list. A block without a terminator has no successors, and an edge that leaves the function is left out.
 */
export class FlowGraph {
  readonly blocks: BasicBlock[] = [];
  /** For each block, one entry for each edge. */
  readonly successors: number[][] = [];
  readonly predecessors: number[][] = [];
  private readonly numbers = new Map<BasicBlock, number>();

  /** With `blocks`, the graph has only those, and the first is its entry. */
  constructor(fn: IRFunction, blocks: Iterable<BasicBlock> = fn.blocks) {
    for (const block of blocks) {
      this.numbers.set(block, this.blocks.push(block) - 1);
      this.successors.push([]);
      this.predecessors.push([]);
    }
    for (let from = 0; from < this.blocks.length; from++) this.addEdges(from);
  }

  /** The number of `block`, or `NO_BLOCK` if it is not in the function. */
  numberOf(block: BasicBlock): number {
    return this.numbers.get(block) ?? NO_BLOCK;
  }

  /** Where each edge to `block` comes from. */
  predecessorsOf(block: BasicBlock): BasicBlock[] {
    return (this.predecessors[this.numberOf(block)] ?? []).map((number) => this.blocks[number]);
  }

  private addEdges(from: number): void {
    const { last } = this.blocks[from].instructions;
    if (last === undefined) return;
    for (let i = 0, count = last.numSuccessors; i < count; i++) this.addEdge(from, successorAt(last, i));
  }

  /** Adds an edge from the block with the number `from`, unless `target` is not in the graph. */
  addEdge(from: number, target: BasicBlock): void {
    const to = this.numberOf(target);
    if (to === NO_BLOCK) return;
    this.successors[from] = appended(this.successors[from], to);
    this.predecessors[to] = appended(this.predecessors[to], from);
  }
}

/** `push` would reserve room for 17 edges, and most blocks have one or two. */
function appended(edges: number[], block: number): number[] {
  if (edges.length < 2) return edges.length === 0 ? [block] : [edges[0], block];
  edges.push(block);
  return edges;
}

/** A depth-first search from the entry. It numbers the blocks that it reaches in the order in which it enters them. */
export class DepthFirstSearch {
  /** The block at each position. */
  readonly blocks: number[] = [];
  /** The position of each block, or `NO_BLOCK` if it is unreachable. */
  readonly positions: number[];
  /** For each position, the position from which the search came. */
  readonly parents: number[] = [];

  constructor({ successors }: Edges) {
    this.positions = new Array<number>(successors.length).fill(NO_BLOCK);
    const pending = successors.length === 0 ? [] : [0, 0];
    while (pending.length > 0) {
      const block = pending.pop()!;
      const parent = pending.pop()!;
      if (this.positions[block] !== NO_BLOCK) continue;
      const position = (this.positions[block] = this.blocks.push(block) - 1);
      this.parents.push(parent);
      for (const successor of successors[block]) pending.push(position, successor);
    }
  }
}

/** The number of nodes in each subtree of a tree whose root is 0, and in which a parent comes before its children. */
export function subtreeSizes(parents: readonly number[]): number[] {
  const sizes = new Array<number>(parents.length).fill(1);
  for (let node = parents.length - 1; node > 0; node--) sizes[parents[node]] += sizes[node];
  return sizes;
}
