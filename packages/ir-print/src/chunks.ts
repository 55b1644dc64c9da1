// Printing in pieces, for text that is too long for a string or that should not be held in memory.
import { IRError } from "ir-core";
import { checkOptions, checkRange, decodeText, encodeText, show } from "ir-core/internal";
import { type Highlighter, highlightLines, structNamesIn } from "./highlight";
import { checkSubject, PRINT_KEYS, type Printable, type PrintOptions, writeSubject } from "./print";
import { CHUNK_SIZE, chunksOf } from "./text/drains";
import { Char } from "./text/fragment";

/** How to print in chunks. */
export interface ChunkOptions extends PrintOptions {
  /** About how many bytes each chunk has; 65,536 by default. */
  chunkSize?: number;
}

/** The part of a Node.js `Writable` that `writeIR` uses. */
export interface NodeSink {
  /** Takes a chunk, and calls `done` once it is written. */
  write(chunk: Uint8Array, done: (error?: Error | null) => void): unknown;
  /** Adds a listener. */
  on(event: "error" | "close", listener: (error?: Error) => void): unknown;
  /** Removes a listener. */
  off(event: "error" | "close", listener: (error?: Error) => void): unknown;
}

/** The part of a `WritableStream` that `writeIR` uses. */
export interface WebSink {
  /** Locks the stream. */
  getWriter(): { write(chunk: Uint8Array): PromiseLike<void>; releaseLock(): void };
}

/** Where `writeIR` writes. A function that returns a promise gets its next chunk when that has resolved. */
export type Sink = ((chunk: Uint8Array) => unknown) | NodeSink | WebSink;

/**
 * The text of `printIR` as chunks of bytes, each made only when it is asked for. The caller may keep them. The IR
 * must not be edited until the last one.
 */
export function printIRChunks(subject: Printable, options: ChunkOptions = {}): IterableIterator<Uint8Array> {
  return checkedChunks("printIRChunks", subject, options);
}

/** Writes the text of `printIR` to `sink` no faster than it takes it, and leaves it open. Do not edit the IR meanwhile. */
export async function writeIR(subject: Printable, sink: Sink, options: ChunkOptions = {}): Promise<void> {
  const chunks = checkedChunks("writeIR", subject, options);
  if (typeof sink === "function") for (const chunk of chunks) await sink(chunk);
  else if (typeof (sink as WebSink | undefined)?.getWriter === "function") await writeToWeb(chunks, sink as WebSink);
  else if (typeof (sink as NodeSink | undefined)?.on === "function") await writeToNode(chunks, sink as NodeSink);
  else throw new IRError(`writeIR: expected a function or a writable stream, got ${show(sink)}`);
}

/** Returns `size` if chunks can have it. */
export function checkChunkSize(operation: string, size = CHUNK_SIZE): number {
  return checkRange(`${operation}: chunkSize`, size, 1, 2 ** 28);
}

function checkedChunks(operation: string, subject: Printable, options: ChunkOptions): IterableIterator<Uint8Array> {
  checkOptions(operation, options, [...PRINT_KEYS, "chunkSize"]);
  const checked = checkSubject(operation, subject, options);
  const { highlight, llvm } = options;
  const chunks = chunksOf((out) => writeSubject(out, checked, { llvm }), checkChunkSize(operation, options.chunkSize));
  return highlight === undefined ? chunks : highlighted(chunks, highlight);
}

/** Cuts the chunks anew at the ends of lines, so that no token is split. */
function* highlighted(chunks: Iterable<Uint8Array>, highlight: Highlighter): Generator<Uint8Array, void> {
  const structs = new Set<string>();
  const convert = (lines: string): Uint8Array => encodeText(highlightLines(lines, highlight, structs));
  let pending = "";
  for (const chunk of chunks) {
    const end = chunk.lastIndexOf(Char.Newline) + 1;
    if (end > 0) {
      const lines = pending + decodeText(chunk, 0, end);
      for (const name of structNamesIn(lines)) structs.add(name);
      pending = "";
      yield convert(lines);
    }
    pending += decodeText(chunk, end);
  }
  if (pending !== "") yield convert(pending);
}

async function writeToWeb(chunks: Iterable<Uint8Array>, stream: WebSink): Promise<void> {
  const writer = stream.getWriter();
  try {
    for (const chunk of chunks) await writer.write(chunk);
  } finally {
    writer.releaseLock();
  }
}

async function writeToNode(chunks: Iterable<Uint8Array>, stream: NodeSink): Promise<void> {
  let settle: (error?: Error | null) => void = () => {};
  const onEnd = (error?: Error): void => settle(error || new IRError("writeIR: the stream was closed before the end"));
  stream.on("error", onEnd);
  stream.on("close", onEnd);
  for (const chunk of chunks) {
    await new Promise<void>((resolve, reject) => {
      settle = (error) => (error ? reject(error) : resolve());
      stream.write(chunk, settle);
    });
  }
  // After a failure the listeners stay: the stream may have yet to emit the error, which would end the process.
  stream.off("error", onEnd);
  stream.off("close", onEnd);
}
