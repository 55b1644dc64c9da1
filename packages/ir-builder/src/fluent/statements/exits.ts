import type { Operand, Type, Value, VoidType } from "ir-core";
import { isLiteral, returnProblem } from "ir-core/internal";
import { FunctionState, type Target } from "../state";
import type { Variable } from "../variable";

/** @internal The body of a `try`, with either a cleanup or a handler. */
export interface Guard {
  readonly outer: Guard | undefined;
  /** Emits what runs whenever the body is left; `undefined` if the guard catches. */
  readonly cleanup: (() => void) | undefined;
  /** Where the calls of the body unwind to. */
  readonly pad: Target;
  /** Where an exception goes on when the cleanup of an inner guard has run, and the variable that carries it. */
  relay: { readonly target: Target; readonly exception: Variable } | undefined;
}

/** @internal A loop or switch whose body may be left early. */
export class Breakable {
  private isActive = true;
  private readonly guard: Guard | undefined;

  constructor(
    private readonly builder: ExitBuilder,
    private readonly kind: "loop" | "switch",
  ) {
    this.guard = builder._guard;
  }

  /** Emits the body. Only meanwhile can it be left. */
  run(operation: string, body: () => unknown): void {
    try {
      this.builder._synchronous(operation, body());
    } finally {
      this.isActive = false;
    }
  }

  /** Runs the cleanups between here and the statement, and branches to the target. */
  leave(operation: string, target: () => Target): void {
    const b = this.builder;
    if (!this.isActive) b._fail(operation, `this is not inside the body of that ${this.kind}`);
    b._statementBlock(operation);
    if (b._cleanUpTo(operation, this.guard)) b._jump(operation, target());
    b._enterDeadCode();
  }
}

/** What `return` takes in a function that returns `R`: a value, or for `void` nothing. */
export type Returned<R extends Type> = Operand<R> | { void: void; other: never }[R extends VoidType ? "void" : "other"];

/** The builder of a function that may return nothing. */
export interface VoidFunctionBuilder {
  /** Returns. */
  return(value: void): void;
}

/** The part of `FunctionBuilder` that leaves the function. Code after an exit is legal, and is removed at the end. */
export abstract class ExitBuilder<R extends Type = Type> extends FunctionState {
  /** @internal The innermost one. */
  _guard: Guard | undefined = undefined;

  /** Returns `value`, or in a void function nothing. The `finally` of each enclosing `try` runs first. */
  return(value: Returned<R>): void {
    this._leaveWith("return", this._resultOf(value));
  }

  /** Returns from a void function. It is `return()`. */
  returnVoid(this: VoidFunctionBuilder): void;
  returnVoid(this: ExitBuilder): void {
    this._leaveWith("returnVoid", undefined);
  }

  /** Promises that control never gets here, as after a call of `exit`. */
  unreachable(): void {
    this._statementBlock("unreachable");
    this.createUnreachable();
    this._enterDeadCode();
  }

  /** @internal Emits the cleanups from here out to `guard`, and not its own. Returns whether the block is still open. */
  _cleanUpTo(operation: string, guard: Guard | undefined): boolean {
    const { _guard: innermost, _debugLoc: location } = this;
    try {
      for (let at = innermost; at !== guard && at !== undefined && this._isOpen(operation); at = at.outer) {
        this._guard = at.outer;
        at.cleanup?.();
      }
    } finally {
      this._guard = innermost;
      this._debugLoc = location;
    }
    return this._isOpen(operation);
  }

  /** As in C++, a void function may return what a void call gave. */
  private _resultOf(operand: unknown): Value | undefined {
    const type = this._fn.returnType;
    if (operand === undefined) return undefined;
    if (type.kind !== "void") return this._operand("return", operand, type);
    if (isLiteral(operand)) this._fail("return", `the function returns void, so it cannot return ${operand}`);
    const value = this._value("return", operand);
    return value.type === type ? undefined : value;
  }

  private _leaveWith(operation: string, result: Value | undefined): void {
    this._statementBlock(operation);
    this._refuse(operation, returnProblem(this._fn.returnType, result));
    if (this._cleanUpTo(operation, undefined)) {
      if (result === undefined) this.createRetVoid();
      else this.createRet(result);
    }
    this._enterDeadCode();
  }
}
