import fc from "fast-check";
import { IRBuilder } from "ir-builder";
import * as ir from "ir-core";
import {
  arrayType,
  BasicBlock,
  constNull,
  constString,
  functionType,
  i32,
  i64,
  Module,
  namedStruct,
  ptr,
  voidType,
} from "ir-core";
import { encodeText } from "ir-core/internal";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { describeLLVM, expectFixedPoint } from "test-support";

function start(name = "f"): { m: Module; f: ir.IRFunction; b: IRBuilder } {
  const m = new Module("m");
  const f = m.addFunction(name, functionType(i32, [i32, i32]));
  return { m, f, b: new IRBuilder(f.appendBlock()) };
}

describe("constants", () => {
  test.each<[ir.Constant, string]>([
    [ir.f32.const(0.1), "float 0x3FB99999A0000000"],
    [ir.f32.const(1e39), "float 0x7FF0000000000000"],
    [ir.f32.fromBits(0x7fa00001), "float 0x7FF4000020000000"],
    [ir.f64.const(-0), "double -0.000000e+00"],
    [ir.f64.const(5e-324), "double 4.940660e-324"],
    [ir.f64.const(1e-7), "double 0x3E7AD7F29ABCAF48"],
    [ir.f16.const(-Infinity), "half 0xHFC00"],
    [ir.bf16.const(-Infinity), "bfloat 0xRFF80"],
    [i64.const(2 ** 40), "i64 1099511627776"],
    [i64.const(2n ** 53n + 1n), "i64 9007199254740993"],
    [i64.const(2n ** 64n - 1n), "i64 -1"],
    [i32.const(-(2 ** 31)), "i32 -2147483648"],
    [ir.i8.const(200), "i8 -56"],
    [ir.i1.const(1), "i1 true"],
    [ir.i128.const(2n ** 127n), "i128 -170141183460469231731687303715884105728"],
    [constString("ñ€😀"), '[10 x i8] c"\\C3\\B1\\E2\\82\\AC\\F0\\9F\\98\\80\\00"'],
    [constString(""), "[1 x i8] zeroinitializer"],
  ])("%s", (constant, text) => expect(printIR(constant)).toBe(text));
});

describe("names", () => {
  test.each([
    ["a-b.c_d", "@a-b.c_d"],
    ["a$b", '@"a$b"'],
    ['q"r', '@"q\\22r"'],
    ["s\\t", '@"s\\\\t"'],
    ["9lives", '@"9lives"'],
    ["größe", '@"gr\\C3\\B6\\C3\\9Fe"'],
  ])("the global %s", (name, text) => {
    expect(printIR(new Module().addGlobal(name, i32))).toBe(`${text} = external global i32`);
  });

  test("an argument named 0 is not the unnamed one", () => {
    const { f } = start();
    f.args[0].name = "0";
    expect(printIR(f)).toContain('@f(i32 %"0", i32 %0)');
  });

  test("variables are numbered before functions, and structs of one name are told apart", () => {
    const m = new Module();
    m.addFunction("", functionType(voidType, []));
    m.addGlobal("", namedStruct("T", [i32]));
    m.addGlobal("", namedStruct("T", [i64]));
    expect(printIR(m)).toBe(
      "\n%T = type { i32 }\n%T.0 = type { i64 }\n\n@0 = external global %T\n@1 = external global %T.0\n\ndeclare void @2()\n",
    );
  });

  test("the name of a module cannot add lines to it", () => {
    expect(parseIR(printIR(new Module("x'\n@evil = global i32 0"))).globals.size).toBe(0);
  });
});

describe("parts of a module", () => {
  const m = parseIR(`
    %T = type { i32, ptr }
    @0 = global %T zeroinitializer
    define i32 @f(i32) nounwind {
      %2 = call i32 @f(i32 %0) cold, !note !0
      br label %3
      ret i32 %2
    }
    !0 = !{!"text"}`);
  const f = m.functions.first!;

  test.each<[string, Parameters<typeof printIR>[0], string]>([
    ["type", arrayType(m.globals.first!.valueType, 2), "[2 x %T]"],
    ["named struct", m.globals.first!.valueType, "%T = type { i32, ptr }"],
    ["variable", m.globals.first!, "@0 = global %T zeroinitializer"],
    ["argument", f.args[0], "i32 %0"],
    ["instruction", f.entryBlock!.instructions.first!, "  %2 = call i32 @f(i32 %0) #1, !note !0"],
    ["block", f.blocks.last!, `\n${"3:".padEnd(50)}; preds = %1\n  ret i32 %2\n`],
    ["node", m.metadata.tuple(["text"]), '!0 = !{!"text"}'],
  ])("a %s has the numbers that it has in the module", (_, part, text) => expect(printIR(part)).toBe(text));

  test("a function is its lines of the module", () => {
    expect(printIR(m)).toContain(`\n\n${printIR(f)}\nattributes #0`);
  });

  test.each([undefined, null, "text", {}])("%p is refused", (subject) => {
    expect(() => printIR(subject as never)).toThrow("printIR: expected a module, value, type or metadata node");
  });

  test("a misspelt option is refused", () => {
    expect(() => printIR(m, { version: 15 } as never)).toThrow('unknown option "version"');
  });
});

