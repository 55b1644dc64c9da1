import {
  arrayType,
  DIBuilder,
  defineFunction,
  functionType,
  i1,
  i32,
  i64,
  i8,
  Module,
  printIR,
  ptr,
  verify,
  voidType,
} from "irloom";
import { compile } from "irloom/run";
import { testWith } from "test-support";
import { NATIVE, WASM } from "./running";
import { testScenarios } from "./scenarios";
import { bodyOf, declarePersonality, define, lines } from "./support";

const ACTION = functionType(voidType, []);

// prettier-ignore
testScenarios([NATIVE, WASM], () => ({}), {
  "the last deferred runs first, after the result is computed": [[3, 2, 1], ({ b, say, add }) => {
    const fn = defineFunction(add(functionType(i32, [])), (g) => {
      const x = g.variable(i32.const(1));
      g.defer(() => say(x.get(), g));
      g.defer(() => [say(3, g), x.set(2)]);
      g.return(x.get());
    });
    say(b.call(fn));
  }],
  "each body is a scope, a round of a loop included": [[1, 2, 10, 11, 3], ({ b, say }) => {
    b.if(i1.const(true), () => [b.defer(() => say(2)), say(1)]);
    b.range(i32.const(10), 20, (i, loop) => [b.defer(() => say(i)), b.if(i.eq(10), loop.continue, loop.break)]);
    say(3);
  }],
  "a value from after an early exit outlives the shared cleanup": [[1, 42, 2, 0], ({ b, say, add }) => {
    const fn = defineFunction(add(functionType(i32, [i32])), (g, n) => {
      let doubled: any;
      g.scope(() => {
        g.defer(() => say(n.and(3), g));
        g.if(n.eq(2), () => g.return(0));
        doubled = n.mul(2);
      });
      g.return(doubled);
    });
    for (const n of [21, 2]) say(b.call(fn, n));
  }],
  "a return from either of two inner scopes passes a scope that has no other way out": [[1, 3, 4, 1, 2, 3, 4, 4], ({ b, say, add }) => {
    const fn = defineFunction(add(functionType(voidType, [i32])), (g, n) => {
      g.loop((outer) => {
        g.defer(() => say(4, g));
        g.if(n.eq(0), outer.break);
        g.defer(() => say(3, g));
        g.loop(() => [1, 2].forEach((i) => g.scope(() => [g.defer(() => say(i, g)), g.if(n.eq(i), () => g.return())])));
      });
      g.if(n.ne(0), () => say(-1, g));
    });
    for (const n of [1, 2, 0]) b.call(fn, n);
  }],
  "a hand-made branch may leave a scope for a block that traps": [[1, 2], ({ b, say }) => {
    const [never, next] = ["never", "next"].map((name) => b.function.appendBlock(name));
    b.withInsertPoint(never, () => [b.createIntrinsic("trap"), b.createUnreachable()]);
    b.defer(() => say(2));
    b.createCondBr(i1.const(true), next, never);
    b.setInsertPoint(next);
    say(1);
  }],
  "a goto runs the cleanups that it passes, forwards and backwards": [[1, 0, 1, 1, 1, 2, 5, 4], ({ b, say }) => {
    const [again, done] = [b.label("again"), b.label("done")];
    const round = b.variable(i32.const(0));
    b.defer(() => say(4));
    b.scope(() => {
      b.mark(again);
      const n = round.get();
      round.set(n.add(1));
      b.defer(() => say(n));
      b.scope(() => [b.defer(() => say(1)), b.if(n.slt(2), () => b.goto(again)), b.goto(done)]);
      say(-1);
    });
    b.mark(done);
    say(5);
  }],
  "a label that only a later goto leads to is live": [[1, 2, 3], ({ b, say }) => {
    const [first, second, third] = [b.label(), b.label(), b.label()];
    b.goto(first);
    b.mark(second);
    b.scope(() => [b.defer(() => say(2)), b.goto(third)]);
    b.mark(first);
    say(1);
    b.goto(second);
    b.mark(third);
    say(3);
  }],
  "tail calls need no stack": [[1, 3000000], ({ b, say, add }) => {
    const [even, odd] = [0, 1].map(() => add(functionType(i32, [i32])));
    for (const [fn, other, result] of [[even, odd, 1], [odd, even, 0]] as const) {
      defineFunction(fn, (g, n) => g.if(n.eq(0), () => g.return(result), () => g.tailCall(other, n.sub(1))));
    }
    const count = add(functionType(i32, [i32, i32]));
    defineFunction(count, (g, n, sum) => g.if(n.eq(0), () => g.return(sum), () => g.scope(() => g.tailCall(count, n.sub(1), sum.add(1)))));
    say(b.call(even, 3000000));
    say(b.call(count, 3000000, 0));
  }],
});

