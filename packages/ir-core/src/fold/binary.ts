// Unary and binary operators on constants. The rules come in LLVM's order, since several may apply and disagree.
import { splatIfVector } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import { ConstantExpr } from "../constants/expressions";
import { ConstantFP, type ConstantInt, floatConstant } from "../constants/scalars";
import { constNull, poison, undef } from "../constants/special";
import { Opcode } from "../instructions/opcodes";
import { negateFloat } from "../numeric/float";
import {
  addFloats,
  divideFloats,
  type FloatOperation,
  multiplyFloats,
  remainderOfFloats,
  subtractFloats,
} from "../numeric/float-arithmetic";
import { i1 } from "../types/factories";
import type { FloatType } from "../types/type";
import { assumedAlignment } from "./globals";
import { foldIntegers } from "./integers";
import {
  asExpr,
  asFloat,
  asGlobal,
  asInt,
  countsAsExpr,
  intOf,
  isFixedVector,
  isPoison,
  isUndefined,
  operandsOf,
  scalarOf,
} from "./shapes";
import { foldLanes } from "./vectors";

/** Whether the operands of `opcode` may change places. */
export function isCommutativeOpcode(opcode: Opcode): boolean {
  return isAssociative(opcode) || opcode === Opcode.FAdd || opcode === Opcode.FMul;
}

function isAssociative(opcode: Opcode): boolean {
  return opcode === Opcode.Add || opcode === Opcode.Mul || (opcode >= Opcode.And && opcode <= Opcode.Xor);
}

function isDivision(opcode: Opcode): boolean {
  return opcode === Opcode.UDiv || opcode === Opcode.SDiv;
}

function isRemainder(opcode: Opcode): boolean {
  return opcode === Opcode.URem || opcode === Opcode.SRem;
}

function isShift(opcode: Opcode): boolean {
  return opcode === Opcode.Shl || opcode === Opcode.LShr || opcode === Opcode.AShr;
}

/** Whether there is a constant expression for the binary `opcode`. */
export function isBinaryExprOpcode(opcode: Opcode): boolean {
  return opcode === Opcode.Add || opcode === Opcode.Sub || opcode === Opcode.Xor;
}

/** `add`, `sub` or `xor` of two constants: their result if it is known, and otherwise the expression. */
export function getBinaryExpr(opcode: Opcode, lhs: Constant, rhs: Constant, flags = 0): Constant {
  const rebuild = ([a, b]: Constant[]): Constant => getBinaryExpr(opcode, a, b, flags);
  return simplifyBinary(opcode, lhs, rhs) ?? new ConstantExpr(lhs.type, opcode, [lhs, rhs], { flags, rebuild });
}

/** Any binary operator on two constants, if a constant can stand for the result. */
export function foldBinary(opcode: Opcode, lhs: Constant, rhs: Constant, flags = 0): Constant | undefined {
  return isBinaryExprOpcode(opcode) ? getBinaryExpr(opcode, lhs, rhs, flags) : simplifyBinary(opcode, lhs, rhs);
}

/** `fneg` of a constant, if it is known. */
export function foldFNeg(operand: Constant): Constant | undefined {
  if (isUndefined(operand)) return operand;
  const float = asFloat(operand);
  if (float !== undefined) return new ConstantFP(float.type, negateFloat(float.type.format, float.bits));
  return operand.type.kind === "vector" ? foldLanes(operand.type, [operand], foldFNeg) : undefined;
}

function simplifyBinary(opcode: Opcode, lhs: Constant, rhs: Constant): Constant | undefined {
  const { type } = lhs;
  const [lhsInt, rhsInt] = [asInt(lhs), asInt(rhs)];
  if (lhsInt && rhsInt) return foldIntegers(opcode, lhsInt, rhsInt);
  if (isCommutativeOpcode(opcode) && isIdentity(opcode, lhs)) return rhs;
  if (isIdentity(opcode, rhs)) return lhs;
  if (isPoison(lhs) || isPoison(rhs)) return poison(type);
  if (!isFixedVector(type) && (isUndefined(lhs) || isUndefined(rhs))) return withUndef(opcode, lhs, rhs);
  if (lhsInt && isCommutativeOpcode(opcode)) return foldBinary(opcode, rhs, lhs);
  if (lhsInt?.isZero && (isShift(opcode) || isDivision(opcode) || isRemainder(opcode))) return lhs;
  const [lhsFloat, rhsFloat] = [asFloat(lhs), asFloat(rhs)];
  if (lhsFloat && rhsFloat) return foldFloats(opcode, lhsFloat, rhsFloat);
  if (type.kind === "vector") {
    if ((isDivision(opcode) || isRemainder(opcode)) && rhs.isNullValue) return poison(type);
    if (!type.scalable || (lhs.splatValue && rhs.splatValue)) {
      return foldLanes(type, [lhs, rhs], (a, b) => foldBinary(opcode, a, b));
    }
  }
  return (rhsInt && withKnownRight(opcode, lhs, rhsInt)) ?? withExpressions(opcode, lhs, rhs);
}

