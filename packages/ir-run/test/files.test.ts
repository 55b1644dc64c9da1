// Reading modules from files, compiling several, and the cache.
import { appendFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Module, parseIR, printIR } from "irloom";
import { compile, findToolchain, optimize, readModule, run, ToolchainError } from "irloom/run";
import { describeWith, execOk, reprint, tempDir, testWith, tool, withoutModuleId, writeTempFile } from "test-support";
import { assemblyOf, exitsWith, fakeTool, folderWith, program } from "./support";

const TOOLS = ["clang", "opt", "llvm-as", "wasm-ld", "cc"];
const returns = (name: string, value: number) =>
  parseIR(`@own = private global i32 ${value}\ndefine i32 @${name}() { %r = load i32, ptr @own  ret i32 %r }`);
const addsAB = () =>
  program(
    "%a = call i32 @a()\n%b = call i32 @b()\n%r = add i32 %a, %b\nret i32 %r",
    "declare i32 @a() declare i32 @b()",
  );

describe("readModule", () => {
  test("reads text with no LLVM, by a path or a URL", async () => {
    const path = writeTempFile("größe.txt", "\ufeff@g = global i32 1\r\n");
    for (const given of [path, pathToFileURL(path)]) {
      const m = await readModule(given, { llvm: "/no/such" });
      expect([m.name, m.globals.size]).toEqual([path, 1]);
    }
  });

  test.each([
    ["/no/such.ll", {}, "cannot read /no/such.ll: no such file"],
    [tempDir(), {}, "it is a folder"],
    ["@g = global i32 1\n", {}, "parseIR reads text"],
    [writeTempFile("a.o", "\x7fELF\x02"), {}, "it is compiled code"],
    ["a.c", { flags: [] }, 'unknown option "flags"'],
  ])("refuses %j", async (path, options, message) => {
    await expect(readModule(path, options)).rejects.toThrow(message);
  });

  describeWith(TOOLS, "through LLVM", () => {
    const TEXT = `source_filename = "twice"
      target triple = "aarch64-unknown-linux-gnu"
      define internal i32 @twice(i32 %x) { %sum = add i32 %x, %x  ret i32 %sum }`;
    const bitcode = join(tempDir(), "twice.o");
    execOk(tool("llvm-as"), ["-o", bitcode], { input: TEXT });

    test.each(["opt", "clang"])("reads bitcode for another target with only %s", async (name) => {
      expect(withoutModuleId(printIR(await readModule(bitcode, { llvm: folderWith([name]) })))).toBe(reprint(TEXT));
    });

    test("names bitcode that is cut short", async () => {
      const path = writeTempFile("cut.bc", readFileSync(bitcode).subarray(0, 100));
      await expect(readModule(path)).rejects.toThrow(`cannot read ${path}: `);
    });

    test("reads C with its headers, ready to be optimized", async () => {
      const path = writeTempFile(
        "a b.c",
        '#include "n.h"\nstatic int f(int x) { return x * N; }\nint main() { return f(M); }',
      );
      writeFileSync(join(path, "../n.h"), "#define N 6");
      const m = await readModule(path, { compilerFlags: ["-DM=7"] });
      expect(m.functions.size).toBe(2);
      expect(printIR(await optimize(m))).toContain("ret i32 42");
      expect((await readModule(path, { compilerFlags: ["-DM=7"], target: "wasm32" })).targetTriple).toMatch(/^wasm32/);
      await expect(readModule(path)).rejects.toThrow(/a b\.c:3:\d+: error: .*'M'/);
    });
  });
});

describeWith(TOOLS, "several modules", () => {
  const modules = () => [addsAB(), returns("a", 40), returns("b", 2)];

  test("run as one program", async () => {
    expect((await run(modules())).exitCode).toBe(42);
  });

  test.each(["all.o", "all.s", "all.bc", "all.ll"])("make one %s", async (name) => {
    const output = await compile(modules(), { output: join(tempDir(), name) });
    expect((await run(new Module("m"), { objects: [output], onDiagnostic() {} })).exitCode).toBe(42);
  });

  testWith("ld.lld", "link with the compiler's flags that need it", async () => {
    const options = { compilerFlags: ["-flto"], linkerFlags: ["-fuse-ld=lld"], level: 2 as const };
    expect((await run(modules(), options)).exitCode).toBe(42);
    expect(Buffer.from(await compile(modules(), { compilerFlags: ["-flto"] })).toString("latin1", 0, 2)).toBe("BC");
  });

  test.each([
    ["double @a(i32 %x, ptr %p)", "another result type"],
    ["i32 @a(double %x, ptr %p)", "other argument types"],
    ["i32 @a(i32 %x, ptr byval(i64) %p)", "another use of byval"],
    ["fastcc i32 @a(i32 %x, ptr %p)", "another calling convention"],
    ["i32 @a(i32 %x, ptr nonnull %p)", undefined],
  ])("compare a call with the other's %s", async (definition, difference) => {
    const caller = program("%r = call i32 @a(i32 1, ptr %argv)\nret i32 %r", "declare i32 @a(i32, ptr)");
    const onDiagnostic = jest.fn();
    await compile([caller, parseIR(`define ${definition} { unreachable }`)], { emit: "ir", onDiagnostic });
    expect(/@main calls @a with (.*) than module 2/.exec(onDiagnostic.mock.calls.join())?.[1]).toBe(difference);
  });

  test("make one wasm module", async () => {
    const { instance } = await WebAssembly.instantiate(await compile(modules(), { emit: "wasm" }));
    expect(instance.exports.main(0, 0)).toBe(42);
  });

  test("must be for one target, and define each name once", async () => {
    const [x86, arm] = ["x86_64-linux-gnu", "aarch64-linux-gnu"].map((target) => new Module("m", { target }));
    await expect(compile([x86, arm])).rejects.toThrow(/one is for x86_64\S+ and one for aarch64/);
    await expect(compile([])).rejects.toThrow("an empty array");
    await expect(run([...modules(), returns("a", 1)])).rejects.toThrow(/@a is defined in both module 2.* and module 4/);
    const invalid = parseIR("define void @f() { %x = add i8 %x, 1  ret void }", { name: "bad.ll" });
    await expect(run([addsAB(), invalid])).rejects.toThrow("module 2 (bad.ll): invalid IR");
    await expect(assemblyOf([returns("a", 1), returns("a", 2)])).rejects.toThrow("@a is defined in both");
  });
});

