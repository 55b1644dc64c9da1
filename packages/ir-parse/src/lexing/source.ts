import { IRError } from "ir-core";
import { decodeText, encodeText, show } from "ir-core/internal";
import { ParseError } from "../parse-error";

// Every JavaScript host has these two, but the language's own type library does not describe them.
declare const TextEncoder: new () => { encodeInto(text: string, into: Uint8Array): { read: number; written: number } };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** How many bytes of a line an error shows on each side of the caret. */
const CONTEXT = 160;
/** How much of a reason an error shows. It may quote a name or a type of any size. */
const MAX_REASON = 2000;

/** No line of IR matches: each has one of these characters. */
const FILE_NAME = /^[^\n\r;@%!$=]+\.(ll|bc)$/;
const MAX_PATH = 4096;

const FOREIGN_FORMATS: readonly (readonly [magic: readonly number[], reason: string])[] = [
  [[0x42, 0x43, 0xc0, 0xde], "this is LLVM bitcode, not text; convert it with llvm-dis"],
  [[0xde, 0xc0, 0x17, 0x0b], "this is LLVM bitcode, not text; convert it with llvm-dis"],
  [[0xff, 0xfe, 0, 0], "the text is UTF-32; convert it to UTF-8"],
  [[0, 0, 0xfe, 0xff], "the text is UTF-32; convert it to UTF-8"],
  [[0xff, 0xfe], "the text is UTF-16; convert it to UTF-8"],
  [[0xfe, 0xff], "the text is UTF-16; convert it to UTF-8"],
  // The same bytes after they were wrongly decoded as UTF-8, with U+FFFD for those that are not.
  [[0x42, 0x43, 0xef, 0xbf, 0xbd], "this is LLVM bitcode, not text; convert it with llvm-dis"],
  [[0xef, 0xbf, 0xbd, 0xef, 0xbf, 0xbd, 0x17], "this is LLVM bitcode, not text; convert it with llvm-dis"],
  [[0xef, 0xbf, 0xbd, 0xef, 0xbf, 0xbd], "the text is UTF-16; convert it to UTF-8"],
];

/** The text that is being read. */
export class Source {
  readonly name: string;
  /** The text, followed by NULs, so that the lexer can look ahead without testing for the end. */
  readonly bytes: Uint8Array;
  /** Where the text starts: after the byte-order mark, if there is one. */
  readonly start: number;
  readonly end: number;

  constructor(input: string | Uint8Array | ArrayBuffer, name: string) {
    this.name = name;
    const half = typeof input === "string" ? halfPairIndex(input) : -1;
    this.bytes = paddedBytes(half < 0 ? input : (input as string).slice(0, half));
    this.end = this.bytes.length - PADDING;
    this.start = this.startsWith([0xef, 0xbb, 0xbf]) ? 3 : 0;
    const problem = this.formatProblem();
    if (problem !== undefined) {
      throw new ParseError(problem, { sourceName: name, line: 1, column: 1, sourceLine: "" }, "");
    }
    if (half >= 0) throw this.error("the text holds half a surrogate pair, which is not UTF-8", this.end);
  }

  /** The error for a fault at byte `at`. */
  error(reason: string, at: number): ParseError {
    const { bytes } = this;
    let line = 1;
    let lineStart = this.start;
    for (let i = bytes.indexOf(LINE_FEED); i >= 0 && i < at; i = bytes.indexOf(LINE_FEED, i + 1)) {
      line++;
      lineStart = i + 1;
    }
    let column = 1;
    for (let i = lineStart; i < at; i++) if (!isContinuation(bytes[i])) column++;
    const before = this.excerptBefore(lineStart, at);
    const location = { sourceName: this.name, line, column, sourceLine: before + this.excerptFrom(at) };
    const shown = reason.length > MAX_REASON ? `${reason.slice(0, MAX_REASON)}...` : reason;
    return new ParseError(printable(shown), location, before);
  }

  private excerptBefore(lineStart: number, at: number): string {
    let from = Math.max(lineStart, at - CONTEXT);
    while (from < at && from > lineStart && isContinuation(this.bytes[from])) from++;
    return (from > lineStart ? "..." : "") + printable(decodeText(this.bytes, from, at));
  }

  private excerptFrom(at: number): string {
    const { bytes, end } = this;
    const endsLine = (i: number): boolean => i >= end || bytes[i] === LINE_FEED || bytes[i] === CARRIAGE_RETURN;
    let to = at;
    while (!endsLine(to) && (to < at + CONTEXT || (isContinuation(bytes[to]) && to < at + CONTEXT + 3))) to++;
    return printable(decodeText(bytes, at, to)) + (endsLine(to) ? "" : "...");
  }

  private startsWith(magic: readonly number[]): boolean {
    return magic.length <= this.end && magic.every((byte, i) => this.bytes[i] === byte);
  }

  private formatProblem(): string | undefined {
    const known = FOREIGN_FORMATS.find(([magic]) => this.startsWith(magic));
    if (known !== undefined) return known[1];
    if (this.end <= MAX_PATH && FILE_NAME.test(decodeText(this.bytes, 0, this.end))) {
      return "this is a file's name, and not IR; pass what the file holds, as readFileSync gives it";
    }
    // Without a byte-order mark, UTF-16 shows in every other byte being NUL.
    const [a, b, c, d] = this.bytes;
    const alternates = this.end >= 4 && (a === 0) === (c === 0) && (b === 0) === (d === 0) && (a === 0) !== (b === 0);
    return alternates ? "the text is UTF-16; convert it to UTF-8" : undefined;
  }
}

const PADDING = 4;
const SURROGATE = /[\ud800-\udfff]/;

/** Where `text` has half a surrogate pair other than U+DC80 to U+DCFF, which stand for bytes; or -1. */
function halfPairIndex(text: string): number {
  return SURROGATE.test(text) ? text.search(/[\ud800-\udc7f\udd00-\udfff]/u) : -1;
}

function paddedBytes(input: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof input === "string") return SURROGATE.test(input) ? pad(encodeText(input)) : encodeUtf8(input);
  // The tag holds for values from another realm too, where `instanceof` does not.
  const tag = Object.prototype.toString.call(input);
  if (tag === "[object Uint8Array]") return pad(input as Uint8Array);
  if (tag === "[object ArrayBuffer]") return pad(new Uint8Array(input));
  throw new IRError(`parseIR: expected a string or bytes, got ${show(input)}`);
}

function pad(bytes: Uint8Array): Uint8Array {
  const padded = new Uint8Array(bytes.length + PADDING);
  padded.set(bytes);
  return padded;
}

function encodeUtf8(text: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(text.length + PADDING);
  const head = encoder.encodeInto(text, bytes.subarray(0, text.length));
  if (head.read === text.length) return bytes;
  const larger = new Uint8Array(head.written + (text.length - head.read) * 3 + PADDING);
  larger.set(bytes.subarray(0, head.written));
  const tail = encoder.encodeInto(text.slice(head.read), larger.subarray(head.written));
  return larger.subarray(0, head.written + tail.written + PADDING);
}

function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** `text` without what a terminal would act on, and without the halves of surrogate pairs that stand for bytes. */
function printable(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\p{Cs}]/gu, "\ufffd");
}

let decoder: InstanceType<typeof TextDecoder> | undefined;

/** The text of `bytes[start..end)`, which are all ASCII. */
export function asciiText(bytes: Uint8Array, start: number, end: number): string {
  if (end - start > 12) return (decoder ??= new TextDecoder()).decode(bytes.subarray(start, end));
  let text = "";
  for (let i = start; i < end; i++) text += String.fromCharCode(bytes[i]);
  return text;
}
