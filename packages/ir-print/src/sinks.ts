// Sending chunks to a function or a stream, one at a time.
import { IRError } from "ir-core";
import { show } from "ir-core/internal";

/** The part of a Node.js `Writable` that is used. */
export interface NodeSink {
  /** Takes a chunk, and calls `done` once it is written. */
  write(chunk: Uint8Array, done: (error?: Error | null) => void): unknown;
  /** Adds a listener. */
  on(event: "error" | "close", listener: (error?: Error) => void): unknown;
  /** Removes a listener. */
  off(event: "error" | "close", listener: (error?: Error) => void): unknown;
}

/** The part of a `WritableStream` that is used. */
export interface WebSink {
  /** Locks the stream. */
  getWriter(): { write(chunk: Uint8Array): PromiseLike<void>; releaseLock(): void };
}

/** Where text goes. A function that returns a promise gets its next chunk when that has resolved. */
export type Sink = ((chunk: Uint8Array) => unknown) | NodeSink | WebSink;

/** Any kind of sink, in one form. */
interface Port {
  write(chunk: Uint8Array): unknown;
  release(): void;
}

/** Feeds a sink in order, and never gives it a chunk while it is busy with another. */
export class Channel {
  /** Set while the sink is busy, and for good once it has failed. It resolves when all chunks so far are taken. */
  busy: Promise<void> | undefined = undefined;
  private readonly port: Port;

  constructor(operation: string, sink: Sink) {
    if (typeof sink === "function") this.port = { write: (chunk) => sink(chunk), release() {} };
    else if (typeof (sink as WebSink | undefined)?.getWriter === "function") this.port = webPort(sink as WebSink);
    else if (typeof (sink as { createWriteStream?: unknown } | undefined)?.createWriteStream === "function")
      throw new IRError(`${operation}: a file handle is no stream; pass its createWriteStream()`);
    else if (typeof (sink as NodeSink | undefined)?.on === "function")
      this.port = nodePort(operation, sink as NodeSink);
    else throw new IRError(`${operation}: expected a function or a writable stream, got ${show(sink)}`);
  }

  /** Hands over `chunk` now, or once the sink is free. */
  send(chunk: Uint8Array): void {
    const result = this.busy === undefined ? this.writeNow(chunk) : this.busy.then(() => this.port.write(chunk));
    if (typeof (result as PromiseLike<void> | undefined)?.then === "function") this.waitFor(result);
  }

  /** Sends the last chunks, each made only when the sink is free, and lets go of the sink. */
  async end(chunks: Iterable<Uint8Array>): Promise<void> {
    try {
      if (this.busy !== undefined) await this.busy;
      for (const chunk of chunks) {
        this.send(chunk);
        if (this.busy !== undefined) await this.busy;
      }
    } finally {
      this.port.release();
    }
  }

  private writeNow(chunk: Uint8Array): unknown {
    try {
      return this.port.write(chunk);
    } catch (error) {
      // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- later calls fail as the sink did
      this.waitFor(Promise.reject(error));
      throw error;
    }
  }

  private waitFor(result: unknown): void {
    const busy: Promise<void> = Promise.resolve(result).then(() => {
      if (this.busy === busy) this.busy = undefined;
    });
    // Nobody need wait for this chunk: its failure is also that of every later one.
    busy.catch(() => {});
    this.busy = busy;
  }
}

function webPort(stream: WebSink): Port {
  const writer = stream.getWriter();
  return { write: (chunk) => writer.write(chunk), release: () => writer.releaseLock() };
}

function nodePort(operation: string, stream: NodeSink): Port {
  let failure: Error | undefined;
  let wake = (): void => {};
  const settle = (error?: Error | null): void => {
    failure ??= error ?? undefined;
    wake();
  };
  const onEnd = (error?: unknown): void =>
    settle(typeof error === "object" ? (error as Error) : new IRError(`${operation}: the stream was closed too early`));
  stream.on("error", onEnd);
  stream.on("close", onEnd);
  return {
    write: (chunk) =>
      new Promise<void>((resolve, reject) => {
        wake = () => (failure === undefined ? resolve() : reject(failure));
        if (failure === undefined) stream.write(chunk, settle);
        else wake();
      }),
    release() {
      // After a failure the listeners stay: the stream may have yet to emit the error, which would end the process.
      if (failure !== undefined) return;
      stream.off("error", onEnd);
      stream.off("close", onEnd);
    },
  };
}
