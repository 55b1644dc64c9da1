import * as ir from "irloom";
import { f32, functionType, i16, i32, i64, i8, Module, Opcode, ptr, voidType } from "irloom";
import { describeLLVM, reprint, withoutModuleId } from "test-support";
import { expectRefused } from "./support";

function expectSameAsByHand(m: Module, text: string) {
  expect(withoutModuleId(ir.printIR(m))).toBe(reprint(`source_filename = "test"\n${text}`));
}

test("types are interned, and named structs are identities", () => {
  const make = () => functionType(ir.structType([ir.arrayType(ir.intType(7), 2)]), [ir.vectorType(ptr, 2)]);
  expect(make()).toBe(make());
  expect(ir.structType([i8], { packed: true })).not.toBe(ir.structType([i8]));
  expect(ir.vectorType(i8, 2, { scalable: true })).not.toBe(ir.vectorType(i8, 2));
  expect(ir.namedStruct("T", [i8])).not.toBe(ir.namedStruct("T", [i8]));
});

test("constants compare by structure", () => {
  const make = (last) => ir.constStruct([ir.constArray(i64, [1, 2n ** 62n]), f32.const(last)]);
  expect(make(NaN).equals(make(NaN))).toBe(true);
  expect(make(0).equals(make(-0))).toBe(false);
  expect(ir.constArray(i8, [104, 105, 0]).equals(ir.constString("hi"))).toBe(true);
});

test("an array or vector takes the type of its elements, or its own", () => {
  const row = ir.arrayType(i8, 2);
  const pair = ir.constArray(i8, [1, 2]);
  expect(ir.constArray(row, [1, i8.const(2)]).equals(pair)).toBe(true);
  expect(ir.constArray(row, [pair, pair]).type).toBe(ir.arrayType(row, 2));
  expect(ir.constArray(ir.arrayType(row, 1), [pair]).type).toBe(ir.arrayType(row, 1));
  expect(ir.constVector(ir.vectorType(i8, 2), [1, 2]).equals(ir.constVector(i8, [1, 2]))).toBe(true);
  expect(() => ir.constArray(row, [1])).toThrow("[2 x i8] has 2 elements, got 1");
});

test.each<[string, (m: Module) => unknown, RegExp]>([
  ["an integer of no bits", () => ir.intType(0), /width|bits/],
  ["an array of void", () => ir.arrayType(voidType, 1), /cannot hold void/],
  ["an empty vector", () => ir.vectorType(i8, 0), /length|lane/],
  ["a second body", () => ir.namedStruct("T", [i8]).setBody([i8]), /already has a body/],
  ["an array of two types", () => ir.constArray([i8.const(1), i32.const(1)] as any), /i8/],
  ["a missing field", () => ir.constStruct(ir.structType([i8, i8]), [1]), /2/],
  ["an initializer of another type", (m) => m.addGlobal("g", i8, { initializer: f32.const(1) as any }), /i8/],
  ["an unknown linkage", (m) => m.addGlobal("g", i8, { linkage: "static" as any }), /internal/],
  ["a function of no function type", (m) => m.addFunction("f", i8 as any), /function type/],
])("%s is refused", (_, misuse, message) => {
  const m = new Module();
  expectRefused(m, () => misuse(m), message);
});

describeLLVM("judged by LLVM", () => {
  test("types and constants", () => {
    const m = new Module("test");
    const g = m.addGlobal("g", ir.namedStruct("Opaque"));
    const address = ir.constCast(Opcode.PtrToInt, g, i64);
    const cases: [ir.Constant, string][] = [
      [ir.intType(300).const(-(2n ** 200n)), `i300 ${-(2n ** 200n)}`],
      [ir.constNull(ir.pointerType(7)), "ptr addrspace(7) null"],
      [ir.undef(ir.ppcF128), "ppc_fp128 undef"],
      [ir.poison(ir.targetExtType("spirv.Image", [f32], [1])), 'target("spirv.Image", float, 1) poison'],
      [ir.constArray(i16, [0, 0]), "[2 x i16] [i16 0, i16 0]"],
      [ir.constDataArray(Float32Array.of(1, 0.5)), "[2 x float] [float 1.0, float 0.5]"],
      [ir.constArray([ir.poison(i8), ir.poison(i8)]), "[2 x i8] [i8 poison, i8 poison]"],
      [ir.constVector(i8, [3, 3]), "<2 x i8> <i8 3, i8 3>"],
      [ir.constVector([g, ir.constNull(ptr)]), "<2 x ptr> <ptr @g, ptr null>"],
      [ir.constStruct([i8.const(1), g], { packed: true }), "<{i8, ptr}> <{i8 1, ptr @g}>"],
      [ir.constStruct([]), "{} {}"],
      [ir.constAdd(address, 1, { nuw: true }), "i64 add nuw (i64 ptrtoint (ptr @g to i64), i64 1)"],
      [ir.constGEP(i32, g, [2], { inbounds: true }), "ptr getelementptr inbounds (i32, ptr @g, i64 2)"],
      [ir.constPtrAuth(g, 2, { discriminator: 9 }), "ptr ptrauth (ptr @g, i32 2, i64 9)"],
    ];
    for (const [initializer] of cases) m.addGlobal("", initializer.type, { initializer });
    const lines = cases.map(([, text], i) => `@${i} = global ${text}`);
    expectSameAsByHand(m, `%Opaque = type opaque\n@g = external global %Opaque\n${lines.join("\n")}`);
  });

  test("the properties of globals", () => {
    const m = new Module("test");
    const comdat = m.getOrInsertComdat("group", "largest");
    const a = m.addGlobal("a", i8, { initializer: 1, linkage: "weak_odr", visibility: "hidden", comdat, align: 16 });
    m.addGlobal("b", i8, { threadLocal: "initialexec", dllStorage: "dllimport", addressSpace: 2 });
    m.addGlobal("c", i8, { initializer: 2, constant: true, linkage: "private", unnamedAddr: true, section: "data" });
    m.addAlias("d", i8, a, { linkage: "internal" });
    const f = m.addFunction("f", functionType(ptr, []), { callingConv: "fastcc", gc: "shadow-stack", prefixData: a });
    const b = new ir.IRBuilder(f.appendBlock());
    const next = f.appendBlock("next");
    b.createBr(next);
    b.withInsertPoint(next, () => b.createRet(ir.blockAddress(next)));
    m.addIFunc("e", functionType(voidType, []), f);
    m.inlineAsm = "nop";
    expectSameAsByHand(
      m,
      `module asm "nop"
       $group = comdat largest
       @a = weak_odr hidden global i8 1, comdat($group), align 16
       @b = external dllimport thread_local(initialexec) addrspace(2) global i8
       @c = private unnamed_addr constant i8 2, section "data"
       @d = internal alias i8, ptr @a
       @e = ifunc void (), ptr @f
       define fastcc ptr @f() gc "shadow-stack" prefix ptr @a { br label %next next: ret ptr blockaddress(@f, %next) }`,
    );
  });
});
