// Finds the pending phis that can only ever hold one value. One that merges a value with itself is the plain case; in
// an irreducible loop, several may pass one value round among themselves. Both are a strongly connected component with
// one input from outside (Braun et al., "Simple and efficient construction of static single assignment form", 2013).
import { type Value } from "ir-core";
import { isSameValue } from "ir-core/internal";
import type { PendingPhi, PendingPhis } from "./pending-phis";

/** Gives each of `candidates` that is redundant its replacement. */
export function replaceRedundantPhis(candidates: readonly PendingPhi[], phis: PendingPhis): void {
  // A component is judged after those that it takes inputs from, which are nearer the top of this stack.
  const waiting = components(candidates, phis).reverse();
  for (let group = waiting.pop(); group !== undefined; group = waiting.pop()) {
    const { outside, isMerge, inner } = inputsOf(group, phis);
    if (!isMerge) phis.replace(group, outside);
    else if (inner.length > 0) for (const part of components(inner, phis).reverse()) waiting.push(part);
  }
}

interface GroupInputs {
  /** One of the values that enter the group. */
  outside: Value | undefined;
  /** Whether another one enters too. */
  isMerge: boolean;
  /** The members that have no input from outside. Some of them may be redundant though the group is not. */
  inner: PendingPhi[];
}

function inputsOf(group: readonly PendingPhi[], phis: PendingPhis): GroupInputs {
  const members = group.length > 1 ? new Set<Value>(group.map(({ phi }) => phi)) : undefined;
  const result: GroupInputs = { outside: undefined, isMerge: false, inner: [] };
  for (const pending of group) {
    let isInner = true;
    for (const input of pending.inputs) {
      const value = input && phis.follow(input);
      if (value === undefined || value === pending.phi || members?.has(value)) continue;
      isInner = false;
      result.isMerge ||= !isSameValue((result.outside ??= value), value);
    }
    if (isInner) result.inner.push(pending);
  }
  return result;
}

/** What the search knows of a phi. */
class Visit {
  /** When it was entered, or 0. It is infinite once its component is complete. */
  entered = 0;
  /** The earliest phi of an unfinished component that it reaches. */
  earliest = 0;
  nextInput = 0;

  constructor(readonly pending: PendingPhi) {}
}

/** The strongly connected components among `nodes`, each after those that it takes inputs from (Tarjan, 1972). */
function components(nodes: readonly PendingPhi[], phis: PendingPhis): PendingPhi[][] {
  const visits = new Map<Value, Visit>();
  for (const pending of nodes) visits.set(pending.phi, new Visit(pending));
  const found: PendingPhi[][] = [];
  const path: Visit[] = [];
  const unfinished: Visit[] = [];
  let clock = 0;

  function enter(visit: Visit): void {
    visit.entered = visit.earliest = ++clock;
    path.push(visit);
    unfinished.push(visit);
  }

  function leave(visit: Visit): void {
    path.pop();
    if (visit.earliest < visit.entered) {
      const parent = path[path.length - 1];
      parent.earliest = Math.min(parent.earliest, visit.earliest);
      return;
    }
    const component = unfinished.splice(unfinished.lastIndexOf(visit));
    for (const member of component) member.entered = Infinity;
    found.push(component.map(({ pending }) => pending));
  }

  function advance(visit: Visit): void {
    const { inputs } = visit.pending;
    if (visit.nextInput === inputs.length) return leave(visit);
    const input = inputs[visit.nextInput++];
    const next = input && visits.get(phis.follow(input));
    if (next?.entered === 0) enter(next);
    else if (next !== undefined) visit.earliest = Math.min(visit.earliest, next.entered);
  }

  for (const root of visits.values()) {
    if (root.entered === 0) enter(root);
    while (path.length > 0) advance(path[path.length - 1]);
  }
  return found;
}
