import { once } from "node:events";
import { realpathSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { IRError, type Module } from "ir-core";
import { readModule, type ReadModuleOptions } from "ir-run";
import { readBytes, reasonOf, replaceFile } from "ir-run/internal";
import { type Colors, colorsFor } from "./colors";
import { UsageError } from "./messages";

export const INPUT_HELP = "a file of IR text, bitcode or C; standard input if left out or -";

export const OUTPUT = ["-o, --output <file>", "write to a file, which is replaced only on success"] as const;

/** The `-o` option. */
export interface OutputOption {
  output?: string;
}

/** Whether a path on the command line stands for a standard stream. */
export function isStandard(path: string | undefined): path is "-" | undefined {
  return path === undefined || path === "-";
}

export function inputName(file: string | undefined): string {
  return isStandard(file) ? "<stdin>" : file;
}

/** The module in a file, or on standard input. */
export async function readInput(file: string | undefined, options: ReadModuleOptions = {}): Promise<Module> {
  if (file === "") throw new UsageError("the name of a file cannot be empty");
  if (!isStandard(file)) return readModule(file, options);
  if (file === undefined && process.stdin.isTTY) throw new UsageError("name a file, or pipe IR to standard input");
  const bytes = await buffer(process.stdin).catch((error) => {
    throw new IRError(`cannot read ${inputName(file)}: ${reasonOf(error)}`);
  });
  return readBytes(bytes, inputName(file), options);
}

export function outputColors({ output }: OutputOption): Colors {
  return colorsFor(isStandard(output) ? process.stdout : undefined);
}

/** Writes to the `-o` file, whole or not at all, or else to standard output as fast as its reader takes it. */
export async function writeOutput({ output }: OutputOption, chunks: Iterable<string | Uint8Array>): Promise<void> {
  if (!isStandard(output)) return replaceFile(output, chunks);
  for (const chunk of chunks) {
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  }
}

export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync(a) === realpathSync(b);
  } catch {
    return false;
  }
}
