// `irloom verify` and `irloom lint`.
import type { Command } from "commander";
import { IRError, type Module } from "ir-core";
import { lint, LintFinding, verify, type VerifyProblem } from "ir-verify";
import { featureList } from "ir-wasm/internal";
import { colorsFor } from "./colors";
import { inputName, isStandard, OUTPUT, outputColors, type OutputOption, readInput, writeOutput } from "./io";
import { describeError, describeProblem, UsageError } from "./messages";
import { CPU_OPTION, FEATURES_OPTION } from "./toolchain-commands";

const FILES = ["[files...]", "files of IR text, bitcode or C; standard input if left out or -"] as const;

type LintFlags = OutputOption & { target?: string; cpu?: string; features?: string[] };

export function addCheckCommands(program: Command): void {
  program
    .command("verify")
    .description("check IR by LLVM's rules, and report every problem")
    .argument(...FILES)
    .option(...OUTPUT)
    .action((files: string[], flags: OutputOption) => checkFiles(files, flags, "valid", verify));
  program
    .command("lint")
    .description("verify IR, and report what LLVM accepts and then gets wrong")
    .argument(...FILES)
    .option(...OUTPUT)
    .option("--target <triple>", "the machine that a module without a target will be compiled for")
    .option(...CPU_OPTION)
    .option(...FEATURES_OPTION)
    .action((files: string[], flags: LintFlags) => checkFiles(files, flags, "no errors", (m) => lintValid(m, flags)));
}

function lintValid(m: Module, { target, cpu, features }: LintFlags): VerifyProblem[] {
  const problems = verify(m);
  return problems.length > 0 ? problems : lint(m, { target, cpu, features: featureList("lint", features).join(",") });
}

type Check = (m: Module) => VerifyProblem[];

/** Reports the problems of one file, and says whether it has no error. */
async function passes(file: string | undefined, check: Check): Promise<boolean> {
  const colors = colorsFor(process.stderr);
  try {
    const problems = check(await readInput(file));
    for (const problem of problems) process.stderr.write(describeProblem(inputName(file), problem, colors));
    return problems.every((problem) => problem instanceof LintFinding && problem.severity === "warning");
  } catch (error) {
    if (!(error instanceof IRError) || error instanceof UsageError) throw error;
    process.stderr.write(describeError(error, colors));
    return false;
  }
}

async function checkFiles(files: string[], flags: OutputOption, verdict: string, check: Check): Promise<void> {
  const verdicts: string[] = [];
  for (const file of files.length > 0 ? new Set(files) : [undefined]) {
    if (await passes(file, check)) verdicts.push(`${inputName(file)}: ${outputColors(flags).green(verdict)}\n`);
    else process.exitCode = 1;
  }
  if (!process.exitCode || isStandard(flags.output)) await writeOutput(flags, verdicts);
}
