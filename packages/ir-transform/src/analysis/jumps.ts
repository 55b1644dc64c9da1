import { type Instruction, Opcode } from "ir-core";

/** Whether `terminator` only chooses a block, unlike one that calls or that takes part in unwinding. */
export function isPlainJump({ opcode }: Instruction): boolean {
  return opcode === Opcode.Br || opcode === Opcode.Switch || opcode === Opcode.IndirectBr;
}
