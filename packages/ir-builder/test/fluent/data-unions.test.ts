import {
  arrayType,
  constStruct,
  DataLayout,
  defineFunction,
  f32,
  f64,
  type FunctionBuilder,
  functionType,
  i1,
  i128,
  i16,
  i32,
  i8,
  IRError,
  Module,
  namedStruct,
  printIR,
  ptr,
  structType,
  taggedUnionType,
  unionType,
  vectorType,
  voidType,
} from "irloom";
import { hostTarget } from "irloom/run";
import { testWith } from "test-support";
import { defineMain, expectOutput, NOINLINE, print } from "./data-support";

const Big = structType([i8, f64]);
const Small = structType([i8, i32, i32]);
const Either = unionType("Either", { big: Big, small: Small, flag: i1 });
const Rect = namedStruct("Rect", { w: f64, h: f64 });
const Shape = taggedUnionType("Shape", { circle: f64, rect: Rect, toString: ptr, empty: voidType });

const TARGETS = [
  { title: "with a target", target: hostTarget() },
  { title: "with no target", target: undefined },
];

describe.each(TARGETS)("$title", ({ target }) => {
  testWith("clang", "a copy of a union keeps the bytes in any member's padding", async () => {
    const m = new Module("unions", { target });
    const same = defineFunction(m.addFunction("same", functionType(Either, [Either]), NOINLINE), (b, u) => b.return(u));
    defineMain(m, (b) => {
      const [from, to] = [b.alloca(Either), b.alloca(Either)];
      from.field("small").store(constStruct(Small, [1, 77, 88]));
      to.store(from.load());
      print(b, to.field("small").field(1).load());
      print(b, b.call(same, from.load()).field("small").field(1));
      const held = b.variable(b.union(Either, "flag", true));
      print(b, held.get().field("flag"), held.get().field("small").field(2));
      b.range(0, i32.const(2), () => held.set(b.call(same, from.load())));
      print(b, held.get().withField("flag", false).field("small").field(1));
      print(b, b.union(unionType("Pun", { f: f32, i: i32 }), "f", 1).field("i"));

      // A plain struct that stands for a union.
      const [source, copy] = [b.alloca(Big), b.alloca(Big)];
      source.address.deref(Small).store(constStruct(Small, [1, 77, 88]));
      copy.store(source.load());
      print(b, copy.address.deref(Small).field(1).load());
    });
    await expectOutput(m, ["77", "77", "1 0", "77", String(0x3f800000), "77"]);
  });

  testWith("clang", "match runs the arm of the variant, on a value or in place", async () => {
    const m = new Module("shapes", { target });
    const area = defineFunction(m.addFunction("area", functionType(f64, [Shape]), NOINLINE), (b, shape) => {
      const result = shape.matchValue(f64, {
        circle: (r) => r.fmul(r).fmul(3),
        rect: (rect) => rect.field("w").fmul(rect.field("h")),
        toString: () => b.return(-1),
        empty: () => 0,
      });
      b.return(result);
    });
    defineMain(m, (b) => {
      const shapes = b.alloca(arrayType(Shape, 4));
      const all = [
        b.variant(Shape, "circle", 2),
        b.variant(Shape, "rect", b.struct(Rect, { h: 5, w: b.call(area, b.variant(Shape, "circle", 1)) })),
        b.variant(Shape, "toString", b.string("text")),
        b.variant(Shape, "empty"),
      ];
      shapes.store(b.array(Shape, all));
      b.range(0, i32.const(4), (i, loop) => {
        const shape = shapes.at(i);
        shape.match({ rect: (rect) => rect.field("h").store(7), empty: () => loop.break() }, () => {});
        print(b, b.call(area, shape.load()), shape.is("rect"), shape.load().is("circle"));
      });
      all[2].match({ circle() {}, rect() {}, toString: (text) => print(b, text), empty() {} });
      print(
        b,
        shapes.at(3).matchValue(i32, { circle: () => 1 }, () => 2),
      );
    });
    await expectOutput(m, ["12 0 1", "21 1 0", "-1 0 0", "text", "2"]);
  });
});

