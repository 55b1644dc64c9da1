import {
  coroutineType,
  declareException,
  defineCoroutine,
  defineFunction,
  type Expr,
  f32,
  f64,
  type FunctionBuilder,
  functionType,
  i32,
  i64,
  i8,
  type IRFunction,
  Module,
  printIR,
  ptr,
  vectorType,
  voidType,
} from "irloom";
import { instantiateWasm, run } from "irloom/run";
import { testWith, writeTempFile } from "test-support";
import { LEVELS, MINGW, MSVC, NATIVE, programFor, WASM } from "./running";
import { moduleOf, type Scenarios, testScenarios } from "./scenarios";

const ACTION = functionType(voidType, []);
const Numbers = coroutineType({ yields: i32 });
const Task = coroutineType({ returns: i32 });

function prepare(m: Module) {
  const Failure = declareException(m, "Failure", { code: i32 });
  const Missing = declareException(m, "Missing", { size: i64, tiny: i8 }, { base: Failure });
  const Gone = declareException(m, "Gone", { ratio: f64 }, { base: Missing });
  const Other = declareException(m, "Other");
  const fail = defineFunction(m.addFunction("fail", functionType(voidType, [i32])), (b, code) => {
    b.throw(Gone, { code, size: 77, tiny: 5, ratio: 2.5 });
  });
  return { Failure, Missing, Gone, Other, fail };
}

