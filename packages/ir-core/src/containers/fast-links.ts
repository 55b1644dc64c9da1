// V8 stores a field inline only where the source has seen at most four classes. Elsewhere it searches a table, which
// takes several times as long, and appending an instruction takes up to three stores. So each store is spelt out once
// for each group of four common classes, through a variable of its own, since V8 keeps one record for each variable
// and field. The branches do the same; the last serves all the rare classes.
import type { Instruction } from "../instructions/instruction";
import { ALL_OPCODES, isBinaryOpcode, isCastOpcode, Opcode } from "../instructions/opcodes";
import type { StoredName } from "../values/stored-name";
import { VALUE_ID_MASK, ValueKind } from "../values/value-kind";
import type { BasicBlock } from "./basic-block";
import type { Writable } from "./intrusive-list";

type Node = Writable<Instruction>;

function groupOf(opcode: Opcode): number {
  if (isBinaryOpcode(opcode) || [Opcode.Load, Opcode.Store, Opcode.GetElementPtr].includes(opcode)) return 0;
  if (isCastOpcode(opcode) || [Opcode.ICmp, Opcode.Br, Opcode.Call].includes(opcode)) return 1;
  return [Opcode.Alloca, Opcode.PHI, Opcode.Select, Opcode.Ret].includes(opcode) ? 2 : 3;
}

const GROUPS = new Uint8Array(VALUE_ID_MASK + 1);
for (const opcode of ALL_OPCODES) GROUPS[ValueKind.Instruction + opcode] = groupOf(opcode);

/** Sets the block and the name of `instruction`. */
export function setPlace(instruction: Node, parent: BasicBlock, name: StoredName): void {
  const group = GROUPS[instruction._bits & VALUE_ID_MASK];
  const first = instruction;
  const second = instruction;
  const third = instruction;
  if (group === 0) first.parent = parent;
  else if (group === 1) second.parent = parent;
  else if (group === 2) third.parent = parent;
  else instruction.parent = parent;
  if (name === "") return;
  if (group === 0) first._name = name;
  else if (group === 1) second._name = name;
  else if (group === 2) third._name = name;
  else instruction._name = name;
}

/** Sets what follows `instruction`, whose `_bits` these are. */
export function setNext(instruction: Node, bits: number, next: Instruction): void {
  const group = GROUPS[bits & VALUE_ID_MASK];
  const first = instruction;
  const second = instruction;
  const third = instruction;
  if (group === 0) first.next = next;
  else if (group === 1) second.next = next;
  else if (group === 2) third.next = next;
  else instruction.next = next;
}
