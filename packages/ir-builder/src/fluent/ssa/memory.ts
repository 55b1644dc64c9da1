// When `setjmp` returns again, registers are as they were at its first return. So in a function that calls it, each
// variable is kept in volatile memory. That is known only at the call, and the earlier accesses are mended at the end.
import {
  AllocaInst,
  type CallBase,
  CallInst,
  i1,
  type Instruction,
  IRFunction,
  LoadInst,
  StoreInst,
  type Value,
} from "ir-core";
import type { FunctionState } from "../state";
import type { Variable } from "../variable";

/** The functions of C that return twice, whether or not their declaration says so. */
const RETURNS_TWICE = /^(_{0,2}(sig)?setjmp|vfork|getcontext|savectx)$/;
const TRANSFERS = /^llvm\.mem(cpy|move|set)$/;
/** Which argument of those says whether it is volatile. */
const IS_VOLATILE = 3;
const VOLATILE = { volatile: true };

/** Notes a new call, and marks it `returns_twice` if its callee is known to. */
export function noteCall(b: FunctionState, call: CallBase): void {
  const callee = call.calledOperand;
  const isKnown = callee instanceof IRFunction && callee.isDeclaration && RETURNS_TWICE.test(callee.name);
  if (isKnown && !call.hasFnAttr("returns_twice")) call.addFnAttr("returns_twice");
  if (b._returnsTwice || !call.hasFnAttr("returns_twice")) return;
  b._returnsTwice = true;
  b._onUndo(() => (b._returnsTwice = false));
}

/** The memory of `variable`. */
export function slotOf(b: FunctionState, variable: Variable): AllocaInst {
  if (variable._slot === undefined || variable._slot.isErased) {
    variable._slot = b._entryAlloca(variable.type, variable.name && `${variable.name}.addr`);
  }
  return variable._slot;
}

/** Turns each assignment of a variable that is read into a store, and each pending read into a load. */
export function moveVariablesToMemory(b: FunctionState): void {
  b._debugLoc = undefined;
  for (const variable of b._phis.variables) {
    if (variable._isHidden || (variable._read.size === 0 && variable._slot === undefined)) continue;
    b._moveTo(b._entry, undefined);
    const slot = slotOf(b, variable);
    for (const { position, value } of [...variable._assignments].reverse()) {
      if (!position.block.isErased) position.emit(b, () => b.createStore(value, slot, VOLATILE));
    }
    for (const [block, pending] of variable._read) {
      if (block.isErased) continue;
      b._moveTo(block, block.firstInsertionPoint);
      pending.inputs = [b.createLoad(variable.type, slot, { ...VOLATILE, name: pending.name })];
    }
    variable._describeSlot(slot);
    variable._slot = slot;
  }
}

/** Whether `instruction` is a `memcpy`, `memmove` or `memset`. */
export function isMemoryTransfer(instruction: Instruction): instruction is CallInst {
  return instruction instanceof CallInst && TRANSFERS.test(instruction.intrinsicID ?? "");
}

/** Keeps LLVM from moving other stack memory into registers, where `longjmp` would revert it too. */
export function makeStackVolatile(b: FunctionState): void {
  const isLocal = (pointer: Value): boolean => pointer.stripInBoundsOffsets() instanceof AllocaInst;
  for (const block of b._bodyBlocks()) {
    for (const instruction of block.instructions) {
      if (instruction instanceof LoadInst || instruction instanceof StoreInst) {
        instruction.volatile ||= isLocal(instruction.pointerOperand);
      } else if (isMemoryTransfer(instruction)) {
        if (instruction.args.some(isLocal)) instruction.setArgOperand(IS_VOLATILE, i1.const(true));
      }
    }
  }
}
