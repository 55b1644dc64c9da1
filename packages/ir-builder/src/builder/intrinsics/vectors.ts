import {
  type CallInst,
  ConstantInt,
  constVector,
  i1,
  i64,
  i8,
  type IntType,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { operandText, show, withShapeOf, wrappedInt } from "ir-core/internal";
import { BuilderBase } from "../base";
import type { CallOptions } from "../call-path";
import type { IRBuilder } from "../ir-builder";
import type { Index } from "../operand-types";
import { BASIC_KEYS, basicOptions, type InstructionOptions, type NameOr, optionsOf } from "../options";
import { callIntrinsic } from "./intrinsic-path";

/** The options of `createElementCount` and `createTypeSize`. */
export interface QuantityOptions extends InstructionOptions {
  /** Whether the number is multiplied by `vscale`. */
  scalable?: boolean;
}

/** The options of `createCountTrailingZeroElems`. */
export interface TrailingZerosOptions extends CallOptions {
  /** Whether a mask with no lane set gives poison; true by default. */
  zeroIsPoison?: boolean;
}

const MAX_INTERLEAVED = 8;

/** The part of `IRBuilder` for whole vectors, of fixed or scalable length. */
export abstract class VectorMethods extends BuilderBase {
  /** The lanes in the opposite order. */
  createVectorReverse<T extends Type>(this: IRBuilder, vector: ValueLike<T>, options?: NameOr): Value<T> {
    const operation = "createVectorReverse";
    const value = this._value(operation, vector);
    const { length, scalable } = this._vectorType(operation, value.type);
    this._options(operation, options);
    if (scalable) return callIntrinsic(this, operation, { name: "vector.reverse", args: [value] }, options);
    const lanes = Array.from({ length }, (_, i) => length - 1 - i);
    return this.createShuffleVector(value, lanes, options);
  }

  /**
   * One vector's worth of the lanes of `first` and `second` in a row. They start at lane `offset`, which counts from
   * the end of `first` if it is negative. As in LLVM, only a scalable result gets the name.
   */
  createVectorSplice<T extends Type>(
    this: IRBuilder,
    first: ValueLike<T>,
    second: ValueLike<NoInfer<T>>,
    offset: number,
    options?: NameOr,
  ): Value<T> {
    const operation = "createVectorSplice";
    const [a, b] = this._alike(operation, [first, second]);
    const { length, scalable } = this._vectorType(operation, a.type);
    this._options(operation, options);
    if (!Number.isInteger(offset) || (!scalable && (offset < -length || offset >= length))) {
      this._fail(operation, `the offset ${show(offset)} is out of range for ${a.type}`);
    }
    if (scalable) {
      const name = offset < 0 ? "vector.splice.right" : "vector.splice.left";
      return callIntrinsic(this, operation, { name, args: [a, b, Math.abs(offset)] }, options);
    }
    const lanes = Array.from({ length }, (_, i) => ((length + offset) % length) + i);
    return this.createShuffleVector(a, b, lanes, { metadata: optionsOf(options).metadata });
  }

  /** One vector that takes its lanes from each of two to eight vectors in turn. */
  createVectorInterleave(vectors: readonly ValueLike[], options?: NameOr<CallOptions>): CallInst {
    const operation = "createVectorInterleave";
    const args = this._alike(operation, vectors);
    this._vectorType(operation, args[0].type);
    if (args.length < 2 || args.length > MAX_INTERLEAVED) {
      this._fail(operation, `expected 2 to ${MAX_INTERLEAVED} vectors, got ${args.length}`);
    }
    return callIntrinsic(this, operation, { name: `vector.interleave${args.length}`, args }, options);
  }

  /** `llvm.vector.extract`: the `type` that starts at lane `index`, which is a multiple of its length. */
  createExtractVector<T extends Type>(
    type: T,
    vector: ValueLike,
    index: Index,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operation = "createExtractVector";
    const whole = this._value(operation, vector);
    const start = this._partStart(operation, whole.type, type, index);
    return callIntrinsic(this, operation, { name: "vector.extract", args: [whole, start], result: type }, options);
  }

  /** `llvm.vector.insert`: `vector`, which has `type`, with `part` at lane `index`, a multiple of the part's length. */
  createInsertVector<T extends Type>(
    type: T,
    vector: ValueLike<NoInfer<T>>,
    part: ValueLike,
    index: Index,
    options?: NameOr<CallOptions>,
  ): CallInst<T> {
    const operation = "createInsertVector";
    const lanes = this._value(operation, part);
    const start = this._partStart(operation, type, lanes.type, index);
    return callIntrinsic(
      this,
      operation,
      { name: "vector.insert", args: [vector, lanes, start], result: type },
      options,
    );
  }

  /** The vector of integers 0, 1, 2 and so on, which wrap around. */
  createStepVector<T extends Type>(this: IRBuilder, type: T, options?: NameOr): Value<T> {
    const operation = "createStepVector";
    const { element, length, scalable } = this._vectorType(operation, type);
    if (element.kind !== "int") return this._fail(operation, `expected a vector of integers, got ${type}`);
    this._options(operation, options);
    if (!scalable) return constVector(Array.from({ length }, (_, i) => wrappedInt(element, i))) as Value;
    // The intrinsic has no form with lanes narrower than a byte.
    const result: Type = element.bits < 8 ? withShapeOf(type, i8) : type;
    return this.createTrunc(callIntrinsic(this, operation, { name: "stepvector", args: [], result }, options), type);
  }

  /** `llvm.vscale`: the number by which the length of each scalable vector is multiplied. */
  createVScale<T extends IntType>(type: T, options?: NameOr<CallOptions>): CallInst<T> {
    const result = this._scalarInt("createVScale", type);
    return callIntrinsic(this, "createVScale", { name: "vscale", args: [], result }, options);
  }

  /** A number of lanes as a value of `type`. */
  createElementCount<T extends IntType>(
    this: IRBuilder,
    type: T,
    count: number | bigint,
    options?: NameOr<QuantityOptions>,
  ): Value<T> {
    return this._quantity("createElementCount", type, count, options);
  }

  /** A size, in bits or bytes, as a value of `type`. */
  createTypeSize<T extends IntType>(
    this: IRBuilder,
    type: T,
    size: number | bigint,
    options?: NameOr<QuantityOptions>,
  ): Value<T> {
    return this._quantity("createTypeSize", type, size, options);
  }

  /** `llvm.experimental.cttz.elts`: the number of the first lane of `mask` that is not zero. */
  createCountTrailingZeroElems<T extends IntType>(
    type: T,
    mask: ValueLike,
    options?: NameOr<TrailingZerosOptions>,
  ): CallInst<T> {
    const operation = "createCountTrailingZeroElems";
    const { zeroIsPoison = true } = optionsOf(options);
    const args = [mask, this._typed(operation, "zeroIsPoison", zeroIsPoison, i1)];
    const result = this._scalarInt(operation, type);
    return callIntrinsic(
      this,
      operation,
      { name: "experimental.cttz.elts", args, result, keys: ["zeroIsPoison"] },
      options,
    );
  }

  private _scalarInt(operation: string, type: Type): IntType {
    this._type(operation, type);
    return type.kind === "int" ? type : this._fail(operation, `expected an integer type, got ${type}`);
  }

  private _quantity(
    this: IRBuilder,
    operation: string,
    type: Type,
    amount: number | bigint,
    options?: NameOr<QuantityOptions>,
  ): Value {
    const result = this._scalarInt(operation, type);
    const factor = this._size(operation, amount, result);
    if (!(factor instanceof ConstantInt) || factor.type !== result) {
      return this._fail(operation, `expected a number, got ${operandText(factor)}`);
    }
    this._options(operation, options, [...BASIC_KEYS, "scalable"]);
    if (!optionsOf(options).scalable || factor.isZero) return factor;
    if (factor.isOne) return this.createVScale(result, basicOptions(options));
    this._prepare(operation, result, options);
    return this.createNUWMul(this.createVScale(result), factor, basicOptions(options));
  }

  /** The checked index of the lane of `wholeType` at which a `partType` starts. */
  private _partStart(operation: string, wholeType: Type, partType: Type, index: Index): Value {
    const [whole, part] = [wholeType, partType].map((type) => this._vectorType(operation, type));
    const start = this._typed(operation, "the index", index, i64);
    if (!(start instanceof ConstantInt))
      this._fail(operation, `the index must be a constant, got ${operandText(start)}`);
    const [lane, length] = [start.sextValue, BigInt(part.length)];
    const overruns = whole.scalable === part.scalable && lane + length > whole.length;
    if (whole.element !== part.element || lane < 0n || lane % length !== 0n || overruns) {
      this._fail(operation, `${whole} has no ${part} at lane ${lane}`);
    }
    return start;
  }
}