test.each(["x86_64-linux-gnu", "i686-linux-gnu", "wasm32", "armv7-linux-gnueabihf", "s390x-linux-gnu"])(
  "on %s a union holds each member, and with the layout it is no larger than in C",
  (target) => {
    const { dataLayout } = new Module("", { target });
    const types = [i8, i16, ptr, f64, i128, Big, Small, arrayType(i8, 13), vectorType(f32, 2), vectorType(f32, 8)];
    for (const [a, b] of types.flatMap((a) => types.map((b) => [a, b]))) {
      const align = Math.max(dataLayout.getABITypeAlign(a), dataLayout.getABITypeAlign(b));
      const size = Math.ceil(Math.max(dataLayout.getTypeAllocSize(a), dataLayout.getTypeAllocSize(b)) / align) * align;
      const [exact, portable] = [unionType("U", { a, b }, { dataLayout }), unionType("U", { a, b })];
      expect([dataLayout.getTypeAllocSize(exact), dataLayout.getABITypeAlign(exact)]).toEqual([size, align]);
      expect(dataLayout.getTypeAllocSize(portable)).toBeGreaterThanOrEqual(size);
      expect(dataLayout.getABITypeAlign(portable)).toBeGreaterThanOrEqual(align);
    }
  },
);

test("the types tell their members and variants", () => {
  expect(Either.fields).toEqual({ big: Big, small: Small, flag: i1 });
  expect([Shape.tagOf("empty"), Shape.variants.rect]).toEqual([3, Rect]);
});

const nothing = (): void => {};
const Narrow = unionType("Narrow", { p: ptr }, { dataLayout: new DataLayout("p:32:32") });

test.each<[(b: FunctionBuilder) => unknown, string]>([
  [() => unionType("U", [i32]), "expected an object of types by name"],
  [() => unionType("U", { a: voidType }), "size"],
  [() => unionType("U", { a: vectorType(i8, 2, { scalable: true }) }), "is not a constant"],
  [() => taggedUnionType("U", { 1: i8 }), "JavaScript reorders"],
  [(b) => b.alloca(Narrow).field("p"), '"p" does not fit in %Narrow'],
  [(b) => b.alloca(Either).field(0), "has no field 0; it has big, small, flag"],
  [(b) => b.union(Rect, "w", 1), "a type that unionType made"],
  [(b) => b.struct(Either, {}), "b.union makes one"],
  [(b) => b.struct(Rect, { w: 1 }), 'the field "h" of %Rect is missing'],
  [(b) => b.struct(Rect, { w: 1, h: 2, d: 3 }), 'no field "d"'],
  [(b) => b.struct(Rect, { w: 1, h: i32.const(2) }), 'the field "h" must have type double'],
  [(b) => b.variant(Shape, "square", 1), 'no variant "square"'],
  [(b) => b.variant(Shape, "circle"), "needs a payload of type double"],
  [(b) => b.variant(Shape, "empty", 1), "has no payload"],
  [(b) => b.alloca(Shape).match({ circle: nothing, rect: nothing }), "no arm for toString, empty"],
  [(b) => b.alloca(Shape).match({ square: nothing }, nothing), 'no variant "square"'],
  [(b) => b.alloca(Rect).match({}), "no tagged union"],
  [(b) => b.alloca(Shape).matchValue(i32, { circle: nothing }, () => 1), "one returned nothing"],
])("%s is refused, and emits no code", (mistake, message) => {
  const m = new Module("", { target: "x86_64-linux-gnu" });
  const fn = defineFunction(m.addFunction("f", functionType(voidType, [])), (b) => {
    let error: unknown;
    try {
      mistake(b);
    } catch (thrown) {
      error = thrown;
    }
    expect(error).toBeInstanceOf(IRError);
    expect(String(error)).toContain(message);
  });
  expect(printIR(fn).replace(/.* = alloca .*\n/g, "")).toContain("entry:\n  ret void\n}");
});
