// `irloom doctor`: what was found, and what works with it. Each claim is tried, not inferred.
import type { Command } from "commander";
import { IRError, type Module } from "ir-core";
import { parseIR } from "ir-parse";
import { MIN_LLVM_VERSION } from "ir-print";
import { compile, findToolchain, hostTarget, instantiateWasm, loadNative, optimize, run, type Toolchain } from "ir-run";
import { listToolchains } from "ir-run/internal";
import { type Colors, colorsFor } from "./colors";
import { canRenderSVG, NO_GRAPHVIZ } from "./svg";
import { LLVM_OPTION } from "./toolchain-commands";

const ANSWER = 42;

function probe(): Module {
  const body = `{\n%half = add i32 ${ANSWER / 2}, 0\n%whole = shl i32 %half, 1\nret i32 %whole\n}`;
  return parseIR(`define i32 @answer() ${body}\ndefine i32 @main() ${body}`, { name: "probe" });
}

function isFolded(m: Module): boolean {
  return m.getFunction("answer")?.blocks.first?.instructions.size === 1;
}

/** Each check says whether it got the right result. */
const CHECKS: Record<string, (llvm: string | undefined) => Promise<boolean>> = {
  run: async (llvm) => (await run(probe(), { llvm })).exitCode === ANSWER,
  "optimize by level": async (llvm) => isFolded(await optimize(probe(), { llvm })),
  "optimize by passes": async (llvm) => isFolded(await optimize(probe(), { llvm, passes: "instsimplify" })),
  "compile to an object": async (llvm) => (await compile(probe(), { llvm, emit: "object" })).length > 0,
  "link an executable": async (llvm) => (await compile(probe(), { llvm, emit: "executable" })).length > 0,
  instantiateWasm: async (llvm) => (await instantiateWasm(probe(), { llvm })).exports.answer() === ANSWER,
  loadNative: async (llvm) => (await loadNative(probe(), { llvm })).exports.answer() === ANSWER,
};

/** Tries everything that irloom does with LLVM. A `problem` says why it does not work. */
export async function* tryFeatures(llvm: string | undefined): AsyncGenerator<{ name: string; problem?: string }> {
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      yield { name, problem: (await check(llvm)) ? undefined : "it gave a wrong result" };
    } catch (error) {
      if (!(error instanceof IRError)) throw error;
      yield { name, problem: error.message };
    }
  }
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("show which LLVM was found, and what works with it")
    .option(...LLVM_OPTION)
    .action(doctor);
}

function say(line = ""): void {
  process.stdout.write(`${line}\n`);
}

async function doctor({ llvm }: { llvm?: string }): Promise<void> {
  const colors = colorsFor(process.stdout);
  say(`Node ${process.versions.node} on ${hostTarget()}`);
  const chosen = findToolchain({ llvm });
  say(colors.bold(`\nUsing LLVM ${chosen.version}`));
  for (const [name, path] of Object.entries(chosen.tools)) say(`  ${name.padEnd(8)} ${path}`);
  const others = listToolchains(llvm).filter(({ version }) => version !== chosen.version);
  if (others.length > 0) say(colors.bold("\nAlso found"));
  for (const other of others) say(`  ${describeOther(other)}`);

  say(colors.bold("\nWhat works"));
  for await (const { name, problem } of tryFeatures(llvm)) {
    sayVerdict(name, problem, colors);
    // The rest is optional, but an LLVM that cannot run a program is of little use.
    if (name === "run" && problem !== undefined) process.exitCode = 1;
  }
  sayVerdict("cfg --svg", (await canRenderSVG()) ? undefined : NO_GRAPHVIZ, colors);
}

function describeOther({ version, tools }: Toolchain): string {
  return `LLVM ${version}${version < MIN_LLVM_VERSION ? " (too old)" : ""}: ${Object.keys(tools).join(", ") || "does not run"}`;
}

function sayVerdict(name: string, problem: string | undefined, colors: Colors): void {
  say(`  ${problem === undefined ? colors.green("yes") : colors.red("no ")}  ${name}`);
  if (problem !== undefined) say(colors.dim(problem.replace(/^/gm, "         ")));
}
