// How long tsc takes to check 10,000 builder calls against the published declarations.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const ts = require("typescript");

const CALLS = 10_000;

const HEADER = `import { defineFunction, f64, functionType, i32, i64, IRBuilder, Module, namedStruct, ptr } from "./types/index";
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

/** Writes a file in `style` into the built package's folder, and returns the work of checking it with `--strict`. */
function prepareTypecheck(dist, style) {
  const { calls, source } = STYLES[style];
  const file = join(dist, `${style}.ts`);
  writeFileSync(file, HEADER + `${source}\n`.repeat(CALLS / calls));
  const options = { strict: true, skipLibCheck: true, noEmit: true, types: [], lib: ["lib.es2022.d.ts"] };
  return () => {
    const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], { ...options, module: ts.ModuleKind.Node16 }));
    if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors.slice(0, 3), ts.createCompilerHost({})));
  };
}

module.exports = { prepareTypecheck };
