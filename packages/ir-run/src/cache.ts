// The folder of compiled modules. An entry is one file, named by the hash of all that went into it. It holds the hash
// of the rest, then the tools' warnings as a line of JSON, then the output.
import { createHash } from "node:crypto";
import { mkdirSync, realpathSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { IRError } from "ir-core";
import type { Command } from "./codegen";
import { reasonOf } from "./errors";
import type { Job } from "./job";
import { replaceFile } from "./system/files";
import { type Code, describeProcessor } from "./toolchain/processor";
import type { Unit } from "./units";

const HASH_SIZE = 32;

/** Assembly that reads another file. The key could not cover that. */
const INCLUDES = [".incbin", ".include "];

function hashOf(...parts: (string | Uint8Array)[]): Buffer {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest();
}

/** What changes when the file at `path` is replaced; nothing if there is none. */
function fileIdentity(path: string): unknown {
  try {
    const stats = statSync(path);
    return stats.isFile() ? [realpathSync(path), stats.size, stats.mtimeMs] : undefined;
  } catch {
    return undefined;
  }
}

function keyOf({ toolchain }: Job, unit: Unit, code: Code, commands: readonly Command[], text: Buffer): string {
  const recipe = {
    version: toolchain.version,
    commands: commands.map(([program, args]) => [fileIdentity(program), args.map((arg) => arg.replace(unit.stem, ""))]),
    // Such as the profile in `-fprofile-use=FILE`.
    filesInFlags: code.compilerFlags.map((flag) => fileIdentity(flag.replace(/^(@|-[^=]*=)/, ""))),
    // The folder may be shared with another machine.
    processor: code.cpu === "native" ? describeProcessor(toolchain, code.target, code.cpu) : undefined,
  };
  return hashOf(JSON.stringify(recipe), text).toString("hex");
}

/** The contents of an entry, unless it is missing or damaged. */
async function readEntry(path: string): Promise<{ warnings: string; output: Buffer } | undefined> {
  const entry = await readFile(path).catch(() => Buffer.of());
  const rest = entry.subarray(HASH_SIZE);
  if (!hashOf(rest).equals(entry.subarray(0, HASH_SIZE))) return undefined;
  const end = rest.indexOf("\n");
  return { warnings: JSON.parse(rest.toString("utf8", 0, end)) as string, output: rest.subarray(end + 1) };
}

function makeFolder(operation: string, folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new IRError(`${operation}: cannot use ${folder} as the cache: ${reasonOf(error)}`);
  }
}

/** Writes `output` from the cache, or else through `make`, which runs `commands`. Returns the tools' warnings. */
export async function withCache(
  job: Job,
  unit: Unit,
  code: Code,
  commands: readonly Command[],
  output: string,
  make: () => Promise<string>,
): Promise<string> {
  if (job.options.cache === undefined) return make();
  const folder = resolve(job.options.cache);
  makeFolder(job.operation, folder);
  const text = await readFile(unit.input);
  if (INCLUDES.some((directive) => text.includes(directive))) return make();
  const path = join(folder, keyOf(job, unit, code, commands, text));
  const found = await readEntry(path);
  if (found !== undefined) {
    await writeFile(output, found.output);
    return found.warnings;
  }
  const warnings = await make();
  const rest = [`${JSON.stringify(warnings)}\n`, await readFile(output)];
  await replaceFile(path, [hashOf(...rest), ...rest]);
  return warnings;
}
