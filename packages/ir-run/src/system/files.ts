import { randomBytes } from "node:crypto";
import { chmodSync, mkdtempSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { IRError } from "ir-core";
import { reasonOf, ToolchainError } from "../errors";
import { onProcessEnd } from "./cleanup";

/** Removes `path` and says whether it could: Windows keeps a file that is in use. */
function remove(path: string): boolean {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    return true;
  } catch {
    return false;
  }
}

/** Removes `path` however `body` ends. What cannot be removed then is tried again when the process ends. */
async function withTempPath<T>(path: string, body: () => Promise<T>): Promise<T> {
  const forget = onProcessEnd(() => remove(path));
  try {
    return await body();
  } finally {
    const isGone = remove(path);
    // A signal that came during synchronous work is delivered on the next turn, and would be lost with its listener.
    await setImmediate();
    if (isGone) forget();
  }
}

/** Calls `body` at once with a new private folder, and removes it however `body` ends. */
export function withTempFolder<T>(body: (folder: string) => Promise<T>): Promise<T> {
  const folder = makeTempFolder();
  return withTempPath(folder, () => body(folder));
}

function makeTempFolder(): string {
  try {
    return mkdtempSync(resolve(tmpdir(), "irloom-"));
  } catch (error) {
    throw new ToolchainError(`cannot make a temporary folder in ${tmpdir()}: ${reasonOf(error)}`);
  }
}

/** Writes a file whole or not at all. Without a `mode`, an existing file keeps its own. */
export async function replaceFile(path: string, chunks: Iterable<string | Uint8Array>, mode?: number): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (existing && !existing.isFile()) return await writeFile(path, chunks);
    const destination = existing ? realpathSync(path) : path;
    const partial = join(dirname(destination), `.irloom-${randomBytes(8).toString("hex")}`);
    await withTempPath(partial, async () => {
      await writeFile(partial, chunks, { mode, flag: "wx" });
      if (existing && mode === undefined) chmodSync(partial, existing.mode);
      renameSync(partial, destination);
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    throw new IRError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}
