;; valid
@t = thread_local global i32 0
define void @f(ptr %p, <4 x float> %v, ...) strictfp {
  %a = alloca i32
  call void (...) @llvm.localescape(ptr %a)
  %b = call ptr @llvm.localrecover(ptr @f, ptr %p, i32 0)
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.va_start(ptr %p)
  %c = call ptr @llvm.threadlocal.address(ptr @t)
  %d = call ptr @llvm.ptrmask(ptr %p, i64 -8)
  call void @llvm.assume(i1 true) ["align"(ptr %p, i64 8), "nonnull"(ptr %p), "cold"(), "ignore"(i8 0)]
  call void @llvm.prefetch(ptr %p, i32 1, i32 3, i32 1)
  call void @llvm.memcpy.element.unordered.atomic(ptr align 4 %p, ptr align 8 %a, i32 4, i32 4)
  %e = call i32 @llvm.umul.fix(i32 1, i32 2, i32 32)
  %g = call float @llvm.experimental.constrained.fptrunc(double 1.0, metadata !"round.upward", metadata !"fpexcept.strict")
  %h = call i1 @llvm.experimental.constrained.fcmp(float %g, float %g, metadata !"olt", metadata !"fpexcept.ignore")
  %i = call <2 x float> @llvm.vector.extract(<4 x float> %v, i64 2)
  %j = call <4 x float> @llvm.vector.splice.right(<4 x float> %v, <4 x float> %v, i32 4)
  %k = call <1 x float> @llvm.matrix.multiply(<4 x float> %v, <4 x float> %v, i32 1, i32 4, i32 1)
  call void @llvm.experimental.noalias.scope.decl(metadata !{!{!"scope", !{!"domain"}}})
  call void @llvm.not.known(metadata !{}, token none)
  ret void
}
declare void @llvm.not.known(metadata, token)
;; valid
declare i32 @g(i32)
define i32 @f(ptr addrspace(1) %p) gc "statepoint-example" personality ptr @g {
  %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(i32 (i32)) @g, i32 1, i32 0, i32 7, i32 0, i32 0) ["gc-live"(ptr addrspace(1) %p)] to label %ok unwind label %pad
ok:
  %moved = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  %r = call i32 @llvm.experimental.gc.result(token %t)
  ret i32 %r
pad:
  %e = landingpad token cleanup
  %too = call ptr addrspace(1) @llvm.experimental.gc.relocate(token %e, i32 0, i32 0)
  ret i32 0
}
;; valid
declare void @g(ptr preallocated(i32))
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %t, i32 0) preallocated(i32)
  call void @g(ptr preallocated(i32) %a) ["preallocated"(token %t)]
  ret void
}
;; valid
define i32 @f() {
  %r = callbr i32 asm "", "=r,!i"() to label %next [label %jumped]
next:
  %d = call i32 (...) @llvm.experimental.deoptimize.i32() ["deopt"()]
  ret i32 %d
jumped:
  %l = call i32 @llvm.callbr.landingpad(i32 %r)
  ret i32 %l
}
;; Intrinsic has incorrect return type!
declare i32 @llvm.trap()
define void @f() {
  %r = call i32 @llvm.trap()
  ret void
}
;; Intrinsic has incorrect argument type!
define void @f(<2 x float> %v) {
  %r = call float @llvm.vector.reduce.add(<2 x float> %v)
  ret void
}
;; llvm.lifetime.start/end can only be used on alloca or poison
define void @f(ptr %p) {
  call void @llvm.lifetime.end(ptr %p)
  ret void
}
;; assume with operand bundles must have i1 true condition
define void @f(i1 %c) {
  call void @llvm.assume(i1 %c) ["cold"()]
  ret void
}
;; the second argument should be a constant integral value
define void @f(ptr %p, i64 %n) {
  call void @llvm.assume(i1 true) ["dereferenceable_or_null"(ptr %p, i64 %n)]
  ret void
}
;; info argument of llvm.coro.id must refer to an initialized constant
define void @f() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f)
  ret void
}
;; the scale of s[mul|div]_fix[_sat] must be less than the width of the operands
define void @f() {
  %r = call i8 @llvm.sdiv.fix.sat(i8 1, i8 2, i32 8)
  ret void
}
;; invalid exception behavior argument
define void @f() {
  %r = call float @llvm.experimental.constrained.ceil(float 1.0, metadata !"round.upward")
  ret void
}
;; Intrinsic first argument's type must be smaller than result type
define void @f() {
  %r = call float @llvm.experimental.constrained.fpext(double 1.0, metadata !"fpexcept.strict")
  ret void
}
;; the bit size of first argument must be larger than the bit size of the return type
define void @f(<2 x i8> %v, <2 x i1> %m) {
  %r = call <2 x i8> @llvm.vp.trunc(<2 x i8> %v, <2 x i1> %m, i32 2)
  ret void
}
;; The splice index exceeds the range [0, VL-1]
define void @f(<vscale x 2 x i8> %v) vscale_range(2, 4) {
  %r = call <vscale x 2 x i8> @llvm.vector.splice.left(<vscale x 2 x i8> %v, <vscale x 2 x i8> %v, i32 4)
  ret void
}
;; incorrect alignment of the source argument
define void @f(ptr %p) {
  call void @llvm.memmove.element.unordered.atomic(ptr align 4 %p, ptr %p, i32 4, i32 4)
  ret void
}
;; all indices passed to llvm.localrecover must be less than
define void @f() {
  %r = call ptr @llvm.localrecover(ptr @f, ptr null, i32 0)
  ret void
}
;; !id.scope.list must point to a list with a single scope
define void @f() {
  call void @llvm.experimental.noalias.scope.decl(metadata !{})
  ret void
}
;; llvm.reloc.none argument must be a metadata string
define void @f() {
  call void @llvm.reloc.none(metadata !{})
  ret void
}
;; llvm.call.preallocated.alloc arg index must be between 0 and
define void @f() {
  %t = call token @llvm.call.preallocated.setup(i32 1)
  %a = call ptr @llvm.call.preallocated.arg(token %t, i32 1) preallocated(i32)
  ret void
}
;; gc.statepoint too many arguments
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0, i32 0)
  ret void
}
;; gc.relocate: must return gc pointer
define void @f() gc "statepoint-example" {
  %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0) ["gc-live"(ptr null)]
  %p = call ptr @llvm.experimental.gc.relocate(token %t, i32 0, i32 0)
  ret void
}
;; gc.get.pointer.base operand and result must be of the same type
declare ptr @llvm.experimental.gc.get.pointer.base.p0.p1(ptr addrspace(1))
;; All llvm.experimental.deoptimize declarations must have the same calling convention
declare i8 @llvm.experimental.deoptimize.i8(...)
declare cc42 i16 @llvm.experimental.deoptimize.i16(...)
;; target argument to llvm.aarch64.prefetch must be 0-3
define void @f() {
  call void @llvm.aarch64.prefetch(ptr null, i32 0, i32 4, i32 0, i32 0)
  ret void
}
;; llvm.amdgcn.cs.chain must be followed by unreachable
define amdgpu_cs void @f() {
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(ptr null, i32 0, i32 inreg 0, i32 0, i32 0)
  ret void
}
;; Argument types must match
declare amdgpu_gfx_whole_wave i32 @g(i1, i32)
define void @f() {
  %r = call i32 (ptr, ...) @llvm.amdgcn.call.whole.wave(ptr @g, i64 0)
  ret void
}
