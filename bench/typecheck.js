// node bench/typecheck.js: how long tsc takes to check 10,000 builder calls against the published declarations.
const { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");
const ts = require("typescript");
const { buildTypes } = require("../scripts/build/types");
const { ROOT } = require("../scripts/workspace");

const CALLS = 10_000;
const ROUNDS = 3;

const HEADER = `import { defineFunction, f64, functionType, i32, i64, IRBuilder, Module, namedStruct, ptr } from "irloom";
const m = new Module("typecheck");
const Point = namedStruct("Point", { x: f64, y: f64 });
const pow = m.addFunction("pow", functionType(f64, [f64, i32]));
const type = functionType(f64, [i32, f64, ptr]);
const functions: (() => void)[] = [];
`;

/** One function in each style, and how many builder calls it has. */
const STYLES = {
  IRBuilder: {
    calls: 16,
    source: `functions.push(() => {
  const f = m.addFunction("f", type);
  const [n, x, p] = f.args;
  const b = new IRBuilder(f.appendBlock("entry"));
  const sum = b.createAdd(b.createMul(n, 3), n, { nsw: true });
  const index = b.createZExt(b.createXor(sum, b.createShl(n, 2)), i64, "index");
  const address = b.createStructGEP(Point, b.createInBoundsGEP(Point, p, [index]), "y");
  const y = b.createFAdd(b.createLoad(f64, address), b.createSIToFP(sum, f64));
  b.createStore(b.createSelect(b.createICmpSLT(sum, 0), x, y), address);
  b.createRet(b.createCall(pow, [y, 2]));
});`,
  },
  fluent: {
    calls: 20,
    source: `defineFunction(m.addFunction("f", type), (b, n, x, p) => {
  const total = b.variable(x, "total");
  b.range(0, n.mul(3).add(n, { nsw: true }), (i, loop) => {
    const y = p.deref(Point).offset(i.zext(i64)).field("y");
    b.if(y.load().olt(0), () => loop.break());
    total.set(total.get().fadd(i.sitofp(f64)));
    y.store(x);
  });
  b.return(b.call(pow, x.fneg(), 2));
});`,
  },
};

/** Seconds to read and check `file` with a new program, as `tsc --strict --skipLibCheck` does. */
function secondsToCheck(file) {
  const options = { strict: true, skipLibCheck: true, noEmit: true, types: [], lib: ["lib.es2022.d.ts"] };
  const start = performance.now();
  const program = ts.createProgram([file], { ...options, module: ts.ModuleKind.Node16 });
  const errors = ts.getPreEmitDiagnostics(program);
  if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors.slice(0, 3), ts.createCompilerHost({})));
  return (performance.now() - start) / 1000;
}

async function measureIn(project) {
  const installed = join(project, "node_modules/irloom");
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(ROOT, "package.json"), join(installed, "package.json"));
  await buildTypes(join(installed, "dist"));
  console.log(`TypeScript ${ts.version}, ${CALLS.toLocaleString("en")} calls in one file, median of ${ROUNDS} runs`);
  for (const [style, { calls, source }] of Object.entries(STYLES)) {
    const file = join(project, `${style}.ts`);
    writeFileSync(file, HEADER + `${source}\n`.repeat(CALLS / calls));
    const times = Array.from({ length: ROUNDS }, () => secondsToCheck(file)).sort((a, b) => a - b);
    console.log(`${style.padEnd(10)} ${times[ROUNDS >> 1].toFixed(1)} s`);
  }
}

const project = mkdtempSync(join(tmpdir(), "irloom-typecheck-"));
measureIn(project).finally(() => rmSync(project, { recursive: true, force: true }));
