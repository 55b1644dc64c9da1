import chalk from "chalk";
import type { PrintOptions, TokenKind } from "ir-print";

export type Colors = chalk.Chalk;

let choice: boolean | undefined;

/** Records `--color` or `--no-color`. */
export function setColorChoice(color: boolean | undefined): void {
  choice = color;
}

/** A flag decides first, then `NO_COLOR`, then `FORCE_COLOR`, then whether `stream` is a terminal. A file has none. */
function shouldColor(stream: NodeJS.WriteStream | undefined): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (choice !== undefined) return choice;
  if (NO_COLOR || stream === undefined) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return stream.isTTY === true && TERM !== "dumb";
}

/** The colours for text that goes to `stream`. They do nothing where colour is not wanted. */
export function colorsFor(stream: NodeJS.WriteStream | undefined): Colors {
  return new chalk.Instance({ level: shouldColor(stream) ? 1 : 0 });
}

/** The printer's `highlight` hook in these colours; none if they are off. */
export function highlighter(colors: Colors): PrintOptions["highlight"] {
  if (colors.level === 0) return undefined;
  const theme: Record<TokenKind, Colors> = {
    keyword: colors.magenta,
    opcode: colors.bold,
    type: colors.green,
    local: colors.cyan,
    global: colors.yellow,
    comdat: colors.yellow,
    label: colors.bold.blue,
    number: colors.red,
    constant: colors.red,
    string: colors.red,
    comment: colors.gray,
    metadata: colors.blue,
    attributeGroup: colors.blue,
  };
  return (kind, text) => theme[kind](text);
}
