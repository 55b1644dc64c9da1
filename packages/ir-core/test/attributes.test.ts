import fc from "fast-check";
import {
  arrayType,
  type AttributeKeyword,
  AttributeList,
  type AttributeLiteral,
  AttributeSet,
  f32,
  i1,
  i32,
  i8,
  IRError,
  namedStruct,
  ptr,
  structType,
  vectorType,
  voidType,
} from "ir-core";
import {
  ALLOC_KINDS,
  attributeAppliesTo,
  attributeListProblem,
  ATTRIBUTES,
  attributeSetText,
  attributeSuitsType,
  CALLING_CONVS,
  callingConvNumber,
  callingConvOf,
  callingConvText,
  MEMORY_ACCESSES,
  MEMORY_LOCATIONS,
} from "ir-core/internal";
import { describeLLVM, opt, runCpp, testWith } from "test-support";

/** Those of the reference version. The printer's tests have the later ones. */
const KEYWORDS = (Object.keys(ATTRIBUTES) as AttributeKeyword[]).filter(
  (keyword) => !["flatten", "noipa", "nooutline", "denormal_fpenv"].includes(keyword),
);
const text = (like: Parameters<typeof AttributeSet.from>[0]) => String(AttributeSet.from(like));
const unverified = (ir: string) => opt(ir, ["-disable-verify"]);

const TABLE_PROGRAM = `
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DerivedTypes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/raw_ostream.h"
using namespace llvm;
int main() {
  LLVMContext c;
  Type *i = Type::getInt32Ty(c), *p = PointerType::get(c, 0), *f = Type::getFloatTy(c), *a = ArrayType::get(f, 2);
  Type *types[] = {i, p, f, FixedVectorType::get(i, 2), FixedVectorType::get(p, 2), FixedVectorType::get(f, 2), a,
    ArrayType::get(a, 2), StructType::get(f, f), StructType::get(f, i), StructType::get(a, a), StructType::create({f, f}),
    ArrayType::get(StructType::get(f, f), 2), Type::getVoidTy(c)};
  for (int n = 1; n < Attribute::EndAttrKinds; n++) {
    auto k = Attribute::AttrKind(n);
    outs() << Attribute::getNameFromAttrKind(k) << " " << Attribute::canUseAsFnAttr(k) << Attribute::canUseAsParamAttr(k)
           << Attribute::canUseAsRetAttr(k);
    for (Type *type : types) outs() << !AttributeFuncs::typeIncompatible(type, AttributeSet()).contains(k);
    outs() << "\\n";
  }
}`;

testWith("c++", "the table has LLVM's attributes, order, places and types", () => {
  const floats = arrayType(f32, 2);
  const scalars = [i32, ptr, f32];
  const types = [
    ...scalars,
    ...scalars.map((type) => vectorType(type, 2)),
    ...[floats, arrayType(floats, 2), structType([f32, f32]), structType([f32, i32]), structType([floats, floats])],
    ...[namedStruct("", [f32, f32]), arrayType(structType([f32, f32]), 2), voidType],
  ];
  const rows = KEYWORDS.map((keyword) => {
    const places = (["fn", "param", "ret"] as const).map((place) => attributeAppliesTo(keyword, place));
    return `${keyword} ${[...places, ...types.map((type) => attributeSuitsType(keyword, type))].map(Number).join("")}\n`;
  });
  expect(rows.join("")).toBe(runCpp(TABLE_PROGRAM));
});

const access = fc.constantFrom(...MEMORY_ACCESSES);
const captured = fc.subarray(["address", "address_is_null", "provenance", "read_provenance"] as const as never[]);
const alignment = fc.integer({ min: 0, max: 8 }).map((log) => 2 ** log);
const bytes = fc.bigInt(1n, 2n ** 64n - 1n);
const flagsAt = (place: "fn" | "param") =>
  Object.fromEntries(
    KEYWORDS.filter((keyword) => ATTRIBUTES[keyword].shape === "flag" && attributeAppliesTo(keyword, place))
      // LLVM's parser refuses this one on a declaration.
      .filter((keyword) => keyword !== "builtin")
      .map((keyword) => [keyword, fc.boolean()]),
  );
