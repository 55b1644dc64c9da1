import { arrayType, f64, functionType, i1, i32, i64, i8, IRError, Module, parseIR, ptr, voidType } from "irloom";
import { createJIT, type Imports, instantiateWasm, type LoadedModule, loadNative } from "irloom/run";
import { describeWith } from "test-support";

const PROGRAM = `
@counter = global i32 5
@table = global [2 x [2 x double]] [[2 x double] [double 1.0, double 2.0], [2 x double] [double 3.0, double 4.0]]
@pair = global { i8, i32 } { i8 1, i32 2 }
@limits = constant [2 x i16] [i16 -1, i16 7]
@secret = internal global i32 0
@text = private constant [7 x i8] c"gr\\C3\\BC\\C3\\9F\\00"
declare i64 @mixed(i1 zeroext, i8 signext, double, ptr)
declare double @log(double)
declare i32 @puts(ptr)
declare i32 @abs(i32)
declare i32 @step(i32)
define i64 @callMixed() { %r = call i64 @mixed(i1 zeroext true, i8 signext -2, double 0.5, ptr @text)  ret i64 %r }
define i32 @callLibraryNames() {
  call double @log(double 1.0)  call i32 @puts(ptr @text)  %r = call i32 @abs(i32 -1)  ret i32 %r }
define double @round(double %x) { ret double 100.0 }
define double @callRound() { %r = call double @round(double 1.5)  ret double %r }
define i32 @steps() { %a = call i32 @step(i32 1)  %b = call i32 @step(i32 2)  %r = add i32 %a, %b
  store i32 %r, ptr @counter  ret i32 %r }
define i32 @apply(ptr %f, i32 %x) { %r = call i32 %f(i32 %x)  ret i32 %r }
define i64 @applyMixed(ptr %f) { %r = call i64 %f(i1 true, double 0.5, ptr @table)  ret i64 %r }
define i32 @twice(i32 %x) { %r = shl i32 %x, 1  ret i32 %r }
define ptr @ownTwice() { ret ptr @twice }
define i32 @bump(i32 %by) { %old = load i32, ptr @counter  %r = add i32 %old, %by  store i32 %r, ptr @counter  ret i32 %r }
`;

type Options = { level: 0 | 2; imports: Imports };
type Load = (m: Module, options: Options) => Promise<LoadedModule<bigint | number>>;
const LOADERS: [string, Load][] = [
  ["createJIT", async (m, options) => (await createJIT(options)).add(m)],
  ["loadNative", loadNative],
  ["instantiateWasm", instantiateWasm],
];