// prettier-ignore
const SCENARIOS: Scenarios<ReturnType<typeof prepare>> = {
  "the first handler that fits runs, and a base gets its part of the payload": [[4, 77, 9], ({ b, say, fail, Other, Missing, Gone }) => {
    b.try(() => [b.call(fail, 4), say(0)], { catch: [
      Other.handler(() => say(1)),
      Missing.handler((e) => [say(e.field("code")), say(e.field("size").trunc(i32))]),
      Gone.handler(() => say(2)),
    ] });
    say(9);
  }],
  "a derived type does not catch its base": [[2], ({ b, say, Failure, Missing }) => {
    b.try(() => b.throw(Failure, { code: 3 }), { catch: [Missing.handler(() => say(1)), () => say(2)] });
  }],
  "rethrow keeps the type and the whole payload": [[6, 1, 5], ({ b, say, fail, Failure, Gone }) => {
    const inner = () => b.try(() => b.call(fail, 6), { catch: Failure.handler((e) => [say(e.field("code")), b.rethrow()]), finally: () => say(1) });
    b.try(inner, { catch: Gone.handler((e) => say(e.field("ratio").fmul(2).fptosi(i32))) });
  }],
  "a handler may catch its own rethrow, and rethrow again": [[1, 8], ({ b, say, fail, Failure }) => {
    const again = () => [b.try(() => b.rethrow(), { catch: () => say(1) }), b.rethrow()];
    b.try(() => b.try(() => b.call(fail, 8), { catch: again }), { catch: Failure.handler((e) => say(e.field("code"))) });
  }],
  "a payload can be thrown on as a whole": [[3], ({ b, say, fail, Failure, Gone }) => {
    const inner = () => b.try(() => b.call(fail, 3), { catch: Failure.handler((e) => b.throw(Failure, e)) });
    b.try(inner, { catch: [Gone.handler(() => say(0)), Failure.handler((e) => say(e.field("code")))] });
  }],
  "deferred code runs in a function that only passes the exception on": [[2, 1, 7], ({ b, say, add, fail, Failure }) => {
    const middle = defineFunction(add(ACTION), (g) => {
      const stage = g.variable(i32.const(0));
      g.defer(() => say(stage.get(), g));
      g.scope(() => [g.defer(() => say(2, g)), stage.set(1), g.call(fail, 7), stage.set(3)]);
    });
    b.try(() => b.call(middle), { catch: Failure.handler((e) => say(e.field("code"))) });
  }],
  "a handler leaves by continue and break": [[0, 10, 1, 10, 2, 10], ({ b, say, fail, Failure }) => {
    b.range(i32.const(0), 9, (i, loop) => {
      b.defer(() => say(10));
      b.try(() => b.call(fail, i), { catch: Failure.handler((e) => [say(e.field("code")), b.if(i.eq(2), loop.break, loop.continue)]) });
      say(-1);
    });
  }],
  "a finally that a forward goto passes may throw": [[1, 2, 3], ({ b, say, fail, Failure }) => {
    const done = b.label();
    const body = () => [b.defer(() => say(1)), b.try(() => b.goto(done), { finally: () => b.call(fail, 2) })];
    b.try(body, { catch: Failure.handler((e) => say(e.field("code"))) });
    say(3);
    b.mark(done);
  }],
  "a finally that jumps drops the exception": [[1, 2], ({ b, say, fail }) => {
    b.loop((loop) => b.try(() => b.call(fail, 0), { finally: () => [say(1), loop.break()] }));
    say(2);
  }],
  "deferred code may catch an exception of its own while another is on its way": [[2, 1], ({ b, say, fail, Failure }) => {
    const tell = Failure.handler((e) => say(e.field("code")));
    b.try(() => [b.defer(() => b.try(() => b.call(fail, 2), { catch: tell })), b.call(fail, 1)], { catch: tell });
  }],
  "an exception out of deferred code replaces the one on its way": [[5, 2], ({ b, say, fail, Failure }) => {
    const body = () => [b.defer(() => say(5)), b.defer(() => b.call(fail, 2)), b.call(fail, 1)];
    b.try(body, { catch: Failure.handler((e) => say(e.field("code"))) });
  }, "not with funclets"],
  "a generator's cleanups run once, whether it ends, is left or never starts": [[0, 1, 9, 0, 9, 1], ({ b, say, add }) => {
    const count = defineCoroutine(add(functionType(ptr, [i32])), Numbers, (g, n) => {
      g.defer(() => say(9, g));
      g.range(0, n, (i) => g.yield(i));
    });
    b.coroutine(Numbers, b.call(count, 2)).forEach((value) => say(value));
    b.coroutine(Numbers, b.call(count, 5)).forEach((value, loop) => [say(value), loop.break()]);
    b.coroutine(Numbers, b.call(count, 5)).destroy();
    say(1);
  }],
  "an exception ends an endless generator, and reaches the resumer": [[3, 9, 4, 1, 0], ({ b, say, add, fail, Failure }) => {
    const endless = defineCoroutine(add(functionType(ptr, [])), Numbers, (g) => {
      g.defer(() => say(9, g));
      g.loop(() => [g.yield(3), g.call(fail, 4)]);
    });
    const running = b.coroutine(Numbers, b.call(endless));
    running.resume();
    say(running.value());
    b.try(() => running.resume(), { catch: Failure.handler((e) => say(e.field("code"))) });
    running.resume();
    say(running.isDone().zext(i32));
    say(running.hasValue().zext(i32));
    running.destroy();
  }],
  "an exception in the loop destroys the generator, and one in its cleanup reaches the destroyer": [[1, 2], ({ b, say, add, fail, Failure }) => {
    const stubborn = defineCoroutine(add(functionType(ptr, [])), Numbers, (g) => [g.defer(() => g.call(fail, 2)), g.yield(1)]);
    const loop = () => b.coroutine(Numbers, b.call(stubborn)).forEach((value) => [say(value), b.call(fail, 0)]);
    b.try(loop, { catch: Failure.handler((e) => say(e.field("code"))) });
  }, "not with funclets"],
  "async functions take turns, and await gives the result": [[10, 20, 11, 21, 23, 43, 5, 6, 12], ({ b, say, add }) => {
    const child = defineCoroutine(add(functionType(ptr, [i32])), Task, (g, n) => {
      g.range(0, i32.const(2), (i) => [say(n.add(i), g), g.suspend()]);
      g.return(n.add(1));
    });
    const parent = defineCoroutine(add(functionType(ptr, [i32])), Task, (g, n) => g.return(g.coroutine(Task, g.call(child, n)).await().mul(2)));
    const tasks = [10, 20].map((n) => b.coroutine(Task, b.call(parent, n)));
    b.while(() => tasks[1].isDone().not(), () => tasks.forEach((task) => task.resume()));
    tasks.forEach((task) => [say(task.result().add(1)), task.destroy()]);
    say(b.coroutine(Task, b.call(parent, 5)).await());
  }],
  "await passes values on, and a loop skips a bare suspension": [[1, 2, 3], ({ b, say, add }) => {
    const inner = defineCoroutine(add(functionType(ptr, [])), Numbers, (g) => [g.yield(1), g.suspend(), g.yield(2)]);
    const outer = defineCoroutine(add(functionType(ptr, [])), Numbers, (g) => [g.coroutine(Numbers, g.call(inner)).await(), g.yield(3)]);
    b.coroutine(Numbers, b.call(outer)).forEach((value) => say(value));
  }],
  "a frame has the alignment of its locals and of what it yields": [[0, 7, 0, 7, 0, 7], ({ b, say, add }) => {
    const Wide = coroutineType({ yields: vectorType(f32, 16) });
    const wide = defineCoroutine(add(functionType(ptr, []), { attributes: { fn: "noinline" } }), Wide, (g) => {
      const [local, address] = [g.alloca(i32, { align: 128 }), g.alloca(ptr)];
      address.store(local.address, { volatile: true });
      say(address.load({ volatile: true }).ptrtoint(i32).and(127), g);
      g.yield(g.const(f32, 7).splat(16));
    });
    for (const handle of [0, 1, 2].map(() => b.call(wide))) b.coroutine(Wide, handle).forEach((value) => say(value.lane(15).fptosi(i32)));
  }],
};

