import {
  arrayType,
  blockAddress,
  coroutineType,
  declareException,
  defineCoroutine,
  defineFunction,
  type Expr,
  f64,
  type FunctionBuilder,
  functionType,
  i1,
  i32,
  i64,
  i8,
  IRError,
  Module,
  namedStruct,
  type Place,
  printIR,
  ptr,
  type Variable,
  verify,
  voidType,
} from "irloom";
import { declarePersonality, declarePrintf } from "./support";

const Point = namedStruct("Point", { x: f64, y: f64 });
const nothing = () => {};

function declare() {
  return new Module("test").addFunction("f", functionType(i32, [i32, i64, ptr, i1]), {
    argNames: ["n", "wide", "p", "flag"],
  });
}

function messageOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof IRError) return error.message;
    throw error;
  }
  throw new Error("nothing was thrown");
}

/** Everything is `any`, as it is to a user of JavaScript. */
type Given = Record<"b" | "n" | "wide" | "p" | "flag" | "count" | "point" | "printf" | "label", any>;

// prettier-ignore
const MISTAKES: [(given: Given) => unknown, string | RegExp][] = [
  [({ p }) => p.add(1), "deref(type).offset(count)"],
  [({ b }) => b.variable(i32, "x"), "expected the initial value"],
  [({ n, wide }) => n.add(wide), /^add: .*i32.*i64/],
  [({ n }) => n.fadd(n), /^fadd: .*i32/],
  [({ n }) => n.slt(2 ** 31), "slt: 2147483648 is out of the signed range of i32"],
  [({ n }) => n.sqrt(), /^sqrt: .*i32/],
  [({ n }) => n * 2, "i32 %n: JavaScript's operators build no IR; use a method"],
  [({ b, n }) => b.return(n + n), "JavaScript's + builds no IR, so use add or fadd"],
  [({ b, n }) => b.return(1 + n), `return: expected a value, got "1i32 %n"; JavaScript's + builds no IR`],
  [({ b }) => b.const(i32, "12"), 'const: expected a value, got "12"; convert it with Number or BigInt'],
  [({ n }) => n.add(Promise.resolve(n)), "add: expected a value, got a promise (is an await missing?)"],
  [({ b, p }) => b.call("printf", p), 'call: pass the function, as in m.getFunction("printf")'],
  [({ b, printf, p }) => b.call(printf, [p]), "call: pass the arguments one by one"],
  [({ n, count }) => n.add(count), 'add: the i32 variable "count" is no value; read it with get()'],
  [({ b, point }) => b.return(point), "return: the %Point at ptr %point is no value; use its load() or its address"],
  [({ n }) => n.named(5), "named: a name must be a string, got 5"],
  [({ n }) => n.reduce("sum"), 'reduce: the operation must be one of add, mul,'],
  [({ p }) => p.field("x"), "field: ptr is no struct; deref(type) gives what a pointer points to"],
  [({ count, wide }) => count.set(wide), "set: the value must have type i32, got i64 %wide"],
  [({ b }) => b.variable(0), "variable: the literal 0 has no type to take here; pass a constant"],
  [({ b, n }) => b.variable(n, { nmae: "x" }), 'variable: unknown option "nmae"'],
  [({ point }) => point.field("z"), 'field: %Point has no field "z"; it has x, y'],
  [({ point }) => point.field(2), "field: %Point has no field 2; it has x, y"],
  [({ point }) => point.at(0), "at: %Point is no array; field(name) gives a field of a struct"],
  [({ point }) => point.deref(i8), "deref: the %Point at ptr %point holds no pointer"],
  [({ point, p }) => point.offset(p), "offset: the index must be an integer, got ptr %p"],
  [({ p }) => p.deref(arrayType(i8, 4)).at(5), "at: element 5 is out of range for [4 x i8]"],
  [({ p }) => p.deref(i8).store(300), "store: 300 is out of range for i8"],
  [({ p }) => p.deref(namedStruct("Later")).field("x"), "field: %Later has no body yet; call setBody first"],
  [({ p }) => p.deref(i8, { align: 3 }), /^deref: .*power of two/],
  [({ b, n }) => b.place(i32, n), /^place: the address must be a pointer/],
  [({ b, n }) => b.alloca(i32, { arraySize: n }), "alloca: there is no arraySize here; pass an arrayType"],
  [({ b, printf }) => b.global(printf), "global: expected a global variable"],
  [({ b, printf }) => b.call(printf, "%d"), 'call: expected a value, got "%d"; b.string makes a C string'],
  [({ b, printf, p }) => b.call(printf, p, 1), "call: the literal 1 has no type to take here"],
  [({ b, printf }) => b.call(printf), /^call: .*1 argument/],
  [({ b, p }) => b.call(p), "call: ptr %p has no signature; pass b.callee(type, pointer)"],
  [({ b, n }) => b.if(n, nothing), "if: the condition must have type i1, got i32 %n; compare it, as in x.ne(0)"],
  [({ b, n }) => b.if(n === 0, nothing), "if: the condition is a JavaScript boolean"],
  [({ b, flag }) => b.if(flag), "if: the body must be a JavaScript function, got undefined"],
  [({ b, flag }) => b.while(flag, nothing), "while: the condition must be a JavaScript function, got i1 %flag; write () =>"],
  [({ b, flag }) => b.and(flag, flag), "and: each condition after the first must be a JavaScript function"],
  [({ b, flag }) => b.ifChain([flag, nothing]), "ifChain: each arm must be a pair"],
  [({ b, n }) => b.switch(n, [[1, nothing], [[2, 1], nothing]]), "switch: there are two cases for i32 1"],
  [({ b, n }) => b.switch(n, [[n, nothing]]), "switch: a case must be a constant, got i32 %n"],
  [({ b }) => b.range(0, 9, nothing), "range: the literal 0 has no type to take here"],
  [({ b, n, wide }) => b.range(n, wide, nothing), "range: the end must have type i32, got i64 %wide"],
  [({ b, n }) => b.range(0, n, nothing, { step: 0 }), "range: the step must be a number other than 0, got 0"],
  [({ b, n }) => b.range(0, n, nothing, { step: n }), "for a computed one use b.for"],
  [({ b }) => b.try(nothing, { finally: nothing }), "try: the function has no personality"],
  [({ b }) => b.try(nothing, {}), "try: give a catch, a finally or both"],
  [({ b, wide }) => b.return(wide), /^return: .*i32.*i64/],
  [({ b }) => b.return(), /^return: .*i32/],
  [({ b }) => b.defer(() => b.return(1)), /^return: deferred code must run to its end/],
  [({ b }) => b.loop((loop: any) => b.defer(loop.break)), /^break: deferred code must run to its end/],
  [({ b }) => b.goto("done"), 'goto: expected a label, as b.label gives one; got "done"'],
  [({ b, label }) => b.scope(() => [b.mark(label), b.mark(label)]), 'mark: the label "done" already has its place'],
  [({ b, label }) => b.scope(() => [b.goto(label), b.defer(nothing), b.mark(label)]), "a goto cannot jump past a defer"],
  [({ b, label }) => b.scope(() => [b.scope(() => b.mark(label)), b.goto(label)]), "a goto cannot jump into a b.scope"],
  [({ b }) => b.rethrow(), "rethrow: this must be in a handler"],
  [({ b }) => b.throw(i32, {}), "throw: expected what declareException gives"],
  [({ b }) => b.throw(declareException(new Module(), "Far")), "belongs to another module; declare it in this one too"],
  [({ b }) => b.yield(1), "yield: this is no coroutine; define the function with defineCoroutine"],
  [({ b, p }) => b.coroutine(coroutineType(), p).value(), "has no values"],
  [({ b, printf, p }) => b.tailCall(printf, p), `or give both the callingConv "tailcc"`],
  [({ b, n, wide, p, flag }) => b.scope(() => [b.defer(nothing), b.tailCall(b.function, n, wide, p, flag)]), "still needs this frame"],
  [({ b, printf, p }) => b.call(printf, p, { atributes: {} }), /^call: "atributes" does not apply here/],
  [({ b, flag }) => b.if(flag, nothing, { likely: 1 }), "if: likely must be true or false, got 1"],
  [({ b }) => b.loop(nothing, { unrol: 2 }), 'loop: unknown option "unrol"'],
  [({ b, flag }) => b.if(flag, nothing, nothing, nothing), "if: expected an options object"],
];

