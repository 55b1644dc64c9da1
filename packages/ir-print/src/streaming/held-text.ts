import type { Drain } from "../text/output";

/** Text that is kept as bytes until its place in the output is known. */
export class HeldText implements Drain {
  /** How many bytes there are. */
  size = 0;
  private pieces: Uint8Array[] = [];

  take(bytes: Uint8Array): void {
    this.add([bytes.slice()]);
  }

  add(pieces: readonly Uint8Array[]): void {
    for (const piece of pieces) {
      this.pieces.push(piece);
      this.size += piece.length;
    }
  }

  /** Returns the pieces, and starts anew. */
  remove(): Uint8Array[] {
    const { pieces } = this;
    this.pieces = [];
    this.size = 0;
    return pieces;
  }

  /** As `remove`, with short pieces joined until they have `chunkSize` bytes. */
  removeChunks(chunkSize: number): Uint8Array[] {
    const chunks: Uint8Array[] = [];
    const pieces = this.remove();
    for (let start = 0, end = 0; start < pieces.length; start = end) {
      let size = 0;
      while (end < pieces.length && size < chunkSize) size += pieces[end++].length;
      chunks.push(end === start + 1 ? pieces[start] : join(pieces.slice(start, end), size));
    }
    return chunks;
  }
}

function join(pieces: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}
