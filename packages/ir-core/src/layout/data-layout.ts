import { checkArray, checkRange, IRError, refuse, show } from "../errors";
import { checkArgumentCount, refuseSurplusArguments } from "../surplus-arguments";
import { inspectAsText } from "../text/inspect";
import { intType, MAX_ADDRESS_SPACE, withShapeOf } from "../types/factories";
import { isSized, primitiveSizeInBits } from "../types/queries";
import { type IntType, type PointerType, type StructType, type Type, typeProblem } from "../types/type";
import { type Alignments, type LayoutSpec, type PointerSpec, readLayoutSpec } from "./layout-spec";
import { alignTo, StructLayout } from "./struct-layout";

/** The size and alignments of a type. */
interface Measures extends Alignments {
  readonly bits: bigint;
  readonly storeSize: bigint;
  readonly allocSize: bigint;
  /** Set for a struct. */
  readonly fields: StructLayout | undefined;
}

/**
 * How a target lays out data in memory. It never changes. Sizes and alignments are in bytes unless their name says
 * bits. A scalable type gives its size for a `vscale` of 1, and a size over 2^53 is rounded.
 */
export class DataLayout {
  /** Whether the least significant byte comes first. */
  readonly isLittleEndian: boolean;
  /** The address space of `alloca`. */
  readonly allocaAddressSpace: number;
  /** The address space of functions. */
  readonly programAddressSpace: number;
  /** The address space of global variables that are given no other. */
  readonly globalsAddressSpace: number;
  /** The natural alignment of the stack, if the layout states one. */
  readonly stackAlignment: number | undefined;
  /** @internal */
  readonly _text: string;
  /** @internal */
  readonly _spec: LayoutSpec;
  /** @internal Weak, so that a layout keeps no named struct alive. */
  readonly _measures = new WeakMap<Type, Measures>();

  /** Reads a layout string, such as `"e-p:32:32-i64:64"`. The empty one stands for LLVM's defaults. */
  constructor(text?: string);
  constructor(text = "", ...surplus: unknown[]) {
    checkArgumentCount("new DataLayout", [text, ...surplus], 1);
    if (typeof text !== "string") throw new IRError(`a data layout must be a string, got ${show(text)}`);
    const spec = readLayoutSpec(text);
    if (typeof spec === "string") throw new IRError(`invalid data layout ${show(text)}: ${spec}`);
    this._text = text;
    this._spec = spec;
    this.isLittleEndian = spec.isLittleEndian;
    this.allocaAddressSpace = spec.allocaAddressSpace;
    this.programAddressSpace = spec.programAddressSpace;
    this.globalsAddressSpace = spec.globalsAddressSpace;
    this.stackAlignment = spec.stackAlignment;
    Object.freeze(this);
  }

  /** Whether the most significant byte comes first. */
  get isBigEndian(): boolean {
    return !this.isLittleEndian;
  }

  /** Whether the layout string is empty. */
  get isDefault(): boolean {
    return this._text === "";
  }

  /** The bits that hold a value of `type`: 1 for `i1`, 80 for `x86_fp80`. */
  getTypeSizeInBits(type: Type): number {
    return Number(this._measure(type, "getTypeSizeInBits").bits);
  }

  /** The bytes that a store of `type` may overwrite: 1 for `i1`, 10 for `x86_fp80`. */
  getTypeStoreSize(type: Type): number {
    return Number(this._measure(type, "getTypeStoreSize").storeSize);
  }

  /** The store size in bits. */
  getTypeStoreSizeInBits(type: Type): number {
    return this.getTypeStoreSize(type) * 8;
  }

  /** The distance between two elements of an array of `type`: C's `sizeof`. */
  getTypeAllocSize(type: Type): number {
    return Number(this._measure(type, "getTypeAllocSize").allocSize);
  }

  /** The allocation size in bits. */
  getTypeAllocSizeInBits(type: Type): number {
    return this.getTypeAllocSize(type) * 8;
  }

  /** The alignment that `type` needs, which loads and stores assume. */
  getABITypeAlign(type: Type): number {
    return this._measure(type, "getABITypeAlign").abi;
  }

  /** The alignment that suits `type` best, which an `alloca` gets. */
  getPrefTypeAlign(type: Type): number {
    return this._measure(type, "getPrefTypeAlign").preferred;
  }

