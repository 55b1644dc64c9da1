// Small programs, each with the numbers that it must report. One module holds all of a table, so it compiles once.
import {
  defineFunction,
  type FunctionBuilder,
  functionType,
  type IRFunction,
  type Module,
  verify,
  voidType,
} from "irloom";
import { describeWith, testWith } from "test-support";
import { expectObject, LEVELS, OBJECT_TARGETS, type Platform, programFor } from "./running";

/** What a scenario is built from. `say` reports a number, by a call that may throw as far as the builder knows. */
export interface Given {
  readonly b: FunctionBuilder;
  readonly m: Module;
  say(value: unknown, builder?: FunctionBuilder): void;
  /** A new internal function. */
  add(type: any, options?: object): IRFunction;
}

export type Scenarios<W> = Record<
  string,
  [expected: number[], body: (given: Given & W) => unknown, limit?: "not with funclets"]
>;

const SEPARATOR = -12345;

/** The module of all `scenarios`. `prepare` adds what they share. */
export function moduleOf<W>(target: string, prepare: (m: Module) => W, scenarios: Scenarios<W>): Module {
  return programFor(target, (m, note) => {
    const shared = prepare(m);
    const add: Given["add"] = (type, options) => m.addFunction("helper", type, { linkage: "internal", ...options });
    const functions = Object.values(scenarios).map(([, body]) =>
      defineFunction(add(functionType(voidType, [])), (b) => {
        body({ ...shared, b, m, add, say: (value: any, builder = b) => builder.call(note, value) });
      }),
    );
    return (b) => functions.forEach((fn) => [b.call(fn), b.call(note, SEPARATOR)]);
  });
}

/** Declares a test for each scenario on each platform, and with `compiles` one for each target that cannot run here. */
export function testScenarios<W>(
  platforms: Platform[],
  prepare: (m: Module) => W,
  scenarios: Scenarios<W>,
  compiles = false,
): void {
  for (const platform of platforms) {
    describeWith(platform.needs, `${platform.name}, at levels 0 and 2`, () => {
      const reports: string[][] = [];
      const chosen = Object.entries(scenarios).filter(([, [, , limit]]) => !(limit && platform.hasFunclets));
      beforeAll(async () => {
        const m = moduleOf(platform.target(), prepare, Object.fromEntries(chosen));
        for (const level of LEVELS) reports.push((await platform.run(m, level)).join(" ").split(`${SEPARATOR}`));
      }, 600_000);
      test.each(chosen.map(([title, [expected]], i) => ({ title, expected, i })))("$title", ({ expected, i }) => {
        expect(reports.map((report) => report[i].trim())).toEqual(LEVELS.map(() => expected.join(" ")));
      });
    });
  }
  for (const target of compiles ? OBJECT_TARGETS : []) {
    test(`the scenarios verify for ${target}`, () => {
      expect(verify(moduleOf(target, prepare, scenarios)).map(String)).toEqual([]);
    });
    testWith(
      "clang",
      `the scenarios compile for ${target}`,
      async () => {
        for (const level of LEVELS) await expectObject(moduleOf(target, prepare, scenarios), level);
      },
      120_000,
    );
  }
}
