// Edits that link as few use lists as they can. The public ones would link those of the whole module.
import { Instruction, type IRFunction, type Value } from "ir-core";
import { markErased } from "ir-core/internal";

/** Deletes an instruction that has no name and no use. Its debug records go to the next one. */
export function dropInstruction(instruction: Instruction): void {
  const list = instruction.parent!.instructions;
  list._willRemove(instruction);
  list._unlink(instruction);
  markErased(instruction);
}

/** Deletes `call`. Its uses and its name go to `result`. */
export function replaceCall(call: Instruction, result: Value): void {
  if (call.type.kind !== "void") {
    const { name } = call;
    call.name = "";
    if (result instanceof Instruction) result.name = name;
    call.replaceAllUsesWith(result);
  }
  dropInstruction(call);
}

/** Deletes a declaration that has no use. */
export function dropDeclaration(fn: IRFunction): void {
  const module = fn.parent!;
  module.symbols._remove(fn);
  module.functions._unlink(fn);
  markErased(fn);
}

/** Puts a new instruction, which takes the debug location of `position`, before it. */
export function insertBefore<I extends Instruction>(instruction: I, position: Instruction): I {
  instruction._setDebugLoc(position.debugLoc);
  position.parent!.instructions._insertNew(instruction, "", position);
  return instruction;
}
