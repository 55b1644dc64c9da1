import { CInterface, Module } from "irloom";
import { fluentTable } from "./fluent";
import { table } from "./samples";

function setUp() {
  const m = new Module("sample", { target: "x86_64-linux-gnu" });
  const c = new CInterface(m);
  return { m, c, Pair: c.struct("pair", { x: c.int, y: c.double }) };
}

export const types = table(setUp, {
  struct: ({ c }) =>
    c.struct("s", { a: c.int, b: { type: c.int, bits: 3 }, d: { type: c.char, align: 8 } }, { pack: 4 }),
  union: ({ c, Pair }) => c.union("u", { a: c.int, b: { type: Pair, anonymous: true } }, { packed: true, align: 8 }),
  enum: ({ c }) => c.enum("e", { a: 1, b: -2 }, { type: c.short }),
  array: ({ c }) => c.array(c.int, 3),
  vector: ({ c }) => c.vector(c.float, 4),
  complex: ({ c }) => c.complex(c.double),
  constant: ({ c, Pair }) => c.constant(c.union("u", { pair: Pair, all: c.array(c.int, 2) }), { all: [1, 2] }),
  global: ({ c, Pair }) => c.global("g", Pair, { linkage: "internal", align: 32 }),
});

export const functions = table(setUp, {
  declare: ({ c, Pair }) =>
    c
      .declare("f", Pair, [c.char, Pair], { varArg: true, argNames: ["a", "b"], attributes: { fn: "nounwind" } })
      .withVarArgs([c.short])
      .asValue(),
  define: ({ c, Pair }) => c.define("f", Pair, [Pair], (b, pair) => b.return(pair), { linkage: "internal" }),
  variadic: ({ c }) =>
    c.define("f", c.int, [c.int], (b) => b.return(c.vaArg(b, c.vaStart(b), c.int)), { varArg: true }),
});

export const inBodies = fluentTable({
  callee({ m, b, p, n }) {
    const c = new CInterface(m);
    b.call(c.callee(c.int, [c.int], p, { varArg: true }), n, p, { name: "result" });
  },
  places({ m, b, p }) {
    const c = new CInterface(m);
    c.alloca(b, c.int, { name: "local" }).copyFrom(c.place(b, c.int, p, { volatile: true }));
  },
});
