import type { ArrayType, Operand, StructType, Type, ValueLike } from "ir-core";
import { show } from "ir-core/internal";
import type { NameOr } from "../../builder/index";
import { type ElementOf, fieldIndex, type FieldKey, type FieldType, hintFor } from "../parts";
import { type AnyExpr, ExprBase } from "./base";
import type { Expr } from "./expr";

/** An `Expr` of a struct. */
export type StructExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<StructType>;
/** An `Expr` of an array. */
export type ArrayExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<ArrayType>;

/** The part of `Expr` for the values of structs, unions and arrays. */
export abstract class AggregateExprMethods<T extends Type = Type> extends ExprBase<T> {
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
