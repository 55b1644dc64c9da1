// node --expose-gc bench/measure.js LIBRARY CASE [ARGS]: takes one measurement, and prints it as one JSON object.
// Times are wall milliseconds. `gc` is only ever called outside what is timed.
const { createHash } = require("node:crypto");
const { openSync, readdirSync, readFileSync, writeSync } = require("node:fs");
const { devNull } = require("node:os");
const { dirname, join } = require("node:path");
const { buildMix } = require("./mix");

const [library, name, ...args] = process.argv.slice(2);
const result = {};

/** The library with all its files read, as the C++ program is before its clock starts. Deferred parts have yet to run. */
function load() {
  const folder = dirname(library);
  for (const file of readdirSync(folder)) if (file.startsWith("part-")) require(join(folder, file));
  return { ...require(library) };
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
  recordText(text);
}

/** Builds, prints and verifies a module. */
function cycle(build) {
  const irloom = load();
  const m = timed("build", () => build(irloom));
  printAndVerify(irloom, m);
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
    const m = timed("build", () => build(irloom, size * Number(scale)));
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

CASES[name](...args);
console.log(JSON.stringify(result));
