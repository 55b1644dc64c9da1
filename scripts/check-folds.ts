// Checks constantFolder and targetFolder against LLVM 22's, on random operations.
// Usage: npm run check-folds -- [QUESTIONS_FOR_EACH_FOLDER] [FIRST_SEED]
import { compareFolds } from "../packages/ir-builder/test/fold-check/compare";

const BATCH = 20_000;
const SHOWN = 20;

const [count = 200_000, firstSeed = 1] = process.argv.slice(2).map(Number);
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(firstSeed)) {
  throw new Error("usage: npm run check-folds -- [QUESTIONS_FOR_EACH_FOLDER] [FIRST_SEED]");
}

for (const folder of ["constant", "target"] as const) {
  const verdicts = Array.from({ length: Math.ceil(count / BATCH) }, (_, batch) =>
    compareFolds(folder, firstSeed + batch, Math.min(BATCH, count - batch * BATCH)),
  );
  const folded = verdicts.reduce((sum, verdict) => sum + verdict.folded, 0);
  const disagreements = verdicts.flatMap((verdict) => verdict.disagreements);
  for (const { question, ours, llvm } of disagreements.slice(0, SHOWN)) {
    console.log(`${question}\n  ours: ${ours}\n  LLVM: ${llvm}`);
  }
  console.log(`${folder}Folder: ${count} questions, ${folded} folded by LLVM, ${disagreements.length} disagreements`);
  if (disagreements.length > 0) process.exitCode = 1;
}
