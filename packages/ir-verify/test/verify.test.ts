// What a caller sees, and the faults that only a model can have, since text with them would not parse.
import { inspect } from "node:util";
import { callSiteInserter, IRBuilder } from "ir-builder";
import {
  BasicBlock,
  BinaryOperator,
  blockAddress,
  BranchInst,
  type CallInst,
  constArray,
  functionType,
  i32,
  i64,
  inlineAsm,
  IRError,
  Module,
  Opcode,
  poison,
  ptr,
  voidType,
} from "ir-core";
import { isLinked, storeOperand } from "ir-core/internal";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { assertValid, verify, VerifyError } from "ir-verify";
import { CASES } from "./cases";

function start() {
  const m = new Module("m");
  const f = m.addFunction("f", functionType(i32, [i32]), { argNames: ["x"] });
  const entry = f.appendBlock("entry");
  const b = new IRBuilder(entry, { inserter: callSiteInserter() });
  const sum = b.createAdd(f.args[0], 1, "sum") as BinaryOperator;
  const ret = b.createRet(sum);
  b.setInsertPoint(ret);
  return { m, f, entry, b, sum, ret };
}

function messagesOf(subject: Parameters<typeof verify>[0]): string[] {
  return verify(subject).map(({ message }) => message);
}

describe("a problem", () => {
  test("says where it is, and which line built the instruction", () => {
    const { m, f, entry, b, sum } = start();
    const early = b.createMul(sum, 2, "early") as BinaryOperator;
    early.moveBefore(sum);
    const [problem, ...others] = verify(m);
    expect(others).toHaveLength(0);
    expect([problem.function === f, problem.block === entry, problem.instruction === early]).toEqual([
      true,
      true,
      true,
    ]);
    expect(problem.text).toBe("%early = mul i32 %sum, 2");
    expect(problem.callSite).toMatch(/verify\.test\.ts:\d+:\d+$/);
    expect(String(problem).split("\n")).toEqual([
      "Instruction does not dominate all uses! (%sum is defined later in the block)",
      "  in function @f, block %entry",
      "    %early = mul i32 %sum, 2",
      `  built at ${problem.callSite}`,
    ]);
    expect([inspect(problem), JSON.parse(JSON.stringify(problem))]).toEqual([String(problem), String(problem)]);
  });

  test("keeps its text when the IR changes", () => {
    const { m, f, ret } = start();
    ret.eraseFromParent();
    const [problem] = verify(m);
    f.name = "renamed";
    expect(String(problem)).toBe(
      "Basic Block in function 'f' does not have terminator!\n  in function @f, block %entry",
    );
  });

  test("of a global or of metadata names that", () => {
    const m = parseIR("@g = common global i32 1\n!llvm.ident = !{!0}\n!0 = !{i32 1}");
    const [first, second] = verify(m);
    expect([first.global === m.getGlobal("g"), first.function]).toEqual([true, undefined]);
    expect(String(first)).toContain("in global @g");
    expect(second.metadata === m.metadata.getNamed("llvm.ident")![0]).toBe(true);
    expect(String(second)).toContain("!{i32 1}");
  });

  test("names the block that two edges come from, when a phi has one entry for it", () => {
    const m = parseIR("define void @f() {\na:\n br i1 true, label %b, label %b\nb:\n phi i8 [0, %a]\n ret void\n}");
    expect(messagesOf(m)).toEqual([expect.stringContaining("(2 edges from %a, but 1 entry for it)")]);
  });
});

describe("assertValid", () => {
  test("throws every problem, and shows the first ten", () => {
    const { m, f } = start();
    assertValid(m);
    for (let i = 0; i < 12; i++) f.appendBlock();
    let error: unknown;
    try {
      assertValid(f);
    } catch (thrown) {
      error = thrown;
    }
    expect([error instanceof VerifyError, error instanceof IRError]).toEqual([true, true]);
    const { problems, message } = error as VerifyError;
    expect(problems).toHaveLength(12);
    expect(message.match(/does not have terminator/g)).toHaveLength(10);
    expect(message).toMatch(/^invalid IR, with 12 problems:\n[^]*\n\.\.\. and 2 more$/);
  });

  test.each([undefined, "define void @f()", i32, {}])("refuses %s", (subject) => {
    expect(() => assertValid(subject as any)).toThrow("assertValid: expected a module or a function");
  });
});

test("a function is checked on its own, even in no module", () => {
  const { m, f } = start();
  m.addFunction("unfinished", functionType(voidType, [])).appendBlock();
  expect([verify(f).length, verify(m).length]).toEqual([0, 1]);
  f.removeFromParent();
  expect(messagesOf(f)).toEqual([]);
});

