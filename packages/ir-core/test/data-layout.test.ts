import fc from "fast-check";
import {
  arrayType,
  bf16,
  DataLayout,
  f128,
  f16,
  f32,
  f64,
  f80,
  i1,
  i16,
  i32,
  i64,
  i8,
  intType,
  IRError,
  namedStruct,
  pointerType,
  ppcF128,
  ptr,
  resolveTarget,
  structType,
  vectorType,
  voidType,
} from "ir-core";
import { dataLayoutProblem } from "ir-core/internal";
import { describeLLVM, execOk, llvmError, opt, runCpp, testWith, tool } from "test-support";

function layoutOf(target) {
  return new DataLayout(resolveTarget(target).dataLayout);
}

describe("queries", () => {
  test.each([
    ["x86-64", layoutOf("x86_64-linux-gnu"), [0, 8, 16, 24], 32, 8],
    ["i686", layoutOf("i686-linux-gnu"), [0, 4, 12, 16], 20, 4],
    ["no layout", new DataLayout(), [0, 4, 16, 24], 32, 4],
  ])("{ i8, i64, ptr, i1 } on %s", (_, layout, offsets, size, i64Align) => {
    const type = structType([i8, i64, ptr, i1]);
    expect(layout.getStructLayout(type).memberOffsets).toEqual(offsets);
    expect(layout.getTypeAllocSize(type)).toBe(size);
    expect(layout.getABITypeAlign(i64)).toBe(i64Align);
  });

  test("pointers, indices and address spaces", () => {
    const layout = new DataLayout("E-p:32:32-p1(far):128:64:128:48-pu2:64:64-ni:3-A5-P1-G2-S64-n8:32");
    expect(layout).toMatchObject({ isLittleEndian: false, isBigEndian: true, stackAlignment: 8 });
    expect(layout).toMatchObject({ allocaAddressSpace: 5, programAddressSpace: 1, globalsAddressSpace: 2 });
    expect([0, 1, 9].map((space) => layout.getPointerSize(space))).toEqual([4, 16, 4]);
    expect([layout.getPointerABIAlignment(1), layout.getPointerPrefAlignment(1)]).toEqual([8, 16]);
    expect(layout.getIntPtrType()).toBe(i32);
    expect(layout.getIndexType(vectorType(pointerType(1), 2))).toBe(vectorType(intType(48), 2));
    expect([0, 1, 2, 3, 4].filter((space) => layout.isNonIntegralAddressSpace(space))).toEqual([1, 2, 3]);
    expect([layout.getAddressSpaceName(1), layout.getNamedAddressSpace("far")]).toEqual(["far", 1]);
    expect([8, 16, 32].filter((bits) => layout.isLegalInteger(bits))).toEqual([8, 32]);
  });

  test("offsets", () => {
    const layout = new DataLayout();
    const type = structType([i8, arrayType(i16, 4), structType([]), i32]);
    expect(layout.getIndexedOffsetInType(type, [-1, 1, 3])).toBe(-16 + 2 + 6);
    expect([0, 1, 2, 12].map((at) => layout.getStructLayout(type).getElementContainingOffset(at))).toEqual([
      0, 0, 1, 3,
    ]);
  });

  test("a struct has a size once it has a body", () => {
    const layout = new DataLayout();
    const type = namedStruct("Later");
    expect(() => layout.getTypeAllocSize(type)).toThrow("getTypeAllocSize: %Later has no size");
    type.setBody([i32, i8]);
    expect(layout.getTypeAllocSize(type)).toBe(8);
  });

  test.each([
    [(layout) => layout.getABITypeAlign(voidType), /void has no size/],
    [(layout) => layout.getTypeStoreSize(undefined), /expected a type, got undefined/],
    [(layout) => layout.getStructLayout(i32), /expected a struct, got i32/],
    [(layout) => layout.getStructLayout(structType([i8])).getElementOffset(1), /out of range/],
    [(layout) => layout.getIndexType(i32), /expected a pointer type/],
    [(layout) => layout.getPointerSize(-1), /address space/],
    [(layout) => layout.getIndexedOffsetInType(i32, [0, 0]), /cannot index into i32/],
    [() => new DataLayout("e-q"), /invalid data layout "e-q": unknown specifier 'q'/],
    [() => new DataLayout(5), /must be a string/],
    [() => resolveTarget("vax-dec-ultrix"), /is not known/],
    [() => resolveTarget('x86_64-"'), /a target is a triple/],
  ])("misuse %# throws", (misuse, message) => {
    expect(() => misuse(new DataLayout())).toThrow(IRError);
    expect(() => misuse(new DataLayout())).toThrow(message);
  });
});

const LAYOUTS = [
  ...["x86_64-linux-gnu", "i686-linux-gnu", "i686-windows-msvc", "aarch64-linux-gnu", "wasm32", "s390x", "avr"].map(
    (target) => resolveTarget(target).dataLayout,
  ),
  "",
  "p:24:8-p1:48:64:128:32-i1:32-i24:8:64-f16:64-f80:16-v24:8-v96:32:256-a:64:128",
];

