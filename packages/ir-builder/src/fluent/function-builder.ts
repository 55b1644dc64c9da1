import { GlobalVariable, type Literal, type PointerType, type Type, type ValueLike } from "ir-core";
import {
  addFamilies,
  alignProblem,
  optionsProblem,
  refuseSurplusArguments,
  scalarProblem,
  show,
  typeProblem,
} from "ir-core/internal";
import type { AllocaOptions, BuilderOptions, NameOr } from "../builder/index";
import { CoroutineMethods } from "./coroutines/methods";
import { EmissionMethods } from "./emission";
import { ExceptionMethods } from "./exceptions/methods";
import type { Expr } from "./expr/expr";
import { Place, type PlaceOptions } from "./place";
import { ScopeMethods } from "./scopes/methods";
import { FunctionState, type Task } from "./state";
import { BranchMethods } from "./statements/branches";
import { CallMethods } from "./statements/calls";
import { ExitMethods } from "./statements/exits";
import { LoopMethods } from "./statements/loops";
import { VariableMethods } from "./statements/variables";

/** The options of `b.alloca`. */
export interface LocalOptions extends Omit<AllocaOptions, "arraySize"> {}

const PLACE_KEYS = ["align", "volatile"];

export interface FunctionBuilder<R extends Type = Type>
  extends
    VariableMethods,
    BranchMethods,
    LoopMethods,
    ExitMethods<R>,
    CallMethods,
    ScopeMethods,
    ExceptionMethods,
    CoroutineMethods,
    EmissionMethods {}

/**
 * Builds the body of one function that returns `R`; `defineFunction` makes one. It adds expressions, variables, typed
 * memory and structured control flow to `IRBuilder`, whose methods all remain at hand.
 */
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

  /** Stack memory for a `type`. It is allocated in the entry block, so one in a loop is the same on every round. */
  alloca<T extends Type>(type: T, options?: NameOr<LocalOptions>): Place<T> {
    if (typeof options === "object" && (options as AllocaOptions | null)?.arraySize !== undefined) {
      this._fail("alloca", "there is no arraySize here; pass an arrayType, or use createAlloca for a computed size");
    }
    const alloca = this._entryAlloca(type, options);
    this._startLifetime(alloca);
    const align = typeof options === "object" ? options.align : undefined;
    return new Place(this, type, alloca, align === undefined ? undefined : { align });
  }

  /** The place at `address`, which holds a `type`. It emits nothing. */
  place<T extends Type>(type: T, address: ValueLike<PointerType>, options?: PlaceOptions): Place<T> {
    return this._place("place", type, address, options);
  }

  /** The place of a global variable. For a thread-local one it emits the call that finds this thread's copy. */
  global<T extends Type>(variable: GlobalVariable<T>, options?: PlaceOptions): Place<T> {
    if (!(variable instanceof GlobalVariable))
      this._fail("global", `expected a global variable, got ${show(variable)}`);
    const { valueType, align, threadLocal } = variable;
    this._checkPlace("global", valueType, options);
    const address = threadLocal === "none" ? variable : this.createThreadLocalAddress(variable);
    return this._place("global", valueType, address, { align, ...options });
  }

  /** @internal */
  _place(operation: string, type: Type, address: unknown, options: PlaceOptions | undefined): Place {
    const pointer = this._value(operation, address);
    this._refuse(operation, scalarProblem("the address", pointer, "pointer"));
    this._checkPlace(operation, type, options);
    const isOrdinary = options?.align === undefined && !options?.volatile;
    return new Place(this, type, pointer, isOrdinary ? undefined : { ...options });
  }

  /** @internal */
  _checkPlace(operation: string, type: Type, options: PlaceOptions | undefined): void {
    this._refuse(operation, typeProblem(type));
    if (options === undefined) return;
    this._refuse(operation, optionsProblem(options, PLACE_KEYS));
    if (options.align !== undefined) this._refuse(operation, alignProblem(options.align));
  }

  static {
    addFamilies(this, [
      VariableMethods,
      BranchMethods,
      LoopMethods,
      ExitMethods,
      CallMethods,
      ScopeMethods,
      ExceptionMethods,
      CoroutineMethods,
      EmissionMethods,
    ]);
    refuseSurplusArguments(this, ["call", "tailCall", "and", "or"]);
  }
}
