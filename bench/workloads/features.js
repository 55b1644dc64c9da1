// The larger features of the fluent layer, far past their usual size. Each `prepare(irloom, n)` gives the work to time:
// to build a function, and to verify and print its module.

const LINUX = "x86_64-unknown-linux-gnu";
const MSVC = "x86_64-pc-windows-msvc";

const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));

/** Calls `wrap(inner, i)` n deep. */
const nested = (n, wrap) => n > 0 && wrap(() => nested(n - 1, wrap), n);

/** `define(tools)` adds functions to a new module, which can call `work`. */
function building(define, target = LINUX) {
  return (irloom, n) => () => {
    const { defineCoroutine, defineFunction, functionType, i32, Module, ptr } = irloom;
    const m = new Module("features", { target });
    const work = m.addFunction("work", functionType(i32, [i32]));
    const fn = (body) =>
      defineFunction(m.addFunction("", functionType(i32, [i32])), (b, x) => {
        body(b, x);
        b.return(x);
      });
    const Numbers = irloom.coroutineType({ yields: i32 });
    const generator = (body) => defineCoroutine(m.addFunction("", functionType(ptr, [i32])), Numbers, body);
    define({ irloom, m, n, work, fn, generator, Numbers });
    irloom.assertValid(m);
    irloom.printIR(m);
  };
}

function defersAndReturns({ n, work, fn }) {
  fn((b, x) => {
    const total = b.variable(x);
    times(n, (i) => {
      b.defer(() => b.call(work, total.get()));
      total.set(b.call(work, i));
      b.if(x.eq(i), () => b.return(i));
    });
  });
}

function defersAndThrows(tools) {
  tools.irloom.declareException(tools.m, "Failure");
  defersAndReturns(tools);
}

function scopesInLoop({ irloom, n, work, fn }) {
  fn((b, x) =>
    b.range(0, x, (_, loop) =>
      times(n, (i) =>
        b.scope(() => {
          const place = b.alloca(irloom.i32);
          place.store(x);
          b.defer(() => b.call(work, place.load()));
          b.if(x.eq(i), () => loop.break());
        }),
      ),
    ),
  );
}

function nestedScopes({ n, work, fn }) {
  const level = (b, x) => (inner, i) =>
    b.scope(() => {
      b.defer(() => b.call(work, i));
      b.if(x.eq(i), () => b.return(i));
      inner();
    });
  times(20, () => fn((b, x) => nested(n, level(b, x))));
}

function labels({ n, work, fn }) {
  fn((b, x) => {
    const marks = times(n, () => b.label());
    marks.forEach((mark, i) => {
      b.mark(mark);
      b.scope(() => {
        b.defer(() => b.call(work, i));
        b.if(x.eq(i), () => b.goto(marks[(i * 7) % n]));
      });
    });
  });
}

function tries({ irloom, m, n, work, fn }) {
  const Failure = irloom.declareException(m, "Failure", { code: irloom.i32 });
  fn((b, x) => {
    const total = b.variable(x);
    const handler = Failure.handler((e) => total.set(e.field("code")));
    times(n, (i) =>
      b.try(() => total.set(b.call(work, total.get())), { catch: handler, finally: () => b.call(work, i) }),
    );
  });
}

function nestedTries({ irloom, m, n, work, fn }) {
  const Failure = irloom.declareException(m, "Failure");
  const level = (b) => (inner, i) =>
    b.try(() => [b.call(work, i), inner()], { catch: Failure.handler(() => b.call(work, i)) });
  times(20, () => fn((b) => nested(n, level(b))));
}

function exceptionTypes({ irloom, m, n, work, fn }) {
  const base = irloom.declareException(m, "Failure", { code: irloom.i32 });
  const types = times(n, (i) => irloom.declareException(m, `E${i}`, {}, { base }));
  fn((b, x) => {
    const body = () => types.forEach((type, i) => b.if(x.eq(i), () => b.throw(type, { code: i })));
    b.try(body, { catch: types.map((type) => type.handler((e) => b.call(work, e.field("code")))) });
  });
}

function yields({ n, work, generator }) {
  generator((b, x) =>
    times(n, (i) => {
      b.defer(() => b.call(work, i));
      b.yield(x.add(i));
    }),
  );
}

function generators({ n, generator, Numbers }) {
  let inner = generator((b, x) => b.yield(x));
  times(n, () => (inner = generator((b, x) => b.coroutine(Numbers, b.call(inner, x)).forEach((y) => b.yield(y)))));
}

function variants({ irloom, n, fn }) {
  const each = (make) => Object.fromEntries(times(n, (i) => [`v${i}`, make(i)]));
  const Wide = irloom.taggedUnionType(
    "Wide",
    each(() => irloom.i32),
  );
  fn((b, x) => {
    const place = b.alloca(Wide);
    times(n, (i) => b.if(x.eq(i), () => place.store(b.variant(Wide, `v${i}`, x))));
    place.load().matchValue(
      irloom.i32,
      each((i) => (payload) => payload.add(i)),
    );
  });
}

const FEATURES = {
  "5,000 defers, each before a return": { size: 5e3, prepare: building(defersAndReturns) },
  "The same, where calls may throw": { size: 5e3, prepare: building(defersAndThrows) },
  "The same, for MSVC": { size: 5e3, prepare: building(defersAndThrows, MSVC) },
  "5,000 scopes in a loop, each with a break": { size: 5e3, prepare: building(scopesInLoop) },
  "20 functions with scopes 300 deep": { size: 300, prepare: building(nestedScopes) },
  "5,000 labels, each with a goto out of a scope": { size: 5e3, prepare: building(labels) },
  "3,000 tries in a row": { size: 3e3, prepare: building(tries) },
  "20 functions with tries 200 deep": { size: 200, prepare: building(nestedTries) },
  "3,000 exception types, thrown and caught in one try": { size: 3e3, prepare: building(exceptionTypes) },
  "The same, for WebAssembly": { size: 3e3, prepare: building(exceptionTypes, "wasm32-unknown-wasi") },
  "A generator with 5,000 yields and defers": { size: 5e3, prepare: building(yields) },
  "2,000 generators, each looping over the last": { size: 2e3, prepare: building(generators) },
  "A tagged union of 5,000 variants, made and matched": { size: 5e3, prepare: building(variants) },
};

module.exports = { FEATURES };
