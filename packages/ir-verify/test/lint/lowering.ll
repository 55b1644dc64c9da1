;; error: llvm.sin is compiled to a call of sin, so @sin calls itself
define double @sin(double %x) { %y = call double @llvm.sin.f64(double %x)  ret double %y }
;; error: frem is compiled to a call of fmodf
define internal float @fmodf(float %x, float %y) { %r = frem float %y, %x  ret float %r }
;; error: llvm.memcpy is compiled to a call of memcpy
define ptr @memcpy(ptr %to, ptr %from, i64 %n) {
  %isEmpty = icmp eq i64 %n, 0
  br i1 %isEmpty, label %end, label %copy
copy:
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %from, i64 %n, i1 false)
  br label %end
end:
  ret ptr %to
}
;; warning: llvm.exp is compiled to a call of exp
define double @exp(double %x) {
  %isLarge = fcmp ogt double %x, 1.0
  br i1 %isLarge, label %halve, label %end
halve:
  %half = fmul double %x, 0.5
  %root = call double @llvm.exp.f64(double %half)
  %square = fmul double %root, %root
  ret double %square
end:
  ret double %x
}
;; warning: llvm.floor is compiled to a call of floor
define double @floor(double %x) { %y = call double @llvm.floor.f64(double %x)  ret double %y }
;; valid
define double @sinf(double %x) { %y = call double @llvm.sin.f64(double %x)  ret double %y }
define private double @cos(double %x) { %y = call double @llvm.cos.f64(double %x)  ret double %y }
define available_externally double @tan(double %x) { %y = call double @llvm.tan.f64(double %x)  ret double %y }
define void @memset(ptr %p, i32 %byte, i64 %n) { call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 8, i1 false)  ret void }

;; error: @f is a coroutine without the attribute presplitcoroutine
define ptr @f(ptr %memory) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call i8 @llvm.coro.suspend(token none, i1 true)
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}
;; error: @f has landing pads, but its personality @__CxxFrameHandler3 works with funclet pads
target triple = "x86_64-pc-windows-msvc"
declare i32 @__CxxFrameHandler3(...)
define void @f(ptr %g) personality ptr @__CxxFrameHandler3 {
  invoke void %g() to label %a unwind label %b
a: ret void
b: landingpad { ptr, i32 } cleanup  call void %g()  ret void
}
;; error: @f has funclet pads, but its personality @__gxx_personality_v0 works with landing pads
target triple = "x86_64-unknown-linux-gnu"
declare i32 @__gxx_personality_v0(...)
define void @f(ptr %g) personality ptr @__gxx_personality_v0 {
  invoke void %g() to label %a unwind label %b
a: ret void
b: %pad = cleanuppad within none []  cleanupret from %pad unwind to caller
}
;; warning: @f has funclet pads, but its personality @f works with landing pads
define void @f(ptr %g) personality ptr @f {
  invoke void %g(ptr %g) to label %a unwind label %b
a: ret void
b: %pad = cleanuppad within none []  cleanupret from %pad unwind to caller
}
;; error: no back end can compile a va_arg of { i32, i32 }
define { i32, i32 } @f(ptr %list) { %x = va_arg ptr %list, { i32, i32 }  ret { i32, i32 } %x }
;; error: LLVM compiles va_arg wrongly for s390x
target triple = "s390x-unknown-linux-gnu"
define i32 @f(ptr %list) { %x = va_arg ptr %list, i32  ret i32 %x }
;; error: LLVM compiles va_arg wrongly for AArch64
target triple = "aarch64-unknown-linux-gnu"
define i32 @f(ptr %list) { %x = va_arg ptr %list, i32  ret i32 %x }
;; valid
target triple = "arm64-apple-macosx"
define i32 @f(...) { %list = alloca ptr  call void @llvm.va_start(ptr %list)  %x = va_arg ptr %list, i32  ret i32 %x }
;; warning: a va_list takes 24 bytes on this target, but %list has room for 8
define void @f(...) { %list = alloca ptr  call void @llvm.va_start(ptr %list)  ret void }
;; warning: a va_list takes 32 bytes on this target, but %copy has room for 24
target triple = "aarch64-unknown-linux-gnu"
define void @f(ptr %list) { %copy = alloca [3 x ptr]  call void @llvm.va_copy(ptr %copy, ptr %list)  ret void }
;; error: LLVM compiles va_arg wrongly for x86_fp80
target triple = "x86_64-unknown-linux-gnu"
define x86_fp80 @f(ptr %list) { %x = va_arg ptr %list, x86_fp80  ret x86_fp80 %x }
;; warning: va_arg reads a float
define float @f(ptr %list) { %x = va_arg ptr %list, float  ret float %x }

;; error: llvm.log is compiled to a call of log, which reaches the variable @log
@log = global i32 0
define double @f(double %x) { %y = call double @llvm.log.f64(double %x)  %z = call double @llvm.log.f64(double %y)  ret double %z }
;; error: llvm.pow is compiled to a call of pow, which reaches a function of type i32 (i32, i32)
define internal i32 @pow(i32 %x, i32 %y) { ret i32 %x }
define double @f(double %x) { %y = call double @llvm.pow.f64(double %x, double %x)  ret double %y }
;; error: llvm.memset is compiled to a call of memset, which reaches a function of type i32 (i32)
define i32 @memset(i32 %x) { ret i32 %x }
define void @f(ptr %p) { call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 400, i1 false)  ret void }
;; warning: llvm.cos is compiled to a call of cos, which itself calls @helper
define double @cos(double %x) { %y = call double @helper(double %x)  ret double %y }
define double @helper(double %x) { %y = call double @llvm.cos.f64(double %x)  ret double %y }
;; valid
@log = private global i32 0
@exp = external global i32
@tan = global i32 0
define double @sin(double %x) { ret double %x }
define double @frexp(double %x, ptr %exponent) { ret double %x }
define void @f(double %x) {
  call double @llvm.log.f64(double %x)
  call double @llvm.exp.f64(double %x)
  call double @llvm.sin.f64(double %x)
  call { double, i32 } @llvm.frexp.f64.i32(double %x)
  ret void
}
