import { constants } from "node:buffer";
import { statSync } from "node:fs";
import { IRError, type Module } from "ir-core";
import { checkArgumentCount } from "ir-core/internal";
import { checkOption, exportedFunctions, isArgument, isListOf, isWord, wrongTarget } from "ir-wasm/internal";
import { build, needOf } from "./build";
import { backEndLevel, generate } from "./codegen";
import { undefinedSymbols } from "./explain";
import { type Job, withJob } from "./job";
import { linkFactsOf } from "./linking/facts";
import { checkCommonOptions, type CommonOptions, hasLinkInputs, LINK_OPTIONS, type LinkOptions } from "./options";
import { type ChildResult, runChild } from "./system/child";
import { openStreams } from "./system/streams";
import type { Need } from "./toolchain/find";
import { type Code, llvmTargetFlags } from "./toolchain/processor";
import { chooseTarget, hostTarget, isHost, isSamePlatform, isWasi } from "./toolchain/target";
import { listModules, type Modules, planCode, writeUnits } from "./units";
import { withWasiProgram } from "./wasi/build";
import { wasiCommand } from "./wasi/command";

/** The options of `run`. */
export interface RunOptions extends CommonOptions, LinkOptions {
  /** The program's arguments, after its name. */
  args?: readonly string[];
  /** Its standard input. The default is none. */
  stdin?: string | Uint8Array;
  /** Whether its output is returned as UTF-8 text, which is the default, or as bytes. */
  encoding?: "utf8" | "bytes";
  /** `"inherit"` gives it this process's standard streams. The result's `stdout` and `stderr` are then empty. */
  stdio?: "pipe" | "inherit";
  /** The milliseconds after which it is killed. Compiling does not count. */
  timeout?: number;
  /** The most bytes that it may print before it is killed and the call rejects. The default is 256 MiB. */
  maxOutput?: number;
  /** Its working folder. Under WASI it has no files but those in this folder, and by default none. */
  cwd?: string;
  /** Its environment, in place of this process's. Under WASI the default is an empty one. */
  env?: Readonly<Record<string, string | undefined>>;
  /** `"wasm32-wasip1"` runs a module with no target through WASI. The default is the module's, then this machine. */
  target?: string;
}

/** How a program ended, and what it printed. */
export interface RunResult<Output = string> {
  stdout: Output;
  stderr: Output;
  /** `null` if a signal ended it. */
  exitCode: number | null;
  /** The signal that ended it, such as `"SIGSEGV"`, or `null`. */
  signal: string | null;
  /** Present if it was killed because of `timeout`. */
  timedOut?: true;
}

const OWN_OPTIONS = [
  "args",
  "stdin",
  "encoding",
  "stdio",
  "timeout",
  "maxOutput",
  "cwd",
  "env",
  "target",
  ...LINK_OPTIONS,
];
const DEFAULT_MAX_OUTPUT = 2 ** 28;
/** The longest that a timer can wait, in milliseconds. */
export const MAX_TIMEOUT = 2 ** 31 - 1;

/** Runs the `main` of a module, or of several, in a new process, and returns its output as bytes. */
export function run(m: Modules, options: RunOptions & { encoding: "bytes" }): Promise<RunResult<Uint8Array>>;
/** Runs the `main` of a module, or of several, in a new process. A crash or a failing exit code is a result. */
export function run(m: Modules, options?: RunOptions & { encoding?: "utf8" }): Promise<RunResult>;
/** Runs the `main` of a module, or of several, in a new process, and returns its output as `encoding` says. */
export function run(m: Modules, options?: RunOptions): Promise<RunResult<string | Uint8Array>>;
export async function run(m: Modules, options: RunOptions = {}): Promise<RunResult<string | Uint8Array>> {
  checkArgumentCount("run", arguments, 2);
  checkRunOptions(options);
  const modules = listModules("run", m);
  const target = chooseTarget("run", modules, options.target, hostTarget());
  const result = await (isWasi(target) ? runWasi : runNative)(modules, target, options);
  const decode = (bytes: Buffer): string | Uint8Array => (options.encoding === "bytes" ? bytes : bytes.toString());
  const { stdout, stderr, exitCode, signal, stoppedBy } = result;
  return {
    stdout: decode(stdout),
    stderr: decode(stderr),
    exitCode,
    signal,
    ...(stoppedBy === "timeout" && { timedOut: true }),
  };
}

function runWasi(modules: readonly Module[], target: string, options: RunOptions): Promise<ChildResult> {
  return withWasiProgram("run", modules, target, options, (path, folder) => {
    const { args, env } = wasiCommand(path, folder, options);
    return start(folder, process.execPath, args, { ...options, args: [], env });
  });
}

