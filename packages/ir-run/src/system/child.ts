import { type ChildProcess, spawn } from "node:child_process";
import { reasonOf, ToolchainError } from "../errors";
import { onProcessEnd } from "./cleanup";

export interface ChildOptions {
  stdin?: string | Uint8Array;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Shares this process's standard streams instead of collecting the output. */
  inherit?: boolean;
  timeout?: number;
  /** The most bytes of output to collect. */
  maxOutput?: number;
  signal?: AbortSignal;
}

export interface ChildResult {
  stdout: Buffer;
  stderr: Buffer;
  exitCode: number | null;
  signal: string | null;
  /** Why the child was killed, if it was. */
  stoppedBy?: "timeout" | "output" | "abort";
}

/** How long to wait for output after the child has ended, in case a process that left its group holds the pipes. */
const LINGER_MS = 1000;

/** Runs a program, never through a shell. When the promise settles, it and what it started are gone. */
export async function runChild(program: string, args: string[], options: ChildOptions = {}): Promise<ChildResult> {
  const { cwd, env, inherit = false, signal } = options;
  signal?.throwIfAborted();
  // In a group of its own, the child can be killed with all that it starts. One that uses the terminal must stay in ours.
  const detached = !inherit && process.platform !== "win32";
  let forget: (() => void) | undefined;
  try {
    const child = spawn(program, args, { cwd, env, detached, stdio: inherit ? "inherit" : "pipe", windowsHide: true });
    const killAll = (): void => kill(child, detached);
    forget = onProcessEnd(killAll);
    const result = await supervise(child, killAll, options);
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    signal?.throwIfAborted();
    throw new ToolchainError(`cannot start ${program}: ${reasonOf(error)}`);
  } finally {
    forget?.();
  }
}

function kill(child: ChildProcess, wholeGroup: boolean): void {
  if (child.pid === undefined) return;
  try {
    if (wholeGroup) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // Nothing was left to kill.
  }
}

function supervise(child: ChildProcess, killAll: () => void, options: ChildOptions): Promise<ChildResult> {
  const { stdin, timeout, maxOutput = Infinity, signal } = options;
  let stoppedBy: ChildResult["stoppedBy"];
  const stop = (reason: ChildResult["stoppedBy"]): void => {
    stoppedBy ??= reason;
    killAll();
  };
  const abort = (): void => stop("abort");
  signal?.addEventListener("abort", abort);
  let timer = timeout === undefined ? undefined : setTimeout(stop, timeout, "timeout");

  let size = 0;
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const chunks: Buffer[] = [];
    stream?.on("data", (chunk: Buffer) => ((size += chunk.length) > maxOutput ? stop("output") : chunks.push(chunk)));
    return chunks;
  });
  // A program may end without reading its input.
  child.stdin?.on("error", () => {}).end(stdin);

  child.on("exit", () => {
    killAll();
    clearTimeout(timer);
    // Going through setImmediate lets output that is already waiting be read first.
    timer = setTimeout(() => setImmediate(() => child.stdio.forEach((stream) => stream?.destroy())), LINGER_MS);
  });
  return new Promise<ChildResult>((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (exitCode, signal) => {
      resolve({ stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr), exitCode, signal, stoppedBy });
    });
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}
