// An exception that native code does not catch would end the process. So JavaScript calls a function that may throw
// through a guard, which catches everything and has an IRError thrown in its place.
import { IRBuilder } from "ir-builder";
import {
  ConstantAggregate,
  constArray,
  constNull,
  constStruct,
  functionType,
  i32,
  IRError,
  IRFunction,
  type Module,
  ptr,
  type StructType,
  structType,
  type Value,
  voidType,
} from "ir-core";
import { abiAttributesOf } from "ir-core/internal";
import { exportedFunctions, signatureOf, symbolName } from "ir-wasm/internal";
import { addressConstant, declare } from "./imports";
import { ACTION, type Koffi } from "./koffi";
import { guardName, NativeMachine } from "./machine";

/** Whether `m` throws, or calls C++. Microsoft's exceptions work otherwise, and get no guard. */
export function mayThrow(m: Module): boolean {
  const throws = (f: IRFunction): boolean => f.isDeclaration && /^(__cxa_(re)?throw$|_Z)/.test(f.name);
  return process.platform !== "win32" && [...m.functions].some(throws);
}

let reporter: bigint | undefined;

function reportUncaught(): never {
  throw new IRError("the compiled code threw an exception that it did not catch");
}

function needsGuard(f: IRFunction): boolean {
  return typeof signatureOf(f) !== "string" && !f.attributes.fn.has("nounwind");
}

/** Guards what may throw among the exports, the constructors and the destructors. Returns the exports' guards. */
export function addGuards(m: Module, koffi: Koffi): IRFunction[] {
  const report = (reporter ??= new NativeMachine(koffi).addCallback({ name: "a guard", ...ACTION }, reportUncaught));
  const guards = exportedFunctions(m)
    .filter(needsGuard)
    .map((f) => addGuard(m, f, report));
  for (const name of ["llvm.global_ctors", "llvm.global_dtors"]) {
    const list = m.getGlobal(name);
    if (!(list?.initializer instanceof ConstantAggregate)) continue;
    list.initializer = constArray(list.initializer.operands().map((entry) => guardedEntry(m, entry, report)));
  }
  return guards;
}

/** An entry of the list of constructors or destructors, with a guard in place of its function. */
function guardedEntry(m: Module, entry: Value, report: bigint): Value {
  const [priority, f, ...rest] = entry instanceof ConstantAggregate ? entry.operands() : [];
  if (!(f instanceof IRFunction) || !needsGuard(f)) return entry;
  const guard = addGuard(m, f, report, "");
  guard.linkage = "internal";
  return constStruct(entry.type as StructType, [priority, guard, ...rest]);
}

function addGuard(m: Module, f: IRFunction, report: bigint, name = guardName(symbolName(f))): IRFunction {
  const { ret, params } = f.attributes;
  const guard = m.addFunction(name, f.functionType, {
    attributes: { ret: abiAttributesOf(ret), params: params.map(abiAttributesOf) },
  });
  guard.personality = declare(m, "__gxx_personality_v0", functionType(i32, [], { varArg: true }));
  const [entry, returned, caught] = [guard.appendBlock(), guard.appendBlock(), guard.appendBlock()];
  const b = new IRBuilder(entry);
  const result = b.createInvoke(f, returned, caught, guard.args, { attributes: { fn: "noinline" } });
  const isVoid = f.returnType.kind === "void";
  b.setInsertPoint(returned);
  if (isVoid) b.createRetVoid();
  else b.createRet(result);

  b.setInsertPoint(caught);
  const pad = b.createLandingPad(structType([ptr, i32]));
  pad.addClause(constNull(ptr));
  const [action, beginCatch] = [functionType(voidType, []), functionType(ptr, [ptr])];
  b.createCall(beginCatch, declare(m, "__cxa_begin_catch", beginCatch), [b.createExtractValue(pad, [0])]);
  b.createCall(action, declare(m, "__cxa_end_catch", action), []);
  b.createCall(action, addressConstant(report), []);
  if (isVoid) b.createRetVoid();
  else b.createRet(constNull(f.returnType));
  return guard;
}
