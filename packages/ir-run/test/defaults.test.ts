// Programs that LLVM's own defaults get wrong, and that must be right here with no options.
import { join } from "node:path";
import { Module, parseIR, printIR, VerifyError } from "irloom";
import { compile, optimize, run } from "irloom/run";
import { describeWith, exec, tempDir, testWith, writeTempFile } from "test-support";
import { assemblyOf, compileC, folderWith, fromClang, program } from "./support";

const TOOLS = ["clang", "opt", "llc", "cc"];
const X86 = "x86_64-unknown-linux-gnu";
const OWN_ABS = "define i32 @abs(i32 %x) {\n%r = add i32 %x, 100\nret i32 %r }";
const C_ABS = "int abs(int x) { return x + 100; }";
const callsAbs = (abs = "declare i32 @abs(i32)") => program("%r = call i32 @abs(i32 1)\nret i32 %r", abs);

describeWith(TOOLS, "a function with the name of one in the C library", () => {
  describe.each([0, 2] as const)("at level %d", (level) => {
    test("is called, and the module stays as it was", async () => {
      const m = program(
        `%a = call i32 @abs(i32 1)
        %rounded = call double @round(double 1.0)
        %b = fptosi double %rounded to i32
        %r = add i32 %a, %b
        ret i32 %r`,
        `${OWN_ABS} define internal double @round(double %x) { ret double 20.0 }`,
      );
      const before = printIR(m);
      expect((await run(m, { level })).exitCode).toBe(121);
      expect((await run(m, { level, llvm: folderWith(["opt", "llc"]) })).exitCode).toBe(121);
      expect((await run(await optimize(m, { level }))).exitCode).toBe(121);
      expect(printIR(m)).toBe(before);
    });

    test("does not get the calls that are meant for the library's", async () => {
      const m = program(
        `%two = sitofp i32 %argc to double
        %cube = call double @llvm.pow.f64(double %two, double 3.5)
        %log = call double @llvm.log.f64(double %cube)
        %exp = call double @llvm.exp.f64(double %two)
        call i32 (ptr, ...) @printf(ptr @text, double %cube, double %log, double %exp)
        store volatile i32 1, ptr @log
        %a = call i32 @pow(i32 %argc)
        %r = call i32 @malloc(i32 %a)
        ret i32 %r`,
        `@text = constant [15 x i8] c"%.1f %.1f %.1f\\00"  @log = internal global i32 0  @exp = global i32 0
        define internal i32 @pow(i32 %x) noinline { ret i32 %x }
        declare i32 @printf(ptr, ...)  declare i32 @malloc(i32)`,
      );
      const before = printIR(m);
      const result = await run([m, parseIR("define i32 @malloc(i32 %x) { ret i32 %x }")], { level, args: ["a"] });
      expect([result.stdout, result.exitCode, printIR(m)]).toEqual(["11.3 2.4 7.4", 2, before]);
    });

    test("is refused where it would get such a call and must keep its name", async () => {
      const sine = "@sin(double %x) noinline { %y = call double @llvm.sin.f64(double %x)  ret double %y }";
      const body = "%x = sitofp i32 %argc to double  %y = call double @sin(double %x)  %r = fptosi double %y to i32";
      expect((await run(program(`${body}  ret i32 %r`, `define internal double ${sine}`), { level })).exitCode).toBe(0);
      const m = parseIR(`@sin = global i32 0  define double ${sine.replace("@sin", "@f")}`);
      await expect(compile(m, { level })).rejects.toThrow(/reaches the variable @sin/);
    });

    test("is not called in place of another", async () => {
      const m = program(
        "call i32 (ptr, ...) @printf(ptr @text)\nret i32 0",
        '@text = constant [4 x i8] c"hi\\0A\\00" declare i32 @printf(ptr, ...) define i32 @puts(ptr %s) { ret i32 0 }',
      );
      expect((await run(m, { level })).stdout).toBe("hi\n");
    });

    test("is called in another module, an object, a library and a C file", async () => {
      const folder = tempDir();
      const object = compileC(C_ABS, join(folder, "abs.o"), "-c");
      compileC(C_ABS, join(folder, "libown.so"), "-shared");
      const results = await Promise.all([
        run([callsAbs(), parseIR(OWN_ABS)], { level }),
        run(callsAbs(), { level, objects: [object] }),
        run(callsAbs(), { level, libraries: ["own"], libraryPaths: [folder] }),
        run(callsAbs(), { level, objects: [writeTempFile("abs.c", C_ABS)] }),
        run(parseIR(OWN_ABS), {
          level,
          objects: [writeTempFile("main.c", "int abs(int); int main() { return abs(1); }")],
        }),
      ]);
      expect(results.map(({ exitCode }) => exitCode)).toEqual([101, 101, 101, 101, 101]);
    });
  });

  test("is still optimized if it is the library's", async () => {
    expect(printIR(await optimize(callsAbs()))).toContain("ret i32 1");
  });
});

