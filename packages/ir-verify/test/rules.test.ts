// Each case of rules/*.ll gets the verdict that it states, from us and from LLVM.
import { testWith } from "test-support";
import { type Case, CASES } from "./cases";
import { llvmVerdicts, ourVerdict, type Verdict } from "./verdicts";

function expectedOf({ message }: Case): Verdict {
  return message === undefined
    ? { stage: "valid", messages: "" }
    : { stage: "verifier", messages: expect.stringContaining(message) };
}

test.each(CASES)("$place: $message", (example) => {
  expect(ourVerdict(example.text)).toEqual(expectedOf(example));
});

testWith(
  "c++",
  "LLVM agrees with every case",
  () => {
    const verdicts = llvmVerdicts(CASES.map(({ text }) => text));
    expect(verdicts.map((verdict, i) => [CASES[i].place, verdict])).toEqual(
      CASES.map((one) => [one.place, expectedOf(one)]),
    );
  },
  300_000,
);
