import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { printIR, verify } from "irloom";
import { instantiateWasm, loadNative, optimize, run } from "irloom/run";
import {
  exec,
  expectFixedPoint,
  lli,
  LLVM_VERSION,
  llvmError,
  NEWER_LLVM_VERSIONS,
  OLDER_LLVM_VERSIONS,
  opt,
  reprintIn,
  ROOT,
  testLLVM,
  testWith,
  tool,
  withoutModuleId,
} from "test-support";
import { build as buildKernel } from "../examples/kernel";
import { ALL_EXAMPLES, EXAMPLES } from "./examples";

/** What an example needs when it is run as a script. The others only print IR. */
const NEEDS: Record<string, string[]> = {
  "query-engine": ["clang"],
  "gpu-kernel": ["clang"],
  kernel: ["clang", "wasm-ld"],
};

function npmRunExample(args: string[], env: NodeJS.ProcessEnv = {}) {
  const plain = { FORCE_COLOR: undefined, NO_COLOR: undefined };
  return exec(process.execPath, [join(ROOT, "scripts/example.js"), ...args], { env: { ...plain, ...env } });
}

describe.each(EXAMPLES)("$name", ({ name, expected, build }) => {
  test("is valid, and has an expected output if it has a main", async () => {
    const m = await build();
    expect(verify(m)).toEqual([]);
    expect(expected !== undefined).toBe(m.getFunction("main") !== undefined);
  });

  testWith(NEEDS[name] ?? [], "prints just its IR when run with ts-node into a pipe", async () => {
    expect(npmRunExample([name])).toMatchObject({ stdout: printIR(await build()), exitCode: 0 });
  });

  testLLVM("is verified and reprinted unchanged by LLVM", async () => expectFixedPoint(printIR(await build())));

  for (const llvm of [LLVM_VERSION, ...OLDER_LLVM_VERSIONS]) {
    testWith(`llvm-as-${llvm}`, `is accepted by LLVM ${llvm}`, async () => {
      expect(llvmError(printIR(await build(), { llvm }), llvm)).toBeUndefined();
    });
    if (expected === undefined) continue;

    testWith(`lli-${llvm}`, `gives its output under lli-${llvm}`, async () => {
      const text = printIR(await build(), { llvm });
      // lli cannot run a coroutine until opt has lowered it.
      const lowered = text.includes("@llvm.coro.") ? opt(text, ["-passes=default<O0>"], llvm) : text;
      const result = lli(lowered, { version: llvm });
      expect(result).toEqual({ stdout: expected, stderr: "", exitCode: 0, signal: null });
    });

    testWith(`clang-${llvm}`, `gives its output when optimized and linked by LLVM ${llvm}`, async () => {
      const result = await run(await build(), { llvm, level: 2 });
      expect(result).toEqual({ stdout: expected, stderr: "", exitCode: 0, signal: null });
    });
  }

  for (const llvm of NEWER_LLVM_VERSIONS) {
    testWith(["c++", `clang-${llvm}`], `is verified and reprinted unchanged by LLVM ${llvm}`, async () => {
      const text = printIR(await build(), { llvm });
      expect(withoutModuleId(reprintIn(llvm, text))).toBe(withoutModuleId(text));
    });
    if (expected === undefined) continue;

    testWith(`clang-${llvm}`, `gives its output on LLVM ${llvm}, before and after optimize`, async () => {
      const folder = dirname(tool("clang", llvm));
      const m = await build();
      for (const form of [m, await optimize(m, { llvm: folder })]) {
        const result = await run(form, { llvm: folder, level: 0 });
        expect(result).toEqual({ stdout: expected, stderr: "", exitCode: 0, signal: null });
      }
    });
  }
});

describe("the kernel", () => {
  for (const llvm of [LLVM_VERSION, ...OLDER_LLVM_VERSIONS]) {
    testWith([`clang-${llvm}`, `wasm-ld-${llvm}`], `computes on LLVM ${llvm} what JavaScript does`, async () => {
      const input = Float64Array.from({ length: 101 }, (_, i) => i / 4 - 9);
      for (const load of [loadNative, instantiateWasm]) {
        const values = input.slice();
        (await load(buildKernel([3, 0, -1, 0.5]), { llvm })).exports.polynomial(values, values.length);
        expect(values).toEqual(input.map((x) => 3 * x * x * x - x + 0.5));
      }
    });
  }

  testWith(NEEDS.kernel, "takes its coefficients from the command line", () => {
    expect(npmRunExample(["kernel", "-2", "1"]).stderr).toContain("native: 1 -1 -3 -5 -8\nwasm:   1 -1 -3 -5 -8\n");
  });
});

describe("npm run example", () => {
  test("every expected output belongs to an example", () => {
    const owned = ALL_EXAMPLES.filter(({ expected }) => expected !== undefined).map(({ name }) => `${name}.txt`);
    expect(readdirSync(join(ROOT, "examples/expected")).sort()).toEqual(owned.sort());
  });

  test("runs the first example, in colour if asked", () => {
    const { stdout } = npmRunExample([], { FORCE_COLOR: "1" });
    expect(stdout).toContain("Hello, world!");
    expect(stdout).toMatch(/\x1b\[\d+mdefine\x1b/);
  });

  test("lists the examples when the name is unknown", () => {
    const { stderr, exitCode } = npmRunExample(["no-such"]);
    expect(exitCode).toBe(1);
    for (const { name } of EXAMPLES) expect(stderr).toMatch(new RegExp(`^  ${name} +\\S`, "m"));
  });
});