const literals = (shape: Record<string, fc.Arbitrary<unknown>>) =>
  fc.sample(fc.record(shape, { requiredKeys: [] }), { seed: 1, numRuns: 300 }) as AttributeLiteral[];

const fnLiterals = literals({
  ...flagsAt("fn"),
  memory: fc.oneof(
    access,
    fc.record(Object.fromEntries(["default", ...MEMORY_LOCATIONS].map((key) => [key, access])), { requiredKeys: [] }),
  ),
  allockind: fc.shuffledSubarray([...ALLOC_KINDS], { minLength: 1 }),
  allocsize: fc.constantFrom(0, [1], [0, 2]),
  alignstack: alignment,
  uwtable: fc.constantFrom(true, "sync", "async"),
  vscale_range: fc.constantFrom(2, [1, 0], [2, 16]),
  strings: fc.dictionary(fc.stringMatching(/^[a-cAé€\uff21😀-]{1,3}$/u), fc.string({ unit: "binary", maxLength: 4 })),
});

const paramLiterals = literals({
  ...flagsAt("param"),
  ...{ align: alignment, alignstack: alignment, dereferenceable: bytes, dereferenceable_or_null: bytes },
  ...{ byval: fc.constant(i32), sret: fc.constant(structType([i8, ptr])), elementtype: fc.constant(f32) },
  captures: fc.oneof(captured, fc.record({ default: captured, ret: captured })),
  nofpclass: fc.integer({ min: 1, max: 1023 }),
  range: fc
    .uniqueArray(fc.nat(255), { minLength: 2, maxLength: 2 })
    .map(([lower, upper]) => ({ type: i8, lower, upper })),
  initializes: fc.constant([
    [-(2n ** 63n), -4],
    [0, 8],
  ]),
});

describeLLVM("attributes as text", () => {
  test("LLVM reprints random groups unchanged", () => {
    const groups = [...new Set(fnLiterals.map((literal) => attributeSetText(AttributeSet.from(literal), true)))];
    const lines = groups.filter(Boolean).map((group, i) => `attributes #${i} = { ${group} }`);
    const ir = lines.map((line, i) => `declare void @f${i}() #${i}\n${line}\n`).join("");
    expect(unverified(ir).match(/^attributes .*/gm)).toEqual(lines);
  });

  test("LLVM reprints random parameter attributes unchanged", () => {
    const lines = paramLiterals.map((literal, i) => `declare void @f${i}(${`ptr ${text(literal)}`.trim()})`);
    expect(unverified(lines.join("\n")).match(/^declare .*/gm)).toEqual(lines);
  });

  test("a mask of float classes means what it means to LLVM", () => {
    const masks = Array.from({ length: 1023 }, (_, i) => i + 1);
    const ir = masks.map((mask) => `declare nofpclass(${mask}) float @f${mask}()`).join("\n");
    expect(masks.map((nofpclass) => text({ nofpclass }))).toEqual(unverified(ir).match(/nofpclass\(.*?\)/g));
  });

  test.each<[AttributeLiteral, string]>([
    [{ memory: { argmem: "read", default: "read" } }, "() memory(read, argmem: read)"],
    [
      { memory: { errnomem: "write", argmem: "none", default: "read" } },
      "() memory(read, errnomem: write, argmem: none)",
    ],
    [{ memory: {} }, "() memory(argmem: none)"],
    [{ vscale_range: 4 }, "() vscale_range(4)"],
    [{ captures: ["address_is_null", "address"] }, "(ptr captures(address_is_null, address))"],
    [{ captures: { default: "address", ret: "none" } }, "(ptr captures(address, ret: none))"],
    [{ captures: { ret: "provenance" } }, "(ptr captures(ret: provenance))"],
    [{ range: { type: i1, lower: 0, upper: 1 } }, "(i1 range(i1 0, 1))"],
  ])("literal %# means what its spelling means to LLVM", (literal, spelling) => {
    expect(unverified(`declare void @f${spelling}`)).toContain(` ${text(literal)}`);
  });

  test("a key cannot break out of its quotes", () => {
    const group = attributeSetText(AttributeSet.from({ strings: { 'a" nounwind "\\41': "x" } }), true);
    const printed = unverified(`declare void @f() #0\nattributes #0 = { ${group} }`);
    expect(printed).toContain('{ "a" nounwind "\\41"="x" }');
    expect(printed).not.toContain("Function Attrs");
  });

  test("calling conventions have LLVM's numbers and spelling", () => {
    const numbers = Array.from({ length: 1023 }, (_, i) => i + 1);
    const printed = unverified(numbers.map((n) => `declare cc ${n} void @f${n}()`).join("\n"));
    expect(numbers.map((n) => `declare ${callingConvText(n)} void @f${n}()`)).toEqual(printed.match(/^declare .*/gm));
  });
});

