import { type BasicBlock, type Instruction, poison } from "ir-core";
import {
  addIncomingUnchecked,
  type Dominators,
  markErased,
  moveRecordFirst,
  resolvePlaceholder,
  storeOperand,
  takeOutInstruction,
} from "ir-core/internal";
import type { FunctionState } from "../state";
import type { PendingPhi, PendingPhis } from "./pending-phis";
import { placePhis } from "./placement";
import { replaceRedundantPhis } from "./redundancy";

/**
 * Erases the pending phis that are needless, and fills in the others and hands them to the inserter.
 * Operands that name an erased phi are left for the caller, who changes them all in one pass.
 */
export function settlePhis(b: FunctionState, dominators: Dominators): void {
  const phis = b._phis;
  placePhis(phis.variables, dominators);
  for (const join of phis.joins) readEntries(join, dominators);
  const candidates = phis.remaining();
  replaceRedundantPhis(candidates, phis);
  const kept = candidates.filter(({ replacement }) => replacement === undefined);
  for (const pending of candidates) if (pending.replacement !== undefined) erase(pending, phis);

  const numberOf = ({ phi }: PendingPhi): number => dominators.graph.numberOf(phi.parent!);
  let block: BasicBlock | undefined;
  let firstNonPHI: Instruction | undefined;
  // Names are numbered in the order in which they are given, which should be that of the text.
  for (const pending of kept.sort((x, y) => numberOf(x) - numberOf(y))) {
    const { phi } = pending;
    if (phi.parent !== block) firstNonPHI = (block = phi.parent!).firstNonPHI;
    pending.blocks.forEach((from, i) =>
      addIncomingUnchecked(phi, phis.follow(pending.inputs[i] ?? poison(phi.type)), from),
    );
    // An instruction that is inserted with an erased operand would get use lists.
    phi.operands().forEach((input, i) => input.isErased && storeOperand(phi, i, phis.follow(input)));
    takeOutInstruction(phi);
    b._insertLate(phi, pending.name, block!, firstNonPHI);
    const position = firstNonPHI?.isEHPad ? firstNonPHI.next : firstNonPHI;
    if (position !== undefined) describe(pending, position);
  }
}

function readEntries(join: PendingPhi, dominators: Dominators): void {
  const { phi } = join;
  const isTaken = (from: BasicBlock): boolean => dominators.isReachable(dominators.graph.numberOf(from));
  if (!phi.isErased)
    join.inputs = phi.operands().map((input, i) => (isTaken(phi.getIncomingBlock(i)) ? input : undefined));
}

function erase({ phi }: PendingPhi, phis: PendingPhis): void {
  resolvePlaceholder(phi, phis.follow(phi));
  takeOutInstruction(phi);
  markErased(phi);
}

/** The record for a phi goes first, since one that is there already tells of a later assignment. */
function describe({ phi, variable }: PendingPhi, position: Instruction): void {
  const record = variable?._describe(phi, position);
  if (record !== undefined) moveRecordFirst(record, position);
}
