// Which functions of a module have their use lists built; see use.ts.
//
// The lists take twice the memory of the instructions, and most passes finish one function before they go on to the
// next. So when a query links a function, the one that was linked before it becomes lazy again. That nearly halves
// the processor time of the editing benchmark, since short-lived objects cost a collector little. A function keeps its
// lists for good once it is linked a second time, which bounds the extra work. An instruction stays linked once a `Use`
// by it is handed out, so that those stay the same objects wherever it moves.
import { findsOperands } from "../instructions/instruction";
import { BlockBit } from "../values/bits";
import { dropRareIfEmpty, findRare } from "../values/rare-data";
import { link, unlink } from "../values/use";
import type { IRFunction } from "./function";

/** The state of the use lists of one module's functions. */
export class LinkedFunctions {
  /** The functions that may be lazy. */
  private lazy: IRFunction[] = [];
  /** The function that was linked last, if it may become lazy again. */
  private latest: IRFunction | undefined = undefined;

  /** Takes in a function that enters the module. Its new instructions may stay out of the use lists. */
  add(fn: IRFunction): void {
    fn._isLazy = true;
    this.lazy.push(fn);
  }

  /** Completes the use lists of the values of `fn`, which is lazy. */
  linkOne(fn: IRFunction): void {
    if (this.latest !== undefined && !this.latest._keepsLinks) makeLazy(this.latest);
    this.latest = fn;
    linkInstructions(fn);
  }

  /** Completes the use lists of the globals, for good. */
  linkAll(): void {
    if (this.lazy.length === 0) return;
    for (const fn of this.lazy) {
      if (fn._isLazy) linkInstructions(fn);
      fn._keepsLinks = true;
    }
    this.lazy = [];
    this.latest = undefined;
  }
}

function linkInstructions(fn: IRFunction): void {
  fn._isLazy = false;
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    for (let instruction = block.instructions.first; instruction; instruction = instruction.next) link(instruction);
  }
}

function makeLazy(fn: IRFunction): void {
  fn._isLazy = fn._keepsLinks = true;
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    for (let instruction = block.instructions.first; instruction; instruction = instruction.next) {
      if (!findRare(instruction)?.hasHeldUses && findsOperands(fn, instruction)) unlink(instruction);
    }
  }
  for (let block = fn.blocks.first; block !== undefined; block = block.next) {
    block._bits &= ~BlockBit.BackLinked;
    dropRareIfEmpty(block);
    for (let instruction = block.instructions.first; instruction; instruction = instruction.next)
      dropRareIfEmpty(instruction);
  }
}
