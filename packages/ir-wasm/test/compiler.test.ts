import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { Module, parseIR, VerifyError } from "irloom";
import { compileWasm, optimizeWasm, runWasm } from "irloom/wasm";
import { exec, installBuild, ROOT, testWith } from "test-support";

/** Runs a script in a project with these packages, in a Node that can see no LLVM. */
function runWithoutLLVM(packages: string[], script: string, others = {}) {
  const project = installBuild(packages);
  const hideLLVM = `
    const fs = require("node:fs");
    const { readdirSync } = fs;
    fs.readdirSync = (folder, ...rest) => (/llvm/i.test(folder) ? [] : readdirSync(folder, ...rest));`;
  const files = { ...others, "hide.js": hideLLVM, "main.mjs": script };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  const { stdout, stderr } = exec(process.execPath, ["-r", "./hide.js", "main.mjs"], {
    cwd: project,
    env: { PATH: "" },
  });
  expect(stderr).toBe("");
  return stdout;
}

const EVERYTHING = `
import { parseIR, printIR } from "irloom";
import { run } from "irloom/run";
import { compileWasm, loadWasm, optimizeWasm, runWasm } from "irloom/wasm";

const library = parseIR(\`
  @count = global i32 1
  declare double @log(double)
  define double @f(ptr %p) { %x = load double, ptr %p  %y = call double @log(double 1.0)  %r = fadd double %x, %y  ret double %r }
  define i32 @six() { %r = mul i32 2, 3  ret i32 %r }\`);
const imports = { log: () => 40 };
const progress = [];
const first = await loadWasm(await compileWasm(library, { onProgress: (p) => progress.push(p) }), library, { imports });
console.log("progress", progress[0].loaded, progress.at(-1).loaded === progress.at(-1).total);
console.log("library", first.exports.f(Float64Array.of(2)));

const shared = { imports, memory: first.memory };
const second = await loadWasm(await compileWasm(library, { memory: first.memory }), library, shared);
second.view("count")[0] = 2;
console.log("shared", first.viewAt(second.addressOf("count"), library.getGlobal("count").valueType)[0], first.view("count")[0]);
console.log("optimized", printIR((await optimizeWasm(library)).getFunction("six").entryBlock.terminator).trim());

const program = parseIR(\`target triple = "wasm32-wasip1"
  declare i32 @puts(ptr)
  define i32 @main(i32 %argc, ptr %argv) {
    %at = getelementptr ptr, ptr %argv, i32 1  %text = load ptr, ptr %at  call i32 @puts(ptr %text)  ret i32 %argc }\`);
console.log("runWasm", JSON.stringify(await runWasm(program, { args: ["hi"], level: 2 })));
console.log("run", JSON.stringify(await run(program, { args: ["hi"] })));
const missing = parseIR("declare i32 @nowhere()  define i32 @main() { %r = call i32 @nowhere()  ret i32 %r }");
await runWasm(missing).catch((error) => console.log(error.name, /undefined symbol: nowhere/.test(error.message)));
`;

/** The tutorial's samples as one script, which ends in runWasm. */
function tutorial() {
  const samples = [...readFileSync(join(ROOT, "docs/tutorial.md"), "utf8").matchAll(/```ts\n([^]*?)```/g)];
  const compiler = samples.map(([, code]) => code).find((code) => code.includes("await run(m)"))!;
  const source = compiler.replace('{ run } from "irloom/run"', '{ runWasm as run } from "irloom/wasm"');
  return transformSync(source, { loader: "ts" }).code;
}

testWith("npm:@yowasp/clang", "with no LLVM, the package compiles, optimizes and runs", () => {
  const script = `${EVERYTHING}\nawait import("./tutorial.mjs");`;
  expect(runWithoutLLVM(["@yowasp/clang"], script, { "tutorial.mjs": tutorial() }).split("\n")).toEqual([
    "progress 0 true",
    "library 42",
    "shared 2 1",
    "optimized ret i32 6",
    'runWasm {"stdout":"hi\\n","stderr":"","exitCode":2}',
    'run {"stdout":"hi\\n","stderr":"","exitCode":2,"signal":null}',
    "ToolchainError true",
    "9 squared is 81",
    "",
    "",
  ]);
});

test("with neither LLVM nor the package, the errors say what to install", () => {
  const script = `
    import { parseIR } from "irloom";
    import { run } from "irloom/run";
    import { compileWasm } from "irloom/wasm";
    const m = parseIR("define i32 @main() { ret i32 0 }");
    const calls = [() => compileWasm(m), () => run(m), () => run(m, { target: "wasm32-wasip1" })];
    for (const call of calls) await call().catch(({ message }) => console.log(JSON.stringify(message)));`;
  const [alone, ...both] = runWithoutLLVM([], script).trim().split("\n");
  expect(alone).toContain("npm install @yowasp/clang");
  expect(both).toEqual(Array(2).fill(expect.stringMatching(/Install LLVM.*npm install @yowasp\/clang/)));
});

test("mistakes are refused before the compiler is loaded", async () => {
  for (const call of [compileWasm, optimizeWasm, runWasm]) {
    await expect(call(new Module("m", { target: "x86_64-linux-gnu" }))).rejects.toThrow("not wasm32");
    await expect(call(parseIR("define i32 @main() { %r = add i32 %r, 1  ret i32 %r }"))).rejects.toThrow(VerifyError);
    await expect(call(new Module(), { levle: 2 } as never)).rejects.toThrow('unknown option "levle"');
    await expect(Reflect.apply(call, undefined, [new Module(), {}, { level: 0 }])).rejects.toThrow("too many");
  }
  await expect(runWasm(new Module())).rejects.toThrow('does not define a function "main"');
  await expect(runWasm(parseIR("define i32 @main(double %x) { ret i32 0 }"))).rejects.toThrow("main can take");
});
