export type { DIBits, DICompileUnitOptions, DIList } from "./builder-base";
export type { DIDeclarationOptions, DIRecordOptions, DIRecordTag } from "./composite-types";
export type { DIFunctionOptions, DIGlobalOptions, DIVariableOptions } from "./declarations";
export type { DIDescription, DIFunctionDescription, DIGlobalDescription } from "./descriptions";
export { DIBuilder } from "./di-builder";
export { type LoopHints, MDBuilder } from "./md-builder";
export type { DbgPosition } from "./records";
export type { DITypeHints } from "./type-deriver";
