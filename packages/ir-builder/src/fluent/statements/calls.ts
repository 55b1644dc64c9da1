import {
  type CallingConv,
  constNull,
  f64,
  FunctionType,
  i32,
  InlineAsm,
  IRFunction,
  type Operand,
  type PointerType,
  poison,
  ptr,
  structType,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { operandText, optionsProblem, scalarProblem, show } from "ir-core/internal";
import type { CallArgs, Callee } from "../../builder/index";
import type { Expr } from "../expr/expr";
import type { Guard } from "./exits";
import { LoopBuilder } from "./loops";

/** What follows the body of a `try`. At least one must be given. */
export interface TryHandlers {
  /** Runs if the body throws anything. It gets the unwinder's exception, which `__cxa_begin_catch` takes in C++. */
  catch?: (exception: Expr<PointerType>) => void;
  /** Runs however the body or the `catch` is left. It is called once for each way out, and emits its code each time. */
  finally?: () => void;
}

/** The options of `b.callee`. */
export interface CalleeOptions {
  /** The calling convention of the function that is pointed to; by default its own if that is known, or else `"ccc"`. */
  callingConv?: CallingConv;
}

const TRY_KEYS = ["catch", "finally"];

/** The part of `FunctionBuilder` for calls, and for the exceptions that they throw. */
export abstract class CallingBuilder<R extends Type = Type> extends LoopBuilder<R> {
  /**
   * Calls `callee` with its own calling convention; inside a `try`, that is an `invoke` unless it cannot throw.
   * As in C, a variadic float is widened to a double. A variadic integer must have at least 32 bits.
   */
  call<S extends Type, P extends readonly Type[], V extends boolean>(
    callee: Callee<S, P, V>,
    ...args: CallArgs<P, V>
  ): Expr<S>;
  call(callee: Callee & CalleeOptions, ...args: Operand[]): Expr {
    if (callee instanceof FunctionType) this._fail("call", "to call a pointer, pass b.callee(type, pointer)");
    if (typeof callee === "string") this._fail("call", `pass the function, as in m.getFunction(${show(callee)})`);
    if (Array.isArray(args[0])) this._fail("call", "pass the arguments one by one, as in b.call(f, ...args)");
    const pointer = this._value("call", callee);
    const { functionType: type, callingConv } = callee.functionType === undefined ? (pointer as IRFunction) : callee;
    if (!(type instanceof FunctionType)) {
      this._fail("call", `${operandText(pointer)} has no signature; pass b.callee(type, pointer)`);
    }
    for (let i = 0; i < args.length; i++) args[i] = this._unwrapped(args[i]);
    const values = type.varArg ? this._promoted(type, this._arguments("call", type, args)) : args;
    const options = callingConv === undefined || callingConv === "ccc" ? undefined : { callingConv };
    const guard = this._guard;
    if (guard === undefined || !mayThrow(pointer))
      return this._expr(this._call("call", type, pointer, values, options));

    const checked = this._arguments("call", type, values);
    const next = this._blockAfter(this._statementBlock("call"), "invoke.cont");
    const invoke = this.createInvoke(type, pointer, next.block, guard.pad.block, checked, options);
    this._reach(next);
    this._reach(guard.pad);
    this._enter(next);
    return this._expr(invoke);
  }

  /** A pointer together with the signature of the function that it points to, for `call`. It emits nothing. */
  callee<S extends Type, P extends readonly Type[], V extends boolean>(
    type: FunctionType<S, P, V>,
    pointer: ValueLike<PointerType>,
    options: CalleeOptions = {},
  ): Callee<S, P, V> {
    if (!(type instanceof FunctionType)) this._fail("callee", `expected a function type, got ${show(type)}`);
    const value = this._value("callee", pointer);
    this._refuse("callee", scalarProblem("the callee", value, "pointer") ?? optionsProblem(options, ["callingConv"]));
    const { callingConv = (value as Partial<IRFunction>).callingConv } = options;
    return { callingConv, functionType: type, asValue: () => value } as Callee<S, P, V>;
  }

  /**
   * `try { body } catch { ... } finally { ... }`, with landing pads. Each `b.call` in the body becomes an `invoke`.
   * The function needs a `personality`, such as `__gxx_personality_v0`.
   */
  try(body: () => void, handlers: TryHandlers): void {
    this._checkCallback("try", "the body", body);
    this._refuse("try", optionsProblem(handlers, TRY_KEYS));
    const { catch: handler, finally: cleanup } = handlers;
    if (handler === undefined && cleanup === undefined) this._fail("try", "give a catch, a finally or both");
    if (handler !== undefined) this._checkCallback("try", "catch", handler);
    if (cleanup !== undefined) this._checkCallback("try", "finally", cleanup);
    if (this._fn.personality === undefined) {
      this._fail("try", "the function has no personality; set fn.personality, for example to __gxx_personality_v0");
    }
    if (cleanup === undefined) return this._guarded(body, handler, undefined);
    const inner = handler === undefined ? body : (): void => this._guarded(body, handler, undefined);
    this._guarded(inner, undefined, () => this._synchronous("try", cleanup()));
  }

  /** A `try` with either a handler or a cleanup. */
  private _guarded(body: () => void, handler: TryHandlers["catch"], cleanup: Guard["cleanup"]): void {
    const outer = this._guard;
    const pad = this._blockAfter(this._statementBlock("try"), cleanup === undefined ? "catch" : "cleanup");
    const end = this._blockAfter(pad.block, "try.end");
    const guard: Guard = { outer, cleanup, pad, relay: undefined };
    this._guard = guard;
    try {
      this._synchronous("try", body());
      this._cleanUpTo("try", outer);
    } finally {
      this._guard = outer;
    }
    this._jump("try", end);

    const exception = this._land(guard);
    if (cleanup === undefined) this._synchronous("try", handler!(exception.field(0, "thrown")));
    else this._cleanUpAndRethrow(cleanup, exception);
    this._jump("try", end);
    this._enter(end);
  }

  /** Emits the landing pad, and goes on where both it and the cleanups of inner guards lead. */
  private _land(guard: Guard): Expr {
    this._enter(guard.pad);
    // The unwinder stops in this function only if the pad itself says that the exception is caught here.
    let catcher: Guard | undefined = guard;
    while (catcher?.cleanup !== undefined) catcher = catcher.outer;
    const pad = this.createLandingPad<Type>(structType([ptr, i32]), { name: "exception", cleanup: !catcher });
    if (catcher !== undefined) pad.addClause(constNull(ptr));
    if (guard.relay === undefined) return this._expr(pad);
    guard.relay.exception.set(pad);
    this._jump("try", guard.relay.target);
    this._enter(guard.relay.target);
    return guard.relay.exception.get();
  }

  private _cleanUpAndRethrow(cleanup: () => void, exception: Expr): void {
    cleanup();
    if (!this._isOpen("try")) return;
    const outer = this._guard;
    if (outer === undefined) return void this.createResume(exception);
    outer.relay ??= {
      target: this._blockAfter(outer.pad.block, outer.cleanup === undefined ? "catch.body" : "cleanup.body"),
      exception: this._variable("try", poison(exception.type), "exception"),
    };
    outer.relay.exception.set(exception);
    this._jump("try", outer.relay.target);
  }

  /** C's default promotions, as far as they can be made without knowing whether an integer is signed. */
  private _promoted({ params }: FunctionType, values: Value[]): Value[] {
    const extras = values.slice(params.length);
    const narrow = extras.find(({ type }) => type.kind === "int" && type.bits < 32);
    if (narrow !== undefined) {
      const advice = "widen it with sext(i32) if it is signed, or else with zext(i32)";
      this._fail("call", `a variadic integer must have at least 32 bits, got ${operandText(narrow)}; ${advice}`);
    }
    const widen = (value: Value): Value =>
      value.type.kind === "float" && value.type.bits < 64 ? this.createFPExt<Type>(value, f64) : value;
    return [...values.slice(0, params.length), ...extras.map(widen)];
  }
}

function mayThrow(callee: Value): boolean {
  if (callee instanceof InlineAsm) return callee.unwind;
  return !(callee instanceof IRFunction && (callee.isIntrinsic || callee.attributes.fn.has("nounwind")));
}
