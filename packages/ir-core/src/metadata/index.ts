export type { MetadataKind } from "./attachment-kinds";
export { DbgRecord } from "./debug-record";
export type { DbgAssignFields, DbgLabelFields, DbgLocation, DbgRecordKind, DbgVariableFields } from "./debug-record";
export type { DIFlag, DISPFlag, DwarfEncoding, DwarfLanguage, DwarfOperation, DwarfTag } from "./dwarf";
export type { ExpressionElement } from "./field";
export { DIArgList, type FunctionMetadata, MetadataAsValue } from "./metadata-value";
export { type ModuleFlag, type ModuleFlagBehavior, ModuleMetadata } from "./module-metadata";
export { type MDKind, MDNode, type Metadata, type MetadataInput } from "./node";
export type { DIKind } from "./node-kinds";
export type {
  DIBasicType,
  DICompileUnit,
  DICompositeType,
  DIDerivedType,
  DIExpression,
  DIFields,
  DIFile,
  DIGlobalVariableExpression,
  DILabel,
  DILocalScope,
  DILocalVariable,
  DILocation,
  DINode,
  DIScope,
  DISubprogram,
  DISubroutineType,
  DIType,
  MDTuple,
} from "./node-types";
