// LLVM leaves open the order of two entries of `llvm.global_ctors` that have one priority, and the list must be made
// anew for each entry. So each priority gets one entry: a function that calls the user's functions in their order.
import {
  constArray,
  type Constant,
  constStruct,
  functionType,
  i32,
  IRError,
  IRFunction,
  type Module,
  ptr,
  structType,
  voidType,
} from "ir-core";
import { checkArgumentCount, checkOptions, checkRange, referenceText, show } from "ir-core/internal";
import { IRBuilder } from "../../builder/index";

/** The options of `addGlobalConstructor` and `addGlobalDestructor`. */
export interface GlobalConstructorOptions {
  /** From 0 to 65535, the default. A lower one is constructed earlier and destroyed later. C reserves those to 100. */
  priority?: number;
}

type List = "llvm.global_ctors" | "llvm.global_dtors";

const LAST_PRIORITY = 65535;
const PROCEDURE = functionType(voidType, []);

/** For each module, the function that it has for each list and priority. */
const runners = new WeakMap<Module, Map<string, IRFunction>>();

/** Has `fn`, which takes and returns nothing, run before `main`. Those of one priority run in the order of adding. */
export function addGlobalConstructor(fn: IRFunction, options: GlobalConstructorOptions = {}): void {
  checkArgumentCount("addGlobalConstructor", arguments, 2);
  const { entryBlock } = runnerFor("addGlobalConstructor", "llvm.global_ctors", fn, options);
  new IRBuilder(entryBlock!.terminator).createCall(fn, []);
}

/** Has `fn`, which takes and returns nothing, run at exit. Of those with one priority, the last added runs first. */
export function addGlobalDestructor(fn: IRFunction, options: GlobalConstructorOptions = {}): void {
  checkArgumentCount("addGlobalDestructor", arguments, 2);
  const { entryBlock } = runnerFor("addGlobalDestructor", "llvm.global_dtors", fn, options);
  new IRBuilder(entryBlock!.instructions.first).createCall(fn, []);
}

function runnerFor(operation: string, list: List, fn: IRFunction, options: GlobalConstructorOptions): IRFunction {
  const module = fn instanceof IRFunction ? fn.parent : undefined;
  if (module === undefined) throw new IRError(`${operation}: expected a function of a module, got ${show(fn)}`);
  if (fn.functionType !== PROCEDURE) {
    throw new IRError(`${operation}: ${referenceText(fn)} must have type ${PROCEDURE}, and has ${fn.functionType}`);
  }
  checkOptions(operation, options, ["priority"]);
  const { priority = LAST_PRIORITY } = options;
  checkRange(`${operation}: the priority`, priority, 0, LAST_PRIORITY);

  let known = runners.get(module);
  if (known === undefined) runners.set(module, (known = new Map<string, IRFunction>()));
  const name = `${list.slice("llvm.".length)}.${priority}`;
  let runner = known.get(name);
  if (runner?.parent !== module || runner.isDeclaration) {
    const entries = entriesOf(operation, module, list);
    runner = module.addFunction(name, PROCEDURE, { linkage: "internal" });
    new IRBuilder(runner.appendBlock("entry")).createRetVoid();
    const entry = constStruct(structType([i32, runner.type, ptr]), [priority, runner, null]);
    setEntries(module, list, [...entries, entry]);
    known.set(name, runner);
  }
  return runner;
}

/** The entries that the list has, which may have been parsed or written by hand. */
function entriesOf(operation: string, module: Module, list: List): Constant[] {
  const global = module.getNamedValue(list);
  if (global === undefined) return [];
  const initializer = module.getGlobal(list)?.initializer;
  if (initializer?.type.kind !== "array" || global.hasUses) {
    throw new IRError(`${operation}: '${global}' is no list that can be added to`);
  }
  return Array.from({ length: initializer.type.length }, (_, i) => initializer.getAggregateElement(i)!);
}

function setEntries(module: Module, list: List, entries: readonly Constant[]): void {
  const initializer = constArray(entries);
  module.getGlobal(list)?.eraseFromParent();
  module.addGlobal(list, initializer.type, { initializer, linkage: "appending" });
}
