!llvm.module.flags = !{!90}
!llvm.dbg.cu = !{!91}
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = distinct !DICompileUnit(language: DW_LANG_C11, file: !92, emissionKind: FullDebug)
!92 = !DIFile(filename: "a.c", directory: "/")
!93 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!94 = distinct !DISubprogram(name: "f", file: !92, line: 1, spFlags: DISPFlagDefinition, unit: !91)
!95 = distinct !DISubprogram(name: "g", file: !92, line: 5, spFlags: DISPFlagDefinition, unit: !91)
!96 = !DILocation(line: 1, scope: !94)
!97 = !DILocalVariable(name: "x", arg: 1, scope: !94, type: !93)
;; valid
@v = global i32 0, !dbg !0
define void @f(i32 %x) !dbg !94 {
  %a = alloca i32, !DIAssignID !2
    #dbg_assign(i32 %x, !97, !DIExpression(), !2, ptr %a, !DIExpression(), !96)
    #dbg_declare(ptr %a, !97, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !96)
    #dbg_value(!DIArgList(i32 %x, i32 1), !97, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !96)
    #dbg_label(!3, !96)
  call void @f(i32 %x), !dbg !DILocation(line: 6, scope: !4, inlinedAt: !96)
  ret void, !dbg !96
}
!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "v", scope: !91, file: !92, line: 1, type: !5, isDefinition: true)
!2 = distinct !DIAssignID()
!3 = !DILabel(scope: !94, name: "here", file: !92, line: 2)
!4 = distinct !DILexicalBlock(scope: !95, file: !92, line: 6, column: 1)
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 64, elements: !{!7, !8})
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64, dwarfAddressSpace: 1)
!7 = !DISubrange(count: 1, lowerBound: 0)
!8 = !DIGenericSubrange(count: !DIExpression(), lowerBound: !97, stride: 4)
!9 = !DISubroutineType(types: !{null, !93, !10, !11, !12})
!10 = !DIStringType(name: "text", size: 8)
!11 = !DISubrangeType(name: "small", size: 8, baseType: !93, lowerBound: 0, upperBound: 3)
!12 = !DIFixedPointType(name: "fixed", size: 32, encoding: DW_ATE_signed_fixed, kind: Binary, factor: -4)
;; !dbg attachment points at wrong subprogram for function
define void @f(i32 %x) !dbg !94 {
  fence acquire, !dbg !DILocation(line: 1, scope: !95)
  ret void
}
;; inlinable function call in a function with debug info must have a !dbg location
define void @f(i32 %x) !dbg !94 {
  call void @f(i32 0)
  ret void
}
;; mismatched subprogram between #dbg record variable and DILocation
define void @f(i32 %x) !dbg !94 {
    #dbg_value(i32 %x, !DILocalVariable(name: "y", scope: !95), !DIExpression(), !96)
  ret void
}
;; conflicting debug info for argument
define void @f(i32 %x) !dbg !94 {
    #dbg_value(i32 %x, !97, !DIExpression(), !96)
    #dbg_value(i32 %x, !DILocalVariable(name: "y", arg: 1, scope: !94), !DIExpression(), !96)
  ret void
}
;; fragment is larger than or outside of variable
define void @f(i32 %x) !dbg !94 {
    #dbg_value(i32 %x, !97, !DIExpression(DW_OP_LLVM_fragment, 24, 16), !96)
  ret void
}
;; location of #dbg_declare must be a pointer or int
define void @f(i32 %x) !dbg !94 {
    #dbg_declare(float 0.0, !97, !DIExpression(), !96)
  ret void
}
;; !DIAssignID attached to unexpected instruction kind
define void @f(i32 %x) !dbg !94 {
  fence acquire, !DIAssignID !0
  ret void
}
!0 = distinct !DIAssignID()
;; DbgLoc uses atomGroup but DISubprogram doesn't have Key Instructions enabled
define void @f(i32 %x) !dbg !94 {
  fence acquire, !dbg !DILocation(line: 1, scope: !94, atomGroup: 1, atomRank: 1)
  ret void
}
;; DISubprogram attached to more than one function
define void @f(i32 %x) !dbg !94 {
  fence acquire
  ret void
}
define void @g() !dbg !94 {
  ret void
}
;; function declaration may only have a unique !dbg attachment
declare !dbg !94 void @f()
;; !dbg attachment of global variable must be a DIGlobalVariableExpression
@v = global i32 0, !dbg !93
;; location requires a valid scope
!named = !{!0}
!0 = !DILocation(line: 1, scope: !92)
;; invalid expression
!named = !{!0}
!0 = !DIExpression(DW_OP_LLVM_fragment, 0, 8, DW_OP_deref)
;; invalid tag
!named = !{!0}
!0 = !DIDerivedType(tag: DW_TAG_array_type, baseType: !93)
;; array types must have a base type
!named = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type)
;; invalid checksum length
!named = !{!0}
!0 = !DIFile(filename: "a", directory: "", checksumkind: CSK_MD5, checksum: "00")
;; subprogram definitions must have a compile unit
!named = !{!0}
!0 = distinct !DISubprogram(name: "h", spFlags: DISPFlagDefinition)
;; invalid retained nodes, retained node does not belong to subprogram
!named = !{!0}
!0 = !DISubprogram(name: "h", spFlags: 0, retainedNodes: !{!97})
;; cannot have column info without line info
!named = !{!0}
!0 = !DILexicalBlock(scope: !94, column: 3)
;; invalid imported entity
!named = !{!0}
!0 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !91, entity: !{})
;; invalid declaration
!named = !{!0}
!0 = !DICommonBlock(scope: !94, declaration: !93)
;; invalid macro ref
!named = !{!0}
!0 = !DIMacroFile(file: !92, nodes: !{!93})
