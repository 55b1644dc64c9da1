import { BasicBlock, BranchInst, type IRFunction } from "ir-core";
import { operandAt, successorAt } from "ir-core/internal";

/** With more edges than this, hashing the blocks is cheaper than searching the edges for each. */
const MAX_SEARCHED = 128;

/** The predecessors of the blocks of one function, found from its terminators so that no use list is built. */
export class Predecessors {
  /** The two ends of each edge, in reverse layout order of its source. */
  private readonly sources: BasicBlock[] = [];
  private readonly targets: BasicBlock[] = [];
  private readonly lists: Map<BasicBlock, BasicBlock[]> | undefined;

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
    this.lists = this.targets.length > MAX_SEARCHED ? this.byTarget() : undefined;
  }

  /** One block for each edge to `block`, in reverse layout order. */
  of(block: BasicBlock): readonly BasicBlock[] {
    if (this.lists !== undefined) return this.lists.get(block) ?? [];
    const { sources, targets } = this;
    let found: BasicBlock[] | undefined;
    for (let i = targets.indexOf(block); i >= 0; i = targets.indexOf(block, i + 1)) {
      if (found === undefined) found = [sources[i]];
      else found.push(sources[i]);
    }
    return found ?? [];
  }

  private add(from: BasicBlock, to: BasicBlock): void {
    this.sources.push(from);
    this.targets.push(to);
  }

  private byTarget(): Map<BasicBlock, BasicBlock[]> {
    const lists = new Map<BasicBlock, BasicBlock[]>();
    this.targets.forEach((target, i) => {
      const list = lists.get(target);
      if (list === undefined) lists.set(target, [this.sources[i]]);
      else list.push(this.sources[i]);
    });
    return lists;
  }
}
