import {
  Constant,
  type ConstantInt,
  ExtractElementInst,
  ExtractValueInst,
  i64,
  InsertElementInst,
  InsertValueInst,
  isType,
  type Operand,
  poison,
  type ScalarType,
  ShuffleVectorInst,
  type Type,
  UndefValue,
  type Value,
  ValueKind,
  type ValueLike,
  vectorType,
  type VectorType,
} from "ir-core";
import {
  aggregateIndexedType,
  castProblem,
  elementCount,
  elementType,
  extractElementProblem,
  extractValueProblem,
  insertElementProblem,
  insertValueProblem,
  isAggregate,
  isLiteral,
  shuffleProblem,
  valueOf,
  vectorElementProblem,
} from "ir-core/internal";
import { BuilderBase } from "./base";
import { bitOrPointerCast } from "./casts";
import type { IRBuilder } from "./ir-builder";
import type { Index } from "./operand-types";
import { BASIC_KEYS, type InstructionOptions, nameOf, type NameOr, optionsOf } from "./options";

/** The static type of the lanes of a `T`. */
export type LaneOf<T extends Type> = Type extends T ? Type : T extends VectorType<infer E> ? E : never;

/** The lanes to pick: numbers with -1 for poison, or a constant vector of `i32`. */
export type ShuffleMask = readonly number[] | ValueLike;

/** The options of `createVectorSplat`. */
export interface SplatOptions extends InstructionOptions {
  /** Whether the length is multiplied by `vscale`. */
  scalable?: boolean;
}

/** The part of `IRBuilder` for the lanes of vectors and the parts of aggregates. */
export abstract class ElementMethods extends BuilderBase {
  /** `extractelement`: one lane. A literal index is an `i64`. */
  createExtractElement<T extends Type>(vector: ValueLike<T>, index: Index, options?: NameOr): Value<LaneOf<T>> {
    const operation = "createExtractElement";
    const source = this._value(operation, vector);
    const lane = this._laneIndex(operation, source.type, index);
    this._options(operation, options);
    this._refuse(operation, extractElementProblem(source.type, lane));
    const folded = this.folder.foldExtractElement?.(source, lane);
    if (folded !== undefined) return this._folded(operation, folded, source.type.scalarType);
    return this._emit(operation, new ExtractElementInst(source, lane), options);
  }

  /** `insertelement`: `vector` with one lane replaced. A type in place of `vector` stands for its poison. */
  createInsertElement<T extends Type>(
    vector: ValueLike<T> | T,
    element: Operand<LaneOf<T>>,
    index: Index,
    options?: NameOr,
  ): Value<T> {
    const operation = "createInsertElement";
    const source = isType(vector) ? poison(vector) : this._value(operation, vector);
    const lane = this._laneIndex(operation, source.type, index);
    this._refuse(operation, extractElementProblem(source.type, lane));
    const value = this._operand(operation, element, source.type.scalarType);
    this._options(operation, options);
    this._refuse(operation, insertElementProblem(source.type, value, lane));
    const folded = this.folder.foldInsertElement?.(source, value, lane);
    if (folded !== undefined) return this._folded(operation, folded, source.type);
    return this._emit(operation, new InsertElementInst(source, value, lane), options);
  }

  /** `shufflevector`: lanes picked from one vector, or from two whose lanes are numbered together. */
  createShuffleVector(vector: ValueLike, mask: readonly number[], options?: NameOr): Value;
  createShuffleVector<T extends Type>(
    first: ValueLike<T>,
    second: ValueLike<NoInfer<T>>,
    mask: ShuffleMask,
    options?: NameOr,
  ): Value;
  createShuffleVector(first: ValueLike, second: ShuffleMask, mask?: ShuffleMask | NameOr, options?: NameOr): Value {
    const operation = "createShuffleVector";
    const a = this._value(operation, first);
    if (a.type.kind !== "vector") this._fail(operation, `expected a vector, got ${a.type}`);
    if (Array.isArray(second)) return this.createShuffleVector(a, poison(a.type), second, mask as NameOr);
    const b = this._value(operation, second);
    const lanes = this._maskLanes(operation, mask as ShuffleMask);
    this._options(operation, options);
    this._refuse(operation, shuffleProblem(a.type, b.type, lanes));
    const instruction = new ShuffleVectorInst(a, b, lanes);
    const folded = this.folder.foldShuffleVector?.(a, b, lanes);
    return folded === undefined
      ? this._emit(operation, instruction, options)
      : this._folded(operation, folded, instruction.type);
  }

