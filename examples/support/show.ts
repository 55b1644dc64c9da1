import chalk from "chalk";
import { type Module, printIR, type TokenKind } from "irloom";

const THEME: Partial<Record<TokenKind, chalk.Chalk>> = {
  keyword: chalk.magenta,
  opcode: chalk.bold,
  type: chalk.green,
  local: chalk.cyan,
  global: chalk.yellow,
  label: chalk.bold.blue,
  number: chalk.red,
  string: chalk.red,
  comment: chalk.gray,
  metadata: chalk.blue,
};

/** Prints a module: coloured with chalk on a terminal, plain when piped. */
export function showIR(m: Module): void {
  const highlight = (kind: TokenKind, text: string): string => THEME[kind]?.(text) ?? text;
  process.stdout.write(printIR(m, { highlight: process.env.NO_COLOR ? undefined : highlight }));
}
