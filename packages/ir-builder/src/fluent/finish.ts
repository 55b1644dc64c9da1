// What happens when the body of a function has run. None of it asks for uses, so a lazy function stays lazy.
import { type BasicBlock, type Instruction, type IRFunction, PHINode, poison, UnreachableInst } from "ir-core";
import {
  Dominators,
  FlowGraph,
  isMarkedErased,
  operandAt,
  storeName,
  storeOperand,
  takeOutInstruction,
} from "ir-core/internal";
import { defaultInserter } from "../inserters";
import { eraseBlocks, reviveBlocks } from "./dead-code";
import { settlePhis } from "./ssa/settle";
import type { FunctionState } from "./state";

/** Returns from a void function, removes the dead code, checks that every block ends, and settles the phis. */
export function finishFunction(b: FunctionState): void {
  const fn = b._fn;
  const last = b._block;
  if (fn.returnType.kind === "void" && last?.parent === fn && last.terminator === undefined) {
    b._moveTo(last, undefined);
    b.createRetVoid();
  }
  const revived = b._dead.size > 0 ? reviveBlocks(fn, b._dead) : [];
  const hadDeadValues = eraseBlocks(fn, b._dead);
  b._dead.clear();
  if (b.inserter !== defaultInserter) for (const block of revived) showToInserter(b, block);

  let known: Dominators | undefined;
  const dominators = (): Dominators => (known ??= new Dominators(new FlowGraph(fn)));
  const isReachable = (block: BasicBlock): boolean => dominators().isReachable(dominators().graph.numberOf(block));
  closeBlocks(b, last, isReachable);
  if (!b._phis.isEmpty) settlePhis(b, dominators());
  if (!b._phis.isEmpty || hadDeadValues) replaceErasedOperands(b, fn, isReachable);
}

type BlockTest = (block: BasicBlock) => boolean;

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
  const { blocks, returnType } = b._fn;
  for (let block = blocks.first; block !== undefined; block = block.next) {
    if (block.terminator !== undefined) continue;
    if (isReachable(block)) {
      b._moveTo(block, undefined);
      const fallsOff = `control reaches the end of the body, but the function must return ${returnType}; call b.return`;
      b._fail(
        "defineFunction",
        block === last ? fallsOff : "control reaches the end of a block that has no terminator",
      );
    }
    b._insertLate(new UnreachableInst(), "", block, undefined);
  }
}

function replaceErasedOperands(b: FunctionState, fn: IRFunction, isReachable: BlockTest): void {
  function replace(user: Instruction, index: number): void {
    const value = b._phis.follow(operandAt(user, index));
    if (!value.isErased) return storeOperand(user, index, value);
    const from = user instanceof PHINode ? user.getIncomingBlock(index) : user.parent!;
    if (!isReachable(from)) return storeOperand(user, index, poison(value.type));
    b._moveTo(user.parent!, undefined);
    b._fail("defineFunction", `'${user}' uses a value that was erased, or is computed only in code that never runs`);
  }
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    for (let user = block.instructions.first; user !== undefined; user = user.next) {
      for (let i = user.numOperands - 1; i >= 0; i--) if (isMarkedErased(operandAt(user, i))) replace(user, i);
    }
  }
}
