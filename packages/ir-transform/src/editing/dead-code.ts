import { CallBase, Instruction, IRError, type IRFunction, poison } from "ir-core";
import { checkArgumentCount, show } from "ir-core/internal";
import { checkFunction } from "../checks";

/**
 * Whether nothing uses `instruction` and running it has no effect, so that it can be erased. Unlike LLVM's function, it
 * knows no callee by name: an unused `malloc`, `llvm.stacksave`, `llvm.assume` or lifetime marker stays.
 */
export function isInstructionTriviallyDead(instruction: Instruction): boolean {
  checkArgumentCount("isInstructionTriviallyDead", arguments, 1);
  if (!(instruction instanceof Instruction))
    throw new IRError(`isInstructionTriviallyDead: expected an instruction, got ${show(instruction)}`);
  return !isNeededItself(instruction) && !instruction.hasUses;
}

/** Whether `instruction` must stay even if its result is not used. */
function isNeededItself(instruction: Instruction): boolean {
  // A call with no result and no effect that LLVM can see is a marker, such as one for the debugger.
  const isMarker =
    instruction instanceof CallBase && instruction.type.kind === "void" && instruction.calledFunction?.isIntrinsic;
  return instruction.isTerminator || instruction.isEHPad || instruction.mayHaveSideEffects || isMarker === true;
}

/**
 * Erases the instructions of `fn` that have no effect and that no instruction with an effect depends on, cycles of
 * phis included. Returns how many there were. A variable of the debug info that held one becomes unknown there.
 */
export function removeDeadInstructions(fn: IRFunction): number {
  checkArgumentCount("removeDeadInstructions", arguments, 1);
  checkFunction("removeDeadInstructions", fn);
  const all = [...fn.instructions()];
  const isUsedOutside = (instruction: Instruction): boolean =>
    instruction.users().some((user) => (user as Instruction).function !== fn);
  const live = new Set(all.filter((instruction) => isNeededItself(instruction) || isUsedOutside(instruction)));
  for (const instruction of live) {
    for (const operand of instruction.operands()) if (operand instanceof Instruction) live.add(operand);
  }
  const dead = all.filter((instruction) => !live.has(instruction)).reverse();
  dead.forEach(eraseDead);
  return dead.length;
}

/** Erases an instruction that only other dead ones use. */
export function eraseDead(instruction: Instruction): void {
  if (instruction.hasUses) instruction.replaceAllUsesWith(poison(instruction.type));
  instruction.eraseFromParent();
}
