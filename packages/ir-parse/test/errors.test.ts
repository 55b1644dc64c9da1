import fc from "fast-check";
import { IRError } from "ir-core";
import { ParseError, parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { describeLLVM, llvmError } from "test-support";
import { errorOf } from "./support";

const inBody = (code: string): string => `define void @f(ptr %p, i32 %x) {\n${code}\nret void\n}`;

const FAULTS = [
  "@a = global i8 0\n@a = global i8 0",
  "@a = global ptr @missing",
  "@a = global [2 x i8] [i8 1]",
  "@a = global { i8 } { i16 1 }",
  "@a = global float 0x3FB999999999999A",
  "@a = global i8 0, comdat",
  "@a = internal hidden global i8 0",
  "@a = global i64 udiv (i64 4, i64 2)",
  "@1 = global i8 0\n@0 = global i8 0",
  "%a = type { [1 x %b] }\n%b = type { %a }",
  "@a = external global %missing",
  "declare void @f(void)",
  "declare void @f(i8 %a, i8 %a)",
  "declare void @f(ptr nounwind)",
  "declare void @f() memory(argmem: read, write)",
  "declare internal void @f()",
  "attributes #0 = { unheard_of }",
  "!a = !{!0}",
  "!0 = !DILocation(line: 1)",
  'target datalayout = "p:1"',
  '@a = global [1 x i8] c"a',
  "define void @f() {\n%a = alloca i8\n}",
  inBody("%a = add i64 %x, 1"),
  inBody("%a = add nsw nsw i32 %x, 1"),
  inBody("%x = add i32 1, 1"),
  inBody("%a = add i32 %missing, 1"),
  inBody("%a = add i32 %b, 1\n%b = add i8 1, 1"),
  inBody("%a = store i8 0, ptr %p"),
  inBody("%a = trunc i32 %x to i64"),
  inBody("%a = load atomic i8, ptr %p release, align 1"),
  inBody("%a = load i8, ptr %p, align 3"),
  inBody("%a = getelementptr { i8 }, ptr %p, i32 0, i32 1"),
  inBody("%a = shufflevector <1 x i8> poison, <1 x i8> poison, <1 x i32> <i32 2>"),
  inBody("call void (i8) @f(i32 %x)"),
  inBody("call void @llvm.unheard.of()"),
  inBody('call void asm "", "r"()'),
  inBody("switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ]\na:"),
  inBody("br label %x"),
  inBody("ret i8 0"),
];

describeLLVM("the reason holds LLVM's wording", () => {
  test.each(FAULTS)("%j", (text) => {
    expect(errorOf(text).reason).toContain(/error: (.*)/.exec(llvmError(text)!)![1]);
  });
});

test("an error shows the place, the line and a caret", () => {
  const error = errorOf('; ñ\r\ndefine void @f() {\r\n\t%"é" = frob i8 1\r\n}', "a.ll");
  expect(error).toBeInstanceOf(IRError);
  expect(error).toMatchObject({ sourceName: "a.ll", line: 3, column: 9, reason: "expected instruction opcode" });
  expect(error.message).toBe('a.ll:3:9: expected instruction opcode\n\t%"é" = frob i8 1\n\t       ^');
});

test("an error cuts a long line, and shows no control character", () => {
  const error = errorOf(`@a = global [9999 x i8] [${"i8 1, ".repeat(9999)}\x1b[2J${" ".repeat(9999)}`);
  expect(error.column).toBe(26 + 6 * 9999);
  expect(error.message.length).toBeLessThan(700);
  expect(error.message).not.toContain("\x1b");
});

test.each([
  ["@a =\u00a0global i8 0", "found U+00A0"],
  ["@é = global i8 0", "found U+00E9, which is allowed only between quotes"],
  ["\x1b[32m@a = global i8 0", "colour code"],
])("a stray character is named: %j", (text, reason) => {
  expect(errorOf(text).reason).toContain(reason);
});

test("a wrong argument is named", () => {
  expect(() => parseIR(5 as never)).toThrow("parseIR: expected a string or bytes, got 5");
  expect(() => parseIR("", { file: "a" } as never)).toThrow('unknown option "file"');
});

test("any run of tokens is read and printable, or gives a ParseError", () => {
  const tokens = `void label metadata token ptr i1 i32 float { } [ ] < > ( ) , = * ... x to undef null zeroinitializer
    0 -1 1.0 %x %p %0 @f @0 !0 !{} #0 "s" a: add br call phi select load bitcast getelementptr extractvalue splat`;
  const [word, place] = [fc.constantFrom(...tokens.split(/\s+/)), fc.nat()];
  const lines = FAULTS.map((text) => text.split(/(?<=[ \n(])/));
  const property = fc.property(
    fc.constantFrom(...lines),
    fc.array(fc.tuple(place, word), { maxLength: 3 }),
    (parts, edits) => {
      const changed = [...parts];
      for (const [at, token] of edits) changed[at % parts.length] = `${token} `;
      try {
        return printIR(parseIR(changed.join(""))).startsWith("; ModuleID");
      } catch (error) {
        return error instanceof ParseError;
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
