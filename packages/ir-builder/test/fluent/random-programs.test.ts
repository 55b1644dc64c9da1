import fc from "fast-check";
import {
  type BuilderOptions,
  callbackInserter,
  DominatorTree,
  type Instruction,
  type IRFunction,
  lint,
  noFolder,
  printIR,
  simplifyFolder,
  verify,
} from "irloom";
import { isLinked } from "ir-core/internal";
import { testWith } from "test-support";
import { Compiler } from "./emit";
import { evaluate } from "./evaluate";
import { programs, type Statement } from "./programs";
import { expectObject, LEVELS, NATIVE, programFor, WASM } from "./running";
import { trivialPhis } from "./support";

const COUNT = Number(process.env.IRLOOM_PROGRAMS ?? 16);
const SEED = Number(process.env.IRLOOM_SEED ?? 0);
const ARGUMENTS = [0, 3, -7, 12];
const [LINUX, MSVC] = ["x86_64-linux-gnu", "x86_64-pc-windows-msvc"];

function build(target: string, batch: Statement[][], options?: BuilderOptions) {
  let functions: IRFunction[];
  const m = programFor(target, (module, note) => {
    const compiler = new Compiler(module, options);
    const [report, added] = [compiler.addReporter(note), batch.map((program) => compiler.add(program))];
    ({ functions } = compiler);
    return (b) => added.forEach((fn) => ARGUMENTS.forEach((argument) => b.call(report, fn, argument)));
  });
  return { m, functions: functions! };
}

describe.each([
  { name: "the default folder", seed: 1, folder: undefined, platform: NATIVE },
  { name: "no folder", seed: 2, folder: noFolder, platform: NATIVE },
  { name: "the simplifying folder", seed: 3, folder: simplifyFolder, platform: WASM },
])("random structured programs with $name", ({ seed, folder, platform }) => {
  const batch = fc.sample(programs, { seed: SEED + seed, numRuns: COUNT, unbiased: true });

  test.each([LINUX, MSVC])("are valid for %s, with no trivial phi, no stray block and no use list", (target) => {
    const { m, functions } = build(target, batch, { folder });
    expect(functions.filter((fn) => [...fn.instructions()].every(isLinked)).map(String)).toEqual([]);
    expect([...verify(m), ...lint(m).filter(({ severity }) => severity === "error")].map(String)).toEqual([]);
    expect(functions.flatMap(trivialPhis).map(String)).toEqual([]);
    for (const fn of functions) {
      const tree = new DominatorTree(fn);
      expect([...fn.blocks].filter((block) => !tree.isReachableFromEntry(block)).map(String)).toEqual([]);
    }
  });

  test("show the inserter each instruction that remains, once", () => {
    const seen: Instruction[] = [];
    const { m, functions } = build(LINUX, batch, { folder, inserter: callbackInserter((next) => seen.push(next)) });
    const remaining = new Set(functions.flatMap((fn) => [...fn.instructions()]));
    expect(seen.filter((instruction) => !instruction.isErased && !remaining.delete(instruction)).length).toBe(0);
    expect(remaining.size).toBe(0);
    expect(printIR(m)).toBe(printIR(build(LINUX, batch, { folder }).m));
  });

  testWith(
    platform.needs,
    `compute ${platform.name}, at levels 0 and 2, what a direct evaluation does`,
    async () => {
      const expected = batch.flatMap((program) => ARGUMENTS.map((argument) => evaluate(program, argument)));
      const { m } = build(platform.target(), batch, { folder });
      for (const level of LEVELS) expect(await platform.run(m, level)).toEqual(expected.flat());
      expect(new Set(expected.map(String)).size).toBeGreaterThan(COUNT);
    },
    600_000,
  );
});

testWith(
  "clang",
  "random structured programs compile with funclets",
  async () => {
    const { m } = build(MSVC, fc.sample(programs, { seed: SEED + 4, numRuns: COUNT / 2, unbiased: true }));
    for (const level of LEVELS) await expectObject(m, level);
  },
  600_000,
);
