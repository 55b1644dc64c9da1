// Small modules that each use something that older versions of LLVM lack.

const inFunction = (body: string, params = "ptr %p", rest = ""): string =>
  `define void @f(${params}) {\n${body}\nret void\n}\n${rest}`;

/** A module with debug info, in which `!5` is a variable of type `!6` and `!7` a location. */
export function withDebugInfo(
  body: string,
  type = '!DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)',
): string {
  return `
define void @f(i32 %x, ptr %p) !dbg !3 {
  ${body}
  ret void, !dbg !7
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !1, file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!5})
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "x", scope: !3, file: !1, type: !6)
!6 = ${type}
!7 = !DILocation(line: 1, scope: !3)
`;
}

/** What cannot be said before some version, whose parser or verifier rejects it: the version, the feature, a module. */
export const REFUSED: readonly (readonly [since: number, feature: string, text: string])[] = [
  [16, "target extension types", 'declare void @f(target("spirv.Event"))'],
  [16, "atomicrmw uinc_wrap", inFunction("atomicrmw uinc_wrap ptr %p, i32 1 monotonic")],
  [16, "a phi without entries", inFunction("ret void\ndead: %r = phi i32")],
  [
    16,
    "an available_externally alias",
    "@a = available_externally global i32 0\n@b = available_externally alias i32, ptr @a",
  ],
  [
    16,
    "dso_local_equivalent of a function that comes later in the text",
    "@g = global ptr dso_local_equivalent @f\ndeclare void @f()",
  ],
  [21, "alignstack on a result", "declare alignstack(8) i32 @f()"],
  [17, "a struct of scalable vectors in memory", inFunction("alloca { <vscale x 1 x i32>, <vscale x 1 x i32> }")],
  [17, "calling convention amdgpu_cs_chain", "declare amdgpu_cs_chain void @f()"],
  [
    17,
    "the result of a callbr on its indirect edges",
    inFunction(`%r = callbr i32 asm "", "=r,!i"() to label %on [label %jumped]
      on: ret void
      jumped: store i32 %r, ptr %p`),
  ],
  [18, "code_model", '@g = global i32 0, code_model "large"'],
  [18, "arrays of scalable vectors", "declare void @f([2 x <vscale x 1 x i32>])"],
  [18, "calling convention graalcc", inFunction("call graalcc void %p()")],
  [19, "ptrauth constants", "@a = global i8 0\n@g = global [1 x ptr] [ptr ptrauth (ptr @a, i32 1)]"],
  [19, "atomicrmw on vectors", inFunction("atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic")],
  [19, 'attribute "frame-pointer"="reserved"', 'declare void @f() "frame-pointer"="reserved"'],
  [
    19,
    "a variable length in llvm.memcpy.inline or llvm.memset.inline",
    inFunction("call void @llvm.memcpy.inline.p0.p0.i64(ptr %p, ptr %p, i64 %n, i1 false)", "ptr %p, i64 %n"),
  ],
  [20, "atomicrmw usub_sat", inFunction("atomicrmw usub_sat ptr %p, i32 1 monotonic")],
  [20, "attribute sanitize_type", "declare void @f() sanitize_type"],
  [20, "metadata in an operand bundle", inFunction('call void %p() [ "tag"(metadata !"text") ]')],
  [
    20,
    "vector form of llvm.lround",
    inFunction("call <2 x i32> @llvm.lround.v2i32.v2f32(<2 x float> zeroinitializer)"),
  ],
  [21, "atomicrmw fmaximum", inFunction("atomicrmw fmaximum ptr %p, float 1.0 monotonic")],
  [21, "calling convention riscv_vls_cc", "declare riscv_vls_cc(64) void @f()"],
  [
    21,
    "metadata DIFixedPointType",
    withDebugInfo("", "!DIFixedPointType(size: 32, encoding: DW_ATE_signed_fixed, kind: Binary)"),
  ],
  [
    21,
    "a size or offset in debug info that is no constant",
    withDebugInfo("", "!DICompositeType(tag: DW_TAG_structure_type, size: !DIExpression())"),
  ],
  [22, "atomic loads and stores of vectors", inFunction("load atomic <2 x i32>, ptr %p monotonic, align 8")],
  [22, "pointers that are unstable or have external state", 'target datalayout = "pu1:64:64"'],
  [22, "attribute sanitize_alloc_token", "declare void @f() sanitize_alloc_token"],
];

/** What an older LLVM would take without a word, and then get wrong or fail to link. */
export const REFUSED_THOUGH_READ: typeof REFUSED = [
  [16, "operand bundle kcfi", inFunction('call void %p() [ "kcfi"(i32 1) ]')],
  [17, "dynamic denormal modes", 'declare void @f() "denormal-fp-math"="dynamic,dynamic"'],
  [17, "the intrinsic @llvm.ldexp.f32.i32", inFunction("call float @llvm.ldexp.f32.i32(float 1.0, i32 2)")],
  [18, "the intrinsic @llvm.stacksave.p5", inFunction("call ptr addrspace(5) @llvm.stacksave.p5()")],
  [
    22,
    "llvm.vector.splice.left with these arguments",
    inFunction("call <2 x i8> @llvm.vector.splice.left.v2i8(<2 x i8> %v, <2 x i8> %v, i32 %n)", "<2 x i8> %v, i32 %n"),
  ],
  [19, "the intrinsic @llvm.scmp.i8.i32", inFunction("call i8 @llvm.scmp.i8.i32(i32 1, i32 2)")],
  [
    16,
    "the intrinsic @llvm.threadlocal.address.p0",
    "@t = thread_local global i32 0\ndefine ptr @f() presplitcoroutine {\n%a = call ptr @llvm.threadlocal.address.p0(ptr @t)\nret ptr %a }",
  ],
];

