// What a module needs to throw and catch with wasm's own instructions.
import type { Module } from "ir-core";

const SIGNS = ["__gxx_wasm_personality_v0", "llvm.wasm.throw", "llvm.wasm.rethrow"];

/** From this version on, LLVM leaves the tag of exceptions to a C++ library, which a module need not have. */
const NO_TAG_SINCE = 22;

/** Whether the compiler must be told to enable exceptions. For clang, that is `-fwasm-exceptions`. */
export function usesWasmExceptions(m: Module, target: string): boolean {
  return target.startsWith("wasm") && SIGNS.some((name) => m.getFunction(name) !== undefined);
}

/** The assembly that defines the tag, if `m` needs that. It is weak, so a library's own takes its place. */
export function exceptionTagFor(m: Module, target: string, llvm: number): string {
  if (llvm < NO_TAG_SINCE || !usesWasmExceptions(m, target) || m.inlineAsm.includes("__cpp_exception")) return "";
  const pointer = target.startsWith("wasm64") ? "i64" : "i32";
  return `.tagtype __cpp_exception ${pointer}\n.weak __cpp_exception\n__cpp_exception:\n`;
}
