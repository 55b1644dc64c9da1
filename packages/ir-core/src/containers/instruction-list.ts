import type { IRFunction } from "../globals/function";
import { type Instruction, isFoundFrom } from "../instructions/instruction";
import { isTerminatorOpcode, Opcode } from "../instructions/opcodes";
import { voidType } from "../types/factories";
import { refuseIn } from "../values/describe";
import { markErased } from "../values/replace";
import { link } from "../values/use";
import { VALUE_ID_MASK, ValueKind } from "../values/value-kind";
import { BACK_LINKED } from "./back-links";
import type { BasicBlock } from "./basic-block";
import { handOnRecords } from "./debug-records";
import { setNext, setPlace } from "./fast-links";
import { IntrusiveList, type Writable } from "./intrusive-list";
import { enterOrder, leaveOrder, ORDERED } from "./order";

/** The instructions of a block. Nothing can be appended after a terminator. */
export class InstructionList extends IntrusiveList<Instruction, BasicBlock> {
  /** @internal Spelt out so that the build can flatten it: there is a list for each block. */
  constructor(block: BasicBlock) {
    super(block);
  }

  /**
   * @internal The short way in for a new instruction that has no name yet. Only `name` is checked, and before
   * anything changes.
   */
  _insertNew(instruction: Instruction, name: string, position: Instruction | undefined): void {
    const block = this.parent;
    const fn = block.parent;
    if (name !== "") {
      if (fn === undefined) instruction.name = name;
      else fn.symbols._name(instruction, name);
    }
    this._link(instruction, position);
    if (fn === undefined || !fn._isLazy || !areOperandsFoundFrom(fn, instruction)) link(instruction);
    if (block._bits & ORDERED) enterOrder(instruction);
    if (position !== undefined || block._records !== undefined) this._didInsert(instruction, false);
  }

  /**
   * @internal The shortest way in: `_insertNew` at the end, for a caller who knows that each operand `isFoundFrom`
   * the function. Returns false, and changes nothing, if the case is unusual or a mistake.
   */
  _appendFound(instruction: Instruction, name: string): boolean {
    const { parent: block, last } = this;
    const built = block.parent?._built;
    const lastBits = last === undefined ? 0 : last._bits;
    if (built === undefined || block._bits & (ORDERED | BACK_LINKED) || block._records !== undefined) return false;
    if (isTerminatorOpcode((lastBits & VALUE_ID_MASK) - ValueKind.Instruction)) return false;
    if (name !== "" && instruction.type === voidType) return false;
    setPlace(instruction, block, name === "" ? name : block.parent!.symbols._claim(instruction, name));
    const list = this as Writable<InstructionList>;
    if (last === undefined) list.first = instruction;
    else setNext(last, lastBits, instruction);
    list.last = instruction;
    list.size++;
    built.push(instruction);
    return true;
  }

  /** @internal Erases every instruction, without checks and without regard to the symbol table. */
  _eraseAll(): void {
    const list = this as Writable<InstructionList>;
    let instruction: Writable<Instruction> | undefined = this.first;
    list.first = list.last = undefined;
    list.size = 0;
    while (instruction !== undefined) {
      const next: Instruction | undefined = instruction.next;
      if (this.parent._bits & BACK_LINKED) instruction.prev = undefined;
      instruction.parent = instruction.next = undefined;
      markErased(instruction as Instruction);
      instruction = next;
    }
  }

  /** @internal Takes an instruction out without linking uses. It must be inserted again at once, or be erased. */
  _takeOut(instruction: Instruction): void {
    leaveOrder(instruction);
    this.parent.parent?.symbols._remove(instruction);
    this._unlink(instruction);
  }

  /** @internal */
  _holds(valueId: number): boolean {
    return valueId > ValueKind.Instruction;
  }

  /** @internal */
  override _checkPlace(operation: string, instruction: Instruction, position: Instruction | undefined): void {
    const erased = instruction.operands().find((operand) => operand.isErased);
    refuseIn(operation, erased && `the operand ${erased._reference()} was erased`, this.parent);
    if (position === undefined) refuseIn(operation, terminatedProblem(this.parent), this.parent);
  }

  /** @internal */
  _adopt(instruction: Instruction, from: BasicBlock | undefined): void {
    const fn = this.parent.parent;
    enterOrder(instruction);
    if (fn !== undefined && fn === from?.parent) return;
    link(instruction);
    fn?.symbols._add(instruction);
  }

  /** @internal */
  _release(instruction: Instruction, to: BasicBlock | undefined): void {
    const fn = this.parent.parent;
    leaveOrder(instruction);
    if (fn === undefined || fn === to?.parent) return;
    fn._linkUses();
    fn.symbols._remove(instruction);
  }

  /** @internal */
  override _willRemove(instruction: Instruction): void {
    handOnRecords(instruction, instruction.next ?? this.parent);
  }

  /** @internal As in LLVM, "before an instruction" is after its debug records, unless a phi is inserted. */
  override _didInsert(instruction: Instruction, isAfterPrevious: boolean): void {
    if (instruction.opcode === Opcode.PHI) return;
    if (!isAfterPrevious && instruction.next !== undefined) handOnRecords(instruction.next, instruction);
    else if (!isAfterPrevious || this.last!.isTerminator) handOnRecords(this.parent, this.last!);
  }
}

/** Why nothing can be appended to `block`. */
export function terminatedProblem(block: BasicBlock): string | undefined {
  const { terminator } = block;
  return terminator && `the block already ends in '${terminator}'`;
}

function areOperandsFoundFrom(fn: IRFunction, instruction: Instruction): boolean {
  const { _op0: first, _op1: second, _op2: rest } = instruction;
  if (first === undefined) return true;
  if (!isFoundFrom(fn, first)) return false;
  if (second === undefined) return true;
  if (!isFoundFrom(fn, second)) return false;
  if (rest === undefined) return true;
  if (!Array.isArray(rest)) return isFoundFrom(fn, rest);
  for (const operand of rest) if (!isFoundFrom(fn, operand)) return false;
  return true;
}