describe("AttributeSet", () => {
  test("survives a round trip through its literal", () => {
    for (const literal of [...fnLiterals, ...paramLiterals]) {
      const set = AttributeSet.from(literal);
      expect(AttributeSet.from(set.toLiteral()).equals(set)).toBe(true);
    }
  });

  test("is equal exactly when the text is", () => {
    const sets = literals({ memory: fc.record({ argmem: access, errnomem: access }), nounwind: fc.boolean() })
      .slice(0, 60)
      .map((literal) => AttributeSet.from(literal));
    for (const a of sets) for (const b of sets) expect(a.equals(b)).toBe(String(a) === String(b));
    const [one, two] = [1, 2].map(() => AttributeSet.from({ byval: namedStruct("T", [i8]) }));
    expect(one.equals(two)).toBe(false);
  });

  test("is read and edited without changing", () => {
    const set = AttributeSet.from(["nonnull", { align: 4, "a-b": "c", noundef: false }]);
    expect([set.get("align"), set.get("nonnull"), set.get("a-b"), set.has("noundef")]).toEqual([4, true, "c", false]);
    expect(String(set.add({ align: 8 }).remove("nonnull"))).toBe('align 8 "a-b"="c"');
    expect(String(set)).toBe('nonnull align 4 "a-b"="c"');
    expect(set.remove("nonnull", "align", "a-b")).toBe(AttributeSet.empty);
  });

  test("keeps a string attribute apart from the keyword of that name", () => {
    const set = AttributeSet.from({ strings: { cold: "", ["__proto__"]: "x" } });
    expect([set.has("cold"), set.getString("cold")]).toEqual([false, ""]);
    expect(text(set.add("cold").toLiteral())).toBe('cold "__proto__"="x" "cold"');
  });

  test("does not share an argument with its caller", () => {
    const initializes: [number, number][] = [[0, 4]];
    const set = AttributeSet.from({ initializes });
    initializes[0][1] = 8;
    expect(String(set)).toBe("initializes((0, 4))");
  });

  test.each<[unknown, RegExp]>([
    ["nounwnd", /unknown attribute "nounwnd"/],
    [{ toString: true }, /unknown attribute "toString"/],
    ["nocapture", /captures: "none"/],
    ["align", /needs an argument/],
    [undefined, /got undefined/],
    [[null], /got null/],
    [new Set(["cold"]), /keywords or an object/],
    [{ cold: 1 }, /true or false/],
    [{ align: 3 }, /power of two/],
    [{ align: 2 ** 33 }, /power of two/],
    [{ byval: "i32" }, /expected a type/],
    [{ dereferenceable: 0 }, /from 1 to/],
    [{ memory: { heap: "read" } }, /unknown option "heap"/],
    [{ memory: null }, /got null/],
    [{ captures: null }, /got null/],
    [{ captures: ["all"] }, /must be one of address/],
    [{ range: { type: i8, lower: 0, upper: 256 } }, /from -128 to 255/],
    [{ range: { type: i8, lower: 1, upper: 1 } }, /equal bounds/],
    [{ range: { type: f32, lower: 0, upper: 1 } }, /integer type/],
    [{ initializes: [[4, 4]] }, /is empty/],
    [{ initializes: JSON.parse("[[0, 4], [4, 8]]") }, /neither touch/],
    [{ allocsize: [1, 1] }, /twice/],
    [{ nofpclass: [] }, /at least one/],
    [{ "target-cpu": true }, /takes a string/],
  ])("refuses bad input %#", (like, message) => {
    expect(() => AttributeSet.from(like as never)).toThrow(IRError);
    expect(() => AttributeSet.from(like as never)).toThrow(message);
  });

  test("has static types that catch the same mistakes", () => {
    // @ts-expect-error A misspelt keyword.
    expect(() => AttributeSet.from({ nounwnd: true })).toThrow(IRError);
    // @ts-expect-error An attribute that needs an argument.
    expect(() => AttributeSet.from(["align"])).toThrow(IRError);
    // @ts-expect-error No such access.
    expect(() => AttributeSet.from({ memory: "all" })).toThrow(IRError);
    // @ts-expect-error A misspelt keyword.
    expect(() => AttributeSet.empty.has("nounwnd")).toThrow(IRError);
  });
});

