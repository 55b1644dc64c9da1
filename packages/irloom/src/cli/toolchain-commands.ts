// The commands that drive an installed LLVM.
import { constants } from "node:os";
import { parse } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { IRError, type Module } from "ir-core";
import {
  type CommonOptions,
  compile,
  type EmitKind,
  hostTarget,
  type LinkOptions,
  type OptimizationLevel,
  run,
} from "ir-run";
import {
  EMIT_KINDS,
  emitKindOf,
  isWasi,
  isWasm,
  MAX_TIMEOUT,
  usualExtension,
  withUsualExtension,
} from "ir-run/internal";
import { definedNames, LEVELS } from "ir-wasm/internal";
import { colorsFor } from "./colors";
import { INPUT_HELP, isSameFile, isStandard, type OutputOption, readInput, writeOutput } from "./io";
import { describeError, UsageError } from "./messages";

export const LLVM_OPTION = [
  "--llvm <version|path>",
  "the LLVM to use; the default is IRLOOM_LLVM, then the newest",
] as const;

export const CPU_OPTION = ["--cpu <name>", "the processor to generate code for, or native"] as const;

export const FEATURES_OPTION = [
  "--features <list>",
  "features to add to the processor or take from it, such as +avx2,-fma; may be repeated",
  collect,
] as const;

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** As the `timeout` command has it. */
const EXIT_TIMED_OUT = 124;

interface CodeFlags {
  level?: OptimizationLevel;
  cpu?: string;
  features?: string[];
  compilerFlag?: string[];
  cache?: string;
  llvm?: string;
  target?: string;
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
    .option("--target <triple>", "wasm32-wasip1 runs a module with no target through WASI")
    .option("--cwd <folder>", "the program's working folder; under WASI, the only files that it gets")
    .option("--env <name=value>", "set a variable, under WASI the only ones; may be repeated", collectVariable)
    .option("--timeout <seconds>", `kill the program after this long, and exit with ${EXIT_TIMED_OUT}`, parseSeconds);
  addCodeFlags(runCommand).action(runProgram);

  const buildCommand = program
    .command("build")
    .description("compile modules to an executable, a library, an object, assembly, bitcode, IR or wasm")
    .argument("[file]", INPUT_HELP)
    .argument("[more...]", "further modules, object files, libraries and C files to link with it")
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
  return command
    .option("-O, --level <level>", `how hard to optimize: ${LEVELS.join(", ")} (default: 0)`, parseLevel)
    .option(...CPU_OPTION)
    .option(...FEATURES_OPTION)
    .option("--compiler-flag <flag>", "pass a flag to clang; may be repeated", collect)
    .option("--cache <folder>", "keep compiled modules there, and skip those that have not changed")
    .option("--link <file>", "link a module, an object file, a library or a C file; may be repeated", collect)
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

function collectVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const end = text.indexOf("=");
  if (end <= 0) throw new InvalidArgumentError("Give NAME=VALUE.");
  return { ...earlier, [text.slice(0, end)]: text.slice(end + 1) };
}

function parseSeconds(text: string): number {
  const most = Math.floor(MAX_TIMEOUT / 1000);
  if (Number(text) > 0 && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds above 0 and at most ${most}.`);
}

/** Reads `file` and the other modules among the inputs. The rest of them go to the linker. */
async function readProgram(
  file: string | undefined,
  more: string[],
  flags: CodeFlags,
): Promise<{ modules: Module[]; options: CommonOptions & LinkOptions }> {
  const { level, cpu, features, compilerFlag: compilerFlags, cache, llvm, target, link = [] } = flags;
  const { library: libraries, libraryPath: libraryPaths, linkerFlag: linkerFlags } = flags;
  const isModule = (path: string): boolean => /\.(ll|bc)$/i.test(path);
  const [inputs, code] = [[...more, ...link], { cpu, features, compilerFlags, llvm }];
  const modules: Module[] = [];
  for (const path of [file, ...inputs.filter(isModule)]) modules.push(await readInput(path, { ...code, target }));
  const objects = inputs.filter((path) => !isModule(path));
  return { modules, options: { ...code, level, cache, objects, libraries, libraryPaths, linkerFlags } };
}

function targetOf(modules: readonly Module[], { target }: CodeFlags): string {
  return target ?? modules.find((m) => m.targetTriple !== "")?.targetTriple ?? hostTarget();
}

async function runProgram(
  file: string | undefined,
  args: string[],
  flags: CodeFlags & { timeout?: number; cwd?: string; env?: Record<string, string> },
): Promise<void> {
  const timeout = flags.timeout && flags.timeout * 1000;
  const { modules, options } = await readProgram(file, [], flags);
  const { target, cwd } = flags;
  const env = { ...(isWasi(targetOf(modules, flags)) ? {} : process.env), ...flags.env };
  const { exitCode, signal, timedOut } = await run(modules, {
    ...options,
    target,
    args,
    cwd,
    env,
    timeout,
    stdio: "inherit",
  });
  // For a signal, the code that a shell would give.
  process.exitCode = timedOut ? EXIT_TIMED_OUT : (exitCode ?? 128 + constants.signals[signal as NodeJS.Signals]);
  if (signal === null || signal === "SIGPIPE") return;
  const ending = timedOut ? `was killed after ${flags.timeout} s` : `ended with ${signal}`;
  process.stderr.write(describeError(new IRError(`the program ${ending}`), colorsFor(process.stderr)));
}

type BuildFlags = CodeFlags & OutputOption & { emit?: EmitKind };

/** A `.wasm` file is a library, unless it is for WASI and has a `main`, by one of the names that clang gives it. */
function defaultEmit(modules: readonly Module[], target: string, output: string | undefined): EmitKind {
  const emit = emitKindOf(output) ?? (isWasm(target) ? "wasm" : "executable");
  const hasMain = modules.flatMap(definedNames).some((name) => /^(main|__main_(void|argc_argv))$/.test(name));
  return emit === "wasm" && isWasi(target) && hasMain ? "executable" : emit;
}

async function build(file: string | undefined, more: string[], flags: BuildFlags): Promise<void> {
  const { modules, options: codeOptions } = await readProgram(file, more, flags);
  const target = targetOf(modules, flags);
  const emit = flags.emit ?? defaultEmit(modules, target, flags.output);
  const options = { ...codeOptions, emit, target: flags.target };
  if (flags.output === "-") {
    const isText = emit === "assembly" || emit === "ir";
    if (process.stdout.isTTY && !isText) throw new UsageError("this output is binary; give -o a file");
    return writeOutput(flags, [await compile(modules, options)]);
  }
  const output = flags.output ?? (isStandard(file) ? "out" : parse(file).name) + usualExtension(emit, target);
  const written = withUsualExtension(output, emit, target);
  if ([file, ...more, ...(flags.link ?? [])].some((input) => !isStandard(input) && isSameFile(input, written))) {
    throw new UsageError(`${written} is an input; name another output with -o`);
  }
  await compile(modules, { ...options, output });
}
