// JavaScript's literals. All text from the module passes through `quote`, so none of it is ever read as code.
import type { FloatFormat } from "ir-core";
import { floatFromNumber, floatToNumber } from "ir-core/internal";
import { array, type Code, List, method } from "./code";

/** What an editor would hide or act on: control and format characters, and spaces other than the plain one. */
const INVISIBLE = /(?! )[\p{C}\p{Z}]/gu;

/** A string literal. */
export function quote(text: string): string {
  return JSON.stringify(text).replace(INVISIBLE, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);
}

const LONGEST_UNBROKEN = 90;
/** A line, or else as many words as fit one. A long word such as a mangled name is kept whole, within reason. */
const PIECE = /[^\n]{0,80}\n|[^]{1,80}$|[^]{1,80}[ ,]|[^][^ ,\n]{0,400}[ ,\n]?/gu;
/** A longer chain of `+` would be nested too deeply for some tools. */
const MOST_TERMS = 20;

/** A string, over several lines if it is long. */
export function text(value: string): Code {
  if (value.length <= LONGEST_UNBROKEN) return quote(value);
  const pieces = value.match(PIECE)!.map(quote);
  if (pieces.length === 1) return pieces[0];
  return pieces.length <= MOST_TERMS ? new List("sum", pieces) : method(array(pieces), "join", '""');
}

/** A whole number, as a bigint only if it must be. */
export function integer(value: number | bigint): string {
  return Number.isSafeInteger(Number(value)) ? String(value) : `${value}n`;
}

/** Bits in hexadecimal. */
export function hexadecimal(bits: bigint): string {
  return `0x${bits.toString(16)}${Number.isSafeInteger(Number(bits)) ? "" : "n"}`;
}

const DOUBLE_DIGITS = 17;

/** The shortest number that rounds to the float with these bits, if any number does. */
export function float(format: FloatFormat, bits: bigint): string | undefined {
  const value = floatToNumber(format, bits);
  if (floatFromNumber(format, value) !== bits) return undefined;
  if (Object.is(value, -0)) return "-0";
  if (format === "double" || Number.isSafeInteger(value)) return String(value);
  for (let digits = 1; digits < DOUBLE_DIGITS; digits++) {
    const rounded = Number(value.toPrecision(digits));
    if (floatFromNumber(format, rounded) === bits) return String(rounded);
  }
  return String(value);
}

/** A string, number, bigint or boolean. */
export function primitive(value: string | number | bigint | boolean): Code {
  return typeof value === "string" ? text(value) : typeof value === "boolean" ? String(value) : integer(value);
}

/** The value of an option, unless it is the default. */
export function unless<T extends string | number>(usual: T | undefined, value: T | undefined): Code | undefined {
  return value === usual || value === undefined ? undefined : primitive(value);
}

/** The key of an object literal. A plain `__proto__` would set the prototype. */
export function propertyKey(key: string): string {
  if (key === "__proto__") return `[${quote(key)}]`;
  return /^[A-Za-z_]\w*$/.test(key) ? key : quote(key);
}
