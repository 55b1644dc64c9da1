import { type DepthFirstSearch, type FlowGraph, NO_BLOCK, subtreeSizes } from "ir-core/internal";

/** A strongly connected set of blocks. Those in it that are connected without its header form the cycles inside it. */
export interface Cycle {
  /** The position in the search of the block that was found first. */
  readonly header: number;
  /** Where the edges that enter it come from. */
  readonly sources: number[];
  /** Whether it is entered only at its header. */
  isReducible: boolean;
  parent: Cycle | undefined;
  /** Some cycle around it, kept close to the outermost. */
  around: Cycle | undefined;
}

/** The innermost cycle of each block that is in one. Blocks are known by their position in the search. */
export function findCycles(graph: FlowGraph, search: DepthFirstSearch): (Cycle | undefined)[] {
  const sizes = subtreeSizes(search.parents);
  const cycles = new Array<Cycle | undefined>(sizes.length).fill(undefined);
  const sourcesOf = (block: number): number[] =>
    graph.predecessors[search.blocks[block]].map((from) => search.positions[from]).filter((from) => from !== NO_BLOCK);
  // Inner cycles come first. A cycle is what leads back to its header from below that in the search tree.
  for (let header = sizes.length - 1; header >= 0; header--) {
    const isBelow = (block: number): boolean => block >= header && block < header + sizes[header];
    const pending = sourcesOf(header).filter(isBelow);
    if (pending.length === 0) continue;
    const sources = sourcesOf(header).filter((from) => !isBelow(from));
    const cycle: Cycle = (cycles[header] = {
      header,
      sources,
      isReducible: true,
      parent: undefined,
      around: undefined,
    });
    for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
      const inner = outermost(cycles[block]);
      if (inner === cycle) continue;
      if (inner === undefined) cycles[block] = cycle;
      else inner.parent = inner.around = cycle;
      for (const from of inner?.sources ?? sourcesOf(block)) {
        (isBelow(from) ? pending : sources).push(from);
        cycle.isReducible &&= isBelow(from);
      }
    }
  }
  return cycles;
}

function outermost(cycle: Cycle | undefined): Cycle | undefined {
  while (cycle?.around !== undefined) cycle = cycle.around = cycle.around.around ?? cycle.around;
  return cycle;
}

/** The positions of the search, ordered so that a block comes after its predecessors unless the edge closes a cycle. */
export function reversePostorder({ parents }: DepthFirstSearch): number[] {
  const sizes = subtreeSizes(parents);
  return sizes.map((_, position) => position).sort((a, b) => b + sizes[b] - (a + sizes[a]) || a - b);
}
