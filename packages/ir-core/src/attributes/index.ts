export type { Attribute, AttributeInput, AttributeValue, KeywordAttribute, StringAttribute } from "./attribute";
export { AttributeList, type AttributeListLike } from "./attribute-list";
export {
  type AttributeFlag,
  type AttributeLiteral,
  AttributeSet,
  type AttributesLike,
  type HyphenatedKey,
} from "./attribute-set";
export type { CallingConv } from "./calling-conventions";
export type { CanonicalDenormals, DenormalEnvironment, DenormalKind, DenormalMode } from "./denormals";
export type { AttributeKeyword } from "./table";
export type {
  AllocKind,
  CaptureComponent,
  Captures,
  FPClass,
  FPClasses,
  IntRange,
  MemoryAccess,
  MemoryEffects,
  MemoryLocation,
} from "./values";
