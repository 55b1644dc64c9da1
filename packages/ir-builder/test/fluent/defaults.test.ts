// Ordinary programs that would be silently wrong if the builder took them literally.
import {
  arrayType,
  callbackInserter,
  constNull,
  defineFunction,
  coroutineType,
  defineCoroutine,
  declareException,
  FunctionBuilder,
  functionType,
  declareIntrinsic,
  i1,
  i32,
  i64,
  i8,
  Module,
  printIR,
  ptr,
  voidType,
} from "irloom";
import { NATIVE } from "./running";
import { testScenarios } from "./scenarios";
import { bodyOf, declarePersonality, define } from "./support";

const ACTION = functionType(voidType, []);
const BIG = arrayType(i64, 4);
const NOINLINE = { fn: "noinline" } as const;
const nothing = () => {};

function prepare(m: Module) {
  return {
    Failure: declareException(m, "Failure"),
    marked: m.addFunction("_setjmp", functionType(i32, [ptr]), { attributes: { fn: "returns_twice" } }),
    unmarked: m.addFunction("setjmp", functionType(i32, [ptr])),
    longjmp: m.addFunction("longjmp", functionType(voidType, [ptr, i32])),
  };
}

// prettier-ignore
testScenarios([NATIVE], prepare, {
  "a call takes byval from its callee, from b.callee and from its options, also as an invoke": [[42, 42, 42, 42], ({ b, say, add }) => {
    const params = [{ byval: BIG }];
    const last = defineFunction(add(functionType(i32, [ptr]), { attributes: { ...NOINLINE, params } }), (g, p) => g.return(p.deref(BIG).at(3).load().trunc(i32)));
    const [big, slot] = [b.alloca(BIG), b.alloca(ptr)];
    big.at(3).store(42);
    slot.store(last, { volatile: true });
    const unknown = () => slot.load({ volatile: true });
    say(b.call(last, big.address));
    say(b.call(b.callee(last.functionType, unknown(), { attributes: { params } }), big.address, { attributes: { fn: "cold" } }));
    say(b.call(b.callee(last.functionType, unknown()), big.address, { attributes: { params }, callingConv: undefined }));
    b.try(() => say(b.call(last, big.address)), { catch: nothing });
  }],
  "b.callee carries signext": [[-5], ({ b, say, add }) => {
    const attributes = { params: ["signext"] } as const;
    const widen = defineFunction(add(functionType(i32, [i8]), { attributes }), (g, n) => g.return(n.sext(i32)));
    const slot = b.alloca(ptr);
    slot.store(widen, { volatile: true });
    say(b.call(b.callee(widen.functionType, slot.load({ volatile: true }), { attributes }), -5));
  }],
  "variables keep their values across longjmp": [[42, 7], ({ b, say, marked, longjmp }) => {
    const env = b.alloca(arrayType(i64, 64));
    const x = b.variable(i32.const(1), "x");
    b.if(b.call(marked, env.address).eq(0), () => [x.set(42), b.call(longjmp, env.address, 1)]);
    say(x.get());
    x.set(5);
    b.if(b.createICmpEQ(b.createCall(marked, [env.address]), 0), () => [x.update((n) => n.add(2)), b.call(longjmp, env.address, 1)]);
    say(x.get());
  }],
  "so does stack memory, whether it is stored to or filled": [[42, 0], ({ b, say, marked, longjmp }) => {
    const [env, x, wide] = [arrayType(i64, 64), i32, arrayType(i32, 40)].map((type) => b.alloca(type));
    x.store(1);
    wide.at(3).store(1);
    b.if(b.call(marked, env.address).eq(0), () => [x.store(42), wide.zero(), b.call(longjmp, env.address, 1)]);
    for (const place of [x, wide.at(3)]) say(place.load());
  }],
  "so do variables that are set in code before the setjmp, which need not be marked": [[1, 2, 3], ({ b, say, unmarked, longjmp }) => {
    const env = b.alloca(arrayType(i64, 64));
    const round = b.variable(i32.const(0));
    b.loop((loop) => {
      round.update((n) => n.add(1));
      b.if(round.get().sgt(1), () => b.call(longjmp, env.address, 1));
      b.call(unmarked, env.address);
      say(round.get());
      b.if(round.get().eq(3), loop.break);
    });
  }],
  "a variable follows replaceAllUsesWith, and so does a side of choose": [[50, 60], ({ b, say, add }) => {
    const fn = defineFunction(add(functionType(voidType, [i32])), (g, n) => {
      const [first, second] = [n.add(1), n.add(2)];
      const v = g.variable(first);
      first.asValue().replaceAllUsesWith(second);
      g.if(n.eq(0), () => v.set(0));
      const side = n.add(3);
      const chosen = g.choose(n.eq(0), () => v.get(), () => side);
      second.asValue().replaceAllUsesWith(i32.const(50));
      side.asValue().replaceAllUsesWith(i32.const(60));
      for (const value of [v.get(), chosen]) say(value, g);
    });
    b.call(fn, 7);
  }],
  "an intrinsic that unwinds is invoked": [[1, 2], ({ b, m, say, add, Failure }) => {
    const failing = defineCoroutine(add(functionType(ptr, [])), coroutineType(), (g) => g.throw(Failure));
    const resume = declareIntrinsic(m, "coro.resume");
    b.try(() => b.call(resume, b.call(failing)), { catch: () => say(1) });
    b.try(() => b.createIntrinsic("coro.resume", [b.call(failing)]), { catch: () => say(2) });
  }],
  "so is a createCall that would skip deferred code": [[1, 2], ({ b, say, add, Failure }) => {
    const failing = defineFunction(add(ACTION), (g) => g.throw(Failure));
    b.try(() => [b.defer(() => say(1)), b.createCall(failing)], { catch: () => say(2) });
  }],
  "under a personality of its own, a plain catch may begin and end the catch itself": [[1, 2], ({ b, m, say, Failure }) => {
    b.function.personality = declarePersonality(m);
    const begin = m.getOrInsertFunction("__cxa_begin_catch", functionType(ptr, [ptr]));
    const end = m.getOrInsertFunction("__cxa_end_catch", ACTION);
    b.try(() => b.throw(Failure), { catch: (thrown) => [b.call(begin, thrown), say(1), b.call(end)], finally: () => say(2) });
  }],
});

