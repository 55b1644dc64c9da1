// From object files to a wasm module.
import { ToolchainError } from "../errors";
import type { Job } from "../job";
import { findAnyVersion, installAdvice } from "../toolchain/find";
import { inputFlags, type LinkStep, runLinker } from "./step";

export function findWasmLinker({ operation, toolchain }: Job): string {
  const linker = toolchain.tools["wasm-ld"] ?? findAnyVersion("wasm-ld");
  if (linker !== undefined) return linker;
  throw new ToolchainError(
    `${operation}: wasm needs wasm-ld, which is part of lld and was not found.\n${installAdvice()}`,
  );
}

export function linkWasm(job: Job, step: LinkStep): Promise<void> {
  const args = [...(step.target.startsWith("wasm64") ? ["-mwasm64"] : []), ...step.facts.wasmFlags];
  return runLinker(job, findWasmLinker(job), [...args, ...inputFlags(step)], step);
}
