import { ParseError, parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { reprint, withoutModuleId } from "test-support";

/** `text` parsed and printed, in the form in which `reprint` gives LLVM's answer. */
export function roundTrip(text: string | Uint8Array): string {
  return withoutModuleId(printIR(parseIR(text, { name: "<stdin>" })));
}

/** The error that parsing `text` throws. */
export function errorOf(text: string | Uint8Array, name?: string): ParseError {
  try {
    parseIR(text, { name });
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
  throw new Error("the text was accepted");
}

/** The pieces for 0 to `count - 1`, joined. */
export function repeat(count: number, piece: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => piece(index)).join("");
}

/** What LLVM 22 makes of old text, without the unused declaration that it leaves behind for a sized lifetime marker. */
export function reprintOld(text: string): string {
  return reprint(reprint(text).replace(/\ndeclare void @llvm\.lifetime\.\w+\.i64\(i64\)\n/g, ""));
}
