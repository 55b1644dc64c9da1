import { ConstantInt, type I1, type IntType, type Operand, type Type, type Value, type ValueLike } from "ir-core";
import { isLiteral, literalProblem, optionsProblem, scalarProblem, show } from "ir-core/internal";
import type { IntValue, NameOr } from "../../builder/index";
import type { Expr } from "../expr/expr";
import type { Target } from "../state";
import type { Variable } from "../variable";
import { BranchBuilder, type Condition } from "./branches";
import { Breakable } from "./exits";

/** The ways out of a loop's body. They work from anywhere inside it, an inner loop included. */
export interface Loop {
  /** Ends the loop. */
  break(): void;
  /** Ends this round. */
  continue(): void;
}

/** The options of `b.range`. */
export interface RangeOptions {
  /** The name of the counter; `"i"` by default. */
  name?: string;
  /** What is added each round; 1 by default. If it is negative, the loop counts down. */
  step?: number | bigint;
  /** Whether the bounds are unsigned. They are signed by default. */
  unsigned?: boolean;
}

/** A bound of `b.range`: an integer that decides `T`, or a literal. */
export type Bound<T extends Type = Type> = IntValue<T> | number | bigint;

const RANGE_KEYS = ["name", "step", "unsigned"];

/** The part of `FunctionBuilder` for loops. */
export abstract class LoopBuilder<R extends Type = Type> extends BranchBuilder<R> {
  /** @internal */
  abstract _variable(operation: string, initial: unknown, options: unknown): Variable;

  /** Runs `body` again and again, until it breaks or returns. */
  loop(body: (loop: Loop) => void): void {
    this._checkCallback("loop", "the body", body);
    const [head, end] = this._open("loop", "loop", "loop.end");
    this._round("loop", body, end, () => head);
    this._close("loop", head, end);
  }

  /** Runs `body` as long as the condition holds. `step` follows each round, a `continue` included, as in C's `for`. */
  while(condition: Condition, body: (loop: Loop) => void, step?: () => void): void {
    this._checkCallback("while", "the condition", condition);
    this._checkCallback("while", "the body", body);
    if (step !== undefined) this._checkCallback("while", "the step", step);
    const [head, end] = this._open("while", "while.cond", "while.end");
    this._enterBodyIf("while", condition(), "while.body", end);
    if (step === undefined) this._round("while", body, end, () => head);
    else if (this._roundWithLatch("while", body, "while.step", end)) this._synchronous("while", step());
    this._close("while", head, end);
  }

  /** Runs `body`, and then again as long as the condition holds. */
  doWhile(body: (loop: Loop) => void, condition: Condition): void {
    this._checkCallback("doWhile", "the body", body);
    this._checkCallback("doWhile", "the condition", condition);
    const [head, end] = this._open("doWhile", "do.body", "do.end");
    if (this._roundWithLatch("doWhile", body, "do.cond", end)) {
      const test = this._condition("doWhile", condition());
      if (!isTrue(test)) this._branch("doWhile", test, head, end);
    }
    this._close("doWhile", head, end);
  }

  /** `for (let i = start; condition(i); i = next(i)) body(i)`. The counter may be of any type, a pointer included. */
  for<T extends Type>(
    start: ValueLike<T>,
    condition: (i: Expr<T>) => ValueLike<I1>,
    next: (i: Expr<T>) => Operand<T>,
    body: (i: Expr<T>, loop: Loop) => void,
    name = "i",
  ): void {
    this._checkCallback("for", "the condition", condition);
    this._checkCallback("for", "the step", next);
    this._checkCallback("for", "the body", body);
    this._statementBlock("for");
    this._counted("for", this._variable("for", start, name), condition, next, body);
  }

