import { type BasicBlock, type Instruction, IRError } from "ir-core";
import { checkName, insertNewInstruction, isLinked, show, storeCallSite } from "ir-core/internal";
import { findCallSite } from "./call-site";

/** A place for new instructions. */
export interface InsertPoint {
  /** The block. */
  readonly block: BasicBlock;
  /** The instruction that they go before; `undefined` is the end of the block. */
  readonly before: Instruction | undefined;
}

/** Places and names each instruction that a builder makes. */
export interface Inserter {
  /** Puts `instruction` at `at` and gives it `name`, which is `""` for none. Most inserters end by calling another. */
  insert(instruction: Instruction, name: string, at: InsertPoint): void;
}

/** The inserters that always insert, and run no user code before they have. They need no use lists until then. */
const directInserters = new WeakSet<Inserter>();

/** Whether `inserter` is made of built-in ones only. */
export function isDirectInserter(inserter: Inserter): boolean {
  return inserter === defaultInserter || inserter === namelessInserter || directInserters.has(inserter);
}

/** Throws unless `inserter` is one. */
export function checkInserter(operation: string, inserter: Inserter): Inserter {
  if (typeof inserter?.insert === "function") return inserter;
  throw new IRError(`${operation}: an inserter needs an insert method, got ${show(inserter)}`);
}

/** What the built-in inserters that wrap another make of a name that is not empty. */
const namings = new WeakMap<Inserter, (name: string) => string>();

/** The name that `inserter` would give for `name`, as far as it is made of built-in ones. */
export function nameThrough(inserter: Inserter, name: string): string {
  if (inserter === defaultInserter || name === "") return name;
  return inserter === namelessInserter ? "" : (namings.get(inserter)?.(name) ?? name);
}

function around(operation: string, inner: Inserter, insert: Inserter["insert"], prefix = ""): Inserter {
  const inserter = { insert };
  if (isDirectInserter(checkInserter(operation, inner))) directInserters.add(inserter);
  namings.set(inserter, (name) => nameThrough(inner, prefix + name));
  return inserter;
}

/** Inserts the instruction and names it. */
export const defaultInserter: Inserter = {
  insert(instruction, name, { block, before }) {
    const isNew = !isLinked(instruction) && instruction.parent === undefined && !instruction.isErased;
    if (isNew) return insertNewInstruction(block, instruction, name, before);
    if (name !== "") checkName("a name", name);
    block.instructions.insertBefore(instruction, before);
    if (name !== "") instruction.name = name;
  },
};

/** Inserts the instruction and drops its name, so that results are numbered. Use it as the innermost inserter. */
export const namelessInserter: Inserter = {
  insert(instruction, _name, at) {
    defaultInserter.insert(instruction, "", at);
  },
};

/** Lets `inner` insert each instruction, and then calls `callback` with it. */
export function callbackInserter(callback: (instruction: Instruction) => void, inner = defaultInserter): Inserter {
  if (typeof callback !== "function") throw new IRError(`callbackInserter: expected a function, got ${show(callback)}`);
  return around("callbackInserter", inner, (instruction, name, at) => {
    inner.insert(instruction, name, at);
    callback(instruction);
  });
}

/** Puts `prefix` before each name. An unnamed instruction stays unnamed. */
export function prefixInserter(prefix: string, inner = defaultInserter): Inserter {
  checkName("prefixInserter: the prefix", prefix);
  const insert: Inserter["insert"] = (instruction, name, at) => {
    inner.insert(instruction, name === "" ? name : prefix + name, at);
  };
  return around("prefixInserter", inner, insert, prefix);
}

/**
 * Records in each instruction's `callSite` the line of your code that built it, and the verifier then reports that
 * line. It takes a stack trace for each instruction, so use it for debugging.
 */
export function callSiteInserter(inner = defaultInserter): Inserter {
  return around("callSiteInserter", inner, (instruction, name, at) => {
    if (instruction.callSite === undefined) storeCallSite(instruction, findCallSite());
    inner.insert(instruction, name, at);
  });
}
