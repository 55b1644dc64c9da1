// npm run check-toolchain -- FOLDER...: tries irloom on the LLVM in each folder: every feature, then every example.
import { resolve } from "node:path";
import { IRError } from "ir-core";
import { findToolchain, optimize, run } from "ir-run";
import { assertValid } from "ir-verify";
import { tryFeatures } from "../packages/irloom/src/cli/doctor";
import { type Example, EXAMPLES } from "../test/examples";

/** Optimizes an example and reads the result back; if it has a `main`, runs it before and after. */
async function exampleProblem({ build, expected }: Example, llvm: string): Promise<string | undefined> {
  const m = await build();
  const optimized = await optimize(m, { llvm });
  assertValid(optimized);
  for (const program of expected === undefined ? [] : [m, optimized]) {
    const result = await run(program, { llvm, timeout: 60_000 });
    if (result.stdout !== expected || result.exitCode !== 0) return `wrong result: ${JSON.stringify(result)}`;
  }
  return undefined;
}

function report(name: string, problem: string | undefined): void {
  console.log(problem === undefined ? `  ok    ${name}` : `  FAIL  ${name}: ${problem}`);
  if (problem !== undefined) process.exitCode = 1;
}

async function checkToolchain(llvm: string): Promise<void> {
  const { version, tools } = findToolchain({ llvm });
  console.log(`LLVM ${version} in ${llvm}: ${Object.keys(tools).join(", ")}`);
  for await (const { name, problem } of tryFeatures(llvm)) report(name, problem);
  for (const example of EXAMPLES) report(`example ${example.name}`, await exampleProblem(example, llvm).catch(String));
}

async function main(folders: string[]): Promise<void> {
  if (folders.length === 0) throw new IRError("Usage: npm run check-toolchain -- FOLDER...");
  for (const folder of folders) await checkToolchain(resolve(process.env.INIT_CWD ?? ".", folder));
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error instanceof IRError ? error.message : error);
  process.exitCode = 1;
});
