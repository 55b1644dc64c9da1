import {
  encodeText,
  isAscii,
  MAX_STEMS,
  nameText,
  stemIndexOf,
  stemOf,
  type StoredName,
  suffixOf,
} from "ir-core/internal";
import { Char, Fragment } from "./fragment";

/** Where an `Output` sends its text. */
export interface Drain {
  /** Takes bytes that are about to be overwritten. They never end within a character. */
  take(bytes: Uint8Array): void;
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
const PLAIN_NAME = /^[-a-zA-Z._][-\w.]*$/;

/** For each number below 1000, its digits in the low bytes and their count in the top one: one store writes it. */
const DIGITS = digitTable();

/** Four bytes of the digit 0. */
const ZEROS = 0x30303030;

/** By its index, each stem of a numbered name that has been written, if it is short and needs no quotes. */
const stemFragments = new Array<Fragment | undefined>(MAX_STEMS).fill(undefined);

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
    if (fragment.length > 16) return this.longFragment(fragment);
    this.reserve();
    this.at = put(this.view, this.at, fragment);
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
    this.drain.take(bytes);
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
    if (value < 0 || value >= 2 ** 31) return this.text(String(value));
    this.reserve();
    this.at = putNumber(this.view, this.at, value | 0);
  }

  /** Writes the name of a value. It gets quotes unless it is plain. */
  name(name: StoredName): void {
    if (typeof name === "string") return this.textName(name);
    const stem = stemFragments[stemIndexOf(name)] ?? stemFragment(name);
    if (stem === undefined) return this.textName(nameText(name));
    this.fragment(stem);
    this.number(suffixOf(name));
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
    this.drain.take(this.bytes.subarray(0, at));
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

  private longFragment(fragment: Fragment): void {
    if (fragment.rest === undefined) return this.text(fragment.text);
    this.reserve();
    let { at } = this;
    for (let part: Fragment | undefined = fragment; part !== undefined; part = part.rest, at += 16) {
      put(this.view, at, part);
    }
    this.at += fragment.length;
  }

  private textName(name: string): void {
    this.reserve();
    const { bytes, at } = this;
    const { length } = name;
    if (length === 0 || length > SHORT_TEXT) return this.unusualName(name);
    for (let i = 0; i < length; i++) {
      const code = name.charCodeAt(i);
      if (code > 0x7f || IS_NAME_CHAR[code] === 0) return this.unusualName(name);
      bytes[at + i] = code;
    }
    if (isDigit(bytes[at])) return this.unusualName(name);
    this.at = at + length;
  }

  private unusualName(name: string): void {
    if (PLAIN_NAME.test(name)) this.text(name);
    else this.quoted(name);
  }

  /** Makes sure of `SLACK` free bytes. */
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

/** Stores the first sixteen bytes of `fragment` at `at`, and returns where its text ends. */
function put(view: DataView, at: number, fragment: Fragment): number {
  view.setFloat64(at, fragment.first, true);
  view.setFloat64(at + 8, fragment.second, true);
  return at + fragment.length;
}

/** Stores a number below 1000 at `at`, and returns where it ends. */
function putDigits(view: DataView, at: number, value: number): number {
  const digits = DIGITS[value | 0];
  view.setInt32(at, digits, true);
  return at + (digits >> 24);
}

/** As `putDigits`, for a number of up to 31 bits. */
function putNumber(view: DataView, at: number, value: number): number {
  if (value < 1000) return putDigits(view, at, value);
  const thousands = (value / 1000) | 0;
  const last = putNumber(view, at, thousands);
  const digits = DIGITS[value - 1000 * thousands];
  view.setInt32(last, ZEROS, true);
  view.setInt32(last + 3 - (digits >> 24), digits, true);
  return last + 3;
}

function stemFragment(name: number): Fragment | undefined {
  const stem = stemOf(name);
  if (stem.length > 16 || !PLAIN_NAME.test(stem)) return undefined;
  return (stemFragments[stemIndexOf(name)] = new Fragment(stem));
}

function digitTable(): Int32Array {
  const table = new Int32Array(1000);
  for (let value = 0; value < table.length; value++) {
    const before = value < 10 ? 0 : table[(value / 10) | 0];
    table[value] = before + (1 << 24) + ((Char.Zero + (value % 10)) << (8 * (before >> 24)));
  }
  return table;
}
