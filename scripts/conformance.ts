// Measures the parser, printer, verifier and printBuilderCode on a corpus of LLVM's own tests.
// Usage: npm run conformance -- DIR [valid|raw|invalid|target|code ...]
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Measure, measuresOf } from "./conformance/measures";

const USAGE = "Usage: npm run conformance -- DIR [valid|raw|invalid|target|code ...]";
const MAX_REASON_LENGTH = 300;

function refuse(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function failureOf(measure: Measure, file: string): string | undefined {
  try {
    return measure.failure(file);
  } catch (error) {
    return String(error);
  }
}

/** Prints each failure and then the score. Returns whether that is enough. */
function run(measure: Measure): boolean {
  const { files, threshold, title } = measure;
  let passed = 0;
  for (const file of files) {
    const failure = failureOf(measure, file);
    if (failure === undefined) passed++;
    else console.log(`  ${file}: ${failure.replace(/\s*\n\s*/g, " | ").slice(0, MAX_REASON_LENGTH)}`);
  }
  const share = passed / Math.max(files.length, 1);
  const isEnough = share >= threshold;
  const demand = threshold === 0 ? "not required" : `needs ${threshold * 100}%`;
  console.log(
    `${isEnough ? "ok  " : "FAIL"} ${passed} of ${files.length} ${title} (${(share * 100).toFixed(1)}%, ${demand})`,
  );
  return isEnough;
}

const [argument, ...names] = process.argv.slice(2);
if (argument === undefined) refuse("The folder of the corpus is missing.");
// npm runs scripts in the root of the repository, and says where it was started.
const folder = resolve(process.env.INIT_CWD ?? ".", argument);
const missing = ["valid", "raw", "invalid", "invalid.tsv"].find((part) => !existsSync(join(folder, part)));
if (missing !== undefined) refuse(`${folder} is not a corpus: it has no ${missing}.`);
const measures = measuresOf(folder);
const unknown = names.find((name) => !measures.some((measure) => measure.name === name));
if (unknown !== undefined) refuse(`There is no measure ${unknown}.`);
const verdicts = measures.filter(({ name }) => names.length === 0 || names.includes(name)).map(run);
if (verdicts.includes(false)) process.exitCode = 1;
