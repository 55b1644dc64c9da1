// Debug info that is taken from the IR. gdb is the judge.
import { join } from "node:path";
import {
  arrayType,
  constStruct,
  defineFunction,
  DIBuilder,
  f32,
  f64,
  functionType,
  i1,
  i32,
  i64,
  i8,
  intType,
  IRError,
  Module,
  namedStruct,
  printIR,
  ptr,
  structType,
  taggedUnionType,
  unionType,
  vectorType,
  verify,
  voidType,
} from "irloom";
import { compile, hostTarget } from "irloom/run";
import { execOk, tempDir, testWith } from "test-support";

const Point = namedStruct("Point", { x: i8, y: f64 });
const Node = namedStruct("Node", { value: i32, label: ptr, next: ptr, owner: ptr });
const List = namedStruct("List", { head: ptr, size: i64 });
const Pun = unionType("Pun", { real: f32, bits: i32 });
const Shape = taggedUnionType("Shape", { empty: voidType, count: i32, at: Point });

function setUp(target: string | undefined = hostTarget()) {
  const m = new Module("demo", { target });
  const di = new DIBuilder(m);
  di.createCompileUnit("DW_LANG_C99", di.createFile("demo.src", "/src"), "test");
  return { m, di };
}

function program(): Module {
  const { m, di } = setUp();
  const char = di.deriveType(i8, { name: "char", encoding: "DW_ATE_signed_char" });
  di.deriveType(Node, { fields: { label: { pointee: char }, next: { pointee: Node }, owner: { pointee: List } } });
  di.deriveType(List, { line: 2, fields: { head: { pointee: Node }, size: { unsigned: true } } });
  const origin = m.addGlobal("origin", Point, { initializer: constStruct(Point, [65, 0.5]) });
  di.describeGlobal(origin, { line: 3 });

  const stop = defineFunction(m.addFunction("stop", functionType(voidType, [])), () => {});
  const show = m.addFunction("show.impl", functionType(voidType, [i32]));
  di.describeFunction(show, { name: "show", line: 10, params: [{ unsigned: true }] });
  defineFunction(show, (b, n) => {
    const local = (name, value, debug = true) => {
      const place = b.alloca(value.type, { name, debug });
      place.store(value);
      return place;
    };
    b.withLocation({ line: 11, column: 3 }, () => {
      local("n", n, { arg: 1, type: { unsigned: true } });
      const list = b.alloca(List, { name: "list", debug: true });
      const node = (value, next) => b.struct(Node, { value, label: b.string("hi"), next, owner: list.address });
      const first = local("first", node(-1, local("second", node(2, null)).address));
      list.store(b.struct(List, { head: first.address, size: -1 }));
      local("pun", b.union(Pun, "real", 1));
      local("shape", b.variant(Shape, "count", -1), { type: { fields: { count: { unsigned: true } } } });
      local("flags", b.array(i1, [true, false]));
      local("odd", b.array(intType(24), [-2, 3]));
      local("lanes", b.const(vectorType(f32, 2), 1.5));
      local("pair", b.struct(structType([i32, i64]), [1, 2]), { type: { fieldNames: ["a", "b"] } });
      local("shadowed", i32.const(1));
      b.variable(i64.const(42), { name: "total", debug: true });
      b.scope(() => {
        local("shadowed", i32.const(2));
        b.withLocation({ line: 20 }, () => b.call(stop));
      });
      b.withLocation({ line: 30 }, () => b.call(stop));
    });
  });
  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    b.call(show, -1);
    b.return(0);
  });
  return m;
}

testWith(["clang", "gdb"], "gdb prints locals and globals whose types were derived", async () => {
  const output = join(tempDir(), "derived");
  await compile(program(), { emit: "executable", output, level: 0 });
  const answers = {
    n: "4294967295",
    "origin.y": "0.5",
    "first.value": "-1",
    "first.next->owner->head->next->value": "2",
    "*first.label@2": '"hi"',
    "list.size": "18446744073709551615",
    pun: "{real = 1, bits = 1065353216}",
    "shape.tag": "count",
    "shape.payload.count": "4294967295",
    flags: "{true, false}",
    odd: "{{value = -2}, {value = 3}}",
    lanes: "{1.5, 1.5}",
    pair: "{a = 1, b = 2}",
    total: "42",
    shadowed: "2",
  };
  const prints = Object.keys(answers).map((expression) => `print ${expression}`);
  const commands = [
    "break show",
    "break demo.src:20",
    "break demo.src:30",
    "run",
    "continue",
    ...prints,
    "continue",
    "print shadowed",
  ];
  const session = execOk("gdb", ["-nx", "-batch", ...commands.flatMap((command) => ["-ex", command]), output]);
  expect(session).toContain("show (n=4294967295) at demo.src:11");
  expect(session).toContain("show (n=4294967295) at demo.src:20");
  expect(session.match(/(?<=^\$\d+ = ).*/gm)).toEqual([...Object.values(answers), "1"]);
});

test("a DIBuilder refuses options in a surplus position", () => {
  expect(() => new DIBuilder(new Module("m"), {}, { unit: undefined })).toThrow("DIBuilder: too many arguments");
});

test("the program is valid", () => {
  expect(verify(program()).map(String)).toEqual([]);
});

test("a struct has one description, and later hints make another", () => {
  const { di } = setUp();
  const plain = di.deriveType(List);
  expect(di.deriveType(List, { name: "Chain" })).toBe(plain);
  expect(di.deriveType(List, { name: "Other" })).not.toBe(plain);
  expect([di.deriveType(List).name, di.deriveType(arrayType(List, 2)).baseType]).toEqual(["Chain", plain]);
});

test("with no target, a type is derived only if it is the same on all", () => {
  const m = new Module();
  const di = new DIBuilder(m);
  expect(di.deriveType(structType([f64, f64])).size).toBe(128);
  expect(() => di.deriveType(Point)).toThrow(/target/);
  expect(() => di.deriveType(ptr)).toThrow(/target/);
});

test("mistakes are refused, and change nothing", () => {
  const { m, di } = setUp();
  const [plain, described] = ["plain", "described"].map((name) => m.addFunction(name, functionType(voidType, [])));
  di.describeFunction(described, { line: 1 });
  defineFunction(plain, (b) => expect(() => b.withLocation({ line: 1 }, () => {})).toThrow("di.describeFunction"));
  defineFunction(described, (b) => {
    expect(() => b.alloca(i32, { name: "x", debug: true })).toThrow("needs a source position");
    b.withLocation({ line: 2 }, () => {
      b.alloca(List, { name: "list", debug: true });
      const before = printIR(m);
      for (const mistake of [
        () => b.alloca(i32, { debug: true }),
        () => b.alloca(i32, { name: "x", debug: { type: { pointee: i8 } } }),
        () => b.withLocation({ line: -1 }, () => {}),
        () => b.withLocation(3, () => {}),
        () => di.deriveType(List, { name: "Renamed", fields: { tail: {} } }),
        () => di.deriveType(List, { fieldNames: ["one"] }),
        () => di.deriveType(i32, i32),
        () => di.deriveType(voidType),
        () => di.describeFunction(described),
      ]) {
        expect(mistake).toThrow(IRError);
      }
      expect(printIR(m)).toBe(before);
    });
    expect(b.currentDebugLocation).toBeUndefined();
  });
});
