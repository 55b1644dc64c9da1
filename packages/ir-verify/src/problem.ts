import {
  type BasicBlock,
  type DbgRecord,
  type GlobalValue,
  type Instruction,
  IRError,
  type IRFunction,
  type MDNode,
} from "ir-core";
import { inspectAsText } from "ir-core/internal";

/** How much of a line of IR a report shows. One `switch` can have 100,000 cases, and a problem with each. */
const MAX_SHOWN_TEXT = 400;
/** How many problems the message of a `VerifyError` shows. */
const MAX_SHOWN_PROBLEMS = 10;

/** One rule that the IR breaks, and where. `String(problem)` is a report for people. */
export class VerifyProblem {
  /** What is wrong. It has LLVM's words for the rule, and may go on with details. */
  readonly message: string;
  /** The function that has the problem, in its signature or its body. */
  readonly function: IRFunction | undefined = undefined;
  /** The block that has the problem, or holds the instruction that has it. */
  readonly block: BasicBlock | undefined = undefined;
  /** The instruction that has the problem. */
  readonly instruction: Instruction | undefined = undefined;
  /** The variable, alias or ifunc that has the problem. */
  readonly global: GlobalValue | undefined = undefined;
  /** The metadata node or debug record that has the problem. */
  readonly metadata: MDNode | DbgRecord | undefined = undefined;
  /** The instruction as it was printed when the problem was found. */
  readonly text: string | undefined = undefined;
  /** The `file:line:column` of the code that built the instruction, if that was recorded. */
  readonly callSite: string | undefined = undefined;
  /** @internal The function and block, or the global, in words. */
  readonly _place: string | undefined = undefined;
  /** @internal */
  readonly _metadataText: string | undefined = undefined;

  /** @internal */
  constructor(message: string, details: Partial<VerifyProblem>) {
    this.message = message;
    Object.assign(this, details);
  }

  /** The message, and under it the place, the IR and the call site, as they were when the problem was found. */
  toString(): string {
    const lines = [this.message];
    if (this._place !== undefined) lines.push(`  in ${this._place}`);
    for (const text of [this.text, this._metadataText]) if (text !== undefined) lines.push(`    ${clip(text)}`);
    if (this.callSite !== undefined) lines.push(`  built at ${this.callSite}`);
    return lines.join("\n");
  }

  /** The report, in place of the IR that the problem refers to, which has cycles. */
  toJSON(): string {
    return this.toString();
  }

  static {
    inspectAsText(this.prototype);
  }
}

function clip(text: string): string {
  const shown = text.length > MAX_SHOWN_TEXT ? `${text.slice(0, MAX_SHOWN_TEXT)} ...` : text;
  return shown.replaceAll("\n", "\n  ");
}

/** IR that had to be valid is not. */
export class VerifyError extends IRError {
  override name = "VerifyError";
  /** Every problem. The message shows only the first few. */
  declare readonly problems: readonly VerifyProblem[];

  constructor(problems: readonly VerifyProblem[]) {
    super(summarize(problems));
    // Not enumerable: Node would print each problem again, and a test runner would try to copy the whole module.
    Object.defineProperty(this, "problems", { value: problems });
  }
}

function summarize(problems: readonly VerifyProblem[]): string {
  if (problems.length === 1) return `invalid IR: ${problems[0]}`;
  const shown = problems.slice(0, MAX_SHOWN_PROBLEMS).map(String);
  if (problems.length > shown.length) shown.push(`... and ${problems.length - shown.length} more`);
  return [`invalid IR, with ${problems.length} problems:`, ...shown].join("\n");
}
