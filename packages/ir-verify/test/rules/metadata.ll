;; valid
define void @f(ptr %p, i1 %c) {
  %a = load i8, ptr %p, !range !{i8 -5, i8 0, i8 2, i8 4, i8 100, i8 -100}, !tbaa !3
  %b = load ptr, ptr %p, !nonnull !{}, !align !{i64 8}, !dereferenceable !{i64 4}, !noalias.addrspace !{i32 1, i32 2}
  store ptr %b, ptr %p, !captures !{!"address"}, !mmra !{!"a", !"b"}, !alias.scope !{!4}, !llvm.access.group !{!5}, !tbaa !8
  %d = fdiv float 1.0, 2.0, !fpmath !{float 2.5}, !annotation !{!"note", !{!"a", !"b"}}
  %e = inttoptr i64 1 to ptr, !nofree !{}
  call void %p(), !prof !{!"VP", i32 0, i64 9, i64 1, i64 9}, !callee_type !{!{i64 0, !"v.generalized"}}, !alloc_token !{!"T", i1 false}
  call void %p(), !memprof !{!{!{i64 1}, !"cold", !{i64 2, i64 3}}}, !callsite !{i64 1}
  br i1 %c, label %exit, label %exit, !prof !{!"branch_weights", !"expected", i32 1, i32 2}, !llvm.loop !9
exit:
  ret void
}
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 1}
!3 = !{!2, !1, i64 1}
!4 = distinct !{!4, !{!"domain"}}
!5 = distinct !{}
!6 = !{!0, i64 8, !"pointer"}
!7 = !{!0, i64 16, !"two", !6, i64 0, i64 8, !6, i64 8, i64 8}
!8 = !{!7, !6, i64 8, i64 8}
!9 = distinct !{!9, !{!"llvm.loop.estimated_trip_count", i32 3}}
;; Intervals are overlapping
define void @f(ptr %p) {
  %a = load i8, ptr %p, !range !{i8 0, i8 2, i8 4, i8 6, i8 8, i8 1}
  ret void
}
;; Intervals are contiguous
define void @f(ptr %p) {
  %a = load i8, ptr %p, !range !{i8 0, i8 2, i8 2, i8 6}
  ret void
}
;; Range must not be empty!
define void @f(ptr %p) {
  %a = load i8, ptr %p, !range !{i8 -1, i8 -1}
  ret void
}
;; Range types must match instruction type!
define void @f(ptr %p) {
  %a = load i8, ptr %p, !range !{i32 0, i32 1}
  ret void
}
;; Did not see access type in access path!
define void @f(ptr %p) {
  store i8 0, ptr %p, !tbaa !{!{!"a", !0}, !{!"b", !0}, i64 0}
  ret void
}
!0 = !{!"root"}
;; Member size entries must be constants!
define void @f(ptr %p) {
  store i8 0, ptr %p, !tbaa !{!{!0, i64 1, !"one", !1, i64 0, !"size"}, !1, i64 0, i64 1}
  ret void
}
!0 = !{!"root"}
!1 = !{!0, i64 1, !"char"}
;; Wrong number of operands
define void @f(i1 %c) {
  %a = select i1 %c, i8 0, i8 1, !prof !{!"branch_weights", i32 1}
  ret void
}
;; second scope operand must be MDNode
define void @f(ptr %p) {
  store i8 0, ptr %p, !noalias !{!{!"scope", !"domain"}}
  ret void
}
;; invalid entry in !captures metadata
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"all"}
  ret void
}
;; nofree applies only to inttoptr instruction
define void @f(ptr %p) {
  %a = load ptr, ptr %p, !nofree !{}
  ret void
}
;; Only generalized type metadata can be part of the callee_type metadata list
define void @f(ptr %p) {
  call void %p(), !callee_type !{!{i64 0, !"v"}}
  ret void
}
;; !alloc_token must have 2 operands
define void @f(ptr %p) {
  call void %p(), !alloc_token !{}
  ret void
}
;; Expected second operand to be an integer constant of type i32 or smaller
!named = !{!0}
!0 = !{!"llvm.loop.estimated_trip_count", i64 3}
;; !mmra metadata attached to unexpected instruction kind
define void @f(ptr %p) {
  call void %p() memory(none) ["kcfi"(i32 0)], !mmra !{}
  ret void
}
