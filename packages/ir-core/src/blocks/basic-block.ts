import { addRecord, handOnRecords, listRecords, removeRecord } from "../attachments/debug-records";
import { listOf } from "../containers/intrusive-list";
import { IRError, show } from "../errors";
import { addFamilies } from "../families";
import type { IRFunction } from "../globals/function";
import type { Module } from "../globals/module";
import { type Instruction, opcodeOf } from "../instructions/instruction";
import { isTerminatorOpcode, Opcode } from "../instructions/opcodes";
import type { PHINode } from "../instructions/phi";
import { BranchInst } from "../instructions/terminators";
import type { DbgRecord } from "../metadata/debug-record";
import { BlockQueries } from "../queries/block-queries";
import { refuseSurplusArguments } from "../surplus-arguments";
import { compareByIdentity } from "../text/inspect";
import { labelType } from "../types/factories";
import type { LabelType } from "../types/type";
import { refuseIn } from "../values/describe";
import { storeDebugLoc } from "../values/rare-data";
import { markErased, stillUsedProblem } from "../values/replace";
import type { User } from "../values/user";
import { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import type { BlockList } from "./block-list";
import { InstructionList } from "./instruction-list";

export interface BasicBlock extends BlockQueries {}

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
  constructor() {
    super(labelType, ValueKind.BasicBlock);
    this.parent = undefined;
    this.prev = undefined;
    this.next = undefined;
    this.instructions = new InstructionList(this);
  }

  /** A new block: in no function, or in `parent`, before `before` or else at the end. */
  static create(name?: string, parent?: IRFunction, before?: BasicBlock): BasicBlock {
    const block = new BasicBlock();
    if (name !== undefined) block.name = name;
    if (parent !== undefined || before !== undefined)
      blocksOf("BasicBlock.create", parent!).insertBefore(block, before);
    return block;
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

  /**
   * Removes the entry for one edge from `block` from each phi here. Call it when that edge goes. In a phi with more
   * than 32 entries, the last one takes its place.
   */
  removePredecessor(block: BasicBlock): void {
    if (!(block instanceof BasicBlock)) throw new IRError(`removePredecessor: expected a block, got ${show(block)}`);
    for (const phi of this.phis()) phi._removeEdge(block);
  }

  /**
   * Moves `instruction` and all after it to a new block, which follows this one and is returned. This block then
   * branches there, and the phis of the successors name the new block. A loop over `blocks` skips it; one over the
   * function's `instructions()` goes on there.
   */
  splitAt(instruction: Instruction, name?: string): BasicBlock {
    if (!this.instructions.has(instruction)) refuseIn("splitAt", `'${show(instruction)}' is not in this block`, this);
    if (instruction.opcode === Opcode.PHI || instruction.isEHPad) {
      refuseIn("splitAt", `'${instruction}' must stay at the top of its block`, this);
    }
    const tail = BasicBlock.create(name, this.parent, this.next);
    this.instructions._splitInto(tail.instructions, instruction);
    handOnRecords(this, tail);
    const branch = new BranchInst(tail);
    storeDebugLoc(branch, instruction.debugLoc);
    this.instructions._insertNew(branch, "", undefined);
    tail._replaceInSuccessorPhis(this, tail);
    return tail;
  }

  /** The debug records at the end of a block that has no terminator yet. The next instruction takes them. */
  get trailingDebugRecords(): readonly DbgRecord[] {
    return listRecords(this);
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
    blocksOf("insertInto", parent).insertBefore(this, before);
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

  static {
    addFamilies(this, [BlockQueries]);
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
  }
}

function blocksOf(operation: string, fn: IRFunction): BlockList {
  if (fn?.valueId === ValueKind.Function) return fn.blocks;
  throw new IRError(`${operation}: expected a function, got ${show(fn)}`);
}
