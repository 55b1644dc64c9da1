// From IR to optimized IR, bitcode, assembly or an object file: by clang, or else by opt and llc.
import { writeFileSync } from "node:fs";
import type { Job } from "./job";
import type { OptimizationLevel } from "./options";
import type { Need } from "./toolchain/find";
import { isWasm, platformOf } from "./toolchain/target";

export type CodeKind = "ir" | "bitcode" | "assembly" | "object";

export const OPTIMIZER: Need = {
  description: "opt or clang",
  isMetBy: (tools) => Boolean(tools.opt ?? tools.clang),
};

export const CODE_GENERATOR: Need = {
  description: "clang, or both opt and llc",
  isMetBy: (tools) => Boolean(tools.clang ?? (tools.opt && tools.llc)),
};

const CLANG_OUTPUT: Record<CodeKind, string[]> = {
  ir: ["-S", "-emit-llvm"],
  bitcode: ["-c", "-emit-llvm"],
  assembly: ["-S"],
  object: ["-c"],
};

/** Whether to generate position-independent code, which links into executables and shared libraries alike. */
function usesPIC(target: string): boolean {
  return !isWasm(target) && platformOf(target).system !== "windows" && platformOf(target).system !== "other";
}

/** Writes the job's module to `output`, optimized. An empty `target` is allowed for bitcode at level 0. */
export async function generate(
  job: Job,
  kind: CodeKind,
  target: string,
  level: OptimizationLevel,
  output: string,
): Promise<void> {
  const { tools } = job.toolchain;
  const isIR = kind === "ir" || kind === "bitcode";
  // opt is preferred for IR because it adds nothing of its own, while clang gives every module a target.
  if (isIR && tools.opt) return runOpt(job, `default<O${level}>`, kind, target, output);
  if (tools.clang) return runClang(job, kind, target, level, output);

  const bitcode = job.path("optimized.bc");
  await runOpt(job, `default<O${level}>`, "bitcode", target, bitcode);
  await job.tool(tools.llc!, [
    `-O${typeof level === "number" ? level : 2}`,
    `-filetype=${kind === "assembly" ? "asm" : "obj"}`,
    ...targetFlags(job, target),
    ...(usesPIC(target) ? ["-relocation-model=pic"] : []),
    ...[bitcode, "-o", output],
  ]);
}

async function runClang(
  job: Job,
  kind: CodeKind,
  target: string,
  level: OptimizationLevel,
  output: string,
): Promise<void> {
  const { cpu } = job.options;
  const cpuFlag = /^(x86_64|i686)$/.test(platformOf(target).arch) ? "-march" : "-mcpu";
  await job.tool(job.toolchain.tools.clang!, [
    ...CLANG_OUTPUT[kind],
    `-O${level}`,
    ...(target === "" ? [] : [`--target=${target}`]),
    ...(cpu === undefined ? [] : [`${cpuFlag}=${cpu}`]),
    ...(usesPIC(target) ? ["-fPIC"] : []),
    ...["-fno-discard-value-names", "-fno-crash-diagnostics", "-Wno-override-module", "-Qunused-arguments"],
    ...["-x", "ir", job.input, "-o", output],
  ]);
}

function targetFlags(job: Job, target: string): string[] {
  const { cpu } = job.options;
  return [...(target === "" ? [] : [`-mtriple=${target}`]), ...(cpu === undefined ? [] : [`-mcpu=${cpu}`])];
}

/** Runs a pipeline of passes over the job's module. */
export async function runOpt(
  job: Job,
  passes: string,
  kind: "ir" | "bitcode",
  target: string,
  output: string,
): Promise<void> {
  await job.tool(job.toolchain.tools.opt!, [
    `-passes=${passes}`,
    ...(kind === "ir" ? ["-S"] : []),
    ...targetFlags(job, target),
    ...(await layoutFlags(job, target)),
    ...[job.input, "-o", output],
  ]);
}

/**
 * An older opt keeps the default data layout for a module that has none, and would compute offsets that llc then
 * disagrees with. llc shows the target's layout when it is stopped early.
 */
async function layoutFlags(job: Job, target: string): Promise<string[]> {
  const { version, tools } = job.toolchain;
  if (version >= 19 || job.hasLayout || target === "" || !tools.llc) return [];
  const empty = job.path("empty.ll");
  writeFileSync(empty, "");
  const text = await job.tool(tools.llc, [`-mtriple=${target}`, "-stop-after=finalize-isel", empty, "-o", "-"]);
  const layout = /target datalayout = "(.*)"/.exec(text)?.[1];
  return layout === undefined ? [] : [`-data-layout=${layout}`];
}
