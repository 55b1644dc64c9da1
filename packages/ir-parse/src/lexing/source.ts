import { IRError } from "ir-core";
import { decodeText, encodeText, NEWEST_LLVM_VERSION, show } from "ir-core/internal";
import { ParseError } from "../parse-error";

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
/** How many bytes of a line an error shows on each side of the caret. */
const CONTEXT = 160;
/** How much of a reason an error shows. It may quote a name or a type of any size. */
const MAX_REASON = 2000;

/** How many NULs follow the text. */
const PADDING = 4;

const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const BITCODE = "this is LLVM bitcode, not text; convert it with llvm-dis";
const UTF_16 = "the text is UTF-16; convert it to UTF-8";

const FOREIGN_FORMATS: readonly (readonly [magic: readonly number[], reason: string])[] = [
  [[0x42, 0x43, 0xc0, 0xde], BITCODE],
  [[0xde, 0xc0, 0x17, 0x0b], BITCODE],
  [[0xff, 0xfe], UTF_16],
  [[0xfe, 0xff], UTF_16],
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
    const bytes = bytesOf(input, name);
    this.end = bytes.length;
    this.bytes = new Uint8Array(this.end + PADDING);
    this.bytes.set(bytes);
    this.start = this.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    for (const [magic, reason] of FOREIGN_FORMATS) if (this.startsWith(magic)) throw errorOfWhole(reason, name);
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
    return new ParseError(printable(shown) + this.versionAdvice(), location, before);
  }

  /** What to add to a reason if the text says that a clang newer than any known LLVM wrote it. */
  private versionAdvice(): string {
    const { bytes } = this;
    const marker = [...encodeText("clang version ")];
    let at = bytes.indexOf(marker[0]);
    while (at >= 0 && !this.startsWith(marker, at)) at = bytes.indexOf(marker[0], at + 1);
    if (at < 0) return "";
    const digits = at + marker.length;
    const version = parseInt(decodeText(bytes, digits, digits + 2), 10);
    return version > NEWEST_LLVM_VERSION
      ? ` (clang ${version} wrote this text, and irloom knows LLVM up to ${NEWEST_LLVM_VERSION}: update irloom, or use an older clang)`
      : "";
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

  private startsWith(magic: readonly number[], at = 0): boolean {
    return at + magic.length <= this.end && magic.every((byte, i) => this.bytes[at + i] === byte);
  }
}

function bytesOf(input: string | Uint8Array | ArrayBuffer, name: string): Uint8Array {
  // The tag holds for values from another realm too, where `instanceof` does not.
  const tag = Object.prototype.toString.call(input);
  if (tag === "[object Uint8Array]") return input as Uint8Array;
  if (tag === "[object ArrayBuffer]") return new Uint8Array(input as ArrayBuffer);
  if (typeof input !== "string") throw new IRError(`parseIR: expected a string or bytes, got ${show(input)}`);
  try {
    return encodeText(input);
  } catch (error) {
    throw error instanceof IRError ? errorOfWhole(error.message, name) : error;
  }
}

/** The error for a fault of the text as a whole. */
function errorOfWhole(reason: string, sourceName: string): ParseError {
  return new ParseError(reason, { sourceName, line: 1, column: 1, sourceLine: "" }, "");
}

function isContinuation(byte: number): boolean {
  return (byte & 0xc0) === 0x80;
}

/** `text` without what a terminal would act on, and without the halves of surrogate pairs that stand for bytes. */
function printable(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\p{Cs}]/gu, "\ufffd");
}
