import { handOnRecords, recordsOf } from "../attachments/debug-records";
import { IntrusiveList, type Writable } from "../containers/intrusive-list";
import { findsOperands, type Instruction } from "../instructions/instruction";
import { Opcode } from "../instructions/opcodes";
import { BlockBit } from "../values/bits";
import { refuseIn } from "../values/describe";
import { markErased } from "../values/replace";
import type { SymbolTable } from "../values/symbol-table";
import { link } from "../values/use";
import { ValueKind } from "../values/value-kind";
import { setPrevious } from "./back-links";
import type { BasicBlock } from "./basic-block";
import { enterOrder, leaveOrder } from "./order";

/** What the instructions of a block share to find it, so that `splitAt` can give them all to another at once. */
export interface Home {
  block: BasicBlock;
}

/** The instructions of a block. Nothing can be appended after a terminator. */
export class InstructionList extends IntrusiveList<Instruction, BasicBlock> {
  private home: Home;

  /** @internal */
  constructor(block: BasicBlock) {
    super(block);
    this.home = { block };
  }

  /** @internal `_insert` for a new instruction, which gets its name on the way; see `insertNewInstruction`. */
  _insertNew(instruction: Instruction, name: string, position: Instruction | undefined, areFound = false): void {
    this._addNodeToList(instruction, name, areFound);
    this._link(instruction, position);
    if (recordsOf(position ?? this.parent) !== undefined) this._didInsert(instruction, false);
  }

  /** @internal Every instruction comes into a function through here. Throws, and changes nothing, on a bad name. */
  _addNodeToList(instruction: Instruction, name = instruction.name, areOperandsFound = false): void {
    const fn = this.parent.parent;
    if (fn !== undefined) fn.symbols._add(instruction, name);
    else instruction.name = name;
    const mayStayUnlinked = fn !== undefined && fn._isLazy && (areOperandsFound || findsOperands(fn, instruction));
    if (!mayStayUnlinked) link(instruction);
  }

  /** @internal A query finds the uses by, and of, an instruction outside a function only if they are linked. */
  _removeNodeFromList(instruction: Instruction): void {
    this.parent.parent?._linkUses();
    this._symbols?._remove(instruction);
  }

  /** @internal */
  override _link(instruction: Instruction, next: Instruction | undefined): void {
    super._link(instruction, next);
    if (this.parent._bits & BlockBit.Ordered) enterOrder(instruction);
  }

  /** @internal */
  override _unlink(instruction: Instruction): void {
    if (this.parent._bits & BlockBit.Ordered) leaveOrder(instruction);
    super._unlink(instruction);
  }

  /** @internal */
  override _setParent(instruction: Instruction, isHere: boolean): void {
    instruction._home = isHere ? this.home : undefined;
  }

  /** @internal */
  override _setPrev(instruction: Instruction, prev: Instruction | undefined): void {
    setPrevious(instruction, this.parent, prev);
  }

  /** @internal */
  get _symbols(): SymbolTable | undefined {
    return this.parent.parent?.symbols;
  }

  /** @internal Moves `start` and all after it to the empty `tail`, in the time of the shorter of the two parts. */
  _splitInto(tail: InstructionList, start: Instruction): void {
    let [head, rest]: (Instruction | undefined)[] = [this.first, start];
    while (head !== start && rest !== undefined) [head, rest] = [head!.next, rest.next];
    if (rest === undefined) {
      for (const instruction of this._from(start)) tail._transferNodeFromList(instruction, this, undefined);
    } else {
      this.giveAllTo(tail);
      while (tail.first !== start) this._transferNodeFromList(tail.first!, tail, undefined);
    }
  }

  /** @internal Within a function, the shorter list moves into the longer one, which then becomes this one. */
  override _takeWhole(source: IntrusiveList<Instruction, BasicBlock>, position: Instruction | undefined): boolean {
    const isSibling =
      source instanceof InstructionList && this._symbols !== undefined && source._symbols === this._symbols;
    if (!isSibling || source.size <= this.size) return false;
    const start = source.first!;
    this._checkPlace("splice", start, position);
    while (this.first !== position) source._transferNodeFromList(this.first!, this, start);
    while (this.first !== undefined) source._transferNodeFromList(this.first, this, undefined);
    source.giveAllTo(this);
    this._didInsert(start, true);
    return true;
  }

  /** Hands the instructions to an empty list in the same function, with their order and back links. */
  private giveAllTo(other: InstructionList): void {
    const { first, last, size, home } = this;
    Object.assign(this, { first: undefined, last: undefined, size: 0, home: other.home });
    Object.assign(other, { first, last, size, home });
    this.home.block = this.parent;
    other.home.block = other.parent;
    const state = BlockBit.Ordered | BlockBit.BackLinked;
    other.parent._bits = (other.parent._bits & ~state) | (this.parent._bits & state);
  }

  /** @internal Erases every instruction, without checks and without regard to the symbol table. */
  _eraseAll(): void {
    const list = this as Writable<InstructionList>;
    let instruction: Writable<Instruction> | undefined = this.first;
    list.first = list.last = undefined;
    list.size = 0;
    while (instruction !== undefined) {
      const next: Instruction | undefined = instruction.next;
      this._setPrev(instruction, undefined);
      instruction._home = instruction.next = undefined;
      markErased(instruction);
      instruction = next;
    }
  }

  /** @internal Takes an instruction out without linking uses. It must be inserted again at once, or be erased. */
  _takeOut(instruction: Instruction): void {
    this._symbols?._remove(instruction);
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
