import * as ir from "irloom";
import {
  alignOf,
  DataLayout,
  f64,
  i16,
  i32,
  i64,
  i8,
  IRError,
  Module,
  offsetOf,
  ptr,
  sizeOf,
  structType,
} from "irloom";
import { run } from "irloom/run";
import { execOk, FOREIGN_TARGETS, opt, runForeign, testLLVM, testWith, tool, withoutModuleId } from "test-support";

const Pair = ir.namedStruct("Pair", { small: i32, large: i64 });
const Doubles = structType([f64, f64, f64, f64]);

describe("the layout of a module with no target", () => {
  const { dataLayout } = new Module();

  test.each([
    [() => dataLayout.getTypeAllocSize(Pair), "the size of %Pair"],
    [() => dataLayout.getTypeAllocSizeInBits(Pair), "the size of %Pair"],
    [() => dataLayout.getTypeStoreSize(ptr), "the size of ptr"],
    [() => dataLayout.getTypeSizeInBits(ptr), "the size of ptr"],
    [() => dataLayout.getABITypeAlign(i64), "the alignment of i64"],
    [() => dataLayout.getStructLayout(Pair), "the layout of %Pair"],
    [() => dataLayout.getStructLayout(Doubles).alignment, "the alignment of"],
    [() => dataLayout.getIndexedOffsetInType(Pair, [0, 1]), "this offset"],
    [() => dataLayout.getPointerSize(), "the size of a pointer"],
    [() => dataLayout.getIntPtrType(), "the size of a pointer"],
    [() => dataLayout.getIndexType(ptr), "the size of a pointer"],
  ])("refuses what targets disagree on (%#)", (ask, what) => {
    expect(ask).toThrow(IRError);
    expect(ask).toThrow(what);
    expect(ask).toThrow(/depends on the target.*sizeOf/);
  });

  test("gives what they agree on", () => {
    expect([Doubles, i64, ir.arrayType(i16, 3)].map((type) => dataLayout.getTypeAllocSize(type))).toEqual([32, 8, 6]);
    expect(dataLayout.getStructLayout(Doubles).getElementOffset(3)).toBe(24);
    expect([dataLayout.getABITypeAlign(i32), dataLayout.getIndexedOffsetInType(Pair, [0, 0])]).toEqual([4, 0]);
    expect([String(dataLayout), dataLayout.isDefault]).toEqual(["", true]);
  });

  test("stays unknown in another module, while one made on purpose answers", () => {
    expect(() => new Module("", { dataLayout }).dataLayout.getTypeAllocSize(Pair)).toThrow(IRError);
    expect(new Module("", { dataLayout: new DataLayout() }).dataLayout.getTypeAllocSize(Pair)).toBe(12);
  });
});

describe("sizeOf, alignOf and offsetOf", () => {
  const Mixed = ir.namedStruct("Mixed", { tag: i8, pointer: ptr, wide: ir.i128, last: i16 });

  function program() {
    const m = new Module();
    const printf = m.addFunction("printf", ir.functionType(i32, [ptr], { varArg: true }));
    const stored = m.addGlobal("stored", i64, { initializer: sizeOf(Pair) });
    ir.defineFunction(m.addFunction("main", ir.functionType(i32, [])), (b) => {
      const sizes = [sizeOf(Pair, i32), alignOf(i64, i32), offsetOf(Pair, "large", i32), offsetOf(Mixed, 1, i32)];
      const twice = b.createMul(sizeOf(ptr, i32), 2);
      const loaded = b.createTrunc(b.createLoad(i64, stored), i32);
      b.createCall(printf, [b.createGlobalString("%d %d %d %d %d %d"), ...sizes, twice, loaded]);
      b.return(0);
    });
    return m;
  }

  testWith("clang", "are right on this machine", async () => {
    for (const level of [0, 2] as const) expect((await run(program(), { level })).stdout).toBe("16 8 8 8 16 16");
  });

  testWith(FOREIGN_TARGETS.i686.needs, "are right on i686", async () => {
    for (const level of [0, 2] as const) {
      expect((await runForeign(FOREIGN_TARGETS.i686, program(), { level })).stdout).toBe("12 4 4 4 8 12");
    }
  });

  test.each([
    [() => sizeOf(ir.voidType), /must have a size/],
    [() => sizeOf(ir.vectorType(i32, 4, { scalable: true })), /is not a constant/],
    [() => alignOf(i32, f64 as any), /expected an integer type/],
    [() => offsetOf(i32 as any, 0), /expected a struct/],
    [() => offsetOf(Pair, 2), /out of range/],
    [() => offsetOf(Pair, "huge"), /has no field "huge"/],
  ])("refuse misuse %#", (misuse, message) => {
    expect(misuse).toThrow(IRError);
    expect(misuse).toThrow(message);
  });
});

