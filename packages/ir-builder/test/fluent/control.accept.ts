// Calls, exceptions and coroutines that must compile, and with `@ts-expect-error` those that must not. Nothing here runs.
import {
  coroutineType,
  declareException,
  defineCoroutine,
  type Expr,
  f64,
  type F64,
  functionType,
  i32,
  type I32,
  i64,
  ptr,
  type Value,
} from "irloom";
import { b, exactly, fn, m, pow, printf, type, x, y, z, address } from "./typings.fixture";

declare const exprs: Expr[], values: Value[];

exactly<Expr<F64>>()(b.call(pow, ...exprs));
b.call(pow, z, ...values);
b.call(printf, address, ...exprs);
b.call(printf, ...exprs, { name: "count" });
b.call(fn, ...exprs);
b.call(fn, x, 1, null);
b.call(m.addFunction("f", functionType(type, [type].concat([]))), ...exprs);
b.call(pow, z, 2, { attributes: { fn: "cold" }, tail: true });
b.tailCall(pow, ...exprs);
// @ts-expect-error -- a string is no operand
b.call(pow, ...["z"].concat([]));
// @ts-expect-error -- the second argument is an i32
b.call(pow, z, y);

const Failure = declareException(m, "Failure", { code: i32 });
const TooBig = declareException(m, "TooBig", { limit: f64 }, { base: Failure });
b.throw(TooBig, { code: 1, limit: z });
b.throw(declareException(m, "Bare"));
b.try(() => {}, { catch: [TooBig.handler((e) => exactly<Expr<I32>>()(e.field("code"))), (thrown) => thrown.eq(null)] });
// @ts-expect-error -- the base's field is missing
b.throw(TooBig, { limit: z });
// @ts-expect-error -- a base has none of the fields that are added to it
Failure.handler((e) => e.field("limit"));

const Sums = coroutineType({ yields: i32, returns: f64 });
const sums = defineCoroutine(m.addFunction("sums", functionType(ptr, [i64])), Sums, (inner, n) => {
  inner.yield(n.trunc(i32));
  // @ts-expect-error -- it yields i32
  inner.yield(n);
  // @ts-expect-error -- it returns f64
  inner.return(n);
});
const running = b.coroutine(Sums, b.call(sums, 3));
running.forEach((value) => exactly<Expr<I32>>()(value));
exactly<Expr<F64>>()(running.await());