  /** The vector of `length` lanes that all hold `value`. */
  createVectorSplat<T extends Type, N extends number>(
    length: N,
    value: ValueLike<T> | boolean,
    options?: NameOr<SplatOptions>,
  ): Value<VectorType<Extract<T, ScalarType>, N>> {
    const operation = "createVectorSplat";
    const lane = this._value(operation, value);
    this._options(operation, options, [...BASIC_KEYS, "scalable"]);
    this._refuse(operation, vectorElementProblem(lane.type));
    const { scalable, metadata } = optionsOf(options);
    const type: Type = vectorType(lane.type, length, { scalable });
    const first = this.createInsertElement(poison<Type>(type), lane, 0, `${nameOf(options)}.splatinsert`);
    return this.createShuffleVector(first, new Array<number>(length).fill(0), {
      name: `${nameOf(options)}.splat`,
      metadata,
    });
  }

  /** `extractvalue`: a field or element, by one index or a path of them. */
  createExtractValue(aggregate: ValueLike, indices: number | readonly number[], options?: NameOr): Value {
    const operation = "createExtractValue";
    const source = this._value(operation, aggregate);
    const path = typeof indices === "number" ? [indices] : indices;
    this._options(operation, options);
    this._refuse(operation, extractValueProblem(source.type, path));
    const folded = this.folder.foldExtractValue?.(source, path);
    if (folded !== undefined) return this._folded(operation, folded, aggregateIndexedType(source.type, path)!);
    return this._emit(operation, new ExtractValueInst(source, path), options);
  }

  /** `insertvalue`: `aggregate` with a field or element replaced. */
  createInsertValue<T extends Type>(
    aggregate: ValueLike<T>,
    value: Operand,
    indices: number | readonly number[],
    options?: NameOr,
  ): Value<T> {
    const operation = "createInsertValue";
    const source = this._value(operation, aggregate);
    const path = typeof indices === "number" ? [indices] : indices;
    this._options(operation, options);
    this._refuse(operation, extractValueProblem(source.type, path));
    const part = this._operand(operation, value, aggregateIndexedType(source.type, path)!);
    this._refuse(operation, insertValueProblem(source.type, part, path));
    const folded = this.folder.foldInsertValue?.(source, part, path);
    if (folded !== undefined) return this._folded(operation, folded, source.type);
    return this._emit(operation, new InsertValueInst(source, part, path), options);
  }

  /** Converts a struct or array part by part, with `createBitOrPointerCast` at the leaves. */
  createAggregateCast<T extends Type>(this: IRBuilder, aggregate: ValueLike, to: T): Value<T> {
    const value = this._value("createAggregateCast", aggregate);
    this._refuse("createAggregateCast", aggregateCastProblem(value.type, this._type("createAggregateCast", to)));
    if (value.type === to) return value;
    if (!isAggregate(to)) return this.createBitOrPointerCast(value, to);
    let result: Value = poison(to);
    for (let i = 0; i < elementCount(to); i++) {
      result = this.createInsertValue(
        result,
        this.createAggregateCast(this.createExtractValue(value, i), elementType(to, i)),
        i,
      );
    }
    return result;
  }

  private _laneIndex(operation: string, type: Type, index: Index): Value {
    const value = this._operand(operation, index, i64);
    if (isLiteral(index) && type.kind === "vector" && (index < 0 || (!type.scalable && index >= type.length))) {
      this._fail(operation, `lane ${index} is out of range for ${type}`);
    }
    return value;
  }

  private _maskLanes(operation: string, mask: ShuffleMask): readonly number[] {
    const vector = valueOf(mask);
    if (vector === undefined) return mask as readonly number[];
    const length = vector.type.kind === "vector" && vector instanceof Constant ? vector.type.length : 1;
    return Array.from({ length }, (_, i) => {
      const lane = vector instanceof Constant ? vector.getAggregateElement(i) : undefined;
      if (lane instanceof UndefValue) return -1;
      if (lane?.valueId === ValueKind.ConstantInt) return Number((lane as ConstantInt).zextValue);
      return this._fail(operation, `the mask must be a constant vector of integers, got ${vector}`);
    });
  }
}

function aggregateCastProblem(from: Type, to: Type): string | undefined {
  if (from === to) return undefined;
  if (!isAggregate(from) || !isAggregate(to)) return castProblem(bitOrPointerCast(from, to), from, to);
  if (from.kind !== to.kind || elementCount(from) !== elementCount(to)) return `${from} and ${to} differ in shape`;
  for (let i = 0; i < (from.kind === "array" ? Math.min(from.length, 1) : from.elements.length); i++) {
    const problem = aggregateCastProblem(elementType(from, i), elementType(to, i));
    if (problem !== undefined) return problem;
  }
  return undefined;
}
