// node --expose-gc bench/measure.js LIBRARY CASE [ARGS]: takes one measurement, and prints it as one JSON object.
// Times are wall milliseconds. `gc` is only ever called outside what is timed.
const { createHash } = require("node:crypto");
const { openSync, readFileSync, writeSync } = require("node:fs");
const { devNull } = require("node:os");
const { dirname, join } = require("node:path");
const { setImmediate } = require("node:timers/promises");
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

/** Builds, prints, verifies and lints a module. */
function cycle(build) {
  const irloom = load();
  const m = timed("build", () => build(irloom));
  printAndVerify(irloom, m);
}

/** Gives mix what it needs to link. */
function asProgram({ functionType, i32, IRBuilder }, m) {
  for (const f of [m.getFunction("ext"), m.addFunction("main", functionType(i32))]) {
    new IRBuilder(f.appendBlock()).createRet(0);
  }
  return m;
}

const CASES = {
  build: (count) => cycle((irloom) => buildMix(irloom, Number(count))),

  fluent(count) {
    const { buildMixFluent } = require("./mix-fluent");
    cycle((irloom) => buildMixFluent(irloom, Number(count)));
  },

  edit(count) {
    const { editFunction } = require("./workloads/edit");
    cycle((irloom) => buildMix(irloom, Number(count), () => (f) => editFunction(irloom, f)));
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
    irloom.writeIR(m, (chunk) => writeSync(output, chunk));
  },

  /** irloom's share is the time in which Node's event loop is busy. For the rest, it waits for LLVM. */
  async executable(count, level, output) {
    const [irloom, { compile }] = [load(), require(join(dirname(library), "run.js"))];
    await setImmediate();
    const start = performance.eventLoopUtilization();
    await compile(asProgram(irloom, buildMix(irloom, Number(count))), {
      output,
      level: Number(level),
      onDiagnostic() {},
    });
    const { active, idle } = performance.eventLoopUtilization(start);
    Object.assign(result, { own: active, total: active + idle });
  },

  growth(title, scale) {
    const { size, prepare } = require("./workloads/growth").GROWTH[title];
    timed("time", prepare(load(), Math.ceil(size * Number(scale))));
  },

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
