// The suite "jit": how soon compiled code gives a result, what a call costs, and what removed modules leave behind.
const { dirname, join } = require("node:path");
const { CACHE, clang, compiled, LIBRARY, llvmConfig, output } = require("./support/programs");
const { row } = require("./support/report");

const TEXT = join(CACHE, "loop.ll");
const MODULES = 10_000;

/** A measurement by workloads/jit.js, in a fresh process. The case "jit" also writes its module to `TEXT`. */
function inNode(name, count) {
  const args = ["--expose-gc", join(__dirname, "workloads/jit.js"), dirname(LIBRARY), name, String(count), TEXT];
  return JSON.parse(output(process.execPath, args));
}

/** The same calls of ORC from C, in a fresh process. */
function inC(count) {
  const flags = () => ["-O2", "-w", ...llvmConfig("--cflags", "--ldflags", "--libs", "--link-shared")];
  const program = compiled(clang().replace(/\+\+$/, ""), "orc.c", "orc", flags);
  return JSON.parse(output(program, [TEXT, "squares", String(count)]));
}

/** Both must compute the same. */
function pair(count) {
  const [ours, c] = [inNode("jit", count), inC(count)];
  if (ours.result !== c.result) throw new Error(`The JIT's loop gave ${ours.result}, and C's ${c.result}`);
  return { ours, c };
}

/** `repeat` runs a round as often as the user asked, and `size` shrinks the count of modules. */
function measureJIT(repeat, size) {
  const rounds = repeat(() => ({ ...pair(50), native: inNode("native", 7), ...inNode("calls", 10_000) }));
  const micros = (pick) => (round) => 1000 * pick(round);
  const ours = micros((round) => round.ours.ms);
  row("A loop, from builder calls to its result", rounds, {
    ours,
    theirs: micros(({ c }) => c.ms),
    against: "C",
    unit: "µs",
    limit: 1.5,
  });
  row("The same, beside loadNative", rounds, {
    ours,
    theirs: micros(({ native }) => native.ms),
    against: "loadNative",
    unit: "µs",
    limit: 0.125,
  });
  row("The first such loop in a process", rounds, {
    ours: (round) => round.ours.firstMs,
    theirs: ({ native }) => native.firstMs,
    against: "loadNative",
  });

  for (const [symbol, what] of [
    ["add", "two integers"],
    ["at", "a pointer and an integer"],
  ]) {
    const cost = (label) => (round) => round[symbol][label];
    row(`A native call with ${what}`, rounds, {
      ours: cost("native"),
      theirs: cost("koffi"),
      against: "koffi",
      unit: "ns",
      limit: 2,
    });
    row(`A wasm call with ${what}`, rounds, {
      ours: cost("wasm"),
      theirs: cost("rawWasm"),
      against: "raw",
      unit: "ns",
      limit: 10,
    });
  }

  row("Kept for each of 10,000 modules added and removed", [inNode("jit", Math.ceil(MODULES * size))], {
    ours: (round) => round.bytesPerModule,
    unit: "B",
  });
  row("Kept by ORC itself, for each of 2,000 from C", [inC(Math.ceil((MODULES / 5) * size))], {
    ours: (round) => round.bytesPerModule,
    unit: "B",
  });
}

module.exports = { measureJIT };
