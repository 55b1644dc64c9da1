import { type Module, printIR } from "irloom";
import { colorsFor, highlighter } from "../../packages/irloom/src/cli/colors";

/** Prints a module as the command line does: coloured with chalk on a terminal, plain when piped. */
export function showIR(m: Module): void {
  process.stdout.write(printIR(m, { highlight: highlighter(colorsFor(process.stdout)) }));
}
