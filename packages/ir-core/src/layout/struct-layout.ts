import { checkIndex, checkRange } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";

/** Where the fields of a struct lie. Sizes and offsets are in bytes unless their name says bits. */
export class StructLayout {
  /** The size, with the padding at the end. */
  readonly sizeInBytes: number;
  /** The greatest alignment that a field needs. */
  readonly alignment: number;
  /** Whether there is a gap between two fields, or after the last. */
  readonly hasPadding: boolean;
  /** The offset of each field. */
  readonly memberOffsets: readonly number[];
  /** @internal The size, never rounded. */
  readonly _size: bigint;
  /** @internal The offsets, never rounded. */
  readonly _offsets: readonly bigint[];

  /** @internal */
  constructor(fields: readonly { size: bigint; align: number }[]) {
    const offsets: bigint[] = [];
    let end = 0n;
    let used = 0n;
    this.alignment = 1;
    for (const { size, align } of fields) {
      const offset = alignTo(end, align);
      offsets.push(offset);
      end = offset + size;
      used += size;
      this.alignment = Math.max(this.alignment, align);
    }
    this._size = alignTo(end, this.alignment);
    this._offsets = offsets;
    this.sizeInBytes = Number(this._size);
    this.hasPadding = used !== this._size;
    this.memberOffsets = Object.freeze(offsets.map(Number));
    Object.freeze(this);
  }

  /** The size in bits. */
  get sizeInBits(): number {
    return this.sizeInBytes * 8;
  }

  /** The offset of field `index`. */
  getElementOffset(index: number): number {
    checkIndex("getElementOffset: field", index, this.memberOffsets.length);
    return this.memberOffsets[index];
  }

  /** The offset of field `index`, in bits. */
  getElementOffsetInBits(index: number): number {
    return this.getElementOffset(index) * 8;
  }

  /** The index of the last field that starts at or before `offset`, which must lie inside the struct. */
  getElementContainingOffset(offset: number): number {
    checkRange("getElementContainingOffset: the offset", offset, 0, this.sizeInBytes - 1);
    const next = this.memberOffsets.findIndex((start) => start > offset);
    return (next < 0 ? this.memberOffsets.length : next) - 1;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `size` rounded up to a multiple of `align`. */
export function alignTo(size: bigint, align: number): bigint {
  const step = BigInt(align);
  return ((size + step - 1n) / step) * step;
}