describe("a triple", () => {
  test("brings its layout, unless one was given", () => {
    const m = new Module();
    const pointerSizes = ["x86_64-linux-gnu", "wasm32", ""].map((triple) => {
      m.targetTriple = triple;
      return m.dataLayout.getPointerSize();
    });
    expect(pointerSizes).toEqual([8, 4, 4]);
    m.targetTriple = "vax-dec-ultrix";
    expect(m.dataLayout.isDefault).toBe(true);
    m.dataLayout = "p:16:16";
    m.targetTriple = "x86_64-linux-gnu";
    expect(m.dataLayout.getPointerSize()).toBe(2);
    m.dataLayout = "";
    expect(m.dataLayout.getPointerSize()).toBe(8);
  });

  testLLVM("in text gives what opt gives", () => {
    const body = "define i64 @f(ptr %p) {\n %v = load i64, ptr %p\n ret i64 %v\n}";
    const triple = 'target triple = "x86_64-unknown-linux-gnu"';
    const layouts = ['target datalayout = ""', 'target datalayout = "i64:16"'];
    const heads = [triple, ...layouts.flatMap((layout) => [`${triple}\n${layout}`, `${layout}\n${triple}`])];
    for (const text of heads.map((head) => `source_filename = "a"\n${head}\n${body}`)) {
      expect(withoutModuleId(ir.printIR(ir.parseIR(text)))).toBe(withoutModuleId(opt(text)));
    }
  });

  testWith("clang", "has clang's layout, or is refused", () => {
    const targets = `powerpc64le-linux-gnu powerpc64le powerpc64-linux-gnu powerpc64-linux-musl powerpc-linux-gnu
      amdgcn-amd-amdhsa r600 bpf bpfeb arm-eabi arm-none-eabi armv7-linux-android armeb-none-eabi thumbv7-windows-msvc
      nvptx nvptx64 s390x-ibm-zos loongarch32 loongarch64 x86_64-apple-driverkit arm64-apple-driverkit x86_64-pc-msys
      arm64_32-apple-watchos i686-pc-msys i386-pc-elfiamcu i686-pc-windows-elf i686-windows-itanium x86_64-windows-elf
      arm64ec-windows aarch64_be-windows riscv64-elf x86_64-linux-muslx32`;
    for (const target of targets.split(/\s+/)) {
      const flags = [`--target=${target}`, "-nogpulib", "-w", "-S", "-emit-llvm", "-xc", "-", "-o-"];
      const [, layout] = /datalayout = "(.*)"/.exec(execOk(tool("clang"), flags, { input: "" }))!;
      expect([target, ir.resolveTarget(target).dataLayout]).toEqual([target, layout]);
    }
    for (const target of ["armv7-apple-ios", "powerpc64-ibm-aix", "powerpc64-freebsd", "mips-linux-gnu"]) {
      expect(() => ir.resolveTarget(target)).toThrow(/is not known/);
    }
  });
});

test("offsetOf knows the members of a union, and a size that cannot fit is refused", () => {
  const union = ir.unionType("U", { a: ir.i8, b: ir.i32 });
  expect(ir.printIR(ir.offsetOf(union, "b"))).toBe("i64 0");
  expect(() => ir.offsetOf(union, "c")).toThrow(/has no field "c"/);
  expect(() => ir.sizeOf(ir.arrayType(ir.i64, 100), ir.i8)).toThrow(/at least 800, which does not fit an i8/);
  expect(ir.sizeOf(ir.arrayType(ir.i8, 255), ir.i8).type).toBe(ir.i8);
});