describe("unfinished IR", () => {
  test("blocks that are empty or have no terminator, and a phi without entries", () => {
    const { f, b } = start();
    b.createAdd(f.args[0], f.args[1]);
    f.appendBlock("empty");
    b.setInsertPoint(f.appendBlock());
    b.createPHI(i32, "p");
    const lonely = (label: string): string => `\n${label.padEnd(50)}; No predecessors!\n`;
    expect(printIR(f)).toBe(
      `define i32 @f(i32 %0, i32 %1) {\n  %3 = add i32 %0, %1\n${lonely("empty:")}${lonely("4:")}  %p = phi i32 \n}\n`,
    );
  });

  test("an unnamed value that is in no function has no number", () => {
    const { f, b } = start();
    const sum = b.createAdd(f.args[0], f.args[1]) as ir.Instruction;
    const user = b.createMul(sum, sum);
    b.createBr(BasicBlock.create());
    sum.removeFromParent();
    expect(printIR(f)).toContain("  %3 = mul i32 <badref>, <badref>\n  br label <badref>\n");
    expect(printIR(sum)).toMatch(/^ {2}<badref> = add i32 /);
    expect(printIR(user)).toBe("  %3 = mul i32 <badref>, <badref>");
  });

  test("printing between edits numbers afresh", () => {
    const { f, b } = start();
    const exit = b.createRet(b.createAdd(f.args[0], f.args[1]));
    expect(printIR(exit)).toBe("  ret i32 %3");
    b.setInsertPoint(exit.prev!);
    b.createAlloca(ptr);
    expect(printIR(exit)).toBe("  ret i32 %4");
  });
});

describe("extreme shapes do not overflow the stack", () => {
  test("a chain of 50,000 nodes", () => {
    const m = new Module();
    let node = m.metadata.tuple([]);
    for (let i = 0; i < 50_000; i++) node = m.metadata.tuple([node]);
    m.metadata.addNamed("chain", node);
    expect(printIR(m).endsWith("!49999 = !{!50000}\n!50000 = !{}\n")).toBe(true);
  });

  test("20,000 values, each used far from its definition", () => {
    const { m, f, b } = start();
    const sums = Array.from({ length: 20_000 }, () => b.createAdd(f.args[0], f.args[1]));
    b.createRet(sums.reduce((total, sum) => b.createXor(total, sum)));
    expect(printIR(m).endsWith("%40001 = xor i32 %40000, %20002\n  ret i32 %40001\n}\n")).toBe(true);
  });
});

describeLLVM("LLVM prints the same", () => {
  const anyName = fc
    .oneof(fc.string({ unit: "grapheme", maxLength: 6 }), fc.stringMatching(/^[-a-c.$_0-2"\\ ]{0,70}$/))
    .filter((name) => !name.includes("\0"));

  test("for random names and strings in every place", () => {
    const m = new Module("m");
    for (const name of fc.sample(anyName, { seed: 1, numRuns: 500 })) {
      const type = namedStruct(name, [i32]);
      m.addGlobal(name, type, { section: name, initializer: constNull(type) });
      m.addGlobal("", constString(name).type, { initializer: constString(name) });
      const f = m.addFunction(name, functionType(i32, [i32]), { argNames: [name] });
      const b = new IRBuilder(f.appendBlock(name));
      const next = f.appendBlock(name);
      b.createBr(next);
      b.setInsertPoint(next);
      b.createRet(b.createAdd(f.args[0], 1, name)).setMetadata("note", m.metadata.tuple([name]));
    }
    expect(encodeText(printIR(m)).every((byte) => byte < 0x80)).toBe(true);
    expectFixedPoint(printIR(m));
  });

  test("for random numbers, alone and in arrays", () => {
    const m = new Module("m");
    const add = (initializer: ir.Constant): unknown => m.addGlobal("", initializer.type, { initializer });
    const samples = fc.sample(fc.tuple(fc.bigInt({ min: 0n, max: 2n ** 64n - 1n }), fc.nat(63)), {
      seed: 2,
      numRuns: 5000,
    });
    const all = samples.map(([bits, shift]) => bits >> BigInt(shift));
    for (const bits of all.slice(0, 1000)) add(i64.const(bits));
    for (const type of [ir.i8, ir.i16, i32, i64]) {
      add(
        ir.constArray(
          type,
          all.map((bits) => type.const(BigInt.asUintN(type.bits, bits))),
        ),
      );
    }
    for (const type of [ir.f16, ir.f32, ir.f64]) {
      add(
        ir.constArray(
          type,
          all.map((bits) => type.fromBits(BigInt.asUintN(type.bits, bits))),
        ),
      );
    }
    expectFixedPoint(printIR(m));
  });
});
