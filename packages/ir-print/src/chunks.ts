// Printing in pieces, for text that is too long for a string or that should not be held in memory.
import { Module } from "ir-core";
import {
  checkArgumentCount,
  checkOptions,
  checkRange,
  decodeText,
  encodeText,
  REFERENCE_LLVM_VERSION,
} from "ir-core/internal";
import { type Highlighter, highlightLines, structNamesIn } from "./highlight";
import {
  checkSubject,
  checkVersion,
  PRINT_KEYS,
  type Printable,
  printerFor,
  type PrintOptions,
  writeSubject,
} from "./print";
import type { Naming } from "./printer";
import { Channel, type Sink } from "./sinks";
import { CHUNK_SIZE, chunksOf, NO_DRAIN } from "./text/drains";
import { Char } from "./text/fragment";
import { finish, Output } from "./text/output";

/** How to print in chunks. */
export interface ChunkOptions extends PrintOptions {
  /** About how many bytes each chunk has; 65,536 by default. */
  chunkSize?: number;
}

/**
 * The text of `printIR` as chunks of bytes, each made only when it is asked for. The caller may keep them. The IR
 * must not be edited until the last one.
 */
export function printIRChunks(subject: Printable, options: ChunkOptions = {}): IterableIterator<Uint8Array> {
  checkArgumentCount("printIRChunks", arguments, 2);
  return checkedChunks("printIRChunks", subject, options);
}

/** Writes the text of `printIR` to `sink` no faster than it takes it, and leaves it open. Do not edit the IR meanwhile. */
export async function writeIR(subject: Printable, sink: Sink, options: ChunkOptions = {}): Promise<void> {
  checkArgumentCount("writeIR", arguments, 3);
  const chunks = checkedChunks("writeIR", subject, options);
  await new Channel("writeIR", sink).end(chunks);
}

/** Returns `size` if chunks can have it. */
export function checkChunkSize(operation: string, size = CHUNK_SIZE): number {
  return checkRange(`${operation}: chunkSize`, size, 1, 2 ** 28);
}

function checkedChunks(operation: string, subject: Printable, options: ChunkOptions): IterableIterator<Uint8Array> {
  checkOptions(operation, options, [...PRINT_KEYS, "chunkSize"]);
  const checked = checkSubject(operation, subject, options);
  const { highlight, llvm } = options;
  const chunkSize = checkChunkSize(operation, options.chunkSize);
  const naming: Naming = {};
  const job = (out: Output): Generator<void> => writeSubject(out, checked, { llvm }, naming);
  // What the version cannot express is refused before any text goes out.
  const nowhere = new Output(NO_DRAIN, CHUNK_SIZE);
  const isRecent = checkVersion(operation, llvm) >= REFERENCE_LLVM_VERSION;
  if (checked instanceof Module && isRecent) {
    const checker = printerFor(nowhere, checked, llvm);
    try {
      checker.checkModule(checked);
    } catch (error) {
      // Writing meets the same fault, and can tell where it is.
      finish(job(nowhere));
      throw error;
    }
    // The check has searched the module for its structs, so the job need not.
    naming.structs = checker.structs;
  } else finish(job(nowhere));
  const chunks = chunksOf(job, chunkSize);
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
