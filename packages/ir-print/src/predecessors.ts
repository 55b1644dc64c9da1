import { BasicBlock, BranchInst, type IRFunction } from "ir-core";
import { operandAt, successorAt } from "ir-core/internal";

/** The predecessors of the blocks of one function, found from its terminators so that no use list is built. */
export class Predecessors {
  private readonly lists = new Map<BasicBlock, BasicBlock[]>();

  constructor(fn: IRFunction | undefined) {
    for (let block = fn?.blocks.last; block !== undefined; block = block.prev) {
      const { last } = block.instructions;
      if (last instanceof BranchInst) {
        for (let i = last.numSuccessors - 1; i >= 0; i--) this.add(block, successorAt(last, i));
        continue;
      }
      // LLVM lists every use of a block by a terminator, so one in an operand bundle counts too.
      for (let i = 0, count = last?.numOperands ?? 0; i < count; i++) {
        const operand = operandAt(last!, i);
        if (operand instanceof BasicBlock) this.add(block, operand);
      }
    }
  }

  /** One block for each edge to `block`, in reverse layout order. */
  of(block: BasicBlock): readonly BasicBlock[] {
    return this.lists.get(block) ?? [];
  }

  private add(from: BasicBlock, to: BasicBlock): void {
    const list = this.lists.get(to);
    if (list === undefined) this.lists.set(to, [from]);
    else list.push(from);
  }
}