test("FunctionBuilder is at most five classes deep", () => {
  let depth = 0;
  for (let at = FunctionBuilder.prototype; at !== Object.prototype; at = Object.getPrototypeOf(at)) depth++;
  expect(depth).toBeLessThanOrEqual(5);
});

test("nothing of an outer function emits or assigns while an inner one is being built", () => {
  const fn = define(i32, [i32, ptr], (b, n, p) => {
    const [x, label, one] = [b.variable(i32.const(1)), b.label(), b.const(i32, 1)];
    const attempts = [
      () => x.set(99),
      () => x.get(),
      () => n.add(1),
      () => n.abs(),
      () => p.deref(i32).store(1),
      () => b.return(2),
      () => b.createRet(2),
      () => b.alloca(i32),
      () => b.variable(n),
      () => b.defer(nothing),
      () => b.goto(label),
    ];
    defineFunction(b.module.addFunction("inner", functionType(i32, [])), (g) => {
      for (const attempt of attempts)
        expect(attempt).toThrow("this belongs to @f, and the body of @inner is being built");
      g.return(one.add(1));
    });
    b.return(x.get());
  });
  expect(bodyOf(fn)).toBe("entry:\nret i32 1");
  expect(fn.parent!.functions.size).toBe(2);
});

describe("leaving by hand", () => {
  const guards: Record<string, (b: any, body: () => unknown) => unknown> = {
    finally: (b, body) => b.try(body, { finally: nothing }),
    defer: (b, body) => b.scope(() => [b.defer(nothing), body()]),
  };
  const attempt = (body: (b: any, flag: any) => unknown) => () =>
    define(voidType, [i1], (b, flag) => [(b.function.personality = declarePersonality(b.module)), body(b, flag)]);

  test.each(Object.keys(guards))("is refused where it would skip a %s", (kind) => {
    const guard = guards[kind];
    expect(attempt((b) => guard(b, () => b.createRetVoid()))).toThrow(
      "createRetVoid: this would leave a scope without running",
    );
    const forwards = (b: any, flag: any) => {
      const out = b.function.appendBlock("out");
      guard(b, () => b.if(flag, () => b.createBr(out)));
      b.createBr(out);
      b.setInsertPoint(out);
    };
    const backwards = (b: any, flag: any) =>
      b.loop(() => {
        const head = b.insertBlock;
        flag.not();
        guard(b, () => b.if(flag, () => b.createSwitch(flag, head)));
      });
    for (const body of [forwards, backwards])
      expect(attempt(body)).toThrow("leaves a scope without running its deferred code or its finally");
  });

  test.each(Object.keys(guards))("is not what a branch within a %s does", (kind) => {
    const inside = (b: any) => {
      const next = b.function.appendBlock("next");
      b.createBr(next);
      b.setInsertPoint(next);
    };
    expect(bodyOf(attempt((b) => guards[kind](b, () => inside(b)))())).toContain("br label %next");
  });

  test("is allowed where nothing is skipped", () => {
    const body = (b: any) => b.try(() => b.scope(() => b.createRetVoid()), { catch: nothing });
    expect(bodyOf(attempt(body)())).toBe("entry:\nret void");
  });
});

