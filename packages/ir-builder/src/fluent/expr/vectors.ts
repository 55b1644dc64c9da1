import type { Operand, ScalarType, Type, ValueLike, VectorType } from "ir-core";
import { show } from "ir-core/internal";
import type { FastMathOptions, Index, LaneOf, NameOr, SplatOptions } from "../../builder/index";
import { type AnyExpr, ExprBase } from "./base";
import type { Expr } from "./expr";
import { intrinsic } from "./math";

/** An `Expr` of a vector. */
export type VectorExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<VectorType>;

/** The static type of a vector of `N` lanes of `E`. It is a plain `Type` if `E` is. */
export type VectorOf<E extends Type, N extends number> = Type extends E ? Type : VectorType<Extract<E, ScalarType>, N>;

// prettier-ignore
const REDUCTIONS = [
  "add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax", "fadd", "fmul", "fmin", "fmax",
] as const;

/** How `reduce` combines the lanes of a vector. */
export type Reduction = (typeof REDUCTIONS)[number];

/** The part of `Expr` that makes vectors and takes them apart. */
export abstract class VectorExprMethods<T extends Type = Type> extends ExprBase<T> {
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
    const start = b._expr(b._operand("reduce", operation === "fadd" ? -0 : 1, type.scalarType));
    return intrinsic("reduce", name, start, [this], options);
  }
}
