import { printIR, type Module } from "irloom";

/** Prints a module: coloured on a terminal, plain when piped. */
export function showIR(m: Module): void {
  process.stdout.write(printIR(m));
}
