import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import fc from "fast-check";
import * as irloom from "irloom";
import {
  constString,
  f16,
  f32,
  f64,
  f80,
  functionType,
  i32,
  IRBuilder,
  IRError,
  type MDNode,
  Module,
  namedStruct,
  parseIR,
  printBuilderCode,
  printIR,
  type Value,
} from "irloom";
import {
  corpusFiles,
  execOk,
  reprint,
  ROOT,
  testLLVM,
  testWith,
  tool,
  withoutModuleId,
  writeTempFile,
} from "test-support";
import { SAMPLES } from "./builder-code-samples";

function run(code: string): Module {
  const script = { exports: {} as { build(): Module } };
  new Function("module", "require", transformSync(code, { loader: "ts", format: "cjs" }).code)(script, () => irloom);
  return script.exports.build();
}

/** Asserts that the code for `m` builds the same module, and returns that code. */
function expectRebuilt(m: Module): string {
  const code = printBuilderCode(m);
  expect(printIR(run(code))).toBe(printIR(m));
  return code;
}

/** It runs outside Jest's sandbox, where tsc is slow, and checks the given files but not irloom's own. */
const TYPE_CHECK = `
  const ts = require("typescript");
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const files = process.argv.slice(1);
  const program = ts.createProgram(files, { ...options, rootDir: undefined, noUnusedLocals: true, types: [] });
  for (const file of files) {
    const source = program.getSourceFile(file);
    const errors = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
    console.log(ts.formatDiagnostics(errors, ts.createCompilerHost({})));
  }`;

