import { IntrusiveList } from "../containers/intrusive-list";
import type { IRFunction } from "../globals/function";
import type { SymbolTable } from "../values/symbol-table";
import { ValueKind } from "../values/value-kind";
import type { BasicBlock } from "./basic-block";

/** The blocks of a function. The first is its entry. */
export class BlockList extends IntrusiveList<BasicBlock, IRFunction> {
  /** @internal */
  constructor(fn: IRFunction) {
    super(fn);
  }

  /** @internal */
  get _symbols(): SymbolTable {
    return this.parent.symbols;
  }

  /** @internal */
  _holds(valueId: number): boolean {
    return valueId === ValueKind.BasicBlock;
  }

  /** @internal `_insert` for an empty block, which gets its name on the way. Throws on a bad name. */
  _insertNew(block: BasicBlock, name: string, position: BasicBlock | undefined): void {
    this._addNodeToList(block, name);
    this._link(block, position);
  }

  /** @internal The block's instructions come along. They are linked already, as all are outside a function. */
  _addNodeToList(block: BasicBlock, name = block.name): void {
    const symbols = this._symbols;
    // The table could not find a numbered name in a block that is not linked yet.
    if (!block.instructions.isEmpty) symbols._complete();
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      symbols._add(instruction, instruction.name);
    }
    symbols._add(block, name);
  }

  /** @internal */
  _removeNodeFromList(block: BasicBlock): void {
    this.parent._linkUses();
    this._removeNames(block);
  }

  /** @internal Frees the names of `block` and its instructions. */
  _removeNames(block: BasicBlock): void {
    this._symbols._remove(block);
    for (let instruction = block.instructions.first; instruction !== undefined; instruction = instruction.next) {
      this._symbols._remove(instruction);
    }
  }
}
