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

/** Takes the blocks out of `dead` that turned out to be needed, and returns them. */
export function reviveBlocks(fn: IRFunction, dead: Set<BasicBlock>): BasicBlock[] {
  const revived = [...dead].filter((block) => block.parent === fn && hasAddressTaken(block));
  for (const block of revived) dead.delete(block);
  const reviveSuccessors = ({ instructions: { last } }: BasicBlock): void => {
    for (let i = 0, count = last?.numSuccessors ?? 0; i < count; i++) {
      const successor = successorAt(last!, i);
      if (dead.delete(successor)) revived.push(successor);
    }
  };
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    if (!dead.has(block)) reviveSuccessors(block);
  }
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

function hasAddressTaken(block: BasicBlock): boolean {
  return addressesOf(block).length > 0;
}

function dropErasedEntries(phi: PHINode): void {
  const blocks = incomingBlocksOf(phi);
  const isKept = (_: unknown, i: number): boolean => !blocks[i].isErased;
  if (blocks.every(isKept)) return;
  storeOperands(phi, phi.operands().filter(isKept));
  storeIncomingBlocks(phi, blocks.filter(isKept));
}
