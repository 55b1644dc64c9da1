import { readFileSync } from "node:fs";
import { IRError, Module } from "ir-core";
import { parseIR } from "ir-parse";
import { DialectError, printIR, printIRChunks, writeIR } from "ir-print";
import {
  corpusFiles,
  describeWith,
  execOk,
  findTool,
  lli,
  llvmError,
  OLDER_LLVM_VERSIONS,
  reprint,
  testWith,
  tool,
} from "test-support";
import { DROPPED, REFUSED, REFUSED_THOUGH_READ, RESPELLED, withDebugInfo } from "./dialect-samples";

const VERSIONS = [15, 16, 17, 18, 19, 20, 21];
/** Those that CI has, and any other that is installed. */
const JUDGES = VERSIONS.filter((llvm) => OLDER_LLVM_VERSIONS.includes(llvm) || findTool("llvm-as", llvm) !== undefined);

function older(text: string, llvm: number): string {
  return printIR(parseIR(text), { llvm });
}

function forX86(text: string): Module {
  const m = parseIR(text);
  m.setTarget("x86_64-linux-gnu");
  return m;
}

function refusal(m: Module, llvm: number): DialectError | undefined {
  try {
    printIR(m, { llvm });
    return undefined;
  } catch (error) {
    if (error instanceof DialectError) return error;
    throw error;
  }
}

const WITH_DROPPED = `define void @f(i32 %x, ptr %p) {\n${DROPPED.map(([line]) => line).join("\n")}\nret void }\n!0 = !{}`;

const RECORDS = withDebugInfo(`
  #dbg_value(i32 %x, !5, !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value), !7)
  #dbg_value(!DIArgList(i32 %x, i32 1), !5, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !7)
  %1 = alloca i32
  #dbg_declare(ptr %1, !5, !DIExpression(), !7)
  #dbg_label(!DILabel(scope: !3, name: "here", file: !1, line: 2), !7)
  %2 = load i32, ptr %1`);

const NEW_DEBUG_INFO = withDebugInfo(
  `%a = alloca i32, !DIAssignID !8
  #dbg_assign(i32 %x, !5, !DIExpression(), !8, ptr %a, !DIExpression(), !7)
  #dbg_declare_value(ptr %p, !5, !DIExpression(), !7)
  #dbg_value(i32 %x, !5, !DIExpression(DW_OP_neg, DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8), !7)
  #dbg_label(!DILabel(scope: !3, name: "l", file: !1, line: 2, column: 3, isArtificial: true), !7)
  store i32 1, ptr %a, !dbg !DILocation(line: 2, scope: !3, atomGroup: 1, atomRank: 1)
  musttail call void @f(i32 %x, ptr %p), !dbg !7
  #dbg_value(i32 0, !5, !DIExpression(), !7)`,
  `!DICompositeType(tag: DW_TAG_structure_type, size: 32, num_extra_inhabitants: 1, runtimeLang: DW_LANG_Metal, flags: DIFlagNameIsSimplified, elements: !{!9, !11})
!8 = distinct !DIAssignID()
!9 = !DIDerivedType(tag: DW_TAG_variable, name: "k", baseType: !10, flags: DIFlagStaticMember)
!10 = !DIBasicType(name: "_BitInt", size: 32, dataSize: 17, encoding: DW_ATE_signed)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !{!DISubrange()})`,
)
  .replace("language: DW_LANG_C99", "sourceLanguageName: DW_LNAME_Rust, nameTableKind: Apple")
  .replace("unit: !0,", "unit: !0, keyInstructions: true,");

const PROGRAM = `
@count = thread_local global i32 40
define i32 @main() {
  %at = call ptr @llvm.threadlocal.address.p0(ptr @count)
  ret i32 0
}
define void @coroutine(ptr %p, i1 %c) presplitcoroutine {
  call void @llvm.coro.end(ptr %p, i1 false, token none)
  %1 = call i32 @llvm.eh.typeid.for.p0(ptr %p)
  %2 = call ptr @llvm.ptr.annotation.p0.p0(ptr %p, ptr %p, ptr %p, i32 %1, ptr null)
  %3 = call ptr @llvm.ptrmask.p0.i64(ptr %2, i64 -8)
  br i1 %c, label %4, label %4, !prof !{!"branch_weights", !"expected", i32 9, i32 1}
  br i1 %c, label %5, label %5, !prof !{!"unknown", !"pass"}
  ret void
}
declare i8 @llvm.scmp.i8.i32(i32, i32)
`;