function runNative(modules: readonly Module[], target: string, given: RunOptions): Promise<ChildResult> {
  if (!isSamePlatform(target, hostTarget())) throw wrongTarget("run", target, hostTarget());
  const options = { ...given, runsHere: true };
  const code = planCode("run", modules, target, { ...options, mayRenameExports: true }, 0);
  checkMain(modules, options);
  // A real executable is preferred to lli, which mixes its own messages and exit code with the program's.
  const linker = needOf("executable", code);
  const suitsLli = modules.length === 1 && isHost(target) && !hasLinkInputs(options) && code.compilerFlags.length === 0;
  return withJob("run", options, suitsLli ? orInterpreter(linker) : linker, async (job) => {
    if (!linker.isMetBy(job.toolchain.tools)) return interpret(job, modules, code, options);
    return start(job.folder, await build(job, modules, code, { ...options, emit: "executable" }), [], options);
  });
}

function checkMain(modules: readonly Module[], options: RunOptions): void {
  const result = modules.flatMap(exportedFunctions).find((f) => f.name === "main")?.returnType;
  if (result === undefined && !hasLinkInputs(options)) {
    throw new IRError('run: the module does not define a function "main" with external linkage');
  }
  if (result !== undefined && result.kind !== "int") {
    throw new IRError(`run: main must return an integer, which is the exit code, and returns ${result}`);
  }
}

function checkRunOptions(options: RunOptions): void {
  checkCommonOptions("run", options, OWN_OPTIONS);
  const { args, stdin, encoding, stdio, timeout, maxOutput, cwd, env } = options;
  const isUpTo = (value: unknown, max: number): boolean => typeof value === "number" && value > 0 && value <= max;
  const outputLimit = encoding === "bytes" ? constants.MAX_LENGTH : constants.MAX_STRING_LENGTH;
  checkOption("run: args", args, isListOf(args, isArgument), "an array of strings without NUL");
  checkOption(
    "run: stdin",
    stdin,
    typeof stdin === "string" || stdin instanceof Uint8Array,
    "a string or a Uint8Array",
  );
  checkOption("run: encoding", encoding, encoding === "utf8" || encoding === "bytes", '"utf8" or "bytes"');
  checkOption("run: stdio", stdio, stdio === "pipe" || stdio === "inherit", '"pipe" or "inherit"');
  checkOption(
    "run: timeout",
    timeout,
    isUpTo(timeout, MAX_TIMEOUT),
    `more than 0 and at most ${MAX_TIMEOUT} milliseconds`,
  );
  checkOption("run: maxOutput", maxOutput, isUpTo(maxOutput, outputLimit), `from 1 to ${outputLimit} bytes`);
  checkOption(
    "run: cwd",
    cwd,
    isWord(cwd) && statSync(cwd, { throwIfNoEntry: false })?.isDirectory() === true,
    "an existing folder",
  );
  checkOption("run: env", env, typeof env === "object" && env !== null, "an object");
  if (stdio === "inherit" && stdin !== undefined) throw new IRError('run: stdin cannot be given with stdio "inherit"');
}

function orInterpreter(linker: Need): Need {
  return { description: "clang or lli", isMetBy: (tools) => linker.isMetBy(tools) || Boolean(tools.lli) };
}

async function start(folder: string, program: string, firstArgs: string[], options: RunOptions): Promise<ChildResult> {
  const { args = [], stdin, stdio, timeout, maxOutput = DEFAULT_MAX_OUTPUT, cwd, env, signal } = options;
  const inherit = stdio === "inherit";
  const streams = inherit ? undefined : await openStreams(folder, stdin);
  const childOptions = { stdin, streams, inherit, timeout, maxOutput, cwd, env, signal };
  const result = await runChild(program, [...firstArgs, ...args], childOptions).finally(() => streams?.close());
  if (result.stoppedBy !== "output") return result;
  throw new IRError(
    `run: the program printed more than ${maxOutput} bytes and was killed; raise maxOutput, or use stdio "inherit"`,
  );
}

/** Runs one module with lli, and takes lli's own messages out of the program's. */
async function interpret(job: Job, modules: readonly Module[], code: Code, options: RunOptions): Promise<ChildResult> {
  const { lli, opt } = job.toolchain.tools;
  const [[unit], { declarations }] = [writeUnits(job, modules, code, options, "executable"), linkFactsOf(modules)];
  const input = opt ? await generate(job, unit, "bitcode", code) : unit.input;
  const flags = ["--disable-symbolication", `-O${backEndLevel(code)}`, ...llvmTargetFlags("", code)];
  const result = await start(job.folder, lli!, [...flags, input], options);
  const { stderr, exitCode, signal } = result;
  const isOwnMessage = (start: string): boolean => stderr.subarray(0, Buffer.byteLength(start)).toString() === start;
  if (exitCode !== 0 && [`${lli}: `, "JIT session error: ", "LLVM ERROR: "].some(isOwnMessage)) {
    throw job.failure("lli failed", job.readable(stderr), (text) => undefinedSymbols(declarations, text));
  }
  const stackDump = signal === null ? -1 : stderr.lastIndexOf("PLEASE submit a bug report");
  return stackDump < 0 ? result : { ...result, stderr: stderr.subarray(0, stackDump) };
}
