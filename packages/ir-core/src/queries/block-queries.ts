// What a pass asks of a block. Each answer is LLVM's.
import type { BasicBlock } from "../blocks/basic-block";
import { checkCount } from "../errors";
import type { CallInst } from "../instructions/calls";
import { toBlock, toFormerBlock } from "../instructions/checks";
import type { LandingPadInst } from "../instructions/exceptions";
import { Opcode } from "../instructions/opcodes";
import type { LabelType } from "../types/type";
import { refuseIn } from "../values/describe";
import { findRare } from "../values/rare-data";
import { foreignProblem } from "../values/replace";
import { usesFrom } from "../values/use";
import { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";

/** The questions that a pass asks of a `BasicBlock`. */
export abstract class BlockQueries extends Value<LabelType> {
  /** The predecessor, if all edges to the block come from one. */
  get uniquePredecessor(): BasicBlock | undefined {
    return onlyMember(self(this).predecessors());
  }

  /** The successor, if all edges from the block lead to one. */
  get uniqueSuccessor(): BasicBlock | undefined {
    return onlyMember(self(this).successors());
  }

  /** Whether exactly `count` edges lead here. */
  hasNPredecessors(count: number): boolean {
    return self(this).predecessors().length === checkCount("hasNPredecessors", count);
  }

  /** Whether at least `count` edges lead here. */
  hasNPredecessorsOrMore(count: number): boolean {
    return self(this).predecessors().length >= checkCount("hasNPredecessorsOrMore", count);
  }

  /** Whether a `blockaddress` of it is in use. */
  get hasAddressTaken(): boolean {
    // A constant that is in use is always linked, so this need not build the function's use lists.
    return usesFrom(findRare(this)?.firstUse).some(({ user }) => user.valueId === ValueKind.BlockAddress);
  }

  /** Whether exceptions arrive here. */
  get isEHPad(): boolean {
    return self(this).firstNonPHI?.isEHPad === true;
  }

  /** Whether it starts with a `landingpad`. */
  get isLandingPad(): boolean {
    return this.landingPadInst !== undefined;
  }

  /** That `landingpad`. */
  get landingPadInst(): LandingPadInst | undefined {
    const first = self(this).firstNonPHI;
    return first?.opcode === Opcode.LandingPad ? (first as LandingPadInst) : undefined;
  }

  /** Whether a block can be put on the edges that lead here: not before a funclet's pad. */
  get canSplitPredecessors(): boolean {
    return this.isLandingPad || !this.isEHPad;
  }

  /** The `musttail` call whose result the block returns, if there is one. */
  get terminatingMustTailCall(): CallInst | undefined {
    const { terminator } = self(this);
    if (terminator?.opcode !== Opcode.Ret) return undefined;
    const before = terminator.prev;
    const call = (before?.opcode === Opcode.BitCast ? before.prev : before) as CallInst | undefined;
    return call?.isMustTailCall ? call : undefined;
  }

  /** Makes each entry for `from` in the phis here an entry for `to`. */
  replacePhiUsesWith(from: BasicBlock, to: BasicBlock): void {
    checkPhiBlocks("replacePhiUsesWith", self(this), from, to);
    for (const phi of self(this).phis()) phi._replaceBlock(from, to);
  }

  /** Does that in each successor. With one argument, the entries for this block become entries for that one. */
  replaceSuccessorsPhiUsesWith(to: BasicBlock): void;
  replaceSuccessorsPhiUsesWith(from: BasicBlock, to: BasicBlock): void;
  replaceSuccessorsPhiUsesWith(first: BasicBlock, second?: BasicBlock): void {
    const [from, to] = second === undefined ? [self(this), first] : [first, second];
    checkPhiBlocks("replaceSuccessorsPhiUsesWith", self(this), from, to);
    self(this)._replaceInSuccessorPhis(from, to);
  }
}

/** `addFamilies` makes these the methods of `BasicBlock`. */
function self(queries: Value): BasicBlock {
  return queries as BasicBlock;
}

function onlyMember(blocks: readonly BasicBlock[]): BasicBlock | undefined {
  return blocks.every((block) => block === blocks[0]) ? blocks[0] : undefined;
}

function checkPhiBlocks(operation: string, block: BasicBlock, from: BasicBlock, to: BasicBlock): void {
  toFormerBlock(operation, from);
  refuseIn(operation, foreignProblem(toBlock(operation, to), block.parent, block.module), block);
}
