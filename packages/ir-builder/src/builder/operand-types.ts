// The static types of operands. They are gradual: a plain `Value` fits all of them, so every check also runs at run time.
import type { FunctionType, KindLike, Operand, PointerType, Type, ValueLike } from "ir-core";

/** An integer or a vector of them. It decides `T`; constraining `T` instead would turn a plain `Value` into an integer. */
export type IntValue<T extends Type = Type> = ValueLike<T> & KindLike<"int">;
/** A float or a vector of them. It decides `T`. */
export type FloatValue<T extends Type = Type> = ValueLike<T> & KindLike<"float">;
/** A pointer or a vector of them. It decides `T`. */
export type PointerValue<T extends Type = Type> = ValueLike<T> & KindLike<"pointer">;
/** An integer, a pointer or a vector of them. It decides `T`. */
export type IntOrPointerValue<T extends Type = Type> = ValueLike<T> & (KindLike<"int"> | KindLike<"pointer">);
/** An index: an integer value of any width, or a literal. */
export type Index = IntValue | number | bigint;

/** One operand for each of the types `P`. */
export type Operands<P extends readonly Type[]> = { readonly [K in keyof P]: Operand<P[K]> };

/** The arguments for parameters `P`. Variadic ones have no type for a number to take, so they are values or booleans. */
export type CallArgs<P extends readonly Type[], V extends boolean> = [V] extends [true]
  ? readonly [...Operands<P>, ...(ValueLike | boolean)[]]
  : Operands<P>;

/** Something that knows its own signature, as a function and inline assembly do. */
export interface Callee<
  R extends Type = Type,
  P extends readonly Type[] = readonly Type[],
  V extends boolean = boolean,
> extends ValueLike<PointerType> {
  /** The signature. */
  readonly functionType: FunctionType<R, P, V>;
}

/** What a call starts with: a callee, which has its `Own` signature, or a signature, which has a type's `Kind`. */
export type CalleeOrSignature<R extends Type, P extends readonly Type[], V extends boolean, Own, Kind> = (
  Callee<R, P, V> | FunctionType<R, P, V>
) & { readonly functionType?: Own; readonly kind?: Kind };

/**
 * The parameters that follow a `CalleeOrSignature`: `Rest`, after the pointer if one is needed; `any` may be either.
 * With two overloads in its place, tsc would report a wrong argument as "No overload matches this call".
 */
export type AfterCallee<Own, Kind, Rest extends unknown[]> = Own extends undefined
  ? [pointer: ValueLike<PointerType>, ...Rest] | (Kind extends "function" ? never : Rest)
  : Rest;
