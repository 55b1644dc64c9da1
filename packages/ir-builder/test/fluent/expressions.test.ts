import { inspect } from "node:util";
import {
  arrayType,
  callbackInserter,
  type Expr,
  f32,
  f64,
  type FunctionBuilder,
  i1,
  i32,
  i64,
  i8,
  namedStruct,
  namelessInserter,
  noFolder,
  pointerType,
  poison,
  prefixInserter,
  printIR,
  ptr,
  type Type,
  vectorType,
  voidType,
} from "irloom";
import { expectFixedPoint, testLLVM } from "test-support";
import { bodyOf, define, lines } from "./support";

const Point = namedStruct("Point", { x: f64, y: f64 });
const Ints = vectorType(i32, 4);
const Floats = vectorType(f32, 2);

/** The type of the two arguments, an operation on them, and the instructions that it gives. */
type Case = [Type, (a: Expr, b: Expr) => unknown, string];

function sameName(type: Type, names: string, text: (name: string) => string, argument?: Type): Case[] {
  return names.split(" ").map((name) => [type, (a: any, b) => a[name](argument ?? b), text(name)]);
}

function unary(type: Type, names: string, text: (name: string) => string): Case[] {
  return names.split(" ").map((name) => [type, (a: any) => a[name](), text(name)]);
}

const CASES: Case[] = [
  ...sameName(i32, "add sub mul udiv sdiv urem srem shl lshr ashr and or xor", (name) => `${name} i32 %a, %b`),
  ...sameName(f64, "fadd fsub fmul fdiv frem", (name) => `${name} double %a, %b`),
  ...sameName(i32, "eq ne slt sle sgt sge ult ule ugt uge", (name) => `icmp ${name} i32 %a, %b`),
  ...sameName(f64, "oeq one olt ole ogt oge ueq une", (name) => `fcmp ${name} double %a, %b`),
  ...sameName(i32, "zext sext", (name) => `${name} i32 %a to i64`, i64),
  ...sameName(i32, "uitofp sitofp bitcast", (name) => `${name} i32 %a to float`, f32),
  ...sameName(f32, "fptoui fptosi", (name) => `${name} float %a to i8`, i8),
  ...sameName(i32, "trunc zextOrTrunc sextOrTrunc", () => "trunc i32 %a to i8", i8),
  ...sameName(i32, "smin smax umin umax", (name) => `call i32 @llvm.${name}.i32(i32 %a, i32 %b)`),
  ...sameName(f32, "pow copysign", (name) => `call float @llvm.${name}.f32(float %a, float %b)`),
  ...unary(f32, "sqrt fabs floor ceil round sin cos exp log", (name) => `call float @llvm.${name}.f32(float %a)`),
  ...unary(i32, "ctpop bswap bitreverse", (name) => `call i32 @llvm.${name}.i32(i32 %a)`),
  ...unary(i32, "abs ctlz cttz", (name) => `call i32 @llvm.${name}.i32(i32 %a, i1 false)`),
  ...["sadd", "uadd", "ssub", "usub", "smul", "umul"].map((name): Case => [
    i8,
    (a: any) => a[`${name}WithOverflow`](1),
    `call { i8, i1 } @llvm.${name}.with.overflow.i8(i8 %a, i8 1)
     extractvalue { i8, i1 } %0, 0
     %overflow = extractvalue { i8, i1 } %0, 1`,
  ]),
  [i32, (a) => a.add(1, { nsw: true, name: "sum" }), "%sum = add nsw i32 %a, 1"],
  [i64, (a) => a.and(2n ** 63n, "sign"), "%sign = and i64 %a, -9223372036854775808"],
  [i32, (a) => a.neg().not(), "sub i32 0, %a\nxor i32 %0, -1"],
  [f32, (a) => a.fneg().fmul(0.5, { fast: true }), "fneg float %a\nfmul fast float %0, 5.000000e-01"],
  [f32, (a) => a.fpext(f64).fptrunc(f32), "fpext float %a to double\nfptrunc double %0 to float"],
  [i8, (a) => [a.zextOrTrunc(i32), a.sextOrTrunc(i32)], "zext i8 %a to i32\nsext i8 %a to i32"],
  [ptr, (a) => a.ptrtoint(i64).inttoptr(ptr), "ptrtoint ptr %a to i64\ninttoptr i64 %0 to ptr"],
  [ptr, (a) => a.addrspacecast(pointerType(1)), "addrspacecast ptr %a to ptr addrspace(1)"],
  [ptr, (a) => a.icmp("ugt", null), "icmp ugt ptr %a, null"],
  [f64, (a, b) => [a.fcmp("ult", b), a.isNaN()], "fcmp ult double %a, %b\nfcmp uno double %a, 0.000000e+00"],
  [f32, (a, b) => a.fma(b, 1), "call float @llvm.fma.f32(float %a, float %b, float 1.000000e+00)"],
  [f32, (a, b) => a.fmin(b), "call float @llvm.minnum.f32(float %a, float %b)"],
  [f32, (a, b) => a.fmax(b), "call float @llvm.maxnum.f32(float %a, float %b)"],
  [i32, (a) => a.rotl(3), "call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 3)"],
  [i32, (a, b) => a.rotr(b), "call i32 @llvm.fshr.i32(i32 %a, i32 %a, i32 %b)"],
  [i1, (a) => a.expect(true), "call i1 @llvm.expect.i1(i1 %a, i1 true)"],
  [i1, (a, b) => a.select(0, b.freeze()), "freeze i1 %b\nselect i1 %a, i1 false, i1 %0"],
  [
    Ints,
    (a, b) => a.slt(2).select(a, b),
    `icmp slt ${Ints} %a, splat (i32 2)\nselect <4 x i1> %0, ${Ints} %a, ${Ints} %b`,
  ],
  [Ints, (a) => a.lane(3), "extractelement <4 x i32> %a, i64 3"],
  [Ints, (a) => a.withLane(0, 7), "insertelement <4 x i32> %a, i32 7, i64 0"],
  [Ints, (a) => a.shuffle([3, -1]), `shufflevector ${Ints} %a, ${Ints} poison, <2 x i32> <i32 3, i32 poison>`],
  [Ints, (a, b) => a.shuffle([0, 4], b), `shufflevector ${Ints} %a, ${Ints} %b, <2 x i32> <i32 0, i32 4>`],
  [Ints, (a) => a.reduce("umax"), "call i32 @llvm.vector.reduce.umax.v4i32(<4 x i32> %a)"],
  [Floats, (a) => a.reduce("fadd"), `call float @llvm.vector.reduce.fadd.v2f32(float -0.000000e+00, ${Floats} %a)`],
  [Floats, (a) => a.reduce("fmul"), `call float @llvm.vector.reduce.fmul.v2f32(float 1.000000e+00, ${Floats} %a)`],
  [
    i8,
    (a) => a.splat(2, "v"),
    `%v.splatinsert = insertelement <2 x i8> poison, i8 %a, i64 0
     %v.splat = shufflevector <2 x i8> %v.splatinsert, <2 x i8> poison, <2 x i32> zeroinitializer`,
  ],
  [Point, (a) => a.withField(0, a.field("y")), "extractvalue %Point %a, 1\ninsertvalue %Point %a, double %0, 0"],
  [arrayType(i8, 2), (a) => a.with(0, 5).at(1), "insertvalue [2 x i8] %a, i8 5, 0\nextractvalue [2 x i8] %0, 1"],
];

