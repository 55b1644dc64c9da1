import { IRError, show } from "../errors";
import type { GenericIntrinsic } from "./generated/names";
import { type Intrinsic, intrinsicNamesBeside, lookupIntrinsic } from "./table";

/**
 * The name of an intrinsic without its types: "llvm.powi", or "powi" for short. An editor completes the
 * target-independent ones; those of targets, such as "llvm.x86.sse2.pause", are checked when they are used.
 */
export type IntrinsicName = `llvm.${GenericIntrinsic}` | GenericIntrinsic | (string & Record<never, never>);

/** Whether a function of this name is an intrinsic of LLVM 22 or 23. The name may end in types. */
export function isIntrinsicName(name: string): boolean {
  return typeof name === "string" && lookupIntrinsic(name) !== undefined;
}

const byName = new Map<string, Intrinsic>();

/** The intrinsic that a user names. Throws if there is none, suggesting what may have been meant. */
export function intrinsicNamed(name: IntrinsicName): Intrinsic {
  const known = byName.get(name);
  if (known !== undefined) return known;
  if (typeof name !== "string") throw new IRError(`the name of an intrinsic must be a string, got ${show(name)}`);
  const fullName = name.startsWith("llvm.") ? name : `llvm.${name}`;
  const intrinsic = lookupIntrinsic(fullName);
  if (intrinsic?.name !== fullName)
    throw new IRError(`there is no intrinsic ${show(fullName)}${hint(fullName, intrinsic)}`);
  byName.set(name, intrinsic);
  return intrinsic;
}

const MAX_TYPOS = 3;

function hint(name: string, base: Intrinsic | undefined): string {
  let nearest: string | undefined;
  let fewest = MAX_TYPOS + 1;
  for (const candidate of intrinsicNamesBeside(name)) {
    const distance = Math.abs(candidate.length - name.length) < fewest ? editDistance(name, candidate) : fewest;
    if (distance < fewest) [nearest, fewest] = [candidate, distance];
  }
  if (base !== undefined && fewest > 1) return `; write "${base.name}", and the types are added to the name for you`;
  return nearest === undefined ? "" : `; did you mean "${nearest}"?`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++)
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    row = next;
  }
  return row[b.length];
}
