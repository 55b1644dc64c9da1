import fc from "fast-check";
import {
  arrayType,
  constArray,
  constNull,
  defineFunction,
  functionType,
  i32,
  i64,
  i8,
  Module,
  namedStruct,
  type Place,
  printIR,
  ptr,
  taggedUnionType,
  voidType,
} from "irloom";
import { hostTarget } from "irloom/run";
import { testWith } from "test-support";
import { defineMain, expectOutput, NOINLINE, print } from "./data-support";
import { bodyOf, define } from "./support";

const LENGTH = 8192;
const Block = arrayType(i32, LENGTH);
const Record = namedStruct("Record", { flag: i8, count: i64, items: Block });
const Maybe = taggedUnionType("Maybe", { some: Block, none: voidType });
const COUNTING = constArray(
  i32,
  Array.from({ length: LENGTH }, (_, i) => i),
);
const LARGE_ACCESS = /(load|store) (\[8192|%Record|%Maybe)/;

describe.each([hostTarget(), undefined])("for the target %s", (target) => {
  testWith("clang", "large values move as bytes, whatever overlaps or is written meanwhile", async () => {
    const m = new Module("copies", { target });
    const assign = m.addFunction("assign", functionType(voidType, [ptr, ptr]), NOINLINE);
    defineFunction(assign, (_, to, from) => to.deref(Block).store(from.deref(Block).load()));
    defineMain(m, (b) => {
      const [x, y, record] = [b.alloca(Block), b.alloca(Block), b.alloca(Record)];
      const ends = (place: Place) => print(b, place.at(1).load(), place.at(LENGTH - 1).load());
      x.store(COUNTING);
      y.store(constNull(Block));
      const [oldX, oldY] = [x.load(), y.load()];
      x.store(oldY);
      y.store(oldX);
      [x, y].forEach(ends);

      const before = y.load();
      b.range(0, i32.const(2), (i) => {
        y.at(1).store(i.add(50));
        x.store(before);
      });
      [x, y].forEach(ends);

      const longer = b.alloca(arrayType(i32, LENGTH + 1));
      longer.address.deref(Block).copyFrom(x);
      b.call(assign, longer.at(1).address, longer.address);
      ends(longer);
      longer.at(0).address.deref(Block).copyFrom(longer.at(1).address.deref(Block));
      ends(longer);

      record.store(b.struct(Record, { flag: 1, count: y.at(1).load().sext(i64), items: x.load() }));
      record.store(record.load().withField("flag", 2));
      y.zero();
      ends(y);
      y.store(record.load().field("items"));
      print(b, record.field("flag").load(), record.field("count").load());
      ends(y);
      const old = record.load();
      record.field("count").zero();
      print(b, record.field("count").load(), old.field("count"), old.withField("flag", 0).field("items").at(7));

      const maybe = b.alloca(Maybe);
      maybe.store(b.variant(Maybe, "some", x.load()));
      x.zero();
      maybe.load().match({ some: (items) => x.store(items), none() {} });
      b.variant(Maybe, "some", y.load()).match({ some() {}, none() {} });
      ends(x);
    });
    expect(printIR(m)).not.toMatch(LARGE_ACCESS);
    const expected = [
      "0 0",
      "1 8191",
      "1 8191",
      "51 8191",
      "0 8190",
      "1 8191",
      "0 0",
      "2 51",
      "1 8191",
      "0 51 7",
      "1 8191",
    ];
    await expectOutput(m, expected);
  });
});

test("only places that may overlap need memmove, and volatile places stay volatile", () => {
  const fn = define(voidType, [ptr, ptr], (b, p, q) => {
    b.alloca(Block).store(p.deref(Block).load());
    p.deref(Block).copyFrom(q.deref(Block, { volatile: true, align: 2 }));
    p.deref(Block, { volatile: true }).store(constNull(Block));
  });
  expect(bodyOf(fn).match(/@llvm.*/g)).toEqual([
    "@llvm.memcpy.p0.p0.i64(ptr align 4 %0, ptr align 4 %a, i64 32768, i1 false)",
    "@llvm.memmove.p0.p0.i64(ptr align 4 %a, ptr align 2 %b, i64 32768, i1 true)",
    "@llvm.memset.p0.i64(ptr align 4 %a, i8 0, i64 32768, i1 true)",
  ]);
});

test("a load that is volatile or has other uses stays, and so does a constant that no global can hold", () => {
  const fn = define(i32, [ptr, ptr], (b, p, q) => {
    p.deref(Block).store(q.deref(Block).load({ volatile: true }));
    const own = b.module.addGlobal("own", i32, { threadLocal: true });
    const addresses = constArray(ptr, Array(20).fill(own));
    b.alloca(addresses.type).store(addresses);
    const kept = q.deref(Block).load("kept");
    p.deref(Block).store(kept);
    kept.freeze();
    b.return(kept.at(3));
  });
  expect(bodyOf(fn)).toMatch(/load volatile [^]*\nstore \[20 x ptr\] [^]*%kept = load/);
});

test("copyFrom takes only a place of the same type", () => {
  define(voidType, [ptr], (_, p) => {
    expect(() => p.deref(Block).copyFrom(p.deref(Record))).toThrow("the source must hold a [8192 x i32]");
    expect(() => p.deref(i32).copyFrom(p)).toThrow("expected a place");
    expect(() => p.deref(namedStruct("Opaque")).zero()).toThrow("zero: ");
  });
});

const WINDOW = 20;
const Window = arrayType(i32, WINDOW);
const small = fc.nat(WINDOW - 1);
const step = fc.record({
  kind: fc.constantFrom("load", "load", "store", "store", "with", "poke", "copy", "zero", "branch"),
  at: small,
  other: small,
  pick: fc.nat(),
});

testWith("clang", "random loads, stores and copies of overlapping windows do what the values say", async () => {
  const m = new Module("random", { target: hostTarget() });
  const expected: string[] = [];
  const programs = fc.sample(fc.array(step, { minLength: 6, maxLength: 16 }), { seed: 1, numRuns: 40 });
  const functions = programs.map((steps) =>
    defineFunction(m.addFunction("", functionType(voidType, [ptr]), { ...NOINLINE, linkage: "internal" }), (b, p) => {
      const memory = Array.from({ length: 2 * WINDOW }, (_, i) => i + 1);
      const cell = (i: number) => p.deref(i32).offset(i);
      const window = (i: number) => cell(i).address.deref(Window);
      const load = (i: number) => ({ value: window(i).load(), numbers: memory.slice(i, i + WINDOW) });
      const write = (i: number, numbers: number[]) => memory.splice(i, numbers.length, ...numbers);
      p.deref(arrayType(i32, memory.length)).store(constArray(i32, memory));
      const held = [load(0)];
      for (const { kind, at, other, pick } of steps) {
        const { value, numbers } = held[pick % held.length];
        const actions = {
          load: () => held.push(load(at)),
          store: () => [window(at).store(value), write(at, numbers)],
          with: () =>
            held.push({ value: value.with(at, -other), numbers: numbers.map((n, i) => (i === at ? -other : n)) }),
          poke: () => [cell(at).store(100 + other), write(at, [100 + other])],
          copy: () => [window(at).copyFrom(window(other)), write(at, memory.slice(other, other + WINDOW))],
          zero: () => [window(at).zero(), write(at, Array(WINDOW).fill(0))],
          branch: () => [b.if(p.ne(null), () => window(at).store(value)), write(at, numbers)],
        };
        actions[kind]();
      }
      print(b, ...memory.map((_, i) => cell(i).load()));
      expected.push(memory.join(" "));
    }),
  );
  defineMain(m, (b) => {
    const memory = b.alloca(arrayType(i32, 2 * WINDOW));
    for (const fn of functions) b.call(fn, memory.address);
  });
  await expectOutput(m, expected);
});
