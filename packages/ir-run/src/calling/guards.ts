// An exception that native code does not catch would end the process. So JavaScript calls a function that may throw
// through a guard, which catches everything and has an IRError thrown in its place.
import { IRBuilder } from "ir-builder";
import {
  constNull,
  functionType,
  i32,
  IRError,
  type IRFunction,
  type Module,
  ptr,
  structType,
  voidType,
} from "ir-core";
import { abiAttributesOf } from "ir-core/internal";
import { exportedFunctions, signatureOf, symbolName } from "ir-wasm/internal";
import { addressConstant, declare } from "./imports";
import type { Koffi } from "./koffi";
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

/** Adds a guard for each function that JavaScript can call and that may throw. */
export function addGuards(m: Module, koffi: Koffi): void {
  const signature = { name: "a guard", params: [], result: { kind: "void" } } as const;
  reporter ??= new NativeMachine(koffi).addCallback(signature, reportUncaught);
  for (const f of exportedFunctions(m)) {
    if (typeof signatureOf(f) !== "string" && !f.attributes.fn.has("nounwind")) addGuard(m, f, reporter);
  }
}

function addGuard(m: Module, f: IRFunction, report: bigint): void {
  const { ret, params } = f.attributes;
  const guard = m.addFunction(guardName(symbolName(f)), f.functionType, {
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
}
