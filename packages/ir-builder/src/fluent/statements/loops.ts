import {
  ConstantInt,
  type I1,
  type IntType,
  type MDNode,
  type Operand,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { isLiteral, literalProblem, scalarProblem, show } from "ir-core/internal";
import type { IntValue, NameOr } from "../../builder/index";
import type { LoopHints } from "../../debug-info/index";
import { isPlainObject } from "../arguments";
import type { Expr } from "../expr/expr";
import { Breakable, scoped } from "../scopes/jumps";
import { FunctionState, type Target } from "../state";
import type { Variable } from "../variable";
import type { Condition } from "./branches";
import { loopID, markBackEdge } from "./hints";
import { declareVariable } from "./variables";

/** The ways out of a loop's body. They work from anywhere inside it, an inner loop included. */
export interface Loop {
  /** Ends the loop. */
  break(): void;
  /** Ends this round. */
  continue(): void;
}

/** The options of `b.for`. */
export interface ForOptions extends LoopHints {
  /** The name of the counter; `"i"` by default. */
  name?: string;
}

/** The options of `b.range`. */
export interface RangeOptions extends ForOptions {
  /** What is added each round; 1 by default. If it is negative, the loop counts down. */
  step?: number | bigint;
  /** Whether the bounds are unsigned. They are signed by default. */
  unsigned?: boolean;
}

/** A bound of `b.range`: an integer that decides `T`, or a literal. */
export type Bound<T extends Type = Type> = IntValue<T> | number | bigint;

const RANGE_KEYS = ["name", "step", "unsigned"];

/** The part of `FunctionBuilder` for loops. Each takes hints for the optimiser last. */
export abstract class LoopMethods extends FunctionState {
  /** Runs `body` again and again, until it breaks or returns. */
  loop(body: (loop: Loop) => void, hints?: LoopHints): void {
    this._checkCallback("loop", "the body", body);
    this._statement("loop", () => {
      const loop = new LoopBlocks(this, "loop", loopID(this, "loop", hints), "loop", "loop.end").open();
      loop.round(body);
      loop.close();
    });
  }

  /** Runs `body` as long as the condition holds. `step` follows each round, a `continue` included, as in C's `for`. */
  while(condition: Condition, body: (loop: Loop) => void, step?: (() => void) | LoopHints, hints?: LoopHints): void {
    if (isPlainObject(step) && hints === undefined) return this.while(condition, body, undefined, step);
    const next = step as (() => void) | undefined;
    this._checkCallback("while", "the condition", condition);
    this._checkCallback("while", "the body", body);
    if (next !== undefined) this._checkCallback("while", "the step", next);
    this._statement("while", () => {
      const id = loopID(this, "while", hints);
      const loop = new LoopBlocks(this, "while", id, "while.cond", "while.end").open();
      loop.enterBodyIf(condition, "while.body");
      if (loop.round(body, next && "while.step") && next !== undefined) scoped(this, "while", next);
      loop.close();
    });
  }

  /** Runs `body`, and then again as long as the condition holds. */
  doWhile(body: (loop: Loop) => void, condition: Condition, hints?: LoopHints): void {
    this._checkCallback("doWhile", "the body", body);
    this._checkCallback("doWhile", "the condition", condition);
    this._statement("doWhile", () => {
      const loop = new LoopBlocks(this, "doWhile", loopID(this, "doWhile", hints), "do.body", "do.end").open();
      if (loop.round(body, "do.cond")) loop.repeatIf(this._condition("doWhile", scoped(this, "doWhile", condition)));
      loop.close();
    });
  }

  /** `for (let i = start; condition(i); i = next(i)) body(i)`. The counter may be of any type, a pointer included. */
  for<T extends Type>(
    start: ValueLike<T>,
    condition: (i: Expr<T>) => ValueLike<I1>,
    next: (i: Expr<T>) => Operand<T>,
    body: (i: Expr<T>, loop: Loop) => void,
    options?: NameOr<ForOptions>,
  ): void {
    this._checkCallback("for", "the condition", condition);
    this._checkCallback("for", "the step", next);
    this._checkCallback("for", "the body", body);
    const given = typeof options === "string" ? { name: options } : options;
    this._statement("for", () => {
      const id = loopID(this, "for", given, ["name"]);
      const counter = declareVariable(this, "for", start, { name: given?.name === undefined ? "i" : given.name });
      count(new LoopBlocks(this, "for", id, "for.cond", "for.end"), counter, condition, next, body);
    });
  }

  /** Counts from `start` up to, but not including, `end`. The counter never overflows, whatever the step. */
  range<T extends Type>(
    start: Bound<T>,
    end: Bound<T>,
    body: (i: Expr<T>, loop: Loop) => void,
    options?: NameOr<RangeOptions>,
  ): void {
    const given = typeof options === "string" ? { name: options } : options;
    const id = loopID(this, "range", given, RANGE_KEYS);
    const { name = "i", step = 1, unsigned = false } = given ?? {};
    if (typeof unsigned !== "boolean") this._fail("range", `unsigned must be true or false, got ${show(unsigned)}`);
    const first = this._first("range", start, end, !unsigned);
    this._refuse("range", scalarProblem("each bound", first, "int"));
    const limit = this._expr(this._typed("range", "the end", end, first.type, !unsigned));
    checkStep(this, first.type as IntType, step);
    this._checkCallback("range", "the body", body);

    const predicate = `${unsigned ? "u" : "s"}${step > 0 ? "lt" : "gt"}` as const;
    const isInside = (i: Expr): Expr => i.icmp(predicate, limit);
    const next = (i: Expr): Expr =>
      unsigned ? (step > 0 ? i.add(step, { nuw: true }) : i.sub(-step, { nuw: true })) : i.add(step, { nsw: true });
    const hasRoom = (i: Expr): Expr => (step > 0 ? limit.sub(i, "left").ugt(step) : i.sub(limit, "left").ugt(-step));
    this._statement("range", () => {
      const counter = declareVariable(this, "range", first, { name });
      if (cannotOvershoot(limit.asValue(), BigInt(step), unsigned)) {
        return count(new LoopBlocks(this, "range", id, "for.cond", "for.end"), counter, isInside, next, body);
      }
      // The step may carry the counter past the largest value, so the test is on the distance that is left.
      const loop = new LoopBlocks(this, "range", id, "for.body", "for.end").open(isInside(counter.get()).asValue());
      const i = counter.get();
      if (loop.round((exits) => body(i, exits), "for.inc")) {
        counter.set(next(i));
        loop.repeatIf(hasRoom(i).asValue());
      }
      loop.close();
    });
  }
}

/** The blocks of one loop, and the steps from one to the next. */
class LoopBlocks {
  private readonly head: Target;
  private readonly end: Target;

  constructor(
    readonly b: FunctionState,
    readonly operation: string,
    /** Its `!llvm.loop` node, if it has hints. */
    private readonly id: MDNode | undefined,
    headName: string,
    endName: string,
  ) {
    this.head = b._blockAfter(b._block!, headName);
    this.end = b._blockAfter(this.head.block, endName);
  }

  /** Enters the head, or with a `condition` only if that holds. */
  open(condition?: Value): this {
    if (condition === undefined) this.b._jump(this.operation, this.head);
    else this.b._branch(this.operation, condition, this.head, this.end);
    this.b._enter(this.head);
    return this;
  }

  /** A constant true makes no edge to the end, so that a function need not return after an endless loop. */
  enterBodyIf(condition: () => unknown, name: string): void {
    const { b, operation } = this;
    const test = b._condition(operation, scoped(b, operation, condition));
    if (isTrue(test)) return;
    const body = b._blockAfter(b._statementBlock(operation), name);
    b._branch(operation, test, body, this.end);
    b._enter(body);
  }

  /**
   * Emits the body, and returns whether code between two rounds is wanted. That code, if there is a `latchName` for it,
   * gets a block of its own only if the body continues. So does the one back edge that hints need.
   */
  round(body: (loop: Loop) => void, latchName = this.id && "loop.next"): boolean {
    const { b, operation, end } = this;
    const exits = new Breakable(b, "loop");
    let latch: Target | undefined;
    const next = (): Target => {
      if (latchName === undefined) return this.head;
      if (latch === undefined || latch.block.isErased) latch = b._blockAfter(end.block.prev!, latchName);
      return latch;
    };
    const loop: Loop = { break: () => exits.leave("break", () => end), continue: () => exits.leave("continue", next) };
    exits.run(operation, () => body(loop));
    if (latch === undefined || latch.block.isErased) return b._isOpen(operation);
    b._jump(operation, latch);
    b._enter(latch);
    return true;
  }

  /** Goes round again only if `condition` holds. */
  repeatIf(condition: Value): void {
    if (!isTrue(condition)) markBackEdge(this.b._branch(this.operation, condition, this.head, this.end), this.id);
  }

  /** Goes round again, unless the block has ended, and leaves the builder after the loop. */
  close(): void {
    markBackEdge(this.b._jump(this.operation, this.head), this.id);
    this.b._enter(this.end);
  }
}

function count(
  loop: LoopBlocks,
  counter: Variable,
  condition: (i: Expr) => unknown,
  next: (i: Expr) => Operand,
  body: (i: Expr, loop: Loop) => void,
): void {
  const { b, operation } = loop.open();
  const i = counter.get();
  loop.enterBodyIf(() => condition(i), "for.body");
  if (loop.round((exits) => body(i, exits), "for.inc")) {
    const value = scoped(b, operation, () => next(i));
    counter.set(b._typed(operation, "the next value", value, counter.type));
  }
  loop.close();
}

function checkStep(b: FunctionState, type: IntType, step: number | bigint): void {
  if (!isLiteral(step) || typeof step === "boolean" || Number(step) === 0) {
    b._fail("range", `the step must be a number other than 0, got ${show(step)}; for a computed one use b.for`);
  }
  b._refuse("range", literalProblem(type, step, true));
}

function isTrue(condition: Value): boolean {
  return condition instanceof ConstantInt && !condition.isZero;
}

/** Whether a counter that is short of `limit` can always take one more step without overflowing. */
function cannotOvershoot(limit: Value, step: bigint, unsigned: boolean): boolean {
  if (step === 1n || step === -1n) return true;
  if (!(limit instanceof ConstantInt)) return false;
  const furthest = (unsigned ? limit.zextValue : limit.sextValue) + step + (step > 0n ? -1n : 1n);
  return BigInt[unsigned ? "asUintN" : "asIntN"](limit.type.bits, furthest) === furthest;
}
