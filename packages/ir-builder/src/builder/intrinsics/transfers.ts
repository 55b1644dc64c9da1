import {
  type CallInst,
  i64,
  type I8,
  type IntrinsicName,
  type Operand,
  type PointerType,
  type ValueLike,
} from "ir-core";
import { alignProblem, choiceProblem, intrinsicNamed, isLiteral, show } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { Index } from "../operand-types";
import { optionsOf } from "../options";
import { alignmentAttributes, callIntrinsic } from "./intrinsic-path";

/** The options of `createMemCpy` and its kin. Aliasing information goes in `metadata`. */
export interface TransferOptions extends CallOptions {
  /** The accesses must happen exactly as written. */
  volatile?: boolean;
}

type Pointer = ValueLike<PointerType>;
type MaybeAlign = number | undefined;

const TRANSFERS = ["llvm.memcpy", "llvm.memcpy.inline", "llvm.memmove"];

/**
 * The part of `IRBuilder` that fills and copies memory. A literal size is an `i64`, and an alignment of `undefined`
 * promises nothing.
 */
export abstract class TransferMethods extends BuilderBase {
  /** `llvm.memset`: fills `size` bytes with `byte`. */
  createMemSet(to: Pointer, byte: Operand<I8>, size: Index, align?: MaybeAlign, options?: TransferOptions): CallInst {
    return this._transfer("createMemSet", "memset", [to, byte], [align], size, options);
  }

  /** `llvm.memset.inline`: as `createMemSet`, but it never becomes a call of the C library. */
  createMemSetInline(
    to: Pointer,
    align: MaybeAlign,
    byte: Operand<I8>,
    size: Index,
    options?: TransferOptions,
  ): CallInst {
    return this._transfer("createMemSetInline", "memset.inline", [to, byte], [align], size, options);
  }

  /** `llvm.memcpy`: copies `size` bytes between ranges that are the same or do not overlap. */
  createMemCpy(
    to: Pointer,
    toAlign: MaybeAlign,
    from: Pointer,
    fromAlign: MaybeAlign,
    size: Index,
    options?: TransferOptions,
  ): CallInst {
    return this._transfer("createMemCpy", "memcpy", [to, from], [toAlign, fromAlign], size, options);
  }

  /** `llvm.memcpy.inline`: as `createMemCpy`, but it never becomes a call of the C library. */
  createMemCpyInline(
    to: Pointer,
    toAlign: MaybeAlign,
    from: Pointer,
    fromAlign: MaybeAlign,
    size: Index,
    options?: TransferOptions,
  ): CallInst {
    return this._transfer("createMemCpyInline", "memcpy.inline", [to, from], [toAlign, fromAlign], size, options);
  }

  /** `llvm.memmove`: copies `size` bytes between ranges that may overlap. */
  createMemMove(
    to: Pointer,
    toAlign: MaybeAlign,
    from: Pointer,
    fromAlign: MaybeAlign,
    size: Index,
    options?: TransferOptions,
  ): CallInst {
    return this._transfer("createMemMove", "memmove", [to, from], [toAlign, fromAlign], size, options);
  }

  /** `memcpy`, `memcpy.inline` or `memmove`, by name. */
  createMemTransferInst(
    name: IntrinsicName,
    to: Pointer,
    toAlign: MaybeAlign,
    from: Pointer,
    fromAlign: MaybeAlign,
    size: Index,
    options?: TransferOptions,
  ): CallInst {
    const operation = "createMemTransferInst";
    const intrinsic = this._blame(operation, () => intrinsicNamed(name));
    this._refuse(operation, choiceProblem("the intrinsic", intrinsic.name, TRANSFERS));
    return this._transfer(operation, name, [to, from], [toAlign, fromAlign], size, options);
  }

  /** As `createMemSet`, with one unordered atomic store for each `elementSize` bytes. */
  createElementUnorderedAtomicMemSet(
    to: Pointer,
    byte: Operand<I8>,
    size: Index,
    align: number,
    elementSize: number,
    options?: CallOptions,
  ): CallInst {
    const operation = "createElementUnorderedAtomicMemSet";
    return this._atomicTransfer(operation, "memset", [to, byte], [align], size, elementSize, options);
  }

  /** As `createMemCpy`, with one unordered atomic load and store for each `elementSize` bytes. */
  createElementUnorderedAtomicMemCpy(
    to: Pointer,
    toAlign: number,
    from: Pointer,
    fromAlign: number,
    size: Index,
    elementSize: number,
    options?: CallOptions,
  ): CallInst {
    const operation = "createElementUnorderedAtomicMemCpy";
    return this._atomicTransfer(operation, "memcpy", [to, from], [toAlign, fromAlign], size, elementSize, options);
  }

  /** As `createMemMove`, with one unordered atomic load and store for each `elementSize` bytes. */
  createElementUnorderedAtomicMemMove(
    to: Pointer,
    toAlign: number,
    from: Pointer,
    fromAlign: number,
    size: Index,
    elementSize: number,
    options?: CallOptions,
  ): CallInst {
    const operation = "createElementUnorderedAtomicMemMove";
    return this._atomicTransfer(operation, "memmove", [to, from], [toAlign, fromAlign], size, elementSize, options);
  }

  private _transfer(
    operation: string,
    name: IntrinsicName,
    ends: readonly unknown[],
    aligns: readonly MaybeAlign[],
    size: Index,
    options: TransferOptions | undefined,
  ): CallInst {
    const { volatile = false } = optionsOf(options);
    const args = [...ends, this._size(operation, size, i64), volatile];
    const attributes = alignmentAttributes(this, operation, aligns);
    return callIntrinsic(this, operation, { name, args, attributes, keys: ["volatile"] }, options);
  }

  private _atomicTransfer(
    operation: string,
    name: string,
    ends: readonly unknown[],
    aligns: readonly number[],
    size: Index,
    elementSize: number,
    options: CallOptions | undefined,
  ): CallInst {
    const bytes = this._size(operation, size, i64);
    const attributes = alignmentAttributes(this, operation, aligns);
    if (alignProblem(elementSize) !== undefined || !aligns.every((align) => align >= elementSize)) {
      this._fail(
        operation,
        `the element size must be a power of two that no alignment is below, got ${show(elementSize)}`,
      );
    }
    if (isLiteral(size) && BigInt(size) % BigInt(elementSize) !== 0n) {
      this._fail(operation, `the size ${size} is no multiple of the element size ${elementSize}`);
    }
    const args = [...ends, bytes, elementSize];
    return callIntrinsic(this, operation, { name: `${name}.element.unordered.atomic`, args, attributes }, options);
  }
}
