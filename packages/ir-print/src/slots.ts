// The numbers of values that have no name.
import { type BasicBlock, type GlobalValue, type IRFunction, type Module, type Value, voidType } from "ir-core";
import { storedNameOf, allGlobalsOf } from "ir-core/internal";

/** What stands for a value that has neither name nor number, since it is not where it is used. */
export const BAD_REFERENCE = "<badref>";

/** The number of each unnamed argument, block and instruction. */
export function numberLocals(fn: IRFunction | undefined): Map<Value, number> {
  const numbers = new Map<Value, number>();
  if (fn === undefined) return numbers;
  for (const arg of fn.args) if (storedNameOf(arg) === "") numbers.set(arg, numbers.size);
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    if (storedNameOf(block) === "") numbers.set(block, numbers.size);
    for (let value = block.instructions.first; value !== undefined; value = value.next) {
      if (storedNameOf(value) === "" && value.type !== voidType) numbers.set(value, numbers.size);
    }
  }
  return numbers;
}

/** The numbers of unnamed globals, and of the unnamed blocks whose address is taken outside their function. */
export class GlobalSlots {
  private numbers: Map<GlobalValue, number> | undefined = undefined;
  private readonly blockNumbers = new Map<IRFunction | undefined, Map<Value, number>>();

  constructor(private readonly module: Module | undefined) {}

  /** Told of each reference to a global. */
  mention(_global: GlobalValue): void {}

  /** Told of each function that the text declares, defines or calls. */
  mentionSignature(_fn: IRFunction): void {}

  /** The number of an unnamed global, or -1. */
  numberOf(global: GlobalValue): number {
    return (this.numbers ??= numberGlobals(this.module)).get(global) ?? -1;
  }

  /** The number of a block of a function other than the one being written; -1 if it has a name or no function. */
  foreignBlockNumber(block: BasicBlock): number {
    if (storedNameOf(block) !== "") return -1;
    let numbers = this.blockNumbers.get(block.parent);
    if (numbers === undefined) this.blockNumbers.set(block.parent, (numbers = numberLocals(block.parent)));
    return numbers.get(block) ?? -1;
  }
}

function numberGlobals(module: Module | undefined): Map<GlobalValue, number> {
  const numbers = new Map<GlobalValue, number>();
  for (const global of module === undefined ? [] : allGlobalsOf(module))
    if (global.name === "") numbers.set(global, numbers.size);
  return numbers;
}
