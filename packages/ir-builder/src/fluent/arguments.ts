/** Whether `given` is a plain object that stands for no value, as options are. Its prototype may be that of another realm. */
export function isPlainObject<T>(given: T): given is Exclude<T, undefined | (() => void)> {
  if (typeof given !== "object" || given === null || "asValue" in given) return false;
  const prototype: unknown = Object.getPrototypeOf(given);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
