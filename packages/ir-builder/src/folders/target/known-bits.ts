// The bits of a constant that are known before linking, such as the low zeros in the address of an aligned global.
import { type Constant, type ConstantExpr, type DataLayout, type GlobalAlias, Opcode, ValueKind } from "ir-core";
import {
  addressSpaceOf,
  asExpr,
  asGlobal,
  asInt,
  bitLength,
  clamp,
  exactAllocSizeOf,
  integerRange,
  isPoison,
  knownAlignment,
  laneBits,
  lowMask,
  operandsOf,
  scalarOf,
  trailingZeros,
} from "ir-core/internal";
import { indexBits, stepOffset, stepsOf } from "./offsets";

/** The masks of the bits that are surely 0 and surely 1, in every lane. */
export interface KnownBits {
  readonly width: number;
  readonly zeros: bigint;
  readonly ones: bigint;
}

/** LLVM looks no deeper into an expression. */
const MAX_DEPTH = 6;

function exactly(width: number, value: bigint): KnownBits {
  return { width, zeros: BigInt.asUintN(width, ~value), ones: BigInt.asUintN(width, value) };
}

function unknown(width: number): KnownBits {
  return { width, zeros: 0n, ones: 0n };
}

function inverted({ width, zeros, ones }: KnownBits): KnownBits {
  return { width, zeros: ones, ones: zeros };
}

/** Truncates, or extends with zeros. */
function resized(known: KnownBits, width: number): KnownBits {
  const zeros = BigInt.asUintN(width, known.zeros | ~lowMask(known.width));
  return { width, zeros, ones: BigInt.asUintN(width, known.ones) };
}

/** A bit of a sum is known if both operands' bits are, and the least and the greatest sum carry the same into it. */
function sum(a: KnownBits, b: KnownBits, carry = 0n): KnownBits {
  const least = a.ones + b.ones + carry;
  const greatest = ~a.zeros + ~b.zeros + carry;
  const sameCarry = ~(least ^ a.ones ^ b.ones ^ greatest ^ a.zeros ^ b.zeros);
  const mask = (a.zeros | a.ones) & (b.zeros | b.ones) & sameCarry;
  return { width: a.width, zeros: ~least & mask, ones: least & mask };
}

/** The known low bits of a factor fix as many of the product, and more for each low zero of the other. */
function scaled(known: KnownBits, factor: bigint): KnownBits {
  const { width } = known;
  if (factor === 0n) return exactly(width, 0n);
  const low = lowMask(Math.min(width, trailingZeros(~(known.zeros | known.ones)) + trailingZeros(factor)));
  const high = lowMask(width) & ~lowMask(bitLength(BigInt.asUintN(width, ~known.zeros) * factor));
  const product = known.ones * factor;
  return { width, zeros: (~product & low) | high, ones: product & low };
}

/** What is known of an integer, a pointer, or a vector of them. */
export function knownBits(constant: Constant, layout: DataLayout, depth = 0): KnownBits {
  const { type } = constant;
  const width = type.scalarType.kind === "pointer" ? layout.getPointerSizeInBits(addressSpaceOf(type)) : laneBits(type);
  const int = asInt(scalarOf(constant));
  if (int !== undefined || constant.isNullValue) return exactly(width, int?.sextValue ?? 0n);
  if (constant.valueId === ValueKind.ConstantVector) return commonBits(constant.operands() as Constant[], width);
  if (depth === MAX_DEPTH) return unknown(width);
  if (constant.valueId === ValueKind.GlobalAlias) {
    const alias = constant as GlobalAlias;
    return alias.isInterposable ? unknown(width) : knownBits(alias.aliasee, layout, depth + 1);
  }
  const global = asGlobal(constant);
  if (global !== undefined)
    return { width, zeros: BigInt.asUintN(width, BigInt(knownAlignment(global, layout) - 1)), ones: 0n };
  const expr = asExpr(constant);
  return expr === undefined ? unknown(width) : expressionBits(expr, width, layout, depth + 1);
}

function commonBits(lanes: readonly Constant[], width: number): KnownBits {
  let zeros = lowMask(width);
  let ones = zeros;
  for (const lane of lanes.filter((each) => !isPoison(each))) {
    const value = asInt(lane)?.sextValue;
    if (value === undefined) return unknown(width);
    zeros &= ~value;
    ones &= value;
  }
  return { width, zeros, ones };
}

