import { describeLLVM, reprint } from "test-support";
import { roundTrip } from "./support";

const DEBUG_INFO = `
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C_plus_plus, sourceLanguageVersion: 201100, file: !1)
!1 = !DIFile(filename: "a.cpp", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "p", scope: !3)
!5 = !DILocation(line: 1, scope: !3)`;

const TEXTS: Record<string, string> = {
  "an empty text": "",
  "atom numbers wider than their fields": `
    !named = !{!6, !7, !8}
    !6 = !DILocation(line: 1, scope: !3, atomGroup: 1, atomRank: 8)
    !7 = !DILocation(line: 2, scope: !3, atomGroup: 2305843009213693953, atomRank: 13)
    !8 = !DILocation(line: 3, scope: !3, atomGroup: 18446744073709551615, atomRank: 255)
    ${DEBUG_INFO}`,
  "a pointer to the name of a typed pointer": `
    %handle = type i8*
    declare %handle @first(%handle*, %handle addrspace(1)*)`,
  "header lines": `
    source_filename = "a\\22b.c" /* a comment */ target datalayout = "A5-G1-P2-p3(shared):32:32"
    module asm "" module asm "one" module asm "two\\0A"
    @a = addrspace("shared") global i8 0
    @b = global ptr addrspace(2) no_cfi @f
    define void @f() { %a = alloca i8, addrspace("A")  call void @f()  ret void }`,
  types: `
    %list = type { %list*, [2 x %later] }
    %later = type <{ i8, <2 x half> }>
    %pair = type [2 x %list]
    %5 = type opaque
    @g = external global { %pair, %5 addrspace(1)*, void (i32, ...)* }
    declare target("spirv.Image", void, 0, 1) @f(<vscale x 4 x i1>, i8388608)`,
  "numbers and strings": `
    @a = global i8 u0xFF
    @b = global i64 s0xF
    @c = global i8 300
    @d = global i128 -170141183460469231731687303715884105728
    @e = global { double, half, fp128, x86_fp80 } { double +1.5e3, half 1.5, fp128 0xL1, x86_fp80 0xK4000C000000000000000 }
    @f = global [0 x i8] []
    @g = global [4 x i8] c"\\00\\\\\\z"
    @h = global <2 x i8> <i8 1, i8 1>`,
  "constant expressions that mention later globals": `
    @a = global ptr getelementptr nuw inbounds (i8, ptr @b, i64 0)
    @b = global i64 sub (i64 ptrtoint (ptr @c to i64), i64 ptrtoaddr (ptr @a to i64))
    @c = global ptr getelementptr inbounds inrange(-8, 8) ({ i8, i64 }, ptr @d, i64 0, i32 1)
    @d = global [2 x ptr] [ptr ptrauth (ptr @f, i32 1, i64 2, ptr null, ptr @a), ptr dso_local_equivalent @f]
    @e = alias i8, getelementptr (i8, ptr @a, i8 1)
    @g = global ptr blockaddress(@f, %7)
    define void @f() prefix ptr blockaddress(@f, %7) { br label %7  7: ret void }`,
  globals: `
    $c = comdat largest
    @c = weak_odr hidden thread_local(initialexec) local_unnamed_addr global i8 0, section "s", comdat, align 2, !b !0, !a !0 #0
    @"" = private externally_initialized global i8 0, code_model "large", no_sanitize_address
    @5 = dllexport constant ptr @0, partition "p", comdat($late)
    @i = ifunc void (), ptr @r, !a !0
    $late = comdat any
    define dso_local cc10 ptr @r() unnamed_addr section "t" align 16 gc "shadow-stack" personality ptr @i { ret ptr null }
    declare !a !0 extern_weak riscv_vls_cc(256) void @w()
    attributes #0 = { "bss-section"="b" }
    !0 = !{}`,
  attributes: `
    declare void @f() memory(read, target_mem0: write, errnomem : readwrite) nocreateundeforpoison
    declare range(i8 -1, 200) i8 @g(ptr captures(ret: address), ptr dead_on_return initializes((0, 4), (8, 12)), ptr align(8))
    declare nofpclass(nan pinf) float @h(float nofpclass(3), ptr byval({ i8 }) dereferenceable(4)) #0 #1 "a"="b" uwtable(sync) #9
    declare ptr @i(i32, i32) allocsize(1, 0) allockind("alloc,zeroed") vscale_range(2)
    attributes #0 = { "a"="c" align=8 alignstack=16 }
    attributes #1 = { cold }`,
  "names and numbers in a body": `
    define i8 @f(i8 %0, i8 %5, i8) {
      add i8 %6, %5
      br label %"a b"
    "a b":
      %"1" = phi i8 [ %8, %7 ], [ %30, %-3 ]
      br label %-3
    -3:
      %30 = add nsw nuw i8 %"1", 1
      br label %"a b"
    }`,
  "use-list orders": `
    @g = global i8 0
    @h = global [2 x ptr] [ptr @g, ptr @g]
    define void @f(i8 %x) { %y = add i8 %x, %x  ret void  uselistorder i8 %x, { 1, 0 } }
    uselistorder ptr @g, { 1, 0 }`,
  "memory and atomics": `
    define void @f(ptr %p, <2 x ptr> %v) {
      %a = alloca inalloca i64, i8 2, !a !{}
      %b = load volatile { i8, double }, ptr %p
      %c = load atomic i32, ptr %p syncscope("agent") acquire, align 4
      store atomic volatile ptr %p, ptr %p release, align 8, !captures !{!"address"}
      %d = cmpxchg weak ptr %p, i64 0, i64 1 acq_rel monotonic
      %e = atomicrmw volatile fmaximum ptr %p, <2 x half> zeroinitializer seq_cst
      fence syncscope("singlethread") seq_cst
      %f = getelementptr nusw { i8, [2 x i8] }, <2 x ptr> %v, i8 0, i32 1, <2 x i8> splat (i8 1), !a !{}
      %g = va_arg ptr %p, i8
      ret void
    }`,
  "operators, vectors and aggregates": `
    define void @f(float %x, <2 x i8> %v, { i8, [2 x i8] } %s) {
      %a = fneg nnan ninf float %x
      %b = fcmp fast une float %a, 1.0
      %c = select nsz i1 %b, float %a, float poison
      %d = icmp samesign ult <2 x i8> %v, zeroinitializer
      %e = zext nneg <2 x i1> %d to <2 x i8>
      %f = shufflevector <2 x i8> %e, <2 x i8> undef, <3 x i32> <i32 3, i32 undef, i32 0>
      %g = extractelement <3 x i8> %f, i1 true
      %h = insertelement <2 x i8> %v, i8 %g, i64 0
      %i = insertvalue { i8, [2 x i8] } %s, i8 %g, 1, 1, !a !{}
      %j = extractvalue { i8, [2 x i8] } %i, 0
      %k = freeze i8 %j
      ret void
    }`,
  "calls and control": `
    define void @f(i32 %x, ...) {
      %a = notail call noundef i32 (ptr, ...) @g(ptr nonnull null, i32 signext %x) nounwind [ "deopt"(i32 %x), "b"() ]
      callbr void asm sideeffect inteldialect "", "!i"() to label %next [label %end]
    next:
      switch i32 %a, label %jump [ i32 1, label %end  i32 -1, label %end ]
    jump:
      indirectbr ptr blockaddress(@f, %end), [label %end]
    end:
      musttail call void (i32, ...) @f(i32 0, ...)
      ret void
    }
    declare i32 @g(ptr, ...)`,
  exceptions: `
    define void @itanium() personality ptr @routine {
      invoke void @itanium() to label %done unwind label %pad
    pad:
      %e = landingpad { ptr, i32 } cleanup catch ptr @routine filter [0 x ptr] zeroinitializer
      resume { ptr, i32 } %e
    done:
      unreachable
    }
    define void @funclets() personality ptr @routine {
      invoke void @funclets() to label %done unwind label %dispatch
    handler:
      %c = catchpad within %s [ptr null, i32 64]
      catchret from %c to label %done
    dispatch:
      %s = catchswitch within none [label %handler] unwind label %cleanup
    cleanup:
      %p = cleanuppad within none []
      cleanupret from %p unwind to caller
    done:
      ret void
    }
    declare i32 @routine(...)`,
  "intrinsics that are misnamed or not declared": `
    declare i8 @llvm.bitreverse.i16(i8) cold
    declare i16 @llvm.bitreverse.i8(i16)
    define void @f() {
      call i8 @llvm.ctpop(i8 1)
      call i16 @llvm.ctpop(i16 1)
      call i8 @llvm.abs.i64(i8 1, i1 0)
      call i8 @llvm.bitreverse.i16(i8 1)
      ret void
    }`,
  "debug records that mention later values": `
    define void @f(ptr %p) !dbg !3 {
      #dbg_declare_value(ptr %p, !4, !DIExpression(), !5)
      #dbg_value(!DIArgList(i32 %l, ptr getelementptr (i8, ptr @g, i8 1)), !4, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !5)
      %l = load i32, ptr %p, !dbg !5
      ret void
    }
    @g = global i8 0 ${DEBUG_INFO}`,
  metadata: `
    !n\\20 = !{!0, !1, !2, !3, !7, !8}
    !0 = !DIBasicType(name: "b", size: 32, dataSize: 17, encoding: DW_ATE_signed)
    !1 = !DIStringType(name: "s", stringLengthExpression: !DIExpression(), size: 8)
    !2 = !DIGenericSubrange(count: 3, lowerBound: 1, stride: !DIExpression(DW_OP_constu, 4))
    !3 = !DICommonBlock(scope: null, name: "c", line: 2)
    !7 = !{!7, null, ptr @later, !{!"x"}}
    !8 = !{!"x"}
    @later = global i8 0`,
};

describeLLVM("text is read as LLVM reads it", () => {
  test.each(Object.entries(TEXTS))("%s", (_, text) => {
    expect(roundTrip(text)).toBe(reprint(text));
  });
});
