// Names and strings in IR are bytes. JavaScript holds them as UTF-8 text, with each byte that is not part of
// valid UTF-8 as one of U+DC80 to U+DCFF.
import { IRError, show } from "../errors";

const RAW_BYTE_BASE = 0xdc00;
const NOT_ASCII = /[\u0080-\uffff]/;

/** Whether `text` is all ASCII, so that its characters are its bytes. */
export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** The bytes that `text` stands for. Throws on half a surrogate pair, which stands for none. */
export function encodeText(text: string): Uint8Array {
  const bytes = new Uint8Array(isAscii(text) ? text.length : text.length * 3);
  let size = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i)!;
    if (code < 0x80) bytes[size++] = code;
    else size = encodeCodePoint(code, bytes, size);
    if (code > 0xffff) i++;
  }
  return size === bytes.length ? bytes : bytes.slice(0, size);
}

function encodeCodePoint(code: number, bytes: Uint8Array, at: number): number {
  if (code >= 0xd800 && code <= 0xdfff) {
    if (code < 0xdc80 || code > 0xdcff) {
      throw new IRError(
        `the text holds U+${code.toString(16).toUpperCase()}, half a surrogate pair, which is not UTF-8`,
      );
    }
    bytes[at] = code - RAW_BYTE_BASE;
    return at + 1;
  }
  const trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  bytes[at++] = (0xff80 >> trailing) | (code >> (6 * trailing));
  for (let shift = 6 * (trailing - 1); shift >= 0; shift -= 6) bytes[at++] = 0x80 | ((code >> shift) & 0x3f);
  return at;
}

/** The text that stands for `bytes[start..end)`. `encodeText` gives the same bytes back. */
export function decodeText(bytes: Uint8Array, start = 0, end = bytes.length): string {
  let text = "";
  const units: number[] = [];
  for (let i = start; i < end;) {
    const code = bytes[i] < 0x80 ? bytes[i] : decodeSequence(bytes, i, end);
    if (code > 0xffff) units.push(0xd7c0 + (code >> 10), 0xdc00 | (code & 0x3ff));
    else units.push(code < 0 ? RAW_BYTE_BASE + bytes[i] : code);
    i += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (units.length >= 4096) text += String.fromCharCode(...units.splice(0));
  }
  return text + String.fromCharCode(...units);
}

const SMALLEST_CODE_BY_TRAILING_BYTES = [0, 0x80, 0x800, 0x10000];

/** The code point of the multi-byte sequence at `at`, or -1 if it is not valid UTF-8. */
function decodeSequence(bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  const trailing = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : 1;
  if (lead < 0xc2 || lead > 0xf4 || at + trailing >= end) return -1;
  let code = lead & (0x3f >> trailing);
  for (let i = 1; i <= trailing; i++) {
    if ((bytes[at + i] & 0xc0) !== 0x80) return -1;
    code = (code << 6) | (bytes[at + i] & 0x3f);
  }
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code < SMALLEST_CODE_BY_TRAILING_BYTES[trailing] || code > 0x10ffff || isSurrogate ? -1 : code;
}

/** Checks that `text` is a string that stands for bytes, and returns the one spelling of those bytes. */
export function checkText(what: string, text: string): string {
  if (typeof text !== "string") throw new IRError(`${what} must be a string, got ${show(text)}`);
  return isAscii(text) ? text : decodeText(encodeText(text));
}

/** As `checkText`, for a name: LLVM allows no NUL in one. */
export function checkName(what: string, name: string): string {
  const checked = checkText(what, name);
  if (checked.includes("\0")) throw new IRError(`${what} cannot hold a NUL character, got ${show(name)}`);
  return checked;
}

/** How LLVM writes one byte between quotes. */
export function escapeByte(byte: number): string {
  if (byte === 0x5c) return "\\\\";
  if (byte >= 0x20 && byte < 0x7f && byte !== 0x22) return String.fromCharCode(byte);
  return `\\${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

const NEEDS_ESCAPE = /[^ !#-[\]-~]/;

/** How LLVM writes `text` between quotes. */
export function escapeText(text: string): string {
  return NEEDS_ESCAPE.test(text) ? Array.from(encodeText(text), escapeByte).join("") : text;
}

const BARE_NAME = /^[-a-zA-Z._][-a-zA-Z._0-9]*$/;

/** How LLVM writes a name after its `%`, `@` or `$`: in quotes unless it is plain. */
export function quoteName(name: string): string {
  return BARE_NAME.test(name) ? name : `"${escapeText(name)}"`;
}
