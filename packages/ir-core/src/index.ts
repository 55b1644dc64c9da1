export { IRError } from "./errors";

export {
  ArrayType,
  ByteType,
  FloatType,
  FunctionType,
  IntType,
  isType,
  KeywordType,
  PointerType,
  StructType,
  TargetExtType,
  TypeBase,
  VectorType,
} from "./types/type";
export type {
  BF16,
  F128,
  F16,
  F32,
  F64,
  F80,
  Fields,
  FieldsOfBody,
  I1,
  I128,
  I16,
  I32,
  I64,
  I8,
  LabelType,
  Literal,
  MetadataType,
  PPCF128,
  ScalarType,
  StructBody,
  TokenType,
  Type,
  VoidType,
  X86AmxType,
} from "./types/type";
export {
  arrayType,
  bf16,
  byteType,
  f128,
  f16,
  f32,
  f64,
  f80,
  functionType,
  i1,
  i128,
  i16,
  i32,
  i64,
  i8,
  intType,
  labelType,
  metadataType,
  namedStruct,
  pointerType,
  ppcF128,
  ptr,
  structType,
  tokenType,
  vectorType,
  voidType,
  x86AmxType,
} from "./types/factories";
export { targetExtType } from "./types/target-types";

export { type KindLike, type OfKind, typeOf, Value, type ValueLike } from "./values/value";
export { ValueKind } from "./values/value-kind";
export { Use } from "./values/use";
export { User } from "./values/user";
export { InlineAsm, inlineAsm, type InlineAsmOptions } from "./values/inline-asm";

export { CompositeConstant, Constant } from "./constants/constant";
export { ConstantByte, ConstantFP, ConstantInt } from "./constants/scalars";
export {
  ConstantAggregateZero,
  ConstantPointerNull,
  ConstantTargetNone,
  ConstantTokenNone,
  constNull,
  poison,
  PoisonValue,
  undef,
  UndefValue,
  ZeroConstant,
} from "./constants/special";
export { ConstantDataArray, constDataArray, constString, type TypedArray } from "./constants/data-array";
export {
  ConstantAggregate,
  ConstantArray,
  ConstantSplat,
  ConstantStruct,
  ConstantVector,
} from "./constants/aggregates";
export { ConstantExpr, type InRange } from "./constants/expressions";
export {
  BlockAddress,
  blockAddress,
  ConstantPtrAuth,
  constPtrAuth,
  DSOLocalEquivalent,
  dsoLocalEquivalent,
  GlobalWrapper,
  NoCFIValue,
  noCFIValue,
  type PtrAuthOptions,
} from "./constants/addresses";
export { constAllOnes, constant, constArray, constSplat, constStruct, constVector } from "./constants/factories";
export type { Operand } from "./constants/literals";

export { getOpcodeFamily, getOpcodeName, Opcode } from "./instructions/opcodes";
export type { BinaryOpcode, CastOpcode, OpcodeFamily, UnaryOpcode } from "./instructions/opcodes";
export type { FastMathFlags, GEPFlags, InstructionFlags, WrapFlags } from "./instructions/flags";
export type {
  AtomicOrdering,
  FloatPredicate,
  IntPredicate,
  Predicate,
  RMWOperation,
  TailCallKind,
} from "./instructions/keywords";
export { Instruction, UnaryInstruction } from "./instructions/instruction";
export {
  BinaryOperator,
  CastInst,
  CmpInst,
  FCmpInst,
  FreezeInst,
  ICmpInst,
  type MaskOf,
  SelectInst,
  UnaryOperator,
} from "./instructions/operators";
export { AllocaInst, LoadInst, StoreInst, WriteInstruction } from "./instructions/memory";
export { GetElementPtrInst } from "./instructions/gep";
export { AtomicCmpXchgInst, AtomicRMWInst, FenceInst } from "./instructions/atomics";
export {
  ExtractElementInst,
  ExtractValueInst,
  InsertElementInst,
  InsertValueInst,
  ShuffleVectorInst,
} from "./instructions/elements";
export { PHINode } from "./instructions/phi";
export { BranchInst, IndirectBrInst, ReturnInst, SwitchInst, UnreachableInst } from "./instructions/terminators";
export {
  CatchPadInst,
  CatchReturnInst,
  CatchSwitchInst,
  CleanupPadInst,
  CleanupReturnInst,
  FuncletPadInst,
  LandingPadInst,
  ResumeInst,
} from "./instructions/exceptions";
export {
  CallBase,
  CallBrInst,
  type CallCreationOptions,
  CallInst,
  InvokeInst,
  type OperandBundle,
} from "./instructions/calls";
export { VAArgInst } from "./instructions/va-arg";
export type { BaseAndOffset } from "./queries/pointers";

export type { Attachment } from "./attachments/attachments";
export { BasicBlock } from "./blocks/basic-block";
export { BlockList } from "./blocks/block-list";
export { InstructionList } from "./blocks/instruction-list";
export { IntrusiveList, type ListNode } from "./containers/intrusive-list";
export { SymbolTable } from "./values/symbol-table";

export { Comdat } from "./globals/comdat";
export { Argument } from "./globals/argument";
export { type FunctionOptions, IRFunction } from "./globals/function";
export { GlobalObject, type GlobalObjectOptions, GlobalValue, type GlobalValueOptions } from "./globals/global-value";
export type {
  CodeModel,
  ComdatKind,
  DLLStorage,
  Linkage,
  SanitizerMarker,
  ThreadLocalMode,
  UnnamedAddr,
  Visibility,
} from "./globals/keywords";
export { GlobalList } from "./globals/global-list";
export type { InlineAsmFragment } from "./globals/module-asm";
export { Module, type ModuleOptions } from "./globals/module";
export { GlobalAlias, GlobalIFunc, GlobalVariable, type GlobalVariableOptions } from "./globals/variables";

export * from "./attributes/index";
export * from "./cloning/index";
export * from "./fold/index";
export * from "./intrinsics/index";
export * from "./layout/index";
export * from "./metadata/index";
export * from "./numeric/index";
