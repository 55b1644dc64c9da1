import { f64, i32, i64, i8, ptr, voidType } from "ir-core";
import { type Cases, farPtr, pairType, row } from "./fixture";

const [one, three] = [i32.const(1), i32.const(3)];

export const memoryCases: Cases = {
  CreateAlloca: ({ m, b, n }) => [
    b.createAlloca(i64, "r"),
    b.createAlloca(pairType, { arraySize: n }),
    b.createAlloca(i8, { addressSpace: 5 }),
    (m.dataLayout = "A3"),
    b.createAlloca(i32),
  ],
  CreateLoad: ({ b, p, far }) => [b.createLoad(i64, p, "r"), b.createLoad(pairType, far, { volatile: true })],
  CreateStore: ({ b, n, p, vf, far }) => [b.createStore(n, p), b.createStore(vf, far, { volatile: true })],
  CreateAlignedLoad: ({ b, p }) => [
    b.createAlignedLoad(i64, p, 2, "r"),
    b.createAlignedLoad(f64, p, undefined, { volatile: true }),
  ],
  CreateAlignedStore: ({ b, n, u, p }) => [
    b.createAlignedStore(n, p, 2),
    b.createAlignedStore(u, p, undefined, { volatile: true }),
  ],
  CreateFence: ({ b }) => [b.createFence("acquire"), b.createFence("seq_cst", { syncScope: "singlethread" })],
  CreateAtomicCmpXchg: ({ b, p, n, x, y }) => [
    b.createAtomicCmpXchg(p, n, n, undefined, "acq_rel", "monotonic"),
    b.createAtomicCmpXchg(p, x, y, 16, "release", "acquire", { syncScope: "singlethread" }),
  ],
  CreateAtomicRMW: ({ b, p, n, u }) => [
    b.createAtomicRMW("add", p, n, undefined, "monotonic"),
    b.createAtomicRMW("fmax", p, u, 16, "release", { syncScope: "singlethread" }),
  ],
  CreateGEP: ({ b, f, p, n, x, vi, keep }) => [
    b.createGEP(row, p, [n, x], "r"),
    b.createGEP(i8, p, [vi], { nuw: true }),
    keep(b.createGEP(i32, f, [2])),
  ],
  CreateInBoundsGEP: ({ b, p }) => b.createInBoundsGEP(pairType, p, [0, 1], "r"),
  CreateConstGEP1_32: ({ b, p }) => b.createGEP(i32, p, [three], "r"),
  CreateConstGEP1_64: ({ b, p }) => b.createGEP(i32, p, [3], "r"),
  CreateConstGEP2_32: ({ b, p }) => b.createGEP(row, p, [one, three], "r"),
  CreateConstGEP2_64: ({ b, p }) => b.createGEP(row, p, [1, 3], "r"),
  CreateConstInBoundsGEP1_32: ({ b, p }) => b.createInBoundsGEP(i32, p, [three], "r"),
  CreateConstInBoundsGEP1_64: ({ b, p }) => b.createInBoundsGEP(i32, p, [3], "r"),
  CreateConstInBoundsGEP2_32: ({ b, p }) => b.createInBoundsGEP(row, p, [one, three], "r"),
  CreateConstInBoundsGEP2_64: ({ b, p }) => b.createInBoundsGEP(row, p, [1, 3], "r"),
  CreateStructGEP: ({ b, f, p, keep }) => [
    b.createStructGEP(pairType, p, 1, "r"),
    keep(b.createStructGEP(pairType, f, 1)),
  ],
  CreatePtrAdd: ({ b, p, n }) => [b.createPtrAdd(p, n, "r"), b.createPtrAdd(p, 4, { nuw: true })],
  CreateInBoundsPtrAdd: ({ b, p, n }) => b.createInBoundsPtrAdd(p, n, "r"),
  CreatePtrDiff: ({ b, p, q }) => [b.createPtrDiff(i32, p, q, "r"), b.createPtrDiff(pairType, p, q)],
  CreateGlobalString: ({ b, keep }) => [
    keep(b.createGlobalString("hi\n")),
    b.createGlobalString("far", { name: "r", addressSpace: 1 }),
    b.createGlobalString("bare", { name: "r", nullTerminated: false }),
  ],
  CreateGlobalStringPtr: ({ b, keep }) => keep(b.createGlobalString("hi", "r")),
  CreateVAArg: ({ b, p }) => b.createVAArg(p, f64, "r"),
};

