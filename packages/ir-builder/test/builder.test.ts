import { createHash } from "node:crypto";
import * as ir from "irloom";
import { f64, i32, IRBuilder, Opcode } from "irloom";
import { buildMix, MIX_HASHES } from "../../../bench/mix";
import { mixAsStrings } from "../../../bench/mix-strings";
import { expectRefused, names, start } from "../../ir-core/test/support";

test("the workload mix has the text that LLVM gives it", () => {
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  expect(sha256(ir.printIR(buildMix(ir, 100)))).toBe(MIX_HASHES[100]);
  expect(sha256(mixAsStrings(100))).toBe(MIX_HASHES[100]);
});

describe("insert points", () => {
  test("are saved and restored", () => {
    const { f, b, x, entry } = start();
    const last = b.createAdd(x, 1, "last") as ir.Instruction;
    b.setInsertPoint(last);
    const saved = b.saveAndClearIP();
    expect(b.hasInsertPoint).toBe(false);
    b.setInsertPoint(f.appendBlock());
    b.restoreIP(saved);
    b.createAdd(x, 2, "first");
    b.createAdd(x, 3, "second");
    expect(names(entry.instructions)).toEqual(["first", "second", "last"]);
  });

  test("come back after a throw", () => {
    const { f, b, entry } = start();
    expect(() => b.withInsertPoint(f.appendBlock(), () => b.createRetVoid())).toThrow(ir.IRError);
    expect(b.insertBlock).toBe(entry);
  });

  test("follow their instruction to another block", () => {
    const { b, x, entry } = start();
    const ret = b.createRet(x);
    b.setInsertPoint(ret);
    const tail = entry.splitAt(ret);
    expect((b.createAdd(x, 1) as ir.Instruction).parent).toBe(tail);
  });

  test("are not needed to fold", () => {
    expect(String(new IRBuilder().createMul(i32.const(6), 7))).toBe("i32 42");
  });
});

test("default fast-math flags reach each float operation, and options adjust them", () => {
  const { b, d } = start({ d: f64 }) as any;
  b.fastMathFlags = { nnan: true, ninf: true };
  expect(b.createFAdd(d, d).flags).toEqual({ nnan: true, ninf: true });
  expect(b.createFMul(d, d, { nnan: false, nsz: true }).flags).toEqual({ ninf: true, nsz: true });
  expect(b.withFastMathFlags({}, () => b.createFNeg(d)).flags).toEqual({});
  expect(b.createPHI(i32).flags).toEqual({});
});

test("anything with asValue is an operand", () => {
  const { b, x } = start();
  const sum = b.createAdd({ asValue: () => x }, { asValue: () => x });
  expect(x.users()).toEqual([sum, sum]);
});

test("insert sends an instruction made by hand to the inserter", () => {
  const { b, x, y, entry } = start(undefined, i32, { inserter: ir.prefixInserter("my.") });
  const product = b.insert(ir.BinaryOperator.create(Opcode.Mul, x, y), "product");
  b.insert(ir.FreezeInst.create(product, "kept"));
  expect(names(entry.instructions)).toEqual(["my.product", "kept"]);
  expect(product.users()).toEqual([entry.instructions.last]);
});

describe("strategies", () => {
  test("a folder that must first be made says so", () => {
    expect(() => new ir.IRBuilder(undefined, { folder: ir.targetFolder })).toThrow("call it, as in targetFolder(");
  });

  test("a folder is an object of hooks that may decline", () => {
    const folder = { foldBinOp: (opcode, lhs, rhs) => (opcode === Opcode.Or && lhs === rhs ? lhs : undefined) };
    const { b, x, y } = start(undefined, i32, { folder });
    expect(b.createOr(x, x)).toBe(x);
    expect(b.createOr(x, y)).toBeInstanceOf(ir.BinaryOperator);
    expect(b.createICmpEQ(i32.const(1), 1)).toBeInstanceOf(ir.ICmpInst);
  });

  test("a folder's wrong answer is refused", () => {
    const { m, b, x } = start(undefined, i32, { folder: { foldBinOp: () => f64.const(0) } });
    expectRefused(m, () => b.createAdd(x, x), /folder must give a value of type i32/);
  });

  test("inserters compose, and see no folded operation", () => {
    const seen: string[] = [];
    const inserter = ir.callbackInserter(
      ({ name }) => seen.push(name),
      ir.prefixInserter("a.", ir.prefixInserter("b.")),
    );
    const { b, x } = start(undefined, i32, { inserter });
    b.createRet(b.createAdd(x, b.createAdd(i32.const(1), 2, "folded"), "sum"));
    expect(seen).toEqual(["b.a.sum", ""]);
  });

  test("namelessInserter drops names", () => {
    const { b, x } = start(undefined, i32, { inserter: ir.prefixInserter("a.", ir.namelessInserter) });
    expect(b.createAdd(x, x, "sum").name).toBe("");
  });

  test("an inserter that throws leaves no use behind", () => {
    const refuse = (instruction) => {
      expect(instruction.getOperand(0).users()).toContain(instruction);
      throw new RangeError("not here");
    };
    const { b, x } = start(undefined, i32, { inserter: { insert: refuse } });
    expect(() => b.createAdd(x, 1)).toThrow(RangeError);
    expect(x.hasUses).toBe(false);
  });

  test("callSiteInserter records the caller's line, which the verifier reports", () => {
    const { f, b, x } = start(undefined, i32, { inserter: ir.callSiteInserter() });
    const [phi, here] = [b.createPHI(i32).addIncoming(x, f.entryBlock), new Error().stack!.split("\n")[1]];
    b.createRet(phi);
    expect(here).toContain(phi.callSite!.replace(/\d+$/, ""));
    expect(String(ir.verify(f)[0])).toContain(phi.callSite);
  });
});
