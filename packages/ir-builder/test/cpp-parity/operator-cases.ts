import type { IRBuilder } from "ir-builder";
import { f32, f64, i32, i64, i8, Opcode, ptr, structType, type Type, type Value } from "ir-core";
import { type Case, type Cases, each, farPtr, type Fixture, floats, ints, nnan, pairType } from "./fixture";

type Binary = (lhs: Value, rhs: Value | number, options?: string | object) => Value;
type Cast = (value: Value, to: Type, options?: string | object) => Value;

/** A method of the builder, as a function with the signature that its family shares. */
function bound<F>(b: IRBuilder, method: keyof IRBuilder) {
  return (b[method] as () => unknown).bind(b) as F;
}

/** The calls for an integer operation, and then one with each set of flags. */
function int(method: keyof IRBuilder, ...flags: object[]): Case {
  return ({ b, x, y, vi, keep }) => {
    const op = bound<Binary>(b, method);
    return [op(x, y, "r"), op(vi, vi), op(x, 3), keep(op(i32.const(-48), 3)), ...flags.map((set) => op(x, y, set))];
  };
}

function float(method: keyof IRBuilder): Case {
  return ({ b, u, w, vf, keep, fast }) => {
    const op = bound<Binary>(b, method);
    return [op(u, w, "r"), op(vf, vf), keep(op(f64.const(7.5), 2)), fast(), op(u, 0.5)];
  };
}

type Source = "x" | "byte" | "n" | "s" | "u" | "p";

/** Casts an argument and a constant, which is the function itself if none is given, and then runs `more`. */
function cast(
  name: string,
  source: Source,
  constant: Value | undefined,
  to: Type,
  more?: (t: Fixture, op: Cast) => unknown,
): Cases {
  return each([name], (method) => (t) => {
    const op = bound<Cast>(t.b, method as keyof IRBuilder);
    return [op(t[source], to, "r"), t.keep(op(constant ?? t.f, to)), more?.(t, op)];
  });
}

function floatCast(name: string, source: Source, constant: Value, to: Type, more?: Case): Cases {
  return {
    ...cast(name, source, constant, to, (t, op) => [t.fast(), op(t[source], to), more?.(t)]),
    [`Create${name} strict`]: (t) => {
      const op = bound<Cast>(t.b, `create${name}` as keyof IRBuilder);
      return [t.strict(), op(t[source], to, "r"), op(constant, to), t.fast(), op(t[source], to)];
    },
  };
}

const FLOAT_OPS = ["FAdd", "FSub", "FMul", "FDiv", "FRem"] as const;

export const arithmeticCases: Cases = {
  ...each(["Add", "Sub", "Mul", "Shl"], (method) => int(method, { nuw: true }, { nsw: true })),
  ...each(["NSWAdd", "NSWSub", "NSWMul", "NUWAdd", "NUWSub", "NUWMul"], int),
  ...each(["UDiv", "SDiv", "LShr", "AShr"], (method) => int(method, { exact: true })),
  ...each(["ExactUDiv", "ExactSDiv", "URem", "SRem", "Xor"], int),
  CreateAnd: (t) => [int("createAnd")(t), t.b.createAnd([t.x, t.y, t.x])],
  CreateOr: (t) => [int("createOr")(t), t.b.createOr([t.x, t.y, t.x]), t.b.createOr(t.x, t.y, { disjoint: true })],
  ...each(FLOAT_OPS, (method) => (t) => [t.b[method](t.u, t.w, { fpmath: t.accuracy() }), float(method)(t)]),
  ...each(FLOAT_OPS, (method) => (t) => [t.fast(), t.b[method](t.u, t.w, { ...nnan, name: "r" })], "FMF"),
  ...each(FLOAT_OPS, (method) => (t) => [t.strict(), float(method)(t)], " strict"),
  CreateBinOp: ({ b, x, y, u, w, fast }) => [
    fast(),
    b.createBinOp(Opcode.Xor, x, y, "r"),
    b.createBinOp(Opcode.FMul, u, w),
  ],
  CreateBinOpFMF: ({ b, u, w, fast }) => [fast(), b.createBinOp(Opcode.FMul, u, w, { ...nnan, name: "r" })],
  CreateNeg: ({ b, x, vi, keep }) => [
    b.createNeg(x, "r"),
    b.createNeg(vi, { nsw: true }),
    keep(b.createNeg(i32.const(3))),
  ],
  CreateNSWNeg: ({ b, x }) => b.createNSWNeg(x, "r"),
  CreateNot: ({ b, x, mask, keep }) => [b.createNot(x, "r"), b.createNot(mask), keep(b.createNot(i32.const(3)))],
  CreateFNeg: ({ b, u, vf, keep, fast, accuracy }) => [
    b.createFNeg(u, "r"),
    keep(b.createFNeg(f64.const(0))),
    fast(),
    b.createFNeg(vf, { fpmath: accuracy() }),
  ],
  CreateFNegFMF: ({ b, u, fast }) => [fast(), b.createFNeg(u, { ...nnan, name: "r" })],
  CreateUnOp: ({ b, u, fast }) => [fast(), b.createUnOp(Opcode.FNeg, u, "r")],
  CreateNAryOp: ({ b, u, x, y }) => [b.createNAryOp(Opcode.FNeg, [u], "r"), b.createNAryOp(Opcode.Sub, [x, y])],
  CreateLogicalAnd: ({ b, c, d, mask }) => [b.createLogicalAnd(c, d, "r"), b.createLogicalAnd(mask, mask)],
  CreateLogicalOr: ({ b, c, d, mask }) => [
    b.createLogicalOr(c, d, "r"),
    b.createLogicalOr(mask, mask),
    b.createLogicalOr([c, d, c]),
  ],
  CreateLogicalOp: ({ b, c, d }) => [b.createLogicalOp(Opcode.And, c, d, "r"), b.createLogicalOp(Opcode.Or, c, d)],
};