describe("a data layout that is not the target's", () => {
  const LLVM_15 = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128";
  const withLayout = (layout: string, text: string) =>
    parseIR(`target datalayout = "${layout}"\ntarget triple = "${X86}"\n${text}`);
  const SECOND_FIELD = "define ptr @f(ptr %p) { %q = getelementptr { i64, i128 }, ptr %p, i32 0, i32 1  ret ptr %q }";

  describeWith(TOOLS, "is refused", () => {
    test.each([
      [LLVM_15, SECOND_FIELD, "field 1 of { i64, i128 } is at byte 16 there, not 8"],
      [LLVM_15, "@g = global [2 x { i128, i8 }] zeroinitializer", "takes 64 bytes there, not 48"],
      [LLVM_15, "@g = global ptr getelementptr ({ i8, i128 }, ptr @g, i32 1)", "at byte 16 there, not 8"],
      ["e-p:32:32", "define void @f() { %a = alloca ptr  ret void }", "ptr takes 8 bytes there, not 4"],
      ["E", "@g = global i16 1", "i16 has the other byte order"],
    ])("%s with %s", async (layout, text, message) => {
      await expect(compile(withLayout(layout, text))).rejects.toThrow(message);
      await expect(optimize(withLayout(layout, text))).rejects.toThrow(message);
    });
  });

  testWith(TOOLS, "is replaced where no data in memory differs", async () => {
    const m = withLayout(LLVM_15, "@g = global { i8, i64 } zeroinitializer\ndeclare { i128, i1 } @f()");
    expect(String((await optimize(m)).dataLayout)).toBe(String(new Module("", { target: X86 }).dataLayout));
    expect(String(m.dataLayout)).toBe(LLVM_15);
  });

  testWith("clang-15", "is right for the version that it came from", async () => {
    expect(await assemblyOf(withLayout(LLVM_15, SECOND_FIELD), { llvm: 15, level: 2 })).toContain("8(%rdi)");
  });
});

describeWith(TOOLS, "lint", () => {
  test("an error is refused", async () => {
    const m = program("%r = call i32 @f()\nret i32 %r", "define fastcc i32 @f() { ret i32 0 }");
    for (const call of [run, compile, optimize]) await expect(call(m)).rejects.toThrow(VerifyError);
  });

  test("a warning goes to onDiagnostic, once", async () => {
    const onDiagnostic = jest.fn();
    const { exitCode } = await run(program("%r = shl i32 %argc, 40\nret i32 3"), { onDiagnostic });
    expect([exitCode, onDiagnostic.mock.calls]).toEqual([3, [[expect.stringMatching(/^warning: .*shift/)]]]);
  });

  test("a method of a type with an identifier compiles, and keeps its debug info", async () => {
    const m = parseIR(`
      define i32 @main() !dbg !3 { ret i32 4, !dbg !DILocation(line: 9, scope: !3) }
      !llvm.dbg.cu = !{!0}
      !llvm.module.flags = !{!4}
      !0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1, emissionKind: FullDebug)
      !1 = !DIFile(filename: "shape.rs", directory: "/")
      !2 = !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", identifier: "shape")
      !3 = distinct !DISubprogram(name: "area", scope: !2, file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
      !4 = !{i32 2, !"Debug Info Version", i32 3}`);
    for (const level of [0, 2] as const) expect((await run(m, { level })).exitCode).toBe(4);
    expect(printIR(await optimize(m))).toContain('name: "area"');
  });
});

