import { arrayType, f32, f64, i32, i64, i8, pointerType, ptr, vectorType, voidType } from "irloom";
import { fluentTable, Point } from "./fluent";

const nothing = () => {};

/** A row for each method of these names, which `call` calls. */
const each = (names: string, call: (world: any, name: string) => unknown) =>
  Object.fromEntries(names.split(" ").map((name) => [name, (world: any) => call(world, name)]));

export const expressions = fluentTable({
  ...each("add sub mul udiv sdiv urem srem shl lshr ashr and or xor", ({ n }, name) => n[name](2, "r")),
  ...each("eq ne slt sle sgt sge ult ule ugt uge smin smax umin umax rotl rotr", ({ n }, name) => n[name](n, "r")),
  ...each("neg not abs ctlz cttz ctpop bswap bitreverse freeze", ({ n }, name) => n[name]("r")),
  ...each("sadd uadd ssub usub smul umul", ({ n }, name) => n[`${name}WithOverflow`](n)),
  ...each("fadd fsub fmul fdiv frem pow fmin fmax copysign", ({ x }, name) => x[name](2, { nnan: true })),
  ...each("oeq one olt ole ogt oge ueq une", ({ x }, name) => x[name](x, "r")),
  ...each("fneg isNaN sqrt fabs floor ceil round sin cos exp log", ({ x }, name) => x[name]("r")),
  ...each("zext sext zextOrTrunc sextOrTrunc", ({ n }, name) => n[name](i64, "r")),
  ...each("uitofp sitofp bitcast", ({ n }, name) => n[name](f32, "r")),
  ...each("fptoui fptosi", ({ x }, name) => x[name](i32, "r")),
  casts: ({ n, x, p }) => [
    n.trunc(i8),
    x.fptrunc(f32).fpext(f64),
    p.ptrtoint(i64).inttoptr(ptr),
    p.addrspacecast(pointerType(1)),
  ],
  predicates: ({ n, x }) => [n.icmp("ult", 3), x.fcmp("uno", x)],
  others: ({ n, x, flag }) => [flag.select(n, 2), flag.expect(true), x.fma(x, 1), n.add(1).named("sum").asValue()],
  lanes: ({ n }) => n.splat(4).withLane(1, 7).shuffle([3, 2, 1, 0]).lane(n),
  reduce: ({ n }) => n.splat(4).reduce("add"),
  fields: ({ p, n }) => p.deref(Point).load().withField("x", n).field("y"),
  elements: ({ p, n }) => p.deref(arrayType(i32, 3)).load().with(1, n).at(2),
});

export const places = fluentTable({
  alloca: ({ b, n }) => b.alloca(Point, { name: "point", align: 16 }).field("x").store(n, { volatile: true }),
  place: ({ b, p }) => b.place(vectorType(f32, 4), p, { align: 4 }).load({ name: "v", volatile: true }),
  global: ({ b, m, n }) =>
    b
      .global(m.addGlobal("g", arrayType(ptr, 4)), { volatile: true })
      .at(n)
      .offset(1)
      .deref(i32),
  atomic: ({ p, n }) => p.deref(i32).atomic("add", n, { ordering: "acquire" }),
  compareExchange: ({ p, n }) => p.deref(i32).compareExchange(n, 1, { weak: true }),
  variable({ b, n }) {
    const count = b.variable(n, "count");
    count.set(count.get().add(1));
    count.update((old) => old.mul(2));
  },
});

export const statements = fluentTable({
  values: ({ b, n }) => [b.expr(n.asValue()), b.const(f64, 1)],
  call: ({ b, n, callee }) => b.call(callee, n),
  callee: ({ b, n, p, callee }) => b.call(b.callee(callee.functionType, p, { callingConv: "fastcc" }), n),
  try: ({ b, n, callee }) => b.try(() => void b.call(callee, n), { catch: nothing, finally: nothing }),
  if: ({ b, n, flag }) =>
    b.if(
      flag,
      () => b.return(n),
      () => b.unreachable(),
    ),
  ifChain: ({ b, n, flag }) => b.ifChain([[() => flag, () => b.return(n)]], nothing),
  choose: ({ b, n, flag }) =>
    b.choose(
      flag,
      () => n.add(1),
      () => n,
    ),
  and: ({ b, n, flag }) => [b.and(flag, () => n.eq(1)), b.or(flag, () => n.eq(2))],
  switch: ({ b, n }) => b.switch(n, [[1, () => b.return(n)]], nothing),
  loop: ({ b, flag }) => b.loop((loop) => b.if(flag, () => loop.break())),
  while: ({ b, n }) => b.while(() => n.ne(0), nothing, nothing),
  doWhile: ({ b, n }) => b.doWhile(nothing, () => n.ne(0)),
  for: ({ b, n }) =>
    b.for(
      n,
      (i) => i.slt(9),
      (i) => i.add(1),
      nothing,
      "i",
    ),
  range: ({ b, n }) => b.range(0, n, nothing, { step: 2 }),
});

export const voidStatements = fluentTable({ returnVoid: ({ b }) => b.returnVoid() }, voidType);
