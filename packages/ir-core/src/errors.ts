import { startStackAtUser } from "./error-stack";

/** A misuse of the library. It is thrown at the faulty call, which changes nothing. */
export class IRError extends Error {
  override name = "IRError";

  constructor(message?: string, options?: ErrorOptions) {
    super(message, options);
    startStackAtUser(this);
  }
}

/** A short description of any JavaScript value, for messages about a wrong argument. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}...` : value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a JavaScript function";
  if (Array.isArray(value)) return "an array";
  if (value instanceof Promise) return "a promise (is an await missing?)";
  if (typeof value !== "object" || value === null) return String(value);
  const hasOwnText = typeof value.toString === "function" && value.toString !== Object.prototype.toString;
  // eslint-disable-next-line @typescript-eslint/no-base-to-string -- the line above rules that out
  return hasOwnText ? String(value) : "an object";
}

/** Throws `problem`, if there is one, as the fault of `operation`. */
export function refuse(operation: string, problem: string | undefined): void {
  if (problem !== undefined) throw new IRError(`${operation}: ${problem}`);
}

/** Returns `value` if it is one of `choices`, and throws otherwise. */
export function checkChoice<C extends string>(what: string, value: C, choices: readonly C[]): C {
  if (choices.includes(value)) return value;
  throw new IRError(`${what} must be one of ${choices.join(", ")}; got ${show(value)}`);
}

/** Returns `value` if it is a whole number from `min` to `max`, and throws otherwise. */
export function checkRange(what: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new IRError(`${what} must be a whole number from ${min} to ${max}, got ${show(value)}`);
}

/** Returns `value`, with false for `undefined`. Throws if it is no boolean. */
export function checkBoolean(what: string, value: boolean | undefined): boolean {
  if (value === undefined || typeof value === "boolean") return value === true;
  throw new IRError(`${what} must be true or false, got ${show(value)}`);
}

/** Returns `count` if it can be a number of things, and throws otherwise. */
export function checkCount(operation: string, count: number): number {
  return checkRange(`${operation}: the count`, count, 0, Number.MAX_SAFE_INTEGER);
}

/** Throws unless `index` selects one of `count` things. */
export function checkIndex(what: string, index: number, count: number): void {
  if (Number.isInteger(index) && index >= 0 && index < count) return;
  throw new IRError(`${what} ${show(index)} is out of range: there ${count === 1 ? "is" : "are"} ${count}`);
}

/** Throws unless `list` is an array. */
export function checkArray(what: string, list: readonly unknown[]): void {
  if (!Array.isArray(list)) throw new IRError(`${what} must be an array, got ${show(list)}`);
}

/** Throws unless `options` is an object with only the `known` keys, so that a misspelt option is not ignored. */
export function checkOptions(operation: string, options: object, known: readonly string[]): void {
  refuse(operation, optionsProblem(options, known));
}

/** `options` after `checkOptions`, or no options for `undefined`. */
export function toOptions<O extends object>(
  operation: string,
  options: O | undefined,
  known: readonly string[],
): Partial<O> {
  if (options !== undefined) checkOptions(operation, options, known);
  return options ?? {};
}

/** What `checkOptions` would complain of. */
export function optionsProblem(options: object, known: readonly string[]): string | undefined {
  if (!isOptionsObject(options)) return `expected an options object, got ${show(options)}`;
  for (const key in options) {
    if (!known.includes(key)) return `unknown option ${show(key)}; the options are ${known.join(", ")}`;
  }
  return undefined;
}

/** Whether `value` is an object that can hold options. An array, map or promise would pass for one that has none. */
export function isOptionsObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !(Symbol.iterator in value) && !("then" in value);
}
