import { type BasicBlock, type Instruction, Opcode } from "ir-core";
import type { FunctionState } from "./state";

/** The point where a builder stood, for code that only later turns out to be needed there. */
export class Position {
  block: BasicBlock;
  /** The instruction before the point, unless the point is at the top of the block. */
  private previous: Instruction | undefined;

  constructor(b: FunctionState, operation: string) {
    this.block = b._currentBlock(operation);
    const previous = b._before === undefined ? this.block.instructions.last : b._before.prev;
    // A pending phi may yet be moved or erased.
    this.previous = previous?.opcode === Opcode.PHI ? undefined : previous;
  }

  /** Follows its code into another block, once the block was split before each of `calls`, which are about to go. */
  followSplits(calls: ReadonlySet<Instruction>): void {
    if (this.previous?.parent === undefined) return;
    this.block = this.previous.parent;
    if (calls.has(this.previous)) this.previous = undefined;
  }

  /** Runs `emit` at this point. What it emits comes before whatever was put here earlier. */
  emit(b: FunctionState, emit: () => void): void {
    const { previous } = this;
    const block = previous?.parent ?? this.block;
    let next = previous === undefined ? block.firstInsertionPoint : previous.next;
    if (previous !== undefined && previous.parent === undefined) next = block.terminator;
    // New allocas join those at the top of the entry block, and `emit` may use them.
    while (next?.opcode === Opcode.Alloca) next = next.next;
    b._aside(() => {
      b._block = block;
      b._before = next;
      emit();
    });
  }
}