export const memoryIntrinsicCases: Cases = {
  CreateMemSet: ({ b, p, far, byte, n, aliasing }) => [
    b.createMemSet(p, byte, n, 4),
    b.createMemSet(far, 0, 16, undefined, { volatile: true, metadata: aliasing() }),
  ],
  CreateMemSetInline: ({ b, p, byte }) => b.createMemSetInline(p, 4, byte, i32.const(16), { volatile: true }),
  CreateMemCpy: ({ b, p, q, far, x, aliasing }) => [
    b.createMemCpy(p, 4, q, 8, x),
    b.createMemCpy(p, undefined, far, 1, 16, { volatile: true, metadata: aliasing() }),
  ],
  CreateMemCpyInline: ({ b, p, q }) => b.createMemCpyInline(p, 4, q, undefined, 16),
  CreateMemMove: ({ b, p, q, n }) => [
    b.createMemMove(p, 4, q, 8, n),
    b.createMemMove(p, undefined, q, undefined, 16, { volatile: true }),
  ],
  CreateMemTransferInst: ({ b, p, q, n }) => b.createMemTransferInst("memmove", p, 4, q, 8, n, { volatile: true }),
  CreateElementUnorderedAtomicMemSet: ({ b, p, byte, aliasing }) =>
    b.createElementUnorderedAtomicMemSet(p, byte, 16, 8, 4, { metadata: aliasing() }),
  CreateElementUnorderedAtomicMemCpy: ({ b, p, q, n }) => b.createElementUnorderedAtomicMemCpy(p, 4, q, 8, n, 4),
  CreateElementUnorderedAtomicMemMove: ({ b, p, q, x }) => b.createElementUnorderedAtomicMemMove(p, 4, q, 8, x, 2),
  CreateMalloc({ b, x, y, n, declare }) {
    b.createMalloc(i64, i32, 4, undefined, "r");
    b.createMalloc(i64, i32, 4, x);
    b.createMalloc(i64, i8, 1, n);
    b.createMalloc(i64, i32, 4, three);
    const callee = declare("allocate", ptr, [i64]);
    callee.callingConv = "fastcc";
    b.createMalloc(i64, i32, n, undefined, { callee, bundles: [{ tag: "deopt", inputs: [y] }] });
  },
  CreateFree: ({ b, p, q, y }) => [b.createFree(p), b.createFree(q, { bundles: [{ tag: "deopt", inputs: [y] }] })],
  CreateLifetimeStart: ({ b }) => b.createLifetimeStart(b.createAlloca(i32)),
  CreateLifetimeEnd: ({ b }) => b.createLifetimeEnd(b.createAlloca(i32)),
  CreateInvariantStart: ({ b, p, far }) => [b.createInvariantStart(p), b.createInvariantStart(far, { size: 8 })],
  CreateLaunderInvariantGroup: ({ b, far }) => b.createLaunderInvariantGroup(far),
  CreateStripInvariantGroup: ({ b, p }) => b.createStripInvariantGroup(p),
  CreateStackSave: ({ m, b }) => [b.createStackSave("r"), (m.dataLayout = "A5"), b.createStackSave()],
  CreateStackRestore: ({ b, p }) => b.createStackRestore(p),
  CreateThreadLocalAddress({ m, b }) {
    const local = m.addGlobal("local", i32, { threadLocal: true });
    b.createThreadLocalAddress(local);
    local.align = 8;
    b.createThreadLocalAddress(local);
  },
  CreateAssumption: ({ b, c, p }) => [
    b.createAssumption(c),
    b.createAssumption(true, { bundles: [{ tag: "nonnull", inputs: [p] }] }),
  ],
  CreateAlignmentAssumption: ({ m, b, far, p, n, x }) => [
    (m.dataLayout = "p1:32:32"),
    b.createAlignmentAssumption(m.dataLayout, far, 16),
    b.createAlignmentAssumption(m.dataLayout, p, n, { offset: x }),
  ],
  CreateDereferenceableAssumption: ({ b, p, n }) => b.createDereferenceableAssumption(p, n),
  CreateNoAliasScopeDeclaration: ({ b, scopes }) => b.createNoAliasScopeDeclaration(scopes()),
  CreatePreserveArrayAccessIndex: ({ b, p, far, node }) => [
    b.createPreserveArrayAccessIndex(row, p, 1, 3, node("type")),
    b.createPreserveArrayAccessIndex(i32, far, 0, 2),
  ],
  CreatePreserveUnionAccessIndex: ({ b, p, node }) => b.createPreserveUnionAccessIndex(p, 1, node("type")),
  CreatePreserveStructAccessIndex: ({ b, p, node }) =>
    b.createPreserveStructAccessIndex(pairType, p, 1, 2, node("type")),
  CreateGCStatepointCall: ({ b, y, statepoint, keep, declare }) => [
    statepoint(),
    keep(y),
    b.createGCStatepointCall(8, 4, declare("h", voidType, []), [], [y], [], { flags: 1, transitionArgs: [y] }),
  ],
  CreateGCStatepointInvoke({ b, f, x, y, far, personality, block, declare, landingPad }) {
    f.gc = "statepoint-example";
    personality();
    const [normal, pad] = [block("normal"), block("pad")];
    b.createGCStatepointInvoke(7, 0, declare("g", i32, [i32]), normal, pad, [x], [y], [far], "r");
    landingPad(pad);
  },
  CreateGCResult: ({ b, statepoint }) => b.createGCResult(statepoint(), i32, "result"),
  CreateGCRelocate: ({ b, statepoint }) => b.createGCRelocate(statepoint(), 0, 0, farPtr, "moved"),
  CreateGCGetPointerBase: ({ b, far }) => b.createGCGetPointerBase(far, "r"),
  CreateGCGetPointerOffset: ({ b, far }) => b.createGCGetPointerOffset(far, "r"),
};
