// MSVC's exceptions. Whatever runs for an exception is a funclet, which the runtime calls and ordinary code cannot
// share, so deferred code is emitted a second time.
import { constNull, i32, ptr, type Value, voidType } from "ir-core";
import { parseTriple } from "ir-core/internal";
import { callRuntime, THROWS } from "../runtime";
import { innermost } from "../scopes/guard";
import { emitCleanup } from "../scopes/jumps";
import type { FunctionState, Target } from "../state";
import { type Arm, type ExceptionModel, runHandler } from "./model";
import { throwInfoOf, typeDescriptorOf } from "./msvc-types";

/** The flags of a `catchpad`. */
const BY_REFERENCE = 8;
const CATCH_ALL = 64;

/** Funclets under `__CxxFrameHandler3`. */
export const funcletModel: ExceptionModel = {
  hasRuntime: true,
  padOwner: (guard) => innermost(guard, "deferred", "finally", "catch"),
  defer(b, guard, code, hasPads) {
    b._aside(() => {
      const pad = b._unwinding.addPad(guard, b._lastBlock("cleanup"));
      // LLVM allows no pad inside a cleanup funclet of this personality.
      if (hasPads)
        dispatch(b, pad, [{ type: undefined, body: () => emitCleanup(b, code), isFinally: true }], undefined);
      else cleanUp(b, pad, code);
    });
  },
  land(b, { outer, pad, parts }, end) {
    b._guard = outer;
    if (parts.arms !== undefined) dispatch(b, pad!, parts.arms, end);
    else cleanUp(b, pad!, parts.onUnwind!);
  },
  throw(b, type, payload) {
    const object = b._entryAlloca(type.payload, "thrown");
    b._builder.place(type.payload, object).store(payload);
    raise(b, object, throwInfoOf(type, b._layout));
  },
};

function raise(b: FunctionState, object: Value, info: Value): void {
  const callingConv = parseTriple(b.module.targetTriple).arch === "x86" ? "x86_stdcallcc" : undefined;
  callRuntime(b, "_CxxThrowException", voidType, [object, info], { ...THROWS, callingConv });
}

/** The pad that an exception goes on to from the current block. */
function outerPad(b: FunctionState): Target | undefined {
  const pad = b._unwinding.padOf(b._guard);
  if (pad !== undefined) b._reach(pad);
  return pad;
}

function cleanUp(b: FunctionState, pad: Target, code: () => unknown): void {
  b._enter(pad);
  const funclet = b.createCleanupPad(b._guard?.funclet);
  emitCleanup(b, code, funclet);
  if (b._isOpen("defer")) b.createCleanupRet(funclet, outerPad(b)?.block);
}

function dispatch(b: FunctionState, pad: Target, arms: readonly Arm[], end: Target | undefined): void {
  b._enter(pad);
  const choice = b.createCatchSwitch(b._guard?.funclet, outerPad(b)?.block);
  for (const arm of arms) {
    const handler = b._blockAfter(b._block!, arm.type === undefined ? "catch.all" : `catch.${arm.type.name}`);
    choice.addHandler(handler.block);
    handler.isReached = pad.isReached;
    b._enter(handler);
    handle(b, choice, arm);
    if (end !== undefined) b._jump("try", end);
    else if (b._isOpen("try")) b.createUnreachable();
  }
}

function handle(b: FunctionState, choice: Value, arm: Arm): void {
  const { type } = arm;
  const none = constNull(ptr);
  const slot = type && b._entryAlloca(ptr, "caught.addr");
  const clause = type ? [typeDescriptorOf(type), i32.const(BY_REFERENCE), slot!] : [none, i32.const(CATCH_ALL), none];
  const funclet = b.createCatchPad(choice, clause);
  const onExit = (): void => {
    const next = b._blockAfter(b._block!, "catch.end");
    b.createCatchRet(funclet, next.block);
    b._reach(next);
    b._enter(next);
  };
  const caught = type ? b._builder.place(ptr, slot!).deref(type.payload).load("caught") : b._expr(none);
  runHandler(b, arm, caught, { funclet, onExit, rethrow: () => raise(b, none, none) });
}
