import { basename, join, sep } from "node:path";
import { ToolchainError } from "./errors";
import { type CommonOptions, diagnosticSink } from "./options";
import { runChild } from "./system/child";
import { withTempFolder } from "./system/files";
import { type Need, selectToolchain, type Toolchain } from "./toolchain/find";

/** Says in the user's terms why a tool printed `diagnostics` and failed, as far as that is known. */
export type Explain = (diagnostics: string) => string[];

/** The lines of a crash report that say nothing of the cause: the plea for a bug report, the command, the C++ stack. */
const CRASH_NOISE =
  /^(PLEASE (submit|attach) .*|Stack dump.*|\d+\.\tProgram arguments: .*| *#\d+ 0x[\da-f]+ .*|\d+ +\S+ +0x[\da-f]{8,}.*)\n?/gim;
/** What clang adds to one about itself. */
const CRASH_TRAILER = /^\S+: error: clang frontend command failed[^]*/m;

/** One call's use of LLVM: a toolchain, and a temporary folder. */
export class Job {
  constructor(
    readonly operation: string,
    readonly toolchain: Toolchain,
    readonly folder: string,
    readonly options: CommonOptions,
  ) {}

  /** A path in the job's folder. It is absolute, so no tool can take it for an option. */
  path(name: string): string {
    return join(this.folder, name);
  }

  /** Runs a tool, which must succeed, passes on its warnings, and returns its standard output. */
  async tool(program: string, args: string[], explain?: Explain): Promise<string> {
    const { output, diagnostics } = await this.quietTool(program, args, explain);
    this.warn(diagnostics);
    return output;
  }

  /** Runs a tool, which must succeed, and returns what it printed. */
  async quietTool(
    program: string,
    args: string[],
    explain: Explain = () => [],
  ): Promise<{ output: string; diagnostics: string }> {
    // What the tool leaves behind when it is killed then goes with our folder.
    const folders = { TMPDIR: this.folder, TMP: this.folder, TEMP: this.folder };
    const env = { ...process.env, ...folders, LLVM_DISABLE_SYMBOLIZATION: "1" };
    const { stdout, stderr, exitCode, signal } = await runChild(program, args, { env, signal: this.options.signal });
    if (exitCode === 0) return { output: stdout.toString(), diagnostics: this.readable(stderr) };
    const how = signal !== null ? `crashed with ${signal}` : stderr.includes("Stack dump") ? "crashed" : "failed";
    throw this.failure(`${basename(program)} ${how}`, this.readable(stderr) || this.readable(stdout), explain);
  }

  /** The error for a tool that has failed, with the cause first. */
  failure(what: string, diagnostics: string, explain: Explain): ToolchainError {
    return new ToolchainError(`${this.operation}: ${[...explain(diagnostics), what].join("\n")}`, diagnostics);
  }

  warn(diagnostics: string): void {
    if (diagnostics !== "") diagnosticSink(this.options)(diagnostics);
  }

  /** A tool's message without the noise of a crash, or our folder's name, which is gone by the time it is read. */
  readable(output: Buffer): string {
    const text = output.toString().replaceAll(this.folder + sep, "");
    return text.replace(CRASH_NOISE, "").replace(CRASH_TRAILER, "").trimEnd();
  }
}

/** Finds a toolchain that meets `need`, and calls `body` at once. */
export function withJob<T>(
  operation: string,
  options: CommonOptions,
  need: Need,
  body: (job: Job) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted();
  const toolchain = selectToolchain(options.llvm, need);
  return withTempFolder((folder) => body(new Job(operation, toolchain, folder, options)));
}