describe("a statement that throws", () => {
  const failure = new Error("the front end gave up");
  // prettier-ignore
  const STATEMENTS: Record<string, (b: any, flag: any, n: any, fail: () => never) => unknown> = {
    if: (b, flag, _n, fail) => b.if(flag, nothing, fail),
    ifChain: (b, flag, _n, fail) => b.ifChain([[fail, nothing]]),
    choose: (b, flag, n, fail) => b.choose(flag, () => n, fail),
    and: (b, flag, _n, fail) => b.and(flag, () => flag, fail),
    switch: (b, _flag, n, fail) => b.switch(n, [[1, nothing]], fail),
    while: (b, _flag, _n, fail) => b.while(fail, nothing),
    doWhile: (b, _flag, _n, fail) => b.doWhile(nothing, fail),
    for: (b, flag, n, fail) => b.for(n, () => flag, fail, nothing),
    range: (b, _flag, n, fail) => b.range(n, 9, fail),
    scope: (b, _flag, _n, fail) => b.scope(fail),
    defer: (b, _flag, _n, fail) => b.defer(fail),
    try: (b, _flag, _n, fail) => b.try(nothing, { catch: [fail] }),
    finally: (b, _flag, _n, fail) => b.try(() => b.return(0), { finally: fail }),
  };

  function build(statement?: (typeof STATEMENTS)[string]): string {
    const m = new Module("m", { target: "x86_64-linux-gnu" });
    const Failure = declareException(m, "Failure");
    const fn = m.addFunction("f", functionType(i32, [i1, i32]));
    defineFunction(
      fn,
      (b, flag, argument) => {
        const [x, done] = [b.variable(argument, "x"), b.label("done")];
        b.scope(() => {
          b.defer(() => x.update((value) => value.add(1)));
          b.loop((loop) => {
            const n = argument.mul(3);
            const fail = (): never => {
              x.set(x.get().add(n.named("renamed")));
              b.alloca(i64).store(b.expr(b.createGlobalString("text")).ptrtoint(i64).abs());
              b.call(m.addFunction("declared", ACTION));
              b.if(
                flag,
                () => b.goto(done),
                () =>
                  b.if(flag, loop.continue, () =>
                    b.if(
                      flag,
                      () => b.throw(Failure),
                      () => b.if(flag, () => b.createUnreachable()),
                    ),
                  ),
              );
              b.createBr(fn.appendBlock("handMade"));
              throw failure;
            };
            const before = printIR(m);
            if (statement !== undefined)
              expect(() =>
                statement(
                  b,
                  flag,
                  n,
                  statement === STATEMENTS.defer
                    ? () => {
                        x.set(n);
                        throw failure;
                      }
                    : fail,
                ),
              ).toThrow(failure);
            expect(printIR(m)).toBe(before);
            b.if(x.get().eq(n), loop.break);
          });
        });
        b.mark(done);
        b.return(x.get());
      },
      { inserter: callbackInserter(nothing) },
    );
    // A repeated name takes the next number, which a failed statement has used up.
    return printIR(m)
      .replace(/([a-z])\d+\b(?<!i\d+)/g, "$1")
      .replace(/ +;/g, " ;");
  }

  test.each(Object.keys(STATEMENTS))("leaves nothing behind: %s", (name) =>
    expect(build(STATEMENTS[name])).toBe(build()),
  );
});

test("a failed defineFunction leaves no string or declaration, but keeps a finished function and what that needs", () => {
  const m = new Module("m", { target: "x86_64-linux-gnu" });
  const Failure = declareException(m, "Failure");
  const fn = m.addFunction("f", functionType(i32, [i32]));
  const before = printIR(m);
  const attempt = (more: () => unknown) => () =>
    defineFunction(fn, (b, n) => {
      const puts = m.addFunction("puts", functionType(i32, [ptr]));
      const closure = defineFunction(m.addFunction("closure", ACTION, { linkage: "internal" }), (g) =>
        g.call(puts, g.string("inner")),
      );
      b.try(() => [b.call(closure), b.call(puts, b.createGlobalString("text")), n.abs(), b.throw(Failure)], {
        catch: nothing,
      });
      more();
    });
  expect(attempt(nothing)).toThrow("control reaches the end of the body");
  expect(printIR(m)).toBe(before);
  const kept = () =>
    defineFunction(m.addFunction("kept", ACTION), (g) => g.call(m.getFunction("puts")!, constNull(ptr)));
  expect(attempt(kept)).toThrow("control reaches the end of the body");
  expect([...m.functions].map(({ name }) => name)).toEqual(["f", "puts", "kept"]);
});
