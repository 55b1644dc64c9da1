import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import {
  arrayType,
  bf16,
  f16,
  f32,
  f64,
  f80,
  type FunctionType,
  functionType,
  i1,
  i16,
  i32,
  i64,
  i8,
  intType,
  isIntrinsicName,
  pointerType,
  ppcF128,
  ptr,
  structType,
  targetExtType,
  type Type,
  vectorType,
} from "ir-core";
import {
  inferOverloads,
  type Intrinsic,
  intrinsicAttributes,
  intrinsicForms,
  intrinsicNamesBeside,
  intrinsicNamed,
  intrinsicType,
  lookupIntrinsic,
  mangleIntrinsicName,
  matchIntrinsic,
  type TypePattern,
} from "ir-core/internal";
import { describeWith, LLVM_VERSION, runCpp } from "test-support";
import { dumpIntrinsics, GENERATED_DIR, generateFiles } from "../../../scripts/intrinsics/tables";

// Reads lines of "NAME" or "NAME<tab>FUNCTION TYPE". Says which intrinsic that is, or how it is declared with that type.
const ORACLE = `
#include <iostream>
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
using namespace llvm;
int main() {
  LLVMContext context;
  Module m("m", context);
  SMDiagnostic error;
  for (std::string line; std::getline(std::cin, line); outs() << "\\n") {
    auto [name, typeText] = StringRef(line).split('\\t');
    Intrinsic::ID id = Intrinsic::lookupIntrinsicID(name);
    if (typeText.empty()) { outs() << (id ? Intrinsic::getBaseName(id) : "none"); continue; }
    auto *type = cast<FunctionType>(parseType(typeText, error, m));
    SmallVector<Type *> overloads;
    if (!Intrinsic::getIntrinsicSignature(id, type, overloads)) { outs() << "mismatch"; continue; }
    AttributeList list = Intrinsic::getAttributes(context, id, type);
    outs() << Intrinsic::getName(id, overloads, &m, type) << "|" << list.getFnAttrs().getAsString() << "|"
           << list.getRetAttrs().getAsString();
    for (unsigned i = 0; i < type->getNumParams(); i++) outs() << "|" << list.getParamAttrs(i).getAsString();
  }
}`;

const askLLVM = (lines: string[]) =>
  runCpp(ORACLE, { input: lines.join("\n") })
    .trimEnd()
    .split("\n");

function declaration(intrinsic: Intrinsic, type: FunctionType) {
  const match = matchIntrinsic(intrinsic, type);
  if ("mismatch" in match) return "mismatch";
  const list = intrinsicAttributes(intrinsic, type);
  const params = type.params.map((_, i) => list.param(i));
  return [mangleIntrinsicName(intrinsic, match.overloads), list.fn, list.ret, ...params].join("|");
}

function expectSameDeclarations(cases: (readonly [Intrinsic, FunctionType])[]) {
  const questions = cases.map(([intrinsic, type]) => `${intrinsic.name}\t${type}`);
  const answers = askLLVM(questions);
  const differences = cases
    .map(([intrinsic, type], i) => ({ question: questions[i], ours: declaration(intrinsic, type), llvm: answers[i] }))
    .filter(({ ours, llvm }) => ours !== llvm);
  expect(differences.slice(0, 10)).toEqual([]);
  return answers;
}

// 1,680 lanes can be split into any number of parts from 2 to 8.
const WIDE: Type[] = [vectorType(i32, 1680), vectorType(f32, 1680), vectorType(ptr, 1680), ptr];
const TYPES: Type[] = [
  ...[i1, i8, i32, i64, intType(34), f16, bf16, f64, f80, ppcF128, ptr, pointerType(3), ...WIDE],
  ...[i1, i16, i64, f64, ptr].flatMap((lane) => [vectorType(lane, 8), vectorType(lane, 8, { scalable: true })]),
  ...[arrayType(i8, 3), structType([i32, structType([ptr])]), targetExtType("some.type", [i8], [2])],
];

function tryType(intrinsic: Intrinsic, overloads: Type[]) {
  try {
    return [intrinsicType(intrinsic, overloads)];
  } catch {
    return [];
  }
}

function overloadPatterns(pattern: TypePattern): TypePattern[] {
  if (pattern.kind === "struct") return pattern.elements.flatMap(overloadPatterns);
  return "index" in pattern ? [pattern] : [];
}

/** A type that the intrinsic can have. */
function someType(intrinsic: Intrinsic) {
  const overloads: Type[] = [];
  for (const pattern of [intrinsic.result, ...intrinsic.params].flatMap(overloadPatterns)) {
    if (pattern.kind === "pointers") overloads[pattern.index] = WIDE[2];
    else if (pattern.kind === "overload")
      overloads[pattern.index] = WIDE[{ any: 0, int: 0, vector: 0, float: 1, pointer: 3 }[pattern.takes]];
  }
  return intrinsicType(intrinsic, overloads);
}

