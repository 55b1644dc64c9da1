import { callbackInserter, IRBuilder, targetFolder } from "ir-builder";
import {
  type CallInst,
  constNull,
  declareIntrinsic,
  f32,
  f64,
  i1,
  i32,
  i64,
  i8,
  IRError,
  type Module,
  namedStruct,
  poison,
  ptr,
  type Type,
  type Value,
  vectorType,
} from "ir-core";
import { type Intrinsic, intrinsicNamed, intrinsicNamesBeside } from "ir-core/internal";
import { printIR } from "ir-print";
import { expectFixedPoint, testLLVM } from "test-support";
import { farPtr, fixture, type Fixture, floats, ints, many, pairType } from "./cpp-parity/fixture";

function calleeName(call: Value) {
  return (call as CallInst).calledFunction?.name;
}

describe("createIntrinsic", () => {
  test("declares each overload once, with LLVM's attributes", () => {
    const { m, b, u, x, vf } = fixture();
    const [first, second] = [b.createIntrinsic("powi", [u, x]), b.createIntrinsic("llvm.powi", [f64, i32], [u, 2])];
    expect(calleeName(first)).toBe("llvm.powi.f64.i32");
    expect(second.calledFunction).toBe(first.calledFunction);
    expect(first.calledFunction!.attributes.fn.get("memory")).toBe("none");
    expect(calleeName(b.createIntrinsic("powi", [vf, x]))).toBe("llvm.powi.v4f32.i32");
    expect(m.functions.size).toBe(3);
  });

  test("takes a literal's type from a later argument", () => {
    const { b, n } = fixture();
    expect(b.createIntrinsic("umin", [7, n]).args.map(String)).toEqual(["i64 7", "i64 %n"]);
  });

  test("calls every target-independent intrinsic, finding its overloads from the call", () => {
    const { m, b } = fixture();
    const names = intrinsicNamesBeside("llvm.trap");
    const missed = names.filter((name) => {
      const intrinsic = intrinsicNamed(name);
      const declaration = declareSomehow(m, intrinsic, []);
      if (declaration === undefined) return true;
      const { result, params } = declaration.functionType;
      const args = params.map((type, i) => argumentFor(intrinsic, i, type));
      return b.createIntrinsic(result, name, args).calledFunction !== declaration;
    });
    expect(names.length).toBeGreaterThan(500);
    expect(missed).toEqual([]);
  });

  testLLVM("takes metadata, target intrinsics, named structs and the options of a call", () => {
    const { m, b, p, vf, x, node } = fixture();
    b.createIntrinsic(i64, "read_register", [node("rsp")]);
    b.createIntrinsic("type.test", [p, "vtable"]);
    b.createIntrinsic("x86.sse.rcp.ps", [vf], { tail: true, nnan: true });
    b.createIntrinsic("is.constant", [poison(namedStruct("T", [i32]))]);
    b.createIntrinsic("ctpop", [x], { attributes: { ret: "noundef" } });
    b.createMemCpy(p, 4, p, 4, 8, { attributes: { params: ["nonnull"] } });
    b.createRetVoid();
    const text = printIR(m);
    expectFixedPoint(text);
    expect(text).toContain("tail call nnan <4 x float> @llvm.x86.sse.rcp.ps(");
    expect(text).toContain("(ptr nonnull align 4 %p, ptr align 4 %p, i64 8, i1 false)");
  });

  test("leaves out the default bundles, as LLVM does", () => {
    const { b, x } = fixture();
    b.setDefaultOperandBundles([{ tag: "deopt", inputs: [x] }]);
    expect(b.createIntrinsic("trap").bundles).toEqual([]);
  });

  test("keeps the declaration of a call that is in place when the inserter throws", () => {
    const inserter = callbackInserter(() => {
      throw new Error("from the callback");
    });
    const { m, b } = fixture(new IRBuilder(undefined, { inserter }));
    expect(() => b.createIntrinsic("trap")).toThrow("from the callback");
    expect((b.insertBlock.instructions.last as CallInst).calledFunction).toBe(m.getFunction("llvm.trap"));
  });
});

const CANDIDATES = [i32, f64, ptr, vectorType(i32, 840), vectorType(f32, 840), vectorType(ptr, 840)];

/** A declaration with the first overloads that suit. */
function declareSomehow(m: Module, intrinsic: Intrinsic, types: Type[]): CallInst["calledFunction"] {
  if (types.length < intrinsic.overloadCount) {
    return CANDIDATES.reduce<CallInst["calledFunction"]>(
      (found, type) => found ?? declareSomehow(m, intrinsic, [...types, type]),
      undefined,
    );
  }
  try {
    return declareIntrinsic(m, intrinsic.name, types);
  } catch (error) {
    if (error instanceof IRError) return undefined;
    throw error;
  }
}