export const comparisonCases: Cases = {
  ...each(["ICmpEQ", "ICmpNE", "ICmpUGT", "ICmpUGE", "ICmpULT", "ICmpULE"], int),
  ...each(["ICmpSGT", "ICmpSGE", "ICmpSLT", "ICmpSLE"], int),
  ...each(["FCmpOEQ", "FCmpOGT", "FCmpOGE", "FCmpOLT", "FCmpOLE", "FCmpONE", "FCmpORD"], float),
  ...each(["FCmpUEQ", "FCmpUGT", "FCmpUGE", "FCmpULT", "FCmpULE", "FCmpUNE", "FCmpUNO"], float),
  CreateICmp: ({ b, p, q }) => b.createICmp("ult", p, q, "r"),
  CreateFCmp: ({ b, u, w }) => [b.createFCmp("olt", u, w, "r"), b.createFCmp("true", u, w)],
  "CreateFCmp strict": (t) => [t.strict(), t.b.createFCmp("olt", t.u, t.w, "r"), float("createFCmpUNE")(t)],
  CreateFCmpFMF: ({ b, u, w, fast }) => [fast(), b.createFCmp("olt", u, w, { ...nnan, name: "r" })],
  CreateFCmpS: ({ b, u, w }) => b.createFCmpS("olt", u, w, "r"),
  "CreateFCmpS strict": ({ b, u, w, strict }) => [strict(), b.createFCmpS("olt", u, w, "r")],
  CreateCmp: ({ b, x, y, u, w }) => [b.createCmp("ult", x, y, "r"), b.createCmp("ult", u, w)],
  CreateIsNull: ({ b, p, vi }) => [b.createIsNull(p, "r"), b.createIsNull(vi)],
  CreateIsNotNull: ({ b, p, x }) => [b.createIsNotNull(p, "r"), b.createIsNotNull(x)],
  CreateIsNeg: ({ b, x, vi }) => [b.createIsNeg(x, "r"), b.createIsNeg(vi)],
  CreateIsNotNeg: ({ b, x, vi }) => [b.createIsNotNeg(x, "r"), b.createIsNotNeg(vi)],
  CreateSelect: ({ b, c, x, y, mask, vf, fast, keep }) => [
    b.createSelect(c, x, y, "r"),
    fast(),
    b.createSelect(mask, vf, vf),
    keep(b.createSelect(true, f64.const(1), 2)),
  ],
  CreateSelectFMF: ({ b, c, u, w, fast }) => [fast(), b.createSelect(c, u, w, { ...nnan, name: "r" })],
  CreateSelectWithUnknownProfile: ({ b, f, md, c, x, y }) => [
    b.createSelect(c, x, y, { unknownProfile: "pass", name: "r" }),
    f.setMetadata("prof", md.createFunctionEntryCount(10)),
    b.createSelect(c, x, y, { unknownProfile: "pass" }),
  ],
  CreateSelectFMFWithUnknownProfile: ({ b, f, md, c, u, w }) => [
    f.setMetadata("prof", md.createFunctionEntryCount(10)),
    b.createSelect(c, u, w, { ...nnan, unknownProfile: "pass", name: "r" }),
  ],
};

