import { constNull, constVector, f32, f64, i1, i32, i64, intType, poison, vectorType } from "ir-core";
import { type Cases, each, floats, ints, many, pairType } from "./fixture";

const scalable = true;

export const vectorCases: Cases = {
  CreateExtractElement: ({ b, vi, vf, x }) => [b.createExtractElement(vi, x, "r"), b.createExtractElement(vf, 2)],
  CreateInsertElement: ({ b, vi, vf, x, y, s }) => [
    b.createInsertElement(vi, x, y, "r"),
    b.createInsertElement(vf, s, 2),
    b.createInsertElement(ints, x, 1),
  ],
  CreateShuffleVector: ({ b, vi, vf }) => [
    b.createShuffleVector(vi, vi, [7, -1], "r"),
    b.createShuffleVector(vf, [1, 0]),
    b.createShuffleVector(vi, vi, constVector(i32, [5, poison(i32)])),
  ],
  CreateExtractValue: ({ b, pair, keep }) => [
    b.createExtractValue(pair, [1], "r"),
    keep(b.createExtractValue(constNull(pairType), [0])),
  ],
  CreateInsertValue: ({ b, pair, u, keep }) => [
    b.createInsertValue(pair, u, [1], "r"),
    keep(b.createInsertValue(poison(pairType), 1, [1])),
  ],
  CreateFreeze: ({ b, x }) => b.createFreeze(x, "r"),
  CreateVectorSplat: ({ b, x, u, keep }) => [
    b.createVectorSplat(4, x, "r"),
    b.createVectorSplat(2, u, { scalable }),
    keep(b.createVectorSplat(2, f64.const(1))),
  ],
  CreateVectorReverse: ({ b, vi, sv, keep }) => [
    b.createVectorReverse(vi, "r"),
    b.createVectorReverse(sv, "r"),
    keep(b.createVectorReverse(constVector(f64, [1, 2]))),
  ],
  CreateVectorSplice: ({ b, vi, sv }) =>
    [0, 1, -1, -4].map((at) => [b.createVectorSplice(vi, vi, at, "r"), b.createVectorSplice(sv, sv, at, "r")]),
  CreateVectorInterleave: ({ b, vi, sv }) => [
    b.createVectorInterleave([vi, vi], "r"),
    b.createVectorInterleave([sv, sv, sv]),
  ],
  CreateExtractVector: ({ b, sv, vf }) => [
    b.createExtractVector(ints, sv, i64.const(4), "r"),
    b.createExtractVector(vectorType(f32, 2), vf, 2),
  ],
  CreateInsertVector: ({ b, sv, vi }) => b.createInsertVector(many, sv, vi, 4, "r"),
  CreateStepVector: ({ b, keep }) => [
    keep(b.createStepVector(ints, "r")),
    b.createStepVector(many, "r"),
    b.createStepVector(vectorType(i1, 2, { scalable }), "r"),
    keep(b.createStepVector(vectorType(intType(2), 4))),
  ],
  CreateVScale: ({ b }) => b.createVScale(i64, "r"),
  CreateElementCount: ({ b, keep }) => [
    keep(b.createElementCount(i32, 4)),
    [0, 1, 4].map((count) => keep(b.createElementCount(i32, count, { scalable }))),
  ],
  CreateTypeSize: ({ b, keep }) => [keep(b.createTypeSize(i64, 16)), b.createTypeSize(i64, 16, { scalable })],
  CreateCountTrailingZeroElems: ({ b, mask }) => [
    b.createCountTrailingZeroElems(i32, mask, "r"),
    b.createCountTrailingZeroElems(i64, mask, { zeroIsPoison: false }),
  ],
  ...each(["AddReduce", "MulReduce", "OrReduce"], (method) => ({ b, vi, fast }) => [
    b[method](vi),
    fast(),
    b[method](vi),
  ]),
  CreateAndReduce: ({ b, mask, fast }) => [b.createAndReduce(mask), fast(), b.createAndReduce(mask)],
  CreateXorReduce: ({ b, sv, fast }) => [b.createXorReduce(sv), fast(), b.createXorReduce(sv)],
  ...each(["FPMaxReduce", "FPMinReduce", "FPMaximumReduce", "FPMinimumReduce"], (method) => (t) => [
    t.b[method](t.vf),
    t.fast(),
    t.b[method](t.vf),
  ]),
  ...each(["IntMaxReduce", "IntMinReduce"], (method) => (t) => [
    t.b[method](t.vi),
    t.b[method](t.vi, { signed: true }),
  ]),
  CreateFAddReduce: ({ b, s, vf, fast }) => [b.createFAddReduce(s, vf), fast(), b.createFAddReduce(-0, vf)],
  CreateFMulReduce: ({ b, s, vf, fast }) => [b.createFMulReduce(s, vf), fast(), b.createFMulReduce(1, vf)],
  CreateMaskedLoad: ({ b, p, far, mask, vi }) => [
    b.createMaskedLoad(ints, p, 4, mask, { passThru: vi, name: "r" }),
    b.createMaskedLoad(floats, far, 1, mask),
  ],
  CreateMaskedStore: ({ b, vi, p, mask }) => b.createMaskedStore(vi, p, 4, mask),
  CreateMaskedGather: ({ b, vp, mask, vi }) => [
    b.createMaskedGather(ints, vp, 4, { mask, passThru: vi, name: "r" }),
    b.createMaskedGather(floats, vp, 8),
  ],
  CreateMaskedScatter: ({ b, vi, vf, vp, mask }) => [
    b.createMaskedScatter(vi, vp, 4, { mask }),
    b.createMaskedScatter(vf, vp, 8),
  ],
  CreateMaskedExpandLoad: ({ b, p, mask, vi }) => [
    b.createMaskedExpandLoad(ints, p, 4, { mask, passThru: vi, name: "r" }),
    b.createMaskedExpandLoad(floats, p, undefined, { mask }),
  ],
  CreateMaskedCompressStore: ({ b, vi, vf, p, mask }) => [
    b.createMaskedCompressStore(vi, p, 4, { mask }),
    b.createMaskedCompressStore(vf, p, undefined, { mask }),
  ],
};
