import { intrinsicNamesBeside, lookupIntrinsic, REFERENCE_LLVM_VERSION } from "ir-core/internal";
import { INTRINSIC_HISTORY } from "../src/dialects/generated/intrinsic-history";
import { presentSince } from "../src/dialects/old-intrinsics";

// The history goes by position, so it must be made again whenever the reference version's list changes.
test("the history has one version for each intrinsic of the reference version", () => {
  for (const [target, runs] of Object.entries(INTRINSIC_HISTORY)) {
    const names = intrinsicNamesBeside(`llvm.${target}`);
    const known = names.filter((name) => lookupIntrinsic(name)?.since === REFERENCE_LLVM_VERSION);
    const covered = runs.reduce((sum, count, i) => (i % 2 === 0 ? sum + count : sum), 0);
    expect([target, covered]).toEqual([target, known.length]);
  }
});

test.each([
  ["llvm.abs", 15],
  ["llvm.threadlocal.address", 16],
  ["llvm.ldexp", 17],
  ["llvm.scmp", 19],
  ["llvm.xcore.zext", 15],
])("%s is as in LLVM %i", (name, version) => {
  expect(presentSince(lookupIntrinsic(name)!)).toBe(version);
});
