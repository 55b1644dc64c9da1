import { parseIR } from "ir-parse";
import { describeLLVM, expectFixedPoint, lli, reprint } from "test-support";
import { errorOf, reprintOld, roundTrip } from "./support";

/** A function that passes its arguments, or for `i32` a 2, on to an intrinsic. */
function calling(result: string, name: string, ...params: string[]): string {
  const args = params.map((type, i) => (type === "i32" ? "i32 2" : `${type} %a${i}`));
  return `
    declare ${result} @llvm.${name}(${params})
    define ${result} @"use ${name}"(${params.map((type, i) => `${type} %a${i}`)}) {
      ${result === "void" ? "" : "%1 = "}tail call ${result} @llvm.${name}(${args}), !note !{}
      ret ${result} ${result === "void" ? "" : "%1"}
    }`;
}

const [LANES, MASK] = ["<4 x i32>", "<4 x i1>"];

const OLD_TEXTS: Record<string, string> = {
  attributes: `
    declare void @f(ptr nocapture readonly) argmemonly readonly
    declare void @g() #0
    define void @h() inaccessiblemem_or_argmemonly { call void @g() writeonly inaccessiblememonly  ret void }
    attributes #0 = { nounwind readnone }`,
  "typed pointers": `
    declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
    define i8** @f(i32* %p, void (i8)* addrspace(1)* %q) {
      %b = bitcast i32* %p to i8*
      call void @llvm.memcpy.p0i8.p0i8.i64(i8* %b, i8* null, i64 0, i1 false)
      ret i8** null
    }`,
  "lifetime markers": `
    declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture)
    declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture)
    define void @f(ptr %p) {
      %a = alloca [2 x i8]
      %b = getelementptr [2 x i8], ptr %a, i8 0, i8 0
      call void @llvm.lifetime.start.p0(i64 2, ptr nonnull %b) nounwind
      call void @llvm.lifetime.start.p0(i64 2, ptr %p)
      call void @llvm.lifetime.end.p0(i64 -1, ptr %a)
      ret void
    }`,
  "debug intrinsics, flags and access tags": `
    define void @f(ptr %p) !dbg !3 {
      call void @llvm.dbg.declare(metadata ptr %p, metadata !4, metadata !DIExpression()), !dbg !5
      call void @llvm.dbg.addr(metadata ptr %p, metadata !4, metadata !DIExpression()), !dbg !5
      %v = load i8, ptr %p, !tbaa !7
      call void @llvm.dbg.value(metadata !DIArgList(i8 %v), metadata !4, metadata !DIExpression(DW_OP_LLVM_arg, 0)), !dbg !5
      ret void
    }
    declare void @llvm.dbg.declare(metadata, metadata, metadata)
    declare void @llvm.dbg.addr(metadata, metadata, metadata)
    declare void @llvm.dbg.value(metadata, metadata, metadata)
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2, !6}
    !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
    !1 = !DIFile(filename: "a.c", directory: "")
    !2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = distinct !DISubprogram(name: "f", unit: !0, isLocal: true)
    !4 = !DILocalVariable(name: "p", scope: !3)
    !5 = !DILocation(line: 1, scope: !3)
    !6 = !{i32 7, !"PIC Level", i32 2}
    !7 = !{!"char", !{!"root"}}`,
  "intrinsics with other names or parameters": [
    calling("ptr", "stacksave"),
    calling("void", "va_end", "ptr"),
    calling("i32", "flt.rounds"),
    calling(LANES, "experimental.stepvector.v4i32"),
    calling(LANES, "experimental.vector.reverse.v4i32", LANES),
    calling(LANES, "experimental.vector.splice.v4i32", LANES, LANES, "i32"),
    calling(LANES, "masked.load.v4i32.p0", "ptr", "i32", MASK, LANES),
    calling("void", "masked.scatter.v4i32.v4p0", LANES, "<4 x ptr>", "i32", MASK),
    calling(LANES, "wasm.laneselect.v4i32", LANES, LANES, LANES),
    calling("<4 x float>", "arm.neon.vrintz.v4f32", "<4 x float>"),
    calling(LANES, "x86.avx512.vpdpbusd.128", LANES, LANES, LANES),
  ].join("\n"),
  "intrinsics from before LLVM 15": [
    calling("i64", "ctlz.i64", "i64"),
    calling("<2 x i8>", "cttz.v2i8", "<2 x i8>"),
    calling("ptr", "ptr.annotation.p0i8", "ptr", "ptr", "ptr", "i32"),
    calling("void", "var.annotation", "ptr", "ptr", "ptr", "i32"),
    calling("void", "stackprotectorcheck", "ptr"),
    calling("ptr", "invariant.group.barrier.p0i8", "ptr"),
    calling("ptr", "thread.pointer"),
    calling("ptr", "aarch64.thread.pointer"),
    calling("void", "coro.end", "ptr", "i1"),
    ...["add", "mul", "and", "or", "xor", "smax", "smin", "umax", "umin"].map((operation) =>
      calling("i32", `experimental.vector.reduce.${operation}.v4i32`, LANES),
    ),
    calling("i8", "experimental.vector.reduce.add.i8.v2i8", "<2 x i8>"),
    calling("float", "experimental.vector.reduce.fmin.v4f32", "<4 x float>"),
    calling("float", "experimental.vector.reduce.v2.fadd.f32.v4f32", "float", "<4 x float>"),
    calling("float", "experimental.vector.reduce.v2.fmul.f32.v4f32", "float", "<4 x float>"),
  ].join("\n"),
  "results in a named or packed struct": `
    %pair = type { i64, i1 }
    ${calling("%pair", "sadd.with.overflow.i64", "i64", "i64")}
    ${calling("<{ float, i32 }>", "frexp.f32", "float")}
    ${calling("%pair", "ssa.copy.s_pairs", "%pair")}`,
  "memory intrinsics with an alignment, and short forms of llvm.objectsize": `
    declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i32, i1)
    declare void @llvm.memmove.p0i8.p0i8.i32(i8*, i8*, i32, i32, i1)
    declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
    declare i64 @llvm.objectsize.i64.p0i8(i8*, i1)
    declare i32 @llvm.objectsize.i32(i8*, i1, i1)
    define void @f(i8* %a, i8* %b) {
      tail call void @llvm.memset.p0i8.i64(i8* nonnull %a, i8 7, i64 24, i32 8, i1 false) nounwind, !note !{}
      call void @llvm.memset.p0i8.i64(i8* align 16 %a, i8 7, i64 24, i32 0, i1 noundef true)
      call void @llvm.memmove.p0i8.p0i8.i32(i8* %a, i8* %b, i32 24, i32 6, i1 true)
      call void @llvm.memcpy.p0i8.p0i8.i64(i8* %a, i8* %b, i64 24, i32 1, i1 false)
      %least = call i64 @llvm.objectsize.i64.p0i8(i8* %a, i1 true)
      %most = call i32 @llvm.objectsize.i32(i8* %a, i1 false, i1 true)
      ret void
    }`,
  "llvm.dbg.value with an offset, and records between dropped markers": `
    define void @f(ptr %p) !dbg !3 {
      %a = alloca i8
      ${[0, 8, 0, 0, 0]
        .map(
          (offset, i) => `
          call void @llvm.dbg.value(metadata i8 ${i}, i64 ${offset}, metadata !4, metadata !DIExpression()), !dbg !5
          call void @llvm.lifetime.${i % 2 ? "end" : "start"}.p0(i64 1, ptr ${i === 3 ? "%a" : "%p"})`,
        )
        .join("")}
      call void @llvm.dbg.value(metadata i8 9, i64 0, metadata !4, metadata !DIExpression()), !dbg !5
      call void @llvm.lifetime.start.p0(i64 1, ptr %a)
      ret void
    }
    declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
    declare void @llvm.lifetime.start.p0(i64, ptr)
    declare void @llvm.lifetime.end.p0(i64, ptr)
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2}
    !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
    !1 = !DIFile(filename: "a.c", directory: "")
    !2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = distinct !DISubprogram(name: "f", unit: !0)
    !4 = !DILocalVariable(name: "p", scope: !3)
    !5 = !DILocation(line: 1, scope: !3)`,
};

