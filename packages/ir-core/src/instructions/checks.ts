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

/** Returns `value`, or throws if `instruction` cannot use it where it stands. */
export function checkUsable<V extends Value>(operation: string, instruction: Instruction, value: V): V {
  if (instruction._mayStayUnlinked(value)) return value;
  if (instruction.isErased) throw new IRError(`${operation}: '${instruction}' was erased`);
  refuseIn(operation, foreignProblem(value, instruction.function, instruction.module), instruction);
  return value;
}