/** What has an older form from which LLVM 22 makes the same again. */
export const RESPELLED = `
@splat = global <3 x i32> splat (i32 7)
@nested = global { <2 x float> } { <2 x float> splat (float 1.5) }
declare void @none(ptr captures(none)) memory(none)
declare void @reads() memory(read)
declare void @writesArguments(ptr) memory(argmem: write)
declare void @hidden() memory(inaccessiblemem: readwrite)

define <4 x i32> @f(ptr %p, <4 x i1> %m, <4 x ptr> %ps, ...) {
  %a = alloca i32
  call void @llvm.lifetime.start.p0(ptr %a)
  %s = call ptr @llvm.stacksave.p0()
  call void @llvm.va_start.p0(ptr %p)
  call void @llvm.va_copy.p0(ptr %a, ptr %p)
  call void @llvm.va_end.p0(ptr %p)
  call void @llvm.stackrestore.p0(ptr %s)
  %1 = tail call i32 @llvm.get.rounding()
  %t = call ptr @llvm.thread.pointer.p0()
  %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 16 %p, <4 x i1> %m, <4 x i32> splat (i32 1))
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %v, ptr align 2 %p, <4 x i1> %m)
  %g = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> align 4 %ps, <4 x i1> %m, <4 x i32> %v)
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %g, <4 x ptr> align 8 %ps, <4 x i1> %m)
  %step = call <vscale x 4 x i32> @llvm.stepvector.nxv4i32()
  %sum = add <vscale x 4 x i32> %step, splat (i32 3)
  %r = call <4 x i32> @llvm.vector.reverse.v4i32(<4 x i32> %g)
  %2 = call <4 x i32> @llvm.vector.splice.left.v4i32(<4 x i32> %g, <4 x i32> %r, i32 3)
  %3 = call <4 x i32> @llvm.vector.splice.right.v4i32(<4 x i32> %g, <4 x i32> %r, i32 4)
  call void @llvm.memcpy.inline.p0.p0.i64(ptr %a, ptr %p, i64 4, i1 false)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret <4 x i32> %r
}
`;

/** A line as LLVM 22 has it, the last version for which it is cut down, and what is left of it. */
export const DROPPED: readonly (readonly [line: string, until: number, left: string])[] = [
  ["%a = or disjoint i32 %x, 1", 17, "%a = or i32 %x, 1"],
  ["%b = zext nneg i32 %x to i64", 17, "%b = zext i32 %x to i64"],
  ["%c = uitofp nneg i32 %x to float", 18, "%c = uitofp i32 %x to float"],
  ["%d = trunc nuw nsw i32 %x to i8", 18, "%d = trunc i32 %x to i8"],
  ["%e = getelementptr inbounds nuw i8, ptr %p, i32 %x", 18, "%e = getelementptr inbounds i8, ptr %p, i32 %x"],
  ["%f = getelementptr nusw i8, ptr %p, i32 %x", 18, "%f = getelementptr i8, ptr %p, i32 %x"],
  ["%g = icmp samesign ult i32 %x, 1", 19, "%g = icmp ult i32 %x, 1"],
  ["%h = fpext nnan float %c to double", 19, "%h = fpext float %c to double"],
  ["%i = call nnan { float, float } %p()", 19, "%i = call { float, float } %p()"],
  ["%j = ptrtoaddr ptr %p to i64", 21, "%j = ptrtoint ptr %p to i64"],
  ["%k = call range(i32 0, 9) i32 %p()", 18, "%k = call i32 %p()"],
  ["call void %p(float noundef nofpclass(nan) %c)", 16, "call void %p(float noundef %c)"],
  ["call void %p(ptr captures(address) %p)", 20, "call void %p(ptr %p)"],
  ["call void %p(ptr captures(none) %e)", 20, "call void %p(ptr nocapture %e)"],
  ["call void %p(ptr dead_on_return %f)", 20, "call void %p(ptr %f)"],
  ["call void %p(ptr dead_on_unwind writable %p, i8 0)", 17, "call void %p(ptr %p, i8 0)"],
  ["call void %p(ptr initializes((0, 4)) %p, i8 1)", 18, "call void %p(ptr %p, i8 1)"],
  [
    'call void @llvm.assume(i1 true) [ "nonnull"(ptr %p), "dereferenceable"(ptr %p, i32 %x) ]',
    20,
    'call void @llvm.assume(i1 true) [ "nonnull"(ptr %p) ]',
  ],
  ['call void @llvm.assume(i1 true) [ "separate_storage"(ptr %p, ptr %e) ]', 15, "call void @llvm.assume(i1 true)"],
  ["%l = load ptr, ptr %p, align 8, !nonnull !0", 16, "%l = load ptr, ptr %p, align 8"],
  [
    "store ptr getelementptr inbounds nuw inrange(0, 2) (i8, ptr @f, i64 1), ptr %p, align 8",
    18,
    "store ptr getelementptr inbounds (i8, ptr @f, i64 1), ptr %p, align 8",
  ],
];
