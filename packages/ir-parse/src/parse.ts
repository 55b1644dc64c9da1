import type { Module } from "ir-core";
import { checkArgumentCount, checkOptions, checkText, noteLibraryEnd } from "ir-core/internal";
import { parseModule } from "./globals/module";
import { Source } from "./lexing/source";
import { Parser } from "./parser";

/** What `parseIR` takes beside the text. */
export interface ParseOptions {
  /** The module's ID, its `source_filename` if the text has none, and the file name in errors; `"<string>"` by default. */
  name?: string;
}

/**
 * Reads a module from the text that LLVM 15 to 23 print, as a string or as bytes. Throws a `ParseError` if it is not
 * IR. As in LLVM, a module that parses may still be invalid: `verify` tells.
 */
export function parseIR(text: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Module {
  checkArgumentCount("parseIR", arguments, 2);
  checkOptions("parseIR", options, ["name"]);
  const { name = "<string>" } = options;
  const p = new Parser(new Source(text, checkText("parseIR: the name", name)));
  try {
    parseModule(p);
  } catch (error) {
    throw p.asParseError(error, p.start);
  }
  return p.module;
}

noteLibraryEnd();
