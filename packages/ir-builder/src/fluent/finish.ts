// What happens when a body has run. None of it asks for uses, so a lazy function stays lazy.
import { type BasicBlock, type Instruction, PHINode, poison, UnreachableInst } from "ir-core";
import { Dominators, isMarkedErased, operandAt, storeName, storeOperand, takeOutInstruction } from "ir-core/internal";
import { defaultInserter } from "../inserters";
import { eraseBlocks, reviveBlocks } from "./dead-code";
import { wireScopes } from "./scopes/wiring";
import { makeStackVolatile, moveVariablesToMemory } from "./ssa/memory";
import { settlePhis } from "./ssa/settle";
import type { FunctionState } from "./state";

type BlockTest = (block: BasicBlock) => boolean;

/** Connects the cleanups, removes the dead code, checks that every block ends, and settles the phis. */
export function finishBody(b: FunctionState): void {
  b._guard = b._before = undefined;
  for (const label of b._labels) label._checkMarked(b._operation);
  b._unwinding.finish();
  const last = b._block;
  wireScopes(b);
  removeDeadCode(b);

  let known: Dominators | undefined;
  const dominators = (): Dominators => (known ??= new Dominators(b._flowGraph()));
  const isReachable: BlockTest = (block) => dominators().isReachable(dominators().graph.numberOf(block));
  closeBlocks(b, last, isReachable);
  if (b._returnsTwice) moveVariablesToMemory(b);
  if (!b._phis.isEmpty) settlePhis(b, dominators());
  if (!b._phis.isEmpty || b._mayUseErased) replaceErasedOperands(b, isReachable);
  b._unwinding.settle();
  for (const callback of b._endings) callback();
  if (b._returnsTwice) makeStackVolatile(b);
}

/** A block that looked live may be dead after all, as deferred code is in a scope that is never left. */
function removeDeadCode(b: FunctionState): void {
  const dead = new Set(b._ownBlocks);
  const revived = reviveBlocks(b._bodyBlocks(), dead).filter((block) => b._dead.has(block));
  if (eraseBlocks(b._fn, dead)) b._mayUseErased = true;
  b._dead.clear();
  if (b.inserter !== defaultInserter) for (const block of revived) showToInserter(b, block);
}

/** The inserter was kept from a block while that looked dead. */
function showToInserter(b: FunctionState, block: BasicBlock): void {
  const instructions = [...block.instructions].filter((instruction) => b._phis.find(instruction) === undefined);
  for (const instruction of instructions) takeOutInstruction(instruction);
  for (const instruction of instructions) {
    const { name } = instruction;
    storeName(instruction, "");
    b._insertLate(instruction, name, block, undefined);
  }
}

function closeBlocks(b: FunctionState, last: BasicBlock | undefined, isReachable: BlockTest): void {
  for (const block of b._bodyBlocks()) {
    if (block.terminator !== undefined) continue;
    if (isReachable(block)) {
      b._moveTo(block, undefined);
      const fallsOff = `control reaches the end of the body, but the function must return ${b._resultType}; call b.return`;
      b._fail(b._operation, block === last ? fallsOff : "control reaches the end of a block that has no terminator");
    }
    b._insertLate(new UnreachableInst(), "", block, undefined);
  }
}

function replaceErasedOperands(b: FunctionState, isReachable: BlockTest): void {
  function replace(user: Instruction, index: number): void {
    const value = b._phis.follow(operandAt(user, index));
    if (!value.isErased) return storeOperand(user, index, value);
    const from = user instanceof PHINode ? user.getIncomingBlock(index) : user.parent!;
    if (!isReachable(from)) return storeOperand(user, index, poison(value.type));
    b._moveTo(user.parent!, undefined);
    b._fail(b._operation, `'${user}' uses a value that was erased, or is computed only in code that never runs`);
  }
  for (const block of b._bodyBlocks()) {
    for (let user = block.instructions.first; user !== undefined; user = user.next) {
      for (let i = user.numOperands - 1; i >= 0; i--) if (isMarkedErased(operandAt(user, i))) replace(user, i);
    }
  }
}
