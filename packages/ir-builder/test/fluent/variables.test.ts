import fc from "fast-check";
import {
  type BasicBlock,
  callbackInserter,
  defineFunction,
  DIBuilder,
  type Expr,
  f64,
  type Folder,
  type FunctionBuilder,
  functionType,
  i1,
  i32,
  type I32,
  i64,
  Module,
  Opcode,
  PHINode,
  printIR,
  type Value,
  type Variable,
  verify,
  voidType,
} from "irloom";
import { lli, testLLVM } from "test-support";
import { bodyOf, declarePrintf, define, lines, trivialPhis } from "./support";

function phisOf(fn: ReturnType<typeof define>): string[] {
  return [...fn.blocks].flatMap((block) => block.phis()).map(String);
}

test("a variable gets a phi only where different values meet", () => {
  const fn = define(i32, [i1, i32], (b, flag, n) => {
    const [changed, untouched, reset] = ["changed", "untouched", "reset"].map((name) => b.variable(n, name));
    const big = b.variable(i32.const(1e6));
    b.if(flag, () => {
      changed.update((value) => value.add(1));
      reset.set(n);
      big.set(1e6);
    });
    b.return(changed.get().add(untouched.get()).add(reset.get()).add(big.get()));
  });
  expect(bodyOf(fn)).toBe(
    lines(`
    entry:
      br i1 %a, label %if.then, label %if.end
    if.then:
      %changed.next = add i32 %b, 1
      br label %if.end
    if.end:
      %changed = phi i32 [ %b, %entry ], [ %changed.next, %if.then ]
      %0 = add i32 %changed, %b
      %1 = add i32 %0, %b
      %2 = add i32 %1, 1000000
      ret i32 %2`),
  );
});

test("get reads at the moment of the call", () => {
  const fn = define(i32, [i32], (b, n) => {
    const x = b.variable(n);
    const before = x.get();
    x.set(1);
    b.return(before.add(x.get()));
  });
  expect(bodyOf(fn)).toContain("add i32 %a, 1");
});

test("two edges from one block give two entries", () => {
  const fn = define(i32, [i32], (b, n) => {
    const x = b.variable(n, "x");
    const [other, end] = [b.function.appendBlock("other"), b.function.appendBlock("end")];
    b.createSwitch(n, other).addCase(1, end).addCase(2, end);
    b.setInsertPoint(other);
    x.set(7);
    b.createBr(end);
    b.setInsertPoint(end);
    b.return(x.get());
  });
  expect(phisOf(fn)).toEqual(["%x = phi i32 [ %a, %entry ], [ %a, %entry ], [ 7, %other ]"]);
});

test("a value that goes round an irreducible loop needs no phi", () => {
  const fn = define(i32, [i1, i32], (b, flag, n) => {
    const x = b.variable(n, "x");
    const [left, right, end] = ["left", "right", "end"].map((name) => b.function.appendBlock(name));
    b.createCondBr(flag, left, right);
    for (const [block, next] of [
      [left, right],
      [right, left],
    ]) {
      b.setInsertPoint(block);
      x.set(x.get());
      b.createCondBr(flag, next, end);
    }
    b.setInsertPoint(end);
    b.return(x.get());
  });
  expect(phisOf(fn)).toEqual([]);
  expect(bodyOf(fn)).toContain("ret i32 %b");
});

test("a jump past the declaration reads poison, and an unreachable block adds no phi", () => {
  const fn = define(i32, [i1, i32], (b, flag, n) => {
    const [declare, stray, end] = ["declare", "stray", "end"].map((name) => b.function.appendBlock(name));
    const y = b.variable(n, "y");
    b.createCondBr(flag, declare, end);
    b.setInsertPoint(declare);
    const x = b.variable(n, "x");
    b.createBr(end);
    b.setInsertPoint(stray);
    y.set(y.get().add(1));
    b.createBr(end);
    b.setInsertPoint(end);
    b.return(x.get().add(y.get()));
  });
  expect(phisOf(fn)).toEqual(["%x = phi i32 [ poison, %entry ], [ %b, %declare ], [ poison, %stray ]"]);
});

