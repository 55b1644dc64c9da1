import type {
  BinaryOpcode,
  CastOpcode,
  FastMathFlags,
  GEPFlags,
  InstructionFlags,
  Predicate,
  Type,
  UnaryOpcode,
  Value,
} from "ir-core";

/**
 * Decides which operations need no instruction. The builder asks it once the operands are checked.
 *
 * Each hook is optional. It returns a constant or an existing value of the result's type, or `undefined` to let the
 * builder make the instruction. It must not insert anything. In `flags`, each flag that is set is `true`.
 */
export interface Folder {
  /** A binary operator. */
  foldBinOp?(opcode: BinaryOpcode, lhs: Value, rhs: Value, flags: InstructionFlags): Value | undefined;
  /** `fneg`. */
  foldUnOp?(opcode: UnaryOpcode, operand: Value, flags: FastMathFlags): Value | undefined;
  /** `icmp` or `fcmp`; the operands' type tells which. */
  foldCmp?(predicate: Predicate, lhs: Value, rhs: Value, flags: InstructionFlags): Value | undefined;
  /** A cast to a type other than that of `value`. */
  foldCast?(opcode: CastOpcode, value: Value, to: Type): Value | undefined;
  /** `getelementptr`. */
  foldGEP?(type: Type, pointer: Value, indices: readonly Value[], flags: GEPFlags): Value | undefined;
  /** `select`. */
  foldSelect?(condition: Value, ifTrue: Value, ifFalse: Value): Value | undefined;
  /** `extractvalue`. */
  foldExtractValue?(aggregate: Value, indices: readonly number[]): Value | undefined;
  /** `insertvalue`. */
  foldInsertValue?(aggregate: Value, value: Value, indices: readonly number[]): Value | undefined;
  /** `extractelement`. */
  foldExtractElement?(vector: Value, index: Value): Value | undefined;
  /** `insertelement`. */
  foldInsertElement?(vector: Value, element: Value, index: Value): Value | undefined;
  /** `shufflevector`. A lane of -1 in `mask` is poison. */
  foldShuffleVector?(first: Value, second: Value, mask: readonly number[]): Value | undefined;
  /** A call of an intrinsic with two operands, by its name without types, such as `"llvm.smax"`. */
  foldBinaryIntrinsic?(name: string, lhs: Value, rhs: Value, type: Type, flags: FastMathFlags): Value | undefined;
}
