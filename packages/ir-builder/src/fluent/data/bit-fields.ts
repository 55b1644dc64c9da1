// A bit-field is read and written through the bytes that hold its bits and no others, so that a store never touches
// a neighbouring member that is not a bit-field.
import { type IntType, intType, type Type, type Value, voidType } from "ir-core";
import type { MemoryOptions } from "../../builder/index";
import type { FunctionBuilder } from "../function-builder";
import type { BitRange } from "./members";

/** The integer type of the bytes that hold `bits`. */
export function unitOf({ start, width }: BitRange): IntType {
  return intType(8 * Math.ceil((start + width) / 8));
}

/** Reads the bit-field at `pointer`, as a `type`. */
export function loadBits(
  b: FunctionBuilder,
  pointer: Value,
  type: Type,
  bits: BitRange,
  options: MemoryOptions,
): Value {
  const unit = unitOf(bits);
  const loaded = b.createLoad<Type>(unit, pointer, { ...options, name: undefined });
  const above = unit.bits - bits.width - lowestBit(b, bits);
  const below = unit.bits - bits.width;
  const atTop = above === 0 ? loaded : b.createShl(loaded, above);
  const atBottom = below === 0 ? atTop : bits.signed ? b.createAShr(atTop, below) : b.createLShr(atTop, below);
  return bits.signed ? b.createSExtOrTrunc(atBottom, type) : b.createZExtOrTrunc(atBottom, type);
}

/** Writes the low bits of `value` to the bit-field at `pointer`. */
export function storeBits(
  b: FunctionBuilder,
  pointer: Value,
  value: Value,
  bits: BitRange,
  options: MemoryOptions,
): void {
  const unit = unitOf(bits);
  const shift = lowestBit(b, bits);
  const mask = ((1n << BigInt(bits.width)) - 1n) << BigInt(shift);
  b._prepare("store", voidType, options);
  if (bits.width === unit.bits) return void b.createStore(b.createZExtOrTrunc(value, unit), pointer, options);
  const kept = b.createAnd(b.createLoad<Type>(unit, pointer, options), BigInt.asUintN(unit.bits, ~mask));
  const resized = b.createZExtOrTrunc<Type>(value, unit);
  const placed = b.createAnd(shift === 0 ? resized : b.createShl(resized, shift), mask);
  b.createStore(b.createOr(kept, placed), pointer, options);
}

/** Where the field starts in its unit, from the least significant bit. A big-endian target fills a unit from the top. */
function lowestBit(b: FunctionBuilder, bits: BitRange): number {
  return b._layout.isLittleEndian ? bits.start : unitOf(bits).bits - bits.start - bits.width;
}
