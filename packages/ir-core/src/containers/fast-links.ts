// V8 stores a field inline only where the source has seen at most four classes. Elsewhere it searches a table, which
// takes eight times as long, and linking a new instruction takes three stores. So the stores are spelt out once for
// each group of four common classes. The branches do the same; the last serves all the rare classes.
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

/** Sets the block, the previous instruction and the name of `instruction`. */
export function setPlace(instruction: Node, parent: BasicBlock, prev: Instruction | undefined, name: StoredName): void {
  const group = GROUPS[instruction._bits & VALUE_ID_MASK];
  if (group === 0) {
    const node = instruction;
    node.parent = parent;
    node.prev = prev;
    node._name = name;
  } else if (group === 1) {
    const node = instruction;
    node.parent = parent;
    node.prev = prev;
    node._name = name;
  } else if (group === 2) {
    const node = instruction;
    node.parent = parent;
    node.prev = prev;
    node._name = name;
  } else {
    instruction.parent = parent;
    instruction.prev = prev;
    instruction._name = name;
  }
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
