import { IRError, show } from "../errors";
import type { IRFunction } from "../globals/function";
import type { Module } from "../globals/module";
import { type Instruction, opcodeOf } from "../instructions/instruction";
import { isTerminatorOpcode, Opcode } from "../instructions/opcodes";
import type { PHINode } from "../instructions/phi";
import { BranchInst } from "../instructions/terminators";
import type { DbgRecord } from "../metadata/debug-record";
import { checkName } from "../text/bytes";
import { labelType } from "../types/factories";
import type { LabelType } from "../types/type";
import { refuseIn } from "../values/describe";
import { markErased, stillUsedProblem } from "../values/replace";
import { link } from "../values/use";
import type { User } from "../values/user";
import { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { addRecord, handOnRecords, NO_RECORDS, removeRecord } from "./debug-records";
import { InstructionList } from "./instruction-list";
import { IntrusiveList, listOf } from "./intrusive-list";

/** A run of instructions that is entered at the top and left through its terminator. */
export class BasicBlock extends Value<LabelType> {
  /** The function that holds the block. */
  readonly parent: IRFunction | undefined;
  /** The block before this one in its function. */
  readonly prev: BasicBlock | undefined;
  /** The block after this one in its function. */
  readonly next: BasicBlock | undefined;
  /** The instructions. */
  readonly instructions: InstructionList;
  /** @internal */
  _records: DbgRecord[] | undefined;

  /** @internal */
  constructor() {
    super(labelType, ValueKind.BasicBlock);
    this.parent = undefined;
    this.prev = undefined;
    this.next = undefined;
    this.instructions = new InstructionList(this);
    this._records = undefined;
  }

  /** A new block: in no function, or in `parent`, before `before` or else at the end. */
  static create(name = "", parent?: IRFunction, before?: BasicBlock): BasicBlock {
    const block = new BasicBlock();
    block.name = name;
    if (parent === undefined) return block;
    if (parent?.valueId !== ValueKind.Function)
      throw new IRError(`BasicBlock.create: expected a function, got ${show(parent)}`);
    return parent.blocks.insertBefore(block, before);
  }

  /** The module that holds the block. */
  get module(): Module | undefined {
    return this.parent?.parent;
  }

  /** The last instruction, if it is a terminator. */
  get terminator(): Instruction | undefined {
    const { last } = this.instructions;
    return last !== undefined && isTerminatorOpcode(opcodeOf(last)) ? last : undefined;
  }

  /** Whether this is the first block of a function. */
  get isEntryBlock(): boolean {
    return this.parent !== undefined && this.prev === undefined;
  }

  /** The first instruction that is not a phi. */
  get firstNonPHI(): Instruction | undefined {
    let instruction = this.instructions.first;
    while (instruction?.opcode === Opcode.PHI) instruction = instruction.next;
    return instruction;
  }

  /** The first instruction that ordinary code may go before, past the phis and any pad; `undefined` is the end. */
  get firstInsertionPoint(): Instruction | undefined {
    const first = this.firstNonPHI;
    return first?.isEHPad ? first.next : first;
  }

  /** The phis at the top of the block. */
  phis(): PHINode[] {
    const phis: PHINode[] = [];
    for (let phi = this.instructions.first; phi?.opcode === Opcode.PHI; phi = phi.next) phis.push(phi as PHINode);
    return phis;
  }

  /** Where each edge from this block leads. */
  successors(): BasicBlock[] {
    return this.terminator?.successors() ?? [];
  }

  /** Where each edge to this block comes from, in no particular order. */
  predecessors(): BasicBlock[] {
    return this.users().flatMap((user) => ((user as Instruction).isTerminator && (user as Instruction).parent) || []);
  }

  /** The predecessor, if exactly one edge leads here. */
  get singlePredecessor(): BasicBlock | undefined {
    const blocks = this.predecessors();
    return blocks.length === 1 ? blocks[0] : undefined;
  }

  /** The successor, if exactly one edge leaves. */
  get singleSuccessor(): BasicBlock | undefined {
    return this.terminator?.numSuccessors === 1 ? this.terminator.getSuccessor(0) : undefined;
  }

  /** Removes the entry for one edge from `block` from each phi here. Call it when that edge goes. */
  removePredecessor(block: BasicBlock): void {
    for (const phi of this.phis()) if (phi.getBasicBlockIndex(block) >= 0) phi.removeIncomingValue(block);
  }

  /**
   * Moves `instruction` and all after it to a new block, which follows this one and is returned. This block then
   * branches there, and the phis of the successors name the new block. A loop over `blocks` skips it; one over the
   * function's `instructions()` goes on there.
   */
  splitAt(instruction: Instruction, name = ""): BasicBlock {
    if (!this.instructions.has(instruction)) refuseIn("splitAt", `'${show(instruction)}' is not in this block`, this);
    if (instruction.opcode === Opcode.PHI || instruction.isEHPad) {
      refuseIn("splitAt", `'${instruction}' must stay at the top of its block`, this);
    }
    const tail = BasicBlock.create(checkName("a name", name), this.parent, this.next);
    tail.instructions.splice(undefined, this.instructions, instruction);
    handOnRecords(this, tail);
    const branch = new BranchInst(tail);
    branch._setDebugLoc(instruction.debugLoc);
    this.instructions._insertNew(branch, "", undefined);
    tail._replaceInSuccessorPhis(this, tail);
    return tail;
  }

  /** The debug records at the end of a block that has no terminator yet. The next instruction takes them. */
  get trailingDebugRecords(): readonly DbgRecord[] {
    return this._records ?? NO_RECORDS;
  }

  /** Puts `record` at the end of the block, or before its terminator if it has one. */
  addDebugRecord(record: DbgRecord): void {
    addRecord(this.terminator ?? this, record);
  }

  /** Takes one of the trailing records away. */
  removeDebugRecord(record: DbgRecord): void {
    removeRecord(this, record);
  }

  /** Inserts this block, which must be in no function, in `parent`: before `before`, or else at the end. */
  insertInto(parent: IRFunction, before?: BasicBlock): void {
    parent.blocks.insertBefore(this, before);
  }

  /** Moves the block before `position`, in any function. */
  moveBefore(position: BasicBlock): void {
    listOf("moveBefore", position)._move("moveBefore", this, position, false);
  }

  /** Moves the block after `position`, in any function. */
  moveAfter(position: BasicBlock): void {
    listOf("moveAfter", position)._move("moveAfter", this, position.next, true);
  }

  /** Takes the block out of its function. It keeps its instructions, and can be inserted again. */
  removeFromParent(): void {
    listOf("removeFromParent", this as BasicBlock).remove(this);
  }

  /** Deletes the block and its instructions. Throws if anything outside it still uses one of them. */
  eraseFromParent(): void {
    if (this.isErased) throw new IRError(`eraseFromParent: ${this} was already erased`);
    refuseIn("eraseFromParent", this.eraseProblem(), this);
    this.parent?.blocks.remove(this);
    this._erase();
  }

  private eraseProblem(): string | undefined {
    const isInside = (user: User): boolean => (user as Instruction).parent === this;
    for (const value of [this, ...this.instructions]) {
      const problem = stillUsedProblem(value, isInside);
      if (problem !== undefined) return problem;
    }
    const phis = this.successors().flatMap((block) => (block === this ? [] : block.phis()));
    const phi = phis.find((other) => other.getBasicBlockIndex(this) >= 0);
    return phi && `${this._reference()} is still named by '${phi}'; call removePredecessor on that block first`;
  }

  /** @internal Erases the block and its instructions, without checks and without regard to the symbol table. */
  _erase(): void {
    this.instructions._eraseAll();
    markErased(this);
  }

  /** @internal */
  _replaceInSuccessorPhis(from: BasicBlock, to: BasicBlock): void {
    for (const block of new Set(this.successors())) for (const phi of block.phis()) phi._replaceBlock(from, to);
  }

  /** @internal */
  override get _function(): IRFunction | undefined {
    return this.parent;
  }

  /** @internal */
  override get _canBeNamed(): boolean {
    return true;
  }

  /** @internal */
  get _list(): BlockList | undefined {
    return this.parent?.blocks;
  }
}

/** The blocks of a function. The first is its entry. */
export class BlockList extends IntrusiveList<BasicBlock, IRFunction> {
  /** @internal */
  _holds(valueId: number): boolean {
    return valueId === ValueKind.BasicBlock;
  }

  /** @internal */
  _adopt(block: BasicBlock, from: IRFunction | undefined): void {
    if (from === this.parent) return;
    const { symbols } = this.parent;
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      link(instruction);
      symbols._add(instruction);
    }
    symbols._add(block);
  }

  /** @internal */
  _release(block: BasicBlock, to: IRFunction | undefined): void {
    if (to === this.parent) return;
    const { symbols } = this.parent;
    this.parent._linkUses();
    symbols._remove(block);
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      symbols._remove(instruction);
    }
  }
}
