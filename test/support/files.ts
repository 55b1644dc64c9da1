import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The root of the repository. */
export const ROOT = resolve(__dirname, "../..");

const made: string[] = [];

function removeTempDirs(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

if (typeof afterAll === "function") afterAll(removeTempDirs);
else process.on("exit", removeTempDirs);

/** A new empty folder, removed when the test file ends. */
export function tempDir(): string {
  const folder = mkdtempSync(join(tmpdir(), "irloom-test-"));
  made.push(folder);
  return folder;
}

/** Writes a file into a new `tempDir` and returns its path. */
export function writeTempFile(name: string, content: string | Uint8Array): string {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

const corpus = resolve(ROOT, process.env.IRLOOM_CORPUS ?? "../shared/corpus");

/** The folder of LLVM's own test files, which is kept outside the repository, if it is there. */
export const corpusDir = existsSync(corpus) ? corpus : undefined;

/** The paths of the `.ll` files in one part of the corpus, sorted; none without the corpus. */
export function corpusFiles(part: "valid" | "raw" | "invalid"): string[] {
  if (corpusDir === undefined) return [];
  const names = readdirSync(join(corpusDir, part), { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".ll"))
    .sort()
    .map((name) => join(corpusDir, part, name));
}
