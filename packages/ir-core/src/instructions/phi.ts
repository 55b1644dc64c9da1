import type { BasicBlock } from "../blocks/basic-block";
import { type Operand, toOperand } from "../constants/literals";
import { checkIndex, IRError, refuse, show } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { isTokenLike } from "../types/queries";
import type { Type } from "../types/type";
import { placeText, shortList } from "../values/describe";
import { popOperand, storeOperand } from "../values/use";
import type { Value } from "../values/value";
import { checkUsable, toBlock, toFormerBlock } from "./checks";
import { Instruction, instructionBits, type InstructionFields, linked } from "./instruction";
import { Opcode } from "./opcodes";
import { valueTypeProblem } from "./rules";

const NO_BLOCKS: BasicBlock[] = [];
/** A phi with more entries than this is *wide*: an edit of one entry must not visit the others. */
const MAX_NARROW = 32;

/** Why there can be no phi of `type`. */
export function phiProblem(type: Type): string | undefined {
  return valueTypeProblem(type) ?? (isTokenLike(type) ? `a phi cannot have type ${type}` : undefined);
}

/** `phi`: a value that depends on the edge by which its block was entered. As in LLVM, the blocks are not operands. */
export class PHINode<T extends Type = Type> extends Instruction<T> {
  /** @internal One for each operand. */
  _blocks: BasicBlock[];
  /** The entries for each block, once a wide phi was searched. */
  private entriesByBlock?: Map<BasicBlock, Set<number>>;

  /** @internal */
  constructor(type: Type, flags = 0) {
    super();
    const self: InstructionFields = this;
    self.type = type;
    self._bits = instructionBits(Opcode.PHI | flags);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = this._op1 = this._op2 = undefined;
    this._blocks = NO_BLOCKS;
  }

  /** A new phi with no entries, in no block. */
  static create<T extends Type>(type: T, name?: string): PHINode<T> {
    refuse("PHINode.create", phiProblem(type));
    return linked(new PHINode(type), name);
  }

  /** The number of entries. */
  get numIncomingValues(): number {
    return this._blocks.length;
  }

  /** The entries as they are now. */
  incoming(): { value: Value<T>; block: BasicBlock }[] {
    return this._blocks.map((block, i) => ({ value: this._operand(i), block }));
  }

  /** Adds the entry for one edge from `block`. Two edges from one block need two entries. Returns the phi. */
  addIncoming(value: Operand<T>, block: BasicBlock): this {
    const operand = checkUsable("addIncoming", this, toOperand("addIncoming", this.type, value, this));
    this._addIncoming(operand, checkUsable("addIncoming", this, toBlock("addIncoming", block)));
    return this;
  }

  /** The value of entry `index`. */
  getIncomingValue(index: number): Value<T> {
    return this.getOperand(index);
  }

  /** Sets the value of entry `index`. */
  setIncomingValue(index: number, value: Operand<T>): void {
    this.setOperand(index, toOperand("setIncomingValue", this.type, value, this));
  }

  /** The block of entry `index`. */
  getIncomingBlock(index: number): BasicBlock {
    checkIndex("getIncomingBlock: entry", index, this._blocks.length);
    return this._blocks[index];
  }

  /** Sets the block of entry `index`. */
  setIncomingBlock(index: number, block: BasicBlock): void {
    checkIndex("setIncomingBlock: entry", index, this._blocks.length);
    this.setBlock(index, checkUsable("setIncomingBlock", this, toBlock("setIncomingBlock", block)));
  }

  /** The first entry for `block`, or -1. */
  getBasicBlockIndex(block: BasicBlock): number {
    if (this._blocks.length <= MAX_NARROW) return this._blocks.indexOf(block);
    const entries = this.entriesFor(block);
    return entries.length === 0 ? -1 : entries.reduce((a, b) => Math.min(a, b));
  }

  /** The value that comes from `block`, if there is an entry for it. */
  getIncomingValueForBlock(block: BasicBlock): Value<T> | undefined {
    const index = this.getBasicBlockIndex(block);
    return index < 0 ? undefined : this._operand(index);
  }

  /** Makes each entry for `from` an entry for `to`. */
  replaceIncomingBlockWith(from: BasicBlock, to: BasicBlock): void {
    checkUsable("replaceIncomingBlockWith", this, toBlock("replaceIncomingBlockWith", to));
    toFormerBlock("replaceIncomingBlockWith", from);
    this._replaceBlock(from, to);
  }

  /** Removes an entry, by number or as the first for a block, and returns its value. The others keep their order. */
  removeIncomingValue(entry: number | BasicBlock): Value<T> {
    const index = typeof entry === "number" ? entry : this._blocks.indexOf(entry);
    if (this._blocks[index] === undefined) {
      throw new IRError(`removeIncomingValue: '${this}' has no entry for ${show(entry)}${placeText(this)}`);
    }
    const removed = this._operand(index);
    for (let i = index + 1; i < this._blocks.length; i++) storeOperand(this, i - 1, this._operand(i));
    popOperand(this);
    this._blocks.splice(index, 1);
    this._storeBlocks(this._blocks);
    return removed;
  }

  private entriesFor(block: BasicBlock): number[] {
    if (this._blocks.length <= MAX_NARROW) return this._blocks.flatMap((other, i) => (other === block ? i : []));
    if (this.entriesByBlock === undefined) {
      this.entriesByBlock = new Map();
      this._blocks.forEach((other, i) => this.setBlock(i, other));
    }
    return [...(this.entriesByBlock.get(block) ?? [])];
  }

  /** `index` may be one past the end. */
  private setBlock(index: number, block: BasicBlock): void {
    const entries = this.entriesByBlock;
    entries?.get(this._blocks[index])?.delete(index);
    entries?.set(block, (entries.get(block) ?? new Set<number>()).add(index));
    this._blocks[index] = block;
  }

  /** @internal Sets all the blocks, without checks. */
  _storeBlocks(blocks: BasicBlock[]): void {
    this._blocks = blocks;
    this.entriesByBlock &&= undefined;
  }

  /** @internal Removes the first entry for `block`, if there is one. */
  _removeEdge(block: BasicBlock): void {
    const index = this.getBasicBlockIndex(block);
    const last = this._blocks.length - 1;
    if (index < 0) return;
    if (last < MAX_NARROW) return void this.removeIncomingValue(index);
    storeOperand(this, index, this._operand(last));
    popOperand(this);
    this.setBlock(index, this._blocks[last]);
    this.entriesByBlock?.get(this._blocks[last])?.delete(last);
    this._blocks.pop();
  }

  /** @internal Unchecked. */
  _addIncoming(value: Value, block: BasicBlock): void {
    const blocks = this._blocks;
    const count = blocks.length;
    storeOperand(this, count, value);
    // `push` would reserve room for 17 blocks, and most phis have two.
    if (count < 2) this._blocks = count === 0 ? [block] : [blocks[0], block];
    else this.setBlock(count, block);
  }

  /** @internal Unchecked. */
  _replaceBlock(from: BasicBlock, to: BasicBlock): void {
    for (const index of this.entriesFor(from)) this.setBlock(index, to);
  }

  /** @internal */
  override _clone(): this {
    const copy = super._clone();
    copy._storeBlocks(this._blocks.slice());
    return copy;
  }

  /** @internal */
  override _describeOperands(): string {
    const entry = (i: number): string => `[ ${this._operand(i)._reference()}, ${this._blocks[i]._reference()} ]`;
    return `${this.type} ${shortList(this._blocks.length, entry)}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}
