import {
  type BinaryOpcode,
  BinaryOperator,
  type InstructionFlags,
  Opcode,
  type Operand,
  type Type,
  type UnaryOpcode,
  UnaryOperator,
  type Value,
  type ValueLike,
} from "ir-core";
import {
  binaryProblem,
  checkOpcode,
  Flag,
  flagsOf,
  isBinaryOpcode,
  isFloatOpcode,
  OPCODES,
  unaryProblem,
} from "ir-core/internal";
import { BuilderBase } from "./base";
import { constrainedBinary } from "./intrinsics/constrained-path";
import type { FloatValue, IntValue } from "./operand-types";
import {
  BASIC_KEYS,
  type ExactOptions,
  type FastMathOptions,
  type InstructionOptions,
  type NameOr,
  type WrapOptions,
} from "./options";

/** The options of `createOr`. */
export interface DisjointOptions extends InstructionOptions {
  /** No bit is set in both operands. */
  disjoint?: boolean;
}

/** The options of an operation whose opcode is an argument. Only the flags of that opcode may be set. */
export interface OperatorOptions extends FastMathOptions, InstructionFlags {}

/** Whether the operation reads its operands as signed, so that a literal must fit the signed range. */
function isSigned(opcode: BinaryOpcode, flags: number): boolean {
  if (opcode === Opcode.SDiv || opcode === Opcode.SRem || opcode === Opcode.AShr) return true;
  return (flags & Flag.Wrap) === Flag.Nsw;
}

