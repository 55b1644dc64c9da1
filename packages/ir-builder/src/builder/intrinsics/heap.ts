import {
  CallInst,
  ConstantInt,
  functionType,
  type IntType,
  IRFunction,
  type OperandBundle,
  type PointerType,
  ptr,
  sizeOf,
  type Type,
  type Value,
  type ValueLike,
  voidType,
} from "ir-core";
import { knownAllocSize, sizedProblem } from "ir-core/internal";
import { BuilderBase } from "../base";
import { bundlesOf, emitCall } from "../call-path";
import type { IRBuilder } from "../ir-builder";
import type { Index } from "../operand-types";
import { BASIC_KEYS, type InstructionOptions, type NameOr, optionsOf } from "../options";
import { withDeclaration } from "./intrinsic-path";

/** The options of `createFree`. */
export interface FreeOptions extends InstructionOptions {
  /** The operand bundles of the call. */
  bundles?: readonly OperandBundle<ValueLike>[];
}

/** The options of `createMalloc`. */
export interface MallocOptions extends FreeOptions {
  /** The function to call in place of `malloc`. It must have the same signature. */
  callee?: ValueLike<PointerType>;
}

const FREE_KEYS = [...BASIC_KEYS, "bundles"];
const MALLOC_KEYS = [...FREE_KEYS, "callee"];

function isOne(value: Value): boolean {
  return value instanceof ConstantInt && value.isOne;
}

/** The part of `IRBuilder` that calls C's allocator. */
export abstract class HeapMethods extends BuilderBase {
  /**
   * Calls `malloc` for `arraySize` elements of `allocSize` bytes, and declares it if need be. `sizeType` is C's
   * `size_t`. By default there is one element, with the size that `allocType` has on the target.
   */
  createMalloc(
    this: IRBuilder,
    sizeType: IntType,
    allocType: Type,
    allocSize?: Index,
    arraySize?: Index,
    options?: NameOr<MallocOptions>,
  ): CallInst<PointerType> {
    const operation = "createMalloc";
    if (this._type(operation, sizeType).kind !== "int") this._fail(operation, `a size cannot have type ${sizeType}`);
    this._refuse(operation, sizedProblem("the type", allocType));
    const bytes = allocSize ?? this._blame(operation, () => this._sizeOf(allocType, sizeType));
    const size = this._typed(operation, "the size", this._size(operation, bytes, sizeType), sizeType);
    const count = this._size(operation, arraySize ?? 1, sizeType);
    this._options(operation, options, MALLOC_KEYS);
    const bundles = bundlesOf(this, operation, optionsOf(options).bundles);
    this._prepare(operation, ptr, options);

    const type = functionType(ptr, [sizeType]);
    const allocate = (callee: IRFunction): CallInst => {
      const call = this._tailCall(operation, callee, this._totalSize(size, count), bundles, options);
      callee.attributes = callee.attributes.addRet("noalias");
      return call;
    };
    const { callee } = optionsOf(options);
    if (callee === undefined) return withDeclaration(this, operation, "malloc", type, allocate);
    const fn = this._value(operation, callee);
    if (fn instanceof IRFunction && fn.functionType === type) return allocate(fn);
    return this._fail(operation, `the callee must be a function of type ${type}, got ${fn}`);
  }

  /** Calls `free`, and declares it if need be. */
  createFree(pointer: ValueLike<PointerType>, options?: FreeOptions): CallInst {
    const operation = "createFree";
    const address = this._typed(operation, "the address", pointer, ptr);
    this._options(operation, options, FREE_KEYS);
    const bundles = bundlesOf(this, operation, optionsOf(options).bundles);
    return withDeclaration(this, operation, "free", functionType(voidType, [ptr]), (callee) =>
      this._tailCall(operation, callee, address, bundles, options),
    );
  }

  /** A number where the size is known, or else a constant that LLVM works out once there is a target. */
  private _sizeOf(type: Type, sizeType: IntType): Index {
    return knownAllocSize(this._layout, type) ?? sizeOf(type, sizeType);
  }

  private _totalSize(this: IRBuilder, size: Value, arraySize: Value): Value {
    const count = this.createIntCast(arraySize, size.type, false);
    if (isOne(count)) return size;
    return isOne(size) ? count : this.createMul(count, size, "mallocsize");
  }

  private _tailCall(
    operation: string,
    callee: IRFunction,
    arg: Value,
    bundles: OperandBundle[] | undefined,
    options: NameOr | undefined,
  ): CallInst {
    const call = new CallInst(callee.functionType, callee, [arg], bundles);
    call.tailCallKind = "tail";
    return emitCall(this, operation, call, options);
  }
}
