import { encodeText, isAscii } from "ir-core/internal";
import { Char, type Fragment } from "./fragment";

/** Where an `Output` sends its text. */
export interface Drain {
  /** Takes bytes that are about to be overwritten. They never end within a character. */
  take(bytes: Uint8Array, isAscii: boolean): void;
  /** Takes the place of a long text that depends on nothing else. Each step of `steps` writes some more of it. */
  defer?(steps: (out: Output) => Iterator<void>): void;
}

/** The room past `limit`: enough for any write that checks the limit only once. */
const SLACK = 80;
const SHORT_TEXT = 64;
const FIRST_SIZE = 512;
const HEX_DIGITS = "0123456789ABCDEF";

/** 1 for each ASCII character that may stand in a name without quotes. */
const IS_NAME_CHAR = Uint8Array.from({ length: 128 }, (_, code) => Number(/[-\w.]/.test(String.fromCharCode(code))));

/** A buffer of bytes that empties into a drain when it is full. It starts small, since most texts are one line. */
export class Output {
  /** Whether the drain was given something since this was last cleared: a cue for a long job to pause. */
  hasDrained = false;
  private bytes = new Uint8Array(FIRST_SIZE + SLACK);
  private view = new DataView(this.bytes.buffer);
  private at = 0;
  private limit = FIRST_SIZE;
  private drained = 0;

  constructor(
    private readonly drain: Drain,
    private readonly chunkSize: number,
  ) {
    this.limit = Math.min(FIRST_SIZE, chunkSize);
  }

  /** How many bytes were written so far. */
  get position(): number {
    return this.drained + this.at;
  }

  char(code: Char): void {
    this.reserve();
    this.bytes[this.at++] = code;
  }

  fragment(fragment: Fragment): void {
    this.reserve();
    const { at, view } = this;
    const { length } = fragment;
    view.setFloat64(at, fragment.first, true);
    if (length > 8) {
      if (length > 16) return this.text(fragment.text);
      view.setFloat64(at + 8, fragment.second, true);
    }
    this.at = at + length;
  }

  /** Copies at most 16 bytes from an earlier `position`, as a `Fragment` is. Fails if they have left the buffer. */
  repeat(position: number, length: number): boolean {
    const { at, view } = this;
    if (position < this.drained || length > 16 || at >= this.limit) return false;
    const from = (position - this.drained) | 0;
    view.setFloat64(at, view.getFloat64(from, true), true);
    if (length > 8) view.setFloat64(at + 8, view.getFloat64(from + 8, true), true);
    this.at = at + length;
    return true;
  }

  /** Writes ASCII text as it is. */
  text(ascii: string): void {
    for (let start = 0; start < ascii.length; start += SHORT_TEXT) {
      this.reserve();
      const { bytes } = this;
      const end = Math.min(ascii.length, start + SHORT_TEXT);
      let { at } = this;
      for (let i = start; i < end; i++) bytes[at++] = ascii.charCodeAt(i);
      this.at = at;
    }
  }

  /** Writes any text as it is. LLVM leaves a few strings unescaped, such as the keys of attributes. */
  rawText(text: string): void {
    if (isAscii(text)) return this.text(text);
    const bytes = encodeText(text);
    this.flush();
    this.drained += bytes.length;
    this.drain.take(bytes, false);
  }

  /** Writes `count` spaces, at most 64. */
  spaces(count: number): void {
    this.reserve();
    const { at, view } = this;
    for (let i = 0; i < count; i += 4) view.setInt32(at + i, 0x20202020);
    this.at = at + count;
  }

  /** Writes a safe integer. */
  number(value: number): void {
    if (value < 0 || value > 0x7fffffff) return this.unusualNumber(value);
    this.reserve();
    const { bytes } = this;
    let rest = value | 0;
    let at = this.at + (rest < 10 ? 1 : rest < 100 ? 2 : rest < 1000 ? 3 : digitCount(rest));
    this.at = at;
    while (rest >= 10) {
      const tens = (rest / 10) | 0;
      bytes[--at] = Char.Zero + rest - tens * 10;
      rest = tens;
    }
    bytes[at - 1] = Char.Zero + rest;
  }

