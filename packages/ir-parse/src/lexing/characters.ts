import { decodeText } from "ir-core/internal";

/** The characters that the lexer tests for. */
export enum Char {
  Nul = 0,
  Tab = 9,
  LineFeed = 10,
  CarriageReturn = 13,
  Space = 32,
  Exclaim = 33,
  Quote = 34,
  Hash = 35,
  Dollar = 36,
  Percent = 37,
  LeftParen = 40,
  RightParen = 41,
  Star = 42,
  Plus = 43,
  Comma = 44,
  Minus = 45,
  Dot = 46,
  Slash = 47,
  Zero = 48,
  Nine = 57,
  Colon = 58,
  Semicolon = 59,
  Less = 60,
  Equal = 61,
  Greater = 62,
  At = 64,
  LeftBracket = 91,
  Backslash = 92,
  RightBracket = 93,
  Caret = 94,
  LowerC = 99,
  LowerI = 105,
  LowerS = 115,
  LowerU = 117,
  LowerX = 120,
  LeftBrace = 123,
  Bar = 124,
  RightBrace = 125,
}

/** Sets of characters, as bits of `CLASSES`. */
export enum Class {
  Digit = 1,
  Hex = 2,
  /** Letters, digits and `_`. */
  Word = 4,
  /** Those of a word, and `-`, `$` and `.`. */
  Name = 8,
  /** What a float may hold. */
  Float = 16,
}

/** The classes of each byte. */
export const CLASSES: Uint8Array = /* @__PURE__ */ classify();

function classify(): Uint8Array {
  const classes = new Uint8Array(256);
  const add = (characters: string, bits: number): void => {
    for (let i = 0; i < characters.length; i++) classes[characters.charCodeAt(i)] |= bits;
  };
  add("0123456789", Class.Digit | Class.Hex | Class.Word | Class.Name);
  add("abcdefABCDEF", Class.Hex);
  add("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_", Class.Word | Class.Name);
  add("-$.", Class.Name);
  add("0123456789abcdefABCDEF+-.()xHKLMRpPinqs", Class.Float);
  return classes;
}

/** Whether `byte` is a decimal digit. */
export function isDigit(byte: number): boolean {
  return byte >= Char.Zero && byte <= Char.Nine;
}

/** The end of the run of characters of `set` that starts at `at`. */
export function skip(bytes: Uint8Array, at: number, set: Class): number {
  while ((CLASSES[bytes[at]] & set) !== 0) at++;
  return at;
}

const FLOAT =
  /^(?:[-+]?0x[\da-fA-F]+\.[\da-fA-F]*[pP][-+]?\d+|0x[HKLMR]?[\da-fA-F]+|[-+]?\d+\.\d*(?:[eE][-+]?\d+)?|[-+](?:inf|qnan|s?nan\(0x[\da-fA-F]+\)))/;

/** The end of the float that starts at `start` with a digit or a sign, or -1. */
export function endOfFloat(bytes: Uint8Array, start: number): number {
  const float = FLOAT.exec(decodeText(bytes, start, skip(bytes, start, Class.Float)));
  return float === null ? -1 : start + float[0].length;
}

/** A copy of `bytes[start..end)` in which `\\` and `\HH` are one byte each. Any other backslash stays. */
export function unescape(bytes: Uint8Array, start: number, end: number): Uint8Array {
  const result = new Uint8Array(end - start);
  let size = 0;
  for (let i = start; i < end; i++) {
    let byte = bytes[i];
    if (byte === Char.Backslash && i + 1 < end) {
      if (bytes[i + 1] === Char.Backslash) {
        i++;
      } else if (i + 2 < end && (CLASSES[bytes[i + 1]] & CLASSES[bytes[i + 2]] & Class.Hex) !== 0) {
        byte = hexValue(bytes[i + 1]) * 16 + hexValue(bytes[i + 2]);
        i += 2;
      }
    }
    result[size++] = byte;
  }
  return size === result.length ? result : result.slice(0, size);
}

function hexValue(byte: number): number {
  return (byte & 15) + (byte > Char.Nine ? 9 : 0);
}
