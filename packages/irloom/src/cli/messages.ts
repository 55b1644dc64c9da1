import { IRError } from "ir-core";
import { LintFinding, type VerifyProblem } from "ir-verify";
import type { Colors } from "./colors";

/** The command line itself is wrong, and not its input. */
export class UsageError extends IRError {}

export function describeError(error: IRError, colors: Colors): string {
  return `${colors.bold.red("error:")} ${error.message}\n`;
}

export function describeProblem(file: string, problem: VerifyProblem, colors: Colors): string {
  const severity = problem instanceof LintFinding ? problem.severity : "error";
  const label = (severity === "error" ? colors.bold.red : colors.bold.yellow)(`${severity}:`);
  // A finding's own report starts with its severity.
  const report = problem instanceof LintFinding ? String(problem).slice(`${severity}: `.length) : problem;
  return `${colors.bold(`${file}:`)} ${label} ${report}\n`;
}
