import { type DataLayout, IRError, Module } from "ir-core";
import { layoutTextOf, parseTriple, refuse, show } from "ir-core/internal";
import { KNOWN_PLATFORMS, type Platform, platformOf } from "./platforms";

/** A platform with its data layout. There is one object for each pair, so modules of one target can share C types. */
export interface CTarget extends Platform {
  readonly layout: DataLayout;
}

const targets = new Map<Platform, Map<string, CTarget>>();

/** The target of `m`. Throws if it has none, or one whose C we do not know. */
export function targetOf(operation: string, m: Module): CTarget {
  if (!(m instanceof Module)) refuse(operation, `expected a module, got ${show(m)}`);
  const { targetTriple: triple, dataLayout: layout } = m;
  if (triple === "") {
    const advice = "make it with new Module(name, { target }); hostTarget() from irloom/run names this machine";
    refuse(operation, `the module has no target, and C's types and calls depend on one; ${advice}`);
  }
  const platform = layoutTextOf(triple) === undefined ? undefined : platformOf(parseTriple(triple));
  if (platform === undefined) {
    throw new IRError(`${operation}: C's conventions on ${show(triple)} are not known; known are ${KNOWN_PLATFORMS}`);
  }
  const byLayout = targets.get(platform) ?? new Map<string, CTarget>();
  const target = byLayout.get(String(layout)) ?? { ...platform, layout };
  targets.set(platform, byLayout.set(String(layout), target));
  return target;
}
