import { type Operand, poison, type Type, type Value, type VoidType } from "ir-core";
import { isLiteral, returnProblem } from "ir-core/internal";
import { localsBetween } from "../scopes/guard";
import { branchThrough, leaveWith } from "../scopes/jumps";
import { FunctionState, type Target } from "../state";
import { Variable } from "../variable";

/** What `return` takes in a function that returns `R`: a value, or for `void` nothing. */
export type Returned<R extends Type> = Operand<R> | { void: void; other: never }[R extends VoidType ? "void" : "other"];

/** The builder of a function that may return nothing. */
export interface VoidFunctionBuilder {
  /** Returns. */
  return(value: void): void;
}

/** The block that each `b.return` goes to after shared cleanups, and the variable that carries its result. */
export interface ReturnPoint {
  readonly target: Target;
  readonly result: Variable | undefined;
}

/** The part of `FunctionBuilder` that leaves the function. Code after an exit is legal, and is removed at the end. */
export abstract class ExitMethods<R extends Type = Type> extends FunctionState {
  /** Returns `value`, or in a void function nothing. The cleanups of each enclosing scope and `try` run first. */
  return(value: Returned<R>): void {
    emitReturn(this, "return", resultOf(this, value));
  }

  /** Returns from a void function. It is `return()`. */
  returnVoid(this: VoidFunctionBuilder): void;
  returnVoid(this: ExitMethods): void {
    emitReturn(this, "returnVoid", undefined);
  }

  /** Promises that control never gets here, as after a call of `exit`. */
  unreachable(): void {
    this._statementBlock("unreachable");
    this.createUnreachable();
    this._enterDeadCode();
  }
}

/** As in C++, a void function may return what a void call gave. */
function resultOf(b: FunctionState, operand: unknown): Value | undefined {
  const type = b._resultType;
  if (operand === undefined) return undefined;
  if (type.kind !== "void") return b._operand("return", operand, type);
  if (isLiteral(operand)) b._fail("return", `the function returns void, so it cannot return ${operand}`);
  const value = b._value("return", operand);
  return value.type === type ? undefined : value;
}

/** `b.return`. */
export function emitReturn(b: FunctionState, operation: string, given: Value | undefined): void {
  b._statement(operation, () => {
    b._refuse(operation, returnProblem(b._resultType, given));
    const lowered = b._lowering === undefined ? given : b._lowering.result(b._builder, given && b._expr(given));
    const result = lowered?.asValue();
    leaveWith(b, operation, undefined, () => {
      if (!hasSharedCleanups(b) && b._coroutine === undefined) return emitRet(b, result);
      const point = returnPoint(b);
      point.result?.set(result!);
      branchThrough(b, operation, point.target, undefined);
    });
  });
}

function hasSharedCleanups({ _guard: guard }: FunctionState): boolean {
  return guard?.nearest.deferred !== undefined || localsBetween(guard, undefined).some(({ allocas }) => allocas.length);
}

function emitRet(b: FunctionState, result: Value | undefined): void {
  if (result === undefined) b.createRetVoid();
  else b.createRet(result);
}

function returnPoint(b: FunctionState): ReturnPoint {
  if (b._returnPoint !== undefined) return b._returnPoint;
  const type = b._fn.returnType;
  const target = b._lastBlock("return");
  const result = type.kind === "void" ? undefined : Variable._hidden(b, b._entry, poison(type), "result");
  b._aside(() => {
    b._guard = undefined;
    b._reach(target);
    b._enter(target);
    emitRet(b, result?.get().asValue());
  });
  b._onUndo(() => (b._returnPoint = undefined));
  return (b._returnPoint = { target, result });
}
