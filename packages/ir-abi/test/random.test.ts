// Random signatures, called in both directions against a C compiler's code. `npm run check-abi` runs many more.
import { testWith } from "test-support";
import { compareDeclarations, TRIPLES } from "./random/declarations";
import { compareCalls, SETTINGS } from "./random/program";

const COUNT = process.env.CI ? 200 : 40;
const TIMEOUT = 600_000;

describe(`${COUNT} random signatures pass every field, half at level 0 and half at level 2`, () => {
  for (const [name, setting] of Object.entries(SETTINGS)) {
    const body = async () => {
      for (const level of [0, 2] as const) {
        const { failures, checks } = await compareCalls(setting, 1 + level, COUNT / 2, level);
        expect(failures).toEqual([]);
        expect(checks).toBeGreaterThan(5 * COUNT);
      }
    };
    testWith(setting.needs, name, body, TIMEOUT);
  }
});

describe("200 random signatures have clang's layouts, types and ABI attributes", () => {
  for (const triple of TRIPLES) {
    testWith("clang", triple, () =>
      expect(compareDeclarations(triple, 1, 200)).toMatchObject({ layouts: [], calls: [] }),
    );
  }
});
