import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { buildSync } from "esbuild";
import { printIR } from "ir-print";
import { compile, run } from "ir-run";
import { describeWith, exec, ROOT, tempDir } from "test-support";
import { exitsWith, fakeTool, LLVM_22, program } from "./support";

/** A shell command that starts a process which would live long, and writes its id to `file`. */
const startSleeper = (file: string) => `sleep 600 & echo $! > ${file}.new; mv ${file}.new ${file}`;

function runsShell(command: string) {
  const declarations = `@command = constant [${command.length + 1} x i8] c"${command}\\00" declare i32 @system(ptr)`;
  return program("call i32 @system(ptr @command)\nret i32 0", declarations);
}

async function until(condition: () => boolean) {
  for (let tries = 0; !condition() && tries < 1200; tries++) await setTimeout(50);
  expect(condition()).toBe(true);
}

async function expectGone(pidFile: string) {
  const pid = readFileSync(pidFile, "utf8").trim();
  await until(() => /^(Z|$)/.test(exec("ps", ["-o", "stat=", "-p", pid]).stdout.trim()));
}

describeWith([...LLVM_22, "ps"], "nothing is left behind", () => {
  // Jest's sandbox has neither the real environment nor the real signals, so these run in a process of their own.
  const library = join(tempDir(), "library.js");
  const contents = 'export * from "ir-run"; export { parseIR } from "ir-parse";';
  const stdin = { contents, resolveDir: ROOT };
  buildSync({
    stdin,
    outfile: library,
    bundle: true,
    platform: "node",
    external: ["koffi"],
    tsconfig: join(ROOT, "tsconfig.base.json"),
  });

  function startNode(script: string, ...modules: string[]) {
    const temp = tempDir();
    const prologue = `const lib = require(${JSON.stringify(library)}); const [a, b] = ${JSON.stringify(modules)}.map((text) => lib.parseIR(text));`;
    const child = spawn(process.execPath, ["-e", prologue + script], {
      env: { ...process.env, TMPDIR: temp },
      stdio: ["ignore", "ignore", "inherit"],
    });
    return { child, temp, ended: once(child, "exit") };
  }

  test("after success, failure and abort: no file and no listener", async () => {
    const script = `(async () => {
      await lib.run(a);
      await lib.instantiateWasm(a);
      await lib.run(b).catch(() => {});
      await lib.run(a, { signal: AbortSignal.timeout(5) }).catch(() => {});
      process.exit(fs.readdirSync(os.tmpdir()).length + process.listenerCount("SIGINT") + 10);
    })()`;
    const unlinkable = program("call void @nowhere()\nret i32 0", "declare void @nowhere()");
    expect(await startNode(script, printIR(exitsWith(0)), printIR(unlinkable)).ended).toEqual([10, null]);
  });

  test("require still follows symbolic links after a run", async () => {
    const folder = realpathSync(tempDir());
    mkdirSync(join(folder, "real"));
    symlinkSync("real", join(folder, "link"));
    for (const name of ["a.js", "b.js"]) writeFileSync(join(folder, "real", name), "");
    const [first, second] = ["a.js", "b.js"].map((name) => JSON.stringify(join(folder, "link", name)));
    const script = `require(${first}); lib.run(a).then(() => process.exit(require.resolve(${second}) === ${second} ? 1 : 0))`;
    expect(await startNode(script, printIR(exitsWith(0))).ended).toEqual([0, null]);
  });

  test("many calls on one AbortSignal give no warning", async () => {
    const script = `process.on("warning", () => process.exit(1));
      const { signal } = new AbortController();
      Promise.all(Array.from({ length: 12 }, () => lib.compile(a, { signal })))`;
    expect(await startNode(script, printIR(exitsWith(0))).ended).toEqual([0, null]);
  });

  test.each([
    ["SIGINT", "", [null, "SIGINT"]],
    ["SIGTERM", "", [null, "SIGTERM"]],
    ["SIGTERM", 'process.once("SIGTERM", () => setTimeout(() => process.exit(3), 50));', [3, null]],
  ] as const)("when Node gets %s %s", async (signal, handler, ending) => {
    const pidFile = join(tempDir(), "pid");
    const { child, temp, ended } = startNode(
      `${handler} lib.run(a)`,
      printIR(runsShell(`${startSleeper(pidFile)}; wait`)),
    );
    await until(() => existsSync(pidFile));
    expect(readdirSync(temp)).toHaveLength(1);
    child.kill(signal);
    expect(await ended).toEqual(ending);
    expect(readdirSync(temp)).toEqual([]);
    await expectGone(pidFile);
  });

  test("when the program ends before a process that it started", async () => {
    const pidFile = join(tempDir(), "pid");
    expect((await run(runsShell(startSleeper(pidFile)))).exitCode).toBe(0);
    await expectGone(pidFile);
  });

  test.each(["program", "compiler"])("when the %s is aborted", async (stage) => {
    const pidFile = join(tempDir(), "pid");
    const command = `${startSleeper(pidFile)}; wait`;
    const controller = new AbortController();
    const { signal } = controller;
    const result =
      stage === "program"
        ? run(runsShell(command), { signal })
        : compile(exitsWith(0), { signal, llvm: fakeTool(tempDir(), "clang", "clang version 22.0.0", command) });
    await until(() => existsSync(pidFile));
    const reason = new Error("enough");
    controller.abort(reason);
    await expect(result).rejects.toBe(reason);
    await expectGone(pidFile);
  });

  test("a signal that is already aborted starts nothing", async () => {
    await expect(run(exitsWith(0), { signal: AbortSignal.abort("no"), llvm: "/no/such" })).rejects.toBe("no");
  });
});