describeWith("c++", "the tables of intrinsics", () => {
  const dumped = dumpIntrinsics();
  const all = dumped.map(({ name }) => intrinsicNamed(name));
  const seeded = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) => fc.sample(arbitrary, { seed: 1, numRuns });
  const oneOf = <T>(list: T[]) => fc.noBias(fc.nat(list.length - 1)).map((i) => list[i]);
  const anyIntrinsic = fc.oneof(
    oneOf(all.filter(({ isTarget }) => !isTarget)),
    oneOf(all.filter((one) => one.isOverloaded)),
  );

  test("are current", () => {
    for (const [name, text] of Object.entries(generateFiles(dumped))) {
      expect({ name, isCurrent: readFileSync(join(GENERATED_DIR, name), "utf8") === text }).toEqual({
        name,
        isCurrent: true,
      });
    }
  });

  test("know which are overloaded and which belong to a target", () => {
    const traits = ({ name, isTarget, isOverloaded }: Intrinsic | (typeof dumped)[0]) =>
      `${name} ${isTarget} ${isOverloaded}`;
    expect(all.map(traits)).toEqual(dumped.map(traits));
  });

  test("give every intrinsic LLVM's signature, name and attributes", () => {
    expect(expectSameDeclarations(all.map((intrinsic) => [intrinsic, someType(intrinsic)]))).not.toContain("mismatch");
  });

  test("mangle random overloads as LLVM does", () => {
    const overloads = fc.array(oneOf(TYPES), { minLength: 8, maxLength: 8 });
    const cases = seeded(fc.tuple(anyIntrinsic, overloads), 8000).flatMap(([intrinsic, types]) =>
      tryType(intrinsic, types.slice(0, intrinsic.overloadCount)).map((type) => [intrinsic, type] as const),
    );
    expect(cases.length).toBeGreaterThan(2000);
    expect(expectSameDeclarations(cases)).not.toContain("mismatch");
  });

  test("judge damaged signatures as LLVM does", () => {
    // Without assertions LLVM misreads an overload that it cannot derive a type from, so those are left as they are.
    const isSafe = ({ result, params }: Intrinsic) =>
      !/extend|truncate|subdivide|part|bits/.test(JSON.stringify([result, params], ["kind", "elements"]));
    const cases = seeded(fc.tuple(anyIntrinsic.filter(isSafe), fc.nat(), oneOf(TYPES)), 5000).map(
      ([intrinsic, n, other]) => {
        const { result, params, varArg } = someType(intrinsic);
        const types = [result, ...params];
        const at = n % (types.length + 3);
        if (at <= types.length) types[at] = other;
        else if (at === types.length + 1 && types.length > 1) types.pop();
        return [
          intrinsic,
          functionType(types[0], types.slice(1), { varArg: varArg !== (at === params.length + 3) }),
        ] as const;
      },
    );
    expect(expectSameDeclarations(cases).filter((answer) => answer === "mismatch").length).toBeGreaterThan(2000);
  });

  test("find the overloads again from a whole signature", () => {
    for (const intrinsic of all) {
      const type = someType(intrinsic);
      const overloads = inferOverloads(intrinsic, type.result, type.params) as Type[];
      if (intrinsicType(intrinsic, overloads) !== type)
        throw new Error(`${intrinsic.name}: inferred ${overloads} from ${type}`);
    }
    expect(all.length).toBeGreaterThan(16000);
  });

  test("look up names with suffixes and mistakes as LLVM does", () => {
    const endings = oneOf(["", ".", ".i32", ".p0.i64", "x", ".i", ".e", ".v", "..f"]);
    const names = seeded(fc.tuple(fc.oneof(anyIntrinsic, oneOf(all)), fc.nat(12), endings), 10000).map(
      ([{ name }, cut, ending]) => name.slice(0, Math.max(5, name.length - Math.max(0, cut - 6))) + ending,
    );
    const answers = askLLVM(names);
    const isLaterName = (name: string) => intrinsicForms(name).some(({ since }) => since > LLVM_VERSION);
    const differing = names.filter((name, i) => (lookupIntrinsic(name)?.name ?? "none") !== answers[i]);
    // The start of a later name, such as "llvm.dx.all.", leads to that one, as it does in the later version.
    const leadsToLaterName = (name: string) =>
      isLaterName(name) || intrinsicNamesBeside(name).some((other) => other.startsWith(name) && isLaterName(other));
    expect(differing.filter((name) => !leadsToLaterName(name))).toEqual([]);
  });
});

test("isIntrinsicName takes a suffix only where the intrinsic is overloaded", () => {
  const names = [
    "llvm.trap",
    "llvm.powi.f64.i32",
    "llvm.x86.sse2.pause",
    "llvm.trap.i32",
    "llvm.",
    "llvm.constructor",
    "trap",
  ];
  expect(names.filter(isIntrinsicName)).toEqual(names.slice(0, 3));
});

test.each([
  ["llvm.sqr", 'did you mean "llvm.sqrt"?'],
  ["x86.sse2.paws", 'did you mean "llvm.x86.sse2.pause"?'],
  ["llvm.powi.f64.i32", 'write "llvm.powi"'],
  ["no.such.thing.at.all", 'there is no intrinsic "llvm.no.such.thing.at.all"'],
])("the wrong name %s is explained", (name, message) => {
  expect(() => intrinsicNamed(name)).toThrow(message);
});
