import fc from "fast-check";
import { IRBuilder } from "ir-builder";
import { f64, functionType, i1, i64, Module, ptr } from "ir-core";
import { parseIR } from "ir-parse";
import { instantiateWasm, type LoadedModule, loadNative, ToolchainError } from "ir-run";
import { describeWith, OLDER_LLVM_VERSIONS, testWith } from "test-support";
import { LLVM_22 } from "./support";

const WIDTHS = [8, 16, 24, 32, 48, 64];
const addOf = (n: number) => `define i${n} @add${n}(i${n} %a, i${n} %b) {\n%r = add i${n} %a, %b\nret i${n} %r }`;

const LIBRARY = `
${WIDTHS.map(addOf).join("\n")}
@counter = global i32 0
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @count, ptr null }]
define i32 @count() {
  %old = load volatile i32, ptr @counter
  %new = add i32 %old, 1
  store volatile i32 %new, ptr @counter
  ret i32 %new }
define i1 @odd(i32 %x) { %r = trunc i32 %x to i1  ret i1 %r }
define i32 @fromBool(i1 zeroext %x) { %r = zext i1 %x to i32  ret i32 %r }
define i32 @fromUnsigned(i8 zeroext %x) { %r = zext i8 %x to i32  ret i32 %r }
define i32 @fromSigned(i8 signext %x) { %r = sext i8 %x to i32  ret i32 %r }
define zeroext i8 @toUnsigned(i32 %x) { %r = trunc i32 %x to i8  ret i8 %r }
define float @third(float %x) { %r = fdiv float %x, 3.0  ret float %r }
define double @remainder2(double %a, double %b) { %r = frem double %a, %b  ret double %r }
define ptr @same(ptr %p) { ret ptr %p }
define i8 @byteAt(ptr %p, i32 %i) { %q = getelementptr i8, ptr %p, i32 %i  %r = load i8, ptr %q  ret i8 %r }
define double @storeThenLoad(ptr %to, ptr %from) { store double 9.0, ptr %to  %r = load double, ptr %from  ret double %r }
define void @fill(ptr %p, i32 %n) { call void @llvm.memset.p0.i32(ptr %p, i8 7, i32 %n, i1 false)  ret void }
define i64 @highProduct(i64 %a, i64 %b) {
  %x = sext i64 %a to i128  %y = sext i64 %b to i128  %p = mul i128 %x, %y
  %h = lshr i128 %p, 64  %r = trunc i128 %h to i64  ret i64 %r }
define i32 @getpid() noinline optnone { ret i32 -5 }
define i32 @callsOwn() { %r = call i32 @getpid()  ret i32 %r }
define i32 @"__proto__"() { ret i32 1 }
define i32 @"größe x"() { ret i32 2 }
define internal i32 @secret() { ret i32 3 }
define { i32, i32 } @pair() { ret { i32, i32 } zeroinitializer }
define fastcc void @fast() { ret void }
define void @copied(ptr byval(i64) %p) { ret void }
define void @variadic(...) { ret void }
`;

