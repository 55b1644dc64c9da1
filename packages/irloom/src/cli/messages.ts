import { IRError } from "ir-core";
import type { VerifyProblem } from "ir-verify";
import type { Colors } from "./colors";

/** The command line itself is wrong, and not its input. */
export class UsageError extends IRError {}

export function describeError(error: IRError, colors: Colors): string {
  return `${colors.bold.red("error:")} ${error.message}\n`;
}

export function describeProblem(file: string, problem: VerifyProblem, colors: Colors): string {
  return `${colors.bold(`${file}:`)} ${colors.bold.red("error:")} ${problem}\n`;
}
