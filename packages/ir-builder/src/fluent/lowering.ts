// Lets a layer above this one, such as a calling convention of C, show its users other types than those of the IR.
import type { FunctionType, Type, Value } from "ir-core";
import type { CallOptions } from "../builder/index";
import type { Expr } from "./expr/expr";
import type { FunctionBuilder } from "./function-builder";

/** A callee that turns the arguments of `b.call` into those of the IR itself, as a function of C does. */
export interface LoweredCallee<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> {
  /** The types of the arguments and of the result, as `b.call` takes and gives them. */
  readonly signature: FunctionType<R, P, V>;
  /** @internal Emits the call, with `b.call` for the real one. `args` suit `signature`, and so must the result. */
  _lowerCall(b: FunctionBuilder, args: readonly Expr[], options: CallOptions): Expr;
}

/** How the parameters and the result that a body sees are those of its function. */
export interface BodyLowering {
  /** The type that `b.return` takes. */
  readonly resultType: Type;
  /** Emits what the entry block needs, and gives the arguments of the body. */
  parameters(b: FunctionBuilder): readonly Expr[];
  /** Gives the operand of `ret`, if it has one, for a `b.return` of `value`. It runs before any cleanup. */
  result(b: FunctionBuilder, value: Expr | undefined): Value | Expr | undefined;
}