/** The part of `IRBuilder` for arithmetic and bitwise operations. */
export abstract class ArithmeticMethods extends BuilderBase {
  /** `add`: the sum, which wraps around. */
  createAdd<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createAdd", Opcode.Add, lhs, rhs, options);
  }

  /** `add nsw`: signed overflow gives poison. */
  createNSWAdd<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNSWAdd", Opcode.Add, lhs, rhs, options, Flag.Nsw);
  }

  /** `add nuw`: unsigned overflow gives poison. */
  createNUWAdd<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNUWAdd", Opcode.Add, lhs, rhs, options, Flag.Nuw);
  }

  /** `sub`: the difference, which wraps around. */
  createSub<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createSub", Opcode.Sub, lhs, rhs, options);
  }

  /** `sub nsw`: signed overflow gives poison. */
  createNSWSub<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNSWSub", Opcode.Sub, lhs, rhs, options, Flag.Nsw);
  }

  /** `sub nuw`: unsigned overflow gives poison. */
  createNUWSub<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNUWSub", Opcode.Sub, lhs, rhs, options, Flag.Nuw);
  }

  /** `mul`: the product, which wraps around. */
  createMul<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createMul", Opcode.Mul, lhs, rhs, options);
  }

  /** `mul nsw`: signed overflow gives poison. */
  createNSWMul<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNSWMul", Opcode.Mul, lhs, rhs, options, Flag.Nsw);
  }

  /** `mul nuw`: unsigned overflow gives poison. */
  createNUWMul<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNUWMul", Opcode.Mul, lhs, rhs, options, Flag.Nuw);
  }

  /** `udiv`: the unsigned quotient. */
  createUDiv<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<ExactOptions>): Value<T> {
    return this._intBinary("createUDiv", Opcode.UDiv, lhs, rhs, options);
  }

  /** `udiv exact`: a remainder gives poison. */
  createExactUDiv<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr): Value<T> {
    return this._intBinary("createExactUDiv", Opcode.UDiv, lhs, rhs, options, Flag.Exact);
  }

  /** `sdiv`: the signed quotient, rounded towards zero. */
  createSDiv<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<ExactOptions>): Value<T> {
    return this._intBinary("createSDiv", Opcode.SDiv, lhs, rhs, options);
  }

  /** `sdiv exact`: a remainder gives poison. */
  createExactSDiv<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr): Value<T> {
    return this._intBinary("createExactSDiv", Opcode.SDiv, lhs, rhs, options, Flag.Exact);
  }

  /** `urem`: the unsigned remainder. */
  createURem<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr): Value<T> {
    return this._intBinary("createURem", Opcode.URem, lhs, rhs, options);
  }

  /** `srem`: the signed remainder, which has the sign of `lhs`. */
  createSRem<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr): Value<T> {
    return this._intBinary("createSRem", Opcode.SRem, lhs, rhs, options);
  }

  /** `shl`: shifts left. */
  createShl<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createShl", Opcode.Shl, lhs, rhs, options);
  }

  /** `lshr`: shifts right and fills with zeros. */
  createLShr<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<ExactOptions>): Value<T> {
    return this._intBinary("createLShr", Opcode.LShr, lhs, rhs, options);
  }

  /** `ashr`: shifts right and fills with the sign. */
  createAShr<T extends Type>(lhs: IntValue<T>, rhs: Operand<T>, options?: NameOr<ExactOptions>): Value<T> {
    return this._intBinary("createAShr", Opcode.AShr, lhs, rhs, options);
  }

  /** `xor`: the bits that differ. */
  createXor<T extends Type>(lhs: IntValue<T> | boolean, rhs: Operand<T>, options?: NameOr): Value<T> {
    return this._intBinary("createXor", Opcode.Xor, lhs, rhs, options);
  }

  /** `and`: the bits set in both operands, or in all of a list. */
  createAnd<T extends Type>(operands: readonly IntValue<T>[]): Value<T>;
  createAnd<T extends Type>(lhs: IntValue<T> | boolean, rhs: Operand<T>, options?: NameOr): Value<T>;
  createAnd(lhs: IntValue | boolean | readonly IntValue[], rhs?: Operand, options?: NameOr): Value {
    if (!Array.isArray(lhs)) return this._intBinary("createAnd", Opcode.And, lhs, rhs, options);
    return this._alike("createAnd", lhs).reduce((all, next) => this.createAnd(all, next));
  }

  /** `or`: the bits set in either operand, or in any of a list. */
  createOr<T extends Type>(operands: readonly IntValue<T>[]): Value<T>;
  createOr<T extends Type>(lhs: IntValue<T> | boolean, rhs: Operand<T>, options?: NameOr<DisjointOptions>): Value<T>;
  createOr(lhs: IntValue | boolean | readonly IntValue[], rhs?: Operand, options?: NameOr<DisjointOptions>): Value {
    if (!Array.isArray(lhs)) return this._intBinary("createOr", Opcode.Or, lhs, rhs, options);
    return this._alike("createOr", lhs).reduce((all, next) => this.createOr(all, next));
  }

  /** The negation: `sub 0, value`. */
  createNeg<T extends Type>(value: IntValue<T>, options?: NameOr<WrapOptions>): Value<T> {
    return this._intBinary("createNeg", Opcode.Sub, 0, this._value("createNeg", value), options);
  }

  /** The negation, with `nsw`. */
  createNSWNeg<T extends Type>(value: IntValue<T>, options?: NameOr): Value<T> {
    return this._intBinary("createNSWNeg", Opcode.Sub, 0, this._value("createNSWNeg", value), options, Flag.Nsw);
  }

  /** Every bit flipped: `xor value, -1`. */
  createNot<T extends Type>(value: IntValue<T> | boolean, options?: NameOr): Value<T> {
    return this._intBinary("createNot", Opcode.Xor, value, -1, options);
  }

  /** `fadd`: the sum. */
  createFAdd<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._floatBinary("createFAdd", Opcode.FAdd, lhs, rhs, options);
  }

  /** `fsub`: the difference. */
  createFSub<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._floatBinary("createFSub", Opcode.FSub, lhs, rhs, options);
  }

  /** `fmul`: the product. */
  createFMul<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._floatBinary("createFMul", Opcode.FMul, lhs, rhs, options);
  }

  /** `fdiv`: the quotient. */
  createFDiv<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._floatBinary("createFDiv", Opcode.FDiv, lhs, rhs, options);
  }

  /** `frem`: the remainder, as C's `fmod` gives it. */
  createFRem<T extends Type>(lhs: FloatValue<T>, rhs: Operand<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._floatBinary("createFRem", Opcode.FRem, lhs, rhs, options);
  }

  /** `fneg`: the value with its sign flipped. */
  createFNeg<T extends Type>(value: FloatValue<T>, options?: NameOr<FastMathOptions>): Value<T> {
    return this._negate("createFNeg", value, options);
  }

  /** Any unary operator. */
  createUnOp<T extends Type>(opcode: UnaryOpcode, value: ValueLike<T>, options?: NameOr<FastMathOptions>): Value<T> {
    checkOpcode("createUnOp", opcode, opcode === Opcode.FNeg, "unary");
    return this._negate("createUnOp", value, options);
  }

  /** Any binary operator. */
  createBinOp<T extends Type>(
    opcode: BinaryOpcode,
    lhs: ValueLike<T>,
    rhs: Operand<T>,
    options?: NameOr<OperatorOptions>,
  ): Value<T> {
    checkOpcode("createBinOp", opcode, isBinaryOpcode(opcode), "binary");
    if (!isFloatOpcode(opcode)) return this._intBinary("createBinOp", opcode, lhs, rhs, options);
    return this._floatBinary("createBinOp", opcode, lhs, rhs, options);
  }

  /** Any unary or binary operator, with its operands in a list. */
  createNAryOp<T extends Type>(
    opcode: UnaryOpcode | BinaryOpcode,
    operands: readonly ValueLike<T>[],
    options?: NameOr<OperatorOptions>,
  ): Value<T> {
    const count = opcode === Opcode.FNeg ? 1 : 2;
    checkOpcode("createNAryOp", opcode, count === 1 || isBinaryOpcode(opcode), "unary or binary");
    if (this._array("createNAryOp", operands).length !== count) {
      this._fail("createNAryOp", `${OPCODES[opcode].name} takes ${count} operands, got ${operands.length}`);
    }
    if (opcode === Opcode.FNeg) return this.createUnOp(opcode, operands[0], options);
    return this.createBinOp(opcode, operands[0], operands[1], options);
  }

  /** @internal `implied` are the flags that the method's name stands for. */
  _intBinary(
    operation: string,
    opcode: BinaryOpcode,
    lhs: unknown,
    rhs: unknown,
    options: NameOr | undefined,
    implied = 0,
  ): Value {
    const flags = this._options(operation, options, BASIC_KEYS, OPCODES[opcode].flags) | implied;
    return this._binary(operation, opcode, lhs, rhs, options, flags);
  }

  /** @internal */
  _floatBinary(
    operation: string,
    opcode: BinaryOpcode,
    lhs: unknown,
    rhs: unknown,
    options: NameOr<FastMathOptions> | undefined,
  ): Value {
    if (this._isConstrained) return constrainedBinary(this, operation, opcode, lhs, rhs, options);
    return this._binary(operation, opcode, lhs, rhs, options, this._fastMathOptions(operation, options));
  }

  private _binary(
    operation: string,
    opcode: BinaryOpcode,
    lhs: unknown,
    rhs: unknown,
    options: NameOr | undefined,
    flags: number,
  ): Value {
    const signed = isSigned(opcode, flags);
    const left = this._first(operation, lhs, rhs, signed);
    const { type } = left;
    const right = this._operand(operation, rhs, type, signed);
    this._refuse(operation, binaryProblem(opcode, type, right.type));
    const folded = this.folder.foldBinOp?.(opcode, left, right, flagsOf(flags));
    if (folded !== undefined) return this._folded(operation, folded, type);
    const instruction = new BinaryOperator(opcode, left, right, flags);
    return this._emit(
      operation,
      isFloatOpcode(opcode) ? this._withAccuracy(instruction, options) : instruction,
      options,
    );
  }

  private _negate(operation: string, operand: ValueLike, options: NameOr<FastMathOptions> | undefined): Value {
    const value = this._value(operation, operand);
    const flags = this._fastMathOptions(operation, options);
    this._refuse(operation, unaryProblem(value.type));
    const folded = this.folder.foldUnOp?.(Opcode.FNeg, value, flagsOf(flags));
    if (folded !== undefined) return this._folded(operation, folded, value.type);
    return this._emit(operation, this._withAccuracy(new UnaryOperator(value, flags), options), options);
  }
}
