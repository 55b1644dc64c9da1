import {
  type AttributeList,
  type DataLayout,
  type DbgRecord,
  type MDNode,
  type Module,
  type Type,
  type Value,
} from "ir-core";
import { layoutOf, parseTriple, type Triple } from "ir-core/internal";
import { Places, type Subject } from "./places";
import { VerifyProblem } from "./problem";

/**
 * What a rule returns: a message, or something falsy if the rule holds. Rules are chained with `||`, so that each can
 * rely on those before it.
 */
export type Problem = string | false | undefined;

/** The state of one run of the verifier. Nothing is kept in the IR, or from one run to the next. */
export class Context {
  readonly problems: VerifyProblem[] = [];
  readonly layout: DataLayout;
  readonly triple: Triple;
  /** Whether the target is one of AMD's GPUs, for which LLVM has some general rules. */
  readonly isAMDGPU: boolean;
  /** What is being checked, and so what a report is about. */
  subject: Subject = undefined;
  readonly checkedConstants = new Set<Value>();
  /** Each attribute list that was found sound, with the lists of parameters that it suited. */
  readonly soundAttributes = new Map<AttributeList, Set<readonly Type[]>>();
  private readonly places = new Places();
  private readonly caches = new Map<unknown, Map<unknown, unknown>>();

  constructor(readonly module: Module | undefined) {
    this.layout = layoutOf(module);
    this.triple = parseTriple(module?.targetTriple ?? "");
    this.isAMDGPU = this.triple.arch === "amdgcn" || this.triple.arch === "r600";
  }

  /** Records `problem`, if it is one, against the subject. */
  check(problem: Problem, metadata?: MDNode | DbgRecord): void {
    if (problem) this.report(problem, this.subject, metadata);
  }

  /** Records a problem of `subject`. */
  report(message: string, subject: Subject, metadata?: MDNode | DbgRecord): void {
    this.problems.push(new VerifyProblem(message, this.places.locate(subject, metadata)));
  }

  /** `value` as the printer spells an operand. Unlike `toString`, it numbers a function once for all messages. */
  name(value: Value): string {
    return this.places.name(value);
  }

  /** `compute(key, this)`, worked out once in a run. It keeps what many instructions share from costing each of them. */
  once<K, V>(compute: (key: K, context: Context) => V, key: K): V {
    let cache = this.caches.get(compute) as Map<K, V> | undefined;
    if (cache === undefined) this.caches.set(compute, (cache = new Map()));
    let value = cache.get(key) as V;
    if (value === undefined && !cache.has(key)) cache.set(key, (value = compute(key, this)));
    return value;
  }
}

/** The first problem that `rule` finds with one of `items`. */
export function firstProblem<T>(items: readonly T[], rule: (item: T, index: number) => Problem): Problem {
  for (let i = 0; i < items.length; i++) {
    const problem = rule(items[i], i);
    if (problem) return problem;
  }
  return undefined;
}

/** LLVM's `headline` for a rule, followed by what one of ir-core's own rules has to say, if that is broken. */
export function explain(headline: string, detail: Problem): Problem {
  return detail && `${headline} (${detail})`;
}
