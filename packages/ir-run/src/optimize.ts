import { readFileSync } from "node:fs";
import { IRError, type Module } from "ir-core";
import { parseIR } from "ir-parse";
import { generate, OPTIMIZER, runOpt } from "./codegen";
import { checkModule, withJob } from "./job";
import { checkCommonOptions, checkOption, type CommonOptions, isListOf, isWord } from "./options";
import type { Need } from "./toolchain/find";
import { chooseTarget, hostTarget } from "./toolchain/target";

/** The options of `optimize`. */
export interface OptimizeOptions extends CommonOptions {
  /** A pipeline in place of a `level`, as for `opt -passes`: `"mem2reg,instcombine"`, or a list. It needs `opt`. */
  passes?: string | readonly string[];
  /** The triple to optimize a module without a target for; this machine's by default. The result has that target. */
  target?: string;
}

const PASS_RUNNER: Need = {
  description: "opt (clang cannot run a list of passes)",
  isMetBy: (tools) => Boolean(tools.opt),
};

/** Runs LLVM's optimizer, and returns the result as a new module. */
export async function optimize(m: Module, options: OptimizeOptions = {}): Promise<Module> {
  checkCommonOptions("optimize", options, ["passes", "target"]);
  const { level, passes } = options;
  const isPipeline = isWord(passes) || (isListOf(passes, isWord) && passes!.length > 0);
  checkOption("optimize: passes", passes, isPipeline, "a pipeline or a non-empty array of passes");
  if (passes !== undefined && level !== undefined) {
    throw new IRError('optimize: give a level or passes, not both; the pass "default<O2>" stands for level 2');
  }
  checkModule("optimize", m);
  const { name } = m;
  // Passes turn fields into byte offsets. With no target those would follow LLVM's default layout, which no machine has.
  const target = chooseTarget("optimize", m.targetTriple, options.target, hostTarget());
  return withJob("optimize", m, options, passes === undefined ? OPTIMIZER : PASS_RUNNER, async (job) => {
    const output = job.path("optimized.ll");
    if (passes === undefined) await generate(job, "ir", target, level ?? 2, output);
    else await runOpt(job, [passes].flat().join(","), "ir", target, output);
    return parseIR(readFileSync(output), { name });
  });
}
