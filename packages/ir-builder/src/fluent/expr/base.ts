import type { KindLike, Literal, Type, Value, ValueLike } from "ir-core";
import { compareByIdentity, inspectAsText, operandText, refuseSurplusArguments } from "ir-core/internal";
import type { PendingArray } from "../data/pending-array";
import type { FunctionBuilder } from "../function-builder";
import { rename } from "../naming";

/** A value that decides `T`, or a literal that takes `T` from the value that it is paired with. */
export type ValueOrLiteral<T extends Type = Type> = ValueLike<T> | Literal<T>;

/** What a method of `Expr` needs of `this`. It is small, so that tsc checks each call quickly. */
export interface AnyExpr<T extends Type = Type> extends ValueLike<T> {
  /** @internal */
  readonly _builder: FunctionBuilder;
  /** @internal */
  readonly _value: Value;
}

// These are the `this` types of methods. A method whose result depends on more than `T` itself takes its type from
// them: a conditional type of the class's own `T` would keep `Expr` and `Expr<I32>` from fitting each other.
/** An `Expr` of an integer or a vector of them. */
export type IntExpr<T extends Type = Type> = AnyExpr<T> & KindLike<"int">;
/** An `Expr` of a float or a vector of them. */
export type FloatExpr<T extends Type = Type> = AnyExpr<T> & KindLike<"float">;
/** An `Expr` of a pointer or a vector of them. */
export type PointerExpr<T extends Type = Type> = AnyExpr<T> & KindLike<"pointer">;
/** An `Expr` of an integer, a pointer or a vector of them. */
export type IntOrPointerExpr<T extends Type = Type> = AnyExpr<T> & (KindLike<"int"> | KindLike<"pointer">);

/** The part of `Expr` that pairs a value with its builder. */
export abstract class ExprBase<T extends Type = Type> implements ValueLike<T> {
  /** @internal */
  declare readonly _builder: FunctionBuilder;
  /** @internal The value, unless that is a constant array which is still `_pending`. */
  declare _made: Value | undefined;
  /** @internal */
  declare _pending?: PendingArray;

  protected constructor(builder: FunctionBuilder, value: Value) {
    this._builder = builder;
    this._made = value;
  }

  /** @internal */
  get _value(): Value {
    return (this._made ??= this._pending!.build());
  }

  /** The type of the value. */
  get type(): Type {
    return (this._made ?? this._pending!).type;
  }

  /** `type`, with its static type. */
  staticType<U extends Type>(this: AnyExpr<U>): U {
    return this._value.type as U;
  }

  /** The value. What was read from a variable is a phi until the body ends, and then whatever took its place. */
  asValue(): Value<T> {
    const value = this._value;
    return value.isErased ? this._builder._phis.follow(value) : value;
  }

  /** Names the instruction or argument, and returns this. A constant, as folding may give, stays as it is. */
  named(name: string): this {
    rename(this._builder, this._builder._value("named", this), name);
    return this;
  }

  /** The type and name of the value. */
  toString(): string {
    return operandText(this.asValue());
  }

  /** @internal JavaScript asks for a number in `x < y` and `x * y`, which would quietly give `false` and `NaN`. */
  [Symbol.toPrimitive](hint: string): string {
    if (hint !== "number") return this.toString();
    return this._builder._fail(String(this), "JavaScript's operators build no IR; use a method, such as mul or slt");
  }

  static {
    inspectAsText(this.prototype);
    compareByIdentity(this.prototype);
    refuseSurplusArguments(this);
  }
}
