// node --expose-gc bench/measure.js LIBRARY CASE [ARGS]: takes one measurement, and prints it as one JSON object.
// Times are wall milliseconds. `gc` is only ever called outside what is timed.
const { createHash } = require("node:crypto");
const { mkdtempSync, openSync, readFileSync, rmSync, writeSync } = require("node:fs");
const { devNull, tmpdir } = require("node:os");
const { dirname, join } = require("node:path");
const timers = require("node:timers/promises");
const { buildMix } = require("./mix");

const [library, name, ...args] = process.argv.slice(2);
const result = {};

/** The library, loaded before the clock starts, as the C++ program is. */
function load() {
  return require(library);
}

function timed(key, work) {
  const start = performance.now();
  const value = work();
  result[key] = performance.now() - start;
  return value;
}

async function timedAsync(key, work) {
  const start = performance.now();
  await work();
  result[key] = performance.now() - start;
}

function heldBytes() {
  global.gc();
  global.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function recordText(text) {
  result.hash = createHash("sha256").update(text).digest("hex");
}

function printAndVerify(irloom, m) {
  const text = timed("print", () => irloom.printIR(m));
  timed("verify", () => irloom.assertValid(m));
  timed("lint", () => irloom.lint(m));
  recordText(text);
}

/** Times the building of a module, and records its text. */
function buildForText(build) {
  const irloom = load();
  recordText(irloom.printIR(timed("build", () => build(irloom))));
}

/** Gives mix what it needs to link. */
function asProgram({ functionType, i32, IRBuilder }, m) {
  for (const f of [m.getFunction("ext"), m.addFunction("main", functionType(i32))]) {
    new IRBuilder(f.appendBlock()).createRet(0);
  }
  return m;
}

/** Four of mix, with names that differ from module to module. */
function fourModules(irloom, count) {
  return [0, 1, 2, 3].map((index) => {
    const m = buildMix(irloom, count);
    for (const f of m.functions) if (!f.isDeclaration) f.name = `m${index}.${f.name}`;
    return m;
  });
}

function loadCompile() {
  return require(join(dirname(library), "run.js")).compile;
}

/** Times an entry of `GROWTH` or `FEATURES`, at `scale` times its size. */
function grow({ size, prepare }, scale) {
  timed("time", prepare(load(), Math.ceil(size * Number(scale))));
}

const CASES = {
  load: () => timed("time", load),

  build(count) {
    const irloom = load();
    const m = timed("build", () => buildMix(irloom, Number(count)));
    printAndVerify(irloom, m);
  },

  buildAndPrint(count) {
    const irloom = load();
    timed("time", () => irloom.printIR(buildMix(irloom, Number(count))));
  },

  fluent(count) {
    const { buildMixFluent } = require("./mix-fluent");
    buildForText((irloom) => buildMixFluent(irloom, Number(count)));
  },

  edit(count) {
    const { editFunction } = require("./workloads/edit");
    buildForText((irloom) => buildMix(irloom, Number(count), () => (f) => editFunction(irloom, f)));
  },

  strings(count) {
    const { mixAsStrings } = require("./mix-strings");
    recordText(timed("print", () => mixAsStrings(Number(count))));
  },

  read(path) {
    const irloom = load();
    const bytes = readFileSync(path);
    printAndVerify(
      irloom,
      timed("parse", () => irloom.parseIR(bytes, { name: "mix" })),
    );
  },

  /** What `opt -S` does. It is timed as a whole process. */
  reprint(path, outputPath) {
    const irloom = load();
    const m = irloom.parseIR(readFileSync(path));
    irloom.assertValid(m);
    const output = openSync(outputPath, "w");
    return irloom.writeIR(m, (chunk) => writeSync(output, chunk));
  },

  /** irloom's share is the time in which Node's event loop is busy. For the rest, it waits for LLVM. */
  async executable(count, level, output) {
    const [irloom, compile] = [load(), loadCompile()];
    await timers.setImmediate();
    const start = performance.eventLoopUtilization();
    await compile(asProgram(irloom, buildMix(irloom, Number(count))), {
      output,
      level: Number(level),
      onDiagnostic() {},
    });
    const { active, idle } = performance.eventLoopUtilization(start);
    Object.assign(result, { own: active, total: active + idle });
  },

  async parallel(count) {
    const [modules, compile] = [fourModules(load(), Number(count)), loadCompile()];
    // The random operands of mix give lint much to warn of.
    const options = { emit: "object", level: 2, onDiagnostic() {} };
    const cache = mkdtempSync(join(tmpdir(), "irloom-bench-"));
    try {
      // The first call in a process also looks for the tools.
      await compile(buildMix(load(), 1), options);
      await timedAsync("together", () => compile(modules, { ...options, cache }));
      await timedAsync("cached", () => compile(modules, { ...options, cache }));
      await timedAsync("inTurn", async () => {
        for (const m of modules) await compile(m, options);
      });
    } finally {
      rmSync(cache, { recursive: true });
    }
  },

  growth: (title, scale) => grow(require("./workloads/growth").GROWTH[title], scale),

  feature: (title, scale) => grow(require("./workloads/features").FEATURES[title], scale),

  pass: (pass, size) => timed("time", require("./workloads/passes").preparePass(load(), pass, Number(size))),

  typecheck: (style) => timed("time", require("./workloads/typecheck").prepareTypecheck(join(library, "../.."), style)),

  memory(count) {
    const irloom = load();
    buildMix(irloom, 1);
    const before = heldBytes();
    const m = buildMix(irloom, Number(count));
    result.bytes = heldBytes() - before;
    result.functions = m.functions.size;
  },

  stream(count) {
    const irloom = load();
    const output = openSync(devNull, "w");
    let writer;
    timed("build", () => {
      buildMix(irloom, Number(count), (m) => {
        writer = new irloom.ModuleWriter(m, (chunk) => writeSync(output, chunk));
        return (f) => writer.writeFunction(f);
      });
      writer.finish();
    });
    result.peakBytes = process.resourceUsage().maxRSS * 1024;
  },

  shape(title, scale) {
    const irloom = load();
    const { size, build } = require("./workloads/shapes").SHAPES[title];
    const m = timed("build", () => build(irloom, Math.ceil(size * Number(scale))));
    timed("verify", () => irloom.assertValid(m));
    const text = timed("print", () => irloom.printIR(m));
    timed("parse", () => irloom.parseIR(text));
  },

  leaks(count) {
    const irloom = load();
    const { buildAndDrop } = require("./workloads/leaks");
    buildAndDrop(irloom, -1);
    const before = heldBytes();
    for (let i = 0; i < Number(count); i++) buildAndDrop(irloom, i);
    result.bytes = heldBytes() - before;
  },
};

Promise.resolve(CASES[name](...args)).then(() => console.log(JSON.stringify(result)));
