/** What a value is. A value's `valueId` is its kind, or `ValueKind.Instruction` plus its opcode. */
export enum ValueKind {
  // Constants without operands.
  Undef = 0,
  Poison = 1,
  ConstantInt = 2,
  ConstantFP = 3,
  ConstantPointerNull = 4,
  ConstantAggregateZero = 5,
  ConstantTokenNone = 6,
  ConstantTargetNone = 7,
  ConstantSplat = 8,
  ConstantDataArray = 9,
  // Constants made of other values.
  ConstantArray = 10,
  ConstantStruct = 11,
  ConstantVector = 12,
  ConstantExpr = 13,
  BlockAddress = 14,
  DSOLocalEquivalent = 15,
  NoCFIValue = 16,
  ConstantPtrAuth = 17,
  // Globals.
  Function = 18,
  GlobalVariable = 19,
  GlobalAlias = 20,
  GlobalIFunc = 21,
  /** Stands for a value that is not defined yet, while IR is being read. */
  Placeholder = 22,
  InlineAsm = 23,
  MetadataAsValue = 24,
  // Values that are local to a function.
  Argument = 25,
  BasicBlock = 26,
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
