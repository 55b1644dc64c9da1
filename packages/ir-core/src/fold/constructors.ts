// The public makers of constant expressions. Each gives the plain result where that is known, as LLVM's do.
import { moduleOf } from "../access/reading";
import type { Constant } from "../constants/constant";
import type { InRange } from "../constants/expressions";
import { checkTogether, toConstant, toConstantOf } from "../constants/factories";
import { isLiteral, literalConstant, literalProblem, type Operand } from "../constants/literals";
import type { ConstantInt } from "../constants/scalars";
import { checkArray, IRError, refuse, show } from "../errors";
import { Flag, flagMask, flagsProblem, type GEPFlags, type WrapFlags } from "../instructions/flags";
import { type BinaryOpcode, Opcode, OPCODES } from "../instructions/opcodes";
import {
  binaryProblem,
  castProblem,
  extractElementProblem,
  gepProblem,
  shuffleProblem,
  typeAtIndex,
} from "../instructions/rules";
import { layoutOf } from "../layout/known-layouts";
import { i32, i64 } from "../types/factories";
import { isScalable } from "../types/queries";
import {
  type IntType,
  type PointerType,
  type ScalarType,
  type Type,
  typeProblem,
  type VectorType,
} from "../types/type";
import type { ValueLike } from "../values/value";
import { getBinaryExpr } from "./binary";
import { getCastExpr, isCastExprOpcode } from "./casts";
import { getGEPExpr } from "./gep";
import { addressSpaceOf } from "./shapes";
import { getExtractElementExpr, getInsertElementExpr, getShuffleVectorExpr } from "./vectors";

/** The casts for which there is a constant expression. */
export type ConstantCastOpcode =
  Opcode.Trunc | Opcode.PtrToInt | Opcode.PtrToAddr | Opcode.IntToPtr | Opcode.BitCast | Opcode.AddrSpaceCast;

/** What a constant `getelementptr` can promise. */
export interface ConstGEPOptions extends GEPFlags {
  /** The offsets in bytes from the result, the start included and the end not, that may be accessed through it. */
  readonly inrange?: readonly [start: number | bigint, end: number | bigint];
}

function binary(operation: string, opcode: BinaryOpcode, lhs: unknown, rhs: unknown, flags: WrapFlags): Constant {
  const { type } = toConstant(operation, (isLiteral(lhs) ? rhs : lhs) as ValueLike);
  refuse(operation, binaryProblem(opcode, type, type) ?? flagsProblem(flags, OPCODES[opcode].flags));
  const operands = [toConstantOf(operation, type, lhs), toConstantOf(operation, type, rhs)];
  checkTogether(operation, operands);
  return getBinaryExpr(opcode, operands[0], operands[1], flagMask(flags));
}

/** The constant `add` of two integers or vectors of them. */
export function constAdd<T extends Type>(lhs: ValueLike<T>, rhs: Operand<T>, flags: WrapFlags = {}): Constant<T> {
  return binary("constAdd", Opcode.Add, lhs, rhs, flags);
}

/** The constant `sub` of two integers or vectors of them. */
export function constSub<T extends Type>(lhs: ValueLike<T>, rhs: Operand<T>, flags: WrapFlags = {}): Constant<T> {
  return binary("constSub", Opcode.Sub, lhs, rhs, flags);
}

/** The constant `xor` of two integers or vectors of them. */
export function constXor<T extends Type>(lhs: ValueLike<T>, rhs: Operand<T>): Constant<T> {
  return binary("constXor", Opcode.Xor, lhs, rhs, {});
}

/** The constant `trunc`, `ptrtoint`, `ptrtoaddr`, `inttoptr`, `bitcast` or `addrspacecast` of `value` to `type`. */
export function constCast<T extends Type>(opcode: ConstantCastOpcode, value: ValueLike, type: T): Constant<T> {
  if (!isCastExprOpcode(opcode)) {
    throw new IRError(
      "constCast: the opcode must be Trunc, PtrToInt, PtrToAddr, IntToPtr, BitCast or AddrSpaceCast, " +
        `got ${Opcode[opcode] ?? show(opcode)}; the builder folds the other casts`,
    );
  }
  const operand = toConstant("constCast", value);
  refuse("constCast", typeProblem(type) ?? castProblem(opcode, operand.type, type));
  checkTogether("constCast", [operand]);
  return getCastExpr(opcode, operand, type);
}

/**
 * The constant `getelementptr`. A literal index is an i32 for a field. Otherwise it has the index type of the module
 * that `pointer` belongs to, or i64 if there is none.
 */
