// The four measures of conformance. Each judges one file at a time.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import * as irloom from "../../packages/irloom/src/index";

const { ParseError, parseIR, printBuilderCode, verify } = irloom;

export interface Measure {
  /** The word that selects it on the command line. */
  readonly name: string;
  readonly title: string;
  /** The share of its files that must pass. */
  readonly threshold: number;
  readonly files: readonly string[];
  /** Why `file` fails, if it does. It may also throw. */
  readonly failure: (file: string) => string | undefined;
}

/** The measures over the corpus in `folder`. */
export function measuresOf(folder: string): Measure[] {
  const read = (...path: string[]): Buffer => readFileSync(join(folder, ...path));
  const linesOf = (file: string): string[] =>
    existsSync(join(folder, file)) ? read(file).toString().split(/\r?\n/) : [];
  const filesIn = (part: string): string[] =>
    readdirSync(join(folder, part))
      .filter((file) => file.endsWith(".ll"))
      .sort();
  const reasons = new Map(
    linesOf("invalid.tsv")
      .map((line) => line.split("\t"))
      .map(([file, , reason]) => [file, reason]),
  );
  const targetSpecific = new Set(linesOf("target-specific.txt"));
  const rejection = (file: string): string | undefined => rejectionFailure(read("invalid", file), reasons.get(file));
  return [
    {
      name: "valid",
      title: "valid files verify and print back byte for byte",
      threshold: 1,
      files: filesIn("valid"),
      failure: (file) => roundTripFailure(read("valid", file)),
    },
    {
      name: "raw",
      title: "raw files print as their twins",
      threshold: 0.98,
      files: filesIn("raw"),
      failure: (file) => twinFailure(read("raw", file), read("valid", file)),
    },
    {
      name: "invalid",
      title: "invalid files are rejected for LLVM's reason",
      threshold: 0.98,
      files: filesIn("invalid").filter((file) => !targetSpecific.has(file)),
      failure: rejection,
    },
    {
      name: "target",
      title: "files that break one target's rule are too",
      threshold: 0,
      files: filesIn("invalid").filter((file) => targetSpecific.has(file)),
      failure: rejection,
    },
    {
      name: "code",
      title: "valid files come back through printBuilderCode",
      threshold: 0.98,
      files: filesIn("valid"),
      failure: (file) => builderCodeFailure(read("valid", file)),
    },
  ];
}

function parse(text: string | Uint8Array): irloom.Module {
  return parseIR(text, { name: "<stdin>" });
}

function bytesOf(module: irloom.Module): Buffer {
  return Buffer.concat([...irloom.printIRChunks(module)].map((chunk) => Buffer.from(chunk)));
}

/** The first line in which `module` does not print as `expected`. */
function difference(module: irloom.Module, expected: Buffer): string | undefined {
  const actual = bytesOf(module);
  if (actual.equals(expected)) return undefined;
  const [ours, theirs] = [actual, expected].map((bytes) => bytes.toString("latin1").split("\n"));
  const line = [...ours, undefined].findIndex((text, i) => text !== theirs[i]);
  return `line ${line + 1} is ${JSON.stringify(ours[line])}, not ${JSON.stringify(theirs[line])}`;
}

function roundTripFailure(text: Buffer): string | undefined {
  const module = parse(text);
  return verify(module)[0]?.toString() ?? difference(module, text);
}

/** A twin is what LLVM printed once the text no longer changed, which may take a second round. */
function twinFailure(text: Buffer, twin: Buffer): string | undefined {
  const module = parse(text);
  return difference(module, twin) && difference(parse(bytesOf(module)), twin);
}

/** The parser's message, or the verifier's first, must contain LLVM's first line, without its line and column. */
function rejectionFailure(text: Buffer, firstLine: string | undefined): string | undefined {
  if (firstLine === undefined) return "it is not in invalid.tsv";
  const reason = firstLine.replace(/^<stdin>:\d+:\d+: error: /, "").trim();
  const ours = rejectionOf(text);
  return ours?.includes(reason)
    ? undefined
    : `${ours === undefined ? "accepted" : `"${ours}"`}, but LLVM says "${reason}"`;
}

function rejectionOf(text: Buffer): string | undefined {
  try {
    return verify(parse(text))[0]?.message;
  } catch (error) {
    if (error instanceof ParseError) return error.reason;
    throw error;
  }
}

/** The code runs against the public exports, but without the parser. */
function builderCodeFailure(text: Buffer): string | undefined {
  const { code } = transformSync(printBuilderCode(parse(text)), { loader: "ts", format: "cjs" });
  const program = { exports: {} as { build(): irloom.Module } };
  new Function("module", "require", code)(program, () => ({ ...irloom, parseIR: undefined }));
  return difference(program.exports.build(), text);
}
