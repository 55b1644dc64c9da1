import type { AttributeListLike, CallInst, MDNode, PointerType, Type, ValueLike } from "ir-core";
import { show, sizedProblem } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import { nameOf, type NameOr, optionsOf } from "../options";
import { callIntrinsic } from "./intrinsic-path";

type Pointer = ValueLike<PointerType>;

/**
 * The part of `IRBuilder` for addresses that stay symbolic, so that a BPF loader can relocate them. `debugType`
 * describes the array, union or struct in the debug info.
 */
export abstract class AccessIndexMethods extends BuilderBase {
  /** The address that a `getelementptr` gives with `dimension` zeros and then `lastIndex`. */
  createPreserveArrayAccessIndex(
    type: Type,
    base: Pointer,
    dimension: number,
    lastIndex: number,
    debugType?: MDNode,
    options?: NameOr<CallOptions>,
  ): CallInst<PointerType> {
    const operation = "createPreserveArrayAccessIndex";
    this._refuse(operation, sizedProblem("the type", type));
    return this._preserve(operation, "array", type, base, [dimension, lastIndex], debugType, options);
  }

  /** The address of a union's member, which is `base`. `fieldIndex` is the member's number in the debug info. */
  createPreserveUnionAccessIndex(
    base: Pointer,
    fieldIndex: number,
    debugType?: MDNode,
    options?: NameOr<CallOptions>,
  ): CallInst<PointerType> {
    return this._preserve("createPreserveUnionAccessIndex", "union", undefined, base, [fieldIndex], debugType, options);
  }

  /** The address of field `index` of a struct. `fieldIndex` is the field's number in the debug info. */
  createPreserveStructAccessIndex(
    type: Type,
    base: Pointer,
    index: number,
    fieldIndex: number,
    debugType?: MDNode,
    options?: NameOr<CallOptions>,
  ): CallInst<PointerType> {
    const operation = "createPreserveStructAccessIndex";
    this._type(operation, type);
    if (type.kind !== "struct" || type.elements[index] === undefined) {
      this._fail(operation, `${type} has no field ${show(index)}`);
    }
    return this._preserve(operation, "struct", type, base, [index, fieldIndex], debugType, options);
  }

  private _preserve(
    operation: string,
    shape: "array" | "union" | "struct",
    elementtype: Type | undefined,
    base: Pointer,
    indices: readonly number[],
    debugType: MDNode | undefined,
    options: NameOr<CallOptions> | undefined,
  ): CallInst {
    const address = this._pointer(operation, base);
    // Merging would hide a last argument that is neither a name nor an object.
    if (typeof options !== "object" || options === null) this._options(operation, options);
    const attributes: AttributeListLike = { params: [{ elementtype }] };
    const request = { name: `preserve.${shape}.access.index`, args: [address, ...indices], result: address.type };
    const metadata = { "llvm.preserve.access.index": debugType, ...optionsOf(options).metadata };
    const withType = { ...optionsOf(options), name: nameOf(options), metadata };
    return callIntrinsic(this, operation, { ...request, attributes }, withType);
  }
}
