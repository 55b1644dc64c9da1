import { type BasicBlock, Instruction, type IRFunction, Opcode } from "ir-core";
import { Dominators, FlowGraph, refuseSurplusArguments } from "ir-core/internal";
import { checkFunction } from "../checks";
import { markReachable, numberIn } from "./graphs";

/** In the reversed graph, node 0 is one exit that all roots lead to, and block `n` is node `n + 1`. */
const EXIT = 0;

/**
 * Which blocks post-dominate which: `a` post-dominates `b` if every path from `b` out of the function goes through
 * `a`. As in LLVM, one block of each endless loop counts as a way out. Make another tree after changing the edges.
 */
export class PostDominatorTree {
  /** The ways out: the blocks with no successor, and then one of each endless loop. */
  readonly roots: readonly BasicBlock[];
  private readonly graph: FlowGraph;
  private readonly dominators: Dominators<{ successors: number[][]; predecessors: number[][] }>;
  private readonly children: BasicBlock[][];

  constructor(fn: IRFunction) {
    checkFunction("PostDominatorTree", fn);
    const { blocks, successors, predecessors } = (this.graph = new FlowGraph(fn));
    const roots = findRoots(this.graph);
    const toNodes = (numbers: number[]): number[] => numbers.map((number) => number + 1);
    const reversed = {
      successors: [roots, ...predecessors].map(toNodes),
      predecessors: [[], ...successors].map(toNodes),
    };
    for (const root of toNodes(roots)) reversed.predecessors[root].push(EXIT);
    this.roots = roots.map((root) => blocks[root]);
    this.dominators = new Dominators(reversed);
    this.children = reversed.successors.map(() => []);
    blocks.forEach((block, number) => this.children[this.dominators.parentOf(number + 1)].push(block));
  }

  /** The immediate post-dominator of `block`; `undefined` if no other block lies on all its ways out. */
  getIDom(block: BasicBlock): BasicBlock | undefined {
    return this.blockAt(this.dominators.parentOf(this.nodeOf("getIDom", block)));
  }

  /** The blocks whose immediate post-dominator is `block`, in layout order. */
  getChildren(block: BasicBlock): BasicBlock[] {
    return this.children[this.nodeOf("getChildren", block)].slice();
  }

  /** Whether `a` post-dominates `b`. Everything post-dominates itself. Of two phis in a block, neither does the other. */
  dominates<T extends BasicBlock | Instruction>(a: T, b: T): boolean {
    const [outer, inner] = [a, b].map((x) => this.nodeOf("dominates", x instanceof Instruction ? x.parent! : x));
    if (outer !== inner || a === b || !(a instanceof Instruction && b instanceof Instruction)) {
      return this.dominators.dominates(outer, inner);
    }
    return a.opcode !== Opcode.PHI && b.comesBefore(a);
  }

  /** Whether `a` post-dominates `b` and is another block. */
  properlyDominates(a: BasicBlock, b: BasicBlock): boolean {
    return this.dominates(a, b) && a !== b;
  }

  /** The first block that every way out from both goes through, if there is one. */
  findNearestCommonDominator(a: BasicBlock, b: BasicBlock): BasicBlock | undefined {
    let outer = this.nodeOf("findNearestCommonDominator", a);
    const inner = this.nodeOf("findNearestCommonDominator", b);
    while (!this.dominators.dominates(outer, inner)) outer = this.dominators.parentOf(outer);
    return this.blockAt(outer);
  }

  private nodeOf(operation: string, block: BasicBlock): number {
    return numberIn(operation, this.graph, block) + 1;
  }

  private blockAt(node: number): BasicBlock | undefined {
    return node === EXIT ? undefined : this.graph.blocks[node - 1];
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The roots that LLVM chooses. Every block leads to one, and none leads to another. */
function findRoots({ blocks, successors, predecessors }: FlowGraph): number[] {
  const exits = [...blocks.keys()].filter((block) => successors[block].length === 0);
  const hasRoot = new Uint8Array(blocks.length);
  for (const exit of exits) markReachable(predecessors, exit, hasRoot);
  const endless: number[] = [];
  for (const block of blocks.keys()) {
    if (hasRoot[block]) continue;
    endless.push(furthestFrom(block, successors));
    markReachable(predecessors, endless.at(-1)!, hasRoot);
  }
  // A root can lead only to one that was chosen after it, and is then not needed.
  const leadsToLater = new Uint8Array(blocks.length);
  const needed = endless.reverse().filter((root) => markReachable(predecessors, root, leadsToLater).length > 0);
  return [...exits, ...needed.reverse()];
}

/** The last block that a depth-first search from `start` enters, if it always tries the latest in the layout first. */
function furthestFrom(start: number, successors: number[][]): number {
  const entered = new Set<number>();
  let last = start;
  for (const pending = [start]; pending.length > 0;) {
    const block = pending.pop()!;
    if (entered.has(block)) continue;
    entered.add((last = block));
    for (const next of [...successors[block]].sort((a, b) => a - b)) pending.push(next);
  }
  return last;
}
