import { BasicBlock, Instruction, IRError, type IRFunction, type ValueLike } from "ir-core";
import {
  Dominators,
  FlowGraph,
  inspectAsText,
  referenceText,
  show,
  toValue,
  refuseSurplusArguments,
} from "ir-core/internal";
import { checkFunction } from "../checks";
import { isPlainJump } from "./jumps";
import { numberIn, postOrderOf } from "./graphs";

/** A cycle that is entered only through its header, as LLVM's `Loop`. */
export interface NaturalLoop {
  /** The block that dominates the loop, and starts each round. */
  readonly header: BasicBlock;
  /** The innermost loop around this one. */
  readonly parentLoop: NaturalLoop | undefined;
  /** The loops directly inside this one, in reverse post-order. */
  readonly subLoops: readonly NaturalLoop[];
  /** How many loops its header is in; 1 for an outermost loop. */
  readonly depth: number;
  /** Its blocks in reverse post-order, so the header first, with those of the loops inside it. */
  readonly blocks: BasicBlock[];
  /** Its blocks that branch to the header. */
  readonly latches: BasicBlock[];
  /** Its blocks that can leave it. */
  readonly exitingBlocks: BasicBlock[];
  /** The blocks outside that it can leave to, each once. */
  readonly exitBlocks: BasicBlock[];
  /** The only block outside that leads to the header, if it leads nowhere else and code can be put at its end. */
  readonly preheader: BasicBlock | undefined;
  /** Whether a block, an instruction or a loop is inside this loop. A loop contains itself. */
  contains(inner: BasicBlock | Instruction | NaturalLoop): boolean;
  /** Whether `value` is anything but an instruction inside the loop. */
  isLoopInvariant(value: ValueLike): boolean;
}

/** The natural loops of a function, as they were when it was analysed. A cycle with several entries is not one. */
export class LoopInfo {
  /** The outermost loops, in reverse post-order. */
  readonly topLevelLoops: readonly NaturalLoop[];
  /** Every loop, each before those inside it. */
  readonly loops: readonly NaturalLoop[];
  private readonly forest: Forest;

  constructor(fn: IRFunction) {
    checkFunction("LoopInfo", fn);
    this.forest = new Forest(new FlowGraph(fn));
    this.loops = this.forest.preorder;
    this.topLevelLoops = this.loops.filter(({ depth }) => depth === 1);
  }

  /** The innermost loop that `block` is in. */
  getLoopFor(block: BasicBlock): NaturalLoop | undefined {
    return this.forest.innermost[numberIn("getLoopFor", this.forest.graph, block)];
  }

  /** How many loops `block` is in. */
  getLoopDepth(block: BasicBlock): number {
    return this.getLoopFor(block)?.depth ?? 0;
  }