test.each(MISTAKES.map(([attempt, message]) => ({ attempt, message })))("$message", ({ attempt, message }) => {
  const fn = declare();
  defineFunction(fn, (b, n, wide, p, flag) => {
    const [count, point, printf] = [b.variable(n, "count"), b.alloca(Point, "point"), declarePrintf(b.module)];
    const before = printIR(b.module);
    const thrown = messageOf(() => attempt({ b, n, wide, p, flag, count, point, printf, label: b.label("done") }));
    expect(thrown).toMatch(message);
    expect(thrown).toMatch(/ \(in function @f, block %?[^)]*\)$/);
    expect(printIR(b.module)).toBe(before);
    b.return(0);
  });
});

describe("a body that fails", () => {
  function expectFailure(body: (b: FunctionBuilder, ...args: Expr[]) => unknown, message: string): void {
    const fn = declare();
    expect(messageOf(() => defineFunction(fn, body))).toContain(message);
    expect(fn.isDeclaration).toBe(true);
    expect(verify(fn.parent!).map(String)).toEqual([]);
  }

  test("falls off the end", () => {
    expectFailure(
      (b, n) => b.if(n.eq(0), () => b.return(1)),
      "defineFunction: control reaches the end of the body, but the function must return i32; call b.return (in function @f, block %if.end)",
    );
  });

  test("leaves a hand-made block open", () => {
    expectFailure((b, n) => {
      b.if(n.eq(0), () => b.createBr(b.function.appendBlock("forgotten")));
      b.return(0);
    }, "a block that has no terminator (in function @f, block %forgotten)");
  });

  test("has sides of different types, or one with no value", () => {
    const choose = (first: unknown, second: unknown) => (b: any) =>
      b.choose(
        i1.const(true),
        () => first,
        () => second,
      );
    expectFailure(choose(i32.const(1), i64.const(1)), "choose: each side must have type i32, got i64 1");
    expectFailure(choose(1, 2), "choose: the literal 1 has no type to take here");
    expectFailure(choose(i32.const(1), undefined), "choose: each side must return its value");
  });

  test("is async, and what runs after its await causes no unhandled rejection", async () => {
    let finished: Promise<unknown>;
    const later = async (b: FunctionBuilder) => b.return(await Promise.resolve(1));
    expectFailure((b) => (finished = later(b)), "defineFunction: the body must not be async");
    await new Promise((resolve) => setTimeout(resolve));
    await expect(finished!).rejects.toThrow("return: the body of @f has ended");
    expectFailure((b, n) => b.if(n.eq(0), () => later(b)), "if: the body must not be async");
    expectFailure((b) => b.loop(() => later(b)), "loop: the body must not be async");
  });

  test("throws: the function is as it was, and can be defined again", () => {
    const fn = declare();
    const m = fn.parent!;
    fn.linkage = "internal";
    const [personality, table] = [declarePersonality(m), m.addGlobal("table", ptr)];
    const failure = new Error("the front end gave up");
    const attempt = () =>
      defineFunction(fn, (b, n) => {
        fn.personality = personality;
        b.range(0, n, () => {
          table.initializer = blockAddress(b.insertBlock);
          throw failure;
        });
      });
    expect(attempt).toThrow(failure);
    expect(fn).toMatchObject({ isDeclaration: true, personality: undefined, linkage: "internal" });
    defineFunction(fn, (b, n) => b.return(n));
    expect(verify(m).map(String)).toEqual([]);
  });
});

