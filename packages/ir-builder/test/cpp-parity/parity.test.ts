// Each method of IRBuilder gives the text that the same call gives in C++ on LLVM 22.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { IRBuilder } from "ir-builder";
import { printIR } from "ir-print";
import { describeWith, execOk, tool } from "test-support";
import { cases } from "./all-cases";
import { fixture } from "./fixture";
import { abridge, readRecord, RECORD_PATH, recordFromCpp } from "./record";

const record = readRecord();
const cppNames = [...record.keys()].filter((name) => /^Create\w+$/.test(name));

/** The names that are options or literals of another method here. */
const IS_OPTION = /FMF|Const(InBounds)?GEP|WithUnknownProfile|GlobalStringPtr/;

function methodOf(caseName: string) {
  return caseName.replace(/^Create/, "create").split(" ")[0] as "createAdd";
}

test.each([...record])("%s", (name, expected) => {
  const t = fixture();
  const spy = IS_OPTION.test(name) ? undefined : jest.spyOn(t.b, methodOf(name));
  cases[name](t);
  if (spy !== undefined) expect(spy).toHaveBeenCalled();
  for (const block of t.f.blocks) if (block.terminator === undefined) new IRBuilder(block).createUnreachable();
  expect(abridge(printIR(t.m))).toBe(expected);
});

test("the record has 239 names, of which 217 are methods here", () => {
  expect(Object.keys(cases).sort()).toEqual([...record.keys()].sort());
  expect(cppNames).toHaveLength(239);
  expect(cppNames.filter((name) => methodOf(name) in IRBuilder.prototype)).toHaveLength(217);
});

describeWith("c++", "the record", () => {
  test("is current", () => {
    expect(readFileSync(RECORD_PATH, "utf8").replaceAll("\r\n", "\n")).toBe(recordFromCpp());
  });

  test("has every public Create method of IRBuilder.h", () => {
    const header = readFileSync(
      join(execOk(tool("llvm-config"), ["--includedir"]).trim(), "llvm/IR/IRBuilder.h"),
      "utf8",
    );
    const publicCode = header.replace(/\/\/.*/g, "").replace(/^private:[^]*?^public:/gm, "");
    const declared = publicCode.match(/(?<=\*\s*)Create\w+(?=\()/g);
    expect([...new Set(declared)].sort()).toEqual([...cppNames].sort());
  });
});
