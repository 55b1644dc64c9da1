// Wasm cannot see JavaScript's arrays, so they are copied in before a call and back after it.
import { IRError, type TypedArray } from "ir-core";
import type { RawFunction } from "../border/signature";
import { ALIGNMENT, alignUp, type Arena } from "./arena";
import type { WasmMemory } from "./engine";

/** The part of one of JavaScript's buffers that a call's arguments cover, and where its copy starts. */
interface Span {
  start: number;
  end: number;
  address: number;
}

/** An array of which wasm has a copy. */
interface Loan {
  readonly bytes: Uint8Array;
  readonly elementSize: number;
  readonly address: number;
  /** What was lent. It is kept once someone other than wasm can write to the array, to tell whose a change is. */
  original?: Uint8Array;
}

/** Views of one buffer are copied as one span, so that those that overlap still do. */
function spansOf(args: readonly unknown[], own: ArrayBuffer): Map<ArrayBufferLike, Span> {
  const spans = new Map<ArrayBufferLike, Span>();
  for (const view of args) {
    if (!ArrayBuffer.isView(view) || view.buffer === own) continue;
    const span = spans.get(view.buffer) ?? { start: Infinity, end: 0, address: 0 };
    span.start = Math.min(span.start, view.byteOffset - (view.byteOffset % ALIGNMENT));
    span.end = Math.max(span.end, view.byteOffset + view.byteLength);
    spans.set(view.buffer, span);
  }
  return spans;
}

/** Lends arrays to the code in one memory. */
export class Lender {
  /** Space for the copies, by depth of call: an import may call an export. */
  private readonly scratch: { address: number; size: number }[] = [];
  /** The loans of each call that is under way. */
  private readonly calls: Loan[][] = [];

  constructor(
    private readonly memory: WasmMemory,
    private readonly arena: Arena,
  ) {}

  /** Calls `call` with each view among `args` replaced by an address. */
  lend(name: string, call: RawFunction, ...args: unknown[]): unknown {
    const spans = spansOf(args, this.memory.buffer);
    // Making room may grow the memory, after which a view of it no longer knows its offset.
    const inPlace = args.map((arg) => (ArrayBuffer.isView(arg) && !spans.has(arg.buffer) ? arg.byteOffset : arg));
    this.makeRoom([...spans.values()]);
    const loans: Loan[] = [];
    const addresses = inPlace.map((arg) => {
      if (!ArrayBuffer.isView(arg)) return arg;
      loans.push(this.copyIn(arg as TypedArray, spans.get(arg.buffer)!));
      return loans.at(-1)!.address;
    });

    let result: unknown;
    let problem: string | undefined;
    this.calls.push(loans);
    try {
      result = call(...addresses);
    } finally {
      for (const loan of this.calls.pop()!) problem = copyBack(loan, this.memory) ?? problem;
    }
    if (problem === undefined) return result;
    throw new IRError(`${name}: ${problem}; keep the array in wasm's own memory, with allocate`);
  }

  /** Must be called before wasm lets the user's JavaScript run, which may write to the arrays on loan. */
  beforeJavaScript(): void {
    for (const loan of this.calls.at(-1) ?? []) loan.original ??= loan.bytes.slice();
  }

  private copyIn(view: TypedArray, span: Span): Loan {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    const address = span.address + view.byteOffset - span.start;
    // Another thread may write to a shared buffer at any time.
    const original = view.buffer[Symbol.toStringTag] === "SharedArrayBuffer" ? bytes.slice() : undefined;
    new Uint8Array(this.memory.buffer).set(original ?? bytes, address);
    return { bytes, elementSize: view.BYTES_PER_ELEMENT, address, original };
  }

  private makeRoom(spans: Span[]): void {
    const size = spans.reduce((sum, { start, end }) => sum + alignUp(end - start), 0);
    let space = this.scratch[this.calls.length];
    if (spans.length > 0 && (!space || space.size < size)) {
      const doubled = Math.max(size, 2 * (space?.size ?? 0));
      space = this.scratch[this.calls.length] = { address: this.arena.allocate(doubled), size: doubled };
    }
    let offset = 0;
    for (const span of spans) {
      span.address = space.address + offset;
      offset += alignUp(span.end - span.start);
    }
  }
}

/** Writes the elements that wasm changed to the array, and says what could not be written. */
function copyBack({ bytes, elementSize, address, original }: Loan, memory: WasmMemory): string | undefined {
  const copy = new Uint8Array(memory.buffer, address, (original ?? bytes).length);
  if (!original) return void bytes.set(copy);
  let problem: string | undefined;
  for (let start = 0; start < copy.length; start += elementSize) {
    const end = start + elementSize;
    if (!differ(copy, original, start, end)) continue;
    if (bytes.length < end) return "an array was emptied during the call, so wasm's writes to it are lost";
    if (differ(bytes, original, start, end) && differ(bytes, copy, start, end)) {
      problem ??= `wasm and JavaScript both changed element ${start / elementSize} of an array during the call`;
    } else {
      for (let i = start; i < end; i++) bytes[i] = copy[i];
    }
  }
  return problem;
}

function differ(a: Uint8Array, b: Uint8Array, start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (a[i] !== b[i]) return true;
  return false;
}
