import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { reasonOf, ToolchainError } from "../errors";
import { onProcessEnd } from "./cleanup";

/** Standard streams that the caller has opened, and closes. */
export interface Streams {
  /** The child's standard input, output and error. */
  readonly descriptors: number[];
  /** Our ends of the last two. */
  readonly readers: readonly Readable[];
  /** Closes our copies of `descriptors`, without which the readers would never see the end. */
  handOver(): void;
  close(): void;
}

export interface ChildOptions {
  stdin?: string | Uint8Array;
  /** Used in place of Node's own pipes, and of `stdin`. */
  streams?: Streams;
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
  const { cwd, env, inherit = false, streams, signal } = options;
  signal?.throwIfAborted();
  // In a group of its own, the child can be killed with all that it starts. One that uses the terminal must stay in ours.
  const detached = !inherit && process.platform !== "win32";
  let forget: (() => void) | undefined;
  try {
    const stdio = inherit ? "inherit" : (streams?.descriptors ?? "pipe");
    const child = spawn(program, args, { cwd, env, detached, stdio, windowsHide: true });
    streams?.handOver();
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

async function supervise(child: ChildProcess, killAll: () => void, options: ChildOptions): Promise<ChildResult> {
  const { stdin, timeout, maxOutput = Infinity, streams } = options;
  // Node warns of a leak when one signal has many listeners, so each child listens to a signal of its own.
  const signal = options.signal && AbortSignal.any([options.signal]);
  const readers = streams?.readers ?? [child.stdout, child.stderr];
  let stoppedBy: ChildResult["stoppedBy"];
  const stop = (reason: ChildResult["stoppedBy"]): void => {
    stoppedBy ??= reason;
    killAll();
  };
  const abort = (): void => stop("abort");
  signal?.addEventListener("abort", abort);
  let timer = timeout === undefined ? undefined : setTimeout(stop, timeout, "timeout");

  let size = 0;
  const [stdout, stderr] = readers.map((stream) => {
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
    timer = setTimeout(
      () => setImmediate(() => [child.stdin, ...readers].forEach((stream) => stream?.destroy())),
      LINGER_MS,
    );
  });
  try {
    const allRead = Promise.all(readers.flatMap((stream) => (stream ? [once(stream, "close")] : [])));
    await Promise.all([once(child, "close"), allRead]);
    const { exitCode, signalCode } = child;
    return { stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr), exitCode, signal: signalCode, stoppedBy };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}