describe("AttributeList", () => {
  const list = AttributeList.from({ fn: "nounwind", ret: ["noundef"], params: { 1: { align: 4 } } });

  test("holds a set for each place", () => {
    expect(String(list)).toBe("{ fn: nounwind; ret: noundef; 1: align 4 }");
    expect([list.param(0).isEmpty, list.param(9).isEmpty]).toEqual([true, true]);
    expect(AttributeList.from(list.toLiteral()).equals(list)).toBe(true);
    expect(list.addParam(0, "nonnull").equals(list)).toBe(false);
    expect(String(list.merge({ fn: "cold", params: ["inreg"] }))).toBe(
      "{ fn: cold nounwind; ret: noundef; 0: inreg; 1: align 4 }",
    );
    expect(list.removeFn("nounwind").removeRet("noundef").removeParam(1, "align")).toBe(AttributeList.empty);
  });

  test("refuses an attribute in the wrong place", () => {
    expect(() => list.addFn("nonnull")).toThrow("nonnull does not apply to a function");
    expect(() => list.addFn("readonly")).toThrow('{ memory: "read" }');
    expect(() => list.addRet({ byval: i8 })).toThrow("byval does not apply to a result");
    expect(() => list.addParam(-1, "nonnull")).toThrow(IRError);
    expect(() => AttributeList.from(["nounwind"] as never)).toThrow("say where they belong");
    expect(() => AttributeList.from({ params: { first: "nonnull" } } as never)).toThrow("positions");
  });

  test("says why it does not suit a signature", () => {
    expect(attributeListProblem(list, i32, [i8, ptr])).toBeUndefined();
    expect(attributeListProblem(list, voidType, [i8, ptr])).toMatch("noundef does not suit a result of type void");
    expect(attributeListProblem(list, i32, [i8, i8])).toMatch("align 4 does not suit parameter 1 of type i8");
    expect(attributeListProblem(list, i32, [i8])).toMatch("attributes for parameter 1");
    expect(attributeListProblem(list.addRet({ range: { type: i8, lower: 0, upper: 2 } }), i32, [i8, ptr])).toMatch(
      "range",
    );
  });
});

test("calling conventions convert both ways and are checked", () => {
  for (const [keyword, number] of Object.entries(CALLING_CONVS)) expect(callingConvOf(number)).toBe(keyword);
  expect([callingConvNumber("fastcc"), callingConvNumber(11), callingConvOf(11)]).toEqual([8, 11, 11]);
  for (const bad of ["fast", "toString", 1024, 1.5, undefined])
    expect(() => callingConvNumber(bad as never)).toThrow(IRError);
});
