import { coroutineType, declareException, defineCoroutine, functionType, i32, Module, ptr } from "irloom";
import { fluentTable } from "./fluent";
import { table, tableWithin } from "./samples";

const nothing = () => {};
const Numbers = coroutineType({ yields: i32, returns: i32 });

export const scopes = fluentTable({
  defer: ({ b, n, callee }) => b.scope(() => b.defer(() => b.call(callee, n, { attributes: { fn: "cold" } }))),
  labels({ b, flag }) {
    const done = b.label("done");
    b.if(flag, () => b.goto(done), nothing, { likely: false });
    b.mark(done);
  },
  tailCall: ({ b, f, n, x, p, flag }) => b.tailCall(f, n, x, p, flag),
  loopHints: ({ b, flag }) => b.while(() => flag, nothing, nothing, { unroll: 2 }),
  switchHints: ({ b, n }) => b.switch(n, [[1, nothing]], nothing, { weights: [1, 2] }),
});

export const exceptions = fluentTable({
  throw({ b, m, n }) {
    const Failure = declareException(m, "Failure", { code: i32 });
    b.try(() => b.throw(Failure, { code: n }), { catch: [Failure.handler(() => b.rethrow()), nothing] });
  },
});

export const types = table(() => ({ m: new Module("sample") }), {
  texts: ({ m }) => [declareException(m, "Failure").toString(), Numbers.toString()],
});

export const coroutines = tableWithin<any>(
  (row) => {
    const m = new Module("sample", { target: "x86_64-linux-gnu" });
    defineCoroutine(m.addFunction("f", functionType(ptr, [i32, ptr])), Numbers, (b, n, p) => {
      row({ m, b, n, p });
      b.return(n);
    });
  },
  {
    stop: ({ b, n }) => [b.yield(n), b.suspend()],
    resume({ b, p }) {
      const other = b.coroutine(Numbers, p);
      return [other.resume(), other.isDone(), other.hasValue(), other.value(), other.result(), other.destroy()];
    },
    forEach: ({ b, p }) => b.coroutine(Numbers, p).forEach(nothing),
    await: ({ b, p }) => b.coroutine(Numbers, p).await(),
  },
);
