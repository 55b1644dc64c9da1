// Names and strings in IR are bytes. JavaScript holds them as UTF-8 text, with each byte that is not part of
// valid UTF-8 as one of U+DC80 to U+DCFF.
import { IRError, show } from "../errors";

// Every JavaScript host has these two, but the language's own type library does not describe them.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (encoding: string, options: object) => { decode(bytes: Uint8Array): string };

const encoder = /* @__PURE__ */ new TextEncoder();
const decoder = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

const RAW_BYTE_BASE = 0xdc00;
const NOT_ASCII = /[\u0080-\uffff]/;
const LONE_SURROGATE = /(\p{Cs})/u;

/** Whether `text` is all ASCII, so that its characters are its bytes. */
export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** The bytes that `text` stands for. Throws on half a surrogate pair, which stands for none. */
export function encodeText(text: string): Uint8Array {
  if (!LONE_SURROGATE.test(text)) return encoder.encode(text);
  const parts = text.split(LONE_SURROGATE).map((part, i) => (i % 2 === 0 ? encoder.encode(part) : [rawByte(part)]));
  return joinBytes(parts);
}

/** The parts as one array. */
export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function rawByte(surrogate: string): number {
  const code = surrogate.charCodeAt(0);
  if (code >= 0xdc80 && code <= 0xdcff) return code - RAW_BYTE_BASE;
  throw new IRError(`the text holds U+${code.toString(16).toUpperCase()}, half a surrogate pair, which is not UTF-8`);
}

/** The text that stands for `bytes[start..end)`. `encodeText` gives the same bytes back. */
export function decodeText(bytes: Uint8Array, start = 0, end = bytes.length): string {
  const part = bytes.subarray(start, end);
  const text = decoder.decode(part);
  return text.includes("\ufffd") ? withRawBytes(part) : text;
}

/** Decodes the valid runs between the bytes that are not UTF-8, which the decoder would lose. */
function withRawBytes(bytes: Uint8Array): string {
  let text = "";
  let start = 0;
  for (let at = 0; at < bytes.length;) {
    const length = sequenceLength(bytes, at);
    if (length === 0) {
      text += decoder.decode(bytes.subarray(start, at)) + String.fromCharCode(RAW_BYTE_BASE + bytes[at]);
      start = at + 1;
    }
    at += length || 1;
  }
  return text + decoder.decode(bytes.subarray(start));
}

/** The length of the UTF-8 sequence at `at`, or 0 if it is not valid. */
function sequenceLength(bytes: Uint8Array, at: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  for (let i = 1; i < length; i++) if ((bytes[at + i] & 0xc0) !== 0x80) return 0;
  // The second byte rules out overlong forms, surrogates, and what lies beyond U+10FFFF.
  const least = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const greatest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  return bytes[at + 1] >= least && bytes[at + 1] <= greatest ? length : 0;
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
