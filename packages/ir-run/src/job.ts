import { appendFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { IRError, Module } from "ir-core";
import { show } from "ir-core/internal";
import { MAX_LLVM_VERSION, printIRChunks } from "ir-print";
import { assertValid } from "ir-verify";
import { reasonOf, ToolchainError } from "./errors";
import type { CommonOptions } from "./options";
import { runChild } from "./system/child";
import { withTempFolder } from "./system/files";
import { type Need, selectToolchain, type Toolchain } from "./toolchain/find";

/** One call's use of LLVM: a toolchain, and a temporary folder that holds the module's text. */
export class Job {
  /** The file with the module, in the toolchain's dialect. */
  readonly input: string;
  /** Whether the module has a data layout of its own. */
  readonly hasLayout: boolean;

  constructor(
    readonly operation: string,
    readonly toolchain: Toolchain,
    readonly folder: string,
    readonly options: CommonOptions,
    m: Module,
  ) {
    this.input = this.path("module.ll");
    this.hasLayout = String(m.dataLayout) !== "";
    // A newer LLVM reads the text of an older one.
    for (const chunk of printIRChunks(m, { llvm: Math.min(toolchain.version, MAX_LLVM_VERSION) })) this.append(chunk);
  }

  private append(chunk: Uint8Array): void {
    try {
      appendFileSync(this.input, chunk);
    } catch (error) {
      throw new ToolchainError(`${this.operation}: cannot write ${this.input}: ${reasonOf(error)}`);
    }
  }

  /** A path in the job's folder. It is absolute, so no tool can take it for an option. */
  path(name: string): string {
    return join(this.folder, name);
  }

  /** Runs a tool, which must succeed, and returns its standard output. */
  async tool(program: string, args: string[]): Promise<string> {
    const { signal, onDiagnostic = (text: string) => void process.stderr.write(`${text}\n`) } = this.options;
    // What the tool leaves behind when it is killed then goes with our folder.
    const env = { ...process.env, TMPDIR: this.folder, TMP: this.folder, TEMP: this.folder };
    const result = await runChild(program, args, { env, signal });
    const diagnostics = this.readable(result.stderr);
    if (result.exitCode !== 0) {
      const how = result.signal === null ? "failed" : `crashed with ${result.signal}`;
      throw new ToolchainError(
        `${this.operation}: ${basename(program)} ${how}`,
        diagnostics || this.readable(result.stdout),
      );
    }
    if (diagnostics !== "") onDiagnostic(diagnostics);
    return result.stdout.toString();
  }

  /** A tool's message without our folder's name, which is gone by the time it is read. */
  readable(output: Buffer): string {
    return output
      .toString()
      .replaceAll(this.folder + sep, "")
      .trimEnd();
  }
}

/** Throws unless `m` is a valid module. */
export function checkModule(operation: string, m: Module): void {
  if (!(m instanceof Module)) throw new IRError(`${operation}: expected a Module, got ${show(m)}`);
  assertValid(m);
}

/** Runs `body` as a job. The module is printed before this returns, so the caller may then change it. */
export function withJob<T>(
  operation: string,
  m: Module,
  options: CommonOptions,
  need: Need,
  body: (job: Job) => Promise<T>,
): Promise<T> {
  options.signal?.throwIfAborted();
  const toolchain = selectToolchain(options.llvm, need);
  return withTempFolder((folder) => body(new Job(operation, toolchain, folder, options, m)));
}
