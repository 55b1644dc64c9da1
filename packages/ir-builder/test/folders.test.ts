import { constantFolder, type Folder, IRBuilder, noFolder, simplifyFolder, targetFolder } from "ir-builder";
import * as ir from "ir-core";
import { f32, f64, i1, i32, i64, i8, IRError, Opcode, ptr, type Value } from "ir-core";
import { printIR } from "ir-print";

const Record = ir.structType([i8, i64, ptr, i1]);
const Lanes = ir.vectorType(i32, 2);

function setup(folder: Folder) {
  const m = new ir.Module("folds", { target: "x86_64-linux-gnu" });
  const s = m.addGlobal("s", ir.arrayType(i8, 4), { initializer: ir.constString("abc") });
  const argNames = ["x", "y", "c", "d", "p", "v", "r"];
  const f = m.addFunction("f", ir.functionType(ir.voidType, [i32, i32, i1, f64, ptr, Lanes, Record]), { argNames });
  const [x, y, c, d, p, v, r]: Value[] = [...f.args];
  const block = f.appendBlock("entry");
  return { b: new IRBuilder(block, { folder }), block, s, x, y, c, d, p, v, r };
}

type Case = [title: string, build: (world: ReturnType<typeof setup>) => Value, expected: string];

/** Each case gives the text of a constant, the name of an argument, or the opcode of an instruction that is made. */
function testFolds(folder: Folder, cases: Case[]) {
  test.each(cases)("%s", (_, build, expected) => {
    const result = build(setup(folder));
    if (result instanceof ir.Instruction) expect(result.opcodeName).toBe(expected);
    else if (result instanceof ir.Argument || result instanceof ir.GlobalValue) expect(result.name).toBe(expected);
    else expect(printIR(result).trim()).toBe(expected);
  });
}

const CONSTANT_CASES: Case[] = [
  ["division by zero", ({ b }) => b.createSDiv(i32.const(1), 0), "i32 poison"],
  ["a division that overflows", ({ b }) => b.createSDiv(i8.const(-128), -1), "i8 poison"],
  ["a shift too far", ({ b }) => b.createShl(i8.const(1), 8), "i8 poison"],
  ["nsw plays no part", ({ b }) => b.createNSWAdd(i8.const(127), 1), "i8 -128"],
  ["a shift past 32 bits", ({ b }) => b.createShl(i64.const(1), 40), "i64 1099511627776"],
  ["a sum past 2 ** 53", ({ b }) => b.createAdd(i64.const(2 ** 53 - 1), 2), "i64 9007199254740993"],
  ["a product past 32 bits", ({ b }) => b.createMul(i64.const(65536), -65536), "i64 -4294967296"],
  ["an unsigned division", ({ b }) => b.createUDiv(i8.const(200), 3), "i8 66"],
  ["an unsigned comparison", ({ b }) => b.createICmpULT(i8.const(1), 200), "i1 true"],
  ["a sum of doubles", ({ b }) => b.createFAdd(f64.const(0.1), 0.2), "double 0x3FD3333333333334"],
  ["a quotient of floats", ({ b }) => b.createFDiv(f32.const(1), 3), "float 0x3FD5555560000000"],
  ["a NaN keeps its payload", ({ b }) => b.createFAdd(f32.fromBits(0x7fa00001), 1), "float 0x7FFC000020000000"],
  ["an integer is rounded", ({ b }) => b.createSIToFP(i32.const(16777217), f32), "float 0x4170000000000000"],
  ["a float out of range", ({ b }) => b.createFPToSI(f64.const(128), i8), "i8 poison"],
  ["an address that does not move", ({ b, s }) => b.createInBoundsGEP(s.valueType, s, [0, 0]), "s"],
  ["a select", ({ b }) => b.createSelect(i1.const(false), i32.const(1), i32.const(2)), "i32 2"],
  ["a field", ({ b }) => b.createExtractValue(ir.constNull(Record), [2]), "ptr null"],
  ["no constant can stand for it", ({ b, s }) => b.createMul(b.createPtrToInt(s, i64), 3), "mul"],
  ["arithmetic on ppc_fp128", ({ b }) => b.createFAdd(ir.ppcF128.const(1), 2), "fadd"],
];

describe("constantFolder", () => {
  testFolds(constantFolder, [...CONSTANT_CASES, ["x + 0 is left", ({ b, x }) => b.createAdd(x, 0), "add"]]);
});

describe("noFolder", () => {
  testFolds(noFolder, [["constants are left", ({ b }) => b.createAdd(i32.const(1), 2), "add"]]);
});

describe("targetFolder", () => {
  const sizeOfRecord: Case[1] = ({ b }) => b.createPtrToInt(b.createGEP(Record, ir.constNull(ptr), [1]), i64);
  const joinedBytes: Case[1] = ({ b }) => b.createBitCast(ir.constVector([i8.const(1), i8.const(2)]), ir.i16);
  testFolds(targetFolder(ir.resolveTarget("x86_64-linux-gnu").dataLayout), [
    ...CONSTANT_CASES,
    ["a size", sizeOfRecord, "i64 32"],
    [
      "an offset",
      ({ b, s }) => b.createGEP(s.valueType, s, [0, 2]),
      "ptr getelementptr inbounds nuw (i8, ptr @s, i64 2)",
    ],
    ["little-endian lanes", joinedBytes, "i16 513"],
    ["an intrinsic", ({ b }) => b.createBinaryIntrinsic("llvm.smax", i32.const(-1), i32.const(4)), "i32 4"],
    ["pow is left", ({ b }) => b.createBinaryIntrinsic("llvm.pow", f64.const(2), f64.const(0.5)), "call"],
  ]);
  testFolds(targetFolder("E-p:32:32"), [
    ["a size with short pointers", sizeOfRecord, "i64 20"],
    ["big-endian lanes", joinedBytes, "i16 258"],
  ]);

  test.each([undefined, 64, "x86_64"])("refuses %p as a layout", (layout) => {
    expect(() => targetFolder(layout as string)).toThrow(IRError);
  });
});