/** What tsc says of these files, which it knows by their numbers. */
function typeErrors(codes: readonly string[]): string[] {
  const files = codes.map((code, i) => writeTempFile(`${i}.ts`, code));
  return execOk(process.execPath, ["-e", TYPE_CHECK, ...files], { cwd: ROOT }).match(/\d+\.ts\(.*/g) ?? [];
}

function codeFor(text: string): string {
  return expectRebuilt(parseIR(text, { name: "demo" }));
}

/** A function that adds 1 in each of `count` blocks, which are laid out against the flow. */
function longChain(count: number): Module {
  const m = new Module();
  const fn = m.addFunction("chain", functionType(i32, [i32]));
  const b = new IRBuilder(fn.appendBlock());
  let sum: Value = fn.args[0];
  for (const block of Array.from({ length: count }, () => fn.appendBlock()).reverse()) {
    const from = b.insertBlock;
    b.createBr(block);
    b.setInsertPoint(block);
    sum = b.createAdd(b.createPHI(i32).addIncoming(1, from), sum);
  }
  b.createRet(sum);
  return m;
}

describe("the code reads well", () => {
  test("a loop", () => {
    const code = codeFor(`
      define i32 @sum(ptr %items, i64 %n) {
      entry:
        br label %for.body
      for.body:
        %i = phi i64 [ 0, %entry ], [ %i.next, %for.body ]
        %at = getelementptr inbounds i32, ptr %items, i64 %i
        %0 = load i32, ptr %at, align 4
        %i.next = add nuw i64 %i, 1
        %done = icmp eq i64 %i.next, %n
        br i1 %done, label %return, label %for.body
      return:
        ret i32 %0
      }`);
    expect(code).toBe(`import { functionType, i32, i64, IRBuilder, Module, ptr } from "irloom";

export function build(): Module {
  const m = new Module("demo");

  // Functions and globals
  const sum = m.addFunction("sum", functionType(i32, [ptr, i64]), { argNames: ["items", "n"] });

  const [items, n] = sum.args;

  const entry = sum.appendBlock("entry");
  const forBody = sum.appendBlock("for.body");
  const returnBlock = sum.appendBlock("return");

  const b = new IRBuilder(entry);
  b.createBr(forBody);

  b.setInsertPoint(forBody);
  const i = b.createPHI(i64, "i");
  i.addIncoming(0, entry);
  const at = b.createInBoundsGEP(i32, items, [i], "at");
  const v0 = b.createLoad(i32, at);
  const iNext = b.createNUWAdd(i, 1, "i.next");
  const done = b.createICmpEQ(iNext, n, "done");
  b.createCondBr(done, returnBlock, forBody);

  b.setInsertPoint(returnBlock);
  b.createRet(v0);

  // What refers to values that were made later
  i.addIncoming(iNext, forBody);

  return m;
}
`);
  });

  test.each([
    ["@x = global float 0x3FB99999A0000000", 'm.addGlobal("x", f32, { initializer: 0.1 })'],
    ["@x = global i64 -9223372036854775808", "initializer: -9223372036854775808n"],
    ['@x = constant [4 x i8] c"\\C3\\A9\\0A\\00"', 'constString("é\\n")'],
    ['@x = constant [3 x i8] c"\\01\\FF\\02"', "new Uint8Array([1, 255, 2])"],
    ["declare double @llvm.powi.f64.i32(double, i32)", 'declareIntrinsic(m, "llvm.powi", [f64, i32])'],
    ["declare void @f() nounwind", '{ attributes: { fn: "nounwind" } }'],
    ['!llvm.module.flags = !{!0} !0 = !{i32 8, !"PIC Level", i32 2}', 'addModuleFlag("min", "PIC Level", 2)'],
    ["define i8 @f() { %x = add i8 1, 2  ret i8 %x }", "{ folder: noFolder }"],
    ["define void @_ZN3geo4areaEv() { ret void }", "const geoArea = "],
    [
      "%struct.P = type { i8, i8 } define ptr @f(ptr %p) { " +
        "%y = getelementptr inbounds nuw %struct.P, ptr %p, i32 0, i32 1  ret ptr %y }",
      'b.createStructGEP(P, p, 1, "y")',
    ],
  ])("%s", (text, expected) => expect(codeFor(text)).toContain(expected));

  test("a known target implies its data layout", () => {
    expect(expectRebuilt(new Module("a", { target: "wasm32" }))).not.toContain("dataLayout");
  });
});

describe("the module comes back the same", () => {
  test.each(Object.entries(SAMPLES))("%s", (_, text) => void codeFor(text));

  testLLVM("the samples come back as LLVM prints them", () => {
    for (const text of Object.values(SAMPLES)) {
      const expected = reprint(text);
      expect(withoutModuleId(printIR(run(printBuilderCode(parseIR(expected)))))).toBe(expected);
    }
  });

  testWith("corpus", "LLVM's own tests", () => {
    for (const file of corpusFiles("valid").filter((_, i) => i % 20 === 0)) {
      const text = readFileSync(file, "utf8");
      expect(printIR(run(printBuilderCode(parseIR(text, { name: "<stdin>" }))))).toBe(text);
    }
  });

  testWith("llvm-stress-22", "random functions", () => {
    for (const seed of ["1", "2", "3"]) codeFor(execOk(tool("llvm-stress"), ["-seed", seed, "-size", "200"]));
  });

  testWith("clang-22", "C++ with debug info", () => {
    const input = `
      struct List { List *next; virtual ~List(); virtual int size() { return next ? 1 + next->size() : 1; } };
      template <class T> T twice(T x) { static T first = x; return first + x; }
      int count(int n) { try { List l; for (int i = 0; i < n; i++) n -= twice(l.size()); } catch (int e) {} return n; }`;
    for (const flags of ["-O0 --target=x86_64-linux-gnu", "-O3 --target=x86_64-windows-msvc"]) {
      codeFor(execOk(tool("clang"), `-xc++ -S -emit-llvm -g -o - - ${flags}`.split(" "), { input }));
    }
  });

  test("any text, wherever text can be", () => {
    const pieces = ['"', "'", "`", "${m}", "\\", "*/", "\n", "\r", "\u2028", "\u202e", "é", "😀", "\udcff", " ", "1"];
    const words = [
      "__proto__",
      "m",
      "md",
      "b",
      "build",
      "i32",
      "Module",
      "class",
      "undefined",
      "_Z9",
      "a, ".repeat(50),
      "x".repeat(401),
    ];
    const text = fc.string({ unit: fc.constantFrom(...pieces, ...words), minLength: 1, maxLength: 3 });
    const property = fc.property(text, text, (name, other) => {
      const m = new Module(name);
      m.inlineAsm = other;
      const node = m.metadata.tuple([name, m.metadata.node("DIBasicType", { name: other })]);
      m.metadata.addNamed(name, node);
      const type = namedStruct(name, [i32]);
      m.addGlobal(other, type, {
        initializer: irloom.constNull(type),
        section: name,
        comdat: m.getOrInsertComdat(other),
      });
      const attributes = { fn: { strings: { [name]: other } } };
      const fn = m.addFunction(name, functionType(i32, [i32]), { argNames: [other], attributes });
      const b = new IRBuilder(fn.appendBlock(name));
      b.createGlobalString(name + other);
      b.createRet(b.createAdd(fn.args[0], 1, { name, metadata: { [name]: node, [other]: node } }));
      expect(expectRebuilt(m)).not.toMatch(/[\r\u2028\u202e\p{Cs}]/u);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test("any bytes and any float", () => {
    const property = fc.property(fc.uint8Array({ maxLength: 200 }), fc.bigInt(0n, 2n ** 80n - 1n), (bytes, bits) => {
      const m = new Module();
      const floats = [f16, f32, f64, f80].map((type) => type.fromBits(BigInt.asUintN(type.bits, bits)));
      for (const initializer of [constString(bytes), ...floats]) m.addGlobal("", initializer.type, { initializer });
      expectRebuilt(m);
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test("any graph of metadata", () => {
    const graph = fc.array(fc.record({ isDistinct: fc.boolean(), edges: fc.array(fc.nat(), { maxLength: 3 }) }));
    const property = fc.property(graph, (rows) => {
      const m = new Module();
      const nodes = rows.map(() => m.metadata.temporary());
      rows.forEach(({ isDistinct, edges }, i) => {
        const operands = edges.map((edge) => nodes[edge % nodes.length]);
        nodes[i].replaceAllUsesWith(isDistinct ? m.metadata.distinctTuple(operands) : m.metadata.tuple(operands));
      });
      m.metadata.setNamed("roots", nodes.slice(0, 2));
      expectRebuilt(m);
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test("structs that share a name, and the names of fields", () => {
    const m = new Module();
    const [first, second] = [namedStruct("a b", { x: i32 }), namedStruct("a b", [f32])];
    m.addGlobal("second", second);
    m.addGlobal("first", first);
    expect(expectRebuilt(m)).toContain("{ x: i32 }");
  });

  test("a function that is too long for a variable for each value", () => {
    const code = expectRebuilt(longChain(3000));
    expect(code.match(/^ *const /gm)!.length).toBeLessThan(5100);
  });

  test("long chains of metadata and constants", () => {
    const m = new Module();
    let node: MDNode = m.metadata.tuple();
    let constant: irloom.Constant = irloom.constCast(irloom.Opcode.PtrToInt, m.addGlobal("base", i32), i32);
    for (let i = 0; i < 20_000; i++) node = m.metadata.tuple([node]);
    for (let i = 0; i < 1000; i++) constant = irloom.constSub(i32.const(i), constant);
    m.metadata.addNamed("chain", node);
    m.addGlobal("chain", i32, { initializer: constant });
    expectRebuilt(m);
  });

  test("long data has short lines", () => {
    const m = new Module();
    const numbers = irloom.constDataArray(Float64Array.from({ length: 5000 }, (_, i) => i / 7));
    for (const initializer of [numbers, constString("many words ".repeat(5000))]) {
      m.addGlobal("data", initializer.type, { initializer });
    }
    expect(expectRebuilt(m).match(/^.{121}/m)?.[0]).toBeUndefined();
  });

  test("unfinished IR", () => {
    const m = new Module();
    const fn = m.addFunction("f", functionType(i32));
    new IRBuilder(fn.appendBlock()).createPHI(i32).setMetadata("later", m.metadata.temporary());
    fn.appendBlock();
    expectRebuilt(m);
  });
});

/** The code for each sample if every function were too long after its first statement. */
function samplesInParts(): string[] {
  const program = "../src/builder-code/program";
  jest.resetModules();
  jest.doMock(program, () => ({ ...jest.requireActual<object>(program), MOST_STATEMENTS: 1 }));
  const { parseIR, printBuilderCode } = jest.requireActual<typeof irloom>("irloom");
  return Object.values(SAMPLES).map((text) => printBuilderCode(parseIR(text)));
}

test("code in parts builds the same modules", () => {
  const codes = samplesInParts();
  expect(codes.filter((code) => !code.includes("part1();"))).toEqual([]);
  expect(codes.map((code) => printIR(run(code)))).toEqual(Object.values(SAMPLES).map((text) => printIR(parseIR(text))));
});

test("the code type-checks, with nothing unused", () => {
  const codes = [...Object.values(SAMPLES), ""].map((text) => printBuilderCode(parseIR(text)));
  const mistake = 'import { i32 } from "irloom"; i32.const("1");';
  expect(typeErrors([mistake, ...codes, ...samplesInParts()])).toEqual([expect.stringMatching(/^0\.ts.*TS2345/)]);
});

test("what is not in the module is refused", () => {
  const m = parseIR("@g = global i8 0  define ptr @f(i8 %x) { %y = add i8 %x, 1  store i8 %y, ptr @g  ret ptr null }");
  m.getGlobal("g")!.removeFromParent();
  expect(() => printBuilderCode(m)).toThrow(/@g .* was removed/);
  m.getFunction("f")!.entryBlock!.instructions.first!.removeFromParent();
  expect(() => printBuilderCode(m)).toThrow(/%y .* was removed/);
  expect(() => printBuilderCode("@g = global i8 0" as any)).toThrow(IRError);
});