export const castCases: Cases = {
  ...cast("Trunc", "x", i32.const(-300), i8, (t, op) => [op(t.n, i8, { nuw: true, nsw: true }), t.keep(op(t.x, i32))]),
  ...cast("ZExt", "x", i32.const(-300), i64, (t, op) => op(t.byte, i64, { nneg: true })),
  ...cast("SExt", "x", i32.const(-300), i64, (t, op) => op(t.mask, ints)),
  ...cast("ZExtOrTrunc", "byte", i8.const(-3), i32, (t, op) => [op(t.n, i32), t.keep(op(t.x, i32))]),
  ...cast("SExtOrTrunc", "byte", i8.const(-3), i32, (t, op) => [op(t.n, i32), t.keep(op(t.x, i32))]),
  ...cast("ZExtOrBitCast", "byte", i8.const(-3), i32, (t, op) => op(t.s, i32)),
  ...cast("SExtOrBitCast", "byte", i8.const(-3), i32, (t, op) => op(t.s, i32)),
  ...cast("TruncOrBitCast", "n", i64.const(-3), i32, (t, op) => op(t.s, i32)),
  ...floatCast("FPToUI", "u", f64.const(2.5), i32),
  ...floatCast("FPToSI", "u", f64.const(-2.5), i32),
  ...floatCast("UIToFP", "x", i32.const(-3), f64, ({ b, x }) => b.createUIToFP(x, f32, { nneg: true })),
  ...floatCast("SIToFP", "x", i32.const(-3), f64),
  ...floatCast("FPTrunc", "u", f64.const(0.1), f32),
  ...floatCast("FPExt", "s", f32.const(0.1), f64),
  CreateFPTruncFMF: (t) => [t.fast(), t.b.createFPTrunc(t.u, f32, { ...nnan, name: "r", fpmath: t.accuracy() })],
  CreateFPExtFMF: ({ b, s, fast }) => [fast(), b.createFPExt(s, f64, { ...nnan, name: "r" })],
  ...cast("FPCast", "u", f64.const(0.1), f32, (t, op) => [op(t.s, f64), t.keep(op(t.s, f32))]),
  ...cast("PtrToInt", "p", undefined, i64),
  ...cast("IntToPtr", "n", i64.const(16), ptr),
  ...cast("BitCast", "u", f64.const(1), i64, (t, op) => op(t.vi, floats)),
  ...cast("AddrSpaceCast", "p", undefined, farPtr),
  ...cast("PointerCast", "p", undefined, farPtr, (t, op) => [op(t.p, i64), t.keep(op(t.p, ptr))]),
  ...cast("PointerBitCastOrAddrSpaceCast", "p", undefined, farPtr, (t, op) => t.keep(op(t.p, ptr))),
  ...cast("BitOrPointerCast", "p", undefined, i64, (t, op) => [op(t.n, ptr), op(t.n, f64)]),
  CreatePtrToAddr: ({ m, b, far, vp }) => [
    (m.dataLayout = "p1:64:64:64:32"),
    b.createPtrToAddr(far, "r"),
    b.createPtrToAddr(vp),
  ],
  CreateCast: ({ b, x, s, fast }) => [
    b.createCast(Opcode.SExt, x, i64, "r"),
    fast(),
    b.createCast(Opcode.FPExt, s, f64),
  ],
  CreateIntCast: ({ b, x }) => [
    b.createIntCast(x, i64, true, "r"),
    b.createIntCast(x, i64, false),
    b.createIntCast(x, i8, true),
  ],
  CreateAggregateCast: ({ b, pair, p, keep }) => [
    b.createAggregateCast(pair, structType([f32, i64])),
    b.createAggregateCast(p, i64),
    keep(b.createAggregateCast(pair, pairType)),
  ],
};
