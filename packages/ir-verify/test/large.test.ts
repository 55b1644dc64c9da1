// Shapes on which recursion would overflow the stack. The benchmarks measure how their time grows.
import { parseIR } from "ir-parse";
import { verify } from "ir-verify";

const SIZE = 15_000;

function lines(line: (i: number) => string): string {
  return Array.from({ length: SIZE }, (_, i) => line(i)).join("\n");
}

test.each<[string, () => string]>([
  [
    "a long block, whose operands are far away",
    () => `define void @f(i32 %v) { ${lines((i) => `%v${i} = add i32 %v${i === 0 ? "" : i >> 1}, 1`)} ret void }`,
  ],
  [
    "nested loops around a convergence token",
    () => `define void @f(i1 %c) convergent { %t0 = call token @llvm.experimental.convergence.entry() br label %in0
      ${lines((i) => `in${i}: %t${i + 1} = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %t${i})] br label %in${i + 1}`)}
      in${SIZE}: br label %out0
      ${lines((i) => `out${i}: br i1 %c, label %in${SIZE - 1 - i}, label %out${i + 1}`)}
      out${SIZE}: ret void }`,
  ],
  [
    "a switch and a phi with many cases",
    () => `define i32 @f(i32 %x) { entry: switch i32 %x, label %exit [ ${lines((i) => `i32 ${i}, label %b${i}`)} ]
      ${lines((i) => `b${i}: br label %exit`)}
      exit: %r = phi i32 [0, %entry] ${lines((i) => `, [${i}, %b${i}]`)} ret i32 %r }`,
  ],
  [
    "a chain of cleanups",
    () => `define void @f() personality ptr @f { invoke void @f() to label %exit unwind label %p0 exit: ret void
      ${lines((i) => `p${i}: %c${i} = cleanuppad within none [] cleanupret from %c${i} unwind ${i + 1 < SIZE ? `label %p${i + 1}` : "to caller"}`)} }`,
  ],
  ["a chain of aliases", () => `@a0 = global i8 0 ${lines((i) => `@a${i + 1} = alias i8, ptr @a${i}`)}`],
  [
    "a chain of types in !tbaa",
    () => `define void @f(ptr %p) { store i8 0, ptr %p, !tbaa !{!${SIZE}, !${SIZE}, i64 0} ret void }
      !0 = !{!"root"} ${lines((i) => `!${i + 1} = !{!"type", !${i}, i64 0}`)}`,
  ],
])("%s", (_, text) => {
  expect(verify(parseIR(text())).map(String)).toEqual([]);
});

test("a problem in each of many unnamed instructions", () => {
  const problems = verify(
    parseIR(`define void @f() { ${lines((i) => `%${i + 1} = add i32 %${SIZE + 1}, 1`)} add i32 0, 0 ret void }`),
  );
  expect(problems).toHaveLength(SIZE);
  expect(problems.at(-1)!.text).toBe(`%${SIZE} = add i32 %${SIZE + 1}, 1`);
});

test("a report shows only the start of a long instruction", () => {
  const [problem] = verify(
    parseIR(`define void @f() { ret void b: phi i8 [0, %b] ${lines(() => ", [0, %b]")} ret void }`),
  );
  expect(problem.text!.length).toBeGreaterThan(SIZE);
  expect(String(problem).length).toBeLessThan(1000);
});