const SIZES_PROGRAM = `
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/SourceMgr.h"
#include <iostream>
int main(int argc, char **argv) {
  llvm::LLVMContext context;
  llvm::Module module("", context);
  llvm::SMDiagnostic error;
  for (std::string line; std::getline(std::cin, line);) {
    llvm::Type *type = llvm::parseType(line, error, module);
    for (int i = 1; i < argc; i++) {
      llvm::DataLayout layout(argv[i]);
      for (auto size : {layout.getTypeSizeInBits(type), layout.getTypeStoreSize(type), layout.getTypeAllocSize(type)})
        std::cout << size.getKnownMinValue() << " ";
      std::cout << layout.getABITypeAlign(type).value() << " " << layout.getPrefTypeAlign(type).value();
      if (auto *fields = llvm::dyn_cast<llvm::StructType>(type)) {
        std::cout << " " << layout.getStructLayout(fields)->hasPadding();
        for (auto offset : layout.getStructLayout(fields)->getMemberOffsets()) std::cout << " " << offset.getKnownMinValue();
      }
      std::cout << "\\n";
    }
  }
}`;

function sizesOf(layout, type) {
  const sizes = [layout.getTypeSizeInBits(type), layout.getTypeStoreSize(type), layout.getTypeAllocSize(type)];
  const fields = type.kind === "struct" ? layout.getStructLayout(type) : undefined;
  const offsets = fields ? [Number(fields.hasPadding), ...fields.memberOffsets] : [];
  return [...sizes, layout.getABITypeAlign(type), layout.getPrefTypeAlign(type), ...offsets].join(" ");
}

testWith("c++", "random types have LLVM's sizes, alignments and offsets", () => {
  const scalar = fc.oneof(
    fc.integer({ min: 1, max: 260 }).map(intType),
    fc.constantFrom(i1, i8, i16, i32, i64, f16, bf16, f32, f64, f80, f128, ppcF128, ptr, pointerType(1)),
  );
  const vector = (scalable) =>
    fc.tuple(scalar, fc.integer({ min: 1, max: 9 })).map(([lane, length]) => vectorType(lane, length, { scalable }));
  const { fixed } = fc.letrec((tie) => ({
    fixed: fc.oneof({ maxDepth: 3 }, scalar, vector(false), tie("array"), tie("struct")),
    array: fc.tuple(tie("fixed"), fc.nat(7)).map(([element, length]) => arrayType(element, length)),
    struct: fc
      .tuple(fc.array(tie("fixed"), { maxLength: 5 }), fc.boolean())
      .map(([fields, packed]) => structType(fields, { packed })),
  }));
  const scalable = vector(true).chain((type) => fc.constantFrom(type, structType([type, type])));
  const types = [...fc.sample(fixed, { numRuns: 1500, seed: 22 }), ...fc.sample(scalable, { numRuns: 100, seed: 22 })];
  const expected = runCpp(SIZES_PROGRAM, { args: LAYOUTS, input: types.join("\n") });
  const layouts = LAYOUTS.map((text) => new DataLayout(text));
  expect(types.flatMap((type) => layouts.map((layout) => sizesOf(layout, type)))).toEqual(
    expected.trimEnd().split("\n"),
  );
});

describeLLVM("layout strings", () => {
  const bad = `e- e1 x i i8 i0:8 i+8:8 i8:16 i16: i16:12 i16:24 i16:0 i16:65536 i16:32:16 i16:16:16:16 f16777216:8 a a1:8
    a:8:0 a::8 p p:64 p:0:8 p:8:8:8:16 p:8:8:8:0 p16777216:8:8 pu:8:8 px1:8:8 p1u:8:8 p1():8:8 p1(a:8:8 p1(A):8:8
    p1(a):8:8-p2(a):8:8 S S0 S12 P Ax G16777216 F Fx8 Fi Fn0 m m: m:q m:ee n n8: n0 ni ni: ni:0 ni1`;

  test.each(bad.split(/\s+/))("%s is refused for LLVM's reason", (text) => {
    const reason = /error: (.*)/.exec(llvmError(`target datalayout = "${text}"`))[1];
    expect(dataLayoutProblem(text)).toBe(reason);
  });

  test("odd but valid strings are taken", () => {
    const text = "s0:64-a0:0:64-a:00-pue1(x):8:8-p(zero):32:32-Fn8-m:a-i008:8";
    expect(opt(`target datalayout = "${text}"`)).toContain(String(new DataLayout(text)));
  });
});

testWith("clang-22", "each target has the triple and layout that clang gives it", () => {
  const targets = `x86_64 x86_64-linux-gnu x86_64-pc-linux-gnux32 x86_64-apple-macosx11.0.0 x86_64-pc-windows-msvc
    x86_64-windows x86_64-w64-mingw32 x86_64-pc-cygwin x86_64-uefi x86_64-freebsd aarch64-linux-gnu aarch64-none-elf
    aarch64_be-linux-gnu aarch64-linux-gnu_ilp32 arm64-apple-macosx14.0.0 aarch64-pc-windows-msvc i686 i686-linux-gnu
    i686-pc-windows-msvc i686-windows-gnu i386-apple-macosx10.9.0 riscv64 riscv64-linux-gnu riscv32 wasm32 wasm32-wasip1
    wasm32-unknown-unknown wasm32-emscripten wasm64 armv7-linux-gnueabihf thumbv7em-none-eabi s390x-linux-gnu
    loongarch64-linux-gnu nvptx64-nvidia-cuda bpfel avr`;
  for (const target of targets.split(/\s+/)) {
    const text = execOk(tool("clang"), [`--target=${target}`, "-w", "-S", "-emit-llvm", "-xc", "-", "-o-"], {
      input: "",
    });
    // Clang adds the version of the Visual C++ that it imitates.
    const triple = /triple = "(.*)"/.exec(text)[1].replace(/msvc[\d.]+/, "msvc");
    expect(resolveTarget(target)).toEqual({ triple, dataLayout: /datalayout = "(.*)"/.exec(text)[1] });
  }
});
