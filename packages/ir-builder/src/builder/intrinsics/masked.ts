import {
  type CallInst,
  type I1,
  type Operand,
  type PointerType,
  poison,
  type Type,
  type ValueLike,
  type VectorType,
} from "ir-core";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { PointerValue } from "../operand-types";
import { type NameOr, optionsOf } from "../options";
import { alignmentAttributes, callIntrinsic } from "./intrinsic-path";

type Pointer = ValueLike<PointerType>;
type LaneMask = ValueLike<VectorType<I1>> | boolean;

/** The options of `createMaskedLoad`. */
export interface MaskedLoadOptions<T extends Type = Type> extends CallOptions {
  /** What the lanes that are not read hold; poison by default. */
  passThru?: Operand<T>;
}

/** The options of a scatter or a compressing store. */
export interface MaskOptions extends CallOptions {
  /** The lanes that take part; all by default. */
  mask?: LaneMask;
}

/** The options of a gather or an expanding load. */
export interface GatherOptions<T extends Type = Type> extends MaskedLoadOptions<T>, MaskOptions {}

/** The part of `IRBuilder` that reads or writes some lanes of a vector. An alignment of `undefined` promises nothing. */
export abstract class MaskedMethods extends BuilderBase {
  /** `llvm.masked.load`: reads the lanes of a `type` that `mask` selects. */
  createMaskedLoad<T extends Type>(
    type: T,
    pointer: Pointer,
    align: number,
    mask: LaneMask,
    options?: NameOr<MaskedLoadOptions<T>>,
  ): CallInst<T> {
    return this._readLanes("createMaskedLoad", "masked.load", type, [pointer, mask], align, options, ["passThru"]);
  }

  /** `llvm.masked.store`: writes the lanes that `mask` selects. */
  createMaskedStore(
    vector: ValueLike,
    pointer: Pointer,
    align: number,
    mask: LaneMask,
    options?: CallOptions,
  ): CallInst {
    return this._writeLanes("createMaskedStore", "masked.store", [vector, pointer, mask], align, options, []);
  }

  /** `llvm.masked.gather`: reads each lane at its own address. */
  createMaskedGather<T extends Type>(
    type: T,
    pointers: PointerValue,
    align: number,
    options?: NameOr<GatherOptions<T>>,
  ): CallInst<T> {
    const args = [pointers, maskOf(options)];
    return this._readLanes("createMaskedGather", "masked.gather", type, args, align, options, ["mask", "passThru"]);
  }

  /** `llvm.masked.scatter`: writes each lane at its own address. */
  createMaskedScatter(vector: ValueLike, pointers: PointerValue, align: number, options?: MaskOptions): CallInst {
    const args = [vector, pointers, maskOf(options)];
    return this._writeLanes("createMaskedScatter", "masked.scatter", args, align, options, ["mask"]);
  }

  /** `llvm.masked.expandload`: reads consecutive elements into the selected lanes. */
  createMaskedExpandLoad<T extends Type>(
    type: T,
    pointer: Pointer,
    align: number | undefined,
    options?: NameOr<GatherOptions<T>>,
  ): CallInst<T> {
    const operation = "createMaskedExpandLoad";
    const args = [pointer, maskOf(options)];
    return this._readLanes(operation, "masked.expandload", type, args, align, options, ["mask", "passThru"]);
  }

  /** `llvm.masked.compressstore`: writes the selected lanes one after another. */
  createMaskedCompressStore(
    vector: ValueLike,
    pointer: Pointer,
    align: number | undefined,
    options?: MaskOptions,
  ): CallInst {
    const args = [vector, pointer, maskOf(options)];
    return this._writeLanes("createMaskedCompressStore", "masked.compressstore", args, align, options, ["mask"]);
  }

  private _readLanes(
    operation: string,
    name: string,
    type: Type,
    addressAndMask: readonly unknown[],
    align: number | undefined,
    options: NameOr<MaskedLoadOptions> | undefined,
    keys: readonly string[],
  ): CallInst {
    const result = this._vectorType(operation, type);
    const { passThru = poison(result) } = optionsOf(options);
    const attributes = alignmentAttributes(this, operation, [align]);
    return callIntrinsic(
      this,
      operation,
      { name, args: [...addressAndMask, passThru], result, attributes, keys },
      options,
    );
  }

  private _writeLanes(
    operation: string,
    name: string,
    args: readonly unknown[],
    align: number | undefined,
    options: CallOptions | undefined,
    keys: readonly string[],
  ): CallInst {
    this._vectorType(operation, this._value(operation, args[0]).type);
    const attributes = alignmentAttributes(this, operation, [undefined, align]);
    return callIntrinsic(this, operation, { name, args, attributes, keys }, options);
  }
}

function maskOf(options: NameOr<MaskOptions> | undefined): LaneMask {
  return optionsOf(options).mask ?? true;
}