test("an Expr follows a phi that is replaced, also when uses were asked for meanwhile", () => {
  let read: Expr;
  let detached: Value;
  const fn = define(i32, [i1, i32], (b, flag, n) => {
    const x = b.variable(n);
    b.if(flag, () => {});
    read = x.get();
    const sum = read.add(1, "sum");
    expect(read.asValue().users()).toEqual([sum.asValue()]);
    detached = b.insertBlock.instructions.last!.clone();
    b.return(sum);
  });
  expect(read!.asValue()).toBe(fn.args[1]);
  expect(new Set(fn.args[1].users())).toEqual(new Set([fn.symbols.lookup("sum"), detached!]));
});

test("a folder sees a read as an opaque phi, and the inserter sees only the finished phis", () => {
  const operands: Value[] = [];
  const folder: Folder = { foldBinOp: (_opcode, lhs) => void operands.push(lhs) };
  const phis: string[] = [];
  const inserter = callbackInserter((made) => made.opcode === Opcode.PHI && phis.push(String(made)));
  const body = (b: FunctionBuilder, n: Expr): void => {
    const [sum, step] = [b.variable(n, "sum"), b.variable(i32.const(2), "step")];
    b.doWhile(
      () => sum.set(sum.get().add(step.get())),
      () => sum.get().slt(9),
    );
  };
  define(voidType, [i32], body, { folder, inserter });
  expect(operands).toEqual([expect.any(PHINode)]);
  expect(phis).toEqual(["%sum = phi i32 [ %a, %entry ], [ %sum.next, %do.body ]"]);
});

test("a variable can be used before a terminator, but not in the middle of a block", () => {
  define(i32, [i1, i32], (b, flag, n) => {
    const x = b.variable(n, "x");
    const { insertBlock: entry } = b;
    n.add(1);
    b.if(flag, () => {});
    b.withInsertPoint(entry.terminator!, () => x.set(n.mul(2, "late")));
    b.withInsertPoint(entry.instructions.first!, () => {
      expect(() => x.get()).toThrow('get: the i32 variable "x" can be used only at the end of a block');
    });
    b.return(x.get());
    expect(bodyOf(b.function)).toContain("%late = mul");
  });
});

