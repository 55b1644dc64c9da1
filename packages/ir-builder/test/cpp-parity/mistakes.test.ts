import fc from "fast-check";
import { allSites, REPLACEMENTS, tryMistake } from "./mistakes";

const sites = allSites();

test("a call with one argument changed is accepted, or throws an IRError and leaves the module as it was", () => {
  let refusals = 0;
  fc.assert(
    fc.property(fc.constantFrom(...sites), fc.constantFrom(...REPLACEMENTS), (site, replacement) => {
      const { fault, isAccepted } = tryMistake(site, replacement);
      if (!isAccepted) refusals++;
      expect(fault).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000, unbiased: true },
  );
  expect(refusals).toBeGreaterThan(750);
});

test("no method takes a misspelt option in place of an argument", () => {
  const misspelt = () => ({ misspelt: true });
  const accepted = sites.filter((site) => !site.isAfterLast && tryMistake(site, misspelt).isAccepted);
  expect(accepted).toEqual([]);
});
