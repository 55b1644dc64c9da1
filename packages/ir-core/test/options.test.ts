import * as ir from "irloom";
import { functionType, i32, Module, Opcode } from "irloom";
import { expectRefused, start } from "./support";

const type = functionType(i32, []);

test("an option that is undefined is not given", () => {
  const m = new Module("m", { target: undefined, dataLayout: undefined });
  m.addFunction("f", type, { linkage: undefined, argNames: undefined, addressSpace: undefined });
  m.addGlobal("g", i32, { initializer: 0, constant: undefined, align: undefined });
  expect(ir.printIR(m)).toContain("@g = global i32 0\n\ndeclare i32 @f()\n");
  const sum = ir.BinaryOperator.create(Opcode.Add, i32.const(1), i32.const(2)).setFlags({ nsw: true });
  expect(sum.setFlags({ nsw: undefined }).flags).toEqual({ nsw: true });
});

test.each<[(fixture: any) => unknown, RegExp]>([
  [() => new (Module as any)("m", {}, { target: "wasm32" }), /too many arguments/],
  [({ m }) => m.addFunction("g", type, undefined, { linkage: "internal" }), /too many arguments/],
  [({ m }) => m.addFunction("g", type, ["internal"]), /expected an options object/],
  [({ m }) => m.addFunction("g", type, new Map([["linkage", "internal"]])), /expected an options object/],
  [({ m }) => m.getOrInsertFunction("f", m.getFunction("f").functionType, { linkge: "weak" }), /unknown option/],
  [({ m }) => m.addGlobal("g", i32, { constant: "false" }), /constant must be true or false/],
  [({ m }) => m.addGlobal("g", i32, { dsoLocal: 1 }), /dsoLocal must be true or false/],
  [({ f }) => f.appendBlock("next", { before: f.entryBlock }), /too many arguments/],
  [({ x }) => (ir.BinaryOperator as any).create(Opcode.Add, x, x, "sum", { nsw: true }), /too many arguments/],
  [() => ir.AllocaInst.create(i32, 4, { size: 2 } as any), /unknown option "size"/],
  [() => ir.inlineAsm(type, "", "=r", { sideEffect: "yes" } as any), /sideEffect must be true or false/],
  [() => (ir as any).inlineAsm(type, "", "=r", undefined, { sideEffect: true }), /too many arguments/],
  [() => (ir as any).sizeOf(i32, undefined, { intType: i32 }), /too many arguments/],
  [() => (ir.LoadInst.create(i32, ir.constNull(ir.ptr), 4).volatile = "no" as any), /true or false/],
  [({ x, y }) => x.replaceUsesWithIf(y), /expected a function/],
  [({ x }) => ir.FreezeInst.create(x).copyIRFlags(x), /expected an instruction/],
  [({ m }) => ir.BasicBlock.create().insertInto(m), /expected a function/],
  [({ entry }) => ir.BasicBlock.create("next", undefined, entry), /expected a function/],
  [({ x, entry }) => ir.SwitchInst.create(x, ir.BasicBlock.create()).addCase(1, entry), /the entry block/],
])("misuse %# is refused", (misuse, message) => {
  const fixture = start();
  expectRefused(fixture.m, () => misuse(fixture), message);
});
