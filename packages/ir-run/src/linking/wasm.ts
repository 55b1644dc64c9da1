// From object files to a wasm module.
import { ToolchainError } from "../errors";
import type { Job } from "../job";
import { findAnyVersion, installAdvice } from "../toolchain/find";
import { inputFlags, type LinkStep, runLinker } from "./step";

const WASM_STACK_SIZE = 1 << 20;

export function findWasmLinker({ operation, toolchain }: Job): string {
  const linker = toolchain.tools["wasm-ld"] ?? findAnyVersion("wasm-ld");
  if (linker !== undefined) return linker;
  throw new ToolchainError(
    `${operation}: wasm needs wasm-ld, which is part of lld and was not found.\n${installAdvice()}`,
  );
}

export function linkWasm(job: Job, step: LinkStep): Promise<void> {
  const args = [
    ...(step.target.startsWith("wasm64") ? ["-mwasm64"] : []),
    ...["--no-entry", "--import-undefined", "--export-dynamic", "--export=__wasm_call_ctors", "--export=__heap_base"],
    // clang makes every wasm function hidden, so here that cannot mean "not exported".
    ...step.facts.exportedFunctions.filter((f) => f.isHidden).map((f) => `--export=${f.name}`),
    // With the stack first, an overflow traps instead of overwriting the data.
    ...["--stack-first", "-z", `stack-size=${WASM_STACK_SIZE}`],
  ];
  return runLinker(job, findWasmLinker(job), [...args, ...inputFlags(step)], step);
}
