// The examples that ask clang for part of their module, which is therefore for this machine.
import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { lint, printIR, verify } from "irloom";
import { optimize, run } from "irloom/run";
import { describeWith, expectFixedPoint, LLVM_VERSION, NEWER_LLVM_VERSIONS, testWith, tool } from "test-support";
import { CLANG_EXAMPLES } from "./examples";

for (const { name, expected, build, libraries, needs } of CLANG_EXAMPLES) {
  describeWith(["clang", "opt", ...needs], name, () => {
    test("is valid, has no errors for lint, and is reprinted unchanged by LLVM", async () => {
      const m = await build();
      expect([...verify(m), ...lint(m).filter(({ severity }) => severity === "error")]).toEqual([]);
      expectFixedPoint(printIR(m));
    });

    for (const version of [LLVM_VERSION, ...NEWER_LLVM_VERSIONS]) {
      testWith(`clang-${version}`, `gives its output on LLVM ${version}, before and after optimize`, async () => {
        const [m, llvm] = [await build(), dirname(realpathSync(tool("clang", version)))];
        for (const program of [m, await optimize(m, { llvm, level: 2 })]) {
          expect(await run(program, { llvm, libraries: await libraries() })).toMatchObject({
            stdout: expected,
            exitCode: 0,
          });
        }
      });
    }
  });
}
