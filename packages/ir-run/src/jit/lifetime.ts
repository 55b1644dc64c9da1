// ORC's C interface runs neither constructors nor destructors. So a module that has any gets one function that calls
// the former, and one that calls the latter.
import { IRBuilder } from "ir-builder";
import {
  type Constant,
  ConstantAggregate,
  type ConstantInt,
  ConstantPointerNull,
  constNull,
  functionType,
  type GlobalValue,
  i32,
  i8,
  type IRFunction,
  type Module,
  type PointerType,
  ptr,
  voidType,
} from "ir-core";
import { declare } from "../calling/imports";

/** The names of the two functions. A module has each only if it has something to do. */
export const START = "irloom.start";
export const END = "irloom.end";

const ACTION = functionType(voidType, []);

/** Replaces the lists of constructors and destructors in `m` by the two functions, and returns those that it added. */
export function addLifetime(m: Module): IRFunction[] {
  return [
    ...addCaller(m, START, takeFunctions(m, "llvm.global_ctors")),
    ...addCaller(m, END, [...bindAtExit(m), ...takeFunctions(m, "llvm.global_dtors").reverse()]),
  ];
}

function addCaller(m: Module, name: string, functions: readonly Constant<PointerType>[]): IRFunction[] {
  if (functions.length === 0) return [];
  const caller = m.addFunction(name, ACTION);
  const b = new IRBuilder(caller.appendBlock());
  for (const f of functions) b.createCall(ACTION, f, []);
  b.createRetVoid();
  return [caller];
}

/** Erases `llvm.global_ctors` or `llvm.global_dtors`, and returns its functions by rising priority. */
function takeFunctions(m: Module, name: string): Constant<PointerType>[] {
  const list = m.getGlobal(name);
  const entries = list?.initializer instanceof ConstantAggregate ? list.initializer.operands() : [];
  list?.eraseFromParent();
  return entries
    .flatMap((entry) =>
      entry instanceof ConstantAggregate ? [entry.operands() as [ConstantInt, Constant<PointerType>]] : [],
    )
    .sort(([a], [b]) => Number(a.zextValue) - Number(b.zextValue))
    .flatMap(([, f]) => (f instanceof ConstantPointerNull ? [] : [f]));
}

/**
 * Ties what the module registers with `atexit` to the module, as a shared library does, and returns the destructor
 * that runs it, if one is needed. Otherwise it would run when the process ends, although its code may be gone.
 */
function bindAtExit(m: Module): IRFunction[] {
  const declared = (name: string): GlobalValue | undefined => {
    const global = m.getNamedValue(name);
    return global?.isDeclaration ? global : undefined;
  };
  const [atExit, declaredHandle] = [declared("atexit"), declared("__dso_handle")];
  if (!atExit && !declaredHandle) return [];
  const handle = m.addGlobal("irloom.handle", i8, { linkage: "internal", initializer: 0 });
  declaredHandle?.replaceAllUsesWith(handle);

  const registerType = functionType(i32, [ptr, ptr, ptr]);
  const ownAtExit = m.addFunction("irloom.atexit", functionType(i32, [ptr]), { linkage: "internal" });
  const b = new IRBuilder(ownAtExit.appendBlock());
  const register = declare(m, "__cxa_atexit", registerType);
  b.createRet(b.createCall(registerType, register, [ownAtExit.args[0], constNull(ptr), handle]));
  atExit?.replaceAllUsesWith(ownAtExit);

  const finalizeType = functionType(voidType, [ptr]);
  const finalizer = m.addFunction("irloom.finalize", ACTION, { linkage: "internal" });
  b.setInsertPoint(finalizer.appendBlock());
  b.createCall(finalizeType, declare(m, "__cxa_finalize", finalizeType), [handle]);
  b.createRetVoid();
  return [finalizer];
}