describe("refusals", () => {
  test.each([...REFUSED, ...REFUSED_THOUGH_READ])("before LLVM %i: %s", (since, feature, text) => {
    const m = parseIR(text);
    expect(refusal(m, since - 1)).toMatchObject({ feature, since, llvm: since - 1 });
    expect(refusal(m, since)).toBeUndefined();
  });

  test("the message names the feature, its place and both versions", () => {
    const error = refusal(parseIR(REFUSED[1][2]), 15);
    expect(error).toBeInstanceOf(IRError);
    expect(error!.message).toBe("LLVM 15 cannot express atomicrmw uinc_wrap, in @f; that needs LLVM 16");
  });

  test("no chunk goes out before a refusal", async () => {
    const m = parseIR(`@long = global [3 x i8] c"abc"\n${REFUSED[1][2]}`);
    const sink = jest.fn();
    expect(() => printIRChunks(m, { llvm: 15, chunkSize: 1 })).toThrow(DialectError);
    await expect(writeIR(m, sink, { llvm: 15, chunkSize: 1 })).rejects.toThrow(DialectError);
    expect(sink).not.toHaveBeenCalled();
  });

  test.each([14, 24, 16.5, "19"])("there is no dialect %p", (llvm) => {
    expect(() => printIR(new Module(), { llvm: llvm as number })).toThrow("llvm must be a whole number from 15 to 23");
  });

  test("only a module has a dialect", () => {
    expect(() => printIR(parseIR(PROGRAM).functions.first!, { llvm: 19 })).toThrow("only a whole module");
  });
});