describeWith([...TOOLS, "sh"], "the cache", () => {
  /** A clang that notes each module that it compiles. */
  function countingClang() {
    const [folder, log] = [tempDir(), writeTempFile("log", "")];
    const version = execOk(tool("clang"), ["--version"]).split("\n")[0];
    const llvm = fakeTool(
      folder,
      "clang",
      version,
      `case "$*" in *"-x ir"*) echo >> ${log};; esac; exec ${tool("clang")} "$@"`,
    );
    function compiled() {
      const count = readFileSync(log).length;
      truncateSync(log);
      return count;
    }
    return { llvm, compiled };
  }

  test("skips a module unless its text, an option or the toolchain has changed", async () => {
    const [{ llvm, compiled }, cache] = [countingClang(), join(tempDir(), "not/yet/there")];
    const outcome = async (modules: Module[], options = {}) => [
      (await run(modules, { llvm, cache, ...options })).exitCode,
      compiled(),
    ];
    expect(await outcome([addsAB(), returns("a", 40), returns("b", 2)])).toEqual([42, 3]);
    expect(await outcome([returns("b", 2), returns("a", 40), addsAB()])).toEqual([42, 0]);
    expect(await outcome([addsAB(), returns("a", 40), returns("b", 3)])).toEqual([43, 1]);
    for (const options of [{}, { level: 1 }, { compilerFlags: ["-ffunction-sections"] }]) {
      expect(await outcome([exitsWith(1)], options)).toEqual([1, 1]);
    }
    appendFileSync(llvm, "# a new build\n");
    expect(await outcome([exitsWith(1)])).toEqual([1, 1]);
  });

  test("rebuilds a damaged entry, and repeats a warning", async () => {
    const [{ llvm, compiled }, cache, onDiagnostic] = [countingClang(), tempDir(), jest.fn()];
    const m = program('call void asm ".warning \\22careful\\22", ""()\nret i32 0');
    const again = () => compile(m, { llvm, cache, onDiagnostic });
    const [first] = await Promise.all([again(), again()]);
    const [entry, ...others] = readdirSync(cache).map((name) => join(cache, name));
    const good = readFileSync(entry);
    expect(others).toEqual([]);
    for (const damaged of [Buffer.of(), good.subarray(0, -9), good.map((byte, i) => (i === 300 ? ~byte : byte))]) {
      writeFileSync(entry, damaged);
      compiled();
      expect([await again(), compiled(), readFileSync(entry)]).toEqual([first, 1, good]);
    }
    onDiagnostic.mockClear();
    expect([await again(), compiled()]).toEqual([first, 0]);
    expect(onDiagnostic).toHaveBeenCalledWith(expect.stringContaining("careful"));
  });

  test("cannot be a file", async () => {
    await expect(compile(exitsWith(0), { cache: writeTempFile("file", "") })).rejects.toThrow("a file is in the way");
  });
});

testWith("sh", "unknown text from a newer LLVM names that version, and what to do", async () => {
  const writesText = 'for last; do :; done; echo "@g = global q7 0" > "$last"';
  const result = optimize(exitsWith(0), { llvm: fakeTool(tempDir(), "opt", "LLVM version 99.1.0", writesText) });
  await expect(result).rejects.toThrow(ToolchainError);
  await expect(result).rejects.toThrow(/what LLVM 99 wrote.*choose an older LLVM[^]*q7/);
});

testWith("clang-23", "clang 23 alone reads, optimizes, links and runs", async () => {
  const llvm = findToolchain({ llvm: tool("clang", 23) });
  const source = "volatile float x = 126; int main(void) { return x * (1.0f / 3) + 0.1f; }";
  const m = await readModule(writeTempFile("main.c", source), { llvm, compilerFlags: ["-g"] });
  const bitcode = await compile(m, { llvm, output: join(tempDir(), "main.bc") });
  for (const program of [m, await optimize(m, { llvm, level: "z" }), await readModule(bitcode, { llvm })]) {
    expect((await run(program, { llvm })).exitCode).toBe(42);
  }
});