  /** Where the fields of a struct lie. */
  getStructLayout(type: StructType): StructLayout {
    const { fields } = this._measure(type, "getStructLayout");
    if (fields === undefined) throw new IRError(`getStructLayout: expected a struct, got ${type}`);
    return fields;
  }

  /** The offset that a `getelementptr` over `type` with these indices adds to its pointer. */
  getIndexedOffsetInType(type: Type, indices: readonly number[]): number {
    const operation = "getIndexedOffsetInType";
    checkArray(`${operation}: the indices`, indices);
    this._measure(type, operation);
    let offset = 0;
    let current = type;
    indices.forEach((index, position) => {
      checkRange(`${operation}: an index`, index, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
      if (position > 0 && current.kind === "struct") {
        offset += this.getStructLayout(current).getElementOffset(index);
        current = current.elements[index];
        return;
      }
      if (position > 0) {
        if (current.kind !== "array" && current.kind !== "vector") {
          throw new IRError(`${operation}: cannot index into ${current}`);
        }
        current = current.element;
      }
      offset += index * this.getTypeAllocSize(current);
    });
    return offset;
  }

  /** The size of a pointer. */
  getPointerSize(addressSpace?: number): number {
    return Math.ceil(this._pointer(addressSpace).bits / 8);
  }

  /** The size of a pointer in bits. */
  getPointerSizeInBits(addressSpace?: number): number {
    return this._pointer(addressSpace).bits;
  }

  /** The alignment that a pointer needs. */
  getPointerABIAlignment(addressSpace?: number): number {
    return this._pointer(addressSpace).abi;
  }

  /** The alignment that suits a pointer best. */
  getPointerPrefAlignment(addressSpace?: number): number {
    return this._pointer(addressSpace).preferred;
  }

  /** The width in which `getelementptr` computes offsets. */
  getIndexSizeInBits(addressSpace?: number): number {
    return this._pointer(addressSpace).indexBits;
  }

  /** The integer type as wide as a pointer: of an address space, a pointer type, or each lane of a vector of them. */
  getIntPtrType(pointer?: number | PointerType): IntType;
  getIntPtrType(pointer: Type): Type;
  getIntPtrType(pointer?: number | Type): Type {
    return this._integersLike("getIntPtrType", pointer, "bits");
  }

  /** The integer type of `getelementptr` offsets: of an address space, a pointer type, or a vector of them. */
  getIndexType(pointer?: number | PointerType): IntType;
  getIndexType(pointer: Type): Type;
  getIndexType(pointer?: number | Type): Type {
    return this._integersLike("getIndexType", pointer, "indexBits");
  }

  /** Whether the pointers of an address space are more than plain addresses. */
  isNonIntegralAddressSpace(addressSpace: number): boolean {
    const { bits, indexBits, isOpaqueToIntegers } = this._pointer(addressSpace);
    return bits !== indexBits || isOpaqueToIntegers || this._spec.nonIntegralSpaces.has(addressSpace);
  }

  /** The name that the layout gives to an address space, if any. */
  getAddressSpaceName(addressSpace: number): string | undefined {
    return this._spec.pointers.get(addressSpace)?.name;
  }

  /** The address space that the layout calls `name`, if any. */
  getNamedAddressSpace(name: string): number | undefined {
    for (const [addressSpace, pointer] of this._spec.pointers) if (pointer.name === name) return addressSpace;
    return undefined;
  }

  /** Whether the processor has integers of this width. */
  isLegalInteger(bits: number): boolean {
    return this._spec.legalIntegers.includes(bits);
  }

  /** The layout string. */
  toString(): string {
    return this._text;
  }

  /** @internal */
  _pointer(addressSpace = 0): PointerSpec {
    return pointerSpec(this._spec, checkRange("an address space", addressSpace, 0, MAX_ADDRESS_SPACE));
  }

  /** @internal */
  _integersLike(operation: string, pointer: number | Type = 0, width: "bits" | "indexBits"): Type {
    if (typeof pointer === "number") return intType(this._pointer(pointer)[width]);
    refuse(operation, typeProblem(pointer));
    const scalar = pointer.scalarType;
    if (scalar.kind !== "pointer") throw new IRError(`${operation}: expected a pointer type, got ${pointer}`);
    return withShapeOf(pointer, intType(this._pointer(scalar.addressSpace)[width]));
  }

  /** @internal The allocation size, never rounded. */
  _allocSize(type: Type): bigint {
    return this._measure(type, "getTypeAllocSize").allocSize;
  }

  /** @internal */
  _measure(type: Type, operation: string): Measures {
    const known = this._measures.get(type);
    if (known !== undefined) return known;
    refuse(operation, typeProblem(type) ?? (isSized(type) ? undefined : `${type} has no size`));
    // The innermost parts come first, without recursion, since types nest to any depth.
    const pending = [type];
    while (pending.length > 0) {
      const next = pending[pending.length - 1];
      const count = pending.length;
      for (const part of partsOf(next)) if (!this._measures.has(part)) pending.push(part);
      if (pending.length > count) continue;
      if (!this._measures.has(next)) this._measures.set(next, measure(this, next, operation));
      pending.pop();
    }
    return this._measures.get(type)!;
  }

  static {
    refuseSurplusArguments(this);
    inspectAsText(this.prototype);
  }
}

function pointerSpec({ pointers }: LayoutSpec, addressSpace: number): PointerSpec {
  return pointers.get(addressSpace) ?? pointers.get(0)!;
}

function partsOf(type: Type): readonly Type[] {
  if (type.kind === "struct") return type.elements;
  return type.kind === "array" ? [type.element] : [];
}

function measure(layout: DataLayout, type: Type, operation: string): Measures {
  const spec = layout._spec;
  switch (type.kind) {
    case "int":
    case "byte":
      return measures(BigInt(type.bits), integerAlignments(spec, type.bits));
    case "float":
      return measures(BigInt(type.bits), spec.floats.get(type.bits) ?? naturalAlignments(type.bits));
    case "pointer": {
      const pointer = pointerSpec(spec, type.addressSpace);
      return measures(BigInt(pointer.bits), pointer);
    }
    case "vector": {
      const element = layout._measure(type.element, operation);
      const bits = BigInt(type.length) * element.bits;
      const usual = spec.alignsVectorsAsElements ? element : naturalAlignments(Number(bits));
      return measures(bits, spec.vectors.get(Number(bits)) ?? usual);
    }
    case "array": {
      const element = layout._measure(type.element, operation);
      return measures(type.exactLength * element.allocSize * 8n, element);
    }
    case "struct":
      return measureStruct(layout, type);
    case "target":
      return { ...layout._measure(type.layoutType, operation), fields: undefined };
    default: // x86_amx is the only other type with a size.
      return measures(BigInt(primitiveSizeInBits(type)), { abi: 64, preferred: 64 });
  }
}

function measureStruct(layout: DataLayout, { elements, packed }: StructType): Measures {
  const fields = new StructLayout(
    elements.map((field) => ({ size: layout._allocSize(field), align: packed ? 1 : layout._measure(field, "").abi })),
  );
  const { aggregates } = layout._spec;
  const abi = packed ? 1 : Math.max(aggregates.abi, fields.alignment);
  return measures(fields._size * 8n, { abi, preferred: Math.max(aggregates.preferred, fields.alignment) }, fields);
}

function measures(bits: bigint, { abi, preferred }: Alignments, fields?: StructLayout): Measures {
  const storeSize = (bits + 7n) / 8n;
  return { bits, storeSize, allocSize: alignTo(storeSize, abi), abi, preferred, fields };
}

/** A width that is not listed takes after the next wider one, or else the widest. */
function integerAlignments({ integers }: LayoutSpec, bits: number): Alignments {
  const widths = [...integers.keys()].sort((a, b) => a - b);
  return integers.get(widths.find((width) => width >= bits) ?? widths[widths.length - 1]) as Alignments;
}

function naturalAlignments(bits: number): Alignments {
  let align = 1;
  while (align * 8 < bits) align *= 2;
  return { abi: align, preferred: align };
}

/** Why `text` is no data layout, in LLVM's words. */
export function dataLayoutProblem(text: string): string | undefined {
  const spec = readLayoutSpec(text);
  return typeof spec === "string" ? spec : undefined;
}
