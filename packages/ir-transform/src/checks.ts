import { BasicBlock, IRError, IRFunction, Module } from "ir-core";
import { show } from "ir-core/internal";

/** Throws unless `fn` is a function. */
export function checkFunction(operation: string, fn: IRFunction): void {
  if (!(fn instanceof IRFunction)) throw new IRError(`${operation}: expected a function, got ${show(fn)}`);
}

/** Throws unless `m` is a module. */
export function checkModule(operation: string, m: Module): void {
  if (!(m instanceof Module)) throw new IRError(`${operation}: expected a module, got ${show(m)}`);
}

/** Throws unless `block` is a block in a function. */
export function checkPlacedBlock(operation: string, block: BasicBlock): void {
  if (!(block instanceof BasicBlock)) throw new IRError(`${operation}: expected a block, got ${show(block)}`);
  if (block.parent === undefined) throw new IRError(`${operation}: ${block} is in no function`);
}
