// Calls every public method with one argument altered. The call must either be accepted, with no new problem for the
// verifier, or throw an IRError and leave the printed module as it was.
//
// A run tries a seeded share of the alterations. MISUSE=all tries every one, which takes minutes; MISUSE_SEED draws
// another share, and jest's -t picks an area or a method.
import { Random } from "../../packages/ir-builder/test/fold-check/random";
import { altered, positionsIn, REPLACEMENTS } from "./alterations";
import { makeInterceptable, publicMethods } from "./methods";
import { loadSamples } from "./samples";
import { type Call, callsOf, faultOf, formOf } from "./trial";

const IS_EXHAUSTIVE = process.env.MISUSE === "all";
const SEED = Number(process.env.MISUSE_SEED ?? 1);
const TRIALS_PER_METHOD = 10;
/** More than any method takes. */
const SURPLUS_INDEX = 16;

const methods = publicMethods();
methods.forEach(makeInterceptable);

/** For each area, one call of each form that no earlier area has, by method. */
const areas = new Map<string, Map<string, Call[]>>();
const forms = new Set<string>();
for (const [area, samples] of loadSamples()) {
  const byMethod = new Map<string, Call[]>();
  for (const call of Object.entries(samples).flatMap(([name, sample]) => callsOf(name, sample))) {
    if (forms.has(formOf(call))) continue;
    forms.add(formOf(call));
    byMethod.set(call.method.name, [...(byMethod.get(call.method.name) ?? []), call]);
  }
  areas.set(area, byMethod);
}

/** What goes wrong for the calls of one method: for each position and fault, the replacements that bring it about. */
function faultsOf(name: string, calls: Call[]): string[] {
  const all = calls.flatMap((call) =>
    positionsIn(call.args).flatMap((position) => Object.keys(REPLACEMENTS).map((what) => ({ call, position, what }))),
  );
  // Each method has its own draw, so that a new sample does not change what the others are tried with.
  const random = new Random([...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, SEED));
  const trials = IS_EXHAUSTIVE ? all : Array.from({ length: TRIALS_PER_METHOD }, () => random.pick(all));
  const faults = new Map<string, Set<string>>();
  for (const { call, position, what } of trials) {
    const fault = faultOf(call, (args, m) => altered(args, position, REPLACEMENTS[what](m, args)));
    const heading = `argument ${position.join(".")} in "${call.sampleName}" ${fault}`;
    if (fault !== undefined) faults.set(heading, (faults.get(heading) ?? new Set()).add(what));
  }
  const surplus = faultOf(calls[0], (args) => altered(args, [SURPLUS_INDEX], { volatile: true }), true);
  if (surplus !== undefined) faults.set(`a surplus argument ${surplus}`, new Set(["options"]));
  return [...faults].map(([heading, whats]) => `${heading} <- ${[...whats].join(", ")}`);
}

test("every public method has a sample call in a table of test/misuse", () => {
  const called = new Set([...areas.values()].flatMap((byMethod) => [...byMethod.keys()]));
  expect(methods.length).toBeGreaterThan(600);
  expect(methods.map(({ name }) => name).filter((name) => !called.has(name))).toEqual([]);
});

describe.each([...areas])("%s", (_area, byMethod) => {
  for (const [name, calls] of byMethod) test(name, () => expect(faultsOf(name, calls)).toEqual([]));
});
