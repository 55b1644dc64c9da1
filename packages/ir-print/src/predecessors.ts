import { BasicBlock, type IRFunction, Opcode } from "ir-core";

const NONE: readonly BasicBlock[] = [];

/** The predecessors of the blocks of one function, found from its terminators so that no use list is built. */
export class Predecessors {
  private readonly lists = new Map<BasicBlock, BasicBlock[]>();

  constructor(fn: IRFunction | undefined) {
    for (let block = fn?.blocks.last; block !== undefined; block = block.prev) {
      const { last } = block.instructions;
      if (last === undefined) continue;
      if (last.opcode !== Opcode.Br) {
        // LLVM lists every use of a block by a terminator, so one in an operand bundle counts too.
        for (const operand of last.operands()) if (operand instanceof BasicBlock) this.add(block, operand);
      } else if (last._op1 === undefined) {
        this.add(block, last._op0 as BasicBlock);
      } else {
        this.add(block, last._op1 as BasicBlock);
        this.add(block, last._op2 as BasicBlock);
      }
    }
  }

  /** One block for each edge to `block`, in reverse layout order. */
  of(block: BasicBlock): readonly BasicBlock[] {
    return this.lists.get(block) ?? NONE;
  }

  private add(from: BasicBlock, to: BasicBlock): void {
    const list = this.lists.get(to);
    if (list === undefined) this.lists.set(to, [from]);
    else list.push(from);
  }
}
