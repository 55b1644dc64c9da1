import type { BasicBlock, DILocation, Value } from "ir-core";
import type { Arm } from "../exceptions/model";
import type { Position } from "../position";
import type { Target } from "../state";
import type { Variable } from "../variable";

/**
 * What a stretch of code is inside of.
 * - `deferred`: the rest of a scope after a `b.defer`.
 * - `locals`: a `b.scope`, whose stack memory ends with it.
 * - `finally`, `catch`: the body of a `try`.
 * - `handler`: code that runs for an exception.
 * - `cleanup`: deferred code itself, which no jump may leave.
 */
export type GuardKind = "deferred" | "locals" | "finally" | "catch" | "handler" | "cleanup";

/** What a guard does. */
export interface GuardParts {
  /** Emits what runs when a jump leaves. It is called for each such jump. */
  readonly onExit?: () => void;
  /** Emits what runs when an exception passes a `finally` guard that has no `arms`. */
  readonly onUnwind?: () => void;
  /** The handlers of a `catch` guard, or of a `finally` that catches each exception and throws it again. */
  readonly arms?: readonly Arm[];
  /** Throws the exception of a `handler` guard again. */
  readonly rethrow?: () => void;
  /** The pad of the funclet that starts here. */
  readonly funclet?: Value;
  /** Whether that funclet was there before the builder, which then gives it no pad: an exception just leaves it. */
  readonly isExisting?: boolean;
  /** Where the guarded code starts. */
  readonly start?: Position;
}

/** Code that is emitted once, and that every jump out of its guard passes through; see wiring.ts. */
export interface SharedCode {
  readonly guard: Guard;
  /** A block that comes before every jump to it. */
  site: BasicBlock;
  readonly entry: BasicBlock;
  /** Where it ends, with no terminator so far. It is `undefined` if it never ends. */
  exit: BasicBlock | undefined;
  /** Its last block in the function's order. */
  readonly last: BasicBlock;
  readonly location: DILocation | undefined;
}

/** Where an exception goes on when the cleanups of inner guards have run, and the variable that carries it. */
export interface Relay {
  target?: Target;
  exception?: Variable;
}

/** One link of the chain of all that the builder stands in. `undefined` is the empty chain. */
export class Guard {
  /** The length of the chain. */
  readonly depth: number;
  /** A guard further out, chosen so that any is reached in a logarithmic number of steps (Myers, 1983). */
  readonly skip: Guard | undefined;
  /** The innermost guard of each kind, this one included. */
  readonly nearest: Partial<Record<GuardKind, Guard>>;
  /** The innermost guard that has an `onExit`. */
  readonly nearestExit: Guard | undefined;
  /** The pad of the innermost funclet. */
  readonly funclet: Value | undefined;
  readonly relay: Relay = {};
  code: SharedCode | undefined = undefined;
  /** Where the calls directly inside it unwind to. */
  pad: Target | undefined = undefined;
  /** The stack memory of a `locals` guard. */
  readonly allocas: Value[] = [];
  /** Whether a jump may leave a `locals` guard before its end. */
  isLeftEarly = false;

  constructor(
    readonly kind: GuardKind,
    readonly outer: Guard | undefined,
    readonly parts: GuardParts = {},
  ) {
    this.depth = depthOf(outer) + 1;
    const [near, far] = [outer?.skip, outer?.skip?.skip];
    this.skip = depthOf(outer) - depthOf(near) === depthOf(near) - depthOf(far) ? far : outer;
    this.nearest = { ...outer?.nearest, [kind]: this };
    this.nearestExit = parts.onExit === undefined ? outer?.nearestExit : this;
    this.funclet = parts.funclet ?? outer?.funclet;
  }
}

/** The length of a chain. */
export function depthOf(guard: Guard | undefined): number {
  return guard?.depth ?? 0;
}

/** The innermost guard of any of these kinds, from `guard` outwards. */
export function innermost(guard: Guard | undefined, ...kinds: GuardKind[]): Guard | undefined {
  let found: Guard | undefined;
  for (const kind of kinds) if (depthOf(guard?.nearest[kind]) > depthOf(found)) found = guard!.nearest[kind];
  return found;
}

/** Whether a jump from `from` out to `to` leaves a guard of one of these kinds. */
export function leaves(from: Guard | undefined, to: Guard | undefined, ...kinds: GuardKind[]): boolean {
  return depthOf(innermost(from, ...kinds)) > depthOf(to);
}

/** The outermost guard of a chain that passes `test`, which those inside it must pass too. `guard` is taken to. */
export function outermost(guard: Guard, test: (guard: Guard) => boolean): Guard {
  let at = guard;
  while (at.outer !== undefined && test(at.outer)) at = at.skip !== undefined && test(at.skip) ? at.skip : at.outer;
  return at;
}

/** The longest chain that both end in. */
export function commonGuard(first: Guard | undefined, second: Guard | undefined): Guard | undefined {
  if (first === undefined || second === undefined) return undefined;
  const isOnlyOfFirst = (guard: Guard): boolean => outermost(second, ({ depth }) => depth >= guard.depth) !== guard;
  return isOnlyOfFirst(first) ? outermost(first, isOnlyOfFirst).outer : first;
}

/** The `locals` guards from `from` out to `to`, the innermost first. */
export function localsBetween(from: Guard | undefined, to: Guard | undefined): Guard[] {
  const found: Guard[] = [];
  for (let at = from?.nearest.locals; depthOf(at) > depthOf(to); at = at!.outer?.nearest.locals) found.push(at!);
  return found;
}