test("a check traps in code that only a later goto leads to", () => {
  const fn = define(voidType, [i1], (b, holds) => {
    const [earlier, later] = [b.label(), b.label()];
    b.goto(later);
    b.mark(earlier);
    b.check(holds);
    b.return();
    b.mark(later);
    b.goto(earlier);
  });
  expect(bodyOf(fn)).toContain("call void @llvm.trap()");
});

test("statements that nest past JavaScript's stack are an IRError", () => {
  const fn = new Module("m").addFunction("f", ACTION);
  const deeper = (b: any) => b.scope(() => deeper(b));
  expect(() => defineFunction(fn, deeper)).toThrow("statements are nested too deeply");
  expect(fn.isDeclaration).toBe(true);
});

test("deferred code is emitted once, however many ways out there are", () => {
  let emitted = 0;
  const fn = define(i32, [i32], (b, n) => {
    b.function.personality = declarePersonality(b.module);
    const [work, close] = ["work", "close"].map((name) => b.module.addFunction(name, ACTION));
    b.loop((loop) => {
      b.defer(() => [emitted++, b.call(close)]);
      for (let i = 0; i < 30; i++)
        b.if(n.eq(i), [() => b.return(i), loop.break, loop.continue][i % 3], () => b.call(work));
    });
    b.return(-1);
  });
  expect([emitted, bodyOf(fn).match(/@close/g)!.length]).toEqual([1, 1]);
});

test("a long run of defers and returns gives code in proportion", () => {
  const sizeFor = (count: number) => {
    const fn = define(i32, [i32, ptr], (b, n, p) => {
      for (let i = 0; i < count; i++) {
        b.defer(() => p.deref(i32).store(i));
        b.if(n.eq(i), () => b.return(i));
      }
      b.return(-1);
    });
    return [...fn.instructions()].reduce((sum, { numOperands }) => sum + numOperands, 0);
  };
  expect(sizeFor(2000)).toBeLessThan(11 * sizeFor(200));
});

describe("stack memory", () => {
  test("has lifetime markers inside b.scope, and only there", () => {
    const fn = define(voidType, [i1], (b, flag) => {
      b.if(flag, () => b.alloca(i8, "plain"));
      b.scope(() => [b.alloca(i32, "first").store(1), b.if(flag, () => b.alloca(i64, "second"))]);
    });
    expect(bodyOf(fn)).toContain(
      lines(`
      if.end:
        call void @llvm.lifetime.start.p0(ptr %first)
        call void @llvm.lifetime.start.p0(ptr %second)
        store i32 1, ptr %first, align 4`),
    );
    expect(bodyOf(fn)).toMatch(/end.p0\(ptr %first\)\ncall void @llvm.lifetime.end.p0\(ptr %second\)\nret void$/);
    expect(bodyOf(fn)).not.toContain("ptr %plain");
  });

  testWith(
    "clang",
    "of disjoint scopes is shared, whichever way they are left",
    async () => {
      const m = new Module("m", { target: "x86_64-linux-gnu" });
      const use = m.addFunction("use", functionType(i1, [ptr]));
      defineFunction(m.addFunction("f", ACTION, { personality: declarePersonality(m) }), (b) => {
        const local = () => b.scope(() => b.if(b.call(use, b.alloca(arrayType(i8, 4096)).address), () => b.return()));
        for (let i = 0; i < 50; i++) (i % 2 === 0 ? local : () => b.try(local, { catch: [() => {}] }))();
      });
      const assembly = String(await compile(m, { emit: "assembly", level: 2 }));
      expect(Number(/subq\s+\$(\d+), %rsp/.exec(assembly)![1])).toBeLessThan(2 * 4096);
    },
    60_000,
  );
});

