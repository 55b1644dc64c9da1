// Edits of the control-flow graph that keep the phis right.
import {
  BasicBlock,
  BlockAddress,
  BranchInst,
  type CallBase,
  constCast,
  i32,
  IRError,
  type IRFunction,
  Opcode,
  type PHINode,
  poison,
  type Value,
} from "ir-core";
import { checkArgumentCount, checkName, handOnRecords, referenceText } from "ir-core/internal";
import { isPlainJump } from "../analysis/jumps";
import { postOrder } from "../analysis/order";
import { checkFunction, checkPlacedBlock } from "../checks";
import { eraseDead } from "./dead-code";

/** An edge of a wider switch is looked for from its other end, or splitting them all would take quadratic time. */
const MAX_SEARCHED_EDGES = 32;

/**
 * Puts a new block on the edge from `from` to `to`, and returns it. Code there runs only when that edge is taken.
 * Of several such edges, it splits the first.
 */
export function splitEdge(from: BasicBlock, to: BasicBlock, name?: string): BasicBlock {
  checkArgumentCount("splitEdge", arguments, 3);
  for (const block of [from, to]) checkPlacedBlock("splitEdge", block);
  const index = operandForEdge(from, to);
  const problem = index < 0 ? "there is no such edge" : unsplittableProblem(from, to);
  if (problem !== undefined)
    throw new IRError(`splitEdge from ${referenceText(from)} to ${referenceText(to)}: ${problem}`);
  const terminator = from.terminator!;
  const middle = BasicBlock.create(name === undefined ? "" : checkName("a name", name), from.parent, from.next);
  middle.instructions.append(BranchInst.create(to)).debugLoc = terminator.debugLoc;
  terminator.setOperand(index, middle);
  for (const phi of to.phis()) phi.setIncomingBlock(phi.getBasicBlockIndex(from), middle);
  // A loop's hints belong to the branch that goes back to its header, so they stay with that edge too.
  middle.terminator!.setMetadata("llvm.loop", terminator.getMetadata("llvm.loop"));
  return middle;
}

/** The first operand of the terminator of `from` that is `to`, or -1. */
function operandForEdge({ terminator }: BasicBlock, to: BasicBlock): number {
  if (terminator === undefined) return -1;
  if (terminator.numSuccessors <= MAX_SEARCHED_EDGES) return terminator.operands().indexOf(to);
  const numbers = to.uses().flatMap(({ user, operandNo }) => (user === terminator ? operandNo : []));
  return numbers.length === 0 ? -1 : numbers.reduce((a, b) => Math.min(a, b));
}

function unsplittableProblem(from: BasicBlock, to: BasicBlock): string | undefined {
  if (to.firstNonPHI?.isEHPad) return "an exception can only arrive at a pad, so nothing can come between";
  if ((to.firstNonPHI as CallBase | undefined)?.intrinsicID === "llvm.callbr.landingpad")
    return "llvm.callbr.landingpad must come right after its callbr";
  return from.terminator!.opcode === Opcode.IndirectBr
    ? "an indirectbr goes to the address of the block itself"
    : undefined;
}

/**
 * Moves the instructions of `block` to the end of its predecessor and erases it, if only that block leads here, with
 * a `br` or `switch` that leads nowhere else, and the address of `block` is not taken. Says whether it did.
 */
export function mergeBlockIntoPredecessor(block: BasicBlock): boolean {
  checkArgumentCount("mergeBlockIntoPredecessor", arguments, 1);
  checkPlacedBlock("mergeBlockIntoPredecessor", block);
  const predecessor = block.uniquePredecessor;
  const jump = predecessor?.terminator;
  if (predecessor === undefined || jump === undefined || predecessor === block || block.hasAddressTaken) return false;
  if (!isPlainJump(jump) || predecessor.uniqueSuccessor !== block) return false;
  // In unreachable code, a phi can be its own input.
  const phis = block.phis();
  if (phis.some((phi) => phi.getIncomingValue(0) === phi)) return false;
  for (const phi of phis) replacePhi(phi, phi.getIncomingValue(0));
  for (const successor of new Set(block.successors())) successor.replacePhiUsesWith(block, predecessor);
  if (block.instructions.first !== undefined) handOnRecords(jump, block.instructions.first);
  jump.eraseFromParent();
  predecessor.instructions.splice(undefined, block.instructions);
  block.eraseFromParent();
  return true;
}

function replacePhi(phi: PHINode, value: Value): void {
  phi.replaceAllUsesWith(value === phi ? poison(phi.type) : value);
  phi.eraseFromParent();
}

/** Erases the blocks that the entry does not lead to, and returns how many there were. It folds no branch. */
export function removeUnreachableBlocks(fn: IRFunction): number {
  checkArgumentCount("removeUnreachableBlocks", arguments, 1);
  checkFunction("removeUnreachableBlocks", fn);
  const reachable = new Set(postOrder(fn));
  const doomed = [...fn.blocks].filter((block) => !reachable.has(block));
  for (const block of doomed) {
    for (const successor of block.successors()) successor.removePredecessor(block);
    dropAddress(block);
  }
  // The blocks may use each other in any order, so all are emptied before the first goes.
  for (const block of doomed) [...block.instructions].reverse().forEach(eraseDead);
  for (const block of doomed) block.eraseFromParent();
  return doomed.length;
}

/** Gives whatever holds the address of `block`, which is about to go, an address that is not null, as LLVM does. */
export function dropAddress(block: BasicBlock): void {
  for (const user of block.users()) {
    if (user instanceof BlockAddress) user.replaceAllUsesWith(constCast(Opcode.IntToPtr, i32.const(1), user.type));
  }
}