export function constGEP<P extends PointerType | VectorType<PointerType>>(
  sourceType: Type,
  pointer: ValueLike<P>,
  indices: readonly Operand<IntType>[],
  options?: ConstGEPOptions,
): Constant<P>;
export function constGEP(
  sourceType: Type,
  pointer: ValueLike,
  indices: readonly Operand[],
  options?: ConstGEPOptions,
): Constant;
export function constGEP(
  sourceType: Type,
  pointer: ValueLike,
  indices: readonly Operand[],
  options: ConstGEPOptions = {},
): Constant {
  const base = toConstant("constGEP", pointer);
  checkArray("constGEP: the indices", indices);
  refuse("constGEP", gepProblem(sourceType, base.type, []) ?? flagsProblem(options, Flag.GEP, ["inrange"]));
  if (isScalable(sourceType)) throw new IRError(`constGEP: the size of ${sourceType} is not a constant`);
  const indexType = layoutOf(moduleOf(base)).getIndexType(addressSpaceOf(base.type));
  const constants = indexConstants(sourceType, indices, indexType);
  refuse("constGEP", gepProblem(sourceType, base.type, constants));
  checkTogether("constGEP", [base, ...constants]);
  const inRange = options.inrange === undefined ? undefined : checkInRange(options.inrange, indexType);
  return getGEPExpr(sourceType, base, constants, flagMask(options), inRange);
}

function indexConstants(sourceType: Type, indices: readonly Operand[], indexType: IntType): Constant[] {
  let type: Type | undefined = sourceType;
  return Array.from(indices, (index, position) => {
    const isField = position > 0 && type?.kind === "struct";
    const constant = isLiteral(index) ? signedLiteral(isField ? i32 : indexType, index) : toConstant("constGEP", index);
    if (position > 0 && type !== undefined) type = typeAtIndex(type, constant);
    return constant;
  });
}

function signedLiteral(type: IntType, literal: unknown): ConstantInt {
  refuse("constGEP", literalProblem(type, literal, true));
  return literalConstant(type, literal) as ConstantInt;
}

function checkInRange(range: NonNullable<ConstGEPOptions["inrange"]>, indexType: IntType): InRange {
  if (!Array.isArray(range) || range.length !== 2) {
    throw new IRError(`constGEP: inrange must be [start, end], got ${show(range)}`);
  }
  const [start, end] = Array.from(range, (offset) => signedLiteral(indexType, offset).sextValue);
  if (end <= start) throw new IRError(`constGEP: inrange must end after it starts, got [${start}, ${end}]`);
  return Object.freeze({ start, end });
}

function laneIndex(operation: string, vector: Constant, index: Operand<IntType>): Constant {
  const constant = isLiteral(index) ? toConstantOf(operation, i64, index) : toConstant(operation, index);
  refuse(operation, extractElementProblem(vector.type, constant));
  return constant;
}

/** The constant `extractelement`. A literal index is an i64. */
export function constExtractElement<E extends ScalarType>(
  vector: ValueLike<VectorType<E>>,
  index: Operand<IntType>,
): Constant<E> {
  const operation = "constExtractElement";
  const source = toConstant(operation, vector);
  const position = laneIndex(operation, source, index);
  checkTogether(operation, [source, position]);
  return getExtractElementExpr(source, position);
}

/** The constant `insertelement`. A literal index is an i64. */
export function constInsertElement<T extends VectorType>(
  vector: ValueLike<T>,
  lane: Operand<T["element"]>,
  index: Operand<IntType>,
): Constant<T> {
  const operation = "constInsertElement";
  const source = toConstant(operation, vector);
  const position = laneIndex(operation, source, index);
  const element = toConstantOf(operation, source.type.scalarType, lane);
  checkTogether(operation, [source, element, position]);
  return getInsertElementExpr(source, element, position);
}

/** The constant `shufflevector`. A lane of -1 in `mask` is poison. */
export function constShuffleVector<E extends ScalarType>(
  first: ValueLike<VectorType<E>>,
  second: ValueLike<VectorType<NoInfer<E>>>,
  mask: readonly number[],
): Constant<VectorType<E>> {
  const operation = "constShuffleVector";
  const operands = [toConstant(operation, first), toConstant(operation, second)];
  refuse(operation, shuffleProblem(operands[0].type, operands[1].type, mask));
  checkTogether(operation, operands);
  return getShuffleVectorExpr(operands[0], operands[1], [...mask]);
}
