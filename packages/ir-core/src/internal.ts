// What sibling packages need beyond the public API: rules, tables and unchecked access. It is not published.
export {
  attachmentKindsRead,
  attributeListOf,
  attributeSetOf,
  attributesIn,
  constantOperandsOf,
  detailsOf,
  exactAllocSizeOf,
  exactOffsetsOf,
  heldOperandsOf,
  intValueOf,
  mentionsGlobal,
  nodeIdOf,
  rawDataOf,
  serialOf,
  settleMetadata,
  settleMetadataLater,
  shapeOfNode,
  slotOf,
  slotsOf,
  storeBody,
  storeOfModule,
  storeOfNode,
  traitsOf,
  withOperands,
} from "./access/contents";
export {
  alignLogOf,
  allGlobalsOf,
  blockOf,
  callingConvNumberOf,
  caseValuesOf,
  functionOf,
  hasBundles,
  incomingBlocksOf,
  isImplicitDSOLocal,
  isMarkedErased,
  linkedUsesOf,
  mayHaveMetadata,
  moduleOf,
  operandAt,
  predicateIndexOf,
  referenceText,
  storedNameOf,
  successorAt,
  valueIdOf,
} from "./access/reading";
export {
  addCaseUnchecked,
  addIncomingUnchecked,
  addUnlinkedCase,
  appendNewGlobal,
  enterNamesLater,
  eraseBlockUnchecked,
  eraseUnusedDeclaration,
  eraseUnusedInstruction,
  insertNewBlock,
  insertNewInstruction,
  storeAttributes,
  storeCallingConvNumber,
  storeCallSite,
  storeIncomingBlocks,
  storeName,
  storeUnlinkedOperand,
  takeOutInstruction,
} from "./access/writing";
export { attachmentsOf, checkKind, checkNode, replaceAttachment, storeAttachments } from "./attachments/attachments";
export { handOnRecords, moveRecordFirst, recordsOf } from "./attachments/debug-records";
export { ABI_KEYWORDS, abiAttributesOf, EXTENSION_KEYWORDS, LOWERED_CALL, POINTEE_KEYWORDS } from "./attributes/abi";
export { attributeText, keywordAttribute, stringAttribute } from "./attributes/attribute";
export { attributeFitsType, attributeListProblem } from "./attributes/attribute-list";
export { attributeSetText } from "./attributes/attribute-set";
export {
  CALLING_CONVS,
  callingConvNumber,
  callingConvOf,
  callingConvText,
  MAX_CALLING_CONV,
} from "./attributes/calling-conventions";
export { DENORMAL_KINDS } from "./attributes/denormals";
export {
  attributeAppliesTo,
  type AttributeKeyword,
  type AttributePlace,
  attributeRank,
  ATTRIBUTES,
  type AttributeShape,
  attributeSuitsType,
  BOOLEAN_STRING_ATTRIBUTES,
  isAttributeKeyword,
  mayStandAlone,
} from "./attributes/table";
export {
  ALLOC_KINDS,
  CAPTURE_BITS,
  FP_CLASS_BITS,
  fpClassMask,
  fpClassWords,
  MEMORY_ACCESSES,
  MEMORY_LOCATIONS,
  memoryAccessAt,
} from "./attributes/values";
export { terminatedProblem } from "./blocks/instruction-list";
export { copyBlocks } from "./cloning/copy-code";
export {
  addEmptyGlobal,
  classOfCopy,
  copyAttachments,
  copyContents,
  copyProperties,
  nameCopy,
} from "./cloning/copy-global";
export { Remapper, type RemapRules } from "./cloning/remapper";
export { TypeMapper } from "./cloning/type-mapper";
export { aggregateOf, splatOf } from "./constants/aggregates";
export { CompositeConstant, isSameValue, Placeholder } from "./constants/constant";
export { dataArrayOf } from "./constants/data-array";
export { scalableSplatExpr } from "./constants/expressions";
export { toConstant } from "./constants/factories";
export { constantKey } from "./constants/key";
export { isLiteral, literalConstant, literalProblem } from "./constants/literals";
export { wrappedByte, wrappedInt } from "./constants/scalars";
export { noteLibraryEnd } from "./error-stack";
export {
  checkArray,
  checkBoolean,
  checkChoice,
  checkOptions,
  checkRange,
  isOptionsObject,
  optionsProblem,
  refuse,
  show,
  toOptions,
} from "./errors";
export { addFamilies } from "./families";
export { Dominators } from "./flow/dominators";
export { DepthFirstSearch, FlowGraph, NO_BLOCK, subtreeSizes } from "./flow/graph";
export { foldExtractValue, foldInsertValue, foldSelect } from "./fold/aggregates";
export {
  foldBinary,
  foldFNeg,
  getBinaryExpr,
  isBinaryExprOpcode,
  isCommutativeOpcode,
  isFloatValue,
  isIdentity,
} from "./fold/binary";
export { bitsOf, foldCast, fromBits, getCastExpr, isCastExprOpcode, mergedCast } from "./fold/casts";
export { foldCompare } from "./fold/compare";
export { type GEPStep, gepSteps, getGEPExpr } from "./fold/gep";
export { hasNumericAddresses, knownAlignment } from "./fold/globals";
export { foldIntegers } from "./fold/integers";
export {
  type Comparison,
  comparisonOf,
  decide,
  floatOutcome,
  intOutcome,
  isEquality,
  numberOutcome,
  ORDERED,
  Outcome,
  swapped,
} from "./fold/outcomes";
export {
  addressSpaceOf,
  asExpr,
  asFloat,
  asGlobal,
  asInt,
  countsAsExpr,
  intOf,
  isFixedVector,
  isPoison,
  isUndefined,
  laneBits,
  operandsOf,
  scalarOf,
  truthOf,
} from "./fold/shapes";
export { getExtractElementExpr, getInsertElementExpr, getShuffleVectorExpr } from "./fold/vectors";
export { FUNCTION_KEYS } from "./globals/function";
export { requestedNameOf } from "./globals/global-names";
export {
  CODE_MODELS,
  COMDAT_KINDS,
  DLL_STORAGES,
  LINKAGES,
  SANITIZER_MARKERS,
  THREAD_LOCAL_MODES,
  UNNAMED_ADDRS,
  VISIBILITIES,
} from "./globals/keywords";
export { atomicRMWProblem, cmpXchgProblem, orderingProblem } from "./instructions/atomics";
export { toBundles } from "./instructions/calls";
export { blockProblem } from "./instructions/checks";
export { padProblem } from "./instructions/exceptions";
export {
  FLAG_BITS,
  flagBits,
  flagKeywords,
  flagMask,
  flagsOf,
  flagsProblem,
  flagsText,
  flagsWithin,
  isFastMathType,
} from "./instructions/flags";
export { checkLocation, flagMaskOf, isFoundFrom, opcodeOf, operandOf } from "./instructions/instruction";
export {
  ATOMIC_ORDERINGS,
  FLOAT_PREDICATES,
  INT_PREDICATES,
  MAX_ALIGN,
  RMW_OPERATIONS,
  TAIL_CALL_KINDS,
} from "./instructions/keywords";
export { accessProblem, setSyncScope, storeOrdering } from "./instructions/memory";
export {
  ALL_OPCODES,
  isBinaryOpcode,
  isCallOpcode,
  isCastOpcode,
  isFloatOpcode,
  isTerminatorOpcode,
  OPCODES,
} from "./instructions/opcodes";
export { checkOpcode } from "./instructions/operators";
export { phiProblem } from "./instructions/phi";
export {
  aggregateIndexedType,
  alignProblem,
  argumentCountProblem,
  argumentsProblem,
  atomicAccessProblem,
  binaryProblem,
  castProblem,
  choiceProblem,
  extractElementProblem,
  extractValueProblem,
  fcmpProblem,
  fieldNumberOf,
  gepProblem,
  gepResultType,
  icmpProblem,
  insertElementProblem,
  insertValueProblem,
  ORDERINGS_OF,
  returnProblem,
  scalarProblem,
  selectProblem,
  shuffleProblem,
  sizedProblem,
  typeAtIndex,
  unaryProblem,
  valueTypeProblem,
} from "./instructions/rules";
export { isInvokableIntrinsic, isScopedPersonality } from "./instructions/unwinding";
export { vaArgProblem } from "./instructions/va-arg";
export { declarationProblem, mangledNameIn, properIntrinsicName } from "./intrinsics/declarations";
export { immediateProblem } from "./intrinsics/immediates";
export { type IntrinsicInstance, intrinsicInstance } from "./intrinsics/instances";
export { mangleIntrinsicName } from "./intrinsics/mangling";
export { intrinsicNamed } from "./intrinsics/names";
export type { TypePattern } from "./intrinsics/patterns";
export {
  inferOverloads,
  initialAttributes,
  intrinsicAttributes,
  intrinsicFor,
  intrinsicType,
  matchIntrinsic,
} from "./intrinsics/signatures";
export {
  argumentComments,
  formInVersion,
  Intrinsic,
  intrinsicForms,
  intrinsicNamesBeside,
  isUpgradedBy,
  lookupIntrinsic,
} from "./intrinsics/table";
export { dataLayoutProblem } from "./layout/data-layout";
export { knownAllocSize, knownLayouts, layoutOf, possibleLayouts } from "./layout/known-layouts";
export { layoutTextOf } from "./layout/targets";
export { parseTriple, type Triple } from "./layout/triple";
export { NEWEST_LLVM_VERSION, REFERENCE_LLVM_VERSION } from "./llvm-version";
export { compareMetadataKinds, FIXED_METADATA_KINDS, metadataKindRank } from "./metadata/attachment-kinds";
export { RECORD_NODE_KINDS, RECORD_OPERANDS } from "./metadata/debug-record";
export { DI_FLAG_BITS, DWARF, FlagTable, NameTable, SP_FLAG_BITS } from "./metadata/dwarf";
export { DWARF_ENCODINGS, DWARF_LANGUAGES, DWARF_TAGS } from "./metadata/dwarf-names";
export { fragmentOf, isEntryValue, isValidExpression, signedConstantOf, spellExpression } from "./metadata/expression";
export { type Integer, MAX_U64, type Slot } from "./metadata/field";
export { integerSlot, referenceSlot } from "./metadata/field-values";
export { type HeldMetadata, holdMetadata, readMetadata, valuesIn } from "./metadata/metadata-value";
export { MODULE_FLAG_BEHAVIORS, readModuleFlag } from "./metadata/module-metadata";
export { LOCAL_SCOPE_KINDS, NODE_FIELDS, SCOPE_KINDS, TYPE_KINDS } from "./metadata/node-kinds";
export { hostSubprogramOf, subprogramOf } from "./metadata/scopes";
export { type Field, findShape, nodeProblem, Shape, shapeOf, TUPLE_SHAPE } from "./metadata/shape";
export { hashText, NodeStore } from "./metadata/store";
export { pushOperands } from "./metadata/value-finder";
export { abs, bitLength, clamp, integerRange, lowMask, normalizeInteger, trailingZeros } from "./numeric/bigint";
export {
  convertFloat,
  floatFromInteger,
  floatFromNumber,
  floatToInteger,
  floatToNumber,
  negateFloat,
} from "./numeric/float";
export {
  addFloats,
  compareFloats,
  divideFloats,
  type FloatOperation,
  multiplyFloats,
  quietNaN,
  remainderOfFloats,
  scaleFloat,
  subtractFloats,
} from "./numeric/float-arithmetic";
export { type FloatClass, floatClass, isNegativeFloat } from "./numeric/float-classes";
export type { BinaryFormat } from "./numeric/float-format";
export { readFloat } from "./numeric/float-literals";
export { exactSum, type Finite, finite, pack, scaledTo, unpack } from "./numeric/float-parts";
export { floatText, unifiedFloatText } from "./numeric/float-text";
export { stripPointer } from "./queries/pointers";
export { checkArgumentCount, refuseSurplusArguments } from "./surplus-arguments";
export { checkName, checkText, decodeText, encodeText, escapeText, isAscii, quoteName, joinBytes } from "./text/bytes";
export { compareByIdentity, inspectAsText } from "./text/inspect";
export { floatTypes, MAX_ADDRESS_SPACE, MAX_INT_BITS, withShapeOf } from "./types/factories";
export {
  arrayElementProblem,
  elementCount,
  elementType,
  haveSameShape,
  holdsType,
  isAggregate,
  isFirstClass,
  isScalable,
  isSized,
  isTokenLike,
  laneCount,
  paramTypeProblem,
  primitiveSizeInBits,
  resultTypeProblem,
  structElementProblem,
  vectorElementProblem,
} from "./types/queries";
export { containedTypes, structBodyText, type StructNamer, typeText } from "./types/text";
export { isType, MAX_NESTING, NESTING_PROBLEM, typeProblem } from "./types/type";
export { TypeFinder } from "./types/type-finder";
export { constraintsProblem, parseConstraints } from "./values/asm-constraints";
export { Flag } from "./values/bits";
export { operandText, placeText, refuseIn } from "./values/describe";
export { storedDebugLocOf, storeDebugLoc } from "./values/rare-data";
export { foreignProblem, markErased, replacementProblem, resolvePlaceholder, stillUsedProblem } from "./values/replace";
export { MAX_STEMS, nameText, stemIndexOf, stemOf, type StoredName, suffixOf } from "./values/stored-name";
export { MAX_LOCAL_NAME_BYTES } from "./values/symbol-table";
export {
  isLinked,
  link,
  storeOperand,
  storeOperands,
  unlink,
  unwatchValue,
  type ValueWatcher,
  watchValue,
} from "./values/use";
export { toValue, valueOf } from "./values/value";
export { isCompositeId, isConstantId, isGlobalId, isLocalId } from "./values/value-kind";