test("a metadata argument cannot have attributes, which LLVM could not read", () => {
  const m = parseIR('define void @f() { call void @llvm.reloc.none(metadata !"a") ret void }');
  (m.getFunction("f")!.entryBlock!.instructions.first as CallInst).addParamAttr(0, "inreg");
  expect(messagesOf(m)).toEqual(["a metadata argument cannot have attributes"]);
});

test("verifying changes nothing and links no use list", () => {
  for (const { text } of CASES) {
    const m = parseIR(text);
    const state = (): unknown => [
      printIR(m),
      [...m.functions].map((fn) => [fn._isLazy, [...fn._values()].map((value) => isLinked(value))]),
    ];
    const before = state();
    verify(m);
    expect(state()).toEqual(before);
  }
});

type Start = ReturnType<typeof start>;

test.each<[string, (parts: Start) => unknown]>([
  ["Terminator found in the middle of a basic block!", ({ ret, sum }) => ret.clone().insertAfter(sum)],
  ["not embedded in a basic block! (operand 0 is in no block)", ({ sum }) => sum.removeFromParent()],
  [
    "not embedded in a basic block!",
    ({ ret }) => ret.setOperand(0, BinaryOperator.create(Opcode.Add, i32.const(1), i32.const(2))),
  ],
  [
    "Referring to an instruction in another function! (%sum is in @f)",
    ({ m, ret }) => {
      const block = m.addFunction("g", functionType(i32, [])).appendBlock();
      ret.clone().insertBefore(new IRBuilder(block).createUnreachable());
    },
  ],
  [
    "Referring to an argument in another function! (%x is in @f)",
    ({ m, sum }) =>
      sum
        .clone()
        .insertBefore(new IRBuilder(m.addFunction("g", functionType(i32, [])).appendBlock()).createUnreachable()),
  ],
  [
    "Referring to a basic block in another function! (%loose is in no function)",
    ({ f }) => new IRBuilder(f.appendBlock()).createBr(BasicBlock.create("loose")),
  ],
  [
    "a successor is not a basic block",
    ({ f }) => storeOperand(new IRBuilder(f.appendBlock()).createBr(f.blocks.last!), 0, poison(ptr)),
  ],
  [
    "Referencing global in another module! (@g is in no module)",
    ({ m }) => {
      const g = m.addGlobal("g", i32);
      const table = constArray([m.getFunction("f")!, g]);
      m.addGlobal("table", table.type, { initializer: table });
      g.removeFromParent();
    },
  ],
  [
    'Referencing function in another module! (@g is in "other")',
    ({ m, b }) => {
      const g = m.addFunction("g", functionType(voidType, []));
      b.createCall(g, []);
      g.removeFromParent();
      new Module("other").functions.insertBefore(g, undefined);
    },
  ],
  [
    "blockaddress names %gone, which is in no function",
    ({ m, f }) => {
      const block = f.appendBlock("gone");
      m.addGlobal("g", ptr, { initializer: blockAddress(block) });
      block.removeFromParent();
    },
  ],
  [
    "(it is internal, and has no body)",
    ({ m }) => m.addFunction("g", functionType(voidType, []), { linkage: "internal" }),
  ],
  ["invalid linkage for function definition", ({ f }) => (f.linkage = "extern_weak")],
  [
    "Invalid struct return type!",
    ({ m }) => m.addFunction("g", functionType(i32, [ptr])).addParamAttr(0, { sret: i32 }),
  ],
  [
    "Cannot take the address of an inline asm!",
    ({ b }) => b.createFreeze(inlineAsm(functionType(voidType, []), "", "")),
  ],
  [
    "Should be: llvm.ctpop.i32",
    ({ m, b, sum }) => b.createCall(m.addFunction("llvm.ctpop", functionType(i32, [i32])), [sum]),
  ],
  ["Non-atomic load cannot have SynchronizationScope", ({ b }) => (b.createLoad(i32, poison(ptr)).syncScope = "agent")],
  ["Expected no forward declarations!", ({ m, sum }) => sum.setMetadata("note", m.metadata.temporary())],
  [
    "Expected no forward declarations!",
    ({ m }) => m.addGlobal("g", i32).setMetadata("note", m.metadata.tuple([m.metadata.temporary()])),
  ],
  ["Both operands to a binary operator are not of the same type!", ({ sum }) => storeOperand(sum, 1, i64.const(1))],
  ["Function return type does not match", ({ ret }) => storeOperand(ret, 0, i64.const(1))],
  [
    "Branch condition is not 'i1' type!",
    ({ f, sum }) =>
      f.appendBlock().instructions._insertNew(new BranchInst(f.blocks.last!, f.blocks.last!, sum), "", undefined),
  ],
])("%s", (message, damage) => {
  const parts = start();
  damage(parts);
  expect(messagesOf(parts.m)).toContainEqual(expect.stringContaining(message));
});
