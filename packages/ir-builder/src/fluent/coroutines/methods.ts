import { CallBase, type Operand, type PointerType, ptr, type Type, type ValueLike } from "ir-core";
import { referenceText } from "ir-core/internal";
import { innermost } from "../scopes/guard";
import { FunctionState } from "../state";
import { Coroutine } from "./coroutine";
import { checkCoroutineType, type CoroutineType, definedCoroutines, PromiseField } from "./coroutine-type";
import type { Frame } from "./frame";

/** The part of `FunctionBuilder` that suspends a coroutine, and resumes others. */
export abstract class CoroutineMethods extends FunctionState {
  /** The coroutine of `type` at `handle`, which a function made by `defineCoroutine` returned. It emits nothing. */
  coroutine<Y extends Type, R extends Type>(
    type: CoroutineType<Y, R>,
    handle: ValueLike<PointerType>,
  ): Coroutine<Y, R> {
    checkCoroutineType("coroutine", type);
    const pointer = this._typed("coroutine", "the handle", handle, ptr);
    const callee = pointer instanceof CallBase ? pointer.calledFunction : undefined;
    const actual = (callee && definedCoroutines.get(callee)) ?? type;
    if (actual.yields !== type.yields || actual.returns !== type.returns) {
      this._fail("coroutine", `${referenceText(callee!)} is ${actual}, and not ${type}`);
    }
    return Coroutine._create(this, type, this._expr(pointer));
  }

  /** In a coroutine, hands `value` to the resumer, and stops until it is resumed. */
  yield(value: Operand): void {
    this._statement("yield", () => {
      const frame = frameToStop(this, "yield");
      const { yields } = frame.type;
      if (yields.kind === "void") this._fail("yield", `${frame.type} has no values; use b.suspend`);
      frame.promise.field(PromiseField.Value).store(this._typed("yield", "the value", value, yields));
      frame.stop("yield", true);
    });
  }

  /** In a coroutine, stops with no value until it is resumed. */
  suspend(): void {
    this._statement("suspend", () => frameToStop(this, "suspend").stop("suspend", false));
  }
}

function frameToStop(b: FunctionState, operation: string): Frame {
  const frame = b._coroutine ?? b._fail(operation, "this is no coroutine; define the function with defineCoroutine");
  if (innermost(b._guard, "handler", "cleanup") === undefined) return frame;
  const advice = "set a variable here, and stop after the try or the scope";
  return b._fail(operation, `a coroutine cannot stop in a handler, a finally or deferred code; ${advice}`);
}
