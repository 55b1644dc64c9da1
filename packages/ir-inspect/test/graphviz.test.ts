import fc from "fast-check";
import { IRBuilder } from "ir-builder";
import { BasicBlock, functionType, i1, i32, IRError, type IRFunction, Module, voidType } from "ir-core";
import { parseIR } from "ir-parse";
import { printCFG } from "ir-inspect";
import { printIR } from "ir-print";
import { describeWith, exec } from "test-support";

interface Drawn {
  _ldraw_?: { op: string; text?: string }[];
  color?: string;
  style?: string;
}

/** What `dot` draws for a graph: the lines of each node, and each edge as "from -> to: label". */
function draw(graph: string) {
  const { stdout, stderr, exitCode } = exec("dot", ["-Tjson"], { input: graph });
  expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
  const drawn: Drawn & { objects?: Drawn[]; edges?: (Drawn & { tail: number; head: number })[] } = JSON.parse(stdout);
  const lines = ({ _ldraw_ = [] }: Drawn) => _ldraw_.flatMap(({ text }) => text ?? []);
  const nodes = (drawn.objects ?? []).map(lines);
  const name = (index: number) => nodes[index][0].slice(0, -1);
  return {
    title: lines(drawn).join(""),
    nodes,
    red: (drawn.objects ?? []).flatMap(({ color }, i) => (color === "red" ? name(i) : [])),
    edges: (drawn.edges ?? []).map((edge) => `${name(edge.tail)} -> ${name(edge.head)}: ${lines(edge).join("")}`),
  };
}

function lastFunction(text: string) {
  return parseIR(text).functions.last!;
}

function emptyFunction(name = "f"): IRFunction {
  return new Module().addFunction(name, functionType(voidType, [i1]));
}

describeWith("dot", "as dot draws it", () => {
  const ABS = `define i32 @abs(i32 %0) {
      %2 = icmp slt i32 %0, 0
      br i1 %2, label %flip, label %3
    flip:
      %negated = sub i32 0, %0
      ret i32 %negated
    3:
      ret i32 %0
    }`;

  test("a block shows its instructions, and a branch its conditions", () => {
    expect(draw(printCFG(lastFunction(ABS)))).toEqual({
      title: "@abs",
      nodes: [
        ["1:", "  %2 = icmp slt i32 %0, 0", "  br i1 %2, label %flip, label %3"],
        ["flip:", "  %negated = sub i32 0, %0", "  ret i32 %negated"],
        ["3:", "  ret i32 %0"],
      ],
      red: [],
      edges: ["1 -> flip: true", "1 -> 3: false"],
    });
  });

  test("the instructions can be left out", () => {
    expect(draw(printCFG(lastFunction(ABS), { instructions: false })).nodes).toEqual([["1:"], ["flip:"], ["3:"]]);
  });

  test("every terminator labels its edges, and edges to one block are joined", () => {
    const fn = lastFunction(`
      declare void @g()
      define void @f(i8 %x, ptr %p) personality ptr @g {
        s: switch i8 %x, label %i [ i8 1, label %c  i8 -2, label %c  i8 3, label %i ]
        i: invoke void @g() to label %c unwind label %d
        c: callbr void asm "", "!i"() to label %j [label %e]
        j: indirectbr ptr %p, [label %e]
        d: %t = catchswitch within none [label %h] unwind label %u
        h: %pad = catchpad within %t []
           catchret from %pad to label %e
        u: %clean = cleanuppad within none []
           cleanupret from %clean unwind label %v
        v: %last = cleanuppad within none []
           cleanupret from %last unwind to caller
        e: ret void
      }`);
    expect(draw(printCFG(fn)).edges.sort()).toEqual([
      "c -> e: indirect",
      "c -> j: default",
      "d -> h: handler",
      "d -> u: unwind",
      "h -> e: ",
      "i -> c: normal",
      "i -> d: unwind",
      "j -> e: ",
      "s -> c: 1, -2",
      "s -> i: default, 3",
      "u -> v: unwind",
    ]);
  });

  test("unfinished blocks are red", () => {
    const fn = emptyFunction();
    expect(draw(printCFG(fn)).nodes).toEqual([]);
    new IRBuilder(fn.appendBlock("entry")).createCondBr(
      fn.args[0],
      fn.appendBlock("empty"),
      BasicBlock.create("loose"),
    );
    const { nodes, red, edges } = draw(printCFG(fn));
    expect(nodes.slice(1)).toEqual([
      ["empty:", "  (no terminator)"],
      ["loose:", "  (not in this function)"],
    ]);
    expect(red).toEqual(["empty", "loose"]);
    expect(edges).toEqual(["entry -> empty: true", "entry -> loose: false"]);
  });

  test("any name is drawn as IR spells it", () => {
    const piece = fc.constantFrom(
      '"',
      "\\",
      "\\N",
      "\\l",
      "&lt;",
      "&#65;",
      "<b>",
      "{|}",
      "];",
      "->",
      "\n",
      "é",
      "\udcff",
    );
    const names = fc.sample(fc.string({ unit: piece, minLength: 1, maxLength: 5 }), { seed: 5, numRuns: 100 });
    const fn = emptyFunction('"]; \\G &amp;');
    for (const name of new Set(names)) new IRBuilder(fn.appendBlock(name)).createRetVoid();
    const { title, nodes } = draw(printCFG(fn));
    expect(title).toBe('@"\\22]; \\\\G &amp;"');
    expect(nodes).toEqual(Array.from(fn.blocks, (block) => [/^.*:/m.exec(printIR(block))![0], "  ret void"]));
  });

  test("long lines are wrapped, and nothing is lost", () => {
    const fn = emptyFunction();
    const callee = fn.parent!.addFunction("x".repeat(40_000), functionType(voidType));
    const b = new IRBuilder(fn.appendBlock("entry"));
    const [other, end] = [fn.appendBlock("other"), fn.appendBlock("end")];
    b.createCall(callee);
    const choice = b.createSwitch(i32.const(0), other);
    for (let i = 0; i < 500; i++) choice.addCase(i, end);
    const { nodes, edges } = draw(printCFG(fn));
    expect(Math.max(...nodes[0].map((line) => line.length))).toBeLessThan(110);
    expect(nodes[0].join("").replaceAll(" ", "")).toContain(`@${callee.name}()`);
    expect(edges[1].match(/\d+/g)).toHaveLength(500);
  });
});

test("drawing builds no use lists", () => {
  const fn = emptyFunction();
  const [entry, next] = [fn.appendBlock(), fn.appendBlock()];
  new IRBuilder(entry).createCondBr(fn.args[0], next, next);
  expect(printCFG(fn)).toContain('b0 -> b1 [label="true, false"]');
  expect(fn._isLazy).toBe(true);
});

test("bad arguments are refused", () => {
  expect(() => printCFG(new Module() as any)).toThrow(IRError);
  expect(() => printCFG(emptyFunction(), { bodies: false } as any)).toThrow(/bodies/);
});
