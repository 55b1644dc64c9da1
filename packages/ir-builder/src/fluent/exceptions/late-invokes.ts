// A call under a cleanup stays a plain call while no exception is expected. If one comes to be expected later in the
// body, each such call becomes an `invoke` at the end. That cuts its block in two, and what the builder has noted about
// the rest of that block moves to the second part.
import type { BasicBlock, CallInst } from "ir-core";
import type { Guard } from "../scopes/guard";
import type { FunctionState, Target } from "../state";
import { asInvoke } from "./call-forms";

/** A call that may throw, and the guard that it stands in. */
export interface PlainCall {
  readonly call: CallInst;
  readonly guard: Guard;
}

/** Lets each of `calls` unwind to the pad of its guard, which must have ended. */
export function invokeLate(b: FunctionState, calls: readonly PlainCall[]): void {
  const unwinding = calls.filter(({ call, guard }) => call.parent !== undefined && b._unwinding.padOf(guard));
  const lastParts = new Map<BasicBlock, BasicBlock>();
  const origins = new Map<BasicBlock, BasicBlock>();
  // From the last to the first, so that each instruction moves once.
  for (const { call } of [...unwinding].reverse()) {
    const head = call.parent!;
    const origin = origins.get(head) ?? head;
    const tail = splitBefore(b, call);
    origins.set(tail, origin);
    if (head === (lastParts.get(origin) ?? origin)) lastParts.set(origin, tail);
  }
  followSplits(b, (block) => lastParts.get(block) ?? block);
  const replaced = new Set(unwinding.map(({ call }) => call));
  for (const variable of b._phis.variables) variable._followSplits(replaced);
  for (const { call, guard } of unwinding) b._aside(() => replaceByInvoke(b, call, b._unwinding.padOf(guard)!));
  for (const { guard } of unwinding) b._unwinding.close(guard);
}

function splitBefore(b: FunctionState, call: CallInst): BasicBlock {
  const head = call.parent!;
  const tail = head.splitAt(call, "invoke.cont");
  b._ownBlocks.push(tail);
  if (b._dead.has(head)) b._dead.add(tail);
  const guard = b._scopes.ends.get(head);
  if (guard !== undefined) b._scopes.ends.set(tail, guard);
  b._scopes.ends.delete(head);
  return tail;
}

/** Whatever stood for the end of a block now stands for the end of its last part. */
function followSplits(b: FunctionState, lastPartOf: (block: BasicBlock) => BasicBlock): void {
  b._block &&= lastPartOf(b._block);
  for (const code of b._scopes.sharedCode) {
    code.site = lastPartOf(code.site);
    code.exit &&= lastPartOf(code.exit);
  }
}

/** `call` is first in its block. The invoke takes the place of the branch to that. */
function replaceByInvoke(b: FunctionState, call: CallInst, pad: Target): void {
  const head = call.parent!.prev!;
  const invoke = asInvoke(call, call.parent!, pad.block);
  head.terminator!.eraseFromParent();
  b._block = head;
  b._handToInserter(invoke, "", head);
  b._reach(pad);
  invoke.copyMetadata(call);
  invoke.takeName(call);
  call.replaceAllUsesWith(invoke);
  call.eraseFromParent();
}