describeLLVM("old text", () => {
  test.each(Object.entries(OLD_TEXTS))("is upgraded as LLVM upgrades it: %s", (_, text) => {
    expect(roundTrip(text)).toBe(reprintOld(text));
  });

  test("an old intrinsic needs no declaration", () => {
    const text = "define i8 @f(i8 %x) { %n = call i8 @llvm.ctlz.i8(i8 %x)  ret i8 %n }";
    expect(roundTrip(text)).toBe(reprintOld(text));
  });

  test("llvm.coro.end loses its result", () => {
    const text = roundTrip(calling("i1", "coro.end", "ptr", "i1"));
    expect(text).toContain("call void @llvm.coro.end(ptr %a0, i1 %a1, token none)");
    expect(text).toContain("%1 = call i1 @llvm.coro.is_in_ramp()\n  %2 = xor i1 %1, true\n  ret i1 %2");
    expectFixedPoint(text);
  });

  test("an expression of plain numbers is folded", () => {
    const text = "@g = global i64 select (i1 icmp slt (i8 -1, i8 0), i64 mul (i64 zext (i8 -1 to i64), i64 2), i64 0)";
    expect(roundTrip(text)).toBe(reprint("@g = global i64 510"));
  });

  test("any other expression becomes instructions that compute the same", () => {
    const isAbsent = "i1 icmp eq (ptr @absent_function, ptr null)";
    const text = roundTrip(`
      define i32 @main() {
        switch i8 0, label %join [ i8 1, label %join ]
      join:
        %a = phi i32 [ select (${isAbsent}, i32 40, i32 0), %0 ], [ select (${isAbsent}, i32 40, i32 0), %0 ]
        %b = extractvalue { i8, i32 } { i8 0, i32 add (i32 zext (${isAbsent} to i32), i32 1) }, 1
        %c = add i32 %a, %b
        ret i32 %c
      }
      declare extern_weak void @absent_function()`);
    expectFixedPoint(text);
    expect(lli(text).exitCode).toBe(42);
  });

  test("inrange on an index is dropped", () => {
    const text = (marker: string): string =>
      `@g = global ptr getelementptr ({ [2 x ptr] }, ptr @g, i32 0, ${marker} i32 0, i32 1)`;
    expect(roundTrip(text("inrange"))).toBe(reprint(text("")));
  });
});

test("an old expression that does not fold is refused where no instruction can be", () => {
  const expression = "i64 mul (i64 ptrtoint (ptr @g to i64), i64 2)";
  expect(errorOf(`@g = global ${expression}`).reason).toContain("mul constexprs are no longer supported");
  expect(errorOf(`define void @g() { ret void, !a !{${expression}} }`).reason).toContain("no longer supported");
});

test("x86_mmx is a vector", () => {
  expect(String(parseIR("declare x86_mmx @f()").getFunction("f")!.returnType)).toBe("<1 x i64>");
});
