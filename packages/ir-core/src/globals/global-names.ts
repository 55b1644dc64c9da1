// What happens when two globals ask for one name. LLVM numbers the newcomer, but the linker knows an external global
// only by its name, so `rand.1` would quietly leave every call of `rand` to the C library.
import { findRare, ownRare } from "../values/rare-data";
import type { GlobalValue } from "./global-value";
import type { Module } from "./module";

/** Why `newcomer` can neither have `name` in `module`, nor do with a numbered one. */
export function nameClashProblem(module: Module, newcomer: GlobalValue, name: string): string | undefined {
  const holder = newcomer.hasLocalLinkage ? undefined : soleHolder(module, name);
  if (holder === undefined || holder === newcomer) return undefined;
  const advice = "use that one, as getOrInsertFunction or getNamedValue gives it, or another name or internal linkage";
  return `the module already has '${holder}', and a second one would not be known by that name; ${advice}`;
}

/** Why the local `global` cannot become external: it was numbered, and as an external one would have been refused. */
export function exportProblem(global: GlobalValue): string | undefined {
  const name = requestedNameOf(global);
  const holder = name === undefined || global.parent === undefined ? undefined : soleHolder(global.parent, name);
  return (
    holder && `it was numbered because the module has '${holder}'; use that one, or give this one another name first`
  );
}

/** The external global of this name, if a second one that was numbered would be a mistake. */
function soleHolder(module: Module, name: string): GlobalValue | undefined {
  const holder = module.getNamedValue(name);
  // A holder that was itself numbered has the name only by chance.
  if (holder === undefined || holder.hasLocalLinkage || requestedNameOf(holder) !== undefined) return undefined;
  return holder.isDeclaration || name === "main" || name.startsWith("llvm.") ? holder : undefined;
}

/** Enters `global` as `name`. If that is taken, a local global gives way to an external one, and else the newcomer. */
export function enterGlobalName(module: Module, global: GlobalValue, name: string): void {
  const { symbols } = module;
  const holder = module.getNamedValue(name);
  const displaced = holder?.hasLocalLinkage && !global.hasLocalLinkage ? holder : undefined;
  if (displaced !== undefined) symbols._remove(displaced);
  const wasAskedFor = name === global._name ? requestedNameOf(global) : undefined;
  global._name = name;
  symbols._add(global, name);
  noteRequest(global, wasAskedFor ?? name);
  if (displaced === undefined) return;
  symbols._add(displaced, name);
  noteRequest(displaced, name);
}

/** The name that `global` asked for, if a clash left it with another. */
export function requestedNameOf(global: GlobalValue): string | undefined {
  return findRare(global)?.requestedName;
}

/** Notes that `global` asked for `name`. */
export function noteRequest(global: GlobalValue, name: string): void {
  const lost = global.name === name ? undefined : name;
  if (lost !== requestedNameOf(global)) ownRare(global).requestedName = lost;
}
