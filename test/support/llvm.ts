import { exec, execOk, LLVM_VERSION, tool, type ProgramResult } from "./tools";
import { writeTempFile } from "./files";

export * from "./llvm-library";

type Text = string | Uint8Array;

/** `text` without its first line, `; ModuleID = ...`, which LLVM takes from the name of its input. */
export function withoutModuleId(text: string): string {
  return text.replace(/^; ModuleID = .*\n/, "");
}

/** What `opt -S` prints, without the `ModuleID` line. Throws LLVM's message if it rejects the text. */
export function opt(text: Text, args: readonly string[] = [], version = LLVM_VERSION): string {
  return withoutModuleId(execOk(tool("opt", version), ["-S", ...args], { input: text }));
}

/** `text` as the reference LLVM verifies and prints it, without the `ModuleID` line. */
export function reprint(text: Text): string {
  return opt(text, ["-passes=verify"]);
}

/** Asserts that the reference LLVM verifies `text` and prints it back unchanged, apart from the `ModuleID` line. */
export function expectFixedPoint(text: string): void {
  expect(withoutModuleId(text)).toBe(reprint(text));
}

/** LLVM's message if its parser or verifier rejects `text`, or drops its debug info; otherwise `undefined`. */
export function llvmError(text: Text, version = LLVM_VERSION): string | undefined {
  const { exitCode, stderr } = exec(tool("llvm-as", version), ["--disable-output"], { input: text });
  return exitCode === 0 && !stderr.includes("ignoring") ? undefined : stderr;
}

export interface LliOptions {
  args?: readonly string[];
  stdin?: Text;
  version?: number;
  /** Options for `lli` itself, such as `-O0`. */
  flags?: readonly string[];
}

/** Runs the `main` of `text`. */
export function lli(text: Text, { args = [], stdin, version, flags = [] }: LliOptions = {}): ProgramResult {
  return exec(tool("lli", version), [...flags, writeTempFile("main.ll", text), ...args], { input: stdin });
}
