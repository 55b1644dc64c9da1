import type { Instruction, Opcode } from "ir-core";
import { ALL_OPCODES, flagsText, OPCODES, operandOf } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";

/** The text for each opcode without flags, and for each opcode and mask of flags, which share no bit. */
const plain = new Array<Fragment | undefined>(Math.max(...ALL_OPCODES) + 1);
const flagged = new Map<number, Fragment>();

/** Writes the keyword of an opcode, the mask of `flags` and a space. */
export function writeOpcode(p: Printer, opcode: Opcode, flags: number): void {
  p.out.fragment((flags === 0 ? plain[opcode] : flagged.get(flags | opcode)) ?? makeKeyword(opcode, flags));
}

function makeKeyword(opcode: Opcode, flags: number): Fragment {
  const text = new Fragment(`${OPCODES[opcode].name}${flagsText(flags)} `);
  if (flags === 0) plain[opcode] = text;
  else flagged.set(flags | opcode, text);
  return text;
}

/** Writes the operands from `start` up to `end`, each after its type, with commas between. */
export function writeOperands(p: Printer, instruction: Instruction, start: number, end: number): void {
  for (let i = start; i < end; i++) {
    if (i === start) p.typed(operandOf(instruction, i));
    else p.nextTyped(operandOf(instruction, i));
  }
}
