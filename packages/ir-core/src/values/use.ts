// Use lists are built on demand, since most modules are built and printed without one query, and a `Use` for each
// operand would double the memory and the time to build.
//
// A user is *linked* when its operands' use lists hold its uses. The invariant: an instruction may be unlinked only
// while its function is lazy and each operand is plain data, local to that function, or a global of its module. A
// query therefore links the function of a local value, or all lazy functions of a global's module, and sees every use.
// A constant that mentions a global is linked only while something uses or watches it, so dead ones are garbage.
import type { Constant } from "../constants/constant";
import type { OrderGroup } from "../containers/order";
import type { Extras } from "../instructions/extras";
import type { Instruction } from "../instructions/instruction";
import { inspectAsText } from "../text/inspect";
import type { User } from "./user";
import type { Value, ValueLike } from "./value";
import { isCompositeId, isGlobalId, isLocalId, VALUE_ID_MASK, ValueKind } from "./value-kind";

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
    inspectAsText(this.prototype);
  }
}

/** @internal Something that refers to a value without being a use of it, as metadata does. */
export interface ValueWatcher {
  /** All uses were replaced. The watch has ended; watch `by` to go on. */
  valueReplaced(by: Value): void;
  /** The value was erased. The watch has ended. */
  valueErased(): void;
}

/** @internal The part of a value that only editing needs. */
export class Links {
  /** The head of the value's use list. */
  first: Use | undefined = undefined;
  /** The uses by a linked user's first two operands. An operand that keeps no use list may have none. */
  use0: Use | undefined = undefined;
  use1: Use | undefined = undefined;
  /** Those by the others. It is set while the value is a linked user, and most share `NO_USES`. */
  moreUses: (Use | undefined)[] | undefined = undefined;
  watchers: Set<ValueWatcher> | undefined = undefined;
  /** Where an instruction stands in its block, once `comesBefore` has asked. */
  order: OrderGroup | undefined = undefined;
  /** The instruction before this one; see back-links.ts. */
  prev: Instruction | undefined = undefined;

  /** `extras` are what was in the value's `_annex` before this took their place. */
  constructor(public extras: Extras | undefined) {}
}

const NO_USES: (Use | undefined)[] = [];

function useAt(links: Links, index: number): Use | undefined {
  return index === 0 ? links.use0 : index === 1 ? links.use1 : links.moreUses![index - 2];
}

function setUseAt<U extends Use | undefined>(links: Links, index: number, use: U): U {
  if (index === 0) links.use0 = use;
  else if (index === 1) links.use1 = use;
  else (links.moreUses === NO_USES ? (links.moreUses = []) : links.moreUses!)[index - 2] = use;
  return use;
}

/** The links of `user`, if it is linked. */
function linksIfLinked(user: User): Links | undefined {
  const links = findLinks(user);
  return links?.moreUses === undefined ? undefined : links;
}

/** Whether the operands of `user` hold its uses in their lists. */
export function isLinked(user: User): boolean {
  return linksIfLinked(user) !== undefined;
}

/** @internal The links of `value`, if it has needed any. */
export function findLinks(value: Value): Links | undefined {
  const annex = value._annex;
  return annex instanceof Links ? annex : undefined;
}

/** @internal The links of `value`, which are made on first need. */
export function linksOf(value: Value): Links {
  const annex = value._annex;
  return annex instanceof Links ? annex : (value._annex = new Links(annex));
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
  if (isLocalId(id)) value._function?._linkUses();
  else if (isGlobalId(id)) value._module?._linkUses();
  return findLinks(value)?.first;
}

/** The uses from `first` on. */
export function usesFrom(first: Use | undefined): Use[] {
  const uses: Use[] = [];
  for (let use = first; use !== undefined; use = use._next) uses.push(use);
  return uses;
}

