// Damages valid text and valid models. Nothing may crash, and the verdict must be LLVM's.
// For a longer run, set IRLOOM_MUTANTS to the number of mutants of each kind, and IRLOOM_SEED.
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { verify } from "ir-verify";
import { testWith } from "test-support";
import { Random } from "../../ir-builder/test/fold-check/random";
import { CASES } from "./cases";
import { mutateModel } from "./mutation/model";
import { mutateText } from "./mutation/text";
import { llvmVerdicts, ourVerdict, type Verdict } from "./verdicts";

const COUNT = Number(process.env.IRLOOM_MUTANTS ?? 1000);
const SEED = Number(process.env.IRLOOM_SEED ?? 1);
const ORIGINALS = CASES.filter(({ message }) => message === undefined).map(({ text }) => text);

/** The reports of the rules that we apply in more places than LLVM; see docs/verifying.md. */
const STRICTER = [
  /not listed in llvm\.dbg\.cu|intrinsics cannot be defined|DIAssignID attached/,
  /'jumptable' requires.*\n.*, block|passed to llvm\.localrecover[^]*i32 -|#dbg_label record requires/,
  /fragment is larger[^]*4294967296/,
  /(calling convention|argument \d+).*\n.*\n.*\bcallbr /,
  /Intrinsic has incorrect.*\n.*\n.*@llvm\.lifetime/,
];
/** Faults of a model that its text does not have, since LLVM's parser repairs them. */
const LOST_IN_TEXT = /Terminator found in the middle|not have terminator|in another (function|module)/;

interface Mutant {
  readonly text: string;
  readonly ours: Verdict;
}

function textMutant(random: Random): Mutant {
  const text = mutateText(random.pick(ORIGINALS), random);
  return { text, ours: ourVerdict(text) };
}

function modelMutant(random: Random): Mutant {
  const module = parseIR(random.pick(ORIGINALS));
  for (let edits = 1 + random.below(2); edits > 0; edits--) mutateModel(module, random);
  const problems = verify(module);
  return {
    text: printIR(module),
    ours: { stage: problems.length === 0 ? "valid" : "verifier", messages: problems.join("\n") },
  };
}

describe.each([
  { kind: "text", make: textMutant, excuses: STRICTER },
  { kind: "models", make: modelMutant, excuses: [...STRICTER, LOST_IN_TEXT] },
])("damaged $kind", ({ make, excuses }) => {
  let mutants: Mutant[];
  beforeAll(() => {
    const random = new Random(SEED);
    mutants = Array.from({ length: COUNT }, () => make(random));
  }, 600_000);

  test("get a verdict, and many get each", () => {
    for (const stage of ["valid", "verifier"]) {
      expect(mutants.filter(({ ours }) => ours.stage === stage).length).toBeGreaterThan(COUNT / 10);
    }
  });

  testWith(
    "c++",
    "get LLVM's verdict",
    () => {
      const verdicts = llvmVerdicts(mutants.map(({ text }) => text));
      const disagreements = mutants
        .map((mutant, i) => ({ ...mutant, llvm: verdicts[i] }))
        .filter(({ ours, llvm }) => {
          if (llvm.stage === "crash") return false;
          if (llvm.stage !== "valid") return ours.stage === "valid";
          return ours.stage !== "valid" && !excuses.some((excuse) => excuse.test(ours.messages));
        });
      expect(disagreements.slice(0, 3)).toEqual([]);
    },
    600_000,
  );
});
