import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { REFERENCE_LLVM_VERSION } from "../../packages/ir-core/src/llvm-version";

/** The LLVM version that judges our text and behaviour. */
export const LLVM_VERSION = REFERENCE_LLVM_VERSION;

/** The older versions that CI installs. */
export const OLDER_LLVM_VERSIONS = [15, 16, 19];

/** The versions after the reference that CI installs. They have only clang and the shared library. */
export const NEWER_LLVM_VERSIONS = [23];

/** The path of a program on PATH, such as `dot` or `opt-22`. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** The path of an LLVM tool of exactly that version. A bare name on PATH is not trusted: it may be any version. */
export function findTool(name: string, version = LLVM_VERSION): string | undefined {
  const folders = [
    process.env[`LLVM_${version}_BIN`],
    `/usr/lib/llvm-${version}/bin`,
    `/opt/homebrew/opt/llvm@${version}/bin`,
    `/usr/local/opt/llvm@${version}/bin`,
  ];
  const paths = folders.flatMap((folder) => (folder ? [join(folder, name), join(folder, `${name}-${version}`)] : []));
  return paths.find((path) => existsSync(path)) ?? findProgram(`${name}-${version}`);
}

/** As `findTool`, but throws if it is missing. */
export function tool(name: string, version = LLVM_VERSION): string {
  const path = findTool(name, version);
  if (path === undefined) throw new Error(`${name}-${version} is not installed`);
  return path;
}

export interface ProgramResult {
  stdout: string;
  stderr: string;
  exitCode: number | null;
  signal: string | null;
}

export interface ProgramOptions {
  input?: string | Uint8Array;
  cwd?: string;
  /** Added to this process's environment; `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  /** Use "latin1" to see output that is not UTF-8. */
  encoding?: "utf8" | "latin1";
  timeout?: number;
}

/** Runs a program to its end. Throws only if it cannot start, or hangs. */
export function exec(program: string, args: readonly string[], options: ProgramOptions = {}): ProgramResult {
  const { input, cwd, encoding = "utf8", timeout = 600_000 } = options;
  const env = { ...process.env, ...options.env };
  const result = spawnSync(program, args, { input: bytesOf(input), cwd, env, timeout, maxBuffer: 2 ** 30 });
  if (result.error && (result.error as NodeJS.ErrnoException).code !== "EPIPE") throw result.error;
  const { stdout, stderr, status, signal } = result;
  return { stdout: stdout.toString(encoding), stderr: stderr.toString(encoding), exitCode: status, signal };
}

function bytesOf(input: string | Uint8Array = ""): Uint8Array {
  return typeof input === "string" ? Buffer.from(input) : input;
}

/** The standard output of a program that must succeed. */
export function execOk(program: string, args: readonly string[], options: ProgramOptions = {}): string {
  const { stdout, stderr, exitCode, signal } = exec(program, args, options);
  if (exitCode === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} ended with ${signal ?? exitCode}:\n${stderr || stdout}`);
}
