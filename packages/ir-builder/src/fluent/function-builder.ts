import type { Literal, Type, ValueLike } from "ir-core";
import { addFamilies, refuseSurplusArguments } from "ir-core/internal";
import type { BuilderOptions } from "../builder/index";
import { CoroutineMethods } from "./coroutines/methods";
import { PlaceMethods } from "./data/places";
import { SourceMethods } from "./data/source";
import { ValueMethods } from "./data/values";
import { EmissionMethods } from "./emission";
import { ExceptionMethods } from "./exceptions/methods";
import type { Expr } from "./expr/expr";
import { OperandMethods } from "./operands";
import { ScopeMethods } from "./scopes/methods";
import { FunctionState, type Task } from "./state";
import { BranchMethods } from "./statements/branches";
import { CallMethods } from "./statements/calls";
import { ExitMethods } from "./statements/exits";
import { LoopMethods } from "./statements/loops";
import { VariableMethods } from "./statements/variables";

export interface FunctionBuilder<R extends Type = Type>
  extends
    VariableMethods,
    PlaceMethods,
    ValueMethods,
    SourceMethods,
    BranchMethods,
    LoopMethods,
    ExitMethods<R>,
    CallMethods,
    ScopeMethods,
    ExceptionMethods,
    CoroutineMethods,
    OperandMethods,
    EmissionMethods {}

/**
 * Builds the body of one function that returns `R`; `defineFunction` makes one. It adds expressions, variables, typed
 * memory and structured control flow to `IRBuilder`, whose methods all remain at hand.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the interface above uses it
export class FunctionBuilder<R extends Type = Type> extends FunctionState {
  /** @internal */
  static _create(task: Task, options: BuilderOptions | undefined): FunctionBuilder {
    return new FunctionBuilder(task, options);
  }

  /** Any value as an `Expr`, such as a constant or what a `create` method gave. */
  expr<T extends Type>(value: ValueLike<T>): Expr<T> {
    return this._expr(this._value("expr", value));
  }

  /** A constant as an `Expr`, for the left side of an operation: `b.const(f64, 1).fdiv(x)`. */
  const<T extends Type>(type: T, value: Literal<T> | boolean): Expr<T> {
    return this._expr(this._typed("const", "the value", value, this._type("const", type)));
  }

  static {
    addFamilies(this, [
      VariableMethods,
      PlaceMethods,
      ValueMethods,
      SourceMethods,
      BranchMethods,
      LoopMethods,
      ExitMethods,
      CallMethods,
      ScopeMethods,
      ExceptionMethods,
      CoroutineMethods,
      OperandMethods,
      EmissionMethods,
    ]);
    refuseSurplusArguments(this, ["call", "tailCall", "and", "or", "intrinsic"]);
  }
}