function attach(use: Use, value: Value): void {
  const links = linksOf(value);
  const next = links.first;
  use._next = next;
  if (next !== undefined) next._prev = use;
  links.first = use;
  if (next === undefined && isCompositeId(value._bits & VALUE_ID_MASK)) inTurn(link, value);
}

function detach(use: Use | undefined, value: Value): void {
  if (use === undefined) return;
  const links = findLinks(value);
  if (links === undefined || (use._prev === undefined && links.first !== use)) return;
  if (use._prev === undefined) links.first = use._next;
  else use._prev._next = use._next;
  if (use._next !== undefined) use._next._prev = use._prev;
  use._prev = use._next = undefined;
  releaseIfDead(value, links);
}

function releaseIfDead(value: Value, links: Links): void {
  if (links.first === undefined && !links.watchers?.size && isCompositeId(value.valueId)) inTurn(unlink, value);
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
  const links = linksOf(user);
  if (links.moreUses !== undefined) return;
  const count = user.numOperands;
  links.moreUses = count > 2 ? new Array<Use | undefined>(count - 2) : NO_USES;
  for (let i = 0; i < count; i++) {
    const operand = user._operand(i);
    if (keepsUses(operand)) attach(setUseAt(links, i, new Use(user, i)), operand);
  }
}

/** Takes the operands of `user` out of their use lists. */
export function unlink(user: User): void {
  const links = linksIfLinked(user);
  if (links === undefined) return;
  const uses = [links.use0, links.use1].concat(links.moreUses);
  links.use0 = links.use1 = links.moreUses = undefined;
  for (let i = 0; i < uses.length; i++) if (uses[i] !== undefined) detach(uses[i], user._operand(i));
}

/** The `Use` for operand `index`. */
export function operandUse(user: User, index: number): Use {
  const isConstant = isCompositeId(user.valueId);
  if (!isConstant) link(user);
  const links = linksIfLinked(user);
  const use = (links && useAt(links, index)) ?? new Use(user, index);
  return isConstant ? use : setUseAt(links!, index, use);
}

/** Sets an operand without checks, and keeps the use lists right. `index` may be one past the end. */
export function storeOperand(user: User, index: number, value: Value): void {
  const links = linksIfLinked(user);
  const use = links && useAt(links, index);
  if (use !== undefined) detach(use, user._operand(index));
  user._store(index, value);
  if (links === undefined) {
    if (!user._mayStayUnlinked(value)) link(user);
  } else if (keepsUses(value)) attach(setUseAt(links, index, use ?? new Use(user, index)), value);
  else setUseAt(links, index, use); // The array stays free of gaps.
}

/** Drops the last operand of `user`. */
export function popOperand(user: User): void {
  const last = user.numOperands - 1;
  const links = linksIfLinked(user);
  if (links !== undefined) {
    detach(useAt(links, last), user._operand(last));
    setUseAt(links, last, undefined);
  }
  user._pop();
}

/** Gives `user` these operands in place of all that it has, without checks. */
export function storeOperands(user: User, values: readonly Value[]): void {
  while (user.numOperands > values.length) popOperand(user);
  values.forEach((value, i) => storeOperand(user, i, value));
}

/** @internal Tells `watcher` when `value` is replaced or erased. Plain data is neither, so it holds no watcher. */
export function watchValue(value: Value, watcher: ValueWatcher): void {
  if (!keepsUses(value)) return;
  (linksOf(value).watchers ??= new Set()).add(watcher);
  if (isCompositeId(value.valueId)) link(value as User);
}

/** Ends the watches on `value`: it was replaced `by` another, or else erased. */
export function notifyWatchers(value: Value, by: Value | undefined): void {
  const links = findLinks(value);
  const watchers = links?.watchers;
  if (links === undefined || watchers === undefined) return;
  links.watchers = undefined;
  releaseIfDead(value, links);
  for (const watcher of watchers) {
    if (by === undefined) watcher.valueErased();
    else watcher.valueReplaced(by);
  }
}