  /** Writes the name that is `base` and then `suffix`, unless that is 0. It gets quotes unless it is plain. */
  name(base: string, suffix: number): void {
    this.reserve();
    const { bytes, at } = this;
    const { length } = base;
    if (length === 0 || length > SHORT_TEXT) return this.unusualName(base, suffix);
    for (let i = 0; i < length; i++) {
      const code = base.charCodeAt(i);
      if (code > 0x7f || IS_NAME_CHAR[code] === 0) return this.unusualName(base, suffix);
      bytes[at + i] = code;
    }
    if (isDigit(bytes[at])) return this.unusualName(base, suffix);
    this.at = at + length;
    if (suffix !== 0) this.number(suffix);
  }

  /** Writes text between quotes, with escapes. */
  quoted(text: string): void {
    this.char(Char.Quote);
    for (let i = this.plainRun(text, 0); i < text.length; i = this.plainRun(text, i + 1)) {
      const code = text.charCodeAt(i);
      if (code > 0x7f) {
        this.escaped(encodeText(text.slice(i)));
        break;
      }
      this.escapedByte(code);
    }
    this.char(Char.Quote);
  }

  /** Writes bytes as they stand between quotes. */
  escaped(data: Uint8Array): void {
    for (let i = 0; i < data.length; i++) {
      const { bytes, limit } = this;
      let { at } = this;
      while (i < data.length && at < limit && needsNoEscape(data[i])) bytes[at++] = data[i++];
      this.at = at;
      if (i < data.length) this.escapedByte(data[i]);
    }
  }

  /** Writes a long text that depends on nothing else. A drain that is read bit by bit makes it only when it is due. */
  long(steps: (out: Output) => Iterator<void>): void {
    if (this.drain.defer === undefined) return finish(steps(this));
    this.flush();
    this.hasDrained = true;
    this.drain.defer(steps);
  }

  /** Hands what is in the buffer to the drain. */
  flush(): void {
    const { at } = this;
    if (at === 0) return;
    this.drained += at;
    this.at = 0;
    this.hasDrained = true;
    this.drain.take(this.bytes.subarray(0, at), true);
  }

  /** Copies from `start` until a character needs an escape or the buffer is full, and returns where it stopped. */
  private plainRun(text: string, start: number): number {
    const { bytes, at } = this;
    const end = Math.min(text.length, start + this.limit - at);
    let i = start;
    for (; i < end; i++) {
      const code = text.charCodeAt(i);
      if (!needsNoEscape(code)) break;
      bytes[at + i - start] = code;
    }
    this.at = at + i - start;
    return i;
  }

  private escapedByte(byte: number): void {
    this.reserve();
    const { bytes } = this;
    if (needsNoEscape(byte) || byte === Char.Backslash) {
      if (byte === Char.Backslash) bytes[this.at++] = byte;
      bytes[this.at++] = byte;
    } else {
      bytes[this.at++] = Char.Backslash;
      bytes[this.at++] = HEX_DIGITS.charCodeAt(byte >> 4);
      bytes[this.at++] = HEX_DIGITS.charCodeAt(byte & 15);
    }
  }

  private unusualNumber(value: number): void {
    if (value > 0) return this.text(String(value));
    this.char(Char.Minus);
    this.number(-value);
  }

  private unusualName(base: string, suffix: number): void {
    const name = suffix === 0 ? base : base + suffix;
    if (/^[-a-zA-Z._][-\w.]*$/.test(name)) this.text(name);
    else this.quoted(name);
  }

  /** Makes sure of `SLACK` free bytes. In one place, the engine soon sees the rare branch, and need not recompile for it. */
  private reserve(): void {
    if (this.at >= this.limit) this.makeRoom();
  }

  private makeRoom(): void {
    if (this.limit >= this.chunkSize) return this.flush();
    this.limit = Math.min(this.limit * 8, this.chunkSize);
    const bytes = new Uint8Array(this.limit + SLACK);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    if (this.at >= this.limit) this.flush();
  }
}

/** Runs a job that could pause to its end. */
export function finish(steps: Iterator<void>): void {
  while (steps.next().done !== true);
}

function needsNoEscape(code: number): boolean {
  return code >= 0x20 && code < 0x7f && code !== Char.Quote && code !== Char.Backslash;
}

function isDigit(code: number): boolean {
  return code >= Char.Zero && code <= Char.Zero + 9;
}

function digitCount(value: number): number {
  let count = 4;
  for (let bound = 10000; value >= bound; bound *= 10) count++;
  return count;
}
