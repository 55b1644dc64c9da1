// The binary operators on two integers. As in LLVM, flags such as `nsw` play no part: `add nsw i8 127, 1` is -128.
import type { Constant } from "../constants/constant";
import { type ConstantInt, wrappedInt } from "../constants/scalars";
import { poison } from "../constants/special";
import { Opcode } from "../instructions/opcodes";

/** The result of an integer operator; `poison` for a division by zero or that overflows, or a shift too far. */
export function foldIntegers(opcode: Opcode, lhs: ConstantInt, rhs: ConstantInt): Constant {
  const { type } = lhs;
  const small = smallResult(opcode, type.bits, lhs._value, rhs._value);
  const result = small ?? exactResult(opcode, lhs, rhs);
  return result === undefined ? poison(type) : wrappedInt(type, result);
}

function isInt32(value: number | bigint): value is number {
  return typeof value === "number" && (value | 0) === value;
}

/** The common cases, without bigints. It leaves the others to `exactResult`. */
function smallResult(opcode: Opcode, bits: number, a: number | bigint, b: number | bigint): number | undefined {
  if (!isInt32(a) || !isInt32(b)) return undefined;
  switch (opcode) {
    case Opcode.Add:
      return a + b;
    case Opcode.Sub:
      return a - b;
    case Opcode.Mul:
      return bits <= 32 || isInt32(a * b) ? Math.imul(a, b) : undefined;
    case Opcode.And:
      return a & b;
    case Opcode.Or:
      return a | b;
    case Opcode.Xor:
      return a ^ b;
    case Opcode.Shl:
      return b >= 0 && b < Math.min(bits, 32) && (bits <= 32 || (a << b) >> b === a) ? a << b : undefined;
    case Opcode.AShr:
      return b >= 0 && b < Math.min(bits, 32) ? a >> b : undefined;
    default:
      return a >= 0 && b > 0 ? positiveResult(opcode, bits, a, b) : undefined;
  }
}

/** With no negative operand, the signed and unsigned operators agree. */
function positiveResult(opcode: Opcode, bits: number, a: number, b: number): number | undefined {
  if (opcode === Opcode.LShr) return b < Math.min(bits, 32) ? a >> b : undefined;
  return opcode === Opcode.UDiv || opcode === Opcode.SDiv ? Math.trunc(a / b) : a % b;
}

function exactResult(opcode: Opcode, lhs: ConstantInt, rhs: ConstantInt): bigint | undefined {
  const a = lhs.sextValue;
  const b = rhs.sextValue;
  switch (opcode) {
    case Opcode.Add:
      return a + b;
    case Opcode.Sub:
      return a - b;
    case Opcode.Mul:
      return a * b;
    case Opcode.And:
      return a & b;
    case Opcode.Or:
      return a | b;
    case Opcode.Xor:
      return a ^ b;
    case Opcode.UDiv:
    case Opcode.URem:
      if (b === 0n) return undefined;
      return opcode === Opcode.UDiv ? lhs.zextValue / rhs.zextValue : lhs.zextValue % rhs.zextValue;
    case Opcode.SDiv:
    case Opcode.SRem:
      // In one bit, -1 is also 1, and LLVM lets that reading win.
      if (b === 0n || (!rhs.isOne && BigInt.asIntN(lhs.type.bits, a / b) !== a / b)) return undefined;
      return opcode === Opcode.SDiv ? a / b : a % b;
    default:
      if (b < 0n || b >= lhs.type.bits) return undefined;
      if (opcode === Opcode.Shl) return a << b;
      return (opcode === Opcode.LShr ? lhs.zextValue : a) >> b;
  }
}
