import * as ir from "irloom";
import { defineFunction, functionType, i32, Module } from "irloom";
import { run } from "irloom/run";
import { testWith } from "test-support";
import { expectRefused } from "./support";

const type = functionType(i32, []);
const define = (m, name, result, options?) =>
  defineFunction(m.addFunction(name, type, options), (b) => b.return(result));

test("a second external name is refused where the first must keep it", () => {
  const m = new Module();
  m.addFunction("rand", type);
  define(m, "main", 0);
  m.addGlobal("llvm.used", ir.arrayType(ir.ptr, 0), { linkage: "appending", initializer: ir.constArray(ir.ptr, []) });
  const other = define(m, "other", 1);
  for (const name of ["rand", "main", "llvm.used"]) {
    const stranger = new Module().addGlobal(name, i32);
    const clashes = [
      () => m.addFunction(name, type),
      () => m.addGlobal(name, ir.ptr, { initializer: other, linkage: "weak" }),
      () => m.addAlias(name, type, other),
      () => (other.name = name),
      () => other.takeName(stranger),
      () => m.globals.splice(undefined, stranger.parent!.globals),
    ];
    for (const clash of clashes) expectRefused(m, clash, /the module already has/);
    expect([stranger.name, other.hasUses]).toEqual([name, false]);
  }
});

test("so is one that would become external later", () => {
  const m = new Module();
  m.addFunction("rand", type);
  const own = define(m, "rand", 4, { linkage: "internal" });
  expectRefused(m, () => (own.linkage = "external"), /numbered because the module has 'declare i32 @rand/);
  own.name = "dice";
  own.linkage = "external";
  expect([own.name, own.linkage]).toEqual(["dice", "external"]);
});

test("a declaration that has its name only by numbering blocks nothing", () => {
  const m = new Module();
  define(m, "f", 1);
  const { name } = m.addFunction("f", type);
  expect([name, m.addFunction(name, type).name]).toEqual(["f.1", "f.1.2"]);
});

test("a local holder gives way to createMalloc and createFree, unless they fail", () => {
  const m = new Module();
  const free = define(m, "free", 0, { linkage: "internal" });
  const b = new ir.IRBuilder(m.addFunction("f", type).appendBlock());
  const text = b.createGlobalString("x", "malloc");
  const memory = b.createMalloc(ir.i64, i32);
  expectRefused(m, () => b.createFree(memory, { name: "none" }), /createFree/);
  const callees = [memory, b.createFree(memory)].map((call) => call.calledFunction!);
  expect([...callees, text, free].map(({ name }) => name.replace(/\d+/, "N"))).toEqual([
    "malloc",
    "free",
    "malloc.N",
    "free.N",
  ]);
});

test("other clashes are numbered", () => {
  const m = new Module();
  m.addFunction("rand", type);
  const main = define(m, "main", 0);
  define(m, "f", 1);
  const newcomers = [define(m, "f", 2), define(m, "rand", 3, { linkage: "internal" }), ir.cloneFunction(main)];
  expect(newcomers.map((f) => f.name)).toEqual(["f.1", "rand.2", "main.3"]);
});

testWith("clang", "a local holder gives way, so the C library's function is found", async () => {
  const m = new Module();
  const text = ir.constString("hello");
  const holder = m.addGlobal("puts", text.type, { initializer: text, linkage: "private" });
  const helper = define(m, "main", 7, { linkage: "internal" });
  const puts = m.getOrInsertFunction("puts", functionType(i32, [ir.ptr]));
  defineFunction(m.addFunction("main", type), (b) => {
    b.call(puts, holder);
    b.return(b.call(helper));
  });
  expect([puts.name, holder.name, helper.name]).toEqual(["puts", "puts.1", "main.2"]);
  for (const level of [0, 2] as const)
    expect(await run(m, { level })).toMatchObject({ stdout: "hello\n", exitCode: 7 });
});
