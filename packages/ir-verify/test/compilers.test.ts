// What real compilers make is valid, so any problem or finding here is a false alarm.
import { join } from "node:path";
import type { Module } from "ir-core";
import { parseIR } from "ir-parse";
import { lint, verify } from "ir-verify";
import { describeWith, execOk, reprint, tempDir, testWith, tool } from "test-support";

const LINUX = "--target=x86_64-linux-gnu";
const TARGETS = [LINUX, "--target=x86_64-pc-windows-msvc", "--target=wasm32 -fwasm-exceptions -mtail-call"];

function clang(file: string, flags: string): string {
  const language = file.endsWith(".c") ? "-fenable-matrix" : "-std=c++20";
  const args = [...flags.split(" "), language, "-w", "-S", "-emit-llvm", "-o", "-", join(__dirname, "sources", file)];
  return execOk(tool("clang"), args, { cwd: tempDir() });
}

function expectValid(text: string): Module {
  const module = parseIR(text);
  expect([...module.functions].some((fn) => !fn.isDeclaration)).toBe(true);
  expect(verify(module).map(String)).toEqual([]);
  return module;
}

function expectClean(text: string): void {
  expect(lint(expectValid(text)).map(String)).toEqual([]);
}

describeWith("clang-22", "clang", () => {
  describe.each(["features.c", "features.cpp"])("on %s", (file) => {
    test.each(TARGETS.flatMap((target) => [`${target} -O0 -g`, `${target} -O3 -g`]))("%s", (flags) => {
      expectClean(clang(file, flags));
    });

    test.each([
      "--target=i686-pc-windows-msvc -O1 -Xclang -disable-llvm-passes",
      `${LINUX} -O2 -fsanitize=address,undefined,kcfi -fno-sanitize=function -fno-sanitize-ignorelist -fprofile-instr-generate`,
      `${LINUX} -O2 -Xclang -new-struct-path-tbaa -fstrict-vtable-pointers  -fvisibility=hidden -Xclang -flto-unit -Xclang -fwhole-program-vtables`,
    ])("%s", (flags) => expectClean(clang(file, flags)));
  });
});

testWith(["rustc", "opt-22"], "rustc", () => {
  for (const level of ["0", "3"]) {
    const flags = ["--edition=2021", "--crate-type=lib", "--emit=llvm-ir=-", "-g", `-Copt-level=${level}`];
    expectClean(reprint(execOk("rustc", [...flags, join(__dirname, "sources/features.rs")], { cwd: tempDir() })));
  }
});

testWith("llvm-stress-22", "llvm-stress", () => {
  for (const seed of ["11", "12", "13"]) expectValid(execOk(tool("llvm-stress"), ["-seed", seed, "-size", "1000"]));
});
