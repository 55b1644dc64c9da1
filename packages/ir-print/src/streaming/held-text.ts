import type { Drain } from "../text/output";

/** Text that is kept as bytes until its place in the output is known. Its buffer is used again and again. */
export class HeldText implements Drain {
  /** How many bytes there are. */
  size = 0;
  private buffer = new Uint8Array(0);

  take(bytes: Uint8Array): void {
    const size = this.size + bytes.length;
    if (size > this.buffer.length) {
      const grown = new Uint8Array(Math.max(size, this.buffer.length * 2));
      grown.set(this.buffer.subarray(0, this.size));
      this.buffer = grown;
    }
    this.buffer.set(bytes, this.size);
    this.size = size;
  }

  /** Starts anew, and returns the bytes, which the next `take` overwrites. */
  remove(): Uint8Array {
    const bytes = this.buffer.subarray(0, this.size);
    this.size = 0;
    return bytes;
  }

  /** Starts anew, and returns a copy of the bytes in chunks of about `chunkSize`. */
  removeChunks(chunkSize: number): Uint8Array[] {
    const bytes = this.remove();
    const chunks: Uint8Array[] = [];
    for (let start = 0, end: number; start < bytes.length; start = end) {
      end = bytes.length - start < 2 * chunkSize ? bytes.length : start + chunkSize;
      // A sink may decode each chunk alone, so none ends within a character.
      while (end < bytes.length && bytes[end] >= 0x80) end++;
      chunks.push(bytes.slice(start, end));
    }
    return chunks;
  }
}
