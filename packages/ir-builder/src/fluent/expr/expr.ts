import type { I1, PointerType, Type, Value, ValueLike, VectorType } from "ir-core";
import { addFamilies, refuseSurplusArguments } from "ir-core/internal";
import type { NameOr, SelectOptions } from "../../builder/index";
import type { FunctionBuilder } from "../function-builder";
import type { Place, PlaceOptions } from "../place";
import { AggregateExprMethods } from "./aggregates";
import { ArithmeticExprMethods } from "./arithmetic";
import { type AnyExpr, ExprBase, type ValueOrLiteral } from "./base";
import { CastExprMethods } from "./casts";
import { ComparisonExprMethods } from "./comparisons";
import { MathExprMethods } from "./math";
import { VectorExprMethods } from "./vectors";

export interface Expr<T extends Type = Type>
  extends
    ArithmeticExprMethods<T>,
    ComparisonExprMethods<T>,
    CastExprMethods<T>,
    MathExprMethods<T>,
    VectorExprMethods<T>,
    AggregateExprMethods<T> {}

/**
 * A value, paired with the builder that emits the operations on it: `x.mul(x).add(1)`.
 *
 * A method emits its instruction at once, wherever the builder stands. A JavaScript literal takes the type of its
 * position. As in `IRBuilder`, the last argument is the name of the result or an options object.
 */
export class Expr<T extends Type = Type> extends ExprBase<T> {
  static {
    addFamilies(this, [
      ArithmeticExprMethods,
      ComparisonExprMethods,
      CastExprMethods,
      MathExprMethods,
      VectorExprMethods,
      AggregateExprMethods,
    ]);
    refuseSurplusArguments(this);
  }

  /** @internal */
  constructor(builder: FunctionBuilder, value: Value) {
    super(builder, value);
  }

  /** One of two values, both already computed. A vector of `i1` picks lane by lane. `b.choose` computes only one. */
  select<U extends Type>(
    this: AnyExpr<I1 | VectorType<I1>>,
    ifTrue: ValueOrLiteral<U>,
    ifFalse: ValueOrLiteral<U>,
    options?: NameOr<SelectOptions>,
  ): Expr<U> {
    const b = this._builder;
    return b._expr(b.createSelect(this, ifTrue as ValueLike, ifFalse, options));
  }

  /** The value, with some fixed one in place of poison or undef. */
  freeze(options?: NameOr): Expr<T> {
    return this._builder._expr(this._builder.createFreeze(this, options));
  }

  /** The place that this pointer points to, which holds a `type`. It emits nothing. */
  deref<U extends Type>(this: AnyExpr<PointerType>, type: U, options?: PlaceOptions): Place<U> {
    return this._builder._place("deref", type, this, options);
  }
}
