import { IRError, refuse, show } from "../errors";
import { checkArgumentCount, refuseSurplusArguments } from "../surplus-arguments";
import { decodeText, encodeText, escapeText } from "../text/bytes";
import { arrayType, f32, f64, i16, i32, i64, i8 } from "../types/factories";
import { readSwitch } from "../types/options";
import { hasBits } from "../types/queries";
import {
  type ArrayType,
  type ByteType,
  type FloatType,
  type I8,
  type IntType,
  type Type,
  typeProblem,
} from "../types/type";
import { shortList } from "../values/describe";
import { ValueKind } from "../values/value-kind";
import { Constant } from "./constant";
import { type ConstantByte, ConstantFP, type ConstantInt, wrappedByte, wrappedInt } from "./scalars";
import { constNull } from "./special";

/** The bits of each element of a data array. */
export type RawData = Uint8Array | Uint16Array | Uint32Array | BigUint64Array;

/** A JavaScript typed array. */
export type TypedArray =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array
  | Float32Array
  | Float64Array;

const RAW_ARRAYS = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array, 64: BigUint64Array };

/** Whether an array of `type` can be stored as plain data. */
export function isDataElement(type: Type): type is IntType | ByteType | FloatType {
  return hasBits(type) && type.bits in RAW_ARRAYS;
}

/** An array of integers or floats of 8 to 64 bits, stored as bytes. Strings are of this kind. */
export class ConstantDataArray<T extends Type = ArrayType> extends Constant<T> {
  declare readonly type: ArrayType<IntType | ByteType | FloatType>;
  /** @internal Never changed, and never all zeros. */
  readonly _data: RawData;

  /** @internal */
  constructor(type: ArrayType, data: RawData) {
    super(type, ValueKind.ConstantDataArray);
    this._data = data;
  }

  /** Whether the elements are `i8` or `b8`. */
  get isString(): boolean {
    return this.type.element.bits === 8;
  }

  /** A copy of the elements' bytes, in this machine's byte order. */
  toBytes(): Uint8Array {
    return new Uint8Array(this._data.buffer, this._data.byteOffset, this._data.byteLength).slice();
  }

  /** The text of an `i8` array, with its final NUL if it has one. */
  getAsString(): string {
    if (!this.isString) throw new IRError(`getAsString: ${this.type} is not an array of i8`);
    return decodeText(this._data as Uint8Array);
  }

  override getAggregateElement(index: number): Constant | undefined {
    const bits = this._data[index] as number | bigint | undefined;
    const { element } = this.type;
    if (bits === undefined) return undefined;
    if (element.kind === "byte") return wrappedByte(element, bits);
    return element.kind === "int" ? wrappedInt(element, bits) : new ConstantFP(element, BigInt(bits));
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    for (let i = 0; i < this._data.length; i++) if (this._data[i] !== other._data[i]) return false;
    return true;
  }

  /** @internal */
  override _reference(): string {
    const { length } = this._data;
    if (!this.isString) return `[${shortList(length, (i) => String(this.getAggregateElement(i)))}]`;
    return `c"${escapeText(decodeText(this._data as Uint8Array, 0, Math.min(length, 40)))}${length > 40 ? "..." : ""}"`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The array with these bits, which it keeps. */
export function dataArrayOf(element: IntType | ByteType | FloatType, data: RawData): Constant {
  const type = arrayType(element, data.length);
  for (let i = 0; i < data.length; i++) if (data[i]) return new ConstantDataArray(type, data);
  return constNull(type);
}

/** The array of `elements`, which are all integer or float constants of type `element`. */
export function packElements(element: IntType | ByteType | FloatType, elements: readonly Constant[]): Constant {
  const data = new RAW_ARRAYS[element.bits as 8](elements.length) as RawData;
  const isWide = element.bits === 64;
  elements.forEach((constant, i) => {
    const bits =
      element.kind === "int" ? (constant as ConstantInt)._value : (constant as ConstantFP | ConstantByte).bits;
    data[i] = isWide ? BigInt(bits) : Number(bits);
  });
  return dataArrayOf(element, data);
}

/** The `i8` array of `text` in UTF-8, or of some bytes. It ends in a NUL unless `nullTerminated` is false. */
export function constString(
  text: string | Uint8Array,
  options?: { nullTerminated?: boolean },
): Constant<ArrayType<I8>> {
  checkArgumentCount("constString", arguments, 2);
  const isTerminated = readSwitch("constString", options, "nullTerminated", true);
  if (typeof text !== "string" && !(ArrayBuffer.isView(text) && text.BYTES_PER_ELEMENT === 1)) {
    throw new IRError(`constString: expected a string or bytes, got ${show(text)}`);
  }
  const bytes = typeof text === "string" ? encodeText(text) : text;
  const data = new Uint8Array(bytes.length + (isTerminated ? 1 : 0));
  data.set(bytes);
  return dataArrayOf(i8, data);
}

function naturalElement(data: TypedArray): IntType | FloatType {
  const isFloat = data[Symbol.toStringTag].startsWith("Float");
  const element = (isFloat ? [f32, f64] : [i8, i16, i32, i64]).find(({ bits }) => bits === data.BYTES_PER_ELEMENT * 8);
  if (element === undefined) throw new IRError(`constDataArray: cannot read a ${data[Symbol.toStringTag]}`);
  return element;
}

/**
 * The array with a copy of `data`. The element type is that of the typed array, unless `element` gives another of
 * the same width to read the bits as, such as `f16` for a `Uint16Array`.
 */
export function constDataArray(data: TypedArray, element?: IntType | ByteType | FloatType): Constant<ArrayType> {
  checkArgumentCount("constDataArray", arguments, 2);
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT === undefined) {
    throw new IRError(`constDataArray: expected a typed array, got ${show(data)}`);
  }
  const type = element === undefined ? naturalElement(data) : element;
  refuse("constDataArray", typeProblem(type));
  if (!isDataElement(type) || type.bits !== data.BYTES_PER_ELEMENT * 8) {
    throw new IRError(`constDataArray: a ${data[Symbol.toStringTag]} does not hold elements of type ${type}`);
  }
  const copy = new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  return dataArrayOf(type, new RAW_ARRAYS[type.bits as 8](copy.buffer));
}
