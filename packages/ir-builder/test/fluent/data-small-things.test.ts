import {
  addGlobalConstructor,
  addGlobalDestructor,
  arrayType,
  constArray,
  constNull,
  defineFunction,
  f64,
  functionType,
  i1,
  i32,
  Module,
  parseIR,
  pooledString,
  printIR,
  ptr,
  voidType,
} from "irloom";
import { run } from "irloom/run";
import { testWith } from "test-support";
import { defineMain, expectOutput, NOINLINE, print } from "./data-support";
import { bodyOf, define } from "./support";

test("a module holds each string once, and again after it was erased", () => {
  const { parent: m } = define(voidType, [], (b) => {
    expect(b.string("héllo").asValue()).toBe(b.string("héllo").asValue());
    expect(b.string(Uint8Array.of(255, 0)).asValue()).toBe(pooledString(b.module, Uint8Array.of(255, 0)));
  });
  expect([m!.globals.size, pooledString(m!, "héllo").valueType.length]).toEqual([2, 7]);
  pooledString(m!, "héllo").eraseFromParent();
  expect(pooledString(m!, "héllo").parent).toBe(m);
  expect(pooledString(new Module(), "héllo").parent).not.toBe(m);
});

testWith("clang", "constructors run by priority and in order, and destructors in reverse", async () => {
  const m = parseIR(`
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 150, ptr @parsed, ptr null }]
    declare void @parsed()`);
  const say = (name: string) =>
    defineFunction(m.getOrInsertFunction(name, functionType(voidType, [])), (b) => print(b, b.string(name)));
  say("parsed");
  for (const [name, priority] of [["first"], ["second"], ["early", 101]] as const) {
    addGlobalConstructor(say(name), { priority });
    addGlobalDestructor(say(`undo_${name}`), { priority });
  }
  defineMain(m, (b) => print(b, b.string("main")));
  await expectOutput(m, ["early", "parsed", "first", "second", "main", "undo_second", "undo_first", "undo_early"]);
});

test("a constructor takes and returns nothing", () => {
  const m = new Module();
  const [good, bad] = [voidType, i32].map((result) => m.addFunction("", functionType(result, [])));
  const before = printIR(m);
  expect(() => addGlobalConstructor(bad)).toThrow("must have type void ()");
  expect(() => addGlobalDestructor(good, { priority: 65536 })).toThrow("the priority must be");
  expect(printIR(m)).toBe(before);
});

testWith("clang", "a failed check runs its cold path, and traps unless that leaves", async () => {
  const m = new Module("checks");
  const fflush = m.addFunction("fflush", functionType(i32, [ptr]));
  const half = defineFunction(m.addFunction("half", functionType(i32, [i32]), NOINLINE), (b, n) => {
    b.check(n.sge(0), () => b.return(-1));
    b.check(n.and(1).eq(0), () => {
      print(b, b.string("odd"));
      b.call(fflush, null);
    });
    b.check(n.ne(100));
    b.return(n.ashr(1));
  });
  defineMain(m, (b) => [8, -2, 3, 4].forEach((n) => print(b, b.call(half, n))));
  expect(printIR(half).match(/!prof/g)).toHaveLength(3);
  for (const level of [0, 2] as const) {
    const { stdout, signal } = await run(m, { level });
    expect([stdout, signal]).toEqual(["4\n-1\nodd\n", expect.stringMatching(/^SIG(ILL|TRAP)$/)]);
  }
});

testWith("clang", "any intrinsic is an Expr, and true and false are operands", async () => {
  const m = new Module("intrinsics");
  const flip = defineFunction(m.addFunction("flip", functionType(i1, [i1])), (b, x) => b.return(x.xor(true)));
  defineMain(m, (b) => {
    const x = b.const(f64, 2.5);
    print(b, b.intrinsic("roundeven", [x]).fadd(1), b.intrinsic(i32, "fptosi.sat", [x.fmul(1e30)]));
    const [flag, seen] = [b.alloca(i1), b.variable(true)];
    flag.store(false);
    b.if(flag.load().eq(false), () => seen.set(false));
    print(b, b.call(flip, false), seen.get(), seen.get().select(false, true));
  });
  await expectOutput(m, ["3 2147483647", "1 0 1"]);
});

test("an array of constants is a constant, and the last instruction of another takes the name", () => {
  const fn = define(voidType, [i32], (b, n) => {
    expect(String(b.array(i32, [1, 2]))).toBe("[2 x i32] [i32 1, i32 2]");
    b.array(i32, [n, 2, n], "three");
  });
  expect(bodyOf(fn)).toContain(
    "[i32 poison, i32 2, i32 poison], i32 %a, 0\n%three = insertvalue [3 x i32] %0, i32 %a, 2",
  );
});

test("a long constant array that is filled by with stays a constant, and each step keeps its own value", () => {
  define(voidType, [i32], (b, n) => {
    const indices = Array.from({ length: 2000 }, (_, i) => i);
    const filled = indices.reduce((array, i) => array.with(i, i), b.expr(constNull(arrayType(i32, 2000))));
    const changed = filled.with(5, -1).with(5, -2);
    expect(constArray(i32, indices).equals(filled.asValue())).toBe(true);
    expect([changed.at(5), changed.at(6), changed.with(0, n).type].map(String)).toEqual([
      "i32 -2",
      "i32 6",
      "[2000 x i32]",
    ]);
    expect(() => filled.with(2000, 0)).toThrow("out of range");
  });
});
