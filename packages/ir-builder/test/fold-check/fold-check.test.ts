// A quick part of `npm run check-folds`.
import { testWith } from "test-support";
import { compareFolds } from "./compare";

const QUESTIONS = 3000;

for (const folder of ["constant", "target"] as const) {
  testWith("c++", `${folder}Folder agrees with LLVM's on ${QUESTIONS} random operations`, () => {
    const { folded, disagreements } = compareFolds(folder, 1, QUESTIONS);
    expect(disagreements).toEqual([]);
    expect(folded).toBeGreaterThan(QUESTIONS / 2);
  });
}
