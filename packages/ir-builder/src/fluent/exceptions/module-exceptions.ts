import type { IRFunction, Module } from "ir-core";

/** What the fluent layer knows of the exceptions of a module. */
export interface ModuleExceptions {
  /** The names of its exception types. */
  readonly names: Set<string>;
  /** The functions with cleanups that an exception would skip, since none was expected when they were built. */
  readonly unprotected: IRFunction[];
}

const known = new WeakMap<Module, ModuleExceptions>();

/** The record of `module`. */
export function exceptionsOf(module: Module): ModuleExceptions {
  if (!known.has(module)) known.set(module, { names: new Set(), unprotected: [] });
  return known.get(module)!;
}
