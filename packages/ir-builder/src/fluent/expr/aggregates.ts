import {
  type ArrayType,
  Constant,
  type I1,
  type Operand,
  type StructType,
  type Type,
  type Value,
  type ValueLike,
} from "ir-core";
import { show } from "ir-core/internal";
import type { NameOr } from "../../builder/index";
import { constantFolder, simplifyFolder } from "../../folders/index";
import { droppedIfUnused, elementOf } from "../data/copies";
import {
  type ArmValue,
  isVariant,
  match,
  type MatchArms,
  matchValue,
  type Subject,
  type VariantKey,
} from "../data/match";
import { MemberStructType } from "../data/members";
import { PendingArray } from "../data/pending-array";
import type { TaggedUnionType } from "../data/unions";
import type { FunctionBuilder } from "../function-builder";
import { type ElementOf, fieldIndex, type FieldKey, type FieldType, hintFor, memberOf } from "../parts";
import type { Place } from "../place";
import { type AnyExpr, ExprBase } from "./base";
import type { Expr } from "./expr";

/** A shorter constant array is copied at once, and a longer one is left to the folder, which may decline. */
const [MIN_PENDING_LENGTH, MAX_PENDING_LENGTH] = [32, 1 << 22];

/** An `Expr` of a struct. */
export type StructExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<StructType>;
/** An `Expr` of an array. */
export type ArrayExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<ArrayType>;

/** An `Expr` of a tagged union. */
export type TaggedUnionExpr<T extends Type = Type> = AnyExpr<T> & ValueLike<TaggedUnionType>;

/** The part of `Expr` for the values of structs, unions and arrays. */
export abstract class AggregateExprMethods<T extends Type = Type> extends ExprBase<T> {
  /** A field of a struct, by name or number, or a member of a union. */
  field<U extends Type, K extends FieldKey<U>>(this: StructExpr<U>, key: K, options?: NameOr): Expr<FieldType<U, K>> {
    const b = this._builder;
    const whole = b._value("field", this);
    const index = elementIndex(b, "field", whole.type, key);
    if (index !== undefined) return b._expr(elementOf(b, whole, index, options));
    const member = inMemory(b, "field", whole, options)
      .field(key as string)
      .load(options);
    return b._expr(droppedIfUnused(b, member.asValue()));
  }

  /** The struct with one field replaced, or the union with one member written over it. */
  withField<U extends Type, K extends FieldKey<U>>(
    this: StructExpr<U>,
    key: K,
    value: Operand<FieldType<U, K>>,
    options?: NameOr,
  ): Expr<U> {
    const b = this._builder;
    const whole = b._value("withField", this);
    const index = elementIndex(b, "withField", whole.type, key);
    if (index !== undefined) return b._expr(b.createInsertValue<Type>(whole, value, index, options));
    const { type } = memberOf(b, "withField", whole.type as MemberStructType, key);
    const member = b._typed("withField", "the value", value, type);
    const place = inMemory(b, "withField", whole, options);
    place.field(key as string).store(member);
    return place.load(options);
  }

  /** An element of an array. For an index that is computed at run time, the array must be in a `Place`. */
  at<U extends Type>(this: ArrayExpr<U>, index: number, options?: NameOr): Expr<ElementOf<U>> {
    checkElement("at", this, index);
    const b = this._builder;
    return b._expr(elementOf(b, b._value("at", this), index, options));
  }

  /** The array with one element replaced. */
  with<U extends Type>(this: ArrayExpr<U>, index: number, value: Operand<ElementOf<U>>, options?: NameOr): Expr<U> {
    const pending = withConstant(this as AnyExpr as Expr, index, value, options);
    if (pending !== undefined) return pending;
    checkElement("with", this, index);
    return this._builder._expr(this._builder.createInsertValue<Type>(this, value, index, options));
  }

  /** Whether this tagged union is `variant`. */
  is<U extends Type>(this: TaggedUnionExpr<U>, variant: VariantKey<U>): Expr<I1> {
    return isVariant(this._builder, subjectOf("is", this), variant);
  }

