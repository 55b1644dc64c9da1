// JavaScript drops the arguments that a method does not declare, so `createAdd(x, y, "sum", { nsw: true })` would
// lose its flag in silence. A class that calls `refuseSurplusArguments` throws instead, from every public method.
import { noteLibraryEnd } from "./error-stack";
import { IRError, show } from "./errors";

type Method = (this: unknown, ...args: unknown[]) => unknown;

/**
 * Makes each public method that `target` itself defines, static or not, throw if it gets more arguments than its
 * `length`. So none may give a parameter a default value, and those with a rest parameter are listed in `variadic`.
 */
export function refuseSurplusArguments(
  target: { readonly prototype: unknown },
  variadic: readonly string[] = [],
): void {
  noteLibraryEnd(1);
  // `JSON.stringify` passes a key that `toJSON` has no use for.
  const exempt = ["constructor", "toJSON", ...variadic];
  for (const holder of [target, target.prototype] as Record<string, unknown>[]) {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(holder))) {
      const isChecked = typeof value === "function" && !name.startsWith("_") && !exempt.includes(name);
      if (isChecked) holder[name] = withCountCheck(name, value as Method);
    }
  }
}

/** Throws if `given` has more than the `count` arguments that `operation` takes. */
export function checkArgumentCount(operation: string, given: ArrayLike<unknown>, count: number): void {
  if (given.length <= count) return;
  const args = Array.from(given);
  const surplus = args.slice(count).find((arg) => arg !== undefined);
  if (surplus === undefined || isFromIteration(args)) return;
  const isNameOrOption = typeof surplus !== "object" || show(surplus) === "an object";
  const advice = isNameOrOption ? '; a name and options go in one object, as in { name: "x", ... }' : "";
  throw new IRError(`${operation}: too many arguments: it takes ${count}, so ${show(surplus)} would be lost${advice}`);
}

function withCountCheck(name: string, method: Method): Method {
  const { length } = method;
  function checked(this: unknown, ...args: unknown[]): unknown {
    if (args.length > length) checkArgumentCount(name, args, length);
    return method.apply(this, args);
  }
  return Object.defineProperties(checked, { name: { value: name }, length: { value: length } });
}

/** Whether the arguments end as those of a callback of `map` and its kin do: with the index, or the collection. */
function isFromIteration(args: readonly unknown[]): boolean {
  if (args.length === 2) return typeof args[1] === "number";
  const [value, key, collection] = args.slice(-3) as [unknown, never, Record<PropertyKey, unknown> | undefined];
  if (typeof collection !== "object" || collection === null) return false;
  return typeof key === "number" ? Object.is(collection[key], value) : typeof collection.has === "function";
}
