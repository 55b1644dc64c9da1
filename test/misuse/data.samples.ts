import { arrayType, DIBuilder, f64, i32, i8, ptr, taggedUnionType, unionType, voidType } from "irloom";
import { fluentTable, Point } from "./fluent";

const Pun = unionType("Pun", { real: f64, bits: i32 });
const Shape = taggedUnionType("Shape", { circle: f64, empty: voidType });
const Block = arrayType(i32, 100);
const nothing = () => {};

export const values = fluentTable({
  struct: ({ b, n }) => b.struct(Point, { x: n, y: 1 }, "point"),
  array: ({ b, n }) => b.array(i32, [n, 1, n], "three"),
  union: ({ b, x, n }) => b.union(Pun, "real", x, "pun").withField("bits", n, "other").field("real", "real"),
  variant: ({ b, x }) => [b.variant(Shape, "circle", x, "shape").is("empty"), Shape.tagOf("empty")],
  match: ({ b, x }) => b.variant(Shape, "circle", x).match({ circle: nothing }, nothing),
  matchValue: ({ b, x }) => b.variant(Shape, "empty").matchValue(f64, { circle: () => x }, () => 0),
  string: ({ b }) => b.string("text"),
  intrinsic: ({ b, x }) => b.intrinsic(i32, "fptosi.sat", [x], "whole"),
  check: ({ b, flag }) => b.check(flag, nothing),
  staticType: ({ n, p }) => [n.staticType(), p.deref(i32).staticType()],
});

export const places = fluentTable({
  member: ({ p }) => p.deref(Pun).field("bits", "bits").store(1),
  copy: ({ b, p }) => b.alloca(Block).store(p.deref(Block).load(), { align: 4 }),
  copyFrom: ({ b, p }) => b.alloca(Block).copyFrom(p.deref(Block)),
  zero: ({ p }) => p.deref(Block).zero(),
  match: ({ p }) => [p.deref(Shape).is("circle"), p.deref(Shape).match({ circle: nothing, empty: nothing })],
  matchValue: ({ p }) => p.deref(Shape).matchValue(f64, { circle: (radius) => radius.load() }, () => 0),
});

function described({ m, f }) {
  const di = new DIBuilder(m);
  di.createCompileUnit("DW_LANG_C99", di.createFile("a.c", "/src"), "test");
  di.describeFunction(f, { line: 1, params: [{ unsigned: true }] });
  return di;
}

export const debugInfo = fluentTable({
  deriveType: (world) => described(world).deriveType(ptr, { name: "text", pointee: i8 }),
  describeGlobal: (world) => described(world).describeGlobal(world.m.addGlobal("g", Shape), { line: 2 }),
  withLocation({ b, ...world }) {
    described(world);
    b.withLocation({ line: 2, column: 1 }, () => b.alloca(Point, { name: "point", debug: true }));
  },
});
