import type { Value } from "ir-core";
import type { Expr } from "../expr/expr";
import { Guard, type GuardParts } from "../scopes/guard";
import { scoped } from "../scopes/jumps";
import type { FunctionState, Target } from "../state";
import type { ExceptionType } from "./exception-type";

/** One handler of a `try`. */
export interface Arm {
  /** What it catches; `undefined` is everything. */
  readonly type: ExceptionType | undefined;
  /** Gets the payload, or with no type the unwinder's pointer. */
  readonly body: (caught: Expr) => void;
  /** Whether the body itself tells the runtime that it has caught the exception, and frees it. */
  readonly isManual?: boolean;
  /** Whether it is the code of a `finally`, after which the exception is thrown again. */
  readonly isFinally?: boolean;
}

/** How exceptions work under one personality. */
export interface ExceptionModel {
  /** Whether the runtime is known, so that exceptions can be thrown, told apart and freed. */
  readonly hasRuntime: boolean;
  /** The guard whose pad a call inside `guard` unwinds to, if an exception has anything to do in this function. */
  padOwner(guard: Guard | undefined): Guard | undefined;
  /** Prepares a new `deferred` guard. `hasPads` says whether `code` has guards of its own that unwind. */
  defer?(b: FunctionState, guard: Guard, code: () => unknown, hasPads: boolean): void;
  /** Fills the pad of a guard that has ended. Its handlers, if it has any, go on in `end`. */
  land(b: FunctionState, guard: Guard, end?: Target): void;
  /** Emits what the end of the body still owes. */
  finish?(b: FunctionState): void;
  /** Calls what throws a new exception. */
  throw(b: FunctionState, type: ExceptionType, payload: Value): void;
}

/** Emits the body of `arm` inside a `handler` guard with these parts. */
export function runHandler(b: FunctionState, { body, isFinally }: Arm, caught: Expr, parts: GuardParts): void {
  scoped(b, "try", () => {
    b._guard = new Guard("handler", b._guard, isFinally ? { ...parts, rethrow: undefined } : parts);
    scoped(b, "try", () => body(caught));
    if (!isFinally || !b._isOpen("try")) return;
    parts.rethrow!();
    b._builder.unreachable();
  });
}
