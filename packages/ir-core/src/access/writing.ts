// How sibling packages change the model without checks, and without building the use lists of a lazy function (see
// use.ts). The caller answers for what each comment asks.
import type { AttributeList } from "../attributes/attribute-list";
import type { BasicBlock } from "../blocks/basic-block";
import type { ConstantInt } from "../constants/scalars";
import type { IRFunction } from "../globals/function";
import type { GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import type { CallBase } from "../instructions/calls";
import type { Instruction } from "../instructions/instruction";
import type { PHINode } from "../instructions/phi";
import type { SwitchInst } from "../instructions/terminators";
import { ownRare } from "../values/rare-data";
import { markErased } from "../values/replace";
import type { Value } from "../values/value";

/**
 * Puts an instruction that has no block and no name into `block`: before `before`, or else at the end. Only `name` is
 * checked, before anything changes. The caller has seen that the block is not erased, that nothing follows a
 * terminator, and that a named instruction has a result. `areOperandsFound` says that the caller has also seen that
 * each operand `isFoundFrom` the block's function, or will `link` the instruction itself.
 */
export function insertNewInstruction(
  block: BasicBlock,
  instruction: Instruction,
  name: string,
  before: Instruction | undefined,
  areOperandsFound = false,
): void {
  block.instructions._insertNew(instruction, name, before, areOperandsFound);
}

/** Takes `instruction` out of its block and frees its name. The caller inserts it again at once, or erases it. */
export function takeOutInstruction(instruction: Instruction): void {
  instruction.parent!.instructions._takeOut(instruction);
}

/** Erases an instruction that is in a block and has no use. Its debug records go to the next one. */
export function eraseUnusedInstruction(instruction: Instruction): void {
  const list = instruction.parent!.instructions;
  list._willRemove(instruction);
  list._takeOut(instruction);
  markErased(instruction);
}

/** Puts an empty block that has no function and no name into `fn`: before `before`, or else at the end. */
export function insertNewBlock(fn: IRFunction, block: BasicBlock, name: string, before: BasicBlock | undefined): void {
  fn.blocks._insertNew(block, name, before);
}

/** Erases a block that is in a function, and its instructions. The caller replaces the uses that remain. */
export function eraseBlockUnchecked(block: BasicBlock): void {
  const { blocks } = block.parent!;
  blocks._removeNames(block);
  blocks._unlink(block);
  block._erase();
}

/** Appends a global that has no module. Its `name` is valid and free. */
export function appendNewGlobal(module: Module, global: GlobalValue, name: string): void {
  global._name = name;
  module._listOf(global.valueId)._insert(global, undefined);
}

/** Erases a declaration that is in a module and has no use. */
export function eraseUnusedDeclaration(fn: IRFunction): void {
  fn.parent!.symbols._remove(fn);
  fn.parent!.functions._unlink(fn);
  fn._isLazy = false;
  markErased(fn);
}

/** Sets the name of a value that is in no symbol table, or that `enterNamesLater` will be told of. */
export function storeName(value: Value, name: string): void {
  value._name = name;
}

/** Tells `fn` of values that got their valid, free names from `storeName`. It keeps the array. */
export function enterNamesLater(fn: IRFunction, values: readonly Value[]): void {
  fn.symbols._addLater(values);
}

/** Sets operand `index`, which may be one past the end, of an instruction that is not linked, and leaves it so. */
export function storeUnlinkedOperand(instruction: Instruction, index: number, value: Value): void {
  instruction._store(index, value);
}

/** `phi.addIncoming(value, block)`. */
export function addIncomingUnchecked(phi: PHINode, value: Value, block: BasicBlock): void {
  phi._addIncoming(value, block);
}

/** Sets the blocks of `phi`, one for each of its operands. It keeps the array. */
export function storeIncomingBlocks(phi: PHINode, blocks: BasicBlock[]): void {
  phi._storeBlocks(blocks);
}

/** `instruction.addCase(value, block)`. */
export function addCaseUnchecked(instruction: SwitchInst, value: ConstantInt, block: BasicBlock): void {
  instruction._addCase(value, block);
}

/** Adds a case to a switch that is not linked, and leaves it so. */
export function addUnlinkedCase(instruction: SwitchInst, value: ConstantInt, block: BasicBlock): void {
  instruction._store(instruction._caseValues.push(value) + 1, block);
}

/** Sets the attributes, whether or not they suit the signature. */
export function storeAttributes(holder: CallBase | IRFunction, attributes: AttributeList): void {
  holder._attributes = attributes;
}

/** Sets the calling convention by LLVM's number. */
export function storeCallingConvNumber(holder: CallBase | IRFunction, number: number): void {
  holder._callingConv = number;
}

/** Sets what `instruction.callSite` gives. */
export function storeCallSite(instruction: Instruction, site: string | undefined): void {
  ownRare(instruction).callSite = site;
}
