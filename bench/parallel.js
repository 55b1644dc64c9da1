// node bench/parallel.js [FUNCTIONS [ROUNDS]]: four equal modules compiled by one call, and one after another.
const { mkdtempSync, rmSync } = require("node:fs");
const { availableParallelism, tmpdir } = require("node:os");
const { dirname, join } = require("node:path");
const { buildMix } = require("./mix");
const { buildLibrary, LIBRARY } = require("./support/programs");
const { heading, row } = require("./support/report");

const MODULES = 4;
/** One call must be at least 1.6 times as fast on two cores. */
const LIMIT = 0.625;

/** The workload "mix", with names that no other module defines. */
function buildModule(irloom, functions, index) {
  const m = buildMix(irloom, functions);
  for (const fn of m.functions) if (!fn.isDeclaration) fn.name = `m${index}.${fn.name}`;
  return m;
}

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function main(functions = 100, times = 3) {
  await buildLibrary();
  const irloom = require(LIBRARY);
  const { compile } = require(join(dirname(LIBRARY), "run.js"));
  const modules = Array.from({ length: MODULES }, (_, i) => buildModule(irloom, functions, i));
  // The workload's random operands give lint much to warn of.
  const options = { emit: "object", level: 2, onDiagnostic() {} };
  const cache = mkdtempSync(join(tmpdir(), "irloom-bench-"));
  const rounds = [];
  try {
    await compile(modules, { ...options, cache });
    while (rounds.length < times) {
      rounds.push({
        inTurn: await milliseconds(async () => {
          for (const m of modules) await compile(m, options);
        }),
        together: await milliseconds(() => compile(modules, options)),
        cached: await milliseconds(() => compile(modules, { ...options, cache })),
      });
    }
  } finally {
    rmSync(cache, { recursive: true });
  }
  const against = { theirs: (round) => round.inTurn, against: "in turn" };
  heading(`${MODULES} of mix(${functions}), on ${availableParallelism()} cores`);
  row("Compile in one call", rounds, { ...against, ours: (round) => round.together, limit: LIMIT });
  row("Compile from the cache", rounds, { ...against, ours: (round) => round.cached });
}

main(...process.argv.slice(2).map(Number));