describeWith(["clang", "wasm-ld"], "crossing the border", () => {
  describe.each(LOADERS.flatMap(([name, load]) => ([0, 2] as const).map((level) => ({ name, load, level }))))(
    "$name at level $level",
    ({ name, load, level }) => {
      const m = parseIR(PROGRAM);
      const imports = { mixed: jest.fn(), log: jest.fn(), puts: jest.fn(), abs: jest.fn(), step: jest.fn() };
      let loaded: LoadedModule<bigint | number>;
      beforeAll(async () => void (loaded = await load(m, { level, imports })));
      afterEach(() => jest.resetAllMocks());

      test("an import gets values in the forms that an export returns", () => {
        imports.mixed.mockImplementation((_bit, _byte, _half, text) => (loaded.readString(text) === "grüß" ? -4 : 0));
        expect(loaded.exports.callMixed()).toBe(-4n);
        expect(imports.mixed.mock.calls[0].slice(0, 3)).toEqual([true, -2, 0.5]);
        imports.mixed.mockReturnValue("4");
        expect(loaded.exports.callMixed).toThrow("the result of mixed must be a bigint");
      });

      test("what the user defines or supplies under a name of the C library is what gets called", () => {
        for (const f of [imports.log, imports.puts, imports.abs]) f.mockReturnValue(42);
        expect([loaded.exports.callLibraryNames(), loaded.exports.callRound()]).toEqual([42, 100]);
        expect([imports.log.mock.calls, imports.puts.mock.calls.length]).toEqual([[[1]], 1]);
      });

      test("an intrinsic calls neither an import nor an internal function that only shares its routine's name", async () => {
        const clashing = parseIR(`declare void @log(i32)
          define internal double @exp(double %x) noinline { ret double 42.0 }
          define double @f(double %x) {
            call void @log(i32 3)  %own = call double @exp(double %x)
            %zero = call double @llvm.log.f64(double %x)  %one = call double @llvm.exp.f64(double %zero)
            %r = fadd double %own, %one  ret double %r }`);
        const log = jest.fn();
        expect([(await load(clashing, { level, imports: { log } })).exports.f(1), log.mock.calls]).toEqual([43, [[3]]]);
      });

      test("an import's exception reaches the caller", () => {
        const { steps, twice } = loaded.exports;
        const error = new RangeError("first");
        imports.step.mockImplementation((n) => {
          if (n === 1) throw error;
          // The exception that is waiting belongs to the outer call.
          return twice(10);
        });
        const counter = loaded.view("counter") as Int32Array;
        counter[0] = 5;
        expect(steps).toThrow(error);
        expect(counter[0]).toBe(name === "instantiateWasm" ? 5 : 20);
        imports.step.mockReturnValue(1);
        expect(steps()).toBe(2);
      });

      test("a callback is an address", () => {
        const { callback, releaseCallback, exports, viewAt } = loaded;
        const negate = callback(functionType(i32, [i32]), (x) => -x);
        const reads = callback(functionType(i64, [i1, f64, ptr]), (bit, x, p) => (bit ? viewAt(p, f64, 4)[3] / x : 0));
        expect([exports.apply(negate, 3), exports.applyMixed(reads)]).toEqual([-3, 8n]);
        const fails = callback(functionType(i32, [i32]), () => JSON.parse("{"));
        expect(() => exports.apply(fails, 0)).toThrow("JSON");
        releaseCallback(negate);
        expect(() => releaseCallback(negate)).toThrow("is not a callback");
        // @ts-expect-error: an i32 is no string.
        callback(functionType(i32, [i32]), (x: string) => x.length);
        expect(() => callback(functionType(voidType, [arrayType(i8, 2)]), () => {})).toThrow("it takes [2 x i8]");
      });

      test("functions and variables have addresses", () => {
        const { addressOf, exports, viewAt } = loaded;
        expect(addressOf(m.getFunction("twice")!)).toBe(exports.ownTwice());
        viewAt(addressOf("counter"), i32)[0] = 40;
        expect([exports.apply(addressOf("twice"), 4), exports.apply(addressOf("bump"), 2)]).toEqual([8, 42]);
        expect(() => addressOf("secret")).toThrow('"secret" is not exported');
        for (const bad of [0, -1, "1"]) expect(() => loaded.readString(bad as never)).toThrow(IRError);
      });

      test("a view of a variable is its memory, and of a constant a copy", () => {
        const { view, exports } = loaded;
        const counter: Int32Array = view(new Module().addGlobal("counter", i32));
        counter[0] = 10;
        expect([exports.bump(1), counter[0]]).toEqual([11, 11]);
        expect(view("table")).toEqual(Float64Array.of(1, 2, 3, 4));
        expect((view("pair") as DataView).getInt32(4, true)).toBe(2);
        (view("limits") as Int16Array).fill(0);
        expect(view("limits")).toEqual(Int16Array.of(-1, 7));
        expect(() => view("twice")).toThrow("is a function");
        expect(() => view(new Module().addGlobal("counter", i64))).toThrow("was compiled as i32, not i64");
      });
    },
  );

  test.each(LOADERS.slice(1))("%s refuses options in a surplus position", async (_name, load) => {
    await expect(Reflect.apply(load, undefined, [new Module(), {}, { level: 0 }])).rejects.toThrow("too many");
  });

  test("a view of a variable is emptied when its code is freed", async () => {
    const m = parseIR("@v = global i32 1  define i32 @read(ptr %p) { %r = load i32, ptr %p  ret i32 %r }");
    const [library, added] = [await loadNative(m), (await createJIT()).add(m)];
    const views = [library.view("v"), added.view("v")];
    library.unload();
    expect(() => added.exports.read(views[0])).toThrow("a view that was emptied");
    added.remove();
    expect(views.map((view) => view.byteLength)).toEqual([0, 0]);
  });

  test("an export that takes a pointer cannot be an import of code with another memory", async () => {
    const reader = parseIR("define i32 @first(ptr %p) { %r = load i32, ptr %p  ret i32 %r }");
    const user = parseIR("declare i32 @first(ptr)  define i32 @f(ptr %p) { %r = call i32 @first(ptr %p)  ret i32 %r }");
    const [native, wasm] = [await loadNative(reader), await instantiateWasm(reader)];
    for (const [load, from] of [
      [instantiateWasm, wasm],
      [instantiateWasm, native],
      [loadNative, wasm],
    ] as const) {
      await expect(load(user, { imports: { first: from.exports.first } })).rejects.toThrow("with another memory");
    }
    expect((await loadNative(user, { imports: native.exports })).exports.f(Int32Array.of(42))).toBe(42);
  });
});
