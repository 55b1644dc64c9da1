import type { BasicBlock } from "../blocks/basic-block";
import type { Constant } from "../constants/constant";
import { UnseenTables } from "../constants/unseen-tables";
import { IRError } from "../errors";
import type { IRFunction } from "../globals/function";
import type { Module } from "../globals/module";
import { ERASED, VALUE_ID_MASK } from "./bits";
import { refuseIn } from "./describe";
import { findRare } from "./rare-data";
import { firstUse, keepsUses, notifyWatchers, storeOperand, unlink, type Use, usesFrom } from "./use";
import type { User } from "./user";
import type { Value } from "./value";
import { isCompositeId, isConstantId, isGlobalId, ValueKind } from "./value-kind";

/** Why `value` cannot be used in `fn` or `module`. What is in no function or module yet may go anywhere. */
export function foreignProblem(
  value: Value,
  fn: IRFunction | undefined,
  module: Module | undefined,
): string | undefined {
  if (value.isErased) return `${value._reference()} was erased`;
  const home = value._function;
  if (home !== undefined && fn !== undefined && home !== fn) {
    return `${value._reference()} belongs to another function, ${home._reference()}`;
  }
  const owner = value._module;
  if (owner === undefined || module === undefined || owner === module) return undefined;
  return `${value._reference()} belongs to another module, "${owner.name}"`;
}

/** Why `value` cannot take the place of operand `index` of `user`. */
export function replacementProblem(user: User, index: number, value: Value): string | undefined {
  if (isCompositeId(user.valueId)) return `the constant ${user} cannot be changed; make a new one`;
  if (user.isErased) return `${user} was erased`;
  const { type } = user._operand(index);
  if (value.type !== type) return `operand ${index} of '${user}' must have type ${type}, got ${value}`;
  return foreignProblem(value, user._function, user._module) ?? user._operandProblem(index, value);
}

/** Replaces the uses of `from` that pass `test`, or all of them. Nothing changes unless every one can be replaced. */
export function replaceUses(operation: string, from: Value, to: Value, test?: (use: Use) => boolean): void {
  if (!keepsUses(from)) throw new IRError(`${operation}: ${from} keeps no use list; use setOperand on its users`);
  if (to.type !== from.type) refuseIn(operation, `cannot replace ${from.type} ${from._reference()} with ${to}`, from);
  if (to === from) return;
  const all = usesFrom(firstUse(from));
  const uses = test === undefined ? all : all.filter((use) => test(use));
  const plan = planReplacement(operation, from, to, uses);
  plan.uses.forEach((use, i) => refuseIn(operation, plannedProblem(use, plan.values[i], to), from));
  applyReplacement(plan);
  if (test !== undefined) return;
  notifyWatchers(from, to);
  if (from.valueId === ValueKind.BasicBlock) {
    (from as BasicBlock)._replaceInSuccessorPhis(from as BasicBlock, to as BasicBlock);
  }
}

/** Why `use` cannot get `value`, which is `to` or a constant that is rebuilt around it. */
function plannedProblem({ user, operandNo }: Use, value: Value, to: Value): string | undefined {
  if (value === to && !isCompositeId(user.valueId)) return replacementProblem(user, operandNo, to);
  return foreignProblem(to, undefined, user._module) ?? user._operandProblem(operandNo, value);
}

/** Replaces a placeholder, without checks. All its users are linked, so this leaves lazy functions lazy. */
export function resolvePlaceholder(placeholder: Value, value: Value): void {
  if (findRare(placeholder) === undefined) return;
  applyReplacement(planReplacement("resolve", placeholder, value, usesFrom(findRare(placeholder)?.firstUse)));
  notifyWatchers(placeholder, value);
}

/** The operands to set, and the constants that give way to new ones. */
interface Replacement {
  readonly uses: Use[];
  readonly values: Value[];
  readonly rebuilt?: ReadonlyMap<Value, Value>;
  readonly unseen?: UnseenTables;
}