  /** Whether `block` is the header of a loop. */
  isLoopHeader(block: BasicBlock): boolean {
    return this.getLoopFor(block)?.header === block;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** Finds the loops and how they nest. A block is listed only in its innermost loop, so deep nests cost no more. */
class Forest {
  /** The innermost loop of each block. */
  readonly innermost: (FoundLoop | undefined)[];
  readonly preorder: FoundLoop[] = [];
  /** The reachable blocks in reverse post-order. */
  readonly order: number[];

  constructor(readonly graph: FlowGraph) {
    this.innermost = graph.blocks.map(() => undefined);
    const dominators = new Dominators(graph);
    const postOrder = postOrderOf(graph.successors, graph.blocks.length === 0 ? [] : [0]);
    // In post-order a block comes before those that dominate it, so an inner loop is found before the one around it.
    for (const header of postOrder) this.findLoop(header, dominators);
    this.order = postOrder.reverse();
    this.listInPreorder();
  }

  /** Walks back from the latches to the header, and takes in each loop that it meets as a whole. */
  private findLoop(header: number, dominators: Dominators): void {
    const { predecessors } = this.graph;
    const pending = predecessors[header].filter(
      (from) => dominators.isReachable(from) && dominators.dominates(header, from),
    );
    if (pending.length === 0) return;
    const loop = (this.innermost[header] = new FoundLoop(this, header));
    while (pending.length > 0) {
      let block = pending.pop()!;
      const inner = this.innermost[block]?.outermostSoFar();
      if (inner === loop || !dominators.isReachable(block)) continue;
      if (inner === undefined) this.innermost[block] = loop;
      else block = inner.nestIn(loop);
      for (const from of predecessors[block]) pending.push(from);
    }
  }

  private listInPreorder(): void {
    const outermost: FoundLoop[] = [];
    this.order.forEach((block, position) => {
      const loop = this.innermost[block];
      loop?.ownPositions.push(position);
      if (loop?.headerNumber === block) (loop.parentLoop?.subLoops ?? outermost).push(loop);
    });
    for (const pending = outermost.reverse(); pending.length > 0;) {
      const loop = pending.pop()!;
      loop.rank = this.preorder.push(loop) - 1;
      loop.depth = (loop.parentLoop?.depth ?? 0) + 1;
      for (let i = loop.subLoops.length - 1; i >= 0; i--) pending.push(loop.subLoops[i]);
    }
    for (const loop of [...this.preorder].reverse()) loop.lastRank = loop.subLoops.at(-1)?.lastRank ?? loop.rank;
  }
}

class FoundLoop implements NaturalLoop {
  readonly header: BasicBlock;
  parentLoop: FoundLoop | undefined = undefined;
  readonly subLoops: FoundLoop[] = [];
  depth = 0;
  /** Where the blocks that are in no inner loop stand in the forest's `order`. */
  readonly ownPositions: number[] = [];
  /** In the forest's preorder, this loop and those inside it are the ones from `rank` to `lastRank`. */
  rank = 0;
  lastRank = 0;
  /** Some loop around this one, which `outermostSoFar` keeps moving outwards. */
  private shortcut: FoundLoop | undefined = undefined;

  constructor(
    private readonly forest: Forest,
    readonly headerNumber: number,
  ) {
    this.header = forest.graph.blocks[headerNumber];
  }

  get blocks(): BasicBlock[] {
    return this.toBlocks(this.numbers());
  }

  get latches(): BasicBlock[] {
    return this.toBlocks(this.forest.graph.predecessors[this.headerNumber].filter((from) => this.has(from)));
  }

  get exitingBlocks(): BasicBlock[] {
    return this.toBlocks(this.numbers().filter((block) => this.exitsFrom(block).length > 0));
  }

  get exitBlocks(): BasicBlock[] {
    return this.toBlocks(this.numbers().flatMap((block) => this.exitsFrom(block)));
  }

  get preheader(): BasicBlock | undefined {
    const entries = this.toBlocks(this.forest.graph.predecessors[this.headerNumber].filter((from) => !this.has(from)));
    const last = entries.length === 1 ? entries[0].terminator : undefined;
    return last?.numSuccessors === 1 && isPlainJump(last) ? entries[0] : undefined;
  }

  contains(inner: BasicBlock | Instruction | NaturalLoop): boolean {
    const block = inner instanceof FoundLoop ? inner.header : inner instanceof Instruction ? inner.parent : inner;
    if (block === undefined && inner !== undefined) return false;
    if (!(block instanceof BasicBlock))
      throw new IRError(`contains: expected a block, an instruction or a loop, got ${show(inner)}`);
    return this.has(this.forest.graph.numberOf(block));
  }

  isLoopInvariant(value: ValueLike): boolean {
    const checked = toValue("isLoopInvariant", value);
    return !(checked instanceof Instruction && this.contains(checked));
  }

  toString(): string {
    return `loop at depth ${this.depth} with header ${referenceText(this.header)}`;
  }

  outermostSoFar(): FoundLoop {
    let loop: FoundLoop = this;
    while (loop.shortcut !== undefined) loop = loop.shortcut = loop.shortcut.shortcut ?? loop.shortcut;
    return loop;
  }

  /** Makes this a loop directly inside `parent`, and returns the number of its header. */
  nestIn(parent: FoundLoop): number {
    this.parentLoop = this.shortcut = parent;
    return this.headerNumber;
  }

  private has(block: number): boolean {
    const rank = this.forest.innermost[block]?.rank ?? -1;
    return rank >= this.rank && rank <= this.lastRank;
  }

  private numbers(): number[] {
    const positions = this.forest.preorder.slice(this.rank, this.lastRank + 1).flatMap((loop) => loop.ownPositions);
    return positions.sort((a, b) => a - b).map((position) => this.forest.order[position]);
  }

  private exitsFrom(block: number): number[] {
    return this.forest.graph.successors[block].filter((next) => !this.has(next));
  }

  private toBlocks(numbers: readonly number[]): BasicBlock[] {
    return Array.from(new Set(numbers), (number) => this.forest.graph.blocks[number]);
  }

  static {
    inspectAsText(this.prototype);
  }
}
