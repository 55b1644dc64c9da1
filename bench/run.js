// npm run bench [-- SUITE...]: measures irloom beside C++ on LLVM 22. docs/performance.md explains the method.
const { createHash } = require("node:crypto");
const { readFileSync, statSync, writeFileSync } = require("node:fs");
const { cpus, devNull } = require("node:os");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Argument, InvalidArgumentError, program } = require("commander");
const { INSTRUCTIONS_PER_FUNCTION, MIX_HASHES } = require("./mix");
const { buildLibrary, CACHE, cpp, hasLLVM, irloom, largeModule, LIBRARY, nodeTime } = require("./support/programs");
const { heading, row } = require("./support/report");
const { SHAPES } = require("./workloads/shapes");

const FUNCTIONS = 2000;
/** Enough functions for ten million instructions. */
const STREAMED_FUNCTIONS = Math.ceil(1e7 / INSTRUCTIONS_PER_FUNCTION);
const MB = 1e6;
const CPP_TEXT = join(CACHE, "printed.ll");
const withLLVM = hasLLVM();

/** Runs `round` several times. A round starts each of its processes once, so that they are interleaved. */
function repeat(round, times = program.opts().rounds) {
  return Array.from({ length: times }, round);
}

function total(times) {
  return times && (times.build ?? 0) + times.print;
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
  const hash = createHash("sha256").update(readFileSync(CPP_TEXT)).digest("hex");
  return { ours: expectText(irloom(...args), hash), theirs };
}

/** The row for one step of a `pair`. */
function step(title, rounds, key, limit) {
  row(title, rounds, { ours: (round) => round.ours[key], theirs: (round) => round.theirs?.[key], limit });
}

function mix() {
  const ofMix = (name) => expectText(irloom(name, FUNCTIONS), MIX_HASHES[FUNCTIONS]);
  const path = join(CACHE, "mix.ll");
  writeFileSync(path, require("./mix-strings").mixAsStrings(FUNCTIONS));
  const rounds = repeat(() => ({ ...pair("build", FUNCTIONS), strings: ofMix("strings"), fluent: ofMix("fluent") }));
  expectText(rounds[0].ours, MIX_HASHES[FUNCTIONS]);
  const theirs = (round) => total(round.theirs);
  row("Build and print", rounds, { ours: (round) => total(round.ours), theirs, limit: 1.3 });
  step("  Build", rounds, "build");
  step("  Print", rounds, "print");
  row("String concatenation (the floor)", rounds, { ours: (round) => total(round.strings), theirs });
  step("Verify", rounds, "verify", 2);
  const read = repeat(() => pair("read", path));
  step("Parse", read, "parse", 1.5);
  const built = { ours: (round) => round.fluent.build, theirs: (round) => round.ours.build };
  row("Build through the fluent layer", rounds, { ...built, against: "IRBuilder", limit: 1.5 });
  const each = (held) => held && held.bytes / (FUNCTIONS * INSTRUCTIONS_PER_FUNCTION);
  const held = { ours: () => each(memory), theirs: (round) => each(round.theirs) };
  const memory = irloom("memory", FUNCTIONS);
  row("Held for each instruction", rounds, { ...held, unit: "B", limit: 1 });
}

/** irloom loads each package when one of its names is first read, so what a script uses decides the cost. */
function load() {
  const required = `require(${JSON.stringify(LIBRARY)})`;
  const scripts = [
    ["require, alone", "bare.js", required],
    ["require, for the model and the builder", "builder.js", `const { Module, IRBuilder } = ${required};`],
    ["require, for the printer too", "printer.js", `const { Module, IRBuilder, printIR } = ${required};`],
    ["import, which reads every name", "all.mjs", `import "${pathToFileURL(LIBRARY)}";`],
  ];
  for (const [title, name, code] of scripts) {
    const [empty, loading] = [join(CACHE, `empty-${name}`), join(CACHE, name)];
    writeFileSync(empty, "");
    writeFileSync(loading, code);
    const rounds = repeat(() => ({ node: nodeTime(empty), both: nodeTime(loading) }), 8 * program.opts().rounds);
    const times = { ours: (round) => round.both - round.node, theirs: (round) => round.node };
    row(title, rounds, { ...times, against: "Node", limit: 1 });
  }
}

function others() {
  const edited = repeat(() => pair("edit", FUNCTIONS));
  step("Build and edit mix, function by function", edited, "build");
  if (!withLLVM) return;
  const path = largeModule();
  const read = repeat(() => pair("read", path));
  step(`Parse ${Math.round(statSync(path).size / MB)} MB from clang++ -g`, read, "parse");
  step("Verify it", read, "verify");
  step("Print it", read, "print");
}

function scale() {
  const rounds = repeat(() => ({ small: irloom("build", FUNCTIONS), large: irloom("build", 10 * FUNCTIONS) }), 3);
  const sizes = { ours: (round) => total(round.large), theirs: (round) => total(round.small) };
  row("Build and print mix(20,000)", rounds, { ...sizes, against: "a tenth", limit: 12 });
  const sum = (times) => times.build + times.verify + times.print + times.parse;
  for (const title of Object.keys(SHAPES)) {
    const shaped = repeat(() => ({ small: irloom("shape", title, 0.1), large: irloom("shape", title, 1) }), 3);
    const times = { ours: (round) => sum(round.large), theirs: (round) => sum(round.small) };
    row(title, shaped, { ...times, against: "a tenth", limit: 12 });
  }
}

function memory() {
  const inCpp = () => (withLLVM ? cpp("build", STREAMED_FUNCTIONS, devNull) : undefined);
  const rounds = repeat(() => ({ ours: irloom("stream", STREAMED_FUNCTIONS), theirs: inCpp() }), 3);
  const times = { ours: (round) => round.ours.build, theirs: (round) => total(round.theirs) };
  row("Stream 10,000,000 instructions", rounds, { ...times, limit: 1 });
  const budget = (megabytes) => ({ theirs: () => megabytes, against: "budget", unit: "MB", limit: 1 });
  row("  Peak memory", rounds, { ours: (round) => round.ours.peakBytes / MB, ...budget(300) });
  row("Kept of 2,000 dropped modules", [irloom("leaks", 2000)], { ours: (kept) => kept.bytes / MB, ...budget(10) });
}

const SUITES = { mix, load, others, scale, memory };

function positive(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a positive whole number.");
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[suites...]", "what to measure; by default everything").choices(Object.keys(SUITES)))
  .option("--rounds <count>", "fresh processes for each figure", positive, 11)
  .action(async (suites) => {
    console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);
    if (!withLLVM) console.log("There is no comparison with C++: that needs llvm-22-dev and clang-22.");
    await buildLibrary();
    for (const name of suites.length > 0 ? suites : Object.keys(SUITES)) {
      heading(name);
      SUITES[name]();
    }
  })
  .parseAsync();
