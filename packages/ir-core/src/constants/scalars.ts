import { IRError, refuse, show } from "../errors";
import { canonicalFloatBits, floatFromNumber, floatToNumber } from "../numeric/float";
import { floatText } from "../numeric/float-text";
import type { ByteType, FloatType, IntType, Type } from "../types/type";
import { ValueKind } from "../values/value-kind";
import { Constant } from "./constant";

/** An integer constant. */
export class ConstantInt<T extends Type = IntType> extends Constant<T> {
  declare readonly type: IntType;
  /** @internal The signed value: a number if it is a safe integer, and a bigint only otherwise. */
  readonly _value: number | bigint;

  /** @internal */
  constructor(type: IntType, value: number | bigint) {
    super(type, ValueKind.ConstantInt);
    this._value = value;
  }

  /** The value, read as signed. That of `i1 true` is -1. */
  get sextValue(): bigint {
    return BigInt(this._value);
  }

  /** The value, read as unsigned. */
  get zextValue(): bigint {
    return BigInt.asUintN(this.type.bits, BigInt(this._value));
  }

  /** Whether the value is 0. */
  get isZero(): boolean {
    return this._value === 0;
  }

  /** Whether the value is 1. */
  get isOne(): boolean {
    return this._value === (this.type.bits === 1 ? -1 : 1);
  }

  override get isNullValue(): boolean {
    return this._value === 0;
  }

  override get isAllOnesValue(): boolean {
    return this._value === -1;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return other._value === this._value;
  }

  /** @internal */
  override _reference(): string {
    return String(this.type.bits === 1 ? this._value !== 0 : this._value);
  }
}

/** A constant of a byte type, which is written as the integer with the same bits. */
export class ConstantByte<T extends Type = ByteType> extends Constant<T> {
  declare readonly type: ByteType;
  /** The bits, as an unsigned integer. */
  readonly bits: bigint;

  /** @internal */
  constructor(type: ByteType, bits: bigint) {
    super(type, ValueKind.ConstantByte);
    this.bits = bits;
  }

  override get isNullValue(): boolean {
    return this.bits === 0n;
  }

  override get isAllOnesValue(): boolean {
    return BigInt.asIntN(this.type.bits, this.bits) === -1n;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return other.bits === this.bits;
  }

  /** @internal */
  override _reference(): string {
    return String(BigInt.asIntN(this.type.bits, this.bits));
  }
}

/** A floating-point constant. It is kept as bits, so that a NaN keeps its payload. */
export class ConstantFP<T extends Type = FloatType> extends Constant<T> {
  declare readonly type: FloatType;
  /** The bits, as an unsigned integer. */
  readonly bits: bigint;

  /** @internal */
  constructor(type: FloatType, bits: bigint) {
    super(type, ValueKind.ConstantFP);
    this.bits = bits;
  }

  /** The nearest JavaScript number. */
  get value(): number {
    return floatToNumber(this.type.format, this.bits);
  }

  override get isNullValue(): boolean {
    return this.bits === 0n;
  }

  override get isAllOnesValue(): boolean {
    return BigInt.asIntN(this.type.bits, this.bits) === -1n;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return other.bits === this.bits;
  }

  /** @internal */
  override _reference(): string {
    return floatText(this.type.format, this.bits);
  }
}

// Each integer type shares its constants from -128 to 383, which are most of those in a program.
const SMALL_OFFSET = 128;
const SMALL_COUNT = 512;
const MAX_SAFE = BigInt(Number.MAX_SAFE_INTEGER);

/** The constant for `value`, which is a safe integer in the signed range of `type`. */
function signedConstant(type: IntType, value: number): ConstantInt {
  const slot = value + SMALL_OFFSET;
  if (slot < 0 || slot >= SMALL_COUNT) return new ConstantInt(type, value);
  const small = (type._smallConstants ??= new Array<ConstantInt | undefined>(SMALL_COUNT).fill(undefined));
  return (small[slot] ??= new ConstantInt(type, value | 0));
}

/** The constant with the low bits of the whole number `value`. */
export function wrappedInt(type: IntType, value: number | bigint): ConstantInt {
  const { bits } = type;
  if (typeof value === "number") {
    if (bits <= 32) return signedConstant(type, (value << (32 - bits)) >> (32 - bits));
    if (value === (value | 0)) return signedConstant(type, value);
  }
  const signed = BigInt.asIntN(bits, BigInt(value));
  return signed >= -MAX_SAFE && signed <= MAX_SAFE
    ? signedConstant(type, Number(signed))
    : new ConstantInt(type, signed);
}

/** Why `value` is no literal of `type`. It must fit the signed range or, unless `signed`, the unsigned one. */
export function intLiteralProblem(type: IntType | ByteType, value: unknown, signed = false): string | undefined {
  const { bits } = type;
  if (typeof value === "number") {
    if (value === (value | 0) && bits >= 32) return undefined;
    if (!Number.isInteger(value)) return `${value} is not a whole number, so it is no ${type}`;
    if (!Number.isSafeInteger(value))
      return `${value} is not a safe integer, so it may have been rounded; pass a bigint`;
  } else if (typeof value !== "bigint") {
    return typeof value === "boolean" && bits === 1 && type.kind === "int"
      ? undefined
      : `${show(value)} is no literal of type ${type}`;
  }
  const exact = BigInt(value);
  if (BigInt.asIntN(bits, exact) === exact) return undefined;
  if (exact < 0n || BigInt.asUintN(bits, exact) !== exact) return `${value} is out of range for ${type}`;
  return signed ? `${value} is out of the signed range of ${type}, and the operation is signed` : undefined;
}

/** The checked constant `value`. */
export function intConstant<T extends IntType>(type: T, value: number | bigint | boolean): ConstantInt<T> {
  const problem = intLiteralProblem(type, value);
  if (problem !== undefined) throw new IRError(`${type}.const: ${problem}`);
  return wrappedInt(type, typeof value === "boolean" ? Number(value) : value);
}

/** The constant with the low bits of the whole number `value`. */
export function wrappedByte(type: ByteType, value: number | bigint): ConstantByte {
  return new ConstantByte(type, BigInt.asUintN(type.bits, BigInt(value)));
}

/** The checked constant `value`. */
export function byteConstant<T extends ByteType>(type: T, value: number | bigint): ConstantByte<T> {
  refuse(`${type}.const`, intLiteralProblem(type, value));
  return wrappedByte(type, value);
}

/** The constant nearest to `value`. */
export function floatConstant<T extends FloatType>(type: T, value: number): ConstantFP<T> {
  if (typeof value !== "number") throw new IRError(`${type}.const: expected a number, got ${show(value)}`);
  return new ConstantFP(type, floatFromNumber(type.format, value));
}

/** The constant with exactly these bits. */
export function floatFromBits<T extends FloatType>(type: T, bits: number | bigint): ConstantFP<T> {
  const isWhole = typeof bits === "bigint" || Number.isSafeInteger(bits);
  if (!isWhole || BigInt.asUintN(type.bits, BigInt(bits)) !== BigInt(bits)) {
    throw new IRError(`${type}.fromBits: expected an unsigned integer of ${type.bits} bits, got ${show(bits)}`);
  }
  return new ConstantFP(type, canonicalFloatBits(type.format, BigInt(bits)));
}
