import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A small module that breaks one rule, or comes close to many and breaks none. */
export interface Case {
  /** The file and line where it starts. */
  readonly place: string;
  /** Part of the message, or `undefined` if there is nothing to report. */
  readonly message: string | undefined;
  readonly text: string;
}

/** A case starts with a line `;; message` or `;; valid`. What comes before a file's first case is added to each. */
function casesInFile(folder: string, file: string): Case[] {
  const [shared, ...parts] = readFileSync(join(folder, file), "utf8").split(/^;; /m);
  let line = shared.split("\n").length;
  return parts.map((part) => {
    const [heading, ...lines] = part.split(/\r?\n/);
    const place = `${file}:${line}`;
    line += lines.length;
    return { place, message: heading === "valid" ? undefined : heading, text: lines.join("\n") + shared };
  });
}

/** The cases of all files in a folder beside this file. */
export function casesIn(name: string): Case[] {
  const folder = join(__dirname, name);
  return readdirSync(folder)
    .sort()
    .flatMap((file) => casesInFile(folder, file));
}

export const CASES: readonly Case[] = casesIn("rules");
