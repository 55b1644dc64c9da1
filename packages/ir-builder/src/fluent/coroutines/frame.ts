// The inside of a coroutine, in LLVM's switched-resume form. It stops once before its body and once after it, so that
// only `destroy` frees its frame, and the resumer can always read its promise.
import { constNull, i1, i8, ptr, type SwitchInst, tokenType, type Value } from "ir-core";
import type { Expr } from "../expr/expr";
import type { Place } from "../place";
import { allocate, release, sizeType } from "../runtime";
import { Guard } from "../scopes/guard";
import { leave, scoped } from "../scopes/jumps";
import type { FunctionState, Target } from "../state";
import { emitReturn } from "../statements/exits";
import { Variable } from "../variable";
import { type CoroutineType, PromiseField } from "./coroutine-type";

/** What `llvm.coro.suspend` gives, other than when it suspends. */
const RESUMED = 0;
const DESTROYED = 1;
/** What it never gives, though the optimiser cannot tell before it splits the coroutine. */
const NEVER = 2;

/** The alignment of the promise, on which the coroutine and its resumers must agree. */
export function promiseAlign(b: FunctionState, type: CoroutineType): number {
  return Math.max(b._layout.getABITypeAlign(type._promise), 16);
}

/** The coroutine that a builder is in. */
export class Frame {
  readonly promise: Place;
  private readonly id: Value;
  private readonly handle: Value;
  /** A `finally` or a handler may lead out of the cleanups that `destroy` runs, and the next stop then leads back. */
  private readonly isDestroyed: Variable;
  private readonly final: Target;
  private readonly destroy: Target;
  private readonly suspend: Target;

  /** Emits the start of the function, which makes the frame. */
  constructor(
    private readonly b: FunctionState,
    readonly type: CoroutineType,
  ) {
    const align = promiseAlign(b, type);
    const promise = b._entryAlloca(type._promise, { name: "promise", align });
    this.promise = b._builder.place(type._promise, promise);
    this.id = b.createIntrinsic("coro.id", [align, promise, null, null], "id");
    const memory = b._builder.choose(
      b.createIntrinsic("coro.alloc", [this.id]),
      () => this.allocate(),
      () => null,
    );
    this.handle = b.createIntrinsic("coro.begin", [this.id, memory], "handle");
    this.isDestroyed = Variable._hidden(b, b._block!, i1.const(false), "destroyed");
    this.final = b._lastBlock("coro.final");
    this.destroy = b._lastBlock("coro.destroy");
    this.suspend = b._lastBlock("coro.suspend");
    b._scopes.suspensions.add(this.suspend.block);
    b._returnPoint = { target: this.final, result: undefined };
  }

  /** Emits the rest of the function around `body`, and leaves the builder where the body ends. */
  run(body: () => unknown): void {
    const { b } = this;
    // LLVM lets an exception end a coroutine at its final stop. If the optimiser found that stop unreachable and removed
    // it, `destroy` would run the cleanups of the last stop a second time.
    this.stop("defineCoroutine", false).addCase(i8.const(NEVER), this.final.block);
    b._reach(this.final);
    const guard = new Guard("finally", undefined, { onUnwind: () => this.unwind() });
    b._guard = guard;
    scoped(b, "defineCoroutine", body);
    if (b._resultType.kind === "void" && b._isOpen("defineCoroutine")) emitReturn(b, "defineCoroutine", undefined);
    b._unwinding.catchUp();
    b._unwinding.close(guard);
    b._guard = undefined;
    b._aside(() => this.emitEnd());
  }

  /** Suspends. If it is destroyed there, the cleanups run. Returns the switch on how it goes on. */
  stop(operation: string, hasValue: boolean): SwitchInst {
    const { b } = this;
    const resumed = b._blockAfter(b._block!, "coro.resumed");
    const destroyed = b._blockAfter(b._block!, "coro.destroyed");
    const choice = this.emitSuspend(operation, hasValue, destroyed, resumed);
    b._enter(destroyed);
    this.isDestroyed.set(true);
    leave(b, operation, undefined, () => this.destroy);
    b._enter(resumed);
    this.isDestroyed.set(false);
    return choice;
  }

  /** With no `resumed`, it is the final stop. */
  private emitSuspend(operation: string, hasValue: boolean, destroyed: Target, resumed?: Target): SwitchInst {
    const { b } = this;
    const alive = b._blockAfter(b._block!, "coro.stop");
    b._branch(operation, this.isDestroyed.get().asValue(), destroyed, alive);
    b._enter(alive);
    this.promise.field(PromiseField.HasValue).store(hasValue);
    const outcome = b.createIntrinsic("coro.suspend", [constNull(tokenType), resumed === undefined]);
    const choice = b.createSwitch(outcome, this.suspend.block).addCase(i8.const(DESTROYED), destroyed.block);
    b._reach(this.suspend);
    if (resumed === undefined) return choice;
    b._reach(resumed);
    return choice.addCase(i8.const(RESUMED), resumed.block);
  }

  private emitEnd(): void {
    const { b } = this;
    b._enter(this.final);
    this.emitSuspend("defineCoroutine", false, this.destroy);
    b._enter(this.destroy);
    this.free();
    b._jump("defineCoroutine", this.suspend);
    b._enter(this.suspend);
    b.createIntrinsic("coro.end", [this.handle, false, constNull(tokenType)]);
    b.createRet(this.handle);
  }

  /** An exception ends the coroutine, whose owner still destroys it, unless that is where the exception came from. */
  private unwind(): void {
    const { b } = this;
    const markDone = (): void => {
      this.promise.field(PromiseField.HasValue).store(false);
      const funclet = b._guard?.funclet;
      const bundles = funclet && [{ tag: "funclet", inputs: [funclet] }];
      b.createIntrinsic("coro.end", [this.handle, true, constNull(tokenType)], { bundles });
    };
    b._builder.if(this.isDestroyed.get(), () => this.free(), markDone);
  }

  /** The frame may need more alignment than `malloc` gives, so it starts further in, after the address to free. */
  private allocate(): Expr {
    const { b } = this;
    const type = sizeType(b);
    const align = b._expr(b.createIntrinsic(type, "coro.align", [], "align"));
    const memory = allocate(b, b._expr(b.createIntrinsic(type, "coro.size", [], "size")).add(align));
    const offset = align.sub(memory.ptrtoint(type).and(align.sub(1)));
    const frame = memory.deref(i8).offset(offset, "frame").address;
    frame.deref(ptr).offset(-1).store(memory);
    return frame;
  }

  /** There is nothing to free if LLVM has put the frame on the caller's stack. */
  private free(): void {
    const { b } = this;
    const frame = b._expr(b.createIntrinsic("coro.free", [this.id, this.handle], "frame"));
    b._builder.if(frame.ne(null), () => release(b, frame.deref(ptr).offset(-1).load()));
  }
}
