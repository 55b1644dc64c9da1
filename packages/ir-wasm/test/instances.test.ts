import { IRError, Module, parseIR } from "irloom";
import { compile, instantiateWasm } from "irloom/run";
import { loadWasm, type WasmModule } from "irloom/wasm";
import { describeWith, testWith } from "test-support";

const WRITER = `
declare void @pause()
define void @write(ptr %p, i32 %i, i32 %value) {
  call void @pause()  %at = getelementptr i32, ptr %p, i32 %i  store i32 %value, ptr %at  ret void }`;

/** Has a variable, a frame that must survive a call out, and a function that reads through a pointer. */
const sharer = (id: number) =>
  parseIR(`
    @id = global i32 ${id}
    declare i32 @next(ptr, i32)
    define i32 @visit(ptr %from, i32 %depth) {
      %own = alloca [64 x i32]
      %id = load i32, ptr @id  %before = load i32, ptr %from
      %shifted = mul i32 %before, 10  %path = add i32 %shifted, %id
      store volatile i32 %path, ptr %own
      %less = sub i32 %depth, 1  %r = call i32 @next(ptr %own, i32 %less)
      %after = load volatile i32, ptr %own  %intact = icmp eq i32 %after, %path
      %result = select i1 %intact, i32 %r, i32 -1  ret i32 %result }`);

async function expectSharing(options: { level?: 0 | 2; llvm?: number }) {
  const next = (p: number, depth: number): unknown =>
    depth === 0 ? new Int32Array(first.memory.buffer)[p / 4] : all[depth % 3].exports.visit(p, depth);
  const first = await instantiateWasm(sharer(1), { ...options, imports: { next } });
  const more = [2, 3].map((id) => instantiateWasm(sharer(id), { ...options, imports: { next }, memory: first.memory }));
  const all: WasmModule[] = [first, ...(await Promise.all(more))];
  expect(all.map(({ memory }) => memory === first.memory)).toEqual([true, true, true]);
  for (let run = 0; run < 2; run++) expect(all[1].exports.visit(Int32Array.of(9), 6)).toBe(9232132);
}

