// npm run bench [-- SUITE...]: measures irloom beside C++ on LLVM 22. docs/performance.md explains the method.
const { createHash } = require("node:crypto");
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { cpus, devNull } = require("node:os");
const { join } = require("node:path");
const { Argument, InvalidArgumentError, program } = require("commander");
const { measureJIT } = require("./jit");
const { INSTRUCTIONS_PER_FUNCTION, MIX_HASHES } = require("./mix");
const { mixAsStrings } = require("./mix-strings");
const programs = require("./support/programs");
const { heading, row, writePage } = require("./support/report");
const { FEATURES } = require("./workloads/features");
const { GROWTH } = require("./workloads/growth");
const { PASSES } = require("./workloads/passes");
const { SHAPES } = require("./workloads/shapes");

const { CACHE, cpp, irloom } = programs;
const MIX_INSTRUCTIONS = 980_000;
const MB = 1e6;
const CPP_TEXT = join(CACHE, "printed.ll");
const withLLVM = programs.hasLLVM();

/** Runs `round` several times. A round starts each of its processes once, so that they are interleaved. */
function repeat(round, times = program.opts().rounds) {
  return Array.from({ length: times }, round);
}

/** As `repeat`, with a fifth of the rounds, for what takes long. */
function repeatLong(round) {
  return repeat(round, Math.ceil(program.opts().rounds / 5));
}

/** How many functions of mix have this many instructions, at the chosen size. */
function functionsFor(instructions) {
  return Math.ceil((instructions * program.opts().size) / INSTRUCTIONS_PER_FUNCTION);
}

function total(times) {
  return times && (times.build ?? 0) + times.print;
}

function hashOf(text) {
  return createHash("sha256").update(text).digest("hex");
}

function megabytesOf(path) {
  return `${Math.round(statSync(path).size / MB)} MB`;
}

/** What a `row` needs to compare its figure with a fixed amount. */
function budget(amount, unit) {
  return { theirs: () => amount, against: "budget", unit, limit: 1 };
}

/** Returns `measured`, or throws if its text does not have this hash. */
function expectText(measured, hash) {
  if (measured.hash !== hash) throw new Error(`The text has the hash ${measured.hash}, and LLVM's has ${hash}`);
  return measured;
}

/** The same case in C++ and here. Both must print the same text. */
function pair(...args) {
  if (!withLLVM) return { ours: irloom(...args) };
  const theirs = cpp(...args, CPP_TEXT);
  const hash = hashOf(readFileSync(CPP_TEXT));
  return { ours: expectText(irloom(...args), hash), theirs };
}

/** The row for one step of a `pair`. */
function step(title, rounds, key, limit) {
  row(title, rounds, { ours: (round) => round.ours[key], theirs: (round) => round.theirs?.[key], limit });
}

/** The row that compares `lint` with `verify`. */
function lintRow(title, rounds) {
  row(title, rounds, {
    ours: ({ ours }) => ours.lint,
    theirs: ({ ours }) => ours.verify,
    against: "verify",
    limit: 0.5,
  });
}

/** The row that compares `time(1)` with `time(0.1)`, which measures a tenth of the size. */
function growthRow(title, time) {
  const { size } = program.opts();
  const rounds = repeatLong(() => ({ small: time(size / 10), large: time(size) }));
  row(title, rounds, { ours: ({ large }) => large, theirs: ({ small }) => small, against: "small", limit: 12 });
}

function mix() {
  const count = functionsFor(MIX_INSTRUCTIONS);
  const text = mixAsStrings(count);
  const path = join(CACHE, "mix.ll");
  writeFileSync(path, text);
  const ofMix = (measured) => expectText(measured, MIX_HASHES[count] ?? hashOf(text));
  const { otherNode } = program.opts();
  const rounds = repeat(() => ({
    ...pair("build", count),
    other: otherNode && ofMix(programs.irloomOn(otherNode, "build", count)),
    strings: ofMix(irloom("strings", count)),
    fluent: ofMix(irloom("fluent", count)),
  }));
  ofMix(rounds[0].ours);
  const theirs = (round) => total(round.theirs);
  row("Build and print", rounds, { ours: (round) => total(round.ours), theirs, limit: 1.4 });
  if (otherNode !== undefined) {
    const version = programs.output(otherNode, ["-p", "process.versions.node"]).trim();
    row(`Build and print on Node ${version}`, rounds, { ours: (round) => total(round.other), theirs, limit: 1.4 });
  }
  step("Build alone", rounds, "build");
  step("Print alone", rounds, "print");
  row("String concatenation (the floor)", rounds, { ours: (round) => total(round.strings), theirs });
  step("Verify", rounds, "verify", 2);
  lintRow("Lint", rounds);
  const read = repeat(() => pair("read", path));
  step("Parse", read, "parse", 1.5);
  const built = { ours: (round) => round.fluent.build, theirs: (round) => round.ours.build };
  row("Build through the fluent layer", rounds, { ...built, against: "IRBuilder", limit: 1.5 });
  const each = (held) => held && held.bytes / (count * INSTRUCTIONS_PER_FUNCTION);
  const memory = irloom("memory", count);
  const held = { ours: () => each(memory), theirs: (round) => each(round.theirs) };
  row("Held for each instruction", rounds, { ...held, unit: "B", limit: 1 });
}

function edit() {
  const rounds = repeat(() => pair("edit", functionsFor(MIX_INSTRUCTIONS)));
  step("Build and edit mix, function by function", rounds, "build", 3.5);
}

