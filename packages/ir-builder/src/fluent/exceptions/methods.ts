import type { Fields, Operand, StructType, Value, ValueLike } from "ir-core";
import { optionsProblem, show, valueOf } from "ir-core/internal";
import { structOf } from "../data/values";
import { Position } from "../position";
import { Guard, type GuardParts, innermost } from "../scopes/guard";
import { runExits, scoped } from "../scopes/jumps";
import { FunctionState } from "../state";
import { type CatchAll, type ExceptionType, exceptionTypeProblem, type ExceptionHandler } from "./exception-type";
import type { Arm } from "./model";

/** What follows the body of a `try`. At least one must be given. */
export interface TryHandlers {
  /** The handlers, of which the first that fits runs. A plain function catches every exception, and so comes last. */
  catch?: CatchAll | ExceptionHandler | readonly (ExceptionHandler | CatchAll)[];
  /** Runs however the body or a handler is left. It is called once for each way out, and emits its code each time. */
  finally?: () => void;
}

/** What `b.throw` takes for a payload with the fields `F`: an operand for each, or a whole struct. */
export type ExceptionPayload<F extends Fields = Fields> =
  { readonly [K in keyof F]: Operand<F[K]> } | ValueLike<StructType<F>>;

const TRY_KEYS = ["catch", "finally"];

/** The part of `FunctionBuilder` that throws and catches exceptions. */
export abstract class ExceptionMethods extends FunctionState {
  /**
   * `try { body } catch { ... } finally { ... }`. Each `b.call` in the body that may throw becomes an `invoke`.
   * A function with no `personality` gets that of C++ on the module's target.
   */
  try(body: () => void, handlers: TryHandlers): void {
    this._checkCallback("try", "the body", body);
    this._refuse("try", optionsProblem(handlers, TRY_KEYS));
    const { catch: catchers, finally: cleanup } = handlers;
    if (catchers === undefined && cleanup === undefined) this._fail("try", "give a catch, a finally or both");
    if (cleanup !== undefined) this._checkCallback("try", "finally", cleanup);
    this._unwinding.require("try", catchers !== undefined && typeof catchers !== "function");
    const arms = catchers === undefined ? [] : armsOf(this, catchers);
    this._statement("try", () => {
      this._unwinding.expectExceptions();
      const inner = arms.length === 0 ? body : (): void => guarded(this, "catch", { arms }, body);
      if (cleanup === undefined) return scoped(this, "try", inner);
      const emit = (): void => scoped(this, "try", cleanup);
      // Only a handler may jump out of a funclet, and only one makes the unwinder stop if nothing else catches.
      const unwinding = this._unwinding.isManaged
        ? { arms: [{ type: undefined, body: emit, isFinally: true }] }
        : { onUnwind: emit };
      guarded(this, "finally", { onExit: emit, ...unwinding }, inner);
    });
  }

  /** Throws a new exception of `type`. `payload` has a value for each field, those of its bases included. */
  throw<F extends Fields>(type: ExceptionType<F>, payload?: NoInfer<ExceptionPayload<F>>): void;
  throw(type: ExceptionType, payload?: ExceptionPayload): void {
    this._statement("throw", () => {
      this._refuse("throw", exceptionTypeProblem(type, this._fn.parent));
      this._unwinding.require("throw", true).throw(this, type, payloadOf(this, type, payload));
      this._builder.unreachable();
    });
  }

  /** In a handler, throws its exception again, with the type and the payload that it was first thrown with. */
  rethrow(): void {
    this._statement("rethrow", () => {
      const rethrow = innermost(this._guard, "handler", "cleanup")?.parts.rethrow;
      if (rethrow === undefined) {
        const manual = "under a personality of your own, pass catch a list, as in { catch: [() => ...] }";
        this._fail("rethrow", `this must be in a handler, and not in its deferred code or a finally; ${manual}`);
      }
      rethrow();
      this._builder.unreachable();
    });
  }
}

function armsOf(b: FunctionState, catchers: NonNullable<TryHandlers["catch"]>): Arm[] {
  if (typeof catchers === "function") return [{ type: undefined, body: catchers, isManual: !b._unwinding.isManaged }];
  return [catchers].flat().map((catcher, i, all): Arm => {
    if (typeof catcher === "function" && i < all.length - 1) b._fail("try", "a handler for every exception comes last");
    if (typeof catcher === "function") return { type: undefined, body: catcher };
    if (typeof catcher?.body !== "function") {
      b._fail("try", `catch must be a JavaScript function, a type's handler(...), or a list; got ${show(catcher)}`);
    }
    b._refuse("try", exceptionTypeProblem(catcher.type, b._fn.parent));
    return { type: catcher.type, body: (payload) => catcher.body(payload) };
  });
}

/** A `try` with either handlers or a cleanup. */
function guarded(b: FunctionState, kind: "catch" | "finally", parts: GuardParts, body: () => void): void {
  const outer = b._guard;
  const guard = new Guard(kind, outer, { ...parts, start: new Position(b, "try") });
  const pad = b._unwinding.addPad(guard, b._blockAfter(b._block!, kind === "catch" ? "catch" : "cleanup"));
  const end = b._blockAfter(pad.block, "try.end");
  b._guard = guard;
  scoped(b, "try", body);
  runExits(b, "try", outer);
  b._guard = outer;
  b._jump("try", end);
  b._unwinding.model!.land(b, guard, end);
  b._guard = outer;
  b._enter(end);
}

/** The struct that `payload` stands for. */
function payloadOf(b: FunctionState, { payload: type }: ExceptionType, payload: ExceptionPayload = {}): Value {
  const isWhole = typeof payload !== "object" || payload === null || valueOf(payload) !== undefined;
  return isWhole
    ? b._typed("throw", "the payload", payload, type)
    : structOf(b._builder, "throw", type, payload).asValue();
}
