import type { Instruction, Opcode } from "ir-core";
import { ALL_OPCODES, flagsText, OPCODES } from "ir-core/internal";
import type { Printer } from "../printer";
import { Fragment } from "../text/fragment";

/** The flags that each opcode allows. They lie above the bits of any opcode, so both make one key. */
const FLAG_MASKS = new Int32Array(128);
for (const opcode of ALL_OPCODES) FLAG_MASKS[opcode] = OPCODES[opcode].flags;

const plain = new Array<Fragment | undefined>(128).fill(undefined);
const flagged = new Map<number, Fragment>();

/** Writes the keyword of an opcode, the flags in `bits` and a space. */
export function writeOpcode(p: Printer, opcode: Opcode, bits: number): void {
  const flags = bits & FLAG_MASKS[opcode];
  p.out.fragment((flags === 0 ? plain[opcode] : flagged.get(flags | opcode)) ?? makeKeyword(opcode, flags));
}

function makeKeyword(opcode: Opcode, flags: number): Fragment {
  const fragment = new Fragment(`${OPCODES[opcode].name}${flagsText(flags)} `);
  if (flags === 0) plain[opcode] = fragment;
  else flagged.set(flags | opcode, fragment);
  return fragment;
}

/** Writes the operands from `start` up to `end`, each after its type, with commas between. */
export function writeOperands(p: Printer, instruction: Instruction, start: number, end: number): void {
  for (let i = start; i < end; i++) {
    if (i === start) p.typed(instruction._operand(i));
    else p.nextTyped(instruction._operand(i));
  }
}
