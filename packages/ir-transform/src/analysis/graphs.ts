// Walks over graphs whose nodes are numbers. None of them recurses.
import { type BasicBlock, IRError } from "ir-core";
import { type FlowGraph, NO_BLOCK, referenceText } from "ir-core/internal";
import { checkPlacedBlock } from "../checks";

/** For each node, the nodes that its edges lead to. */
export type Successors = readonly (readonly number[])[];

/** The nodes that `roots` lead to, each after all that a depth-first search first reaches through it. */
export function postOrderOf(successors: Successors, roots: Iterable<number>): number[] {
  const order: number[] = [];
  // How many edges of each node were followed; -1 for a node that was not entered.
  const followed = new Int32Array(successors.length).fill(-1);
  const path: number[] = [];
  const enter = (node: number): void => {
    if (followed[node] >= 0) return;
    followed[node] = 0;
    path.push(node);
  };
  for (const root of roots) {
    for (enter(root); path.length > 0;) {
      const node = path[path.length - 1];
      if (followed[node] < successors[node].length) enter(successors[node][followed[node]++]);
      else order.push(path.pop()!);
    }
  }
  return order;
}

/** Marks the nodes that `root` leads to without passing a marked one, and returns them. */
export function markReachable(successors: Successors, root: number, isMarked: Uint8Array): number[] {
  const reached = isMarked[root] ? [] : [root];
  isMarked[root] = 1;
  for (const node of reached) {
    for (const next of successors[node]) {
      if (!isMarked[next]) reached.push(next);
      isMarked[next] = 1;
    }
  }
  return reached;
}

/** The strongly connected components, each after those that it leads to. This is Kosaraju's algorithm. */
export function componentsOf(successors: Successors, predecessors: Successors): number[][] {
  const isMarked = new Uint8Array(successors.length);
  const order = postOrderOf(predecessors, successors.keys()).reverse();
  return order.map((node) => markReachable(successors, node, isMarked)).filter(({ length }) => length > 0);
}

/** The number of `block` in an analysis. Throws if the analysis does not know it. */
export function numberIn(operation: string, graph: FlowGraph, block: BasicBlock): number {
  const number = graph.numberOf(block);
  if (number !== NO_BLOCK) return number;
  checkPlacedBlock(operation, block);
  throw new IRError(`${operation}: ${referenceText(block)} was not a block of the function when it was analysed`);
}
