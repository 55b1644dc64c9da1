// Cuts Kaleidoscope source into tokens.

/** A place in the source. Both count from 1. */
export interface Position {
  line: number;
  column: number;
}

/** A mistake in the program that is being compiled. */
export class CompileError extends Error {
  constructor(
    readonly at: Position,
    message: string,
  ) {
    super(message);
  }
}

export interface Token {
  /** A keyword is a `"symbol"`, as punctuation is. */
  kind: "number" | "name" | "symbol" | "end";
  text: string;
  at: Position;
}

const KEYWORDS = new Set("def extern var if then else while do for in break continue return".split(" "));
const TOKEN =
  /#.*|(?<number>\d+(?:\.\d*)?(?:e[-+]?\d+)?)|(?<name>[\p{L}_][\p{L}\p{N}_]*)|(?<symbol>[<>=!]=|&&|\|\||\S)/gu;

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const lines = source.split(/\r\n?|\n/);
  lines.forEach((line, i) => {
    for (const { 0: text, groups, index } of line.matchAll(TOKEN)) {
      if (text.startsWith("#")) continue;
      const kind = groups?.number ? "number" : groups?.name && !KEYWORDS.has(text) ? "name" : "symbol";
      tokens.push({ kind, text, at: { line: i + 1, column: index + 1 } });
    }
  });
  return [...tokens, { kind: "end", text: "", at: { line: lines.length, column: lines[lines.length - 1].length + 1 } }];
}