function planReplacement(operation: string, from: Value, to: Value, uses: Use[]): Replacement {
  const inConstant = uses.find((use) => isCompositeId(use.user.valueId));
  if (inConstant === undefined) return { uses, values: uses.map(() => to) };
  if (!isConstantId(to.valueId) && from.valueId !== ValueKind.BasicBlock) {
    throw new IRError(
      `${operation}: the constant ${inConstant.user} cannot hold ${to._reference()}, which is no constant`,
    );
  }
  /** The constants that mention `from`, each with its operands that do. */
  const affected = new Map<Value, Use[]>();
  const all = [...uses];
  for (const use of all) {
    const { user } = use;
    if (!isCompositeId(user.valueId) || affected.get(user)?.push(use)) continue;
    affected.set(user, [use]);
    for (let next = findRare(user)?.firstUse; next !== undefined; next = next._next) all.push(next);
  }
  const rebuilt = new Map<Value, Value>();
  const unseen = new UnseenTables();
  // An aggregate keeps its form as long as it mentions a global.
  const staysInPlace = (constant: Value): boolean =>
    unseen.has(constant) && affected.get(constant)!.every((use) => keepsUses(replaced(use.get())));
  const copyOf = (constant: Constant): Value => {
    const copy = constant._withOperands(constant.operands().map(replaced));
    unseen.addCopy(constant, copy);
    return copy;
  };
  const replaced = (value: Value): Value => {
    if (!affected.has(value)) return value === from ? to : value;
    if (!rebuilt.has(value)) rebuilt.set(value, staysInPlace(value) ? value : copyOf(value as Constant));
    return rebuilt.get(value)!;
  };
  for (const constant of affected.keys()) replaced(constant);
  const stored = all.filter(({ user }) => !affected.has(user) || rebuilt.get(user) === user);
  return { uses: stored, values: stored.map((use) => replaced(use.get())), rebuilt, unseen };
}

function applyReplacement({ uses, values, rebuilt, unseen }: Replacement): void {
  uses.forEach((use, i) => storeOperand(use.user, use.operandNo, values[i]));
  unseen?.finish();
  rebuilt?.forEach((by, old) => notifyWatchers(old, by));
}

/** An instruction or global that uses `value`, directly or through constants, and that `isDoomed` does not excuse. */
export function survivingUser(first: Use | undefined, isDoomed: (user: User) => boolean): User | undefined {
  let constants: Set<User> | undefined;
  const search = (start: Use | undefined): User | undefined => {
    for (let use = start; use !== undefined; use = use._next) {
      if (isCompositeId(use.user.valueId)) (constants ??= new Set()).add(use.user);
      else if (!isDoomed(use.user)) return use.user;
    }
    return undefined;
  };
  let user = search(first);
  for (const constant of constants ?? []) user ??= search(findRare(constant)?.firstUse);
  return user;
}

/** Why `value` cannot be erased, together with the users that `isDoomed`. */
export function stillUsedProblem(value: Value, isDoomed: (user: User) => boolean): string | undefined {
  const user = survivingUser(firstUse(value), isDoomed);
  return user && `${value._reference()} is still used by '${user}'; call replaceAllUsesWith first`;
}

let erasedAnchors = 0;

/** How many globals and blocks were erased so far. Until it changes, no constant can come to mention an erased one. */
export function anchorErasures(): number {
  return erasedAnchors;
}

/** Marks `value` as erased, ends its uses of others, and tells the metadata that mentions it. */
export function markErased(value: Value): void {
  const id = (value._bits |= ERASED) & VALUE_ID_MASK;
  if (isGlobalId(id) || id === ValueKind.BasicBlock) erasedAnchors++;
  if (findRare(value) === undefined) return;
  unlink(value as User);
  notifyErased(value);
}

function notifyErased(value: Value): void {
  if (findRare(value)!.firstUse === undefined) return notifyWatchers(value, undefined);
  const erased = new Set([value]);
  for (const each of erased) {
    for (const { user } of usesFrom(findRare(each)?.firstUse)) if (isCompositeId(user.valueId)) erased.add(user);
  }
  for (const each of [...erased].reverse()) notifyWatchers(each, undefined);
}
