import * as ir from "irloom";
import { PASSES, preparePass } from "../../../bench/workloads/passes";

/** The share of the stack that a pass is left with. It holds fewer frames than the chain has links. */
const SHARE = 0.15;
const LENGTH = 2500;

/** Calls `work` with only `SHARE` of the stack left, so that a short chain is enough to overflow it. */
function withLittleStack(work: () => unknown) {
  let depth = 0;
  const descend = (limit: number) => (++depth < limit ? [descend(limit)] : work());
  expect(() => descend(Infinity)).toThrow("Maximum call stack");
  const limit = depth * (1 - SHARE);
  depth = 0;
  return () => descend(limit);
}

test.each(Object.keys(PASSES))("%s does not recurse along a chain", (name) => {
  expect(withLittleStack(preparePass(ir, name, LENGTH))).not.toThrow();
});

test("a function that does recurse along it is caught", () => {
  const walk = (links: number) => (links === 0 ? 0 : 1 + walk(links - 1));
  expect(withLittleStack(() => walk(LENGTH))).toThrow("Maximum call stack");
});