testScenarios([NATIVE, WASM, MINGW, MSVC], prepare, SCENARIOS, true);

testWith(
  WASM.needs,
  "every exception and every frame is freed",
  async () => {
    const live = new Set<number>();
    let [next, count] = [0, 0];
    const malloc = (size: number) => {
      const address = next;
      next += (size + 15) & ~15;
      count++;
      return live.add(address) && address;
    };
    const free = (address: number) => expect(live.delete(Number(address))).toBe(true);
    const m = moduleOf("wasm32", prepare, SCENARIOS);
    const arena = m.addGlobal("arena", vectorType(i8, 1 << 16), { initializer: 0, align: 16 });
    defineFunction(m.addFunction("arenaAddress", functionType(i32, [])), (b) => b.return(b.expr(arena).ptrtoint(i32)));
    const { exports } = await instantiateWasm(m, { level: 0, imports: { note() {}, malloc, free } });
    next = exports.arenaAddress() as number;
    exports.start();
    expect(count).toBeGreaterThan(20);
    expect([...live]).toEqual([]);
  },
  60_000,
);

testWith(
  "clang",
  "C++ catches our exceptions and throws them, and none is left in flight",
  async () => {
    const cpp = `#include <cstdio>
    #include <exception>
    struct Failure { int code; };
    extern "C" void fail(int);
    extern "C" void cppThrow(int n) { if (n) throw Failure{n}; throw "text"; }
    extern "C" int cppCatch() { try { fail(11); } catch (Failure &f) { return f.code; } return 0; }
    extern "C" int inFlight() { return std::uncaught_exceptions() + !!std::current_exception(); }`;
    const m = programFor(NATIVE.target(), (module, note) => {
      const { Failure, fail } = prepare(module);
      const cppThrow = module.addFunction("cppThrow", functionType(voidType, [i32]));
      const [cppCatch, inFlight] = ["cppCatch", "inFlight"].map((name) =>
        module.addFunction(name, functionType(i32, [])),
      );
      return (b) => {
        const handlers = [Failure.handler((e) => b.call(note, e.field("code"))), () => b.call(note, -1)];
        for (const n of [12, 0]) b.try(() => b.call(cppThrow, n), { catch: handlers });
        b.try(() => [b.defer(() => b.call(fail, 13)), b.call(fail, 0)], { catch: handlers });
        b.loop((loop) => b.try(() => b.call(fail, 0), { finally: loop.break }));
        for (const fn of [cppCatch, inFlight]) b.call(note, b.call(fn));
      };
    });
    const objects = [writeTempFile("other.cpp", cpp)];
    for (const level of LEVELS) expect((await run(m, { level, objects })).stdout).toBe("12\n-1\n13\n11\n0\n");
  },
  120_000,
);

