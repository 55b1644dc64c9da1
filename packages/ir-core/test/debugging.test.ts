import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import * as ir from "irloom";
import { execOk, installBuild } from "test-support";

/** Makes mistakes, and gives the name of the function in which each stack starts. It stands alone, to be copied. */
function firstFrames({ constArray, defineFunction, functionType, i32, i64, IRBuilder, Module }) {
  const declare = () => new Module().addFunction("f", functionType(i32, [i32]));
  class Subclass extends IRBuilder {
    inMethod() {
      return this.createAdd(i32.const(1), i64.const(1));
    }
  }
  const mistakes = [
    function direct() {
      new IRBuilder(declare().appendBlock()).createAdd(i32.const(1), i64.const(1));
    },
    function setter() {
      declare().linkage = "none";
    },
    function plainFunction() {
      constArray(i32, [i64.const(1)]);
    },
    () => new Subclass(declare().appendBlock()).inMethod(),
    () =>
      defineFunction(declare(), (b, x) =>
        b.if(x.eq(0), function callback() {
          x.add(i64.const(1));
        }),
      ),
  ];
  return mistakes.map((mistake) => {
    try {
      return mistake();
    } catch (error) {
      return /^IRError: .*\n\s+at (?:\w+\.)?(\w+)/.exec(error.stack)?.[1] ?? error.stack;
    }
  });
}

describe("the stack of an IRError starts at the user's call", () => {
  const wanted = ["direct", "setter", "plainFunction", "inMethod", "callback"];

  test("from source", () => expect(firstFrames(ir)).toEqual(wanted));

  test("in the built package and in a user's bundle", () => {
    const folder = installBuild();
    const [script, bundle] = ["app.mjs", "bundle.js"].map((name) => join(folder, name));
    writeFileSync(script, `import * as ir from "irloom";\n${firstFrames}\nconsole.log(firstFrames(ir).join());`);
    buildSync({ entryPoints: [script], outfile: bundle, bundle: true, minifyWhitespace: true, conditions: [] });
    for (const args of [[script], ["--enable-source-maps", script], [bundle]]) {
      expect(execOk(process.execPath, args).trim()).toBe(wanted.join());
    }
  });

  test("with a subclass's name, and can still be set", () => {
    class Refusal extends ir.IRError {
      override name = "Refusal";
    }
    const error = new Refusal("no");
    expect(error.stack).toMatch(/^Refusal: no\n.*debugging\.test/);
    error.stack = "other";
    expect(error.stack).toBe("other");
  });
});

describe("a failed comparison shows a few lines of IR", () => {
  function build() {
    const m = new ir.Module("m");
    const f = m.addFunction("f", ir.functionType(ir.i32, [ir.i32]), { argNames: ["x"] });
    const b = new ir.IRBuilder(f.appendBlock("entry"));
    const sums = Array.from({ length: 5000 }, (_, i) => b.createAdd(f.args[0], i, "sum"));
    return { m, f, block: f.entryBlock, argument: f.args[0], first: sums[0], second: sums[1], one: ir.i32.const(1) };
  }
  const [a, b] = [build(), build()];

  test.each([
    ["two instructions", a.first, a.second, "%sum1 = add i32 %x, 1"],
    ["two that look alike", a.first, b.first, "%sum = add i32 %x, 0"],
    ["an argument and a constant", a.argument, a.one, "i32 1"],
    ["blocks", a.block, b.block, "label %entry"],
    ["functions", a.f, b.f, "define i32 @f(i32 %x)"],
    ["modules", a.m, b.m, "functions: 1"],
    ["arrays", [a.first], [a.second], "%sum1 = add i32 %x, 1"],
  ])("of %s", (_, received, wanted, text) => {
    for (const matcher of ["toBe", "toEqual", "toStrictEqual"]) {
      let message = "";
      try {
        expect(received)[matcher](wanted);
      } catch (error) {
        message = error.message;
      }
      expect(message).toContain(text);
      expect(message.split("\n").length).toBeLessThan(15);
    }
  });

  test("while matching by properties and classes still works", () => {
    expect(a.first).toMatchObject({ name: "sum", opcode: ir.Opcode.Add });
    expect([a.first, ir.i64.const(2 ** 40)]).toEqual([expect.any(ir.Instruction), ir.i64.const(2 ** 40)]);
  });
});
