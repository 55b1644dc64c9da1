import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  CallGraph,
  DominatorTree,
  type IRFunction,
  LoopInfo,
  type Module,
  parseIR,
  PostDominatorTree,
  reversePostOrder,
} from "irloom";
import { corpusFiles, describeLLVM, exec, testWith, tool } from "test-support";

/** For each block, where it leads. Nothing leads to the entry. */
const graphs = fc
  .integer({ min: 2, max: 12 })
  .chain((size) =>
    fc.array(fc.array(fc.integer({ min: 1, max: size - 1 }), { maxLength: 3 }), { minLength: size, maxLength: size }),
  );

function functionOf(graph: number[][], index: number) {
  const blocks = graph.map(([first, ...rest], i) => {
    const cases = rest.map((target, value) => `i32 ${value}, label %b${target}`).join(" ");
    return `b${i}:\n${first === undefined ? "ret void" : rest.length ? `switch i32 %x, label %b${first} [${cases}]` : `br label %b${first}`}`;
  });
  return `define void @f${index}(i32 %x) {\n${blocks.join("\n")}\n}`;
}

const RANDOM = fc.sample(graphs, { seed: 16, numRuns: 1500 }).map(functionOf).join("\n");

function llvmPrints(text: string, printer: string) {
  const { stderr, exitCode } = exec(tool("opt"), ["-disable-output", "-disable-verify", `-passes=${printer}`], {
    input: text,
  });
  expect(exitCode).toBe(0);
  return stderr;
}

/** Each block with its immediate post-dominator, as opt prints the trees. */
function llvmPostDominators(printed: string) {
  const path: string[] = [];
  return [...printed.matchAll(/^ +\[(\d+)\] +(\S+)/gm)].flatMap(([, depth, name]) => {
    path[+depth] = name.startsWith("%") ? name.slice(1) : "exit";
    return depth === "1" ? [] : `${path[+depth]} < ${path[+depth - 1]}`;
  });
}

function ourLoops(f: IRFunction) {
  return new LoopInfo(f).loops.map((loop) => {
    const roles = (block) =>
      (block === loop.header ? "<header>" : "") +
      (loop.latches.includes(block) ? "<latch>" : "") +
      (loop.exitingBlocks.includes(block) ? "<exiting>" : "");
    return `${loop.depth} ${loop.blocks.map((block) => `%${block.name}${roles(block)}`).join(",")}`;
  });
}

/** opt gets only the graphs of the functions, so that one run judges those of many modules. */
function expectLLVMsAnalyses(modules: Module[]) {
  const functions = modules.flatMap((m) => [...m.functions]).filter((f) => f.blocks.size > 1);
  const skeletons = functions.map((f, i) => {
    const numbers = new Map([...f.blocks].map((block, j) => [block, j]));
    // With a name of its own for each block, the lines of all functions can be compared at once.
    for (const [block, j] of numbers) block.name = `f${i}.b${j}`;
    const graph = [...f.blocks].map((block) => block.successors().map((next) => numbers.get(next)));
    return functionOf(graph, i).replace(/\bb\d+/g, `f${i}.$&`);
  });
  const printed = llvmPrints(skeletons.join("\n"), "function(print<postdomtree>,print<loops>)");
  const ours = functions.flatMap((f) => {
    const tree = new PostDominatorTree(f);
    return [...f.blocks].map((block) => `${block.name} < ${tree.getIDom(block)?.name ?? "exit"}`);
  });
  expect(ours.sort()).toEqual(llvmPostDominators(printed).sort());
  const loops = [...printed.matchAll(/Loop at depth (\d+) containing: (.*)/g)].map(
    ([, depth, blocks]) => `${depth} ${blocks}`,
  );
  expect(functions.flatMap(ourLoops).sort()).toEqual(loops.sort());
  return loops.length;
}