test("nothing of a function can be used after its body has ended", () => {
  const fn = declare();
  let kept: { b: FunctionBuilder; n: Expr; one: Expr; count: Variable; point: Place };
  defineFunction(fn, (b, n) => {
    kept = { b, n, one: b.const(i32, 1), count: b.variable(n), point: b.alloca(Point) };
    b.return(n);
  });
  const { b, n, one, count, point } = kept!;
  const before = printIR(fn.parent!);
  const attempts = [
    () => n.add(1),
    () => n.named("late"),
    () => n.abs(),
    () => one.add(1),
    () => count.get(),
    () => count.set(1),
    () => point.load(),
    () => point.field("x"),
    () => b.alloca(i32),
    () => b.createRet(1),
    () => b.setInsertPoint(fn.entryBlock!),
  ];
  for (const attempt of attempts) expect(messageOf(attempt)).toMatch(/^\w+: the body of @f has ended; /);
  expect(printIR(fn.parent!)).toBe(before);
  const other = fn.parent!.addFunction("g", functionType(i32, []));
  expect(() => defineFunction(other, (g) => g.return(n))).toThrow("i32 %n is an Expr of @f, whose body has ended");
});

test("a function can be defined inside the body of another, but shares no value with it", () => {
  const fn = declare();
  defineFunction(fn, (b, n) => {
    const inner = defineFunction(b.module.addFunction("inner", functionType(voidType, [])), (g) => {
      expect(() => g.variable(n)).toThrow("%n belongs to another function, @f");
      expect(() => g.setInsertPoint(b.insertBlock)).toThrow("%entry belongs to another function");
    });
    b.call(inner);
    b.return(n);
  });
  expect(verify(fn.parent!).map(String)).toEqual([]);
  expect(() => defineFunction(fn, nothing)).toThrow("defineFunction: @f already has a body");
  expect(fn.isDeclaration).toBe(false);
});

