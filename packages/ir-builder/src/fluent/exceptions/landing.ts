// Exceptions as values. A pad takes the exception and leaves it to ordinary code, which passes through the same shared
// cleanups as any jump, and ends in a handler or throws the exception on.
import { constNull, poison, type Value } from "ir-core";
import type { Expr } from "../expr/expr";
import type { Place } from "../place";
import { type Guard, innermost, leaves, type Relay } from "../scopes/guard";
import { branchThrough, defer, scoped } from "../scopes/jumps";
import type { FunctionState, Target } from "../state";
import { Variable } from "../variable";
import type { ExceptionType } from "./exception-type";
import { type Arm, type ExceptionModel, runHandler } from "./model";

/** What a platform does with an exception that is a value. */
export interface Runtime {
  /** Emits the pad of `guard`, and gives the exception. */
  land(b: FunctionState, guard: Guard): Expr;
  /** The unwinder's pointer in `exception`. */
  pointerOf(exception: Expr): Expr;
  /** Whether a handler for `type` catches it. */
  matches(b: FunctionState, exception: Expr, type: ExceptionType): Expr;
  /** Starts a handler, and gives the address of the payload. */
  beginCatch(b: FunctionState, pointer: Expr): Expr;
  /** Ends a handler, which frees the exception unless it was thrown again. */
  endCatch(b: FunctionState, pointer: Expr): void;
  /** Throws the exception of a handler again. */
  rethrow(b: FunctionState, pointer: Expr): void;
  /** Ends the block, and lets the exception go on in the caller. */
  resume(b: FunctionState, exception: Expr): void;
  /** See `ExceptionModel`. */
  throw: ExceptionModel["throw"];
}

/** Every allocator gives a payload this much alignment. */
const PAYLOAD_ALIGN = 8;

/** The payload of an exception of `type` that is at `address`. */
export function payloadAt(b: FunctionState, type: ExceptionType, address: Expr): Place {
  return address.deref(type.payload, { align: Math.min(b._layout.getABITypeAlign(type.payload), PAYLOAD_ALIGN) });
}

/** The model that lands exceptions with `runtime`. Without `hasRuntime`, only its pads and `resume` are used. */
export function landingModel(runtime: Runtime, hasRuntime: boolean): ExceptionModel {
  return {
    hasRuntime,
    padOwner(guard) {
      // An exception out of deferred code frees the one that the code runs for.
      const isWanted = innermost(guard, "deferred", "finally", "catch") ?? (hasRuntime && guard?.nearest.cleanup);
      return isWanted ? guard : undefined;
    },
    land: (b, guard, end) => new Landing(b, runtime, hasRuntime).land(guard, end),
    finish(b) {
      const { target, exception } = b._unwinding.relay;
      if (target === undefined) return;
      b._guard = undefined;
      b._enter(target);
      runtime.resume(b, exception!.get());
    },
    throw: runtime.throw,
  };
}

class Landing {
  constructor(
    private readonly b: FunctionState,
    private readonly runtime: Runtime,
    private readonly hasRuntime: boolean,
  ) {}

  land(guard: Guard, end: Target | undefined): void {
    const { b } = this;
    b._guard = guard;
    b._enter(guard.pad!);
    let exception = this.runtime.land(b, guard);
    if (guard.kind !== "catch" && guard.kind !== "finally") return this.forward(exception);
    const { target, exception: relayed } = guard.relay;
    if (target !== undefined) {
      relayed!.set(exception);
      b._jump("try", target);
      b._enter(target);
      exception = relayed!.get();
    }
    b._guard = guard.outer;
    const { arms, onUnwind } = guard.parts;
    if (arms !== undefined) return this.dispatch(arms, exception, end!);
    runHandler(b, { type: undefined, body: onUnwind! }, exception, {});
    if (b._isOpen("try")) this.forward(exception);
  }

  private dispatch(arms: readonly Arm[], exception: Expr, end: Target): void {
    const { b } = this;
    for (const arm of arms) {
      if (arm.type === undefined) return this.handle(arm, exception, end);
      const isMatch = this.runtime.matches(b, exception, arm.type);
      const handler = b._blockAfter(b._block!, `catch.${arm.type.name}`);
      const next = b._blockAfter(handler.block, "catch.next");
      b._branch("try", isMatch.asValue(), handler, next);
      b._enter(handler);
      this.handle(arm, exception, end);
      b._enter(next);
    }
    this.forward(exception);
  }

  private handle(arm: Arm, exception: Expr, end: Target): void {
    const { b, runtime } = this;
    const pointer = runtime.pointerOf(exception);
    scoped(b, "try", () => {
      if (arm.isManual) return runHandler(b, arm, pointer, {});
      const address = runtime.beginCatch(b, pointer);
      const caught = arm.type === undefined ? pointer : payloadAt(b, arm.type, address).load("caught");
      defer(b, () => runtime.endCatch(b, pointer));
      runHandler(b, arm, caught, { rethrow: () => runtime.rethrow(b, pointer) });
    });
    b._jump("try", end);
  }

  /** Takes the exception through the shared cleanups to the next `try`, or else out of the function. */
  private forward(exception: Expr): void {
    const { b } = this;
    const catcher = innermost(b._guard, "catch", "finally");
    const relay = catcher?.relay ?? b._unwinding.relay;
    if (this.hasRuntime && leaves(b._guard, catcher, "cleanup")) {
      const replaced = this.runtime.pointerOf(this.carrier(relay, catcher, exception).get());
      b._builder.if(replaced.ne(null), () => this.discard(replaced));
    }
    if (catcher === undefined && b._guard?.nearest.deferred === undefined) {
      b._guard = undefined;
      return this.runtime.resume(b, exception);
    }
    this.carrier(relay, catcher, exception).set(exception);
    branchThrough(b, "try", this.targetOf(relay, catcher), catcher);
  }

  /** The variable is null until an exception is on its way. */
  private carrier(relay: Relay, catcher: Guard | undefined, { type }: Expr): Variable {
    const { b } = this;
    if (relay.exception !== undefined) return relay.exception;
    const none: Value = this.hasRuntime ? constNull(type) : poison(type);
    b._onUndo(() => (relay.exception = undefined));
    return (relay.exception = Variable._hidden(b, catcher?.parts.start?.block ?? b._entry, none, "exception"));
  }

  private targetOf(relay: Relay, catcher: Guard | undefined): Target {
    const { b } = this;
    if (relay.target !== undefined) return relay.target;
    b._onUndo(() => (relay.target = undefined));
    if (catcher === undefined) return (relay.target = b._lastBlock("resume"));
    const name = catcher.kind === "catch" ? "catch.body" : "cleanup.body";
    return (relay.target = b._blockAfter(b._unwinding.padOf(catcher)!.block, name));
  }

  private discard(pointer: Expr): void {
    this.runtime.beginCatch(this.b, pointer);
    this.runtime.endCatch(this.b, pointer);
  }
}
