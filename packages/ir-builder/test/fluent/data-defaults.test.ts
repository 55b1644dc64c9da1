// Places claim no alignment that they may lack, and read no index in a way that was not meant.
import {
  arrayType,
  constArray,
  constNull,
  defineFunction,
  f32,
  functionType,
  i1,
  i16,
  i32,
  i64,
  i8,
  IRError,
  Module,
  ptr,
  structType,
  vectorType,
  voidType,
} from "irloom";
import { testWith } from "test-support";
import { defineMain, expectOutput, NOINLINE, print } from "./data-support";
import { bodyOf, declarePrintf, define } from "./support";

const Lanes = vectorType(f32, 8);
const Mixed = structType([i32, i64, i32, f32, f32, f32, f32]);

const alignsIn = (text: string) => text.match(/(?<=(load|store|atomicrmw) .*align )\d+/g)?.map(Number);

testWith("clang", "with no target: fields, vectors behind plain pointers and byte indices run right", async () => {
  const m = new Module("defaults");
  const scale = defineFunction(m.addFunction("scale", functionType(voidType, [ptr]), NOINLINE), (_, p) => {
    const mixed = p.deref(Mixed, { align: 16 });
    for (const k of [3, 4, 5, 6]) mixed.field(k).store(mixed.field(k).load().fadd(2));
    mixed.field(1).atomic("add", 5);
  });
  const bump = defineFunction(m.addFunction("bump", functionType(voidType, [ptr]), NOINLINE), (_, p) => {
    for (const lanes of [p.deref(Lanes), p.deref(arrayType(Lanes, 2)).at(1), p.deref(structType([Lanes])).field(0)]) {
      lanes.store(lanes.load().fadd(1));
    }
  });
  const entries = Array.from({ length: 256 }, (_, i) => 1000 + i);
  const table = m.addGlobal("table", arrayType(i32, 256), { initializer: constArray(i32, entries) });
  defineMain(m, (b) => {
    const [mixed, floats] = [b.alloca(Mixed, { align: 16 }), b.alloca(arrayType(f32, 17), { align: 32 })];
    mixed.zero();
    floats.zero();
    b.call(scale, mixed.address);
    b.call(bump, floats.at(1).address);
    print(b, mixed.field(3).load(), mixed.field(1).load(), floats.at(1).load(), floats.at(16).load());
    print(b, b.global(table).at(i8.const(200)).load(), b.global(table).at(0).offset(i8.const(200)).load());
    print(
      b,
      b.global(table).at(9).offset(i8.const(-1)).load(),
      b.place(arrayType(i32, 0), table).at(i8.const(200)).load(),
    );
  });
  await expectOutput(m, ["2 5 2 1", "1200 1200", "1008 1200"]);
});

test("with no target, a field has the alignment that it has on every target", () => {
  const fn = define(voidType, [ptr], (_, p) => {
    p.deref(Mixed, { align: 16 }).field(0).load();
    p.deref(Mixed, { align: 16 }).field(3).load();
    p.deref(structType([ptr, ptr, f32]), { align: 16 })
      .field(2)
      .load();
    p.deref(ptr, { align: 16 }).offset(1).load();
    p.deref(structType([i32, ptr]), { align: 16 })
      .field(1)
      .atomic("xchg", null);
  });
  expect(alignsIn(bodyOf(fn))).toEqual([16, 4, 8, 4, 8]);
});

test("a vector has its element's alignment, unless more is told or known", () => {
  const fn = define(voidType, [ptr], (b, p) => {
    b.place(Lanes, p).offset(1).load();
    p.deref(ptr).deref(Lanes, { volatile: true }).load();
    p.deref(Lanes, { align: 32 }).load();
    b.alloca(Lanes).load();
    b.alloca(structType([Lanes, i8]))
      .field(0)
      .load();
    b.alloca(Lanes).address.deref(Lanes).load();
    b.alloca(arrayType(f32, 8)).address.deref(Lanes).load();
    b.global(b.module.addGlobal("lanes", arrayType(Lanes, 2)))
      .at(1)
      .load();
  });
  expect(alignsIn(bodyOf(fn))).toEqual([4, 8, 4, 32, 32, 32, 32, 4, 32]);
});

test("a computed index that cannot reach the last element is refused", () => {
  define(voidType, [ptr, i1, i8, i16], (_, p, bit, byte, short) => {
    const array = (length: number) => p.deref(arrayType(i32, length));
    for (const mistake of [
      () => array(2).at(bit),
      () => array(129).at(byte),
      () => array(32769).at(short),
      () => array(0).at(short),
      () => p.deref(i32).offset(short),
    ]) {
      expect(mistake).toThrow(/is read as signed.*zext\(i64\)/);
    }
    array(128).at(byte);
    array(256).at(byte.zext(i32));
    p.deref(i32).offset(i8.const(-1));
  });
});

test("an index as wide as the target's addresses is wide enough", () => {
  const m = new Module("m", { dataLayout: "e-p:16:8" });
  const fn = defineFunction(m.addFunction("f", functionType(ptr, [ptr, i16])), (b, p, n) =>
    b.return(p.deref(i8).offset(n).address),
  );
  expect(bodyOf(fn)).toContain("getelementptr inbounds i8, ptr %0, i16 %1");
});

test("a large constant that is nearly zero needs no global", () => {
  const Big = structType([arrayType(i32, 8192), i32]);
  const fn = define(voidType, [ptr], (b, p) => p.deref(Big).store(b.struct(Big, [constNull(Big.elements[0]), 7])));
  expect(bodyOf(fn)).toMatch(/llvm.memset[^]*store i32 7/);
  expect(fn.parent!.globals.size).toBe(0);
});

test("a variadic true is the int 1", () => {
  const fn = define(voidType, [ptr], (b, p) => b.call(declarePrintf(b.module), p, true, false));
  expect(bodyOf(fn)).toContain("@printf(ptr %a, i32 1, i32 0)");
});

test("an option that is undefined is not given", () => {
  const fn = define(voidType, [ptr], (b, p) => {
    const packed = p.deref(structType([i8, i32], { packed: true }), { volatile: true }).field(1);
    const none = { align: undefined, volatile: undefined, ordering: undefined };
    packed.store(packed.load(none), none);
    packed.atomic("add", 1, { volatile: undefined, ordering: undefined });
    b.global(b.module.addGlobal("loose", i32, { align: 1 }), { align: undefined, volatile: true }).load();
  });
  expect(bodyOf(fn).match(/volatile.*align 1$/gm)).toHaveLength(4);
});

test("options of the wrong kind, or in a surplus position, are refused", () => {
  define(voidType, [ptr, i32], (b, p, n) => {
    const place = p.deref(i32);
    for (const mistake of [
      () => place.store(1, undefined, { volatile: true }),
      () => place.load("x", { volatile: true }),
      () => place.load(true),
      () => place.load([]),
      () => place.load({ volatile: "yes" }),
      () => place.zero({ volatile: true }),
      () => p.deref(i32, { volatile: 1 }),
      () => p.deref(i32, undefined, { align: 1 }),
      () => n.add(1, "x", { nsw: true }),
      () => n.sext(i64, "x", {}),
      () => n.saddWithOverflow(1, { name: "x" }),
      () => b.alloca(i32, "x", { align: 16 }),
      () => b.alloca(i32, 16),
    ]) {
      expect(mistake).toThrow(IRError);
    }
  });
});
