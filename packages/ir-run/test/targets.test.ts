// Naming and linking by each target's rules.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Module, parseIR, printIR } from "irloom";
import { compile, run } from "irloom/run";
import {
  describeWith,
  execForeign,
  execOk,
  FOREIGN_TARGETS,
  runForeign,
  tempDir,
  testWith,
  tool,
  writeTempFile,
} from "test-support";
import { exitsWith, fakeTool, fromClang, program } from "./support";

const SOURCE = "int answer(void) { return 42; }";

test("a module does not move to an environment with other pointers", async () => {
  const m = new Module("m", { target: "x86_64-linux-gnu" });
  await expect(compile(m, { target: "x86_64-linux-gnux32" })).rejects.toThrow("not x86_64-linux-gnux32");
});

describeWith(["clang", "ld.lld", "/usr/lib/x86_64-linux-gnu/libc_nonshared.a"], "beside glibc", () => {
  test.each([
    ["x86_64-linux-musl", /is glibc.*--sysroot/],
    ["x86_64-linux-android24", /is glibc|unable to find library -lc/],
  ])("%s is not linked against it", async (target, message) => {
    await expect(compile(exitsWith(0), { target, emit: "executable" })).rejects.toThrow(message);
    const m = exitsWith(0);
    m.setTarget(target);
    await expect(run(m)).rejects.toThrow(message);
    expect((await compile(m, { emit: "shared", linkerFlags: ["-nostdlib"] })).length).toBeGreaterThan(0);
  });
});

describe("an output named .ll", () => {
  test("is the module's text, which needs no LLVM", async () => {
    const m = exitsWith(3);
    expect(readFileSync(await compile(m, { output: join(tempDir(), "a.ll") }), "utf8")).toBe(printIR(m));
  });

  testWith("opt", "is optimized at a level", async () => {
    const output = await compile(program("%r = add i32 1, 2\nret i32 %r"), {
      level: 2,
      output: join(tempDir(), "a.ll"),
    });
    expect(readFileSync(output, "utf8")).toMatch(/^source_filename = "program"\n[^]*ret i32 3/);
  });
});

for (const target of Object.values(FOREIGN_TARGETS)) {
  testWith(target.needs, `a module and a C file make a program for ${target.triple}`, async () => {
    const m = program(
      "%half = call double @halve(double 84.0)\n%r = fptosi double %half to i32\nret i32 %r",
      "declare double @halve(double)",
    );
    const objects = [writeTempFile("halve.c", "double halve(double x) { return x / 2; }")];
    expect((await runForeign(target, m, { objects })).exitCode).toBe(42);
  });
}

const { mingw } = FOREIGN_TARGETS;

testWith(mingw.needs, "MinGW's outputs get their extensions, and a program calls a DLL", async () => {
  const [folder, target] = [tempDir(), mingw.triple];
  const library = await compile(parseIR("define i32 @answer() { ret i32 42 }"), {
    target,
    emit: "shared",
    output: join(folder, "library"),
  });
  const m = program("%r = call i32 @answer()\nret i32 %r", "declare i32 @answer()");
  const path = await compile(m, { target, emit: "executable", output: join(folder, "user"), objects: [library] });
  expect(readdirSync(folder).sort()).toEqual(["library.dll", "user.exe"]);
  expect(execForeign(mingw, path).exitCode).toBe(42);
});

describeWith(["clang", "lld", "llvm-dwarfdump", "llvm-pdbutil"], "debug info outlasts the link", () => {
  test("for Mach-O", async () => {
    const m = parseIR(fromClang(SOURCE, "--target=arm64-apple-macosx13.0.0", "-g"));
    const output = await compile(m, { output: join(tempDir(), "a.dylib"), linkerFlags: ["-nostdlib"] });
    expect(execOk(tool("llvm-dwarfdump"), [`${output}.dSYM`])).toContain('"answer"');
  });

  test("for MSVC", async () => {
    const [folder, m] = [tempDir(), parseIR(fromClang(SOURCE, "--target=x86_64-pc-windows-msvc", "-gdwarf"))];
    const output = await compile(m, { output: join(folder, "a.dll"), linkerFlags: ["-nostdlib", "-Wl,-noentry"] });
    expect(execOk(tool("llvm-pdbutil"), ["dump", "-symbols", join(folder, "a.pdb")])).toMatch(/S_GPROC32.*`answer`/);
    expect(readFileSync(output, "latin1")).toMatch(/[^/]a\.pdb\0/);
    expect(existsSync(join(folder, "a.lib"))).toBe(false);
  });
});

testWith("sh", "with MSVC, printf brings the library that has it", async () => {
  // No Microsoft library can be installed here, so this clang only tells its arguments.
  const llvm = fakeTool(
    tempDir(),
    "clang",
    "clang version 22.0.0",
    'case "$1" in -c) exit;; esac; echo "$@" >&2; exit 1',
  );
  const m = program("ret i32 0", "declare i32 @printf(ptr, ...)");
  await expect(compile(m, { llvm, target: "x86_64-pc-windows-msvc", emit: "executable" })).rejects.toThrow(
    "-llegacy_stdio_definitions",
  );
});
