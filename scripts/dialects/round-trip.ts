// Checks the reading and writing of a version after the reference, on modules as that version's library prints them.
import { IRError } from "ir-core";
import { parseIR } from "ir-parse";
import { printIR } from "ir-print";
import { verify } from "ir-verify";
import { askLibrary } from "test-support";

/** The share of modules that must print back byte for byte. In the rest, a string attribute has become a keyword. */
const LEAST_EXACT_SHARE = 0.99;

/** Reports how the texts fare, and tells whether all were read and verified, and enough printed back. */
export function checkRoundTrips(version: number, texts: ReadonlyMap<string, string>, isVerbose: boolean): boolean {
  const names = [...texts.keys()];
  const failures: string[] = [];
  const inexact: string[] = [];
  let count = 0;
  askLibrary(version, "verify", [...texts.values()]).forEach(({ text }, i) => {
    if (text === undefined) return;
    count++;
    try {
      const m = parseIR(text, { name: "<stdin>" });
      const [problem] = verify(m);
      if (problem !== undefined) failures.push(`${names[i]}: ${problem.message}`);
      const difference = firstDifference(text, printIR(m, { llvm: version }));
      if (difference !== undefined) inexact.push(`${names[i]}: ${difference}`);
    } catch (error) {
      if (!(error instanceof IRError)) throw error;
      failures.push(`${names[i]}: ${error.message.split("\n")[0]}`);
    }
  });
  const exact = count - inexact.length - failures.length;
  const isEnough = exact >= LEAST_EXACT_SHARE * count;
  console.log(
    `LLVM ${version} reprints ${count}: ${count - failures.length} are read and verified, ${exact} print back exactly`,
  );
  if (isVerbose || !isEnough) for (const line of inexact) console.log(`  differs  ${line}`);
  for (const failure of failures) console.log(`  FAILED   ${failure}`);
  return failures.length === 0 && isEnough;
}

function firstDifference(expected: string, actual: string): string | undefined {
  if (expected === actual) return undefined;
  const [theirs, ours] = [expected, actual].map((text) => text.split("\n"));
  const at = Math.max(
    0,
    theirs.findIndex((line, i) => line !== ours[i]),
  );
  return `line ${at + 1}\n    LLVM:   ${theirs[at].slice(0, 200)}\n    irloom: ${ours[at]?.slice(0, 200)}`;
}
