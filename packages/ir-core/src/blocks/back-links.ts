// Building and printing never look back, and a field for the previous instruction would cost a tenth of the collector's
// time. So a block's instructions get that link, in their rare data, only when one that lies deep in it is asked for it.
import type { Instruction } from "../instructions/instruction";
import { BlockBit } from "../values/bits";
import { findRare, ownRare } from "../values/rare-data";
import type { BasicBlock } from "./basic-block";

/** How far to search from the top of a block before linking it. Phis and pads, which are asked most, stand there. */
const MAX_SEARCHED = 16;

/** The instruction before `instruction` in `block`, which holds it. */
export function previousOf(instruction: Instruction, block: BasicBlock): Instruction | undefined {
  if ((block._bits & BlockBit.BackLinked) === 0) {
    let previous: Instruction | undefined;
    let node = block.instructions.first;
    for (let steps = 0; steps < MAX_SEARCHED; steps++, previous = node, node = node!.next) {
      if (node === instruction) return previous;
    }
    linkBack(block);
  }
  return findRare(instruction)?.prev;
}

/** Notes what now stands before `instruction` in `block`. */
export function setPrevious(instruction: Instruction, block: BasicBlock, previous: Instruction | undefined): void {
  if (block._bits & BlockBit.BackLinked) ownRare(instruction).prev = previous;
}

function linkBack(block: BasicBlock): void {
  block._bits |= BlockBit.BackLinked;
  let previous: Instruction | undefined;
  for (let node = block.instructions.first; node !== undefined; previous = node, node = node.next) {
    ownRare(node).prev = previous;
  }
}
