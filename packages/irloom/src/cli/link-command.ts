import type { Command } from "commander";
import { IRError, type Module } from "ir-core";
import { printIRChunks } from "ir-print";
import { compile, type ReadModuleOptions } from "ir-run";
import { emitKindOf } from "ir-run/internal";
import { type LinkOptions, linkModules } from "ir-transform";
import { assertValid } from "ir-verify";
import { highlighter } from "./colors";
import { inputName, isStandard, OUTPUT, outputColors, type OutputOption, readInput, writeOutput } from "./io";
import { UsageError } from "./messages";
import { LLVM_OPTION } from "./toolchain-commands";

export function addLinkCommand(program: Command): void {
  program
    .command("link")
    .description("link modules into the first, and write the result as text, or as bitcode to a .bc file")
    .argument("<files...>", "files of IR text, bitcode or C; - is standard input")
    .option(...OUTPUT)
    .option("--only-needed", "from the later files, take only what the earlier ones need")
    .option("--internalize", "make what comes from the later files internal")
    .option(...LLVM_OPTION)
    .action(link);
}

async function link(files: string[], options: OutputOption & LinkOptions & { llvm?: string }): Promise<void> {
  if (files.filter(isStandard).length > 1) throw new UsageError("standard input can be read only once");
  const { onlyNeeded, internalize, llvm } = options;
  const m = await readValid(files[0], { llvm });
  for (const file of files.slice(1)) {
    const source = await readValid(file, { llvm, target: m.targetTriple || undefined });
    blaming(file, () => linkModules(m, source, { onlyNeeded, internalize }));
  }
  if (emitKindOf(options.output) === "bitcode")
    return writeOutput(options, [await compile(m, { emit: "bitcode", llvm })]);
  await writeOutput(options, printIRChunks(m, { highlight: highlighter(outputColors(options)) }));
}

async function readValid(file: string, options: ReadModuleOptions): Promise<Module> {
  const m = await readInput(file, options);
  blaming(file, () => assertValid(m));
  return m;
}

/** Runs `work`, and puts the file's name before its error. */
function blaming(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof IRError ? new IRError(`${inputName(file)}: ${error.message}`) : error;
  }
}
