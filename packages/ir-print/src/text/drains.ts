import { IRError } from "ir-core";
import { decodeText } from "ir-core/internal";
import { type Drain, Output } from "./output";

/** The size of a buffer: small enough to stay in the processor's cache. */
export const CHUNK_SIZE = 1 << 16;

/** The size of the pieces that a module's text is joined from. They are all kept, so few large ones cost least. */
export const PIECE_SIZE = 1 << 18;

/** `start + rest`, or an error that says what to do if no string is that long. */
export function joinText(start: string, rest: string): string {
  try {
    return start + rest;
  } catch {
    throw new IRError("printIR: the text is too long for a JavaScript string; call writeIR or printIRChunks");
  }
}

/** Collects a string. */
export class StringDrain implements Drain {
  private text = "";

  take(bytes: Uint8Array): void {
    this.text = joinText(this.text, decodeText(bytes));
  }

  /** Returns the text, and starts anew. */
  remove(): string {
    const { text } = this;
    this.text = "";
    return text;
  }
}

/** Drops the text. */
export const NO_DRAIN: Drain = { take() {}, defer() {} };

/** The chunks that `job` writes. It runs only as far as they are asked for. */
export function* chunksOf(job: (out: Output) => Iterator<void>, chunkSize: number): Generator<Uint8Array, void> {
  const queue: Iterable<Uint8Array>[] = [];
  const out = new Output(
    {
      take: (bytes) => queue.push([bytes.slice()]),
      defer: (steps) => queue.push(chunksOf(steps, chunkSize)),
    },
    chunkSize,
  );
  const steps = job(out);
  for (let isDone = false; !isDone;) {
    isDone = steps.next().done === true;
    if (isDone) out.flush();
    for (const chunks of queue.splice(0)) yield* chunks;
  }
}
