import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseIR } from "irloom";
import { loadNative } from "irloom/run";
import { describeWith, exec, execOk, findPackage, installBuild, tempDir, tool } from "test-support";

const clang = (source: string, ...flags: string[]) =>
  execOk(tool("clang"), [...flags, "-x", "c", "-"], { input: source });

/** Prints what it finds, with loadNative and with the JIT. What goes wrong here would end the process. */
const SCRIPT = `
const { functionType, i32, parseIR } = require("irloom");
const { createJIT, loadNative } = require("irloom/run");
const m = parseIR(\`
  @v = global i32 3
  @text = constant [3 x i8] c"hi\\\\00"
  @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @end, ptr null }]
  declare void @bye()
  define internal void @end() { call void @bye()  ret void }
  define i32 @deep() { %a = alloca [7000000 x i8]  call void @llvm.memset.p0.i64(ptr %a, i8 1, i64 7000000, i1 true)  ret i32 7 }
  define i32 @apply(ptr %f, ptr %p) { %x = load i32, ptr %p  %r = call i32 %f(i32 %x)  ret i32 %r }\`);
const other = parseIR("define i32 @next(i32 %x) { %r = add i32 %x, 1  ret i32 %r }");
async function main() {
  const imports = { bye: () => console.log("bye") };
  for (const load of [loadNative, async (m, options) => (await createJIT(options)).add(m)]) {
    const next = (await load(other, {})).addressOf("next");
    const { exports, callback, view, readString, addressOf } = await load(m, { imports });
    for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 5, gc()));
    const twice = callback(functionType(i32, [i32]), (x) => 2 * x);
    const data = new DataView(Int32Array.of(0, 20).buffer, 4);
    console.log(exports.deep(), exports.apply(next, data), exports.apply(twice, view("v")), readString(addressOf("text")));
  }
}
main();`;

describeWith("clang", "native code", () => {
  function runScript(koffi: string, script: string) {
    const project = installBuild();
    rmSync(join(project, "node_modules/koffi"), { force: true });
    if (koffi) symlinkSync(findPackage(koffi)!, join(project, "node_modules/koffi"), "junction");
    writeFileSync(join(project, "main.js"), script);
    return exec(process.execPath, ["--expose-gc", "main.js"], { cwd: project });
  }

  test.each(["koffi", "koffi-2"])("with %s, has a program's stack, outlives its handle, and ends cleanly", (koffi) => {
    const stdout = "7 21 6 hi\n7 21 6 hi\nbye\nbye\n";
    expect(runScript(koffi, SCRIPT)).toEqual({ stdout, stderr: "", exitCode: 0, signal: null });
  });

  test("warns if koffi already runs with a smaller stack", () => {
    const script = `require("koffi").load(null); require("irloom/run").createJIT();`;
    expect(runScript("koffi", script).stderr).toContain("call koffi.config({ sync_stack_size: 8388608 })");
  });

  test("says what to install without koffi", () => {
    const script = `require("irloom/run").createJIT().catch((error) => console.log(error.message));`;
    expect(runScript("", script).stdout).toContain("npm install koffi");
  });

  test.each([0, 2] as const)(
    "at level %i, calls a library with a soname, whatever its functions' names",
    async (level) => {
      const library = join(tempDir(), "libmine.so");
      const source = `
      #include <stdarg.h>
      int own(void) { return 1; }
      int abs(int x) { return 20; }
      int crc32(int n, ...) { va_list list; va_start(list, n); return n + va_arg(list, double); }`;
      clang(source, "-shared", "-fPIC", "-fno-builtin", `-Wl,-soname,libmine${level}.so.3`, "-o", library);
      const m = parseIR(`declare i32 @own()  declare i32 @abs(i32)  declare i32 @crc32(i32, ...)
      define i32 @f() { %a = call i32 @own()  %b = call i32 @abs(i32 -1)
        %c = call i32 (i32, ...) @crc32(i32 100, double 200.0)  %s = add i32 %a, %b  %r = add i32 %s, %c  ret i32 %r }`);
      expect((await loadNative(m, { level, objects: [library] })).exports.f()).toBe(321);
    },
  );

  test.each([0, 2] as const)("at level %i, has clang's thread-local variables", async (level) => {
    const source = "_Thread_local int a = 1; static _Thread_local int b; int next(void) { return ++a + ++b; }";
    const { exports, addressOf } = await loadNative(parseIR(clang(source, "-S", "-emit-llvm", "-o", "-")), { level });
    expect([exports.next(), exports.next()]).toEqual([3, 5]);
    expect(() => addressOf("a")).toThrow("is thread-local");
  });

  test("turns an exception that it does not catch into an IRError", async () => {
    const source = `extern "C" int half(int n) { if (n % 2) throw n; return n / 2; }`;
    const text = execOk(tool("clang"), ["-S", "-emit-llvm", "-x", "c++", "-", "-o", "-"], { input: source });
    const { half } = (await loadNative(parseIR(text))).exports;
    expect(() => half(3)).toThrow("threw an exception that it did not catch");
    expect(half(4)).toBe(2);
  });

  test("rejects if a constructor throws, after the destructors have run", async () => {
    const source = `extern "C" void bye(); struct A { ~A() { bye(); } } a; struct B { B() { throw 1; } } b;`;
    const text = execOk(tool("clang"), ["-S", "-emit-llvm", "-x", "c++", "-", "-o", "-"], { input: source });
    const bye = jest.fn();
    await expect(loadNative(parseIR(text), { imports: { bye } })).rejects.toThrow("it did not catch");
    expect(bye).toHaveBeenCalledTimes(1);
  });

  test("refuses an import that JavaScript cannot be", async () => {
    const m = parseIR("declare void @say(...)  define void @f() { call void (...) @say(i32 1)  ret void }");
    await expect(loadNative(m, { imports: { say() {} } })).rejects.toThrow("say cannot be a JavaScript function");
  });
});
