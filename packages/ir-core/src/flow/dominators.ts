import { DepthFirstSearch, type Edges, type FlowGraph, NO_BLOCK, subtreeSizes } from "./graph";

/** Dominance between the numbered blocks of a graph. A query takes constant time. */
export class Dominators<G extends Edges = FlowGraph> {
  readonly search: DepthFirstSearch;
  /** By position in the search, as are the next two: the position of the immediate dominator. */
  private readonly parents: number[];
  /** A block dominates those whose rank is among the `size` that start with its own. */
  private readonly ranks: number[];
  private readonly sizes: number[];
  private soleEntries: Map<number, number> | undefined = undefined;

  constructor(readonly graph: G) {
    this.search = new DepthFirstSearch(graph);
    this.parents = immediateDominators(graph, this.search);
    this.sizes = subtreeSizes(this.parents);
    this.ranks = preorderRanks(this.parents, this.sizes);
  }

  isReachable(block: number): boolean {
    return this.search.positions[block] !== NO_BLOCK;
  }

  /** The immediate dominator; `NO_BLOCK` for the entry and for an unreachable block. */
  parentOf(block: number): number {
    const position = this.search.positions[block];
    return position > 0 ? this.search.blocks[this.parents[position]] : NO_BLOCK;
  }

  /** Where a reachable block stands in a preorder walk of the tree. The blocks that it dominates follow it. */
  rankOf(block: number): number {
    return this.ranks[this.search.positions[block]];
  }

  /** How many blocks a reachable block dominates, itself included. */
  sizeOf(block: number): number {
    return this.sizes[this.search.positions[block]];
  }

  /** Whether every path from the entry to `b` goes through `a`. That is so if there is no such path. */
  dominates(a: number, b: number): boolean {
    const outer = this.search.positions[a];
    const inner = this.search.positions[b];
    if (inner === NO_BLOCK || outer === NO_BLOCK) return inner === NO_BLOCK;
    const distance = this.ranks[inner] - this.ranks[outer];
    return distance >= 0 && distance < this.sizes[outer];
  }

  /** Whether every path from the entry to `block` takes one and the same edge from `from` to `to`. */
  edgeDominates(from: number, to: number, block: number): boolean {
    return !this.isReachable(block) || (this.dominates(to, block) && this.soleEntry(to) === from);
  }

  /** Where the only edge by which `block` can first be entered comes from, or `NO_BLOCK`. */
  private soleEntry(block: number): number {
    const known = (this.soleEntries ??= new Map());
    if (!known.has(block)) {
      const entries = this.graph.predecessors[block].filter((from) => !this.dominates(block, from));
      known.set(block, entries.length === 1 ? entries[0] : NO_BLOCK);
    }
    return known.get(block)!;
  }
}

/**
 * Lengauer and Tarjan, "A fast algorithm for finding dominators in a flowgraph" (1979), in the simple form that takes
 * O(edges * log(blocks)). Blocks are known by their position in the search.
 */
function immediateDominators({ predecessors }: Edges, { blocks, positions, parents }: DepthFirstSearch): number[] {
  const forest = new Forest(parents);
  const { semi } = forest;
  const dominators = parents.slice();
  // For each block, a linked list of those whose semidominator it is.
  const firstWaiting = new Array<number>(blocks.length).fill(NO_BLOCK);
  const nextWaiting = firstWaiting.slice();
  for (let block = blocks.length - 1; block > 0; block--) {
    for (const predecessor of predecessors[blocks[block]]) {
      const from = positions[predecessor];
      if (from !== NO_BLOCK) semi[block] = Math.min(semi[block], semi[forest.lowestAbove(from)]);
    }
    nextWaiting[block] = firstWaiting[semi[block]];
    firstWaiting[semi[block]] = block;
    forest.firstLinked = block;
    const parent = parents[block];
    for (let waiting = firstWaiting[parent]; waiting !== NO_BLOCK; waiting = nextWaiting[waiting]) {
      const lowest = forest.lowestAbove(waiting);
      dominators[waiting] = semi[lowest] < semi[waiting] ? lowest : parent;
    }
    firstWaiting[parent] = NO_BLOCK;
  }
  for (let block = 1; block < blocks.length; block++) {
    if (dominators[block] !== semi[block]) dominators[block] = dominators[dominators[block]];
  }
  return dominators;
}

/** The part of the search tree that was processed: the blocks from `firstLinked` on are linked to their parents. */
class Forest {
  /** The semidominator of each block. */
  readonly semi: number[];
  firstLinked: number;
  private readonly ancestors: number[];
  /** The block with the lowest semidominator on the path from a block up to, and without, its ancestor. */
  private readonly lowest: number[];
  private readonly path: number[] = [];

  constructor(parents: readonly number[]) {
    this.semi = parents.map((_, block) => block);
    this.firstLinked = parents.length;
    this.ancestors = parents.slice();
    this.lowest = this.semi.slice();
  }

  /** The block with the lowest semidominator between `block` and its root. It shortens that path for next time. */
  lowestAbove(block: number): number {
    const { ancestors, lowest, semi, path } = this;
    for (let at = block; ancestors[at] >= this.firstLinked; at = ancestors[at]) path.push(at);
    while (path.length > 0) {
      const at = path.pop()!;
      const above = ancestors[at];
      if (semi[lowest[above]] < semi[lowest[at]]) lowest[at] = lowest[above];
      ancestors[at] = ancestors[above];
    }
    return lowest[block];
  }
}

/** Numbers a tree so that each subtree is a run that starts with its root. */
function preorderRanks(parents: readonly number[], sizes: readonly number[]): number[] {
  const ranks = new Array<number>(parents.length).fill(0);
  const nextFree = new Array<number>(parents.length).fill(1);
  for (let node = 1; node < parents.length; node++) {
    ranks[node] = nextFree[parents[node]];
    nextFree[parents[node]] += sizes[node];
    nextFree[node] = ranks[node] + 1;
  }
  return ranks;
}
