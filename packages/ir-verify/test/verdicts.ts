// What LLVM and this library each make of a piece of text.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ParseError, parseIR } from "ir-parse";
import { verify } from "ir-verify";
import { runCpp } from "test-support";

export interface Verdict {
  /** What rejects the text, if anything does. Only LLVM may crash. */
  readonly stage: "valid" | "parser" | "verifier" | "crash";
  readonly messages: string;
}

/** LLVM's verdict on each text, from one process. A text must have no zero byte. */
export function llvmVerdicts(texts: readonly string[]): Verdict[] {
  const input = texts.map((text) => `${text}\0`).join("");
  const answers = runCpp(readFileSync(join(__dirname, "oracle.cpp"), "utf8"), { input }).split("\0");
  return texts.map((_, i) => {
    const [stage, ...messages] = answers[i].split("\n");
    return { stage: stage as Verdict["stage"], messages: messages.join("\n") };
  });
}

/** Our verdict. Any error but a `ParseError` escapes. */
export function ourVerdict(text: string): Verdict {
  try {
    const problems = verify(parseIR(text));
    return { stage: problems.length === 0 ? "valid" : "verifier", messages: problems.join("\n") };
  } catch (error) {
    if (error instanceof ParseError) return { stage: "parser", messages: error.message };
    throw error;
  }
}