  /** Counts from `start` up to, but not including, `end`. The counter never overflows, whatever the step. */
  range<T extends Type>(
    start: Bound<T>,
    end: Bound<T>,
    body: (i: Expr<T>, loop: Loop) => void,
    options?: NameOr<RangeOptions>,
  ): void {
    const { name = "i", step = 1, unsigned = false } = this._rangeOptions(options);
    const first = this._first("range", start, end, !unsigned);
    this._refuse("range", scalarProblem("each bound", first, "int"));
    const limit = this._expr(this._typed("range", "the end", end, first.type, !unsigned));
    this._checkStep(first.type as IntType, step);
    this._checkCallback("range", "the body", body);
    this._statementBlock("range");

    const counter = this._variable("range", first, name);
    const predicate = `${unsigned ? "u" : "s"}${step > 0 ? "lt" : "gt"}` as const;
    const isInside = (i: Expr): Expr => i.icmp(predicate, limit);
    const next = (i: Expr): Expr =>
      unsigned ? (step > 0 ? i.add(step, { nuw: true }) : i.sub(-step, { nuw: true })) : i.add(step, { nsw: true });
    if (cannotOvershoot(limit._value, BigInt(step), unsigned))
      return this._counted("range", counter, isInside, next, body);

    // The step may carry the counter past the largest value, so the test is on the distance that is left.
    const hasRoom = (i: Expr): Expr => (step > 0 ? limit.sub(i, "left").ugt(step) : i.sub(limit, "left").ugt(-step));
    const head = this._blockAfter(this._block!, "for.body");
    const exit = this._blockAfter(head.block, "for.end");
    this._branch("range", isInside(counter.get())._value, head, exit);
    this._enter(head);
    const i = counter.get();
    if (this._roundWithLatch("range", (loop) => body(i, loop), "for.inc", exit)) {
      counter.set(next(i));
      this._branch("range", hasRoom(i)._value, head, exit);
    }
    this._enter(exit);
  }

  private _counted(
    operation: string,
    counter: Variable,
    condition: (i: Expr) => unknown,
    next: (i: Expr) => Operand,
    body: (i: Expr, loop: Loop) => void,
  ): void {
    const [head, end] = this._open(operation, "for.cond", "for.end");
    const i = counter.get();
    this._enterBodyIf(operation, condition(i), "for.body", end);
    if (this._roundWithLatch(operation, (loop) => body(i, loop), "for.inc", end)) {
      counter.set(this._typed(operation, "the next value", this._synchronous(operation, next(i)), counter.type));
    }
    this._close(operation, head, end);
  }

  /** Makes the first block of a loop and the one after it, and enters the first. */
  private _open(operation: string, headName: string, endName: string): [head: Target, end: Target] {
    const head = this._blockAfter(this._statementBlock(operation), headName);
    const end = this._blockAfter(head.block, endName);
    this._jump(operation, head);
    this._enter(head);
    return [head, end];
  }

  private _close(operation: string, head: Target, end: Target): void {
    this._jump(operation, head);
    this._enter(end);
  }

  /** A constant true makes no edge to the end, so that a function need not return after an endless loop. */
  private _enterBodyIf(operation: string, condition: unknown, name: string, end: Target): void {
    const test = this._condition(operation, condition);
    if (isTrue(test)) return;
    const body = this._blockAfter(this._statementBlock(operation), name);
    this._branch(operation, test, body, end);
    this._enter(body);
  }

  private _round(operation: string, body: (loop: Loop) => void, end: Target, next: () => Target): void {
    const exits = new Breakable(this, "loop");
    const loop: Loop = { break: () => exits.leave("break", () => end), continue: () => exits.leave("continue", next) };
    exits.run(operation, () => body(loop));
  }

  /** The code between two rounds gets a block of its own only if the body continues. Returns whether it is wanted. */
  private _roundWithLatch(operation: string, body: (loop: Loop) => void, name: string, end: Target): boolean {
    let latch: Target | undefined;
    this._round(operation, body, end, () => (latch ??= this._blockAfter(end.block.prev!, name)));
    if (latch === undefined) return this._isOpen(operation);
    this._jump(operation, latch);
    this._enter(latch);
    return true;
  }

  private _rangeOptions(options: NameOr<RangeOptions> = {}): RangeOptions {
    if (typeof options === "string") return { name: options };
    this._refuse("range", optionsProblem(options, RANGE_KEYS));
    return options;
  }

  private _checkStep(type: IntType, step: number | bigint): void {
    if (!isLiteral(step) || typeof step === "boolean" || Number(step) === 0) {
      this._fail("range", `the step must be a number other than 0, got ${show(step)}; for a computed one use b.for`);
    }
    this._refuse("range", literalProblem(type, step, true));
  }
}

function isTrue(condition: Value): boolean {
  return condition instanceof ConstantInt && !condition.isZero;
}

/** Whether a counter that is short of `limit` can always take one more step without overflowing. */
function cannotOvershoot(limit: Value, step: bigint, unsigned: boolean): boolean {
  if (step === 1n || step === -1n) return true;
  if (!(limit instanceof ConstantInt)) return false;
  const furthest = (unsigned ? limit.zextValue : limit.sextValue) + step + (step > 0n ? -1n : 1n);
  return (unsigned ? BigInt.asUintN : BigInt.asIntN)(limit.type.bits, furthest) === furthest;
}
