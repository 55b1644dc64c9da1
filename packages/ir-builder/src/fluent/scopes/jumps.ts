// How control leaves guards. An `onExit` is emitted in place, on each way out. Shared code is not: the jump goes
// straight to its destination for now, and wiring.ts leads it through that code when the body has ended.
import type { BasicBlock, BranchInst } from "ir-core";
import type { FunctionState, Target } from "../state";
import { depthOf, Guard, leaves, localsBetween, type SharedCode } from "./guard";

/** A branch that leaves guards with shared code. */
export interface Jump {
  readonly branch: BranchInst;
  readonly from: Guard;
  readonly to: Guard | undefined;
}

/** What a body has done with guards so far. */
export class Scopes {
  readonly sharedCode: SharedCode[] = [];
  readonly jumps: Jump[] = [];
  /** The guard at the top of each block that has one, and at its terminator. */
  readonly starts = new Map<BasicBlock, Guard>();
  readonly ends = new Map<BasicBlock, Guard>();
  /** The blocks in which a coroutine returns to its resumer. An edge to one leaves no scope. */
  readonly suspensions = new Set<BasicBlock>();
}

/** Runs `body` as a scope: what it defers runs at its end. Returns what `body` gives. */
export function scoped<T>(b: FunctionState, operation: string, body: () => T): T {
  const outer = b._guard;
  const result = b._synchronous(operation, body());
  if (b._guard !== outer) closeGuards(b, operation, outer);
  return result;
}

/** Ends the guards out to `outer`, and goes on after their cleanups. */
export function closeGuards(b: FunctionState, operation: string, outer: Guard | undefined): void {
  const guards: Guard[] = [];
  for (let guard = b._guard; guard !== outer; guard = guard!.outer) guards.push(guard!);
  const last = guards.flatMap(({ code }) => code?.last ?? []).at(-1);
  if (runExits(b, operation, outer) && leaves(b._guard, outer, "deferred", "locals")) {
    const end = b._blockAfter(last ?? b._block!, "scope.end");
    branchThrough(b, operation, end, outer);
    b._enter(end);
  }
  for (const guard of guards) b._unwinding.close(guard);
  b._guard = outer;
}

/** Jumps to a target that is inside `to`, through the cleanups on the way. What follows is dead code. */
export function leave(b: FunctionState, operation: string, to: Guard | undefined, target: () => Target): void {
  leaveWith(b, operation, to, () => branchThrough(b, operation, target(), to));
}

/** As `leave`, where `end` ends the block once each `onExit` has been emitted. */
export function leaveWith(b: FunctionState, operation: string, to: Guard | undefined, end: () => void): void {
  const from = b._guard;
  if (leaves(from, to, "cleanup")) b._fail(operation, "deferred code must run to its end, so no jump can leave it");
  if (runExits(b, operation, to)) end();
  b._guard = from;
  b._enterDeadCode();
}

/** Emits each `onExit` out to `to`, and returns whether the block is still open. Only shared code is left to pass. */
export function runExits(b: FunctionState, operation: string, to: Guard | undefined): boolean {
  const location = b._debugLoc;
  while (b._isOpen(operation) && depthOf(b._guard?.nearestExit) > depthOf(to)) {
    const guard = b._guard!.nearestExit!;
    if (leaves(b._guard, guard, "deferred", "locals")) {
      const next = b._blockAfter(b._block!, "leave");
      branchThrough(b, operation, next, guard);
      b._enter(next);
    }
    b._guard = guard.outer;
    guard.parts.onExit!();
  }
  b._debugLoc = location;
  return b._isOpen(operation);
}

/** Branches to a target that is inside `to`, through the shared code on the way. The builder is then inside `to`. */
export function branchThrough(b: FunctionState, operation: string, target: Target, to: Guard | undefined): void {
  const from = b._guard;
  b._guard = to;
  const branch = b._jump(operation, target);
  if (branch === undefined || !leaves(from, to, "deferred", "locals")) return;
  for (const guard of localsBetween(from, to)) guard.isLeftEarly = true;
  b._scopes.jumps.push({ branch, from: from!, to });
}

/** Makes `emit` the shared code of `guard`, in blocks after the current one. `site` comes before every way out. */
export function emitSharedCode(b: FunctionState, guard: Guard, name: string, site: BasicBlock, emit: () => void): void {
  const previous = b._currentBlock(name);
  const following = previous.next;
  const location = b._debugLoc;
  b._aside(() => {
    const entry = b._blockAfter(previous, name);
    entry.isReached = !b._dead.has(site);
    b._guard = guard.outer;
    b._enter(entry);
    emit();
    const exit = b._isOpen(name) ? b._block : undefined;
    guard.code = { guard, site, entry: entry.block, exit, last: following?.prev ?? b._fn.blocks.last!, location };
    b._scopes.sharedCode.push(guard.code);
  });
}

/** Emits `code` as deferred code, which no jump may leave. */
export function emitCleanup(b: FunctionState, code: () => unknown, funclet?: Guard["funclet"]): void {
  scoped(b, "defer", () => {
    b._guard = new Guard("cleanup", b._guard, { funclet });
    return code();
  });
}

/** Lets `code` run on every way out of the current scope. */
export function defer(b: FunctionState, code: () => unknown): void {
  const guard = new Guard("deferred", b._guard);
  const pads = b._unwinding.pads.length;
  emitSharedCode(b, guard, "defer", b._block!, () => emitCleanup(b, code));
  b._unwinding.model?.defer?.(b, guard, code, b._unwinding.pads.length > pads);
  b._guard = guard;
}

/** A loop or switch whose body may be left early. */
export class Breakable {
  private isActive = true;
  private readonly guard: Guard | undefined;

  constructor(
    private readonly builder: FunctionState,
    private readonly kind: "loop" | "switch",
  ) {
    this.guard = builder._guard;
  }

  /** Emits the body, as a scope. Only meanwhile can it be left. */
  run(operation: string, body: () => unknown): void {
    try {
      scoped(this.builder, operation, body);
    } finally {
      this.isActive = false;
    }
  }

  /** Runs the cleanups between here and the statement, and branches to the target. */
  leave(operation: string, target: () => Target): void {
    const b = this.builder;
    if (!this.isActive) b._fail(operation, `this is not inside the body of that ${this.kind}`);
    b._statement(operation, () => leave(b, operation, this.guard, target));
  }
}
