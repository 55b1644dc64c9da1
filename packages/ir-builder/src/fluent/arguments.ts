/** Whether `given` is a plain object that stands for no value, as options are. Its prototype may be that of another realm. */
export function isPlainObject<T>(given: T): given is Exclude<T, undefined | (() => void)> {
  if (typeof given !== "object" || given === null || "asValue" in given) return false;
  const prototype: unknown = Object.getPrototypeOf(given);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies each of `options` that is given onto `target`, and returns that. */
export function overlay<T extends object>(target: T, options: object | undefined): T {
  const given = options as Record<string, unknown>;
  for (const key in given) if (given[key] !== undefined) (target as Record<string, unknown>)[key] = given[key];
  return target;
}