test.each(CASES.map(([type, emit, text]) => ({ type, emit, text: lines(text) })))("$text", ({ type, emit, text }) => {
  const fn = define(voidType, [type, type], (_, a, b) => emit(a, b));
  expect(bodyOf(fn).replace(/^%\d+ = /gm, "")).toBe(`entry:\n${text}\nret void`);
});

testLLVM("LLVM reprints every operation unchanged", () => {
  const fn = define(voidType, [], (b) => {
    for (const [type, emit] of CASES) emit(b.expr(poison(type)).freeze(), b.expr(poison(type)).freeze());
  });
  expectFixedPoint(printIR(fn.parent!));
});

describe("strategies", () => {
  function body(b: FunctionBuilder, n: Expr): void {
    const x = b.variable(b.const(i32, 2).mul(3).named("six"), "x");
    b.if(n.eq(0, "zero"), () => x.set(n.add(1).named("more")));
    b.return(x.get());
  }
  const namesOf = (options: object) =>
    [...define(i32, [i32], body, options).instructions()].flatMap((i) => i.name || []);

  test("the folder decides, and a constant takes no name", () => {
    expect(namesOf({})).toEqual(["zero", "more", "x"]);
    expect(namesOf({ folder: noFolder })).toEqual(["six", "zero", "more", "x"]);
  });

  test("the built-in inserters also decide the names that come later", () => {
    const inserter = callbackInserter(() => {}, prefixInserter("p."));
    expect(namesOf({ inserter })).toEqual(["p.zero", "p.more", "p.x"]);
    expect(namesOf({ inserter: namelessInserter })).toEqual([]);
  });

  test("the builder's fast-math flags apply", () => {
    const fn = define(f64, [f64], (b, x) => b.return(b.withFastMathFlags({ nnan: true }, () => x.fadd(x).sqrt())));
    expect(bodyOf(fn)).toMatch(/fadd nnan .*\n.*call nnan double @llvm.sqrt/);
  });
});

test("console.log shows a short description", () => {
  define(voidType, [i32], (b, n) => {
    const shown = [n, b.variable(n, "count"), b.alloca(Point, "p")].map((thing) => inspect(thing));
    expect(shown).toEqual(["i32 %a", 'the i32 variable "count"', "the %Point at ptr %p"]);
  });
});
