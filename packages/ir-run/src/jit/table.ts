// ORC's C interface runs neither constructors nor destructors. So each module gets a table with their addresses, and
// with those of its symbols, which one look-up then gives.
import { IRBuilder } from "ir-builder";
import {
  arrayType,
  type Constant,
  ConstantAggregate,
  type ConstantInt,
  constArray,
  constNull,
  functionType,
  type GlobalValue,
  i32,
  i8,
  type Module,
  ptr,
  voidType,
} from "ir-core";

/** The addresses in a module's table. */
export interface Addresses {
  readonly symbols: readonly bigint[];
  /** Both are in the order in which to call them. */
  readonly constructors: readonly bigint[];
  readonly destructors: readonly bigint[];
}

/** Erases `llvm.global_ctors` or `llvm.global_dtors`, and returns its functions by rising priority. */
function takeFunctions(m: Module, name: string): Constant[] {
  const list = m.getGlobal(name);
  const entries = list?.initializer instanceof ConstantAggregate ? list.initializer.operands() : [];
  list?.eraseFromParent();
  const fields = entries.flatMap((entry) => (entry instanceof ConstantAggregate ? [entry.operands()] : []));
  const priority = ([first]: unknown[]): number => Number((first as ConstantInt).zextValue);
  return fields.sort((a, b) => priority(a) - priority(b)).map(([, f]) => f as Constant);
}

/**
 * Ties what the module registers with `atexit` to the module, as a shared library does, and gives the destructor that
 * runs it. Otherwise it would run when the process ends, although its code may be gone.
 */
export function bindAtExit(m: Module): void {
  const declared = (name: string): GlobalValue | undefined => {
    const global = m.getNamedValue(name);
    return global?.isDeclaration ? global : undefined;
  };
  const [atExit, declaredHandle] = [declared("atexit"), declared("__dso_handle")];
  if (!atExit && !declaredHandle) return;
  const handle = m.addGlobal("irloom.handle", i8, { linkage: "internal", initializer: 0 });
  declaredHandle?.replaceAllUsesWith(handle);

  const registerType = functionType(i32, [ptr, ptr, ptr]);
  const ownAtExit = m.addFunction("irloom.atexit", functionType(i32, [ptr]), { linkage: "internal" });
  const b = new IRBuilder(ownAtExit.appendBlock());
  const register = m.getFunction("__cxa_atexit") ?? m.addFunction("__cxa_atexit", registerType);
  b.createRet(b.createCall(registerType, register, [ownAtExit.args[0], constNull(ptr), handle]));
  atExit?.replaceAllUsesWith(ownAtExit);

  const finalizeType = functionType(voidType, [ptr]);
  b.setInsertPoint(m.addFunction(FINALIZER, functionType(voidType, []), { linkage: "internal" }).appendBlock());
  b.createCall(finalizeType, m.getFunction("__cxa_finalize") ?? m.addFunction("__cxa_finalize", finalizeType), [
    handle,
  ]);
  b.createRetVoid();
}

const FINALIZER = "irloom.finalize";

/** Adds the table as `name`, and returns what reads it, given a function that reads so many addresses. */
export function addTable(
  m: Module,
  name: string,
  symbols: readonly GlobalValue[],
): (read: (count: number) => bigint[]) => Addresses {
  const constructors = takeFunctions(m, "llvm.global_ctors");
  const finalizer = m.getFunction(FINALIZER);
  const destructors = [...(finalizer ? [finalizer] : []), ...takeFunctions(m, "llvm.global_dtors").reverse()];
  // The last entry keeps the table from being empty.
  const entries = [...symbols, ...constructors, ...destructors, constNull(ptr)];
  m.addGlobal(name, arrayType(ptr, entries.length), { constant: true, initializer: constArray(ptr, entries as never) });
  return (read) => {
    const addresses = read(entries.length);
    const take = (count: number): bigint[] => addresses.splice(0, count);
    return {
      symbols: take(symbols.length),
      constructors: take(constructors.length).filter(Boolean),
      destructors: take(destructors.length).filter(Boolean),
    };
  };
}