  /** Runs the arm for the variant of this tagged union, with its payload. Without `otherwise`, each needs an arm. */
  match<U extends Type>(this: TaggedUnionExpr<U>, arms: MatchArms<NoInfer<U>>): void;
  match<U extends Type>(this: TaggedUnionExpr<U>, arms: Partial<MatchArms<NoInfer<U>>>, otherwise: () => void): void;
  match(this: AnyExpr, arms: object, otherwise?: () => void): void {
    match(this._builder, subjectOf("match", this), arms, otherwise);
  }

  /** As `match`, where each arm returns a value of `type`. It gives that of the arm that ran. */
  matchValue<U extends Type, R extends Type>(
    this: TaggedUnionExpr<U>,
    type: R,
    arms: MatchArms<NoInfer<U>, ArmValue<R>>,
  ): Expr<R>;
  matchValue<U extends Type, R extends Type>(
    this: TaggedUnionExpr<U>,
    type: R,
    arms: Partial<MatchArms<NoInfer<U>, ArmValue<R>>>,
    otherwise: () => ArmValue<R>,
  ): Expr<R>;
  matchValue(this: AnyExpr, type: Type, arms: object, otherwise?: () => unknown): Expr {
    return matchValue(this._builder, subjectOf("matchValue", this), type, arms, otherwise);
  }
}

/** The result of `with` on a long constant array, if the folder would make it a constant too. */
function withConstant(array: Expr, index: number, value: unknown, options: NameOr | undefined): Expr | undefined {
  const { _builder: b, type } = array;
  const held = array._made ?? array._pending;
  if (type.kind !== "array" || type.length < MIN_PENDING_LENGTH || type.length > MAX_PENDING_LENGTH) return undefined;
  const folds = [constantFolder, simplifyFolder].some(
    ({ foldInsertValue }) => foldInsertValue === b.folder.foldInsertValue,
  );
  if (!folds || !(held instanceof PendingArray || held instanceof Constant)) return undefined;
  if (!Number.isInteger(index) || index < 0 || index >= type.length || b._hasEnded) return undefined;
  const element = b._typed("with", "the value", value, type.element);
  if (!(element instanceof Constant)) return undefined;
  b._options("with", options);
  const result = b._expr<Type>(element);
  result._made = undefined;
  result._pending = new PendingArray(held, index, element);
  return result;
}

function subjectOf(operation: string, union: AnyExpr): Subject {
  const whole = union._builder._expr(union._builder._value(operation, union));
  return {
    type: whole.type,
    tag: () => whole.field("tag", "tag"),
    payload: (variant) => whole.field("payload").field(variant, variant),
  };
}

/** The IR element that `key` picks; `undefined` for a member that is not one, and so is reached through memory. */
function elementIndex(b: FunctionBuilder, operation: string, type: Type, key: string | number): number | undefined {
  if (!(type instanceof MemberStructType)) return fieldIndex(b, operation, type, key);
  const member = memberOf(b, operation, type, key);
  const offsets = b._layout.getStructLayout(type).memberOffsets;
  const index = type.elements.findIndex((element, i) => element === member.type && offsets[i] === member.offset);
  return index < 0 || member.bits !== undefined ? undefined : index;
}

/** Stores `value` in a temporary, once the options of the result are known to be good. LLVM optimises that away. */
function inMemory(b: FunctionBuilder, operation: string, value: Value, options: NameOr | undefined): Place {
  b._options(operation, options);
  b._prepare(operation, value.type, options);
  const place = b._scratch(value.type);
  place.store(value);
  return place;
}

function checkElement(operation: string, array: AnyExpr, index: number): void {
  const b = array._builder;
  const { type } = b._value(operation, array);
  if (type.kind !== "array") b._fail(operation, `${type} is no array${hintFor(type)}`);
  if (typeof index === "number") return;
  b._fail(operation, `the index must be a number, got ${show(index)}; for a computed one keep the array in b.alloca`);
}