function expressionBits(expr: ConstantExpr, width: number, layout: DataLayout, depth: number): KnownBits {
  const operand = (index: number): KnownBits => knownBits(operandsOf(expr)[index], layout, depth);
  switch (expr.opcode) {
    case Opcode.Trunc:
    case Opcode.PtrToInt:
    case Opcode.PtrToAddr:
    case Opcode.IntToPtr:
      return resized(operand(0), width);
    case Opcode.Add:
    case Opcode.Sub:
      return arithmeticBits(expr, operand(0), operand(1));
    case Opcode.Xor: {
      const [a, b] = [operand(0), operand(1)];
      return { width, zeros: (a.zeros & b.zeros) | (a.ones & b.ones), ones: (a.zeros & b.ones) | (a.ones & b.zeros) };
    }
    case Opcode.GetElementPtr:
      return addressBits(expr, operand(0), layout, depth);
    default:
      return unknown(width);
  }
}

/** The least and the greatest number that has these bits. */
function bounds({ width, zeros, ones }: KnownBits, isSigned: boolean): [bigint, bigint] {
  if (!isSigned) return [ones, BigInt.asUintN(width, ~zeros)];
  const unknownSign = (1n << BigInt(width - 1)) & ~(zeros | ones);
  return [BigInt.asIntN(width, ones | unknownSign), BigInt.asIntN(width, ~zeros & ~unknownSign)];
}

/** Adds the high bits that all the numbers between `a` and `b` share. */
function withinRange(known: KnownBits, a: bigint, b: bigint): KnownBits {
  const { width, zeros, ones } = known;
  const shared = lowMask(width) & ~lowMask(bitLength(BigInt.asUintN(width, a ^ b)));
  return { width, zeros: zeros | (~a & shared), ones: ones | (a & shared) };
}

/** An `add` or `sub` that does not wrap stays on one side of its operands, which can fix its high bits. */
function arithmeticBits({ opcode, flags }: ConstantExpr, a: KnownBits, b: KnownBits): KnownBits {
  const isAdd = opcode === Opcode.Add;
  const resultBounds = (isSigned: boolean): bigint[] => {
    const [[aLeast, aGreatest], [bLeast, bGreatest]] = [bounds(a, isSigned), bounds(b, isSigned)];
    const exact = isAdd ? [aLeast + bLeast, aGreatest + bGreatest] : [aLeast - bGreatest, aGreatest - bLeast];
    return exact.map((value) => clamp(value, integerRange(a.width, isSigned)));
  };
  let known = isAdd ? sum(a, b) : sum(a, inverted(b), 1n);
  if (flags.nuw) known = withinRange(known, resultBounds(false)[isAdd ? 0 : 1], isAdd ? -1n : 0n);
  if (flags.nsw) {
    const [[least, greatest], [lowest, highest]] = [resultBounds(true), integerRange(a.width, true)];
    if (least >= 0n) known = withinRange(known, least, highest);
    if (greatest < 0n) known = withinRange(known, lowest, greatest);
  }
  // Bits that contradict each other mean that the expression is poison, and any value will do.
  return (known.zeros & known.ones) === 0n ? known : exactly(a.width, 0n);
}

/** The indices change only as many low bits of the pointer as the index type has. */
function addressBits(gep: ConstantExpr, base: KnownBits, layout: DataLayout, depth: number): KnownBits {
  const width = indexBits(gep.type, layout);
  let low = resized(base, width);
  let constantOffset = 0n;
  for (const step of stepsOf(gep)) {
    const offset = stepOffset(step, layout);
    if (offset !== undefined) {
      constantOffset += offset;
      continue;
    }
    const index = knownBits(step.index, layout, depth);
    const extend = (mask: bigint): bigint => BigInt.asUintN(width, BigInt.asIntN(index.width, mask));
    const extended = { width, zeros: extend(index.zeros), ones: extend(index.ones) };
    low = sum(low, scaled(extended, BigInt.asUintN(width, exactAllocSizeOf(layout, step.type))));
  }
  low = sum(low, exactly(width, constantOffset));
  const high = ~lowMask(width);
  return { width: base.width, zeros: (base.zeros & high) | low.zeros, ones: (base.ones & high) | low.ones };
}
