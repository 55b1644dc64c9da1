import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runCpp } from "test-support";

const FOLDER = join(ROOT, "packages/ir-builder/test/cpp-parity");

/** The file that keeps the output of cases.cpp. */
export const RECORD_PATH = join(FOLDER, "record.txt");

/** Leaves out what is the same in every case: the module's first lines and the parameters of `@f`. */
export function abridge(text: string) {
  return text.replace(/^(; ModuleID|source_filename) = .*\n/gm, "").replace(/@f\(i1 %c, .* %pair\)/g, "@f(...)");
}

/** Compiles and runs cases.cpp. */
export function recordFromCpp() {
  return abridge(runCpp(readFileSync(join(FOLDER, "cases.cpp"), "utf8")));
}

/** The recorded text of each case. */
export function readRecord() {
  const parts = readFileSync(RECORD_PATH, "utf8")
    .replaceAll("\r\n", "\n")
    .split(/^=== (.*)\n/m);
  return new Map(parts.flatMap((name, i) => (i % 2 === 1 ? [[name, parts[i + 1]] as const] : [])));
}
