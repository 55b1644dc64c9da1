import { BinaryOperator, Opcode } from "irloom";
import { cases } from "../../packages/ir-builder/test/cpp-parity/all-cases";
import { fixture } from "../../packages/ir-builder/test/cpp-parity/fixture";
import { withFunction } from "../../packages/ir-builder/test/debug-info/setup";
import { table } from "./samples";

export const instructions = table(() => fixture(), cases);

export const state = table(() => fixture(), {
  insert: ({ b, x, y }) => b.insert(BinaryOperator.create(Opcode.Add, x, y), "sum"),
  setInsertPoint: ({ b, x, keep }) => [b.setInsertPoint(keep(x)), keep(x)],
  setInsertPointPastAllocas: ({ b, f, x, keep }) => [b.setInsertPointPastAllocas(f), keep(x)],
  saveIP: ({ b, x, keep }) => [b.saveIP(), b.restoreIP(b.saveAndClearIP()), keep(x), b.clearInsertionPoint()],
  withInsertPoint: ({ b, x, block, keep }) => b.withInsertPoint(block("other"), () => keep(x)),
  withFastMathFlags: ({ b, u }) => [b.withFastMathFlags({ nnan: true }, () => b.createFNeg(u)), b.clearFastMathFlags()],
  setDefaultFPMathTag: ({ b, u, accuracy }) => [b.setDefaultFPMathTag(accuracy()), b.createFAdd(u, 1)],
  setDefaultOperandBundles: ({ b, f, x }) => [
    b.setDefaultOperandBundles([{ tag: "t", inputs: [x] }]),
    b.createCall(f, f.args),
  ],
  addOrRemoveMetadataToCopy: ({ b, x, node, keep }) => [b.addOrRemoveMetadataToCopy("note", node("n")), keep(x)],
  collectMetadataToCopy: ({ b, x, keep }) => [b.collectMetadataToCopy(keep(x), ["note"]), keep(x)],
  setDefaultConstrained: ({ b, u, strict }) => [
    [strict(), b.setDefaultConstrainedRounding("upward"), b.setDefaultConstrainedExcept("ignore")],
    b.createFAdd(u, 1),
  ],
});

export const locations = table(() => withFunction(), {
  setCurrentDebugLocation: ({ b, n, here }) => [b.setCurrentDebugLocation(here), b.createRet(n)],
});
