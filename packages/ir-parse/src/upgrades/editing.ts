// Edits that link as few use lists as they can. The public ones would link those of the whole module.
import { CallInst, type DbgRecord, Instruction, type IRFunction, type Value } from "ir-core";
import { eraseUnusedInstruction, insertNewInstruction, storeDebugLoc } from "ir-core/internal";

/** Deletes `calls`, which have no use. `recordOf` gives a debug record that takes the place of one. */
export function dropCalls(calls: Iterable<Instruction>, recordOf?: (call: Instruction) => DbgRecord | undefined): void {
  for (const call of calls) {
    const record = recordOf?.(call);
    if (record !== undefined) call.addDebugRecord(record);
    eraseUnusedInstruction(call);
  }
}

/** Deletes `call`. Its uses and its name go to `result`. */
export function replaceCall(call: Instruction, result: Value): void {
  if (call.type.kind !== "void") {
    const { name } = call;
    call.name = "";
    if (result instanceof Instruction) result.name = name;
    call.replaceAllUsesWith(result);
  }
  eraseUnusedInstruction(call);
}

/** Puts a new instruction, which takes the debug location of `position`, before it. */
export function insertBefore<I extends Instruction>(instruction: I, position: Instruction): I {
  storeDebugLoc(instruction, position.debugLoc);
  insertNewInstruction(position.parent!, instruction, "", position);
  return instruction;
}

/** Puts a plain call of `callee` before `position`. */
export function callBefore(position: Instruction, callee: IRFunction, args: readonly Value[]): CallInst {
  return insertBefore(new CallInst(callee.functionType, callee, args), position);
}
