;; valid
$group = comdat any
@a = common global i32 0
@b = weak global [2 x i32] [i32 1, i32 2], comdat($group), !associated !{ptr @a}
@c = external dllimport global i8, !absolute_symbol !{i64 -1, i64 -1}
@d = alias i32, getelementptr (i32, ptr @b, i64 1)
@e = internal alias i32, ptr @d
@i = ifunc void (), ptr @resolve
@llvm.used = appending global [2 x ptr] [ptr @a, ptr @e]
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @resolve, ptr null }]
define ptr @resolve() !prof !{!"function_entry_count", i64 1} !kcfi_type !{i32 1} !implicit.ref !{ptr @a} {
  ret ptr null
}
!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}
!0 = !{i32 1, !"key", i64 5000000000}
!1 = !{i32 3, !"needs", !{!"key", i64 5000000000}}
!2 = !{i32 8, !"least", i32 0}
!3 = !{i32 5, !"CG Profile", !{!{ptr @resolve, null, i64 1}}}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{!"a compiler"}
;; 'common' global must have a zero initializer!
@g = common global i32 1
;; 'common' global may not be marked constant!
@g = common constant i32 0
;; Global is marked as dllimport, but not external
@g = dllimport global i32 0
;; Only global arrays can have appending linkage!
@g = appending global i32 0
;; Declaration may not be in a Comdat!
$g = comdat any
@g = available_externally global i32 0, comdat
;; comdat global value has private linkage
target triple = "x86_64-pc-windows-msvc"
$g = comdat any
@g = private global i32 0, comdat
;; Globals cannot contain scalable types
@g = external global [2 x <vscale x 1 x i8>]
;; invalid linkage for intrinsic global variable
@llvm.used = global [1 x ptr] [ptr @f]
declare void @f()
;; members of llvm.used must be named
@0 = global i8 0
@llvm.used = appending global [1 x ptr] [ptr @0]
;; global values should not associate to themselves
@g = global i8 0, !associated !{ptr @a}
@a = alias i8, ptr @g
;; ref metadata must not be placed on a declaration
@g = external global i8, !implicit.ref !{ptr null}
;; Alias must point to a definition
@g = external global i8
@a = alias i8, getelementptr (i8, ptr @g, i64 1)
;; Aliases cannot form a cycle
@a = alias i8, ptr @b
@b = alias i8, ptr @a
;; Alias cannot point to an interposable alias
@g = global i8 0
@a = weak alias i8, ptr @g
@b = alias i8, ptr @a
;; Aliasee should be either GlobalValue or ConstantExpr
@a = alias i8, ptr null
;; IFunc resolver must be a definition
@i = ifunc void (), ptr @f
declare ptr @f()
;; signed ptrauth constant deactivation symbol must be a global value or null
@g = global ptr ptrauth (ptr @g, i32 0, i64 0, ptr null, ptr inttoptr (i64 1 to ptr))
;; Function declaration shouldn't have a personality routine
declare void @f() personality ptr null
;; Function takes metadata but isn't an intrinsic
declare void @f(metadata)
;; llvm intrinsics cannot be defined!
define void @llvm.mine() {
  ret void
}
;; expected a 32-bit integer constant operand for !kcfi_type
declare !kcfi_type !{i64 1} void @f()
;; module flag identifiers must be unique (or of 'require' type)
!llvm.module.flags = !{!0, !0}
!0 = !{i32 1, !"key", i32 1}
;; invalid requirement on flag, flag does not have the required value
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"key", i32 1}
!1 = !{i32 3, !"needs", !{!"key", i32 2}}
;; invalid value for 'min' module flag (expected constant non-negative integer)
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"key", i32 -1}
;; llvm.errno.tbaa must have at least one operand
!llvm.errno.tbaa = !{}
