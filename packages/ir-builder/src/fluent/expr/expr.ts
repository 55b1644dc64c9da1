import type { ArrayType, I1, Operand, PointerType, ScalarType, StructType, Type, ValueLike, VectorType } from "ir-core";
import { show } from "ir-core/internal";
import type { FastMathOptions, Index, LaneOf, NameOr, SelectOptions, SplatOptions } from "../../builder/index";
import { type ElementOf, fieldIndex, type FieldKey, type FieldType, hintFor } from "../parts";
import type { Place, PlaceOptions } from "../place";
import type { AnyExpr, ValueOrLiteral } from "./base";
import { intrinsic, MathExpr } from "./math";

/** An `Expr` of a vector. */
export type VectorExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<VectorType>;
/** An `Expr` of a struct. */
export type StructExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<StructType>;
/** An `Expr` of an array. */
export type ArrayExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<ArrayType>;

/** The static type of a vector of `N` lanes of `E`. It is a plain `Type` if `E` is. */
export type VectorOf<E extends Type, N extends number> = Type extends E ? Type : VectorType<Extract<E, ScalarType>, N>;

// prettier-ignore
const REDUCTIONS = [
  "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "fadd", "fmul", "fmin", "fmax",
] as const;

/** How `reduce` combines the lanes of a vector. */
export type Reduction = (typeof REDUCTIONS)[number];

/**
 * A value, paired with the builder that emits the operations on it: `x.mul(x).add(1)`.
 *
 * A method emits its instruction at once, wherever the builder stands. A JavaScript literal takes the type of its
 * position. As in `IRBuilder`, the last argument is the name of the result or an options object.
 * The methods come from a chain of base classes, one for each family of operations.
 */
export class Expr<T extends Type = Type> extends MathExpr<T> {
  /** One of two values, both already computed. A vector of `i1` picks lane by lane. `b.choose` computes only one. */
  select<U extends Type>(
    this: AnyExpr<I1 | VectorType<I1>>,
    ifTrue: ValueOrLiteral<U>,
    ifFalse: ValueOrLiteral<U>,
    options?: NameOr<SelectOptions>,
  ): Expr<U> {
    const b = this._builder;
    return b._expr(
      b.createSelect(b._unwrapped(this), b._unwrapped(ifTrue) as ValueLike, b._unwrapped(ifFalse), options),
    );
  }

  /** The value, with some fixed one in place of poison or undef. */
  freeze(options?: NameOr): Expr<T> {
    return this._builder._expr(this._builder.createFreeze(this, options));
  }

  /** The place that this pointer points to, which holds a `type`. It emits nothing. */
  deref<U extends Type>(this: AnyExpr<PointerType>, type: U, options?: PlaceOptions): Place<U> {
    return this._builder._place("deref", type, this, options);
  }

  /** The vector of `length` lanes that all hold this value. */
  splat<U extends Type, N extends number>(
    this: AnyExpr<U>,
    length: N,
    options?: NameOr<SplatOptions>,
  ): Expr<VectorOf<U, N>> {
    return this._builder._expr(this._builder.createVectorSplat(length, this, options));
  }

  /** One lane of a vector. */
  lane<U extends Type>(this: VectorExpr<U>, index: Index, options?: NameOr): Expr<LaneOf<U>> {
    return this._builder._expr(this._builder.createExtractElement<Type>(this, index, options));
  }

  /** The vector with one lane replaced. */
  withLane<U extends Type>(this: VectorExpr<U>, index: Index, value: Operand<LaneOf<U>>, options?: NameOr): Expr<U> {
    return this._builder._expr(this._builder.createInsertElement<Type>(this, value, index, options));
  }

  /** The lanes that `mask` picks from this vector, and from `other`, whose lanes are numbered on. -1 gives poison. */
  shuffle<U extends Type, const M extends readonly number[]>(
    this: VectorExpr<U>,
    mask: M,
    other?: ValueLike<NoInfer<U>>,
    options?: NameOr,
  ): Expr<VectorOf<LaneOf<U>, M["length"]>> {
    const b = this._builder;
    b._array("shuffle", mask);
    if (other === undefined) return b._expr(b.createShuffleVector(this, mask, options));
    return b._expr(b.createShuffleVector<Type>(this, other, mask, options));
  }

  /** All lanes of a vector, combined. Floats are added and multiplied in order, unless `reassoc` is set. */
  reduce<U extends Type>(
    this: VectorExpr<U>,
    operation: Reduction,
    options?: NameOr<FastMathOptions>,
  ): Expr<LaneOf<U>> {
    const b = this._builder;
    const { type } = b._value("reduce", this);
    if (!REDUCTIONS.includes(operation)) {
      b._fail("reduce", `the operation must be one of ${REDUCTIONS.join(", ")}; got ${show(operation)}`);
    }
    const name = `vector.reduce.${operation}`;
    if (operation !== "fadd" && operation !== "fmul") return intrinsic("reduce", name, this, [], options);
    const start = b._expr(b._operand("reduce", operation === "fadd" ? -0 : 1, type.scalarType as Type));
    return intrinsic("reduce", name, start, [this], options);
  }

  /** A field of a struct, by name or number. */
  field<U extends Type, K extends FieldKey<U>>(this: StructExpr<U>, key: K, options?: NameOr): Expr<FieldType<U, K>> {
    const b = this._builder;
    const index = fieldIndex(b, "field", b._value("field", this).type, key);
    return b._expr(b.createExtractValue(this, index, options));
  }

  /** The struct with one field replaced. */
  withField<U extends Type, K extends FieldKey<U>>(
    this: StructExpr<U>,
    key: K,
    value: Operand<FieldType<U, K>>,
    options?: NameOr,
  ): Expr<U> {
    const b = this._builder;
    const index = fieldIndex(b, "withField", b._value("withField", this).type, key);
    return b._expr(b.createInsertValue<Type>(this, value, index, options));
  }

  /** An element of an array. For an index that is computed at run time, the array must be in a `Place`. */
  at<U extends Type>(this: ArrayExpr<U>, index: number, options?: NameOr): Expr<ElementOf<U>> {
    checkElement("at", this, index);
    return this._builder._expr(this._builder.createExtractValue(this, index, options));
  }

  /** The array with one element replaced. */
  with<U extends Type>(this: ArrayExpr<U>, index: number, value: Operand<ElementOf<U>>, options?: NameOr): Expr<U> {
    checkElement("with", this, index);
    return this._builder._expr(this._builder.createInsertValue<Type>(this, value, index, options));
  }
}

function checkElement(operation: string, array: AnyExpr, index: number): void {
  const b = array._builder;
  const { type } = b._value(operation, array);
  if (type.kind !== "array") b._fail(operation, `${type} is no array${hintFor(type)}`);
  if (typeof index === "number") return;
  b._fail(operation, `the index must be a number, got ${show(index)}; for a computed one keep the array in b.alloca`);
}
