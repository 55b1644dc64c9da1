// The analyses and edits of ir-transform, each on a module of size n. A shape sets up, and returns what is timed.
const lines = (n, line) => Array.from({ length: n }, (_, i) => line(i)).join("\n");
const inFunction = (body) => `define i32 @f(i1 %c, i32 %x, ptr %p) {\nentry:\n${body}\n}`;

/** n blocks in a row. */
const chain = (n) =>
  inFunction(
    `br label %b0\n${lines(n, (i) => `b${i}: %v${i} = add i32 ${i ? `%v${i - 1}` : "%x"}, 1\nbr label %b${i + 1}`)}\nb${n}: ret i32 0`,
  );

/** n / 2 loops, each inside the one before. */
const nest = (n) =>
  inFunction(
    `br label %b0\n${lines(n, (i) => `b${i}: br i1 %c, label %b${i + 1}, label %b${Math.min(i, n - 1 - i)}`)}\nb${n}: ret i32 0`,
  );

/** n internal functions, each calling the next. */
const calls = (n) =>
  `@first = global ptr @f0\n${lines(n, (i) => `define internal void @f${i}() { call void @f${(i + 1) % n}()\nret void }`)}`;

/** n calls in one block, of a function of several blocks. */
const callsInBlock = (n) =>
  `define i32 @g(i1 %c) { %s = alloca i8\nbr i1 %c, label %a, label %b\na: ret i32 1\nb: ret i32 2 }\n${inFunction(`${lines(n, () => "call i32 @g(i1 %c)")}\nret i32 0`)}`;

/** n invokes with one landing pad, of a function that calls another. */
const invokes = (n) => `declare void @h()\ndefine void @g() { call void @h()\nret void }
  define void @f() personality ptr @h {\n${lines(n, (i) => `b${i}: invoke void @g() to label %b${i + 1} unwind label %pad`)}
  b${n}: ret void\npad: %e = landingpad { ptr, i32 } cleanup\nresume { ptr, i32 } %e }`;

/** n unreachable blocks that all lead to one phi. */
const unreachable = (n) =>
  inFunction(
    `br label %end\n${lines(n, (i) => `b${i}: br label %end`)}\nend: %r = phi i32 [ 0, %entry ]${lines(n, (i) => `, [ ${i}, %b${i} ]`)}\nret i32 %r`,
  );

/** One switch with n cases, which all join in a phi. */
const cases = (n) =>
  inFunction(
    `switch i32 %x, label %end [${lines(n, (i) => `i32 ${i}, label %b${i}`)}]\n${lines(n, (i) => `b${i}: br label %end`)}
    end: %r = phi i32 [ 0, %entry ]${lines(n, (i) => `, [ ${i}, %b${i} ]`)}\nret i32 %r`,
  );

const loads = (n) => inFunction(`${lines(n, () => "load i32, ptr %p")}\nret i32 0`);

const inlineAll = (ir, f) =>
  [...f.instructions()].filter((call) => call instanceof ir.CallBase).forEach((call) => ir.inlineCall(call));

const splitAll = (ir, f) => [...f.blocks].forEach((from) => from.successors().forEach((to) => ir.splitEdge(from, to)));

/** Each has the text of its module, and the work on that module and its function `f`. */
const PASSES = {
  reversePostOrder: [chain, (ir, f) => ir.reversePostOrder(f)],
  postDominators: [nest, (ir, f) => new ir.PostDominatorTree(f)],
  loops: [nest, (ir, f) => new ir.LoopInfo(f)],
  callGraph: [calls, (ir, _, m) => new ir.CallGraph(m)],
  inlineCalls: [callsInBlock, inlineAll],
  inlineInvokes: [invokes, inlineAll],
  buildBefore: [
    loads,
    (ir, f) =>
      [...f.instructions()].forEach((at) => ir.buildBefore(at, (b) => b.if(f.args[0], () => b.createFence("seq_cst")))),
  ],
  splitEdges: [chain, splitAll],
  splitCases: [cases, splitAll],
  mergeBlocks: [chain, (ir, f) => [...f.blocks].forEach((block) => ir.mergeBlockIntoPredecessor(block))],
  mergeBlocksBackwards: [
    chain,
    (ir, f) => [...f.blocks].reverse().forEach((block) => ir.mergeBlockIntoPredecessor(block)),
  ],
  unreachableBlocks: [unreachable, (ir, f) => ir.removeUnreachableBlocks(f)],
  deadInstructions: [chain, (ir, f) => ir.removeDeadInstructions(f)],
  cloneModule: [calls, (ir, _, m) => ir.cloneModule(m)],
  linkModules: [calls, (ir, _, m) => ir.linkModules(ir.parseIR(calls(1).replace("first", "other")), m)],
  splitModule: [calls, (ir, _, m) => ir.splitModule(m, 4)],
};

/** Sets one of the passes up at size `n`, and returns the work to be timed. */
function preparePass(ir, name, n) {
  const [text, work] = PASSES[name];
  const m = ir.parseIR(text(n));
  return () => work(ir, m.getFunction("f"), m);
}

module.exports = { PASSES, preparePass };
