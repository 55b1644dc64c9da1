import type { I1, PointerType, Type } from "ir-core";
import { compareByIdentity, inspectAsText, refuseSurplusArguments } from "ir-core/internal";
import type { Expr } from "../expr/expr";
import type { Place } from "../place";
import { innermost } from "../scopes/guard";
import { defer, scoped } from "../scopes/jumps";
import type { FunctionState } from "../state";
import type { Loop } from "../statements/loops";
import { type CoroutineType, PromiseField } from "./coroutine-type";
import { promiseAlign } from "./frame";

/** A started coroutine, as its resumer sees it; `b.coroutine` makes one. Its owner destroys it exactly once. */
export class Coroutine<Y extends Type = Type, R extends Type = Type> {
  private constructor(
    private readonly builder: FunctionState,
    /** What it yields and returns. */
    readonly type: CoroutineType,
    /** The pointer that its function returned, to store or to pass on. */
    readonly handle: Expr<PointerType>,
  ) {}

  /** @internal */
  static _create(b: FunctionState, type: CoroutineType, handle: Expr): Coroutine {
    return new Coroutine(b, type, handle);
  }

  /** Runs it until it next yields, suspends or ends, unless it has ended. An exception that ends it comes out here. */
  resume(): void {
    const b = this.builder;
    b._statement("resume", () => b._builder.if(this.isDone().not(), () => this.step()));
  }

  /** Whether it has returned, or was ended by an exception. */
  isDone(): Expr<I1> {
    return this.builder._expr(this.builder.createIntrinsic("coro.done", [this.handle], "done"));
  }

  /** Whether it stands at a `yield`, so that there is a `value`. */
  hasValue(): Expr<I1> {
    return this.field("hasValue", PromiseField.HasValue).load();
  }

  /** What it last yielded. */
  value(): Expr<Y> {
    if (this.type.yields.kind === "void") this.builder._fail("value", `${this.type} has no values`);
    return this.field("value", PromiseField.Value).load();
  }

  /** What it returned. */
  result(): Expr<R> {
    if (this.type.returns.kind === "void") this.builder._fail("result", `${this.type} has no result`);
    return this.field("result", PromiseField.Result).load();
  }

  /** Frees it. If it has not ended, the cleanups of the scopes that it stands in run first. */
  destroy(): void {
    this.builder._atomically(() => this.builder.createIntrinsic("coro.destroy", [this.handle]));
  }

  /** Runs `body` for each value that it yields from now on, and destroys it however the loop is left. */
  forEach(body: (value: Expr<Y>, loop: Loop) => void): void {
    const b = this.builder;
    b._checkCallback("forEach", "the body", body);
    if (this.type.yields.kind === "void") b._fail("forEach", `${this.type} has no values; use await`);
    this.drain("forEach", (loop) => {
      b._builder.if(
        this.hasValue(),
        () => body(this.value(), loop),
        () => this.passOnSuspension("forEach"),
      );
    });
  }

  /**
   * Runs it to its end, destroys it, and gives its result. In a coroutine, each time that it stops the caller stops too,
   * and yields what it yielded.
   */
  await(): Expr<R> {
    const b = this.builder;
    const { yields, returns } = this.type;
    const own = b._coroutine?.type.yields ?? yields;
    if (yields.kind !== "void" && own !== yields) {
      b._fail("await", `this coroutine cannot yield the ${yields} values of the other; use forEach`);
    }
    const wait = (): void => {
      if (b._coroutine === undefined) return;
      const suspend = (): void => b._builder.suspend();
      if (yields.kind === "void") suspend();
      else b._builder.if(this.hasValue(), () => b._builder.yield(this.value()), suspend);
    };
    return this.drain("await", wait, () => (returns.kind === "void" ? undefined : this.result()))!;
  }

  /** The type and the handle. */
  toString(): string {
    return `${this.type}, at ${this.handle}`;
  }

  /** Resumes it until it ends, with `onStop` in between, and then destroys it. Returns what `onEnd` gives. */
  private drain<T>(operation: string, onStop: (loop: Loop) => void, onEnd?: () => T): T | undefined {
    const b = this.builder;
    const isRunning = (): Expr<I1> => {
      this.resume();
      return this.isDone().not();
    };
    return b._statement(operation, () =>
      scoped(b, operation, () => {
        defer(b, () => this.destroy());
        b._builder.while(isRunning, onStop);
        return onEnd?.();
      }),
    );
  }

  /** Where the resumer cannot suspend, it resumes again at once. */
  private passOnSuspension(operation: string): void {
    const b = this.builder;
    if (innermost(b._guard, "handler", "cleanup") === undefined) b._coroutine?.stop(operation, false);
  }

  private step(): void {
    this.builder.createIntrinsic("coro.resume", [this.handle]);
  }

  private field(operation: string, field: PromiseField): Place {
    const b = this.builder;
    const args = [b._value(operation, this.handle), promiseAlign(b, this.type), false];
    return b._builder.place(this.type._promise, b.createIntrinsic("coro.promise", args, "promise")).field(field);
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
  }
}
