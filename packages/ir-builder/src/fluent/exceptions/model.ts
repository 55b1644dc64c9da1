import type { Expr } from "../expr/expr";
import type { Place } from "../place";
import type { Guard } from "../scopes/guard";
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
  /** Calls what throws a new exception. `fill` stores its payload. */
  throw(b: FunctionState, type: ExceptionType, fill: (payload: Place) => void): void;
}
