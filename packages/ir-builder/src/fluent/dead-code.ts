// A block is *dead* if no live block branched to it when the builder entered it: what follows a `return` or `break`,
// and the join of arms that all left. A hand-made block is never dead, and a hand-made branch may revive a dead one.
import { type BasicBlock, type IRFunction, type PHINode, type User, ValueKind } from "ir-core";
import {
  eraseBlockUnchecked,
  incomingBlocksOf,
  linkedUsesOf,
  storeIncomingBlocks,
  storeOperands,
  successorAt,
} from "ir-core/internal";

/** Takes those of `blocks` out of `dead` that the others lead to, and returns them. */
export function reviveBlocks(blocks: readonly BasicBlock[], dead: Set<BasicBlock>): BasicBlock[] {
  const roots = blocks.filter((block) => !dead.has(block));
  const revived = blocks.filter((block) => dead.has(block) && block.hasAddressTaken);
  for (const block of revived) dead.delete(block);
  const reviveSuccessors = ({ instructions: { last } }: BasicBlock): void => {
    for (let i = 0, count = last?.numSuccessors ?? 0; i < count; i++) {
      const successor = successorAt(last!, i);
      if (dead.delete(successor)) revived.push(successor);
    }
  };
  roots.forEach(reviveSuccessors);
  for (const block of revived) reviveSuccessors(block);
  return revived;
}

/** Erases the blocks and their entries in phis. Returns whether they computed a value, which may still be in use. */
export function eraseBlocks(fn: IRFunction, blocks: Iterable<BasicBlock>): boolean {
  const successors = new Set<BasicBlock>();
  let hadValues = false;
  for (const block of blocks) {
    if (block.parent !== fn) continue;
    for (const successor of block.successors()) successors.add(successor);
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      hadValues ||= instruction.type.kind !== "void";
    }
    eraseBlockUnchecked(block);
  }
  for (const successor of successors) successor.phis().forEach(dropErasedEntries);
  return hadValues;
}

/** The `blockaddress` constants of `block` that are in use. A user of such a constant is always linked. */
export function addressesOf(block: BasicBlock): User[] {
  const users = linkedUsesOf(block).map(({ user }) => user);
  return users.filter((user) => user.valueId === ValueKind.BlockAddress);
}

function dropErasedEntries(phi: PHINode): void {
  const blocks = incomingBlocksOf(phi);
  const isKept = (_: unknown, i: number): boolean => !blocks[i].isErased;
  if (blocks.every(isKept)) return;
  storeOperands(phi, phi.operands().filter(isKept));
  storeIncomingBlocks(phi, blocks.filter(isKept));
}
