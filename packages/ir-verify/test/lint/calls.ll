define fastcc i32 @fast(i32 %x) { ret i32 %x }
define void @copied(ptr byval([4 x i64]) %p) { ret void }
define void @extended(i8 signext %x) { ret void }
declare void @use(ptr)

;; error: the call's convention is ccc, but that of @fast is fastcc
define void @f() { call i32 @fast(i32 1)  ret void }
;; error: the call's convention is coldcc, but that of @use is ccc
define void @f() personality ptr @use {
  invoke coldcc void @use(ptr null) to label %a unwind label %b
a: ret void
b: landingpad i8 cleanup  ret void
}
;; error: the call's convention is ccc, but that of @fast is fastcc
@other = alias i32 (i32), ptr @fast
define void @f() { call i32 @other(i32 1)  ret void }
;; valid
target triple = "armv7-unknown-linux-gnueabihf"
define void @f() {
  call arm_aapcs_vfpcc void @use(ptr null)
  ret void
never:
  call i32 @fast(i32 1)
  ret void
}
;; error: argument 0 has no byval at the call, but byval([4 x i64]) in @copied
define void @f(ptr %p) { call void @copied(ptr %p)  ret void }
;; error: argument 0 has byval(i64) at the call, but no byval in @use
define void @f(ptr %p) { call void @use(ptr byval(i64) %p)  ret void }
;; error: argument 0 has byval(i64) at the call, but byval([4 x i64]) in @copied
define void @f(ptr %p) { call void @copied(ptr byval(i64) %p)  ret void }
;; warning: has align 32 at the call, but align 8 in @copied
define void @f(ptr %p) { call void @copied(ptr byval([4 x i64]) align 32 %p)  ret void }
;; valid
define void @f(ptr %p) { call void @copied(ptr byval({ i64, [3 x double] }) %p)  ret void }
;; warning: argument 0 has no signext at the call, but has it in @extended
define void @f() { call void @extended(i8 -5)  ret void }
;; warning: argument 0 has sret at the call, but not in @use
define void @f(ptr %p) { call void @use(ptr sret(i64) %p)  ret void }
;; warning: the result has zeroext at the call
define void @f() { call fastcc zeroext i32 @fast(i32 1)  ret void }
;; warning: @use is called as void (i64), but it is void (ptr)
define void @f() { call void @use(i64 1)  ret void }
;; warning: a call through a null pointer
define void @f() { call void null()  ret void }

;; error: a tail call gets the address of %a as argument 0
define void @f() { %a = alloca i32  tail call void @use(ptr %a)  ret void }
;; error: a tail call gets the address of %a as argument 0
define i32 @g({ ptr, i64 } %slice) { ret i32 0 }
define void @f() {
  %a = alloca i32
  %start = insertvalue { ptr, i64 } poison, ptr %a, 0
  %slice = insertvalue { ptr, i64 } %start, i64 1, 1
  tail call i32 @g({ ptr, i64 } %slice)
  ret void
}
;; warning: %p is both argument 0 and argument 1, but @g takes one as noalias
declare void @g(ptr noalias, ptr readonly)
define void @f(ptr %p) { call void @g(ptr %p, ptr %p)  ret void }
;; valid
declare void @g(ptr noalias readonly, ptr readonly, ptr noalias, ptr)
define void @f(ptr %p) { call void @g(ptr %p, ptr %p, ptr null, ptr null)  ret void }
;; warning: @f is nounwind but throws
declare void @__cxa_rethrow()
define void @f() nounwind { call void @__cxa_rethrow()  unreachable }
;; error: a musttail call gets the address of %p
define void @f(ptr byval(i64) %p, ptr %q) { musttail call void @f(ptr byval(i64) %q, ptr %p)  ret void }
;; error: a tail call gets the address of %a
define void @f(i1 %c, ptr %q) {
entry:
  %a = alloca [9 x i8]
  %either = select i1 %c, ptr %q, ptr %a
  br label %loop
loop:
  %p = phi ptr [ %either, %entry ], [ %next, %loop ]
  %next = getelementptr i8, ptr %p, i64 1
  tail call void @use(ptr %next)
  br label %loop
}
;; error: a tail call gets the address of %a
define void @f() { %a = alloca i32  tail call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 4, i1 false)  ret void }
;; valid
declare i64 @hash(ptr) memory(none)
define void @f() {
  %a = alloca [4 x i64]
  call void @use(ptr %a)
  %loaded = load ptr, ptr %a
  tail call void @use(ptr %loaded)
  tail call void @copied(ptr byval([4 x i64]) %a)
  tail call i64 @hash(ptr %a)
  ret void
}

;; warning: @c is external and takes { double, double, double } as argument 0
declare void @c({ double, double, double })
define void @f() {
  call void @c({ double, double, double } zeroinitializer)
  call void @c({ double, double, double } zeroinitializer)
  ret void
}
;; warning: @c is external and returns { i64, i64, i64 }
declare { i64, i64, i64 } @c()
define void @f() { call { i64, i64, i64 } @c()  ret void }
;; warning: @div is external and returns { i32, i32 }
declare { i32, i32 } @div(i32, i32)
define void @f() { call { i32, i32 } @div(i32 7, i32 2)  ret void }
;; warning: takes i1 as argument 0 with no zeroext or signext
declare void @c(i1)
define void @f() { call void @c(i1 true)  ret void }
;; warning: takes i16 as argument 1 with no zeroext or signext
target triple = "arm64-apple-macosx"
declare void @c(i8 zeroext, i16)
define void @f() { call void @c(i8 zeroext 1, i16 1)  ret void }
;; warning: variadic argument 1 is a float
declare i32 @printf(ptr, ...)
define void @f(ptr %s) { call i32 (ptr, ...) @printf(ptr %s, float 1.0)  ret void }
;; warning: variadic argument 1 is an i8
define void @f(ptr %s) { call i32 (ptr, ...) %s(ptr %s, i8 1)  ret void }
;; valid
declare { i64, double } @pair(i8 noext, <2 x float>)
declare fastcc void @own({ i8, i8 }, i1)
define void @defined({ i8, i8 }, i1, ...) { ret void }
define void @f() {
  call { i64, double } @pair(i8 noext 1, <2 x float> zeroinitializer)
  call fastcc void @own({ i8, i8 } zeroinitializer, i1 true)
  call void ({ i8, i8 }, i1, ...) @defined({ i8, i8 } zeroinitializer, i1 true, float 1.0)
  ret void
}
