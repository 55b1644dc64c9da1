// The commands that drive an installed LLVM.
import { constants } from "node:os";
import { extname, parse } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { IRError, type Module } from "ir-core";
import { type CommonOptions, compile, type EmitKind, type LinkOptions, type OptimizationLevel, run } from "ir-run";
import { EMIT_KINDS, emitKindOf, EXTENSIONS, LEVELS, MAX_TIMEOUT } from "ir-run/internal";
import { colorsFor } from "./colors";
import { INPUT_HELP, isSameFile, isStandard, type OutputOption, readModule, writeOutput } from "./io";
import { describeError, UsageError } from "./messages";

export const LLVM_OPTION = [
  "--llvm <version|path>",
  "the LLVM to use; the default is IRLOOM_LLVM, then the newest",
] as const;

/** As the `timeout` command has it. */
const EXIT_TIMED_OUT = 124;

interface CodeFlags {
  level?: OptimizationLevel;
  cpu?: string;
  llvm?: string;
  link?: string[];
  library?: string[];
  libraryPath?: string[];
  linkerFlag?: string[];
}

export function addToolchainCommands(program: Command): void {
  const runCommand = program
    .command("run")
    .description("compile a module and run its main")
    .argument("[file]", INPUT_HELP)
    .argument("[args...]", "the program's arguments; put -- before them if one starts with a dash")
    .option("--timeout <seconds>", `kill the program after this long, and exit with ${EXIT_TIMED_OUT}`, parseSeconds);
  addCodeFlags(runCommand).action(runProgram);

  const buildCommand = program
    .command("build")
    .description("compile a module to an executable, a library, an object, assembly, bitcode or wasm")
    .argument("[file]", INPUT_HELP)
    .argument("[objects...]", "object files and archives to link with it")
    .option("-o, --output <file>", "the file to write, or - for standard output; the default is named after the input")
    .addOption(
      new Option("--emit <kind>", "the default follows the output's extension, and is else executable").choices(
        EMIT_KINDS,
      ),
    )
    .option("--target <triple>", "the machine to compile for; the default is the module's, then this one");
  addCodeFlags(buildCommand).action(build);
}

function addCodeFlags(command: Command): Command {
  const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  return command
    .option("-O, --level <level>", `how hard to optimize: ${LEVELS.join(", ")} (default: 0)`, parseLevel)
    .option("--cpu <name>", "the processor to generate code for, or native")
    .option("--link <file>", "link an object file or an archive; may be repeated", collect)
    .option("-l, --library <name>", "link a library; may be repeated", collect)
    .option("-L, --library-path <folder>", "look for libraries there; may be repeated", collect)
    .option("--linker-flag <flag>", "pass a flag to the program that links; may be repeated", collect)
    .option(...LLVM_OPTION);
}

function parseLevel(text: string): OptimizationLevel {
  const level = LEVELS.find((level) => String(level) === text);
  if (level === undefined) throw new InvalidArgumentError(`Give one of ${LEVELS.join(", ")}.`);
  return level;
}

function parseSeconds(text: string): number {
  const most = Math.floor(MAX_TIMEOUT / 1000);
  if (Number(text) > 0 && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds above 0 and at most ${most}.`);
}

function codeOptions(flags: CodeFlags, objects: string[] = []): CommonOptions & LinkOptions {
  const { level, cpu, llvm, link = [], library: libraries, libraryPath: libraryPaths, linkerFlag: linkerFlags } = flags;
  return { level, cpu, llvm, objects: [...objects, ...link], libraries, libraryPaths, linkerFlags };
}

async function runProgram(
  file: string | undefined,
  args: string[],
  flags: CodeFlags & { timeout?: number },
): Promise<void> {
  const timeout = flags.timeout && flags.timeout * 1000;
  const options = { ...codeOptions(flags), args, timeout, stdio: "inherit" as const };
  const { exitCode, signal, timedOut } = await run(await readModule(file), options);
  // For a signal, the code that a shell would give.
  process.exitCode = timedOut ? EXIT_TIMED_OUT : (exitCode ?? 128 + constants.signals[signal as NodeJS.Signals]);
  if (signal === null || signal === "SIGPIPE") return;
  const ending = timedOut ? `was killed after ${flags.timeout} s` : `ended with ${signal}`;
  process.stderr.write(describeError(new IRError(`the program ${ending}`), colorsFor(process.stderr)));
}

type BuildFlags = CodeFlags & OutputOption & { emit?: EmitKind; target?: string };

function emitKind(m: Module, { emit, output, target }: BuildFlags): EmitKind {
  const extension = extname(output ?? "").toLowerCase();
  if (emit === undefined && extension === ".ll") {
    throw new UsageError("build does not write IR text; use irloom print, or --emit bitcode");
  }
  return emit ?? emitKindOf(output) ?? ((target ?? m.targetTriple).startsWith("wasm") ? "wasm" : "executable");
}

async function build(file: string | undefined, objects: string[], flags: BuildFlags): Promise<void> {
  const m = await readModule(file);
  const emit = emitKind(m, flags);
  const options = { ...codeOptions(flags, objects), emit, target: flags.target };
  if (flags.output === "-") {
    if (process.stdout.isTTY && emit !== "assembly") throw new UsageError("this output is binary; give -o a file");
    return writeOutput(flags, [await compile(m, options)]);
  }
  const output = flags.output ?? (isStandard(file) ? "out" : parse(file).name) + EXTENSIONS[emit][0];
  if ([file, ...(options.objects ?? [])].some((input) => !isStandard(input) && isSameFile(input, output))) {
    throw new UsageError(`${output} is an input; name another output with -o`);
  }
  await compile(m, { ...options, output });
}
