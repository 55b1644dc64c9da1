// The judge for a version of LLVM that has no `opt`. It needs "c++" and that version's clang, as in "clang-23".
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileAgainstLibrary } from "./cpp";
import { exec } from "./tools";

/** What LLVM makes of one text. */
export interface Answer {
  /** The result, unless LLVM refused the text or crashed. */
  text?: string;
  /** Its message if it refused the text, crashed, or dropped the debug info. */
  error?: string;
}

const COMMANDS = { print: "p", verify: "v", intrinsicType: "t", intrinsicNames: "n" };

const programs = new Map<number, string>();

/** Asks LLVM `version` about each of `texts`. llvm-library.c describes the commands. */
export function askLibrary(version: number, command: keyof typeof COMMANDS, texts: readonly string[]): Answer[] {
  if (!programs.has(version)) {
    programs.set(version, compileAgainstLibrary(readFileSync(join(__dirname, "llvm-library.c"), "utf8"), version));
  }
  const answers: Answer[] = [];
  // After a crash, a new process takes the texts that are left.
  while (answers.length < texts.length) {
    const requests = texts.slice(answers.length).map((text) => `${COMMANDS[command]}${text}\0`);
    const { stdout, stderr, signal } = exec(programs.get(version)!, [], { input: requests.join("") });
    for (const answer of stdout.split("\0").slice(0, -1)) answers.push(readAnswer(answer[0], answer.slice(1)));
    if (answers.length < texts.length) answers.push({ error: `LLVM stopped (${signal}): ${stderr.slice(-400)}` });
  }
  return answers;
}

function readAnswer(letter: string, text: string): Answer {
  if (letter === "E") return { error: text };
  return letter === "W" ? { text, error: "the debug info was dropped" } : { text };
}

/** Each of `texts` as LLVM `version` verifies and prints it, for a module named `<stdin>`. Throws if it objects to one. */
export function reprintAllIn(version: number, texts: readonly string[]): string[] {
  return askLibrary(version, "verify", texts).map(({ text, error }, i) => {
    if (error === undefined) return text!;
    throw new Error(`LLVM ${version} objects: ${error}\nin\n${texts[i].slice(0, 2000)}`);
  });
}

/** As `reprintAllIn`, for one text. */
export function reprintIn(version: number, text: string): string {
  return reprintAllIn(version, [text])[0];
}
