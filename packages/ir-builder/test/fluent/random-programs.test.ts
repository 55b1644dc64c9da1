import fc from "fast-check";
import {
  type BuilderOptions,
  callbackInserter,
  constNull,
  defineFunction,
  DominatorTree,
  type Expr,
  type FunctionBuilder,
  functionType,
  type I1,
  i32,
  type I32,
  i64,
  type Instruction,
  type IRFunction,
  type Loop,
  Module,
  noFolder,
  printIR,
  ptr,
  simplifyFolder,
  type Variable,
  verify,
  voidType,
} from "irloom";
import { isLinked } from "ir-core/internal";
import { lli, testLLVM } from "test-support";
import { casesOf, evaluate, FUEL, programs, type Statement, type Term, type Test, VARIABLES } from "./programs";
import { declarePersonality, declarePrintf, trivialPhis } from "./support";

const COUNT = Number(process.env.IRLOOM_PROGRAMS ?? 60);
const ARGUMENTS = [0, 3, -7];

/** The C++ runtime's way to throw and catch, and the hash of what a program traced. */
function addRuntime(m: Module) {
  const allocate = m.addFunction("__cxa_allocate_exception", functionType(ptr, [i64]));
  const raise = m.addFunction("__cxa_throw", functionType(voidType, [ptr, ptr, ptr]));
  const begin = m.addFunction("__cxa_begin_catch", functionType(ptr, [ptr]), { attributes: { fn: "nounwind" } });
  const end = m.addFunction("__cxa_end_catch", functionType(voidType, []), { attributes: { fn: "nounwind" } });
  const intTypeInfo = m.addGlobal("_ZTIi", ptr, { constant: true });
  const throwIfOdd = defineFunction(m.addFunction("throwIfOdd", functionType(voidType, [i32])), (b, n) => {
    b.if(n.and(1).ne(0), () => b.call(raise, b.call(allocate, 4), intTypeInfo, constNull(ptr)));
  });
  function dismiss(b: FunctionBuilder, exception: Expr): void {
    b.call(begin, exception);
    b.call(end);
  }
  return { throwIfOdd, dismiss, trace: m.addGlobal("trace", i32, { initializer: 0 }) };
}

type Runtime = ReturnType<typeof addRuntime>;

function emit(b: FunctionBuilder<I32>, runtime: Runtime, program: Statement[], argument: Expr<I32>): void {
  const values: Variable<I32>[] = Array.from({ length: VARIABLES }, (_, i) =>
    b.variable(i % 2 === 0 ? argument.add(i) : i32.const(1), `v${i}`),
  );
  const fuel = b.variable(i32.const(FUEL), "fuel");

  function term(t: Term): Expr<I32> {
    if (t.kind === "constant") return b.const(i32, t.value);
    if (t.kind === "get") return values[t.variable].get();
    if (t.kind === "choose") {
      return b.choose(
        test(t.test),
        () => term(t.left),
        () => term(t.right),
      );
    }
    if (t.kind !== "assign") return term(t.left)[t.kind](term(t.right));
    const value = term(t.value);
    values[t.variable].set(value);
    return value;
  }

  function test(t: Test): Expr<I1> {
    if ("tests" in t) return b[t.kind](test(t.tests[0]), ...t.tests.slice(1).map((next) => () => test(next)));
    const [left, right] = [term(t.left), term(t.right)];
    return t.kind === "less" ? left.slt(right) : left.add(right).and(1).eq(1);
  }

  function statement(s: Statement, loops: Loop[]): unknown {
    const body = (statements: Statement[]) => () => statements.forEach((inner) => statement(inner, loops));
    const round = (statements: Statement[]) => (loop: Loop) => {
      fuel.update((left) => left.sub(1));
      b.if(fuel.get().slt(0), loop.break);
      statements.forEach((inner) => statement(inner, [...loops, loop]));
    };
    switch (s.kind) {
      case "set":
        return values[s.variable].set(term(s.value));
      case "trace":
        return b.global(runtime.trace).store(term(s.value).add(b.global(runtime.trace).load().mul(31)));
      case "return":
        return b.return(term(s.value));
      case "throwIfOdd":
        return b.call(runtime.throwIfOdd, term(s.value));
      case "break":
      case "continue":
        return loops.at(-1 - (s.depth % loops.length))?.[s.kind]();
      case "if":
        return b.if(test(s.test), body(s.body), s.otherwise && body(s.otherwise));
      case "ifChain":
        return b.ifChain(
          s.arms.map(([condition, statements]) => [() => test(condition), body(statements)]),
          s.otherwise && body(s.otherwise),
        );
      case "switch":
        return b.switch(
          term(s.value).and(7),
          s.arms.map(([fallsThrough, statements], i) => [
            casesOf(i),
            (arm) => {
              body(statements)();
              if (fallsThrough) arm.fallthrough();
              else if (i === 0) arm.break();
            },
          ]),
          s.otherwise && body(s.otherwise),
        );
      case "while":
        return b.while(() => test(s.test), round(s.body));
      case "doWhile":
        return b.doWhile(round(s.body), () => test(s.test));
      case "loop":
        return b.loop(round(s.body));
      case "for":
      case "range": {
        const end = term(s.end).srem(6);
        const counted = (i: Expr<I32>, loop: Loop) => {
          values[s.variable].set(i);
          round(s.body)(loop);
        };
        if (s.kind === "range") return b.range(0, end, counted, { step: s.step });
        const isInside = (i: Expr<I32>) => (s.step > 0 ? i.slt(end) : i.sgt(end));
        return b.for(i32.const(0), isInside, (i) => i.add(s.step), counted);
      }
      case "try": {
        const { handler } = s;
        const handle = (exception: Expr) => {
          runtime.dismiss(b, exception);
          body(handler!)();
        };
        // A catch alone, as well as one with a cleanup.
        const cleanup = handler !== undefined && s.cleanup.length === 0 ? undefined : body(s.cleanup);
        return b.try(body(s.body), { catch: handler && handle, finally: cleanup });
      }
    }
  }

  for (const s of program) statement(s, []);
  b.return(values.map((value) => value.get()).reduce((hash, value) => hash.mul(31).add(value)));
}

