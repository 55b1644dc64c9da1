import type { AttributeSet, IRFunction } from "ir-core";

/** What code relies on wherever it is, so that the caller gets it from the callee. */
const NEEDS = ["null_pointer_is_valid", "noimplicitfloat", "speculative_load_hardening"] as const;
const STRING_NEEDS = ["probe-stack", "stack-probe-size", "no-jump-tables"] as const;

/** The strongest first. */
const STACK_PROTECTORS = ["sspreq", "sspstrong", "ssp"] as const;

/** What is said of all the code in a function, so that the caller keeps it only if the callee says the same. */
const PROMISES = [
  "mustprogress",
  "approx-func-fp-math",
  "less-precise-fpmad",
  "no-infs-fp-math",
  "no-nans-fp-math",
  "no-signed-zeros-fp-math",
  "unsafe-fp-math",
] as const;

/** The widest vector that a function passes or gives to an intrinsic. Without the attribute there is no limit. */
const VECTOR_WIDTH = "min-legal-vector-width";

/** The caller now holds the callee's code, so it needs what that needs, and cannot promise what that does not. */
export function adoptProperties(caller: IRFunction, callee: IRFunction): void {
  caller.gc ??= callee.gc;
  caller.personality ??= callee.personality;
  const { fn, ret, params } = caller.attributes;
  const merged = withPromisesOf(withNeedsOf(fn, callee.attributes.fn), callee.attributes.fn);
  if (merged !== fn) caller.attributes = { fn: merged, ret, params };
}

function withNeedsOf(own: AttributeSet, inner: AttributeSet): AttributeSet {
  let set = own;
  for (const key of NEEDS) if (inner.has(key)) set = set.add(key);
  for (const key of STRING_NEEDS) if (inner.has(key) && !own.has(key)) set = set.add({ [key]: inner.get(key)! });
  const protector = STACK_PROTECTORS.find((key) => own.has(key) || inner.has(key));
  return protector === undefined || own.has(protector) ? set : set.remove(...STACK_PROTECTORS).add(protector);
}

function withPromisesOf(own: AttributeSet, inner: AttributeSet): AttributeSet {
  let set = own;
  const valueIn = (each: AttributeSet, key: string): unknown => each.get(key as typeof VECTOR_WIDTH);
  for (const key of PROMISES) if (own.has(key) && valueIn(own, key) !== valueIn(inner, key)) set = set.remove(key);
  const [ownWidth, innerWidth] = [own.get(VECTOR_WIDTH), inner.get(VECTOR_WIDTH)];
  if (ownWidth === undefined) return set;
  if (innerWidth === undefined) return set.remove(VECTOR_WIDTH);
  return Number(innerWidth) > Number(ownWidth) ? set.add({ [VECTOR_WIDTH]: innerWidth }) : set;
}
