// npm run check-dialects -- DIR [VERSION | FOLDER]... [--verbose]
// Writes each .ll file under DIR for other versions of LLVM: 15, 16, 19 and 23, or those given by number or by the folder
// of their tools. Each text must be accepted by that version, debug info included, or refused with a DialectError. What a
// version after the reference prints for each file must also be read, verified and printed back.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { IRError, type Module } from "ir-core";
import { parseIR } from "ir-parse";
import { DialectError, printIRChunks } from "ir-print";
import { askLibrary, exec, execOk, LLVM_VERSION, NEWER_LLVM_VERSIONS, OLDER_LLVM_VERSIONS, tool } from "test-support";
import { checkRoundTrips } from "./dialects/round-trip";

/** A version of LLVM, and what tells why it rejects each of some texts. */
interface Judge {
  readonly version: number;
  objections(texts: readonly Buffer[]): (string | undefined)[];
}

function assemblerJudge(assembler: string): Judge {
  return {
    version: Number(/LLVM version (\d+)/.exec(execOk(assembler, ["--version"]))![1]),
    objections: (texts) =>
      texts.map((input) => {
        const { exitCode, signal, stderr } = exec(assembler, ["--disable-output"], { input });
        return exitCode === 0 && !stderr.includes("ignoring invalid debug info")
          ? undefined
          : `${signal ?? ""}${stderr}`;
      }),
  };
}

function libraryJudge(version: number): Judge {
  return { version, objections: (texts) => askLibrary(version, "verify", texts.map(String)).map(({ error }) => error) };
}

/** One version of LLVM, and how the modules have fared with it. */
class Trial {
  accepted = 0;
  readonly refusals: string[] = [];
  readonly failures: string[] = [];
  readonly version: number;
  private readonly texts = new Map<string, Buffer>();

  constructor(private readonly judge: Judge) {
    this.version = judge.version;
  }

  add(name: string, m: Module): void {
    try {
      this.texts.set(name, Buffer.concat([...printIRChunks(m, { llvm: this.version })]));
    } catch (error) {
      if (!(error instanceof DialectError)) throw error;
      this.refusals.push(`${name}: ${error.feature}`);
    }
  }

  run(): void {
    const names = [...this.texts.keys()];
    this.judge.objections([...this.texts.values()]).forEach((objection, i) => {
      if (objection === undefined) this.accepted++;
      else this.failures.push(`${names[i]}: ${objection.split("\n", 3).join(" | ").slice(0, 400)}`);
    });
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

function judgeOf(llvm: string): Judge {
  if (Number(llvm) > LLVM_VERSION) return libraryJudge(Number(llvm));
  if (/^\d+$/.test(llvm)) return assemblerJudge(tool("llvm-as", Number(llvm)));
  const found = ["llvm-as", "bin/llvm-as"].map((name) => join(userPath(llvm), name)).find(existsSync);
  if (found === undefined) throw new Error(`there is no llvm-as in ${llvm}`);
  return assemblerJudge(found);
}

function main(): boolean {
  const { values, positionals } = parseArgs({ options: { verbose: { type: "boolean" } }, allowPositionals: true });
  if (positionals.length === 0)
    throw new Error("Usage: npm run check-dialects -- DIR [VERSION | FOLDER]... [--verbose]");
  const folder = userPath(positionals[0]);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ll"));
  if (names.length === 0) throw new Error(`there are no .ll files in ${folder}`);
  const versions =
    positionals.length > 1 ? positionals.slice(1) : [...OLDER_LLVM_VERSIONS, ...NEWER_LLVM_VERSIONS].map(String);
  const trials = versions.map((llvm) => new Trial(judgeOf(llvm)));
  for (const name of names.sort()) {
    try {
      const m = parseIR(readFileSync(join(folder, name)), { name });
      for (const trial of trials) trial.add(name, m);
    } catch (error) {
      if (!(error instanceof IRError)) throw error;
      for (const trial of trials) trial.failures.push(`${name}: ${error.message.split("\n")[0]}`);
    }
  }
  let isGood = true;
  for (const trial of trials) {
    trial.run();
    trial.report(values.verbose === true);
    isGood &&= trial.failures.length === 0;
    if (trial.version <= LLVM_VERSION) continue;
    const texts = new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
    isGood = checkRoundTrips(trial.version, texts, values.verbose === true) && isGood;
  }
  return isGood;
}

try {
  if (!main()) process.exitCode = 1;
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