describeWith(LLVM_22, "calling from JavaScript", () => {
  describe.each([
    ["loadNative", loadNative, BigInt],
    ["instantiateWasm", instantiateWasm, Number],
  ] as const)("%s", (_name, load, toAddress) => {
    let exports: LoadedModule<unknown>["exports"];
    beforeAll(async () => void ({ exports } = await load(parseIR(LIBRARY))));

    test.each(WIDTHS)("i%i wraps, and takes both ranges", (bits) => {
      const operand = fc.bigInt(-(2n ** BigInt(bits - 1)), 2n ** BigInt(bits) - 1n);
      const inJS = (x: bigint) => (bits > 32 ? x : Number(x));
      const adds = (a: bigint, b: bigint) =>
        exports[`add${bits}`](inJS(a), inJS(b)) === inJS(BigInt.asIntN(bits, a + b));
      fc.assert(fc.property(operand, operand, adds), { seed: 1 });
    });

    test("a small i64 is a bigint too", () => expect(exports.add64(1, 2n)).toBe(3n));

    test("i1 is a boolean, and signext and zeroext are honoured", () => {
      expect([exports.odd(3), exports.odd(2), exports.fromBool(true), exports.fromBool(0)]).toEqual([
        true,
        false,
        1,
        0,
      ]);
      expect([exports.fromUnsigned(-1), exports.fromSigned(255), exports.toUnsigned(-2)]).toEqual([255, -1, 254]);
    });

    test("floats, and calls that LLVM adds", () => {
      expect(exports.third(1)).toBe(Math.fround(1 / 3));
      expect(exports.remainder2(7.5, 2)).toBe(1.5);
      expect(exports.highProduct(-(2n ** 62n), 12n)).toBe(-3n);
    });

    test("a pointer is a view, a buffer, a C string, an address or null", () => {
      const bytes = new Uint8Array(6);
      expect(exports.fill(bytes.subarray(1, 4), 3)).toBeUndefined();
      expect([...bytes]).toEqual([0, 7, 7, 7, 0, 0]);
      expect([exports.byteAt(bytes.buffer, 1), exports.byteAt(new DataView(bytes.buffer, 3), 0)]).toEqual([7, 7]);
      expect([0, 1, 2].map((i) => exports.byteAt("é", i))).toEqual([-61, -87, 0]);
      expect([exports.same(null), exports.same(2 ** 31 + 8)]).toEqual([toAddress(0), toAddress(2 ** 31 + 8)]);
    });

    test("views that overlap are the same memory", () => {
      const data = new Float64Array(20);
      expect(exports.storeThenLoad(data.subarray(11), data.subarray(11, 12))).toBe(9);
      expect(data.indexOf(9)).toBe(11);
    });

    test("a large array", () => {
      const bytes = new Uint8Array(20_000_000);
      exports.fill(bytes, bytes.length);
      expect(bytes.indexOf(0)).toBe(-1);
    });

    test("constructors run once, and each load has its own globals", async () => {
      const fresh = await load(parseIR(LIBRARY));
      expect([exports.count(), exports.count(), fresh.exports.count()]).toEqual([2, 3, 2]);
    });

    test("names", () => {
      expect([exports.callsOwn(), exports["__proto__"](), exports["größe x"]()]).toEqual([-5, 1, 2]);
      expect([exports.secret, exports.toString]).toEqual([undefined, undefined]);
    });

    test.each([
      ["add32", [1], "add32 takes 2 arguments, got 1"],
      ["add8", [1, 300], "add8: argument 2 must be an integer that fits i8, got 300"],
      ["add32", [1.5, 1], "argument 1 must be an integer"],
      ["add64", [2 ** 53 + 2, 1], "a bigint or safe integer"],
      ["add64", [2n ** 64n, 1], "fits i64"],
      ["third", ["1"], 'must be a number, got "1"'],
      ["same", [[1, 2]], "must be a typed array"],
      ["same", [undefined], "got undefined"],
      ["pair", [], "pair cannot be called from JavaScript: it returns { i32, i32 }"],
      ["fast", [], "its calling convention is fastcc"],
      ["copied", [null], "marked byval"],
      ["variadic", [], "it is variadic"],
    ])("%s refuses a wrong call (%#)", (name, args, message) => {
      expect(() => exports[name](...(args as never[]))).toThrow(message);
    });

    test("a typed IRFunction gives a typed function", async () => {
      const m = new Module("typed");
      const f = m.addFunction("f", functionType(i64, [i64, f64, i1, ptr]));
      new IRBuilder(f.appendBlock("entry")).createRet(f.args[0]);
      const loaded: LoadedModule<unknown> = await load(m);
      const result: bigint = loaded.get(f)(5n, 0.5, true, new Float64Array(1));
      expect(result).toBe(5n);
      // @ts-expect-error: a string is no f64.
      expect(() => loaded.get(f)(5n, "x", true, null)).toThrow("argument 2");
      // @ts-expect-error: too few arguments.
      expect(() => loaded.get(f)(5n)).toThrow("takes 4 arguments");
      // @ts-expect-error: a name in place of the function.
      expect(() => loaded.get("f")).toThrow("to call by name, use exports");
      expect(() => loaded.get(m.addFunction("later", functionType(i64, [])))).toThrow('"later" is not exported');
    });
  });

  test("native code that calls a missing function does not load", async () => {
    const result = loadNative(parseIR("declare void @nowhere() define void @f() { call void @nowhere()  ret void }"));
    await expect(result).rejects.toThrow(ToolchainError);
    await expect(result).rejects.toThrow("nowhere");
  });

  test("a linkonce function, which LLVM may drop, is not exported, and a weak one is", async () => {
    const m = parseIR("define linkonce_odr i32 @once() { ret i32 1 }\ndefine weak i32 @weak() { ret i32 2 }");
    for (const load of [loadNative, instantiateWasm]) {
      const { exports, get } = await load(m);
      expect([exports.once, exports.weak()]).toEqual([undefined, 2]);
      expect(() => get(m.getFunction("once")!)).toThrow("with external or weak linkage");
    }
  });

  test("a call after unload throws", async () => {
    const { exports, unload } = await loadNative(parseIR(addOf(32)));
    expect(exports.add32(1, 2)).toBe(3);
    unload();
    unload();
    expect(() => exports.add32(1, 2)).toThrow("unloaded");
  });

  describe("wasm", () => {
    const m = () =>
      parseIR(`declare i64 @toString(i1, i8, ptr)
      define hidden i64 @f(i32 %x, ptr %p) {
        %bit = trunc i32 %x to i1  %byte = trunc i32 %x to i8
        %r = call i64 @toString(i1 %bit, i8 %byte, ptr %p)  ret i64 %r }
      define double @first(ptr %p) { %r = load double, ptr %p  ret double %r }
      define void @trap() { unreachable }`);

    test("imports get and give the same forms as exports, by name or under env", async () => {
      const toString = jest.fn(() => 4);
      for (const imports of [{ toString }, { env: { toString } }]) {
        expect((await instantiateWasm(m(), { imports } as object)).exports.f(0x1fe, 8)).toBe(4n);
        expect(toString).toHaveBeenLastCalledWith(false, -2, 8);
      }
    });

    test("a missing import, and an import's wrong result, are named", async () => {
      await expect(instantiateWasm(m())).rejects.toThrow("imports has no function for toString");
      const { exports } = await instantiateWasm(m(), { imports: { toString: () => {} } });
      expect(() => exports.f(0, null)).toThrow("the result of toString must be");
    });

    test("an import may call an export while arrays are on loan", async () => {
      const wasm = await instantiateWasm(m(), {
        imports: { toString: (): unknown => wasm.exports.first(Float64Array.of(5)) },
      });
      const outer = Float64Array.of(1);
      expect([wasm.exports.f(0, outer), outer[0]]).toEqual([5n, 1]);
    });

    test("the stack is whole again after an import throws, and after it overflows", async () => {
      const m = parseIR(`
        declare void @use(ptr)
        define void @recurse() {
          %frame = alloca [100000 x i8]
          store volatile i8 0, ptr %frame
          call void @use(ptr %frame)
          call void @recurse()
          ret void
        }`);
      const use = jest.fn();
      const { exports } = await instantiateWasm(m, { imports: { use } });
      expect(exports.recurse).toThrow("out of bounds");
      const [top] = use.mock.calls[0];
      use.mockImplementation((frame) => {
        throw new Error(`at ${frame}.`);
      });
      for (let i = 0; i < 3; i++) expect(exports.recurse).toThrow(`at ${top}.`);
    });

    test("memory that is allocated is shared, not copied", async () => {
      const { exports, memory, allocate } = await instantiateWasm(m(), {
        imports: { toString: (_: never, __: never, p: number) => p },
      });
      const address = allocate(200_000);
      const view = new Float64Array(memory.buffer, address, 25_000).fill(2.5);
      expect([exports.first(address), exports.f(0, view)]).toEqual([2.5, BigInt(address)]);
      expect(allocate(1)).toBeGreaterThanOrEqual(address + 200_000);
      expect(exports.memory).toBe(memory);
      expect(() => exports.trap()).toThrow("unreachable");
    });

    test("the stand-ins for libm and compiler-rt agree with the native ones", async () => {
      const wide = ["mul", "sdiv", "udiv", "srem", "urem", "shl", "lshr", "ashr"];
      const floating = ["pow", "minnum", "maxnum"];
      const text = [
        ...wide.map(
          (op) => `define void @${op}(ptr %p, i64 %b) {
          %x = load i128, ptr %p, align 8  %y = sext i64 %b to i128  %r = ${op} i128 %x, %y
          store i128 %r, ptr %p, align 8  ret void }`,
        ),
        ...floating.map(
          (op) =>
            `define double @my_${op}(double %a, double %b) { %r = call double @llvm.${op}.f64(double %a, double %b)  ret double %r }`,
        ),
        "define double @my_round(double %a, double %b) { %r = call double @llvm.round.f64(double %a)  ret double %r }",
      ].join("\n");
      const [native, wasm] = [await loadNative(parseIR(text)), await instantiateWasm(parseIR(text))];
      const agree = (op: string, halves: BigInt64Array, b: number) => {
        const [inNative, inWasm] = [halves.slice(), halves.slice()];
        native.exports[op](inNative, b);
        wasm.exports[op](inWasm, b);
        expect(inWasm).toEqual(inNative);
      };
      const halves = fc.bigInt64Array({ minLength: 2, maxLength: 2 });
      fc.assert(fc.property(fc.constantFrom(...wide), halves, fc.integer({ min: 1, max: 127 }), agree), {
        seed: 1,
        numRuns: 400,
      });
      const samples = [NaN, 1, -1, 2, -2, Infinity];
      for (const op of floating) {
        for (const a of samples)
          for (const b of samples)
            expect([op, a, b, wasm.exports[`my_${op}`](a, b)]).toEqual([op, a, b, native.exports[`my_${op}`](a, b)]);
      }
      for (const a of [-2.5, -0.25, 0.5, 0.49999999999999994])
        expect(wasm.exports.my_round(a, 0)).toBe(native.exports.my_round(a, 0));
    });

    test("a module for another target is refused", async () => {
      await expect(instantiateWasm(new Module("m", { target: "aarch64-linux-gnu" }))).rejects.toThrow("not wasm32");
      await expect(loadNative(new Module("m", { target: "wasm32" }))).rejects.toThrow("is for wasm32");
    });
  });
});

for (const llvm of OLDER_LLVM_VERSIONS) {
  testWith([`clang-${llvm}`, `wasm-ld-${llvm}`], `both work on LLVM ${llvm}`, async () => {
    for (const load of [loadNative, instantiateWasm]) {
      const bytes = new Uint8Array(3);
      (await load(parseIR(LIBRARY), { llvm })).exports.fill(bytes, 2);
      expect([...bytes]).toEqual([7, 7, 0]);
    }
  });
}