describe("the personality", () => {
  function personalityFor(target: string | undefined): string | undefined {
    const m = new Module("m", { target });
    const work = m.addFunction("work", ACTION);
    return defineFunction(m.addFunction("f", ACTION), (b) => b.try(() => b.call(work), { catch() {} })).personality
      ?.name;
  }

  test.each([
    ["aarch64-linux-gnu", "__gxx_personality_v0"],
    ["arm64-apple-macosx", "__gxx_personality_v0"],
    ["x86_64-w64-mingw32", "__gxx_personality_seh0"],
    ["i686-w64-mingw32", "__gxx_personality_v0"],
    ["x86_64-pc-windows-msvc", "__CxxFrameHandler3"],
    ["wasm32-wasip1", "__gxx_wasm_personality_v0"],
  ])("of %s is %s", (target, name) => expect(personalityFor(target)).toBe(name));

  test("is refused for any other target, and for none", () => {
    expect(() => personalityFor("nvptx64-nvidia-cuda")).toThrow(
      'try: the function has no personality, and the exceptions of "nvptx64-nvidia-cuda" are not known',
    );
    expect(() => personalityFor(undefined)).toThrow("the module has no target to take one from");
  });

  test.each(["x86_64-linux-gnu", "x86_64-pc-windows-msvc"])(
    "is not set on %s while no exception is expected",
    (target) => {
      const m = new Module("m", { target });
      const work = m.addFunction("work", ACTION);
      defineFunction(m.addFunction("f", ACTION), (b) => [b.defer(() => b.call(work)), b.call(work)]);
      expect(printIR(m)).not.toMatch(/personality|invoke|pad/);
      expect(() => declareException(m, "Late")).toThrow(
        "@f was built for a module without exceptions, so one would skip its cleanups",
      );
    },
  );

  test("cannot bring funclets after a defer", () => {
    const m = new Module("m");
    const [handler, f] = ["__CxxFrameHandler3", "f"].map((name) => m.addFunction(name, ACTION));
    expect(() => defineFunction(f, (b) => [b.defer(() => {}), (f.personality = handler), b.call(f)])).toThrow(
      "set fn.personality before it",
    );
  });
});

test("a chain of bases has a limit", () => {
  const m = new Module("m");
  let base = declareException(m, "E0");
  for (let i = 1; i <= 256; i++) base = declareException(m, `E${i}`, {}, { base });
  expect(() => declareException(m, "Last", {}, { base })).toThrow("at most 256 bases");
});

// `fail` is defined last, so each function is built up to its first `try` while no exception is expected.
describe.each([NATIVE, WASM, MSVC])("exceptions that are expected only late, $name", (platform) => {
  function prepareLate(m: Module, note: IRFunction) {
    const fail = m.addFunction("fail", functionType(i32, [i32, i32]));
    function steps(b: FunctionBuilder, failing: Expr) {
      const stage = b.variable(i32.const(10));
      b.defer(() => b.call(note, stage.get()));
      stage.set(b.call(fail, failing, 1));
      stage.update((n) => n.add(20));
      const second = b.call(fail, failing, 2);
      b.scope(() => [b.defer(() => b.call(note, second)), stage.set(30), b.call(fail, failing, 3), stage.set(40)]);
      b.call(fail, failing, 4);
      stage.set(50);
    }
    const plain = defineFunction(m.addFunction("plain", functionType(voidType, [i32])), (b, failing) => {
      steps(b, failing);
      b.try(() => b.call(fail, failing, 5), { catch: () => b.call(note, -5) });
    });
    const task = defineCoroutine(m.addFunction("task", functionType(ptr, [i32])), Task, (b, failing) => {
      steps(b, failing);
      const Late = declareException(m, "Late");
      defineFunction(fail, (g, wanted, step) => [g.if(wanted.eq(step), () => g.throw(Late)), g.return(step)]);
      b.return(b.call(fail, failing, 5));
    });
    return (b: FunctionBuilder) =>
      b.range(i32.const(1), 6, (failing) => {
        b.try(() => b.call(plain, failing), { catch: () => b.call(note, -1) });
        b.try(() => b.coroutine(Task, b.call(task, failing)).await(), { catch: () => b.call(note, -1) });
      });
  }

  testWith(
    platform.needs,
    "run the cleanups around earlier calls",
    async () => {
      const twice = [[10], [21], [2, 30], [2, 40]].flatMap((notes) => [...notes, -1, ...notes, -1]);
      const m = programFor(platform.target(), prepareLate);
      for (const level of LEVELS) expect(await platform.run(m, level)).toEqual([...twice, 2, -5, 50, 2, 50, -1]);
    },
    120_000,
  );
});
