;; valid
declare fastcc i32 @g(ptr byval(i32) align 4, i32 inreg)
define fastcc i32 @f(ptr byval(i32) align 4 %p, i32 inreg %x) {
  call void asm "", "=*m,r"(ptr elementtype(i32) %p, i32 %x)
  call void %p() ["ptrauth"(i32 0, i64 1), "kcfi"(i32 2), "cfguardtarget"(ptr %p), "deopt"(i32 %x), "mine"(), "mine"()]
  %o = call ptr %p() ["clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue)]
  callbr void asm "", "!i"() to label %next [label %next]
next:
  %r = musttail call fastcc i32 @g(ptr byval(i32) align 4 %p, i32 inreg %x)
  ret i32 %r
}
declare ptr @llvm.objc.retainAutoreleasedReturnValue(ptr)
;; valid
define tailcc void @f(i32 %x) {
  musttail call tailcc void null()
  ret void
}
;; cannot guarantee tail call due to mismatched parameter counts
define void @f(i32 %x) {
  musttail call void null()
  ret void
}
;; cannot guarantee tail call due to mismatched ABI impacting function attributes
define void @f(ptr byval(i32) align 4 %p) {
  musttail call void @f(ptr byval(i32) align 8 %p)
  ret void
}
;; musttail call must precede a ret with an optional bitcast
define void @f() {
  musttail call void @f()
  unreachable
}
;; musttail call result must be returned
define i32 @f() {
  %r = musttail call i32 @f()
  ret i32 0
}
;; cannot use musttail call with inline asm
define void @f() {
  musttail call void asm "", ""()
  ret void
}
;; calling convention does not permit calls
define void @f() {
  call spir_kernel void @f()
  ret void
}
;; Function has metadata parameter but isn't an intrinsic
define void @f() {
  call void @f(metadata !{})
  ret void
}
;; Function has token parameter but isn't an intrinsic
define void @f() {
  call void @f(token none)
  ret void
}
;; Cannot take the address of an intrinsic!
declare void @llvm.trap()
define ptr @f() {
  ret ptr @llvm.trap
}
;; Cannot invoke an intrinsic other than
define void @f() personality ptr @f {
  invoke void @llvm.trap() to label %exit unwind label %pad
pad:
  %e = landingpad i32 cleanup
  br label %exit
exit:
  ret void
}
;; Label constraints can only be used with callbr
define void @f() {
  call void asm "", "!i"()
  ret void
}
;; Operand for indirect constraint must have elementtype attribute
define void @f() {
  call void asm "", "*m"(ptr null)
  ret void
}
;; Unwinding from Callbr is not allowed
define void @f() {
  callbr void asm unwind "", ""() to label %exit []
exit:
  ret void
}
;; Callbr currently only supports asm-goto and selected intrinsics
define void @f() {
  callbr void @f() to label %exit []
exit:
  ret void
}
;; Callbr amdgcn_kill indirect dest needs to be unreachable
define void @f() {
  callbr void @llvm.amdgcn.kill(i1 true) to label %exit [label %exit]
exit:
  ret void
}
;; Multiple deopt operand bundles
define void @f() {
  call void @f() ["deopt"(), "deopt"()]
  ret void
}
;; Expected exactly one cfguardtarget bundle operand
define void @f() {
  call void @f() ["cfguardtarget"()]
  ret void
}
;; Funclet bundle operands should correspond to a FuncletPadInst
define void @f() {
  call void @f() ["funclet"(token none)]
  ret void
}
;; Direct call cannot have a ptrauth bundle
define void @f() {
  call void @f() ["ptrauth"(i32 0, i64 0)]
  ret void
}
;; invalid function argument
define ptr @f() {
  %o = call ptr @f() ["clang.arc.attachedcall"(ptr @f)]
  ret ptr %o
}
;; must call a function returning a pointer or a non-returning function that has a void return type
declare ptr @objc_retainAutoreleasedReturnValue(ptr)
define void @f() {
  call void @f() ["clang.arc.attachedcall"(ptr @objc_retainAutoreleasedReturnValue)]
  ret void
}
;; swifterror argument should come from an alloca or parameter
define void @f(ptr swifterror %e) {
  call void @f(ptr null)
  ret void
}
;; immarg may not apply only to call sites
define void @f() {
  call void @llvm.assume(i1 immarg true)
  ret void
}
;; preallocated operand either requires a preallocated bundle or the call to be musttail (but not both)
define void @f(ptr %p) {
  call void @f(ptr preallocated(i32) %p)
  ret void
}
;; valid
declare void @g() convergent
define void @f(i1 %c) convergent {
  %entry = call token @llvm.experimental.convergence.entry()
  br label %outer
outer:
  %heart = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %entry)]
  br label %inner
inner:
  %again = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %heart)]
  call void @g() ["convergencectrl"(token %again)]
  br i1 %c, label %inner, label %latch
latch:
  %anchor = call token @llvm.experimental.convergence.anchor()
  call void @g() ["convergencectrl"(token %anchor)]
  call void @g() ["convergencectrl"(token %heart)]
  br i1 %c, label %outer, label %exit
exit:
  call void @g() ["convergencectrl"(token %entry)]
  ret void
}
;; Cannot mix controlled and uncontrolled convergence in the same function.
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  call void @f()
  ret void
}
;; Entry intrinsic can occur only in a convergent function.
define void @f() {
  %t = call token @llvm.experimental.convergence.entry()
  ret void
}
;; Convergence control tokens can only be produced by calls to the convergence control intrinsics.
define void @f() convergent {
  call void @f() ["convergencectrl"(token none)]
  ret void
}
;; Convergence region is not well-nested.
define void @f(i1 %c) convergent {
  %a = call token @llvm.experimental.convergence.anchor()
  %b = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %side, label %join
join:
  call void @f(i1 %c) ["convergencectrl"(token %b)]
  ret void
side:
  call void @f(i1 %c) ["convergencectrl"(token %a)]
  br label %join
}
;; in a cycle that does not contain the token's definition.
define void @f() convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  br label %loop
loop:
  call void @f() ["convergencectrl"(token %t)]
  br label %loop
}
;; Cycle heart must dominate all blocks in the cycle.
define void @f(i1 %c) convergent {
  %t = call token @llvm.experimental.convergence.anchor()
  br i1 %c, label %left, label %right
left:
  %heart = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %t)]
  br label %right
right:
  br label %left
}