function clang() {
  if (!withLLVM) return console.log("Skipped: it needs LLVM.");
  const path = programs.largeModule();
  const read = repeat(() => pair("read", path));
  step(`Parse ${megabytesOf(path)} from clang++ -g`, read, "parse", 1.4);
  step("Verify it", read, "verify", 3);
  step("Print it", read, "print", 1.6);
  lintRow("Lint it", read);
}

function rust() {
  const path = withLLVM ? programs.rustModule() : undefined;
  if (path === undefined) return console.log("Skipped: it needs LLVM and rustc.");
  const ourText = join(CACHE, "reprinted.ll");
  const rounds = repeat(() => ({
    ours: programs.wallTime(() => irloom("reprint", path, ourText)),
    theirs: programs.optTime(path, CPP_TEXT),
  }));
  const times = { ours: ({ ours }) => ours, theirs: ({ theirs }) => theirs };
  row(`Parse, verify and print ${megabytesOf(path)} from rustc -g`, rounds, { ...times, against: "opt", limit: 1 });
}

function executable() {
  if (!withLLVM) return console.log("Skipped: it needs LLVM.");
  const count = functionsFor(100_000);
  for (const level of [0, 2]) {
    const rounds = repeatLong(() => irloom("executable", count, level, join(CACHE, "program")));
    const share = { ours: ({ own }) => own, theirs: (round) => round.total, against: "in all" };
    row(`irloom's share of an executable, level ${level}`, rounds, share);
  }
}

function parallel() {
  if (!withLLVM) return console.log("Skipped: it needs LLVM.");
  const rounds = repeatLong(() => irloom("parallel", functionsFor(25_000)));
  const against = { theirs: ({ inTurn }) => inTurn, against: "in turn" };
  // On two cores, one call should be 1.6 times as fast.
  row("Compile four modules in one call", rounds, { ours: ({ together }) => together, ...against, limit: 0.625 });
  row("The same, from the cache", rounds, { ours: ({ cached }) => cached, ...against });
}

function bundle() {
  const size = { ours: (bytes) => bytes / 1000, ...budget(150, "kB") };
  row("A bundle that builds and prints, gzipped", [programs.bundleSize()], size);
  row(
    'require("irloom")',
    repeat(() => irloom("load")),
    { ours: ({ time }) => time },
  );
}

function typecheck() {
  for (const style of ["IRBuilder", "fluent"]) {
    row(
      `Type-check 10,000 ${style} calls`,
      repeatLong(() => irloom("typecheck", style)),
      { ours: ({ time }) => time },
    );
  }
}

function scale() {
  const functionsAt = (size) => Math.ceil((10 * MIX_INSTRUCTIONS * size) / INSTRUCTIONS_PER_FUNCTION);
  growthRow("Build and print mix(20,000)", (size) => irloom("buildAndPrint", functionsAt(size)).time);
  const sum = (times) => times.build + times.verify + times.print + times.parse;
  for (const title of Object.keys(SHAPES)) growthRow(title, (size) => sum(irloom("shape", title, size)));
}

function growth() {
  for (const title of Object.keys(GROWTH)) growthRow(title, (size) => irloom("growth", title, size).time);
}

function features() {
  for (const title of Object.keys(FEATURES)) growthRow(title, (size) => irloom("feature", title, size).time);
}

function passes() {
  for (const name of Object.keys(PASSES))
    growthRow(name, (size) => irloom("pass", name, 2 * Math.ceil(size * 5e4)).time);
}

function memory() {
  const count = functionsFor(1e7);
  const inCpp = () => (withLLVM ? cpp("build", count, devNull) : undefined);
  const rounds = repeatLong(() => ({ ours: irloom("stream", count), theirs: inCpp() }));
  const times = { ours: (round) => round.ours.build, theirs: (round) => total(round.theirs) };
  row("Stream 10,000,000 instructions", rounds, { ...times, limit: 1 });
  row("Its peak memory", rounds, { ours: (round) => round.ours.peakBytes / MB, ...budget(300, "MB") });
  const kept = irloom("leaks", 2000 * program.opts().size);
  row("Kept of 2,000 dropped modules", [kept], { ours: ({ bytes }) => bytes / MB, ...budget(10, "MB") });
}

function jit() {
  if (withLLVM) measureJIT(repeat, program.opts().size);
}

const SUITES = {
  mix,
  edit,
  clang,
  rust,
  executable,
  parallel,
  jit,
  memory,
  bundle,
  typecheck,
  scale,
  growth,
  features,
  passes,
};

function positive(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a positive whole number.");
}

function fraction(text) {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("It must be above 0 and at most 1.");
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[suites...]", "what to measure; by default everything").choices(Object.keys(SUITES)))
  .option("--rounds <count>", "fresh processes for each figure", positive, 11)
  .option("--size <fraction>", "shrinks the generated workloads, to try a suite quickly", fraction, 1)
  .option("--other-node <path>", "also builds and prints mix with this Node")
  .option("--write", "puts the figures into docs/performance.md")
  .action(async (suites) => {
    const { rounds, size, write } = program.opts();
    if (write && size < 1) program.error("error: --write needs the full size");
    const machine = `Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}, with \`--rounds ${rounds}\``;
    console.log(machine);
    if (!withLLVM) console.log("There is no comparison with C++: that needs llvm-22-dev and clang-22.");
    if (size < 1) console.log("The titles and limits are those of the full size.");
    await programs.buildLibrary();
    for (const name of suites.length > 0 ? suites : Object.keys(SUITES)) {
      heading(name);
      console.log(`It took ${Math.round(programs.wallTime(SUITES[name]) / 1000)} s.`);
    }
    if (write) await writePage(machine);
  })
  .parseAsync();
