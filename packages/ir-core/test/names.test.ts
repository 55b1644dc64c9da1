import fc from "fast-check";
import * as ir from "irloom";
import { functionType, i32, Module, printIR, voidType } from "irloom";
import { describeLLVM, expectFixedPoint, runCpp, testWith } from "test-support";
import { names, start } from "./support";

test.each([
  ["a-b.c_d", "@a-b.c_d"],
  ["a$b", '@"a$b"'],
  ['q"r', '@"q\\22r"'],
  ["s\\t", '@"s\\\\t"'],
  ["9lives", '@"9lives"'],
  ["größe", '@"gr\\C3\\B6\\C3\\9Fe"'],
])("the global %s is written %s", (name, text) => {
  expect(printIR(new Module().addGlobal(name, i32))).toContain(`${text} = `);
});

test("an argument named 0 is not the unnamed one", () => {
  const f = new Module().addFunction("f", functionType(voidType, [i32, i32]), { argNames: ["0"] });
  f.appendBlock();
  expect(printIR(f)).toContain('(i32 %"0", i32 %0)');
});

test("a function has one counter", () => {
  const { b, x } = start({ x: i32 });
  const values = ["x", "y", "y", "x1", "entry"].map((name) => b.createAdd(x, 1, name));
  expect(names(values)).toEqual(["x1", "y", "y2", "x13", "entry4"]);
});

test("globals and structs that share a name are told apart", () => {
  const m = new Module();
  for (let i = 0; i < 2; i++) m.addGlobal("g", ir.namedStruct("T", [i32]), { linkage: "internal" });
  expect(printIR(m)).toContain("@g = internal global %T\n@g.1 = internal global %T.0\n");
});

test("unnamed variables are numbered before unnamed functions", () => {
  const m = new Module();
  m.addFunction("", functionType(voidType, []));
  for (let i = 0; i < 2; i++) m.addGlobal("", i32);
  expect(printIR(m).match(/@\d/g)).toEqual(["@0", "@1", "@2"]);
});

test("long local names are cut to 1,024 bytes and kept distinct", () => {
  const { b, x } = start();
  const values = ["a", "b", "c"].map((end) => b.createAdd(x, 1, "n".repeat(2000) + end));
  expect(values.map(({ name }) => name.length)).toEqual([1024, 1024, 1024]);
  expect(new Set(names(values)).size).toBe(3);
});

test.each([
  ["ñ€😀", '[10 x i8] c"\\C3\\B1\\E2\\82\\AC\\F0\\9F\\98\\80\\00"'],
  ["", "[1 x i8] zeroinitializer"],
])("the C string %j is %s", (text, printed) => {
  expect(printIR(ir.constString(text))).toBe(printed);
});

describeLLVM("judged by LLVM", () => {
  const rawByte = fc.integer({ min: 0xdc80, max: 0xdcff }).map((unit) => String.fromCharCode(unit));
  const unit = fc.oneof(fc.string({ unit: "binary-ascii", maxLength: 1 }), fc.string({ unit: "binary" }), rawByte);
  const texts = fc.sample(fc.string({ unit, maxLength: 6 }), { seed: 22, numRuns: 2000 });

  test("random names and strings print as LLVM prints them", () => {
    const { m, f, b, x } = start();
    for (const text of texts) {
      const name = text.replaceAll("\0", "");
      const initializer = ir.constStruct(ir.namedStruct(name, [ir.constString(text).type]), [ir.constString(text)]);
      m.addGlobal(name, initializer.type, { initializer, section: name });
      const block = f.appendBlock(name);
      b.createBr(block);
      b.setInsertPoint(block);
      b.createAdd(x, 1, name);
    }
    b.createRet(b.createAdd(x, 1, "é".repeat(600)));
    expectFixedPoint(printIR(m));
  });
});

testWith("c++", "names are made unique as in C++", () => {
  const asked = fc.sample(fc.constantFrom("a", "b", "a1", "a2", "a12", "b.", "1"), { seed: 22, numRuns: 500 });
  const expected = runCpp(
    `#include "llvm/IR/Module.h"
     #include "llvm/Support/raw_ostream.h"
     #include <iostream>
     using namespace llvm;
     int main() {
       LLVMContext context;
       Module m("", context);
       auto type = FunctionType::get(Type::getVoidTy(context), false);
       auto f = Function::Create(type, Function::ExternalLinkage, "f", m);
       for (std::string name; std::cin >> name;) {
         outs() << BasicBlock::Create(context, name, f)->getName() << " ";
         outs() << Function::Create(type, Function::ExternalLinkage, name, m)->getName() << "\\n";
       }
     }`,
    { input: asked.join(" ") },
  );
  const m = new Module();
  const f = m.addFunction("f", functionType(voidType, []), { linkage: "internal" });
  const given = asked.map(
    (name) => `${f.appendBlock(name).name} ${m.addFunction(name, f.functionType, { linkage: "internal" }).name}\n`,
  );
  expect(given.join("")).toBe(expected);
});

test.each(["t", "a b", "9x", "sixteen.letters.", "seventeen.letters", "n".repeat(65)])(
  "each value that asks for the name %j gets the next number",
  (stem) => {
    const { m, f, b, x } = start();
    const values = Array.from({ length: 1002 }, () => b.createAdd(x, 1, stem));
    b.createRet(values[1001]);
    const expected = values.map((_, i) => stem + (i || ""));
    expect(names(values)).toEqual(expected);
    expect(names(ir.parseIR(printIR(m)).getFunction("f")!.entryBlock!.instructions)).toEqual([...expected, ""]);
    expect(f.symbols.lookup(`${stem}1000`)).toBe(values[1000]);
  },
);

test("a number past a million is kept whole", () => {
  const { b, x } = start();
  const value = b.createAdd(x, 1, "t");
  for (let i = 0; i < 1_100_000; i++) value.name = ["x", "y"][i & 1];
  expect(printIR(value)).toBe("  %y1100000 = add i32 %x, 1");
});

// It stands last, since it fills the table of stems for the tests after it.
test("names stay unique when there are more repeated ones than the table of stems takes", () => {
  const { f, b, x } = start();
  const stems = Array.from({ length: 5000 }, (_, i) => `v${i}.`);
  const values = stems.flatMap((stem) => [b.createAdd(x, 1, stem), b.createAdd(x, 1, stem)]);
  expect(names(values)).toEqual(stems.flatMap((stem, i) => [stem, stem + (i + 1)]));
  expect(b.createAdd(x, 1, "v4999.5000").name).toBe("v4999.50005001");
  expect(values.every((value) => f.symbols.lookup(value.name) === value)).toBe(true);
  expect(f.symbols.size).toBe(values.length + 4);
});
