// Use lists are built on demand, since most modules are built and printed without one query, and a `Use` for each
// operand would double the memory and the time to build.
//
// A user is *linked* when its operands' use lists hold its uses. The invariant: an instruction may be unlinked only
// while its function is lazy and each operand is plain data, local to that function, or a global of its module. A
// query therefore links the function of a local value, or all lazy functions of a global's module, and sees every use.
// A constant that mentions a global is linked only while something uses or watches it, so dead ones are garbage.
import type { Constant } from "../constants/constant";
import { noteSeen } from "../constants/unseen-tables";
import type { Instruction } from "../instructions/instruction";
import { refuseSurplusArguments } from "../surplus-arguments";
import { inspectAsText } from "../text/inspect";
import { VALUE_ID_MASK } from "./bits";
import { findRare, ownRare, type RareData } from "./rare-data";
import type { User } from "./user";
import type { Value, ValueLike } from "./value";
import { isCompositeId, isGlobalId, isLocalId, ValueKind } from "./value-kind";

/** One operand of one user. */
export class Use {
  /** The value that has the operand. */
  readonly user: User;
  /** Which of the user's operands this is. */
  readonly operandNo: number;
  /** @internal */
  _prev: Use | undefined;
  /** @internal */
  _next: Use | undefined;

  /** @internal */
  constructor(user: User, operandNo: number) {
    this.user = user;
    this.operandNo = operandNo;
    this._prev = undefined;
    this._next = undefined;
  }

  /** The value that is used. */
  get(): Value {
    return this.user.getOperand(this.operandNo);
  }

  /** Uses another value of the same type. */
  set(value: ValueLike): void {
    this.user.setOperand(this.operandNo, value);
  }

  /** A short description. */
  toString(): string {
    return `operand ${this.operandNo} of ${this.user}`;
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
  }
}

/** Something that refers to a value without being a use of it, as metadata does. */
export interface ValueWatcher {
  /** All uses were replaced. The watch has ended; watch `by` to go on. */
  valueReplaced(by: Value): void;
  /** The value was erased. The watch has ended. */
  valueErased(): void;
}

/** What most linked users share as their `moreUses`. */
const NO_USES: (Use | undefined)[] = [];

function useAt(rare: RareData, index: number): Use | undefined {
  return index === 0 ? rare.use0 : index === 1 ? rare.use1 : rare.moreUses![index - 2];
}

function setUseAt<U extends Use | undefined>(rare: RareData, index: number, use: U): U {
  if (index === 0) rare.use0 = use;
  else if (index === 1) rare.use1 = use;
  else (rare.moreUses === NO_USES ? (rare.moreUses = []) : rare.moreUses!)[index - 2] = use;
  return use;
}

/** The rare data of `user`, if it is linked. */
function rareIfLinked(user: User): RareData | undefined {
  const rare = findRare(user);
  return rare?.moreUses === undefined ? undefined : rare;
}

/** Whether the operands of `user` hold its uses in their lists. */
export function isLinked(user: User): boolean {
  return rareIfLinked(user) !== undefined;
}

/** Whether `value` has a use list. One on shared data would keep every module alive. */
export function keepsUses(value: Value): boolean {
  const id = value._bits & VALUE_ID_MASK;
  if (id < ValueKind.ConstantArray) return false;
  if (isCompositeId(id)) return (value as Constant)._anchor !== undefined;
  return id !== ValueKind.InlineAsm && id !== ValueKind.MetadataAsValue;
}

/** The head of the complete use list of `value`. */
export function firstUse(value: Value): Use | undefined {
  const id = value._bits & VALUE_ID_MASK;
  if (id > ValueKind.Instruction) (value as Instruction)._home?.block.parent?._linkUses();
  else if (isLocalId(id)) value._function?._linkUses();
  else if (isGlobalId(id)) value._module?._linked.linkAll();
  return findRare(value)?.firstUse;
}

/** The uses from `first` on. */
export function usesFrom(first: Use | undefined): Use[] {
  const uses: Use[] = [];
  for (let use = first; use !== undefined; use = use._next) uses.push(use);
  return uses;
}

/** The number of uses of `value`, counted no further than `limit`. */
export function countUses(value: Value, limit: number): number {
  let count = 0;
  for (let use = firstUse(value); use !== undefined && count < limit; use = use._next) count++;
  return count;
}

function attach(use: Use, value: Value): void {
  const rare = ownRare(value);
  const next = rare.firstUse;
  use._next = next;
  if (next !== undefined) next._prev = use;
  rare.firstUse = use;
  if (next === undefined && isCompositeId(value._bits & VALUE_ID_MASK)) inTurn(link, value);
}

function detach(use: Use | undefined, value: Value): void {
  if (use === undefined) return;
  const rare = findRare(value);
  if (rare === undefined || (use._prev === undefined && rare.firstUse !== use)) return;
  if (use._prev === undefined) rare.firstUse = use._next;
  else use._prev._next = use._next;
  if (use._next !== undefined) use._next._prev = use._prev;
  use._prev = use._next = undefined;
}