describeLLVM("as opt prints them", () => {
  test("post-dominators and loops of random graphs", () =>
    expect(expectLLVMsAnalyses([parseIR(RANDOM)])).toBeGreaterThan(500));

  testWith("corpus", "post-dominators and loops of the corpus", () => {
    const texts = corpusFiles("valid").map((file) => readFileSync(file));
    const modules = texts.filter((text) => text.includes(" label ")).map((text) => parseIR(text));
    expect(expectLLVMsAnalyses(modules)).toBeGreaterThan(0);
  });

  test("the components of random call graphs", () => {
    const define = (callees: number[], g: number, i: number) =>
      `define void @g${g}.${i}() {\n${callees.map((j) => `call void @g${g}.${j}()\n`).join("")}ret void\n}`;
    const text = fc
      .sample(graphs, { seed: 16, numRuns: 200 })
      .flatMap((graph, g) => graph.map((callees, i) => define(callees, g, i)))
      .join("\n");
    const theirs = [...llvmPrints(text, "print-callgraph-sccs").matchAll(/^SCC #\d+: (.*)/gm)]
      .map((line) =>
        line[1]
          .match(/g\d+\.\d+/g)
          ?.sort()
          .join(),
      )
      .filter(Boolean);
    const graph = new CallGraph(parseIR(text));
    expect(
      graph.sccs
        .map((scc) =>
          scc
            .map(({ name }) => name)
            .sort()
            .join(),
        )
        .sort(),
    ).toEqual(theirs.sort());
    const rank = new Map(graph.sccs.flatMap((scc, i) => scc.map((f) => [f, i])));
    expect([...rank].filter(([f, i]) => graph.calleesOf(f).some((callee) => rank.get(callee) > i))).toEqual([]);
  });
});

test("in reverse post-order, each reachable block comes once, after its dominator", () => {
  for (const f of parseIR(RANDOM).functions) {
    const [order, tree] = [reversePostOrder(f), new DominatorTree(f)];
    expect(order.length).toBe([...f.blocks].filter((block) => tree.isReachableFromEntry(block)).length);
    expect(order.every((block, i) => i === 0 || order.slice(0, i).includes(tree.getIDom(block)))).toBe(true);
  }
});

test("the parts of a loop", () => {
  const [f] = parseIR(functionOf([[1], [2, 4], [2, 3], [1, 4], []], 0)).functions;
  const [b0, b1, b2, b3, b4] = f.blocks;
  const info = new LoopInfo(f);
  const [outer, inner] = info.loops;
  expect([outer.preheader, inner.preheader, ...outer.exitBlocks, ...inner.exitBlocks]).toEqual([b0, undefined, b4, b3]);
  expect([info.getLoopDepth(b2), info.getLoopDepth(b4), info.isLoopHeader(b1), info.isLoopHeader(b3)]).toEqual([
    2,
    0,
    true,
    false,
  ]);
  expect([
    outer.contains(inner),
    inner.contains(outer),
    inner.isLoopInvariant(b1.terminator),
    outer.isLoopInvariant(b1.terminator),
  ]).toEqual([true, false, true, false]);
  expect(() => info.getLoopFor(f.appendBlock("late"))).toThrow(/%late was not a block of the function/);
});

test("the call graph follows aliases, and knows what it cannot see", () => {
  const m = parseIR(`@a = alias void (ptr), ptr @f
    define void @f(ptr %p) { call void @g(ptr %p)\n ret void }
    define void @g(ptr %p) { call void @a(ptr %p)\n call void %p()\n ret void }
    define void @h() { call void @f(ptr @h)\n ret void }`);
  const graph = new CallGraph(m);
  const facts = [...m.functions].map((f) => [
    graph
      .callersOf(f)
      .map(({ name }) => name)
      .join(),
    graph.isRecursive(f),
    graph.hasIndirectCalls(f),
  ]);
  expect(facts).toEqual([
    ["g,h", true, false],
    ["f", true, true],
    ["", false, false],
  ]);
});
