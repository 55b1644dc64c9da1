import { createHash } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, renameSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { execOk, findTool, LLVM_VERSION, tool, type ProgramOptions } from "./tools";

const CACHE = join(tmpdir(), `irloom-cpp-${userInfo().uid}`);

function llvmConfig(version: number, ...args: string[]): string[] {
  return execOk(tool("llvm-config", version), args).split(/\s+/).filter(Boolean);
}

/** Whether a C++ program can be built against the reference LLVM. */
export function hasLLVMHeaders(): boolean {
  if (!findTool("clang++") || !findTool("llvm-config")) return false;
  return existsSync(join(llvmConfig(LLVM_VERSION, "--includedir")[0], "llvm/IR/IRBuilder.h"));
}

/** Builds a C++ program against LLVM and returns its path. The same source is compiled only once a machine. */
export function compileCpp(source: string, flags: readonly string[] = ["-O0"], version = LLVM_VERSION): string {
  const config = (...args: string[]): string[] => llvmConfig(version, ...args);
  const link = [...config("--ldflags", "--libs"), `-Wl,-rpath,${config("--libdir")[0]}`];
  const args = [...config("--cxxflags"), "-w", ...flags, "-x", "c++", "-", ...link];
  return compileOnce(source, args, config("--version").join());
}

/** Builds a C program that uses the reference's headers against the shared library that comes with another clang. */
export function compileAgainstLibrary(source: string, version: number): string {
  const folder = join(dirname(realpathSync(tool("clang", version))), "../lib");
  const link = [`-L${folder}`, `-lLLVM-${version}`, `-Wl,-rpath,${folder}`, "-Wl,--allow-shlib-undefined"];
  return compileOnce(source, [`-I${llvmConfig(LLVM_VERSION, "--includedir")[0]}`, "-w", "-x", "c", "-", ...link], "");
}

function compileOnce(source: string, args: readonly string[], release: string): string {
  const key = JSON.stringify([source, args, release]);
  const program = join(CACHE, createHash("sha256").update(key).digest("hex").slice(0, 32));
  if (existsSync(program)) return program;
  mkdirSync(CACHE, { recursive: true, mode: 0o700 });
  const partial = `${program}.${process.pid}`;
  execOk(tool("clang++"), [...args, "-o", partial], { input: source });
  renameSync(partial, program);
  return program;
}

/** The standard output of a C++ program that uses the reference LLVM. */
export function runCpp(source: string, options: ProgramOptions & { args?: readonly string[] } = {}): string {
  return execOk(compileCpp(source), options.args ?? [], options);
}
