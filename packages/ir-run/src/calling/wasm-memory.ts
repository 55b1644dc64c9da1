import { IRError } from "ir-core";
import { checkRange } from "ir-core/internal";

/** A `WebAssembly.Memory`. */
export interface WasmMemory {
  /** The bytes. It is replaced, and views of it become empty, whenever the memory grows. */
  readonly buffer: ArrayBuffer;
  /** Adds pages of 64 KiB, and returns how many there were. */
  grow(pages: number): number;
}

const PAGE_SIZE = 1 << 16;
const ADDRESS_LIMIT = 2 ** 32;
/** Enough for the widest vector that code is likely to assume aligned. */
const ALIGNMENT = 64;

function alignUp(size: number): number {
  return Math.ceil(size / ALIGNMENT) * ALIGNMENT;
}

/** Hands out pages that it adds itself, so it cannot collide with a `malloc` that the module has. */
export class Arena {
  private next = 0;
  private end = 0;

  constructor(private readonly memory: WasmMemory) {}

  allocate(size: number): number {
    const aligned = alignUp(Math.max(1, checkRange("allocate: the size", size, 0, ADDRESS_LIMIT - 1)));
    if (this.next + aligned > this.end) this.grow(Math.ceil(aligned / PAGE_SIZE));
    this.next += aligned;
    return this.next - aligned;
  }

  private grow(pages: number): void {
    try {
      const start = this.memory.grow(pages) * PAGE_SIZE;
      if (start !== this.end) this.next = start;
      this.end = start + pages * PAGE_SIZE;
    } catch {
      throw new IRError(`wasm's memory cannot grow by ${pages * PAGE_SIZE} bytes`);
    }
  }
}

/** The part of one of JavaScript's buffers that a call's arguments cover, and where its copy starts. */
interface Span {
  start: number;
  end: number;
  address: number;
}

/** Views of one buffer are copied as one span, so that those that overlap still do. */
function spansOf(args: readonly unknown[], memory: WasmMemory): Map<ArrayBufferLike, Span> {
  const spans = new Map<ArrayBufferLike, Span>();
  for (const view of args) {
    if (!ArrayBuffer.isView(view) || view.buffer === memory.buffer) continue;
    const span = spans.get(view.buffer) ?? { start: Infinity, end: 0, address: 0 };
    span.start = Math.min(span.start, view.byteOffset - (view.byteOffset % ALIGNMENT));
    span.end = Math.max(span.end, view.byteOffset + view.byteLength);
    spans.set(view.buffer, span);
  }
  return spans;
}

function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Passes JavaScript's memory to wasm, which cannot see it, by copying it in before a call and back after it. */
export class Copier {
  /** Space for the copies, by depth of call: an import may call an export. */
  private readonly scratch: { address: number; size: number }[] = [];
  private depth = 0;

  constructor(
    private readonly memory: WasmMemory,
    private readonly arena: Arena,
  ) {}

  /** Calls `call` with each view among `args` replaced by an address. */
  pass(args: readonly unknown[], call: (...args: unknown[]) => unknown): unknown {
    const spans = spansOf(args, this.memory);
    // Making room may grow the memory, after which a view of it no longer knows its offset.
    const inPlace = args.map((arg) => (ArrayBuffer.isView(arg) && !spans.has(arg.buffer) ? arg.byteOffset : arg));
    this.makeRoom([...spans.values()]);
    const copies: [Uint8Array, number][] = [];
    const addresses = inPlace.map((arg) => {
      if (!ArrayBuffer.isView(arg)) return arg;
      const { start, address } = spans.get(arg.buffer)!;
      copies.push([bytesOf(arg), address + arg.byteOffset - start]);
      return address + arg.byteOffset - start;
    });
    for (const [bytes, address] of copies) new Uint8Array(this.memory.buffer).set(bytes, address);
    this.depth++;
    try {
      return call(...addresses);
    } finally {
      this.depth--;
      for (const [bytes, address] of copies) bytes.set(new Uint8Array(this.memory.buffer, address, bytes.length));
    }
  }

  private makeRoom(spans: Span[]): void {
    const size = spans.reduce((sum, { start, end }) => sum + alignUp(end - start), 0);
    let space = this.scratch[this.depth];
    if (spans.length > 0 && (!space || space.size < size)) {
      const doubled = Math.max(size, 2 * (space?.size ?? 0));
      space = this.scratch[this.depth] = { address: this.arena.allocate(doubled), size: doubled };
    }
    let offset = 0;
    for (const span of spans) {
      span.address = space.address + offset;
      offset += alignUp(span.end - span.start);
    }
  }
}