describe("simplifyFolder", () => {
  testFolds(simplifyFolder, [
    ...CONSTANT_CASES,
    ["0 + x", ({ b, x }) => b.createAdd(i32.const(0), x), "x"],
    ["0 - x is left", ({ b, x }) => b.createSub(i32.const(0), x), "sub"],
    ["x - x", ({ b, x }) => b.createSub(x, x), "i32 0"],
    ["~~x", ({ b, x }) => b.createNot(b.createNot(x)), "x"],
    ["(y + x) - y", ({ b, x, y }) => b.createSub(b.createAdd(y, x), y), "x"],
    ["(x + 1000) - 1000", ({ b, x }) => b.createSub(b.createAdd(x, 1000), 1000), "x"],
    ["v * 1", ({ b, v }) => b.createMul(v, 1), "v"],
    ["v ^ v", ({ b, v }) => b.createXor(v, v), "<2 x i32> zeroinitializer"],
    ["v <= v", ({ b, v }) => b.createICmpSLE(v, v), "<2 x i1> splat (i1 true)"],
    ["(x & 7) < 8", ({ b, x }) => b.createICmpULT(b.createAnd(x, 7), 8), "i1 true"],
    ["zext c != 0", ({ b, c }) => b.createICmpNE(b.createZExt(c, i32), 0), "c"],
    ["p >= null", ({ b, p }) => b.createICmpUGE(p, null), "i1 true"],
    ["select c, x, x", ({ b, c, x }) => b.createSelect(c, x, x), "x"],
    ["trunc (sext x)", ({ b, x }) => b.createTrunc(b.createSExt(x, i64), i32), "x"],
    ["zext (trunc x) is left", ({ b, x }) => b.createZExt(b.createTrunc(x, i8), i32), "zext"],
    ["fptrunc (fpext d)", ({ b, d }) => b.createFPTrunc(b.createFPExt(d, ir.f128), f64), "d"],
    ["fpext (fptrunc d) is left", ({ b, d }) => b.createFPExt(b.createFPTrunc(d, f32), f64), "fpext"],
    ["inttoptr (ptrtoint p) is left", ({ b, p }) => b.createIntToPtr(b.createPtrToInt(p, i64), ptr), "inttoptr"],
    ["- -d", ({ b, d }) => b.createFNeg(b.createFNeg(d)), "d"],
    ["d + 0 is left", ({ b, d }) => b.createFAdd(d, 0), "fadd"],
    ["d + 0 with nsz", ({ b, d }) => b.createFAdd(d, 0, { nsz: true }), "d"],
    ["d - d is left", ({ b, d }) => b.createFSub(d, d), "fsub"],
    ["d - d with fast", ({ b, d }) => b.createFSub(d, d, { fast: true }), "double 0.000000e+00"],
    ["d == d is left", ({ b, d }) => b.createFCmpOEQ(d, d), "fcmp"],
    ["d == d with nnan", ({ b, d }) => b.createFCmpOEQ(d, d, { nnan: true }), "i1 true"],
    ["the first field's address", ({ b, p }) => b.createStructGEP(Record, p, 0), "p"],
    ["a vector of addresses is left", ({ b, p }) => b.createGEP(i8, p, [ir.constNull(Lanes)]), "getelementptr"],
    ["a field put back", ({ b, r }) => b.createInsertValue(r, b.createExtractValue(r, [1]), [1]), "r"],
    [
      "an inserted field",
      ({ b, r, p, c }) => b.createExtractValue(b.createInsertValue(b.createInsertValue(r, p, [2]), c, [3]), [2]),
      "p",
    ],
    ["an inserted lane", ({ b, v, x, y }) => b.createExtractElement(b.createInsertElement(v, x, y), y), "x"],
    [
      "a lane that may be overwritten is left",
      ({ b, v, x, y }) => b.createExtractElement(b.createInsertElement(b.createInsertElement(v, x, 0), y, y), 0),
      "extractelement",
    ],
    ["a shuffle in place", ({ b, v }) => b.createShuffleVector(ir.poison(Lanes), v, [2, -1]), "v"],
    ["umax x, x", ({ b, x }) => b.createBinaryIntrinsic("llvm.umax", x, x), "x"],
  ]);
});

describe("a folder of one's own", () => {
  test("needs only the hooks that it uses, and sees checked operands and flags", () => {
    const foldBinOp = jest.fn((opcode: Opcode, lhs: Value) => (opcode === Opcode.Or ? lhs : undefined));
    const { b, block, x } = setup({ foldBinOp });
    expect(b.createOr(x, 1)).toBe(x);
    b.createICmpEQ(b.createNSWAdd(x, 2), 0);
    expect(foldBinOp).toHaveBeenLastCalledWith(Opcode.Add, x, i32.const(2), { nsw: true });
    expect([...block.instructions].map(({ opcodeName }) => opcodeName)).toEqual(["add", "icmp"]);
  });

  test("may not give a value of another type", () => {
    const { b, block, x } = setup({ foldCmp: (_, lhs) => lhs });
    expect(() => b.createICmpEQ(x, 0)).toThrow(/the folder must give a value of type i1/);
    expect(block.instructions.size).toBe(0);
  });
});
