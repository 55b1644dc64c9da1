import { aggregateOf } from "../constants/aggregates";
import type { Constant } from "../constants/constant";
import { ConstantExpr } from "../constants/expressions";
import { constAllOnes } from "../constants/factories";
import {
  ConstantByte,
  ConstantFP,
  type ConstantInt,
  floatConstant,
  wrappedByte,
  wrappedInt,
} from "../constants/scalars";
import { constNull, poison, undef } from "../constants/special";
import { Opcode } from "../instructions/opcodes";
import { canonicalFloatBits, convertFloat, floatFromInteger, floatToInteger } from "../numeric/float";
import { ppcF128, vectorType } from "../types/factories";
import { haveSameShape } from "../types/queries";
import type { ByteType, FloatType, IntType, Type } from "../types/type";
import { asExpr, asFloat, asInt, isPoison, isUndefined, operandsOf } from "./shapes";
import { foldLanes } from "./vectors";

/** Whether there is a constant expression for the cast `opcode`. */
export function isCastExprOpcode(opcode: Opcode): boolean {
  switch (opcode) {
    case Opcode.Trunc:
    case Opcode.PtrToInt:
    case Opcode.PtrToAddr:
    case Opcode.IntToPtr:
    case Opcode.BitCast:
    case Opcode.AddrSpaceCast:
      return true;
    default:
      return false;
  }
}

/** A cast that has an expression: its result if that is known, and otherwise the expression. */
export function getCastExpr(opcode: Opcode, value: Constant, type: Type): Constant {
  const rebuild = ([operand]: Constant[]): Constant => getCastExpr(opcode, operand, type);
  return simplifyCast(opcode, value, type) ?? new ConstantExpr(type, opcode, [value], { rebuild });
}

/** Any cast of a constant, if a constant can stand for the result. */
export function foldCast(opcode: Opcode, value: Constant, type: Type): Constant | undefined {
  return isCastExprOpcode(opcode) ? getCastExpr(opcode, value, type) : simplifyCast(opcode, value, type);
}

function simplifyCast(opcode: Opcode, value: Constant, type: Type): Constant | undefined {
  if (value.type === type) return value;
  if (isPoison(value)) return poison(type);
  if (isUndefined(value)) return reachesEveryValue(opcode) ? undef(type) : constNull(type);
  // Null need not be zero in another address space.
  if (value.isNullValue && type.kind !== "x86_amx" && opcode !== Opcode.AddrSpaceCast) return constNull(type);
  const inner = asExpr(value);
  const merged = inner && mergedCast(inner, opcode, type);
  if (inner && merged) return getCastExpr(merged, operandsOf(inner)[0], type);
  if (type.kind === "vector" && haveSameShape(type, value.type) && (!inner || value.splatValue)) {
    return foldLanes(type, [value], (lane) => foldCast(opcode, lane, type.element));
  }
  if (opcode === Opcode.BitCast) return simplifyBitCast(value, type);
  const int = asInt(value);
  if (int !== undefined) return castInt(opcode, int, type);
  const float = asFloat(value);
  return float && castFloat(opcode, float, type);
}

/** Whether `undef` stays `undef`. The other casts cannot give every bit pattern, so zero is picked. */
function reachesEveryValue(opcode: Opcode): boolean {
  return opcode !== Opcode.ZExt && opcode !== Opcode.SExt && opcode !== Opcode.UIToFP && opcode !== Opcode.SIToFP;
}

/** The one cast that does the work of the expression `first` and then of `second`, whatever the data layout. */
export function mergedCast(first: ConstantExpr, second: Opcode, type: Type): Opcode | undefined {
  if (second === Opcode.Trunc) {
    return first.opcode === Opcode.Trunc || first.opcode === Opcode.PtrToInt ? first.opcode : undefined;
  }
  // Bytes lie between types that have no bitcast to each other, such as pointers and integers.
  if (first.type.scalarType.kind === "byte") return undefined;
  if (first.opcode !== second || (second !== Opcode.BitCast && second !== Opcode.AddrSpaceCast)) return undefined;
  return operandsOf(first)[0].type === type ? Opcode.BitCast : second;
}

function castInt(opcode: Opcode, value: ConstantInt, type: Type): Constant | undefined {
  const isSigned = opcode === Opcode.SExt || opcode === Opcode.SIToFP;
  const number = isSigned || value._value >= 0 ? value._value : value.zextValue;
  if (type.kind === "int") return wrappedInt(type, number);
  if (type.kind !== "float") return undefined;
  if (typeof number === "number" && type !== ppcF128) return floatConstant(type, number);
  return new ConstantFP(type, floatFromInteger(type.format, BigInt(number)));
}

function castFloat(opcode: Opcode, { type: { format }, bits }: ConstantFP, type: Type): Constant {
  if (type.kind === "float") return new ConstantFP(type, convertFloat(format, bits, type.format));
  const whole = floatToInteger(format, bits);
  const wrap = opcode === Opcode.FPToSI ? "asIntN" : "asUintN";
  const fits = whole !== undefined && BigInt[wrap]((type as IntType).bits, whole) === whole;
  return fits ? wrappedInt(type as IntType, whole) : poison(type);
}

function simplifyBitCast(value: Constant, type: Type): Constant | undefined {
  if (value.type.scalarType.kind === "pointer" || type.scalarType.kind === "pointer") return undefined;
  if (value.isAllOnesValue && type.kind !== "x86_amx") return constAllOnes(type);
  const bits = bitsOf(value);
  if (bits === undefined || type.kind === "x86_amx") return undefined;
  if (type.kind === "vector") return getCastExpr(Opcode.BitCast, aggregateOf(vectorType(value.type, 1), [value]), type);
  // The order of the halves of a ppc_fp128 depends on the target. LLVM also leaves half to bfloat as it is.
  const stays = value.type === ppcF128 || type === ppcF128 || value.type.kind === type.kind;
  return stays ? undefined : fromBits(type as IntType | ByteType | FloatType, bits);
}

/** The bits of an integer, byte or float constant. */
export function bitsOf(value: Constant): bigint | undefined {
  if (value instanceof ConstantByte) return value.bits;
  return asInt(value)?.zextValue ?? asFloat(value)?.bits;
}

/** The integer, byte or float with the low bits of `bits`. */
export function fromBits(type: IntType | ByteType | FloatType, bits: bigint): Constant {
  if (type.kind === "byte") return wrappedByte(type, bits);
  if (type.kind === "int") return wrappedInt(type, bits);
  return new ConstantFP(type, canonicalFloatBits(type.format, BigInt.asUintN(type.bits, bits)));
}
