import { checkOptions, IRError, show } from "../errors";

/** The value of the only option of `operation`, which is true or false; `otherwise` if it is not given. */
export function readSwitch<K extends string>(
  operation: string,
  options: { readonly [Key in K]?: boolean } | undefined,
  key: K,
  otherwise = false,
): boolean {
  if (options === undefined) return otherwise;
  if (typeof options === "boolean")
    throw new IRError(`${operation}: write { ${key}: ${String(options)} }, not a bare boolean`);
  checkOptions(operation, options, [key]);
  const value: unknown = options[key];
  if (value === undefined || typeof value === "boolean") return value ?? otherwise;
  throw new IRError(`${operation}: ${key} must be true or false, got ${show(value)}`);
}
