import { type Operand, toOperand } from "../constants/literals";
import type { BasicBlock } from "../containers/basic-block";
import { checkIndex, IRError, refuse, show } from "../errors";
import { isTokenLike } from "../types/queries";
import type { Type } from "../types/type";
import { placeText, shortList } from "../values/describe";
import { popOperand, storeOperand } from "../values/use";
import type { Value } from "../values/value";
import { checkUsable, toBlock } from "./checks";
import { Instruction, linked } from "./instruction";
import { Opcode } from "./opcodes";
import { valueTypeProblem } from "./rules";

const NO_BLOCKS: BasicBlock[] = [];

/** Why there can be no phi of `type`. */
export function phiProblem(type: Type): string | undefined {
  return valueTypeProblem(type) ?? (isTokenLike(type) ? `a phi cannot have type ${type}` : undefined);
}

/** `phi`: a value that depends on the edge by which its block was entered. As in LLVM, the blocks are not operands. */
export class PHINode<T extends Type = Type> extends Instruction<T> {
  /** @internal One for each operand. */
  _blocks: BasicBlock[];

  /** @internal */
  constructor(type: Type, flags = 0) {
    super(type, Opcode.PHI | flags);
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
    const fn = this.parent?.parent;
    const isLocal = fn !== undefined && value instanceof Instruction && value.parent?.parent === fn;
    if (isLocal && value.type === this.type && fn.blocks.has(block)) {
      this._addIncoming(value, block);
      return this;
    }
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
    this._blocks[index] = checkUsable("setIncomingBlock", this, toBlock("setIncomingBlock", block));
  }

  /** The first entry for `block`, or -1. */
  getBasicBlockIndex(block: BasicBlock): number {
    return this._blocks.indexOf(block);
  }

  /** The value that comes from `block`, if there is an entry for it. */
  getIncomingValueForBlock(block: BasicBlock): Value<T> | undefined {
    const index = this._blocks.indexOf(block);
    return index < 0 ? undefined : this._operand(index);
  }

  /** Makes each entry for `from` an entry for `to`. */
  replaceIncomingBlockWith(from: BasicBlock, to: BasicBlock): void {
    checkUsable("replaceIncomingBlockWith", this, toBlock("replaceIncomingBlockWith", to));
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
    return removed;
  }

  /** @internal Unchecked. */
  _addIncoming(value: Value, block: BasicBlock): void {
    const blocks = this._blocks;
    const count = blocks.length;
    storeOperand(this, count, value);
    // `push` would reserve room for 17 blocks, and most phis have two.
    if (count < 2) this._blocks = count === 0 ? [block] : [blocks[0], block];
    else blocks.push(block);
  }

  /** @internal Unchecked. */
  _replaceBlock(from: BasicBlock, to: BasicBlock): void {
    const blocks = this._blocks;
    for (let i = blocks.indexOf(from); i >= 0; i = blocks.indexOf(from, i + 1)) blocks[i] = to;
  }

  /** @internal */
  override _clone(): this {
    const copy = super._clone();
    copy._blocks = this._blocks.slice();
    return copy;
  }

  /** @internal */
  override _describeOperands(): string {
    const entry = (i: number): string => `[ ${this._operand(i)._reference()}, ${this._blocks[i]._reference()} ]`;
    return `${this.type} ${shortList(this._blocks.length, entry)}`;
  }
}
