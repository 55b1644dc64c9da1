import type { Instruction, Opcode } from "ir-core";
import { flagsText, OPCODES, operandAt } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";

/** By opcode, the text for each mask of flags that has been written with it. */
const keywords: Map<number, Fragment>[] = [];

/** Writes the keyword of an opcode, the mask of `flags` and a space. */
export function writeOpcode(p: Printer, opcode: Opcode, flags: number): void {
  const byFlags = (keywords[opcode] ??= new Map());
  let text = byFlags.get(flags);
  if (text === undefined) byFlags.set(flags, (text = new Fragment(`${OPCODES[opcode].name}${flagsText(flags)} `)));
  p.out.fragment(text);
}

/** Writes the operands from `start` up to `end`, each after its type, with commas between. */
export function writeOperands(p: Printer, instruction: Instruction, start: number, end: number): void {
  for (let i = start; i < end; i++) {
    if (i === start) p.typed(operandAt(instruction, i));
    else p.nextTyped(operandAt(instruction, i));
  }
}