describeWith(["clang", "wasm-ld"], "wasm instances", () => {
  describe.each([0, 2] as const)("at level %i", (level) => {
    test("no write to an array on loan is lost", async () => {
      const pause = jest.fn();
      const { exports, memory, allocate } = await instantiateWasm(parseIR(WRITER), { level, imports: { pause } });
      const array = Int32Array.of(1, 2, 3);
      pause.mockImplementationOnce(() => (array[0] = 10));
      exports.write(array, 1, 20);
      pause.mockImplementationOnce(() => exports.write(array, 2, 30));
      exports.write(array, 0, 11);
      expect([...array]).toEqual([11, 20, 30]);

      pause.mockImplementationOnce(() => (array[1] = 0x100));
      expect(() => exports.write(array, 1, 21)).toThrow("wasm and JavaScript both changed element 1");
      pause.mockImplementationOnce(() => structuredClone(array.buffer, { transfer: [array.buffer] }));
      expect(() => exports.write(array, 0, 12)).toThrow("an array was emptied during the call");

      const address = allocate(8);
      const stale = [new Int32Array(memory.buffer, address, 2), new DataView(memory.buffer), memory.buffer];
      memory.grow(1);
      for (const view of stale) expect(() => exports.write(view, 0, 0)).toThrow(IRError);
    });

    test("export names and import names are honoured", async () => {
      const m = parseIR(`
        declare i1 @a(i32) "wasm-import-module"="x" "wasm-import-name"="get"
        declare i64 @b(double, double) "wasm-import-module"="y" "wasm-import-name"="get"
        define i1 @f() "wasm-export-name"="other" { %r = call i1 @a(i32 1)  ret i1 %r }
        define i64 @g() { %r = call i64 @b(double 1.0, double 2.0)  ret i64 %r }`);
      const imports = { x: { get: (n: number) => n === 1 }, y: { get: (a: number, b: number) => a + b } };
      const { exports } = await instantiateWasm(m, { level, imports });
      expect([exports.f(), exports.other(), exports.g()]).toEqual([true, true, 3n]);
    });

    test("a supplied printf or malloc is not exchanged for another function", async () => {
      const m = parseIR(`@text = constant [4 x i8] c"hi\\0A\\00"
        declare i32 @printf(ptr, ...)  declare ptr @malloc(i32)
        define ptr @f(i32 %n) {
          call i32 (ptr, ...) @printf(ptr @text)
          %p = call ptr @malloc(i32 %n)  call void @llvm.memset.p0.i32(ptr %p, i8 0, i32 %n, i1 false)  ret ptr %p }`);
      const printf = jest.fn((text: number) => wasm.readString(text).length);
      const wasm: WasmModule = await instantiateWasm(m, { level, imports: { printf, malloc: () => 64 } });
      expect([wasm.exports.f(8), printf.mock.results]).toEqual([64, [{ type: "return", value: 3 }]]);
    });

    test("bytes that were compiled before their imports were known call those, or else stand-ins", async () => {
      const m = parseIR(`declare double @log(double)  declare double @sqrt(double)
        define double @f() { %x = call double @log(double 1.0)  %r = call double @sqrt(double %x)  ret double %r }`);
      const bytes = await compile(m, { emit: "wasm", level });
      expect((await loadWasm(bytes, m, { imports: { log: () => 49 } })).exports.f()).toBe(7);
    });

    test.each([
      ["", "", []],
      ["declare void @log(i32)", "call void @log(i32 7)", [[7]]],
      ["declare void @log(double)", "call void @log(double %r)", [[1]]],
      ["declare float @log(float)", "call float @log(float 2.0)", [[2]]],
    ])("an import named log does not take the place of llvm.log: %s", async (declaration, call, logged) => {
      const m = parseIR(`${declaration}
        define double @f(double %x) { %r = call double @llvm.log.f64(double %x)  ${call}  ret double %r }`);
      const log = jest.fn(() => 77);
      const { exports } = await instantiateWasm(m, { level, imports: { log } });
      expect([exports.f(Math.E), log.mock.calls]).toEqual([1, logged]);
    });

    test("instances that share a memory keep their data and their frames apart", () => expectSharing({ level }));
  });

  test("a function may be named then, and an import may replace a stand-in", async () => {
    const m = parseIR("define double @then(double %x) { %r = call double @llvm.sin.f64(double %x)  ret double %r }");
    expect((await instantiateWasm(m, { imports: { sin: () => 3 } })).exports.then(0)).toBe(3);
  });

  test("loadWasm takes the bytes from compile, and refuses others", async () => {
    const m = parseIR(WRITER);
    const [bytes, imports] = [await compile(m, { emit: "wasm" }), { pause() {} }];
    const array = new Int32Array(1);
    const { exports, memory } = await loadWasm(Uint8Array.from(bytes).buffer, m, { imports });
    exports.write(array, 0, 5);
    expect(array[0]).toBe(5);

    await expect(loadWasm(bytes, parseIR("@v = global i8 0"), { imports })).rejects.toThrow('do not export "v"');
    const edited = parseIR("define void @write(ptr %p, i32 %i, i64 %value) { ret void }");
    await expect(loadWasm(bytes, edited, { imports })).rejects.toThrow('have another type for "write"');
    await expect(loadWasm(bytes.subarray(0, 30), m)).rejects.toThrow("cannot load the code");
    await expect(loadWasm("bytes" as never, m)).rejects.toThrow("expected the bytes of a wasm module");
    await expect(loadWasm(bytes, new Module("m", { target: "x86_64-linux-gnu" }))).rejects.toThrow("not wasm32");
    await expect(loadWasm(bytes, m, { imports, memory })).rejects.toThrow("compile with that memory");
    await expect(loadWasm(bytes, m, { memory: {} as never })).rejects.toThrow("the memory of an instance");
  });
});

for (const llvm of [15, 19]) {
  testWith([`clang-${llvm}`, `wasm-ld-${llvm}`], `instances share a memory with LLVM ${llvm}`, () =>
    expectSharing({ llvm }),
  );
}
