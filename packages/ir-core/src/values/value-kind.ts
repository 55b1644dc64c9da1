/** What a value is. A value's `valueId` is its kind, or `ValueKind.Instruction` plus its opcode. */
export enum ValueKind {
  // Constants without operands.
  Undef = 0,
  Poison = 1,
  ConstantInt = 2,
  ConstantFP = 3,
  ConstantByte = 4,
  ConstantPointerNull = 5,
  ConstantAggregateZero = 6,
  ConstantTokenNone = 7,
  ConstantTargetNone = 8,
  ConstantSplat = 9,
  ConstantDataArray = 10,
  // Constants made of other values.
  ConstantArray = 11,
  ConstantStruct = 12,
  ConstantVector = 13,
  ConstantExpr = 14,
  BlockAddress = 15,
  DSOLocalEquivalent = 16,
  NoCFIValue = 17,
  ConstantPtrAuth = 18,
  // Globals.
  Function = 19,
  GlobalVariable = 20,
  GlobalAlias = 21,
  GlobalIFunc = 22,
  /** Stands for a value that is not defined yet, while IR is being read. */
  Placeholder = 23,
  InlineAsm = 24,
  MetadataAsValue = 25,
  // Values that are local to a function.
  Argument = 26,
  BasicBlock = 27,
  Instruction = 32,
}

/** Whether `id` is the value ID of a constant, globals included. */
export function isConstantId(id: number): boolean {
  return id <= ValueKind.Placeholder;
}

/** Whether `id` is the value ID of an immutable constant that has operands. */
export function isCompositeId(id: number): boolean {
  return id >= ValueKind.ConstantArray && id <= ValueKind.ConstantPtrAuth;
}

/** Whether `id` is the value ID of a function, variable, alias or ifunc. */
export function isGlobalId(id: number): boolean {
  return id >= ValueKind.Function && id <= ValueKind.GlobalIFunc;
}

/** Whether `id` is the value ID of an argument, a block or an instruction. */
export function isLocalId(id: number): boolean {
  return id >= ValueKind.Argument;
}
