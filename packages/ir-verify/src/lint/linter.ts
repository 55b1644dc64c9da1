import {
  type BasicBlock,
  BranchInst,
  CallBase,
  ConstantInt,
  SwitchInst,
  type GlobalValue,
  type Instruction,
  type IRFunction,
  type Value,
} from "ir-core";
import { Dominance } from "../flow/dominance";
import { Places } from "../places";
import { LintFinding, type LintSeverity } from "./finding";
import type { LintTarget } from "./target";

/** What a rule has found: what goes wrong, and what to change. */
export interface Fault {
  readonly severity: LintSeverity;
  readonly message: string;
  readonly cure: string;
  /** Whether the same message is left out from then on, because one change cures all of its places. */
  readonly isOnce?: boolean;
}

/** What a rule returns: a fault, or something falsy. Rules are chained with `||`. */
export type Verdict = Fault | false | undefined;

/** A fault with which the program cannot be right. */
export function error(message: string, cure: string): Fault {
  return { severity: "error", message, cure };
}

/** A fault with which the program is very likely wrong. */
export function warning(message: string, cure: string): Fault {
  return { severity: "warning", message, cure };
}

/** `fault`, to be reported only at its first place. */
export function once(fault: Fault): Fault {
  return { ...fault, isOnce: true };
}

/** The state of one run of lint. */
export class Linter {
  readonly findings: LintFinding[] = [];
  private readonly places = new Places();
  private readonly said = new Set<string>();
  private readonly called = new Map<IRFunction, Set<IRFunction>>();

  /** `renamed` has the globals that will be compiled under another name than they have now. */
  constructor(
    readonly target: LintTarget,
    readonly renamed: ReadonlySet<GlobalValue>,
  ) {}

  /** `root`, and the functions that it reaches through direct calls. */
  functionsCalledFrom(root: IRFunction): ReadonlySet<IRFunction> {
    let reached = this.called.get(root);
    if (reached !== undefined) return reached;
    this.called.set(root, (reached = new Set([root])));
    for (const fn of reached) {
      for (const call of fn.instructions()) {
        if (call instanceof CallBase && call.calledFunction !== undefined) reached.add(call.calledFunction);
      }
    }
    return reached;
  }

  /** `value` as the printer spells an operand. */
  name(value: Value): string {
    return this.places.name(value);
  }

  report(subject: Instruction | GlobalValue, { severity, message, cure, isOnce }: Fault): void {
    if (isOnce && this.said.has(message)) return;
    if (isOnce) this.said.add(message);
    this.findings.push(new LintFinding(severity, message, cure, this.places.locate(subject)));
  }
}

/** What the rules know of the function that is being walked. Its control flow is worked out only if one asks. */
export class LintedFunction extends Dominance {
  readonly target: LintTarget;
  private mayRun: Set<BasicBlock> | undefined = undefined;

  constructor(
    fn: IRFunction,
    readonly linter: Linter,
  ) {
    super(fn);
    this.target = linter.target;
  }

  /** `value` as the printer spells an operand. */
  name(value: Value): string {
    return this.linter.name(value);
  }

  /** Reports `verdict` if it is a fault, unless no path leads to `instruction`: what never runs does no harm. */
  check(instruction: Instruction, verdict: Verdict): void {
    if (verdict && (this.mayRun ??= blocksThatMayRun(this.fn)).has(instruction.parent!))
      this.linter.report(instruction, verdict);
  }
}

/** The blocks that the entry leads to, where a branch on a constant goes only one way. */
function blocksThatMayRun(fn: IRFunction): Set<BasicBlock> {
  const blocks = new Set([fn.entryBlock!]);
  for (const { terminator } of blocks)
    for (const next of terminator ? possibleTargets(terminator) : []) blocks.add(next);
  return blocks;
}

function possibleTargets(terminator: Instruction): BasicBlock[] {
  const condition =
    terminator instanceof BranchInst || terminator instanceof SwitchInst ? terminator.condition : undefined;
  if (!(condition instanceof ConstantInt)) return terminator.successors();
  return [
    terminator.getSuccessor(
      terminator instanceof SwitchInst ? terminator.findCaseValue(condition) + 1 : Number(condition.isZero),
    ),
  ];
}
