// The examples, compiled and linked by `compile` for other machines, and run there.
import { describeWith, FOREIGN_TARGETS, runForeign } from "test-support";
import { EXAMPLES } from "./examples";

const PROGRAMS = EXAMPLES.filter(({ expected }) => expected !== undefined);

const TARGETS = [
  { target: FOREIGN_TARGETS.mingw, cppLibrary: "/usr/lib/gcc/x86_64-w64-mingw32/12-win32/libstdc++.a" },
  { target: FOREIGN_TARGETS.aarch64, cppLibrary: "/usr/lib/gcc-cross/aarch64-linux-gnu/12/libstdc++.a" },
];

for (const { target, cppLibrary } of TARGETS) {
  describeWith([...target.needs, cppLibrary], `for ${target.triple}, under ${target.emulator}`, () => {
    test.each(PROGRAMS)("$name gives its output", async ({ build, expected }) => {
      const result = await runForeign(target, await build(target.triple), { level: 2 });
      expect(result).toMatchObject({ stdout: expected, exitCode: 0 });
    });
  });
}
