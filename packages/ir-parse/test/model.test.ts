import { BasicBlock, i32, type Instruction, type Module, ptr } from "ir-core";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { verify } from "ir-verify";

const TEXT = `
@table = global [1 x ptr] [ptr @later]
define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next1, %loop ]
  %next1 = call i32 @later(ptr getelementptr (i8, ptr @data, i64 1))
  %more = icmp slt i32 %next1, %n
  br i1 %more, label %loop, label %exit
exit:
  ret i32 %i
}
declare i32 @later(ptr)
@data = global i32 0
@other = global i32 0
!a = !{!0}
!0 = !{ptr @data}`;

function local(m: Module, name: string): Instruction {
  return m.getFunction("f")!.symbols.lookup(name) as Instruction;
}

test("the uses of values that were mentioned before their definition are complete", () => {
  const m = parseIR(TEXT);
  expect(
    local(m, "next1")
      .users()
      .map((user) => user.name)
      .sort(),
  ).toEqual(["i", "more"]);
  expect(m.getFunction("later")!.numUses).toBe(2);
  expect(
    local(m, "i")
      .parent!.predecessors()
      .map((block) => block.name)
      .sort(),
  ).toEqual(["entry", "loop"]);
});

test("replacing a global reaches constants and metadata", () => {
  const m = parseIR(TEXT);
  m.getGlobal("data")!.replaceAllUsesWith(m.getGlobal("other")!);
  m.getGlobal("data")!.eraseFromParent();
  expect(printIR(m)).toBe(printIR(parseIR(TEXT.replace("@data = global i32 0", "").replaceAll("@data", "@other"))));
});

test("a global that a constant operand mentions cannot be erased", () => {
  expect(() => parseIR(TEXT).getGlobal("data")!.eraseFromParent()).toThrow("still used");
});

test("parsed names are taken, however a new one arrives", () => {
  const fresh = (): Module => parseIR(TEXT);
  expect(fresh().getFunction("f")!.appendBlock("more").name).toBe("more1");
  expect(fresh().getFunction("f")!.blocks.append(BasicBlock.create("exit")).name).toBe("exit1");
  expect(fresh().getFunction("f")!.symbols.names().sort()).toEqual([
    "entry",
    "exit",
    "i",
    "loop",
    "more",
    "n",
    "next1",
  ]);
  const m = fresh();
  const phi = m.getFunction("f")!.entryBlock!.next!.phis()[0];
  phi.name = "next1";
  expect([phi.name, local(m, "i")]).toEqual(["next11", undefined]);
});

test("types are the builder's own, and modules share no struct", () => {
  expect(parseIR(TEXT).getFunction("later")!.functionType).toMatchObject({ result: i32, params: [ptr] });
  const [a, b] = [0, 1].map(() => parseIR("%s = type { i8 } @g = external global %s").getGlobal("g")!.valueType);
  expect(a).not.toBe(b);
});

test("what only the verifier can judge is read", () => {
  const m = parseIR("define i8 @f() { %a = add i8 %b, 1  %b = add i8 1, 1  ret i8 %a }");
  expect(verify(m).map(({ message }) => message)).toEqual([expect.stringContaining("does not dominate")]);
});

test("a call is read as it is written, and takes nothing from its callee", () => {
  const call = "call i8 @g(ptr %p)";
  const m = parseIR(`declare fastcc zeroext i8 @g(ptr byval(i32))  define i8 @f(ptr %p) { %r = ${call}  ret i8 %r }`);
  expect(printIR(m)).toContain(`%r = ${call}\n`);
});

test("a triple without a layout gets the target's, which then gives the alignments", () => {
  const text = printIR(
    parseIR('target triple = "x86_64-linux-gnu"  define void @f(ptr %p) { load i64, ptr %p  ret void }'),
  );
  expect(text).toMatch(/^target datalayout = "e-m:e-.*-i64:64-/m);
  expect(text).toContain("load i64, ptr %p, align 8");
});