function argumentFor(intrinsic: Intrinsic, index: number, type: Type) {
  if (type.kind === "metadata") return "text";
  if (type.kind === "token") return constNull(type);
  if (!intrinsic.isImmArg(index)) return poison(type);
  return Number(intrinsic.attributes[index + 2].range?.[0] ?? 0);
}

test("a folded intrinsic needs no insert point and declares nothing", () => {
  const folder = targetFolder("");
  expect(String(new IRBuilder(undefined, { folder }).createBinaryIntrinsic("smax", i32.const(-1), 2))).toBe("i32 2");
  const { m, b } = fixture(new IRBuilder(undefined, { folder }));
  expect(String(b.createMinNum(f64.const(1), 2))).toBe("double 1.000000e+00");
  expect(m.functions.size).toBe(1);
});

test("createMalloc takes the size from the data layout, and uses the module's own malloc", () => {
  const { m, b, declare } = fixture();
  m.setTarget("i686-linux-gnu");
  const malloc = declare("malloc", ptr, [i32]);
  const call = b.createMalloc(i32, pairType, undefined, 10);
  expect(call.calledFunction).toBe(malloc);
  expect(call.args.map(String)).toEqual(["i32 120"]);
});

testLLVM("constrained mode takes the options of plain operations, and ends when it is switched off", () => {
  const { m, b, u, w, x, strict } = fixture();
  strict();
  expect(calleeName(b.createUIToFP(x, f64, { nneg: true }))).toBe("llvm.experimental.constrained.uitofp.f64.i32");
  expect(b.createFCmpOLT(u, w, { nnan: true, name: "less" }).name).toBe("less");
  expect(calleeName(b.createLdexp(u, 3))).toBe("llvm.experimental.constrained.ldexp.f64.i32");
  expect(b.createFPExt(u, f64)).toBe(u);
  b.isFPConstrained = false;
  expect(String(b.createFAdd(f64.const(1), 2))).toBe("double 3.000000e+00");
  b.createRetVoid();
  expectFixedPoint(printIR(m));
});

type Mistake = [message: string, call: (t: Fixture) => unknown, setUp?: (t: Fixture) => unknown];

const untyped = (value: unknown) => value as never;
const strict = (t: Fixture) => t.strict();
const statepoint = (t: Fixture) => t.statepoint();
const last = ({ b }: Fixture) => b.insertBlock.instructions.last as Value;

