import { declareIntrinsic, f32, f64, i32, i64, i8 } from "ir-core";
import { type Cases, each, nnan } from "./fixture";

const constrained = (operation: string) => `experimental.constrained.${operation}`;
const name = "r";

export const intrinsicCases: Cases = {
  CreateIntrinsic({ b, u, x, y, vi, fast }) {
    b.createIntrinsic("powi", [f64, i32], [u, x], "r");
    b.createIntrinsic(i64, "lround", [u]);
    b.createIntrinsic("llvm.trap");
    b.createIntrinsic("ctlz", [vi, false]);
    b.createIntrinsic("sadd.with.overflow", [x, 1]);
    b.createIntrinsic(i8, "scmp", [x, y]);
    b.createIntrinsic("fake.use", [x]);
    fast();
    b.createIntrinsic("sqrt", [u]);
    b.createIntrinsic("sqrt", [u], nnan);
  },
  CreateUnaryIntrinsic: ({ b, x }) => [
    b.createUnaryIntrinsic("ctpop", x, "r"),
    b.createUnaryIntrinsic("fabs", f64.const(-1), nnan),
  ],
  CreateBinaryIntrinsic: ({ b, x, y, u, w, keep }) => [
    b.createBinaryIntrinsic("smax", x, y, "r"),
    b.createBinaryIntrinsic("abs", x, true),
    keep(b.createBinaryIntrinsic("smax", i32.const(1), 2)),
    b.createBinaryIntrinsic("pow", u, w, nnan),
  ],
  ...each(["MinNum", "MaxNum", "Minimum", "Maximum", "MinimumNum", "MaximumNum", "CopySign"], (method) => (t) => [
    t.b[method](t.u, t.w, "r"),
    t.b[method](t.vf, t.vf),
    t.keep(t.b[method](f64.const(7.5), -2)),
    t.fast(),
    t.b[method](t.u, 0.5),
  ]),
  "CreateMinNum strict": ({ b, u, w, strict }) => [strict(), b.createMinNum(u, w, "r")],
  "CreateMaxNum strict": ({ b, u, w, strict }) => [strict(), b.createMaxNum(u, w, { ...nnan, name })],
  CreateLdexp: ({ b, u, x, vf, vi }) => [b.createLdexp(u, x, "r"), b.createLdexp(vf, vi, nnan), b.createLdexp(u, 3)],
  CreateFMA: ({ b, u, w }) => b.createFMA(u, w, 1, { ...nnan, name }),
  "CreateFMA strict": ({ b, u, w, strict }) => [strict(), b.createFMA(u, w, 1, { ...nnan, name })],
  CreateArithmeticFence: ({ b, u }) => b.createArithmeticFence(u, f64, "r"),
  createIsFPClass: ({ b, u, vf }) => [b.createIsFPClass(u, ["nan", "pinf"]), b.createIsFPClass(vf, "zero")],
  CreateConstrainedFPBinOp({ b, u, w, vf, strict, accuracy }) {
    strict();
    b.createConstrainedFPBinOp(constrained("fadd"), u, w, "r");
    b.createConstrainedFPBinOp(constrained("fdiv"), vf, vf, {
      ...nnan,
      fpmath: accuracy(),
      rounding: "towardzero",
      except: "ignore",
    });
    b.defaultConstrainedRounding = "tonearestaway";
    b.defaultConstrainedExcept = "maytrap";
    b.createConstrainedFPBinOp(constrained("pow"), u, 2);
  },
  CreateConstrainedFPUnroundedBinOp: ({ b, u, w, strict }) => [
    strict(),
    b.createConstrainedFPUnroundedBinOp(constrained("maximum"), u, w, { name, except: "maytrap" }),
  ],
  CreateConstrainedFPIntrinsic: ({ b, u, x, strict }) => [
    strict(),
    b.createConstrainedFPIntrinsic(constrained("sqrt"), [f64], [u], "r"),
    b.createConstrainedFPIntrinsic(constrained("powi"), [f64], [u, x], { ...nnan, rounding: "upward" }),
  ],
  CreateConstrainedFPCast: ({ b, u, strict }) => [
    strict(),
    b.createConstrainedFPCast(constrained("fptosi"), u, i32, "r"),
    b.createConstrainedFPCast(constrained("fptrunc"), u, f32, { ...nnan, rounding: "downward" }),
  ],
  CreateConstrainedFPCmp: ({ b, u, w, strict }) => [
    strict(),
    b.createConstrainedFPCmp(constrained("fcmps"), "uge", u, w, { name, except: "ignore" }),
  ],
  CreateConstrainedFPCall: ({ m, b, u, strict }) => [
    strict(),
    b.createConstrainedFPCall(declareIntrinsic(m, constrained("sin"), [f64]), [u], { name, rounding: "tonearest" }),
    b.createConstrainedFPCall(declareIntrinsic(m, constrained("ceil"), [f64]), [u]),
  ],
};
