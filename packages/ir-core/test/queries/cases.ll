; What compilers seldom emit, and near twins that differ in one property.
target datalayout = "e-p:64:64-p1:32:32-i64:64"

%S = type { i8, i64, [4 x i16], <4 x i32> }
@g = global %S zeroinitializer
@strong = alias i8, getelementptr inbounds (i8, ptr @g, i64 8)
@weakly = weak alias i8, ptr @g
@plain.alias = alias %S, ptr @g
@label = global ptr blockaddress(@edges, %taken)

declare void @pure(ptr readnone) memory(none) nounwind willreturn
declare void @reads(ptr readonly) memory(argmem: read)
declare void @writes(ptr writeonly align 4) memory(inaccessiblemem: write) convergent noduplicate
declare nonnull ptr @same(ptr returned)
declare void @any()
declare i32 @personality(...)

define void @algebra(float %x, i32 %n) {
  %a = fadd float %x, %x
  %b = fadd reassoc float %x, %x
  %c = fadd reassoc nsz float %x, %x
  %d = fmul reassoc float %x, %x
  %e = fmul reassoc nsz float %x, %x
  %f = fmul nnan float %x, %x
  %g = add nsw i32 %n, 100000
  %h = add nsw i32 %n, 100000
  %i = add i32 %n, 100000
  %j = call i32 @llvm.smax.i32(i32 %n, i32 1)
  %k = call float @llvm.fma.f32(float %x, float %x, float %x)
  %l = call range(i32 0, 9) i32 @llvm.ctpop.i32(i32 %n)
  %m = call nofpclass(nan) float @llvm.fabs.f32(float %x)
  %o = fcmp one float %x, %x
  %p = fcmp ueq float %x, %x
  %q = icmp samesign eq i32 %n, 1
  ret void
}

define void @accesses(ptr %p, <4 x i1> %mask, <4 x ptr> %ps) {
  %slot = alloca inalloca i32
  %twin = alloca i32
  %a = load atomic i32, ptr %p unordered, align 4
  %b = load atomic i32, ptr %p monotonic, align 4
  %c = load atomic i32, ptr %p syncscope("agent") monotonic, align 4
  %d = load volatile i32, ptr %p
  %e = load ptr, ptr %p, !nonnull !{}
  %e2 = load float, ptr %p, !nofpclass !{i32 3}
  store atomic i32 0, ptr %p unordered, align 4
  store atomic i32 0, ptr %p release, align 4
  store volatile i32 0, ptr %p
  %f = atomicrmw add ptr %p, i32 1 seq_cst, align 4
  %g = atomicrmw add ptr %p, i32 1 seq_cst, align 8
  %h = atomicrmw volatile add ptr %p, i32 1 seq_cst, align 4
  %i = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst, align 4
  %j = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst, align 8
  %k = cmpxchg weak volatile ptr %p, i32 0, i32 1 seq_cst seq_cst, align 4
  fence acquire
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %slot, i64 4, i1 true)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 true)
  call void @llvm.memset.inline.p0.i64(ptr %p, i8 0, i64 4, i1 true)
  call void @llvm.experimental.memset.pattern.p0.i32.i64(ptr %p, i32 0, i64 4, i1 true)
  %l = call <4 x i32> @llvm.matrix.column.major.load.v4i32.i64(ptr %p, i64 2, i1 true, i32 2, i32 2)
  call void @llvm.matrix.column.major.store.v4i32.i64(<4 x i32> %l, ptr %p, i64 2, i1 true, i32 2, i32 2)
  %m = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %ps, <4 x i1> %mask, <4 x i32> %l)
  call void @llvm.masked.compressstore.v4i32(<4 x i32> %l, ptr %p, <4 x i1> %mask)
  ret void
}

define void @calls(ptr %p) {
  call void @pure(ptr %p)
  notail call void @pure(ptr %p)
  tail call void @pure(ptr %p)
  call void @pure(ptr %p) ["deopt"()]
  call void @pure(ptr %p) ["other"()]
  call void @reads(ptr %p) ["other"()]
  call void @writes(ptr %p) ["deopt"()]
  call void @writes(ptr %p) memory(read)
  call void @writes(ptr %p, i32 1)
  call void %p() ["kcfi"(i32 1)]
  call void @llvm.assume(i1 true) ["nonnull"(ptr %p)]
  call void asm "nop", ""()
  call void asm "nop", ""()
  call void asm sideeffect "nop", ""()
  %a = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  %b = call i64 @llvm.read_register.i64(metadata !{!"sp"})
  musttail call void @pure(ptr %p)
  ret void
}

define void @pointers(ptr %p, i64 %n, ptr addrspace(1) %far) {
  %a = getelementptr inbounds %S, ptr %p, i64 -1, i32 2, i8 3
  %b = getelementptr %S, ptr %a, i64 0, i32 3, i32 1
  %c = getelementptr inbounds i8, ptr %b, i64 %n
  %d = call ptr @same(ptr %c)
  %e = getelementptr %S, ptr %d, i64 0, i32 0
  %f = getelementptr inbounds <vscale x 4 x i32>, ptr %p, i64 1
  %g = getelementptr inbounds <vscale x 4 x i32>, ptr %p, i64 0, i64 1
  %h = getelementptr i64, ptr addrspace(1) %far, i64 536870913
  %i = addrspacecast ptr addrspace(1) %h to ptr
  %j = getelementptr inbounds i8, ptr %i, i64 2
  %k = getelementptr i32, ptr %p, <2 x i64> splat (i64 1)
  %l = getelementptr i32, ptr %p, <2 x i64> zeroinitializer
  call void (...) @any(ptr %e, ptr %f, ptr %g, ptr %j, ptr @strong, ptr @weakly, ptr @plain.alias)
  ret void
dead:
  %loop = getelementptr i8, ptr %loop, i64 0
  %walk = getelementptr i8, ptr %walk, i64 1
  unreachable
}

define void @edges(i32 %n) personality ptr @personality {
  switch i32 %n, label %twice [i32 1, label %twice]
twice:
  switch i32 %n, label %twice [i32 2, label %twice]
taken:
  invoke void @any() to label %second unwind label %catches
second:
  invoke void @any() to label %third unwind label %filters
third:
  invoke void @any() to label %fourth unwind label %selects
fourth:
  invoke void @any() to label %taken unwind label %cleans
catches:
  %a = landingpad i32 catch ptr null
  resume i32 %a
filters:
  %b = landingpad i32 filter [0 x ptr] zeroinitializer
  resume i32 %b
selects:
  %c = landingpad i32 catch ptr @g
  resume i32 %c
cleans:
  %d = landingpad i32 cleanup catch ptr @g
  resume i32 %d
}

define void @funclets() personality ptr @personality {
  invoke void @any() to label %done unwind label %cleanup
cleanup:
  %a = cleanuppad within none []
  cleanupret from %a unwind label %dispatch
dispatch:
  %b = catchswitch within none [label %handler] unwind to caller
handler:
  %c = catchpad within %b []
  call void @pure(ptr null) ["funclet"(token %c)]
  catchret from %c to label %done
done:
  ret void
}
