// Who wrote a function. Some rules are for front ends, and would be false alarms on what LLVM's own tools make.
import type { IRFunction } from "ir-core";

/** Whether clang or rustc wrote a function or a declaration, to judge by the attributes that they give to each. */
export function isFromCompiler({ attributes }: IRFunction): boolean {
  return attributes.fn.has("stack-protector-buffer-size") || attributes.fn.has("probe-stack");
}

/** Whether LLVM's optimiser may have rewritten `fn`. It marks each function whose address nothing compares. */
export function mayBeOptimized(fn: IRFunction): boolean {
  return fn.unnamedAddr !== "none" || isFromCompiler(fn);
}
