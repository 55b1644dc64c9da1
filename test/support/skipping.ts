import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { findPackage } from "./built";
import { hasLLVMHeaders } from "./cpp";
import { corpusDir } from "./files";
import { findProgram, findTool } from "./tools";

/**
 * A tool of the reference LLVM (`"opt"`) or of another version (`"lli-19"`), another program on PATH (`"dot"`),
 * a file by its absolute path, a package (`"npm:@yowasp/clang"`), `"c++"` or `"corpus"`.
 */
export type Need = string;

const LLVM_TOOL = /^(?:opt|llc|lli|clang(?:\+\+)?|lld|ld\.lld|wasm-ld|llvm-[a-z-]+)$/;

function isMet(need: Need): boolean {
  if (need === "corpus") return corpusDir !== undefined;
  if (need === "c++") return hasLLVMHeaders();
  if (LLVM_TOOL.test(need)) return findTool(need) !== undefined;
  if (need.startsWith("npm:")) return findPackage(need.slice("npm:".length)) !== undefined;
  if (isAbsolute(need)) return existsSync(need);
  const versioned = /^(.+)-(\d+)$/.exec(need);
  return (versioned ? findTool(versioned[1], Number(versioned[2])) : findProgram(need)) !== undefined;
}

/** Declares a suite or test as usual, or a stand-in for it that says what is missing. */
function declare(needs: Need | readonly Need[], title: string, asUsual: () => void): void {
  const missing = [needs].flat().filter((need) => !isMet(need));
  if (missing.length === 0) return asUsual();
  const reason = `needs ${missing.join(", ")}`;
  // The corpus is not part of the repository, so even CI may lack it.
  if (process.env.IRLOOM_NO_SKIP && !missing.includes("corpus")) {
    return test(title, () => Promise.reject(new Error(`${reason}, and IRLOOM_NO_SKIP forbids skipping`)));
  }
  test.skip(`${title} (${reason})`, () => {});
}

/** `describe`, skipped without what it needs. The body then does not run at all, so it may use the tools freely. */
export function describeWith(needs: Need | readonly Need[], title: string, body: () => void): void {
  declare(needs, title, () => describe(title, body));
}

/** `test`, skipped without what it needs. */
export function testWith(needs: Need | readonly Need[], title: string, body: () => unknown, timeout?: number): void {
  declare(needs, title, () => test(title, async () => void (await body()), timeout));
}

const REFERENCE_TOOLS = ["opt", "llvm-as", "lli"];

/** `describe` for tests that ask the reference LLVM. */
export function describeLLVM(title: string, body: () => void): void {
  describeWith(REFERENCE_TOOLS, title, body);
}

/** `test` for a test that asks the reference LLVM. */
export function testLLVM(title: string, body: () => unknown, timeout?: number): void {
  testWith(REFERENCE_TOOLS, title, body, timeout);
}
