/** Valid IR that a program cannot build in the order of its text, or only with the rarer parts of the API. */
export const SAMPLES: Readonly<Record<string, string>> = {
  "globals that refer ahead": `
    $group = comdat largest
    @first = internal thread_local(initialexec) global ptr @second, section "s", comdat($group), align 32
    @second = hidden local_unnamed_addr constant { ptr, ptr } { ptr @second, ptr @late }, !type !0, !type !1
    @0 = external dllimport addrspace(3) externally_initialized global i8, code_model "large", no_sanitize_address
    @early = weak alias i8, getelementptr inbounds (i8, ptr @late, i64 1)
    @late = alias i8, ptr @second
    @chosen = ifunc void (), ptr @choose
    define ptr @choose() gc "shadow-stack" prefix ptr @first prologue i32 7 personality ptr @last { ret ptr null }
    declare coldcc noundef i32 @last(ptr byval({ i8, i64 }) align 8, i8, i8 range(i8 -3, 4)) "odd" "not-odd"="but long" memory(argmem: read)
    !0 = !{i64 0, !"a"}
    !1 = !{i64 8, !"b"}`,

  "calls that differ from their callee, and atomics with an unusual alignment": `
    declare fastcc signext i8 @callee(ptr byval(i64) align 8, i8 zeroext)
    define coldcc void @target(i8 signext %x) { ret void }
    @other = alias void (i8), ptr @target
    define void @f(ptr %p) {
      %bare = call i8 @callee(ptr %p, i8 1)
      %part = call fastcc i8 @callee(ptr byval(i64) %p, i8 signext 1) nounwind
      %same = call fastcc signext i8 @callee(ptr byval(i64) align 8 %p, i8 zeroext 1)
      call void @other(i8 1)
      %low = load atomic i64, ptr %p unordered, align 4
      store atomic i64 %low, ptr %p seq_cst, align 8
      ret void
    }`,

  constants: `
    %0 = type <{ i1, [2 x float] }>
    %opaque = type opaque
    @o = external global %opaque
    @a = global %0 <{ i1 true, [2 x float] [float 0x7FF8000020000000, float -0.0] }>
    @b = global { i128, half, fp128, <2 x i1> } { i128 -18446744073709551617, half 0xH7C00,
      fp128 0xL00000000000000013FFF000000000000, <2 x i1> <i1 true, i1 poison> }
    @c = global [2 x <2 x i16>] [<2 x i16> splat (i16 -1), <2 x i16> undef]
    @d = global i32 trunc (i64 sub nsw (i64 ptrtoint (ptr dso_local_equivalent @f to i64), i64 ptrtoint (ptr @d to i64)) to i32)
    @e = global [2 x ptr] [ptr no_cfi @f, ptr ptrauth (ptr @f, i32 1, i64 -2, ptr @e)]
    @g = global ptr getelementptr inbounds inrange(-8, 8) (%0, ptr @a, i32 0, i32 1, i64 1)
    @h = global [2 x double] [double 0x7FF0000000000001, double 1.0]
    @i = global target("spirv.Event") zeroinitializer
    declare void @f()`,

  "block addresses in earlier and later functions": `
    @table = constant [1 x ptr] [ptr blockaddress(@jump, %2)]
    define ptr @before() { ret ptr blockaddress(@after, %there) }
    define void @jump(ptr %0) {
      indirectbr ptr %0, [label %2]
    2:
      ret void
    }
    define void @early() { br label %here  here: ret void }
    define ptr @after() { br label %there  there: ret ptr blockaddress(@early, %here) }`,

  "uses before their definitions, and unreachable cycles": `
    define i32 @f(i32 %b) {
    entry:
      br label %define
    use:
      %m = mul nuw nsw i32 %x, %x
      ret i32 %m
    define:
      %x = xor i32 %b, -1
      br label %use
    dead:
      %p = add i32 %q, 1
      %self = getelementptr i8, ptr %self, i32 %p
      br label %deader
    deader:
      %q = call i32 @f(i32 %p)
      br label %dead
    }`,

  "operations that the builder would fold or drop": `
    define <2 x ptr> @f(ptr %p, <2 x i64> %v, float %x, <vscale x 2 x i8> %s) {
      %same = bitcast ptr %p to ptr
      %sum = add i8 1, 2
      %bit = and i1 true, false
      %lane = extractelement <2 x i64> %v, i64 7
      %narrow = insertelement <2 x i64> %v, i64 1, i32 0
      %splat = shufflevector <vscale x 2 x i8> %s, <vscale x 2 x i8> undef, <vscale x 2 x i32> zeroinitializer
      %never = fcmp fast false float %x, 0.0
      %pick = select nnan i1 true, float 1.0, float %x
      %address = ptrtoaddr ptr %p to i64
      %many = getelementptr nusw i32, ptr %p, <2 x i64> %v
      %null = icmp eq <2 x ptr> %many, zeroinitializer
      %some = select <2 x i1> %null, <2 x ptr> %many, <2 x ptr> poison
      ret <2 x ptr> %some
    }`,

  "memory and calls": `
    target datalayout = "p:32:32"
    declare i32 @printf(ptr, ...)
    declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata)
    define void @f(ptr %p, i64 %n) strictfp {
      %a = alloca inalloca i32, i64 %n, align 16
      %e = alloca swifterror ptr
      %big = alloca i8, i32 -1
      %v = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 8
      store i32 1, ptr %a, align 1, !nontemporal !0, !mine !0, !\\31 !0
      %pair = cmpxchg weak ptr %p, i32 %v, i32 2 acq_rel monotonic
      %old = atomicrmw volatile umax ptr %p, i32 1 seq_cst
      fence syncscope("singlethread") release
      %field = extractvalue { i32, i1 } %pair, 0
      %next = va_arg ptr %p, i32
      %r = notail call i32 (ptr, ...) @printf(ptr nonnull null, i32 1, double 2.0) strictfp [ "deopt"(i32 1) ]
      call coldcc void @printf()
      call void asm sideeffect inteldialect "nop", ""()
      %s = call double @llvm.experimental.constrained.fadd.f64(double 1.0, double 2.0,
        metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
      ret void
    }
    !0 = !{i32 1}`,

  exceptions: `
    declare void @g()
    define void @itanium() personality ptr @g {
      invoke void @g() to label %ok unwind label %pad
    pad:
      %e = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
      resume { ptr, i32 } %e
    ok:
      callbr void asm "", "!i"() to label %end [label %end]
    end:
      unreachable
    }
    define void @windows() personality ptr @g {
      invoke void @g() to label %ok unwind label %dispatch
    handler:
      %c = catchpad within %s [ptr null, i32 64]
      call void @g() [ "funclet"(token %c) ]
      catchret from %c to label %ok
    dispatch:
      %s = catchswitch within none [label %handler] unwind label %clean
    clean:
      %p = cleanuppad within none []
      cleanupret from %p unwind to caller
    ok:
      switch i1 true, label %end [ i1 false, label %end ]
    end:
      ret void
    }`,

  "debug info": `
    define i32 @f(i32 %x, ptr %p) !dbg !4 {
        #dbg_value(i32 %later, !6, !DIExpression(), !9)
        #dbg_label(!11, !9)
      %y = add i32 %x, 1, !dbg !9
        #dbg_value(!DIArgList(i32 %x, i32 2), !6, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !9)
      %later = add i32 %y, 1
      store i32 %y, ptr %p, !dbg !10, !DIAssignID !12
        #dbg_assign(i32 %y, !6, !DIExpression(), !12, ptr %p, !DIExpression(), !9)
        #dbg_value(!{}, !6, !DIExpression(), !9)
      ret i32 %later, !dbg !9
    }
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2, !3}
    !empty = !{}
    !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!7})
    !1 = !DIFile(filename: "f\\FF.c", directory: "")
    !2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = !{i32 5, !"list", !{!"a", i64 1}}
    !4 = distinct !DISubprogram(name: "f", file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!6})
    !5 = !DISubroutineType(types: !{null, !8})
    !6 = !DILocalVariable(name: "v", scope: !4, type: !8)
    !7 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!13}, identifier: "S")
    !8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 32, dwarfAddressSpace: 0)
    !9 = !DILocation(line: 1, column: 2, scope: !4)
    !10 = distinct !DILocation(line: 3, scope: !4, inlinedAt: !9, isImplicitCode: true)
    !11 = !DILabel(scope: !4, name: "out", file: !1, line: 4)
    !12 = distinct !DIAssignID()
    !13 = !DICompositeType(tag: DW_TAG_variant_part, scope: !7, baseType: !8, identifier: "S")`,
};
