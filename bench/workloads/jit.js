// node --expose-gc jit.js LIBRARY_FOLDER CASE COUNT: one measurement for bench/jit.js, printed as JSON.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");

const [folder, name, argument, textPath] = process.argv.slice(2);
const { defineFunction, f64, functionType, i32, Module, parseIR, printIR, ptr } = require(join(folder, "index.js"));
const { compile, createJIT, instantiateWasm, loadNative } = require(join(folder, "run.js"));

const VALUES = Float64Array.of(1, 2, 3);

/** One small loop: the sum of the squares of an array. */
function buildLoop() {
  const m = new Module("loop");
  defineFunction(m.addFunction("squares", functionType(f64, [ptr, i32])), (b, values, count) => {
    const sum = b.variable(b.const(f64, 0));
    b.range(0, count, (i) => {
      const x = values.deref(f64).offset(i).load();
      sum.set(sum.get().fadd(x.fmul(x)));
    });
    b.return(sum.get());
  });
  return m;
}

/** Resident memory, less the free room that the engine keeps in its heap. */
function residentBytes() {
  global.gc();
  const { rss, heapTotal, heapUsed } = process.memoryUsage();
  return rss - heapTotal + heapUsed;
}

/** Builds, loads, calls and frees the loop `count` times, as native/orc.c does. */
async function cycle(count, load) {
  const [times, warmUp] = [[], Math.floor(count / 10)];
  let [before, result] = [0, 0];
  for (let i = 0; i < count; i++) {
    if (i === warmUp) before = residentBytes();
    const start = performance.now();
    const { exports, remove, unload } = await load(buildLoop());
    result = exports.squares(VALUES, VALUES.length);
    times.push(performance.now() - start);
    (remove ?? unload)();
    // Node frees what a native function holds only on a turn of the event loop.
    await new Promise(setImmediate);
  }
  const bytesPerModule = (residentBytes() - before) / (count - warmUp);
  return { firstMs: times[0], ms: times.sort((a, b) => a - b)[count >> 1], bytesPerModule, result };
}

/** The least nanoseconds for a call of each function. Each gets a loop of its own, as it would in a program. */
function timeCalls(functions, args, count) {
  const timers = Object.entries(functions).map(([label, [f, pointer]]) => {
    const loop = new Function("f", "p", `for (let i = 0; i < ${count}; i++) f(${args}); // ${label}`);
    return { label, run: () => loop(f, pointer), best: Infinity };
  });
  for (let round = 0; round < 100; round++) {
    for (const timer of timers) {
      const start = performance.now();
      timer.run();
      timer.best = Math.min(timer.best, ((performance.now() - start) * 1e6) / count);
    }
  }
  return Object.fromEntries(timers.map(({ label, best }) => [label, best]));
}

async function calls(count) {
  const m = parseIR(`
    define i32 @add(i32 %a, i32 %b) { %r = add i32 %a, %b  ret i32 %r }
    define double @at(ptr %p, i32 %i) { %q = getelementptr double, ptr %p, i32 %i  %r = load double, ptr %q  ret double %r }`);
  const [native, wasm] = [(await createJIT()).add(m), await instantiateWasm(m)];
  const { instance } = await globalThis.WebAssembly.instantiate(await compile(m, { emit: "wasm", level: 2 }));
  const koffi = require("koffi");
  const measure = (symbol, args, ...type) => {
    const functions = {
      native: [native.exports[symbol], VALUES],
      koffi: [koffi.decode(native.addressOf(symbol), koffi.proto(...type)), VALUES],
      wasm: [wasm.exports[symbol], 1024],
      rawWasm: [instance.exports[symbol], 1024],
    };
    return timeCalls(functions, args, count);
  };
  return { add: measure("add", "i, 1", "int", ["int", "int"]), at: measure("at", "p, 1", "double", ["void *", "int"]) };
}

const CASES = {
  async jit(count) {
    writeFileSync(textPath, printIR(buildLoop()));
    const start = performance.now();
    const jit = await createJIT();
    const startUpMs = performance.now() - start;
    const times = await cycle(count, jit.add);
    // The first `loadNative` searches for its tools, so the JIT's first loop pays for its start too.
    return { ...times, firstMs: startUpMs + times.firstMs };
  },
  native: (count) => cycle(count, loadNative),
  calls,
};

CASES[name](Number(argument)).then((measured) => console.log(JSON.stringify(measured)));