function build(batch: Statement[][], options?: BuilderOptions): { m: Module; functions: IRFunction[] } {
  const m = new Module("programs");
  const [runtime, printf, personality] = [addRuntime(m), declarePrintf(m), declarePersonality(m)];
  const functions = batch.map((program) => {
    const fn = m.addFunction("program", functionType(i32, [i32]), { personality });
    return defineFunction(fn, (b, argument) => emit(b, runtime, program, argument), options);
  });
  const report = m.addFunction("report", functionType(voidType, [ptr, i32]), { personality });
  defineFunction(report, (b, program, argument) => {
    const trace = b.global(runtime.trace);
    trace.store(0);
    const run = () => b.call(b.callee(functionType(i32, [i32]), program), argument);
    b.try(() => b.call(printf, b.createGlobalString("%d"), run()), {
      catch(exception) {
        runtime.dismiss(b, exception);
        b.call(printf, b.createGlobalString("threw"));
      },
    });
    b.call(printf, b.createGlobalString(" %d\n"), trace.load());
  });
  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    for (const fn of functions) for (const argument of ARGUMENTS) b.call(report, fn, argument);
    b.return(0);
  });
  return { m, functions };
}

describe.each([
  { name: "the default folder", seed: 1, folder: undefined },
  { name: "no folder", seed: 2, folder: noFolder },
  { name: "the simplifying folder", seed: 3, folder: simplifyFolder },
])("random structured programs with $name", ({ seed, folder }) => {
  const batch = fc.sample(programs, { seed, numRuns: COUNT, unbiased: true });

  test("are valid, with no trivial phi, no stray block and no use list", () => {
    const { m, functions } = build(batch, { folder });
    expect(
      functions
        .flatMap((fn) => [...fn.instructions()])
        .filter(isLinked)
        .map(String),
    ).toEqual([]);
    expect(verify(m).map(String)).toEqual([]);
    expect(functions.flatMap(trivialPhis).map(String)).toEqual([]);
    for (const fn of functions) {
      const tree = new DominatorTree(fn);
      expect([...fn.blocks].filter((block) => !tree.isReachableFromEntry(block)).map(String)).toEqual([]);
    }
  });

  test("show the inserter each instruction that remains, once, and no other", () => {
    const seen: Instruction[] = [];
    const { m, functions } = build(batch, { folder, inserter: callbackInserter((next) => seen.push(next)) });
    const remaining = new Set(functions.flatMap((fn) => [...fn.instructions()]));
    expect(seen.filter((instruction) => !remaining.delete(instruction)).length).toBe(0);
    expect(remaining.size).toBe(0);
    expect(printIR(m)).toBe(printIR(build(batch, { folder }).m));
  });

  testLLVM("compute under lli what a direct evaluation does", () => {
    const { stdout, stderr } = lli(printIR(build(batch, { folder }).m), { flags: ["-O0"] });
    expect(stderr).toBe("");
    const expected = batch.flatMap((program) => ARGUMENTS.map((argument) => evaluate(program, argument)));
    expect(stdout.trimEnd().split("\n")).toEqual(expected);
    expect(new Set(expected).size).toBeGreaterThan(COUNT);
  });
});
