// Checks for operands that are added to an instruction after it is made.
import type { BasicBlock } from "../blocks/basic-block";
import { IRError, show } from "../errors";
import { refuseIn } from "../values/describe";
import { foreignProblem } from "../values/replace";
import { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import type { Instruction } from "./instruction";

/** Why `block` is not a block. */
export function blockProblem(block: BasicBlock): string | undefined {
  if (!(block instanceof Value) || block.valueId !== ValueKind.BasicBlock)
    return `expected a block, got ${show(block)}`;
  return block.isErased ? `${block._reference()} was erased` : undefined;
}

/** Returns `block`, or throws if it is not one. */
export function toBlock(operation: string, block: BasicBlock): BasicBlock {
  const problem = blockProblem(block);
  if (problem !== undefined) throw new IRError(`${operation}: ${problem}`);
  return block;
}

/** Throws unless `block` is a block. Phis and branches may still name one that was erased. */
export function toFormerBlock(operation: string, block: BasicBlock): void {
  if (block?.valueId !== ValueKind.BasicBlock) toBlock(operation, block);
}

/** Why no edge can lead to `block`. */
export function targetProblem(block: BasicBlock): string | undefined {
  return block.isEntryBlock ? `nothing can branch to the entry block, ${block._reference()}` : undefined;
}

/** Returns `block`, or throws if `terminator` cannot lead there. */
export function toTarget(operation: string, terminator: Instruction, block: BasicBlock): BasicBlock {
  refuseIn(operation, targetProblem(checkUsable(operation, terminator, toBlock(operation, block))), terminator);
  return block;
}

/** Returns `instruction`, or throws if it is none. */
export function toInstruction(operation: string, instruction: Instruction): Instruction {
  if (instruction instanceof Value && instruction.valueId > ValueKind.Instruction) return instruction;
  throw new IRError(`${operation}: expected an instruction, got ${show(instruction)}`);
}

/** Returns `value`, or throws if `instruction` cannot use it where it stands. */
export function checkUsable<V extends Value>(operation: string, instruction: Instruction, value: V): V {
  if (instruction._mayStayUnlinked(value)) return value;
  if (instruction.isErased) throw new IRError(`${operation}: '${instruction}' was erased`);
  refuseIn(operation, foreignProblem(value, instruction.function, instruction.module), instruction);
  return value;
}
