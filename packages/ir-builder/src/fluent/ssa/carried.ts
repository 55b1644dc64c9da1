// Shared cleanups join paths that the program keeps apart. A value from after an early `return` has surely been
// computed when its scope ends normally, yet it no longer dominates the code after the cleanup. Each such value is
// carried there by a variable, which is poison on the paths that do not need it.
import { type BasicBlock, Instruction, InvokeInst, PHINode, type Value } from "ir-core";
import { Dominators, NO_BLOCK, operandAt, storeOperand } from "ir-core/internal";
import type { FunctionState } from "../state";
import { Variable } from "../variable";

/** Repairs each use that its value dominates in `direct`, where jumps skip the shared code, but does no longer. */
export function carryValues(b: FunctionState, direct: Dominators): void {
  const wired = new Dominators(b._flowGraph());
  const carriers = new Map<Value, Variable>();

  function valueIn(block: BasicBlock, value: Value): Value {
    if (!(value instanceof Instruction) || value.parent === block || value.parent === undefined) return value;
    const home = value instanceof InvokeInst ? value.normalDest : value.parent;
    // Both graphs number the same blocks in the same way.
    const [from, to] = [wired.graph.numberOf(home), wired.graph.numberOf(block)];
    if (from === NO_BLOCK || to === NO_BLOCK || wired.dominates(from, to) || !direct.dominates(from, to)) return value;
    if (!carriers.has(value)) carriers.set(value, Variable._hidden(b, home, value, "carried"));
    return carriers.get(value)!._phiAt(block).phi;
  }

  for (const variable of [...b._phis.variables]) {
    for (const held of variable._assignments) held.value = valueIn(held.position.block, held.value);
  }
  for (const block of wired.graph.blocks) {
    for (let user = block.instructions.first; user !== undefined; user = user.next) {
      for (let i = 0; i < user.numOperands; i++) {
        const operand = operandAt(user, i);
        const value = valueIn(user instanceof PHINode ? user.getIncomingBlock(i) : block, operand);
        if (value !== operand) storeOperand(user, i, value);
      }
    }
  }
}