test("a variable with debug info has a record at each assignment and phi", () => {
  const m = new Module("debug");
  const di = new DIBuilder(m);
  const file = di.createFile("a.c", ".");
  di.createCompileUnit("DW_LANG_C", file, "test");
  const fn = m.addFunction("f", functionType(f64, [i1]), { argNames: ["flag"] });
  const options = { spFlags: ["DISPFlagDefinition"] } as const;
  const scope = (fn.subprogram = di.createFunction(file, "f", "", file, 1, di.createSubroutineType([]), 1, options));
  const debug = di.createAutoVariable(scope, "x", file, 2, di.createBasicType("double", 64, "DW_ATE_float"));
  defineFunction(fn, (b, flag) => {
    expect(() => b.variable(f64.const(0), { debug })).toThrow("needs currentDebugLocation to be set");
    b.currentDebugLocation = di.createLocation(2, 1, scope);
    const x = b.variable(f64.const(0), { name: "x", debug });
    b.if(
      flag,
      () => x.set(1),
      () => x.set(x.get()),
    );
    const result = x.get();
    x.set(2);
    b.return(result);
  });
  expect(verify(m).map(String)).toEqual([]);
  const described = [...printIR(fn).matchAll(/#dbg_value\(double ([^,]+)/g)].map((match) => match[1]);
  expect(described).toEqual(["0.000000e+00", "1.000000e+00", "0.000000e+00", "%x", "2.000000e+00"]);
});

describe("large functions", () => {
  const COUNT = 20_000;

  function countPhis(body: (b: FunctionBuilder<I32>, n: Expr<I32>) => void): number {
    const fn = defineFunction(new Module().addFunction("f", functionType(i32, [i32])), body);
    expect(fn._isLazy).toBe(true);
    return [...fn.blocks].reduce((count, block) => count + block.phis().length, 0);
  }

  test("20,000 ifs in a row inside a loop, with 2,000 variables that pass them untouched", () => {
    const count = countPhis((b, n) => {
      const bystanders = Array.from({ length: 2000 }, () => b.variable(n));
      const x = b.variable(n);
      b.loop((loop) => {
        for (let i = 0; i < COUNT; i++) b.if(n.eq(i), i % 2 === 0 ? () => x.set(i) : loop.break);
      });
      b.return(bystanders.reduce((sum, next) => sum.add(next.get()), x.get()));
    });
    // One after each assignment, and one at the end of the loop. The first assignment also needs one at its head.
    expect(count).toBe(COUNT / 2 + 2);
  });

  test("a chain of 20,000 copies, each in a variable and a block of its own", () => {
    const count = countPhis((b, n) => {
      let last = b.variable(n);
      for (let i = 0; i < 20_000; i++) {
        b.if(n.eq(i), () => {});
        last = b.variable(last.get());
      }
      b.return(last.get());
    });
    expect(count).toBe(0);
  });
});

describe("random hand-made control flow", () => {
  const [BLOCKS, VARIABLES, STEPS] = [8, 3, 30];
  const variable = fc.nat(VARIABLES - 1);
  /** `to = from + plus`, where adding 0 is a plain copy. */
  const assignment = fc.record({ to: variable, from: variable, plus: fc.constantFrom(0, 0, 0, 1, 5) });
  const block = fc.record({
    assignments: fc.array(assignment, { maxLength: 2 }),
    successors: fc.array(fc.nat(BLOCKS - 1), { minLength: 1, maxLength: 3 }),
  });
  const graphs = fc.sample(fc.array(block, { minLength: BLOCKS, maxLength: BLOCKS }), { seed: 4, numRuns: 200 });
  type Graph = (typeof graphs)[number];

  /** A counter picks each successor, and ends the run. */
  function evaluate(graph: Graph): string {
    const values = [0, 100, 200];
    for (let step = 1, at = 0; ; step++) {
      for (const { to, from, plus } of graph[at].assignments) values[to] = values[from] + plus;
      if (step === STEPS) return values.join(" ");
      at = graph[at].successors[Math.floor((step * step) / 3) % graph[at].successors.length];
    }
  }

  function emit(b: FunctionBuilder, graph: Graph): void {
    const values: Variable[] = [0, 100, 200].map((initial) => b.variable(i64.const(initial)));
    const counter = b.alloca(i32);
    counter.store(0);
    const blocks: BasicBlock[] = graph.map(() => b.function.appendBlock());
    const end = b.function.appendBlock("end");
    b.createBr(blocks[0]);
    graph.forEach(({ assignments, successors }, i) => {
      b.setInsertPoint(blocks[i]);
      for (const { to, from, plus } of assignments)
        values[to].set(plus ? values[from].get().add(plus) : values[from].get());
      const step = counter.load().add(1);
      counter.store(step);
      const choice = b.createSwitch(step.eq(STEPS).select(-1, step.mul(step).udiv(3).urem(successors.length)), end);
      successors.forEach((successor, number) => choice.addCase(number, blocks[successor]));
    });
    b.setInsertPoint(end);
    b.call(declarePrintf(b.module), b.createGlobalString("%lld %lld %lld\n"), ...values.map((value) => value.get()));
  }

  function build(): Module {
    const m = new Module("graphs");
    const functions = graphs.map((graph) =>
      defineFunction(m.addFunction("graph", functionType(voidType, [])), (b) => emit(b, graph)),
    );
    defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
      for (const fn of functions) b.call(fn);
      b.return(0);
    });
    return m;
  }

  test("is valid and has no trivial phi", () => {
    const m = build();
    expect(verify(m).map(String)).toEqual([]);
    expect([...m.functions].flatMap(trivialPhis).map(String)).toEqual([]);
  });

  testLLVM("computes what a direct evaluation does", () => {
    const { stdout } = lli(printIR(build()), { flags: ["-O0"] });
    expect(stdout.trimEnd().split("\n")).toEqual(graphs.map(evaluate));
  });
});
