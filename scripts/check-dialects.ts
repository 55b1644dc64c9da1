// npm run check-dialects -- DIR [VERSION | FOLDER]... [--verbose]
// Writes each .ll file under DIR for older versions of LLVM: 15, 16 and 19, or those given by number or by the folder of
// their tools. Each text must be accepted by that version's llvm-as, debug info included, or refused with a DialectError.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { IRError, type Module } from "ir-core";
import { parseIR } from "ir-parse";
import { DialectError, printIRChunks } from "ir-print";
import { exec, execOk, OLDER_LLVM_VERSIONS, tool } from "test-support";

/** One version of LLVM, and how the modules have fared with it. */
class Trial {
  accepted = 0;
  readonly refusals: string[] = [];
  readonly failures: string[] = [];
  readonly version: number;

  constructor(private readonly assembler: string) {
    this.version = Number(/LLVM version (\d+)/.exec(execOk(assembler, ["--version"]))![1]);
  }

  add(name: string, m: Module): void {
    try {
      const input = Buffer.concat([...printIRChunks(m, { llvm: this.version })]);
      const { exitCode, signal, stderr } = exec(this.assembler, ["--disable-output"], { input });
      if (exitCode === 0 && !stderr.includes("ignoring invalid debug info")) this.accepted++;
      else this.failures.push(`${name}: ${signal ?? ""}${stderr.split("\n", 3).join(" | ").slice(0, 400)}`);
    } catch (error) {
      if (!(error instanceof DialectError)) throw error;
      this.refusals.push(`${name}: ${error.feature}`);
    }
  }

  report(isVerbose: boolean): void {
    const { version, accepted, refusals, failures } = this;
    console.log(`LLVM ${version}: ${accepted} accepted, ${refusals.length} refused by name, ${failures.length} failed`);
    if (isVerbose) for (const refusal of refusals) console.log(`  refused  ${refusal}`);
    for (const failure of failures) console.log(`  FAILED   ${failure}`);
  }
}

function userPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

function assemblerOf(llvm: string): string {
  if (/^\d+$/.test(llvm)) return tool("llvm-as", Number(llvm));
  const found = ["llvm-as", "bin/llvm-as"].map((name) => join(userPath(llvm), name)).find(existsSync);
  if (found === undefined) throw new Error(`there is no llvm-as in ${llvm}`);
  return found;
}

function main(): boolean {
  const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
  if (positionals.length === 0)
    throw new Error("Usage: npm run check-dialects -- DIR [VERSION | FOLDER]... [--verbose]");
  const folder = userPath(positionals[0]);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ll"));
  if (names.length === 0) throw new Error(`there are no .ll files in ${folder}`);
  const versions = positionals.length > 1 ? positionals.slice(1) : OLDER_LLVM_VERSIONS.map(String);
  const trials = versions.map((llvm) => new Trial(assemblerOf(llvm)));
  for (const name of names.sort()) {
    try {
      const m = parseIR(readFileSync(join(folder, name)), { name });
      for (const trial of trials) trial.add(name, m);
    } catch (error) {
      if (!(error instanceof IRError)) throw error;
      for (const trial of trials) trial.failures.push(`${name}: ${error.message.split("\n")[0]}`);
    }
  }
  for (const trial of trials) trial.report(values.verbose === true);
  return trials.every((trial) => trial.failures.length === 0);
}

try {
  if (!main()) process.exitCode = 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