// prettier-ignore
const MISTAKES: Mistake[] = [
  ['did you mean "llvm.sqrt"?', ({ b, u }) => b.createIntrinsic("sqr", [u])],
  ["the types of llvm.vscale do not follow", ({ b }) => b.createIntrinsic("vscale")],
  ["in place of a literal", ({ b, u }) => b.createIntrinsic("powi", [u, 2])],
  ["llvm.sqrt is overloaded on 1 type, got 0", ({ b, u }) => b.createIntrinsic("sqrt", [], [u])],
  ["llvm.sqrt needs a float or a vector of floats, got i32", ({ b, x }) => b.createIntrinsic("sqrt", [x])],
  ["llvm.ctlz takes 2 arguments, got 1", ({ b, x }) => b.createIntrinsic("ctlz", [x])],
  ["argument 1 of llvm.smax must have type i32, got i64 %n", ({ b, x, n }) => b.createIntrinsic("smax", [x, n])],
  ["200 is out of the signed range of i8", ({ b, byte }) => b.createBinaryIntrinsic("smax", byte, 200)],
  ["argument 1 of llvm.ctlz must be a constant number, got i1 %c", ({ b, x, c }) => b.createIntrinsic("ctlz", [x, c])],
  ["must be from 24 to 256, got 8", ({ b }) => b.createIntrinsic("nvvm.setmaxnreg.inc.sync.aligned.u32", [8])],
  ["llvm.trap gives void here, not i32", ({ b }) => b.createIntrinsic(i32, "trap")],
  ["cannot be named", ({ b }) => b.createIntrinsic("trap", [], "name")],
  ['"nnan" does not apply here', ({ b, x }) => b.createUnaryIntrinsic("ctpop", x, { nnan: true })],
  ["does not suit a result of type i32", ({ b, x }) => b.createIntrinsic("ctpop", [x], { attributes: { ret: "nonnull" } })],
  ["already ends in", ({ b }) => b.createIntrinsic("trap"), ({ b }) => b.createRetVoid()],
  ["there is no insert point", ({ b }) => b.createIntrinsic("trap"), ({ b }) => b.clearInsertionPoint()],
  ["llvm.trap must be a function of type void ()", ({ b }) => b.createIntrinsic("trap"), (t) => t.declare("llvm.trap", i1, [])],
  ["must have the lanes of <4 x float>", ({ b, vf, x }) => b.createLdexp(vf, x)],
  ["malloc must be a function of type ptr (i64)", ({ b, x }) => b.createMalloc(i64, i8, 4, x), (t) => t.declare("malloc", ptr, [i32])],
  ["already ends in", ({ b, x }) => b.createMalloc(i64, i8, 4, x), ({ b }) => b.createRetVoid()],
  ["the callee must be a function of type ptr (i64)", ({ b, f, x }) => b.createMalloc(i64, i8, 4, x, { callee: f })],
  ["must have type ptr", ({ b, far }) => b.createFree(far)],
  ["a size cannot be negative", ({ b, p, q }) => b.createMemCpy(p, 4, q, 4, -1)],
  ["an alignment must be a power of two", ({ b, p, q }) => b.createMemMove(p, 3, q, 4, 8)],
  ["an alignment must be a power of two", ({ b, p }) => b.createMemSet(p, 0, 8, untyped(4n))],
  ["300 is out of range for i8", ({ b, p }) => b.createMemSet(p, 300, 8)],
  ["the intrinsic must be one of", ({ b, p, q }) => b.createMemTransferInst("memset", p, 1, q, 1, 8)],
  ["that no alignment is below", ({ b, p, q }) => b.createElementUnorderedAtomicMemCpy(p, 2, q, 4, 8, 4)],
  ["no multiple of the element size", ({ b, p }) => b.createElementUnorderedAtomicMemSet(p, 0, 6, 4, 4)],
  ["expected an alloca, got ptr %p", ({ b, p }) => b.createLifetimeStart(p)],
  ["expected a thread-local global", ({ b, f }) => b.createThreadLocalAddress(f)],
  ["the condition must be true", ({ b, c, p }) => b.createAssumption(c, { bundles: [{ tag: "nonnull", inputs: [p] }] })],
  ["an alignment must be a power of two", ({ m, b, p }) => b.createAlignmentAssumption(m.dataLayout, p, 12)],
  ["lists one alias scope", ({ b, node }) => b.createNoAliasScopeDeclaration(node("scope"))],
  ["the offset 4 is out of range", ({ b, vi }) => b.createVectorSplice(vi, vi, 4)],
  ["expected 2 to 8 vectors, got 1", ({ b, vi }) => b.createVectorInterleave([vi])],
  ["has no <2 x i32> at lane 1", ({ b, vi }) => b.createExtractVector(vectorType(i32, 2), vi, 1)],
  ["has no <4 x i32> at lane 4", ({ b, vi }) => b.createExtractVector(ints, vi, 4)],
  ["has no <4 x i32> at lane -4", ({ b, sv, vi }) => b.createInsertVector(many, sv, vi, -4)],
  ["expected a vector of integers", ({ b }) => b.createStepVector(floats)],
  ["expected a vector of integers", ({ b, vf }) => b.createAddReduce(vf)],
  ["must have type float, got double %u", ({ b, u, vf }) => b.createFAddReduce(u, vf)],
  ["must have type <4 x i1>, got i1 %c", ({ b, p, c }) => b.createMaskedLoad(ints, p, 4, c)],
  ["a vector of pointers", ({ b, p }) => b.createMaskedGather(ints, p, 4)],
  ["fadd", ({ b, x }) => b.createFAdd(x, x), strict],
  ["cannot have the predicate true", ({ b, u }) => b.createFCmp("true", u, u), strict],
  ["fptrunc", ({ b, s }) => b.createConstrainedFPCast("experimental.constrained.fptrunc", s, f64)],
  ["expected one of llvm.experimental.constrained.*", ({ b, u }) => b.createConstrainedFPBinOp("pow", u, u)],
  ["the rounding mode must be one of", ({ b }) => b.setDefaultConstrainedRounding(untyped("up"))],
  ["the statepoint's callee returns i32, not i64", (t) => t.b.createGCResult(last(t), i64), statepoint],
  ["has no live pointer 1", (t) => t.b.createGCRelocate(last(t), 0, 1, farPtr), statepoint],
  ["has type ptr addrspace(1), not ptr", (t) => t.b.createGCRelocate(last(t), 0, 0, ptr), statepoint],
  ["has no field 2", ({ b, p }) => b.createPreserveStructAccessIndex(pairType, p, 2, 0)],
];

test.each(MISTAKES.map(([message, call, setUp]) => ({ message, call, setUp })))(
  "a mistake is refused with: $message",
  ({ message, call, setUp }) => {
    const t = fixture();
    setUp?.(t);
    const before = printIR(t.m);
    expect(() => call(t)).toThrow(IRError);
    expect(() => call(t)).toThrow(message);
    expect(printIR(t.m)).toBe(before);
  },
);