describe("what is left out", () => {
  test.each(VERSIONS)("for LLVM %i", (llvm) => {
    const lines = older(WITH_DROPPED, llvm)
      .split("\n")
      .filter((line) => line.startsWith("  "));
    const expected = DROPPED.map(([line, until, left]) => `  ${llvm <= until ? left : line}`);
    expect(lines).toEqual([...expected, "  ret void"]);
  });

  test.each([
    ["errnomem: write", 21, "memory(errnomem: write)"],
    ["errnomem: write", 20, "memory(write, argmem: none, inaccessiblemem: none)"],
    ["errnomem: write", 15, "writeonly"],
    ["target_mem1: read", 21, "memory(inaccessiblemem: read)"],
    ["argmem: read, inaccessiblemem: write", 15, "inaccessiblemem_or_argmemonly"],
    ["read, argmem: readwrite", 15, undefined],
  ])("memory(%s) promises LLVM %i no more than it did", (effects, llvm, expected) => {
    expect(/#0 = { (.*) }/.exec(older(`declare void @f() memory(${effects})`, llvm))?.[1]).toBe(expected);
  });

  test("a promise that comes with !noundef meant the same before", () => {
    const text = "define ptr @f(ptr %p) { %v = load ptr, ptr %p, !nonnull !{}, !noundef !{}\nret ptr %v }";
    expect(older(text, 15)).toContain("!nonnull !0, !noundef !0");
  });

  test("a variable whose expression is too new is unavailable, and does not keep its last value", () => {
    expect(older(NEW_DEBUG_INFO, 21)).toMatch(
      /#dbg_value\(ptr poison, !\d+, !DIExpression\(DW_OP_LLVM_fragment, 0, 8\)/,
    );
  });
});

describe("layouts on x86-64, where LLVM 18 raised the alignment of i128", () => {
  test.each([
    ["@g = global { i64, i128 } zeroinitializer", "{ i64, i128 } (field 1 is at byte 8 there, not 16)"],
    [
      "%T = type { i8, [1 x i128] }\ndeclare void @f({ %T })",
      "%T = { i8, [1 x i128] } (field 1 is at byte 8 there, not 16)",
    ],
    ["declare void @f(ptr sret({ i128, i8 }))", "{ i128, i8 } (24 bytes there, not 32)"],
    ["define ptr @f(ptr %p) { %q = getelementptr i192, ptr %p, i64 1\nret ptr %q }", "i192 (24 bytes there, not 32)"],
    ["@g = global ptr getelementptr ({ i128, i8 }, ptr null, i64 1)", "{ i128, i8 } (24 bytes there, not 32)"],
    ["@g = external global [2 x { i128, i8 }]", "{ i128, i8 } (24 bytes there, not 32)"],
  ])("%s is refused", (text, difference) => {
    expect(refusal(forX86(text), 17)).toMatchObject({ feature: `the layout of ${difference}`, since: 18 });
    expect(refusal(forX86(text), 18)).toBeUndefined();
  });

  test("a triple alone implies its layout", () => {
    const m = forX86("@g = global { i64, i128 } zeroinitializer");
    m.dataLayout = "";
    expect(refusal(m, 15)?.since).toBe(18);
  });

  test("an alignment that went without saying is spelt out", () => {
    const text = printIR(forX86("@g = global i128 0\n@h = global i64 0\ndeclare void @f(ptr byval(i128))"), {
      llvm: 15,
    });
    expect(text).toContain("@g = global i128 0, align 16\n@h = global i64 0\n");
    expect(text).toContain("@f(ptr byval(i128) align 16)");
  });

  testWith("lli-15", "i128 arithmetic and structs that keep their layout work", () => {
    const m = forX86(`
      @pair = global { i128, i128 } { i128 1, i128 41 }
      define i32 @main() {
        %v = load i128, ptr getelementptr ({ i128, i128 }, ptr @pair, i32 0, i32 1), align 16
        %r = call { i128, i1 } @llvm.uadd.with.overflow.i128(i128 %v, i128 1)
        %sum = extractvalue { i128, i1 } %r, 0
        %low = trunc nuw i128 %sum to i32
        ret i32 %low
      }`);
    if (process.arch !== "x64" || process.platform !== "linux") m.targetTriple = m.dataLayout = "";
    expect(lli(printIR(m, { llvm: 15 }), { version: 15 }).exitCode).toBe(42);
  });
});

test("the module is the same afterwards, and chunks give the same text", () => {
  for (const text of [RESPELLED, WITH_DROPPED, RECORDS, NEW_DEBUG_INFO, PROGRAM]) {
    const m = parseIR(text);
    const describe = (): unknown => [printIR(m), [...m.functions].map((fn) => fn.users().length)];
    const before = describe();
    for (const llvm of VERSIONS) {
      expect(Buffer.concat([...printIRChunks(m, { llvm, chunkSize: 50 })]).toString()).toBe(printIR(m, { llvm }));
    }
    expect(describe()).toEqual(before);
  }
});

/** What LLVM 22 makes of `text`, in no order and without the numbers of attribute groups, since upgrades move things. */
function upgraded(text: string): string[] {
  const lines = reprint(text).replace(/ #\d+/g, "").split("\n");
  // The upgrade of a lifetime marker leaves a stray declaration behind.
  return lines.filter((line) => !/^(attributes|source_filename|$)|lifetime\.\w+\.i64/.test(line)).sort();
}

for (const llvm of JUDGES) {
  describeWith([`llvm-as-${llvm}`, `llc-${llvm}`, "opt", "llc"], `LLVM ${llvm}`, () => {
    test.each(Object.entries({ RESPELLED, WITH_DROPPED, RECORDS, NEW_DEBUG_INFO, PROGRAM }))("reads %s", (_, text) => {
      expect(llvmError(older(text, llvm), llvm)).toBeUndefined();
    });

    test.each(Object.entries({ RESPELLED, RECORDS }))("its text of %s means the same to LLVM 22", (_, text) => {
      expect(upgraded(older(text, llvm))).toEqual(upgraded(text));
    });

    test("it rejects what is refused up to it, and reads what is allowed from it on", () => {
      const next = JUDGES.find((other) => other > llvm) ?? 22;
      const previous = JUDGES.filter((other) => other < llvm).pop() ?? 15;
      for (const [since, feature, text] of REFUSED) {
        if (since > llvm && since <= next)
          expect([feature, llvmError(text, llvm)]).toEqual([feature, expect.any(String)]);
        if (since > previous && since <= llvm) expect(llvmError(older(text, llvm), llvm)).toBeUndefined();
      }
    });

    test("each data layout is that of its back end", () => {
      const layoutIn = (text: string): string => /datalayout = "(.*)"/.exec(text)![1];
      const targets = [
        "x86_64-linux-gnu",
        "i686-pc-windows-msvc",
        "arm64-apple-macosx",
        "wasm32",
        "riscv64",
        "nvptx64",
      ];
      for (const target of targets) {
        const args = [`-mtriple=${target}`, "-stop-after=pre-isel-intrinsic-lowering", "-o", "-"];
        const expected = layoutIn(execOk(tool("llc", llvm), args));
        expect(layoutIn(printIR(new Module("m", { target }), { llvm }))).toBe(expected);
      }
    });
  });
}

testWith(["corpus", "llvm-as-15"], "a sample of the corpus is read by LLVM 15 or refused", () => {
  for (const path of corpusFiles("valid").filter((_, i) => i % 25 === 0)) {
    const m = parseIR(readFileSync(path));
    if (refusal(m, 15) !== undefined) continue;
    expect([path, llvmError(Buffer.concat([...printIRChunks(m, { llvm: 15 })]), 15)]).toEqual([path, undefined]);
  }
});