test("a goto to a label that never gets its place is refused", () => {
  const attempt = () => defineFunction(declare(), (b) => b.goto(b.label("lost")));
  expect(attempt).toThrow('defineFunction: there is a goto to the label "lost", which has no place; call b.mark');
});

test("mistakes with exception types and coroutines name their cause", () => {
  const m = new Module("test", { target: "x86_64-linux-gnu" });
  const Failure = declareException(m, "Failure", { code: i32 });
  const Numbers = coroutineType({ yields: i32 });
  const starter = () => m.addFunction("start", functionType(ptr, []), { linkage: "internal" });
  const numbers = defineCoroutine(starter(), Numbers, nothing);
  const inside = (body: (b: any) => unknown) => () => defineCoroutine(starter(), Numbers, body);
  // prettier-ignore
  const mistakes: [() => unknown, string][] = [
    [() => declareException(m, "Failure"), 'already has an exception type "Failure"'],
    [() => declareException(m, "Bare", i32 as any), "the payload is an object of fields, as in { code: i32 }"],
    [() => declareException(m, "Twice", { code: i64 }, { base: Failure }), 'the base already has a field "code"'],
    [inside((b) => b.throw(Failure)), 'throw: the field "code" of %Failure is missing'],
    [inside((b) => b.throw(Failure, { code: 1, cod: 2 })), 'has no field "cod"; it has code'],
    [inside((b) => b.try(nothing, { catch: [nothing, Failure.handler(nothing)] })), "a handler for every exception comes last"],
    [inside((b) => b.try(nothing, { catch: () => b.yield(1) })), "a coroutine cannot stop in a handler"],
    [inside((b) => b.try(nothing, { finally: () => b.suspend() })), "a coroutine cannot stop in a handler, a finally"],
    [inside((b) => b.yield(i64.const(1))), "yield: the value must have type i32"],
    [inside((b) => b.return(1)), "the function returns void"],
    [inside((b) => b.coroutine(coroutineType({ yields: i64 }), b.call(numbers))), "is a coroutine that yields i32 and returns void, and not"],
    [() => defineCoroutine(declare(), Numbers, nothing), "@f must return ptr"],
    [() => defineCoroutine(starter(), coroutineType({ returns: i32 }), nothing), "the function must return i32"],
  ];
  for (const [attempt, message] of mistakes) expect(messageOf(attempt)).toContain(message);
});
