import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A small module that breaks one rule, or comes close to many and breaks none. */
export interface Case {
  /** The file and line where it starts. */
  readonly place: string;
  /** Part of LLVM's message, or `undefined` if the module is valid. */
  readonly message: string | undefined;
  readonly text: string;
}

const FOLDER = join(__dirname, "rules");

/** A case starts with a line `;; message` or `;; valid`. What comes before a file's first case is added to each. */
function casesIn(file: string): Case[] {
  const [shared, ...parts] = readFileSync(join(FOLDER, file), "utf8").split(/^;; /m);
  let line = shared.split("\n").length;
  return parts.map((part) => {
    const [heading, ...lines] = part.split(/\r?\n/);
    const place = `${file}:${line}`;
    line += lines.length;
    return { place, message: heading === "valid" ? undefined : heading, text: lines.join("\n") + shared };
  });
}

export const CASES: readonly Case[] = readdirSync(FOLDER).sort().flatMap(casesIn);
