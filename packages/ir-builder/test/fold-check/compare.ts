// Puts the same random questions to our folders and to LLVM's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { constantFolder, targetFolder } from "ir-builder";
import { constStruct, i1, type Value } from "ir-core";
import { printIR } from "ir-print";
import { ROOT, runCpp } from "test-support";
import { Constants } from "./constants";
import { type Question, randomQuestion } from "./questions";
import { Random } from "./random";
import { makeWorlds } from "./worlds";

export interface Disagreement {
  readonly question: string;
  readonly ours: string;
  readonly llvm: string;
}

export interface Verdict {
  /** How many questions LLVM's folder answered with a constant. It declined the others. */
  readonly folded: number;
  readonly disagreements: readonly Disagreement[];
}

function tupleText(values: readonly Value[]): string {
  return printIR(constStruct([...values, i1.const(true)])).trim();
}

function questionText({ hook, operation = "", flags = {}, type, numbers = [], operands }: Question): string {
  return [hook, operation, Object.keys(flags).join(" "), type ?? "", numbers.join(" "), tupleText(operands)].join("\t");
}

/** LLVM can merge two addresses into one whose `inrange` its own parser refuses. We keep them apart. */
function hasWrappedRange(answer: string): boolean {
  return [...answer.matchAll(/inrange\((\S+), (\S+)\)/g)].some(([, start, end]) => BigInt(start) >= BigInt(end));
}

/** Compares the answers to `count` questions, which depend only on `seed`. */
export function compareFolds(folderName: "constant" | "target", seed: number, count: number): Verdict {
  const random = new Random(seed);
  const worlds = makeWorlds();
  const folders = worlds.map(({ module }) =>
    folderName === "target" ? targetFolder(module.dataLayout) : constantFolder,
  );
  const asked = Array.from({ length: count }, () => {
    const place = random.below(worlds.length);
    const question = randomQuestion(new Constants(random, worlds[place]));
    const answer = question.ask(folders[place]);
    return {
      question: `${place}\t${folderName}\t${questionText(question)}`,
      ours: answer ? tupleText([answer]) : "declined",
    };
  });
  const oracle = readFileSync(join(ROOT, "packages/ir-builder/test/fold-check/oracle.cpp"), "utf8");
  const input = asked.map(({ question }) => `${question}\n`).join("");
  const answers = runCpp(oracle, { args: worlds.map(({ module }) => printIR(module)), input }).split("\n");
  const results = asked.map((result, i) => ({ ...result, llvm: answers[i] }));
  return {
    folded: results.filter(({ llvm }) => llvm !== "declined").length,
    disagreements: results.filter(({ ours, llvm }) => ours !== llvm && !hasWrappedRange(llvm)),
  };
}
