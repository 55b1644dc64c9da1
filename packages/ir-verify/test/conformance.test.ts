// The conformance script, on a corpus of three files.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { exec, ROOT, tempDir } from "test-support";

const VALID = `; ModuleID = '<stdin>'\nsource_filename = "<stdin>"\n\n@g = global i8 1\n`;
const CORPUS = {
  "valid/g.ll": VALID,
  "raw/g.ll": "@g   = global i8 1 ; a comment",
  "invalid/g.ll": "@g = common global i8 1",
  "invalid.tsv": "g.ll\tverifier\t'common' global must have a zero initializer!\n",
};

function conformance(files: Record<string, string>): { exitCode: number | null; lines: string[] } {
  const folder = tempDir();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const { exitCode, stdout, stderr } = exec(process.execPath, ["scripts/run-ts.js", "scripts/conformance.ts", folder], {
    cwd: ROOT,
  });
  return { exitCode, lines: (stdout + stderr).trimEnd().split("\n") };
}

test("passes when every measure does", () => {
  const { exitCode, lines } = conformance(CORPUS);
  expect([exitCode, lines.filter((line) => line.startsWith("ok   1 of 1 ")).length]).toEqual([0, 4]);
});

test("fails, and names the file, when the text or the reason differs", () => {
  const { exitCode, lines } = conformance({
    ...CORPUS,
    "valid/g.ll": `${VALID}\n`,
    "invalid/g.ll": "@g = common constant i8 0",
  });
  expect([exitCode, lines.filter((line) => line.startsWith("FAIL 0 of 1 ")).length]).toEqual([1, 4]);
  expect(lines).toContainEqual(
    expect.stringMatching(/g\.ll: "'common' global may not be marked constant!", but LLVM says/),
  );
});

test("refuses a folder that is no corpus", () => {
  const { exitCode, lines } = conformance({ "valid/g.ll": VALID });
  expect([exitCode, lines[0]]).toEqual([2, expect.stringContaining("it has no raw")]);
});
