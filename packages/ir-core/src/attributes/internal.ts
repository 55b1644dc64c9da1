export { ABI_KEYWORDS, abiAttributesOf, EXTENSION_KEYWORDS, LOWERED_CALL, POINTEE_KEYWORDS } from "./abi";
export { attributeText, keywordAttribute, stringAttribute } from "./attribute";
export { attributeFitsType, attributeListProblem } from "./attribute-list";
export { attributeSetText } from "./attribute-set";
export * from "./calling-conventions";
export * from "./table";
export {
  ALLOC_KINDS,
  CAPTURE_BITS,
  FP_CLASS_BITS,
  fpClassMask,
  fpClassWords,
  MEMORY_ACCESSES,
  MEMORY_LOCATIONS,
  memoryAccessAt,
} from "./values";
export { DENORMAL_KINDS } from "./denormals";
