// The `imports` option.
import { IRError } from "ir-core";
import { show } from "ir-core/internal";
import type { ImportedFunction } from "./signature";

/** JavaScript functions for those that a module only declares: by name, or as in `{ env: { log } }`. */
export type Imports = Readonly<Record<string, ImportedFunction | Readonly<Record<string, ImportedFunction>>>>;

/** The group that wasm imports a function from, unless it has a "wasm-import-module". */
export const DEFAULT_GROUP = "env";

/** Throws unless `imports` is left out or an object. */
export function checkImports(operation: string, imports: Imports | undefined): void {
  if (imports === undefined || (typeof imports === "object" && imports !== null && !Array.isArray(imports))) return;
  throw new IRError(`${operation}: imports must be an object, got ${show(imports)}`);
}

/** `object[key]`, unless that comes from Object.prototype: a module may well import a `toString`. */
function member(object: unknown, key: string): unknown {
  if (typeof object !== "object" || object === null) return undefined;
  return Object.hasOwn(object, key) || !(key in Object.prototype)
    ? (object as Record<string, unknown>)[key]
    : undefined;
}

/** The function that `imports` has for `name`, in `group` or in none. */
export function findImport(
  imports: Imports | undefined,
  name: string,
  group = DEFAULT_GROUP,
): ImportedFunction | undefined {
  const given = member(member(imports, group), name) ?? member(imports, name);
  return typeof given === "function" ? (given as ImportedFunction) : undefined;
}
