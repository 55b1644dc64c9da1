import type { Command } from "commander";
import { IRError } from "ir-core";
import { printIRChunks } from "ir-print";
import { type LinkOptions, linkModules } from "ir-transform";
import { assertValid } from "ir-verify";
import { highlighter } from "./colors";
import { inputName, isStandard, OUTPUT, outputColors, type OutputOption, readInput, writeOutput } from "./io";
import { UsageError } from "./messages";

export function addLinkCommand(program: Command): void {
  program
    .command("link")
    .description("link modules into the first, and print the result")
    .argument("<files...>", "files of IR text, bitcode or C; - is standard input")
    .option(...OUTPUT)
    .option("--only-needed", "from the later files, take only what the earlier ones need")
    .option("--internalize", "make what comes from the later files internal")
    .action(link);
}

async function link(files: string[], options: OutputOption & LinkOptions): Promise<void> {
  if (files.filter(isStandard).length > 1) throw new UsageError("standard input can be read only once");
  const { onlyNeeded, internalize } = options;
  const m = await readInput(files[0]);
  blaming(files[0], () => assertValid(m));
  for (const file of files.slice(1)) {
    const source = await readInput(file);
    blaming(file, () => (assertValid(source), linkModules(m, source, { onlyNeeded, internalize })));
  }
  await writeOutput(options, printIRChunks(m, { highlight: highlighter(outputColors(options)) }));
}

/** Runs `work`, and puts the file's name before its error. */
function blaming(file: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof IRError ? new IRError(`${inputName(file)}: ${error.message}`) : error;
  }
}