test("a scope is a lexical block, and deferred code keeps the position of its defer", () => {
  const m = new Module("m", { target: "x86_64-linux-gnu" });
  const di = new DIBuilder(m);
  di.createCompileUnit("DW_LANG_C99", di.createFile("a.c", "."), "test");
  const fn = m.addFunction("f", functionType(voidType, [ptr]));
  di.describeFunction(fn, { line: 1 });
  const stores: any[] = [];
  defineFunction(fn, (b, p) => {
    const store = () => stores.push(b.createStore(i32.const(0), p));
    b.currentDebugLocation = m.metadata.location(2, 1, fn.subprogram!);
    b.scope(() => {
      b.defer(store);
      b.withLocation({ line: 5, column: 3 }, store);
    });
    store();
  });
  di.finalize();
  expect(verify(m).map(String)).toEqual([]);
  expect(stores.map(({ debugLoc }) => `${debugLoc.line} ${debugLoc.scope.kind}`)).toEqual([
    "2 DILexicalBlock",
    "5 DILexicalBlock",
    "2 DISubprogram",
  ]);
});

describe("hints", () => {
  const textOf = (body: (b: any, flag: any, n: any) => unknown) => printIR(define(voidType, [i1, i32], body).parent!);
  const nothing = () => {};

  test("become branch weights", () => {
    expect(textOf((b, flag) => b.if(flag, nothing, { likely: false }))).toMatch(/"branch_weights", i32 1, i32 \d{4,}/);
    expect(textOf((b, flag) => b.if(flag, nothing, nothing, { unpredictable: true }))).toContain("!unpredictable");
    expect(
      textOf((b, flag, n) =>
        b.choose(
          flag,
          () => n,
          () => 0,
          { weights: [3, 4] },
        ),
      ),
    ).toContain("i32 3, i32 4}");
    expect(
      textOf((b, _, n) =>
        b.switch(
          n,
          [
            [1, nothing],
            [[2, 3], nothing],
          ],
          undefined,
          { weights: [5, 20, 7] },
        ),
      ),
    ).toContain("i32 7, i32 5, i32 10, i32 10}");
  });

  test.each<[string, (b: any, body: any, flag: any, n: any, hints: object) => unknown]>([
    ["loop", (b, body, _flag, _n, hints) => b.loop(body, hints)],
    ["while", (b, body, flag, _n, hints) => b.while(() => flag, body, hints)],
    ["doWhile", (b, body, flag, _n, hints) => b.doWhile(body, () => flag, hints)],
    [
      "for",
      (b, body, flag, n, hints) =>
        b.for(
          n,
          () => flag,
          (i: any) => i.add(1),
          (_: any, loop: any) => body(loop),
          hints,
        ),
    ],
    ["range", (b, body, _flag, n, hints) => b.range(0, n, (_: any, loop: any) => body(loop), { ...hints, step: 3 })],
  ])("of %s go on its one back edge", (_, loop) => {
    const fn = define(voidType, [i1, i32], (b, flag, n) => {
      loop(b, (exits: any) => [b.defer(nothing), b.if(flag, exits.continue)], flag, n, {
        unroll: 4,
        vectorize: undefined,
      });
    });
    const backEdges = [...fn.blocks][1].predecessors().filter((block) => block !== fn.entryBlock);
    expect(backEdges.map(({ terminator }) => terminator!.getMetadata("llvm.loop")?.numOperands)).toEqual([2]);
    expect(printIR(fn.parent!)).toContain('!{!"llvm.loop.unroll.count", i32 4}');
  });
});