/** Whether `operand`, on the right of `opcode`, leaves the left operand as it is. */
export function isIdentity(opcode: Opcode, operand: Constant): boolean {
  switch (opcode) {
    case Opcode.And:
      return operand.isAllOnesValue;
    case Opcode.Mul:
    case Opcode.UDiv:
    case Opcode.SDiv:
      return asInt(scalarOf(operand))?.isOne === true;
    case Opcode.FAdd:
      return isFloatValue(operand, -0);
    case Opcode.FMul:
    case Opcode.FDiv:
      return isFloatValue(operand, 1);
    case Opcode.URem:
    case Opcode.SRem:
    case Opcode.FRem:
      return false;
    default:
      return operand.isNullValue;
  }
}

/** Whether `constant` is exactly `value`, in every lane. */
export function isFloatValue(constant: Constant, value: number): boolean {
  const float = asFloat(scalarOf(constant));
  return float !== undefined && float.bits === floatConstant(float.type, value).bits;
}

/** One operand or both are `undef`, which may be taken for whatever value suits. */
function withUndef(opcode: Opcode, lhs: Constant, rhs: Constant): Constant {
  const { type } = lhs;
  const areBothUndef = isUndefined(lhs) && isUndefined(rhs);
  if (isShift(opcode)) return isUndefined(rhs) ? poison(type) : constNull(type);
  if (isDivision(opcode) || isRemainder(opcode)) {
    return isUndefined(rhs) || rhs.isNullValue ? poison(type) : constNull(type);
  }
  if (areBothUndef) return opcode === Opcode.Xor ? constNull(type) : lhs;
  switch (opcode) {
    case Opcode.Add:
    case Opcode.Sub:
    case Opcode.Xor:
      return undef(type);
    case Opcode.And:
      return constNull(type);
    case Opcode.Or:
      return intOf(type, -1);
    case Opcode.Mul: {
      // An odd factor can give every value; an even one cannot.
      const factor = asInt(scalarOf(isUndefined(lhs) ? rhs : lhs));
      return factor !== undefined && (factor.sextValue & 1n) === 1n ? undef(type) : constNull(type);
    }
    default:
      if (opcode === Opcode.FSub && isFloatValue(lhs, -0)) return rhs;
      return splatIfVector(type, floatConstant(type.scalarType as FloatType, NaN));
  }
}

function floatOperation(opcode: Opcode): FloatOperation {
  if (opcode === Opcode.FAdd) return addFloats;
  if (opcode === Opcode.FSub) return subtractFloats;
  if (opcode === Opcode.FMul) return multiplyFloats;
  return opcode === Opcode.FDiv ? divideFloats : remainderOfFloats;
}

function numberResult(opcode: Opcode, a: number, b: number): number {
  if (opcode === Opcode.FAdd) return a + b;
  if (opcode === Opcode.FSub) return a - b;
  if (opcode === Opcode.FMul) return a * b;
  return opcode === Opcode.FDiv ? a / b : a % b;
}

function foldFloats(opcode: Opcode, lhs: ConstantFP, rhs: ConstantFP): Constant | undefined {
  const { type } = lhs;
  const { format } = type;
  if (format === "ppc_fp128") return undefined;
  // JavaScript's arithmetic is exact but for a NaN's bits. A double has over twice a float's digits, so rounding the
  // result a second time does no harm.
  const number = format === "double" || format === "float" ? numberResult(opcode, lhs.value, rhs.value) : NaN;
  if (!Number.isNaN(number)) return floatConstant(type, number);
  return new ConstantFP(type, floatOperation(opcode)(format, lhs.bits, rhs.bits));
}

/** The right operand is a number, and the left one an expression. */
function withKnownRight(opcode: Opcode, lhs: Constant, rhs: ConstantInt): Constant | undefined {
  if (isDivision(opcode) || isRemainder(opcode)) {
    if (rhs.isZero) return poison(rhs.type);
    return rhs.isOne ? constNull(rhs.type) : undefined;
  }
  if ((opcode === Opcode.And || opcode === Opcode.Mul) && rhs.isZero) return rhs;
  if (opcode === Opcode.Or && rhs.isAllOnesValue) return rhs;
  if (opcode !== Opcode.And) return undefined;
  const address = asExpr(lhs, Opcode.PtrToInt) ?? asExpr(lhs, Opcode.PtrToAddr);
  const global = address && asGlobal(operandsOf(address)[0]);
  return global && rhs.zextValue < assumedAlignment(global) ? constNull(rhs.type) : undefined;
}

function withExpressions(opcode: Opcode, lhs: Constant, rhs: Constant): Constant | undefined {
  const inner = asExpr(lhs, opcode);
  if (inner !== undefined && isAssociative(opcode)) {
    // (a + b) + c becomes a + (b + c) if the latter sum folds.
    const [a, b] = operandsOf(inner);
    const joined = getBinaryExpr(opcode, b, rhs);
    if (!asExpr(joined, opcode)) return getBinaryExpr(opcode, a, joined);
  }
  if (!countsAsExpr(lhs) && countsAsExpr(rhs) && isCommutativeOpcode(opcode)) return simplifyBinary(opcode, rhs, lhs);
  if (lhs.type !== i1) return undefined;
  // In one bit, the only shift that is defined is by 0, and the only division by 1.
  if (opcode === Opcode.Add || opcode === Opcode.Sub) return getBinaryExpr(Opcode.Xor, lhs, rhs);
  if (isShift(opcode) || isDivision(opcode)) return lhs;
  return isRemainder(opcode) ? constNull(i1) : undefined;
}
