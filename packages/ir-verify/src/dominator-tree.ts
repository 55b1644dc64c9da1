import {
  BasicBlock,
  Instruction,
  IRError,
  IRFunction,
  Opcode,
  type PHINode,
  Use,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  checkArgumentCount,
  type Dominators,
  NO_BLOCK,
  referenceText,
  refuseSurplusArguments,
  show,
  toValue,
} from "ir-core/internal";
import { Dominance } from "./flow/dominance";

/**
 * Which blocks and instructions of a function dominate which: `a` dominates `b` if every path from the entry to `b`
 * goes through `a`. As in LLVM, everything dominates what is unreachable.
 *
 * The tree is of the blocks and edges as they were when it was made; make another after changing those. Instructions
 * may be added, moved and erased freely.
 */
export class DominatorTree {
  /** The function. */
  readonly function: IRFunction;
  /** The entry block; `undefined` for a declaration. */
  readonly root: BasicBlock | undefined;
  private readonly dominance: Dominance;
  private readonly dominators: Dominators;
  private childLists: BasicBlock[][] | undefined = undefined;

  static {
    refuseSurplusArguments(this);
  }

  constructor(fn: IRFunction) {
    checkArgumentCount("new DominatorTree", arguments, 1);
    if (!(fn instanceof IRFunction)) throw new IRError(`DominatorTree: expected a function, got ${show(fn)}`);
    this.function = fn;
    this.root = fn.entryBlock;
    this.dominance = new Dominance(fn);
    this.dominators = this.dominance.dominators;
  }

  /** Whether some path leads from the entry to `block`. */
  isReachableFromEntry(block: BasicBlock): boolean {
    return this.dominators.isReachable(this.numberOf("isReachableFromEntry", block));
  }

  /** The immediate dominator of `block`; `undefined` for the entry and for an unreachable block. */
  getIDom(block: BasicBlock): BasicBlock | undefined {
    return this.blockAt(this.dominators.parentOf(this.numberOf("getIDom", block)));
  }

  /** The blocks whose immediate dominator is `block`, in layout order. */
  getChildren(block: BasicBlock): BasicBlock[] {
    const number = this.numberOf("getChildren", block);
    if (this.childLists === undefined) {
      const { blocks } = this.dominators.graph;
      const lists = (this.childLists = blocks.map((): BasicBlock[] => []));
      blocks.forEach((child, i) => lists[this.dominators.parentOf(i)]?.push(child));
    }
    return this.childLists[number].slice();
  }

  /**
   * Whether `a` dominates `b`. A block dominates itself and its instructions. An instruction dominates where its result
   * can be used, so neither itself nor its own block. An argument or constant dominates everything. A `Use` by a phi
   * takes place at the end of the incoming block; a phi itself counts as the start of its block.
   */
  dominates(a: ValueLike, b: BasicBlock | Instruction | Use): boolean {
    const definition = toValue("dominates", a);
    const user = b instanceof Use ? b.user : b instanceof BasicBlock ? b : toValue("dominates", b);
    const block = this.blockOf(user);
    if (definition instanceof BasicBlock) {
      const isOnEdge = b instanceof Use && (user as Instruction).opcode === Opcode.PHI;
      const place = isOnEdge ? (user as PHINode).getIncomingBlock(b.operandNo) : block;
      return this.dominators.dominates(this.numberOf("dominates", definition), this.numberOf("dominates", place));
    }
    if (!(definition instanceof Instruction)) return true;
    const home = this.blockOf(definition);
    const isPhi = (user as Instruction).opcode === Opcode.PHI;
    if (isPhi && b instanceof Use) return this.dominance.dominatesUse(definition, user as Instruction, b.operandNo);
    if (home !== block) return this.dominance.reaches(definition, block);
    const isEarlier = user instanceof Instruction && !isPhi && definition.comesBefore(user);
    return isEarlier || !this.dominance.isReachable(block);
  }

  /** Whether `a` dominates `b` and is another block. */
  properlyDominates(a: BasicBlock, b: BasicBlock): boolean {
    const [outer, inner] = [this.numberOf("properlyDominates", a), this.numberOf("properlyDominates", b)];
    return outer !== inner && this.dominators.dominates(outer, inner);
  }

  /** The lowest block in the tree that dominates both; `undefined` if one is unreachable. */
  findNearestCommonDominator(a: BasicBlock, b: BasicBlock): BasicBlock | undefined {
    const { dominators } = this;
    let outer = this.numberOf("findNearestCommonDominator", a);
    const inner = this.numberOf("findNearestCommonDominator", b);
    if (!dominators.isReachable(outer) || !dominators.isReachable(inner)) return undefined;
    while (!dominators.dominates(outer, inner)) outer = dominators.parentOf(outer);
    return this.blockAt(outer);
  }

  private blockAt(number: number): BasicBlock | undefined {
    return this.dominators.graph.blocks[number];
  }

  private blockOf(value: Value): BasicBlock {
    const block = (value instanceof Instruction ? value.parent : value) as BasicBlock | undefined;
    if (block === undefined) throw new IRError(`dominates: '${value}' is in no block`);
    this.numberOf("dominates", block);
    return block;
  }

  private numberOf(operation: string, block: BasicBlock): number {
    const number = this.dominators.graph.numberOf(block);
    if (number !== NO_BLOCK) return number;
    if (!(block instanceof BasicBlock)) throw new IRError(`${operation}: expected a block, got ${show(block)}`);
    const where = `${referenceText(this.function)} when the dominator tree was made`;
    throw new IRError(`${operation}: ${referenceText(block)} was not a block of ${where}`);
  }
}