describeWith([...TOOLS, "lli", "wasm-ld"], "an undefined symbol is explained", () => {
  const m = () =>
    program(
      "store i32 1, ptr @total\ncall void @later()\nret i32 0",
      "@total = external global i32 declare void @later()",
    );

  test.each([[["clang"]], [["lli"]]])("with %j", async (tools) => {
    const error = await run(m(), { llvm: folderWith(tools) }).catch((thrown) => thrown);
    expect(error.message).toContain("@total is a global with no initializer");
    expect(error.message).toContain("@later is a function with no body");
  });

  test("by lld", async () => {
    await expect(compile(m(), { emit: "wasm" })).rejects.toThrow(/^compile: @total is a global with no initializer/);
  });
});

describeWith(TOOLS, "running", () => {
  test("the standard streams can be opened by name", async () => {
    const source = `#include <stdio.h>
      int main(void) {
        FILE *in = fopen("/dev/stdin", "r"), *out = fopen("/dev/stdout", "w"), *err = fopen("/dev/stderr", "w");
        fputs("first ", stdout), fflush(stdout);
        fputc(fgetc(in), out), fputc(fgetc(in), err);
      }`;
    const result = await run(new Module("m"), { objects: [writeTempFile("main.c", source)], stdin: "xy" });
    expect(result).toMatchObject({ stdout: "first x", stderr: "y", exitCode: 0 });
  });

  test("an atomic that is too wide for the processor links", async () => {
    const m = program(
      "atomicrmw add ptr @wide, i128 2 seq_cst\n%r = load i32, ptr @wide\nret i32 %r",
      "@wide = global i128 40, align 16",
    );
    expect(exec(await compile(m, { emit: "executable", output: join(tempDir(), "a") }), []).exitCode).toBe(42);
  });

  test("a C file is compiled at the call's level", async () => {
    const source = "int main(void) {\n#ifdef __OPTIMIZE__\nreturn BASE + 1;\n#endif\nreturn BASE; }";
    const options = { objects: [writeTempFile("main.c", source)], compilerFlags: ["-DBASE=10"] };
    expect((await run(new Module("m"), options)).exitCode).toBe(10);
    expect((await run(new Module("m"), { ...options, level: 2 })).exitCode).toBe(11);
  });

  test("a shared library in objects is found by its soname", async () => {
    const folder = tempDir();
    const library = (soname: string, file: string) =>
      compileC("int six(void) { return 6; }", join(folder, file), "-shared", `-Wl,-soname,${soname}`);
    const m = program("%r = call i32 @six()\nret i32 %r", "declare i32 @six()");
    expect((await run(m, { objects: [library("libother.so.3", "six.so")] })).exitCode).toBe(6);
    const output = join(tempDir(), "program");
    await compile(m, { emit: "executable", output, objects: [library("libsix.so.1", "libsix.so.1")] });
    expect(exec(output, []).exitCode).toBe(6);
  });

  test("a shared library has the thread-local variables of clang's IR", async () => {
    const source = "__thread int shared = 3; static __thread int own = 4; int next(void) { return shared++ + own++; }";
    const m = parseIR(fromClang(source));
    const library = await compile(m, { output: join(tempDir(), "libnext.so") });
    const user = program("call i32 @next()\n%r = call i32 @next()\nret i32 %r", "declare i32 @next()");
    expect((await run(user, { objects: [library] })).exitCode).toBe(9);
  });
});

test("options in a surplus argument are refused", async () => {
  for (const call of [run, compile, optimize])
    await expect(call(program("ret i32 0"), {}, { level: 2 })).rejects.toThrow("too many arguments");
});