/** Ends `use`, which is one of `value`. */
function drop(use: Use | undefined, value: Value): void {
  detach(use, value);
  releaseIfDead(value);
}

/** Unlinks a constant that nothing uses or watches. */
function releaseIfDead(value: Value): void {
  const rare = isCompositeId(value._bits & VALUE_ID_MASK) ? findRare(value) : undefined;
  if (rare !== undefined && rare.firstUse === undefined && !rare.watchers?.size) inTurn(unlink, value);
}

/** The constants that wait for the running `inTurn`. Linking never unlinks, nor the reverse, so all take one step. */
const waiting: Value[] = [];

/** Links or unlinks a constant and those that this reaches, without recursion: folding can nest them very deeply. */
function inTurn(step: (constant: User) => void, constant: Value): void {
  if (waiting.push(constant) > 1) return;
  try {
    for (const next of waiting) step(next as User);
  } finally {
    waiting.length = 0;
  }
}

/** Enters the operands of `user` in their use lists, unless they are there. */
export function link(user: User): void {
  const rare = ownRare(user);
  if (rare.moreUses !== undefined) return;
  const count = user.numOperands;
  rare.moreUses = count > 2 ? new Array<Use | undefined>(count - 2) : NO_USES;
  for (let i = 0; i < count; i++) {
    const operand = user._operand(i);
    if (keepsUses(operand)) attach(setUseAt(rare, i, new Use(user, i)), operand);
  }
}

/** Takes the operands of `user` out of their use lists. */
export function unlink(user: User): void {
  const rare = rareIfLinked(user);
  if (rare === undefined) return;
  const { use0, use1, moreUses } = rare;
  rare.use0 = rare.use1 = rare.moreUses = undefined;
  if (use0 !== undefined) drop(use0, user._operand(0));
  if (use1 !== undefined) drop(use1, user._operand(1));
  for (const use of moreUses!) if (use !== undefined) drop(use, user._operand(use.operandNo));
}

/** Returns `use`, which a user of the library may now hold. It stays the same object, and its user stays as it is. */
export function handOut(use: Use): Use {
  if (isCompositeId(use.user.valueId)) noteSeen(use.user);
  else ownRare(use.user).hasHeldUses = true;
  return use;
}

/** The `Use` for operand `index`. */
export function operandUse(user: User, index: number): Use {
  const isConstant = isCompositeId(user.valueId);
  if (!isConstant) link(user);
  const rare = rareIfLinked(user);
  const use = (rare && useAt(rare, index)) ?? new Use(user, index);
  return handOut(isConstant ? use : setUseAt(rare!, index, use));
}

/** Sets an operand without checks, and keeps the use lists right. `index` may be one past the end. */
export function storeOperand(user: User, index: number, value: Value): void {
  const rare = rareIfLinked(user);
  const use = rare && useAt(rare, index);
  const old = use && user._operand(index);
  if (old !== undefined) detach(use, old);
  user._store(index, value);
  if (rare === undefined) {
    if (!user._mayStayUnlinked(value)) link(user);
  } else if (keepsUses(value)) attach(setUseAt(rare, index, use ?? new Use(user, index)), value);
  else setUseAt(rare, index, use); // The array stays free of gaps.
  // This comes last, so that what the old and the new constant share stays linked.
  if (old !== undefined) releaseIfDead(old);
}

/** Drops the last operand of `user`. */
export function popOperand(user: User): void {
  const last = user.numOperands - 1;
  const rare = rareIfLinked(user);
  if (rare !== undefined) {
    drop(useAt(rare, last), user._operand(last));
    setUseAt(rare, last, undefined);
  }
  user._pop();
}

/** Gives `user` these operands in place of all that it has, without checks. */
export function storeOperands(user: User, values: readonly Value[]): void {
  while (user.numOperands > values.length) popOperand(user);
  values.forEach((value, i) => storeOperand(user, i, value));
}

/** Tells `watcher` when `value` is replaced or erased. Plain data is neither, so it holds no watcher. */
export function watchValue(value: Value, watcher: ValueWatcher): void {
  if (!keepsUses(value)) return;
  (ownRare(value).watchers ??= new Set()).add(watcher);
  if (isCompositeId(value.valueId)) link(value as User);
}

/** Ends one watch on `value`. */
export function unwatchValue(value: Value, watcher: ValueWatcher): void {
  if (findRare(value)?.watchers?.delete(watcher)) releaseIfDead(value);
}

/** What watches `value`. */
export function watchersOf(value: Value): Iterable<ValueWatcher> {
  return findRare(value)?.watchers ?? [];
}

/** Ends the watches on `value`: it was replaced `by` another, or else erased. */
export function notifyWatchers(value: Value, by: Value | undefined): void {
  const rare = findRare(value);
  const watchers = rare?.watchers;
  if (rare === undefined || watchers === undefined) return;
  rare.watchers = undefined;
  releaseIfDead(value);
  for (const watcher of watchers) {
    if (by === undefined) watcher.valueErased();
    else watcher.valueReplaced(by);
  }
}
