import {
  type AllocaInst,
  type DILocalVariable,
  GlobalVariable,
  type Instruction,
  isType,
  type Literal,
  Opcode,
  type PointerType,
  type Type,
  type ValueLike,
} from "ir-core";
import {
  alignProblem,
  checkName,
  checkNode,
  optionsProblem,
  phiProblem,
  scalarProblem,
  show,
  subprogramOf,
  typeProblem,
} from "ir-core/internal";
import type { AllocaOptions, NameOr } from "../builder/index";
import type { Expr } from "./expr/expr";
import { Place, type PlaceOptions } from "./place";
import { CallingBuilder } from "./statements/calls";
import { Variable, type VariableOptions } from "./variable";

/** The options of `b.alloca`. */
export interface LocalOptions extends Omit<AllocaOptions, "arraySize"> {}

const PLACE_KEYS = ["align", "volatile"];
const VARIABLE_KEYS = ["name", "debug"];

/**
 * Builds the body of one function that returns `R`; `defineFunction` makes one. It adds expressions, variables, typed
 * memory and structured control flow to `IRBuilder`, whose methods all remain at hand.
 * The methods come from a chain of base classes, one for each family of statements.
 */
export class FunctionBuilder<R extends Type = Type> extends CallingBuilder<R> {
  private _lastAlloca: AllocaInst | undefined = undefined;

  /** Any value as an `Expr`, such as a constant or what a `create` method gave. */
  expr<T extends Type>(value: ValueLike<T>): Expr<T> {
    return this._expr(this._value("expr", value));
  }

  /** A constant as an `Expr`, for the left side of an operation: `b.const(f64, 1).fdiv(x)`. */
  const<T extends Type>(type: T, value: Literal<T> | boolean): Expr<T> {
    return this._expr(this._typed("const", "the value", value, this._type("const", type)));
  }

  /** A mutable local that starts as `initial`. It becomes phis, and needs no memory. */
  variable<T extends Type>(initial: ValueLike<T>, options?: NameOr<VariableOptions>): Variable<T> {
    if (arguments.length > 2) this._failAsSurplus("variable");
    return this._variable("variable", initial, options);
  }

  /** Stack memory for a `type`. It is allocated in the entry block, so one in a loop is the same on every round. */
  alloca<T extends Type>(type: T, options?: NameOr<LocalOptions>): Place<T> {
    if (arguments.length > 2) this._failAsSurplus("alloca");
    if (typeof options === "object" && (options as AllocaOptions | null)?.arraySize !== undefined) {
      this._fail("alloca", "there is no arraySize here; pass an arrayType, or use createAlloca for a computed size");
    }
    this._currentBlock("alloca");
    const { _block, _before, _debugLoc } = this;
    this._moveTo(this._fn.entryBlock!, this._firstAfterAllocas());
    this._debugLoc = undefined;
    try {
      this._lastAlloca = this.createAlloca(type, options);
    } finally {
      this._block = _block;
      this._before = _before;
      this._debugLoc = _debugLoc;
    }
    const align = typeof options === "object" ? options.align : undefined;
    return new Place(this, type, this._lastAlloca, align === undefined ? undefined : { align });
  }

  /** The place at `address`, which holds a `type`. It emits nothing. */
  place<T extends Type>(type: T, address: ValueLike<PointerType>, options?: PlaceOptions): Place<T> {
    return this._place("place", type, address, options);
  }

  /** The place of a global variable. For a thread-local one it emits the call that finds this thread's copy. */
  global<T extends Type>(variable: GlobalVariable<T>, options: PlaceOptions = {}): Place<T> {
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

  /** @internal */
  _variable(operation: string, initial: unknown, options: NameOr<VariableOptions> = ""): Variable {
    if (isType(initial)) this._fail(operation, `expected the initial value, and not its type ${initial}`);
    const value = this._value(operation, initial);
    this._refuse(operation, phiProblem(value.type));
    if (typeof options !== "string") this._refuse(operation, optionsProblem(options, VARIABLE_KEYS));
    const { name = "", debug }: VariableOptions = typeof options === "string" ? { name: options } : options;
    if (debug !== undefined) this._checkDebugVariable(operation, debug);
    const variable = new Variable(this, value.type, checkName("a name", name), debug);
    variable._assign(variable._home, value, name);
    this._phis.variables.push(variable);
    return variable;
  }

  private _checkDebugVariable(operation: string, debug: DILocalVariable): void {
    checkNode(operation, debug, this._fn.parent);
    if (!debug.is("DILocalVariable")) this._fail(operation, `debug must be a DILocalVariable, got ${show(debug)}`);
    if (this._debugLoc !== undefined && subprogramOf(this._debugLoc.scope) === subprogramOf(debug.scope)) return;
    this._fail(operation, "a variable with debug info needs currentDebugLocation to be set, within its subprogram");
  }

  /** Where a new alloca goes. It must come before the insert point, should that be among the allocas. */
  private _firstAfterAllocas(): Instruction | undefined {
    const entry = this._fn.entryBlock!;
    const known = this._before?.opcode === Opcode.Alloca ? undefined : this._lastAlloca;
    let position = known?.parent === entry ? known.next : entry.firstNonPHI;
    while (position?.opcode === Opcode.Alloca && position !== this._before) position = position.next;
    return position;
  }
}
