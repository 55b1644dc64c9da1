@fixed = constant [2 x i32] [i32 1, i32 2]

;; warning: a shift of an i8 by 8 or more gives poison
define i8 @f(i8 %x) { %y = shl i8 %x, 8  ret i8 %y }
;; warning: a shift of an i32 by 32 or more
define <2 x i32> @f(<2 x i32> %x) { %y = ashr <2 x i32> %x, <i32 1, i32 -1>  ret <2 x i32> %y }
;; warning: a division by zero
define i32 @f(i32 %x) { %y = sdiv i32 %x, 0  ret i32 %y }
;; warning: a division by zero
define <vscale x 2 x i8> @f(<vscale x 2 x i8> %x) { %y = urem <vscale x 2 x i8> %x, zeroinitializer  ret <vscale x 2 x i8> %y }
;; warning: a <2 x i8> has no such lane
define i8 @f(<2 x i8> %x) { %y = extractelement <2 x i8> %x, i32 2  ret i8 %y }
;; valid
define i8 @f(i8 %x) { %y = lshr i8 %x, 7  %z = udiv i8 0, %y  fdiv float 1.0, 0.0  ret i8 %z }

;; warning: the result is poison
define i32 @f() { ret i32 poison }
;; warning: the condition is poison
define void @f() { br i1 poison, label %a, label %b  a: ret void  b: ret void }
;; warning: an argument is poison
define void @f(i32 %x) { call void @f(i32 poison)  ret void }
;; valid
define internal i32 @f(i32 %x) unnamed_addr { call i32 @f(i32 poison)  ret i32 poison }

;; warning: an alloca in a loop
define void @f() { br label %loop  loop: alloca i32  br label %loop }
;; valid
define void @f(i32 %n, i1 %c) {
  br label %once
once:
  alloca i32
  br label %loop
loop:
  %saved = call ptr @llvm.stacksave()
  alloca i32
  call void @llvm.stackrestore(ptr %saved)
  br i1 %c, label %loop, label %growing
growing:
  alloca i32, i32 %n
  br label %growing
}
;; warning: returns the address of %a
define ptr @f() { %a = alloca [2 x i8]  %p = getelementptr i8, ptr %a, i64 1  ret ptr %p }
;; warning: @f is noreturn but returns
define void @f() noreturn { ret void }

;; warning: a write to the constant @fixed
define void @f(i64 %i) { %p = getelementptr i32, ptr @fixed, i64 %i  store i32 0, ptr %p  ret void }
;; warning: a read of 4 bytes at offset 8 is outside @fixed, which has 8
define void @f() { load i32, ptr getelementptr (i32, ptr @fixed, i64 2)  ret void }
;; warning: a write of 8 bytes at offset 0 is outside %a, which has 4
define void @f() { %a = alloca i32  store i64 0, ptr %a  ret void }
;; warning: a write of 9 bytes at offset 0 is outside %a
define void @f() { %a = alloca i64  call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 9, i1 false)  ret void }
;; warning: claims align 32, but is at offset 0 of %a, which has align 4
define void @f() { %a = alloca [8 x float], align 4  load <8 x float>, ptr %a, align 32  ret void }
;; warning: claims align 8, but is at offset 4 of %a
define void @f() { %a = alloca [3 x i32], align 8  %p = getelementptr i8, ptr %a, i64 4  atomicrmw add ptr %p, i64 1 seq_cst  ret void }
;; warning: @f writes to %p, which its memory attribute rules out
define void @f(ptr %p) memory(read) { store i8 0, ptr %p  ret void }
;; valid
define void @f(ptr %p) memory(argmem: write) { %a = alloca [2 x i8]  store i8 0, ptr %a  store i8 0, ptr %p  ret void }
;; warning: overlap in %a
define void @f() {
  %a = alloca [9 x i8]
  %b = getelementptr i8, ptr %a, i64 1
  call void @llvm.memcpy.p0.p0.i64(ptr %a, ptr %b, i64 8, i1 false)
  ret void
}
;; warning: a write through a null pointer
define void @f() { store i8 0, ptr null  ret void }
;; valid
@outside = external global [0 x i32]
define void @f() {
  %pair = alloca { i32, i64 }
  %second = getelementptr i8, ptr %pair, i64 8
  store i64 0, ptr %second
  load i32, ptr getelementptr (i32, ptr @outside, i64 9)
  load i8, ptr addrspace(1) null
  store volatile i8 0, ptr null
  ret void
}

;; warning: its function has no subprogram
define void @f() { add i8 1, 1, !dbg !4  ret void, !dbg !4 }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "outer", unit: !0)
!4 = !DILocation(line: 1, scope: !3)
;; valid
define void @f() "probe-stack"="inline-asm" { ret void, !dbg !4 }
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !1)
!1 = !DIFile(filename: "a.rs", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "inlined", unit: !0)
!4 = !DILocation(line: 1, scope: !3)
