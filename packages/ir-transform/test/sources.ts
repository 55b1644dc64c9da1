import { join } from "node:path";
import { type Module, printIR, verify } from "irloom";
import { exec, execOk, llvmError, tempDir, tool } from "test-support";

/** clang's IR for one of the files in sources/. */
export function clangIR(file: string, ...flags: string[]) {
  const args = ["-w", "-S", "-emit-llvm", "-o", "-", ...flags, join(__dirname, "sources", file)];
  return execOk(tool("clang"), args, { cwd: tempDir() });
}

/** What the program of these modules prints, compiled at that level. */
export function outputOf(modules: Module[], level: number) {
  const folder = tempDir();
  const objects = modules.map((m, i) => {
    execOk(tool("clang"), ["-w", "-c", "-fPIC", `-O${level}`, "-x", "ir", "-", "-o", `${i}.o`], {
      cwd: folder,
      input: printIR(m),
    });
    return `${i}.o`;
  });
  execOk(tool("clang++"), [...objects, "-o", "program"], { cwd: folder });
  const { stdout, exitCode } = exec(join(folder, "program"), []);
  return `${stdout}exit ${exitCode}`;
}

/** Asserts that both our verifier and LLVM's accept `m`. */
export function expectValid(m: Module) {
  expect(verify(m).map(String)).toEqual([]);
  expect(llvmError(printIR(m))).toBeUndefined();
}
