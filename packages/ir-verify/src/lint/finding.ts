import { VerifyProblem } from "../problem";

/** An error means that the program cannot be right. A warning means that it is very likely wrong. */
export type LintSeverity = "error" | "warning";

/** Something that LLVM accepts and then miscompiles, crashes on or cannot link. */
export class LintFinding extends VerifyProblem {
  /** How certain the fault is. */
  readonly severity: LintSeverity;
  /** What to change. */
  readonly cure: string;

  /** @internal */
  constructor(severity: LintSeverity, message: string, cure: string, place: Partial<VerifyProblem>) {
    super(message, place);
    this.severity = severity;
    this.cure = cure;
  }

  /** The severity and the message, then the place as for any problem, then the cure. */
  override toString(): string {
    return `${this.severity}: ${super.toString()}\n  cure: ${this.cure}`;
  }
}
