// Values of known static types, for typings.accept.ts and typings.test.ts. Nothing here runs.
import type * as ir from "irloom";
import type { Expr, F32, F64, FunctionBuilder, I32, I64, IRFunction, Place, PointerType, Type, Value } from "irloom";

export type Point = ir.StructType<{ x: F64; y: F64 }>;
export type Option = ir.TaggedUnionType<{ some: I32; none: ir.VoidType }>;
export type Ints<N extends number> = ir.VectorType<I32, N>;

export declare const b: FunctionBuilder<I32>, procedure: FunctionBuilder<ir.VoidType>, block: ir.BasicBlock;
export declare const a32: Value<I32>, a64: Value<I64>, d: Value<F64>, p: Value<PointerType>;
export declare const v4: Value<Ints<4>>, v8: Value<Ints<8>>;
export declare const x: Expr<I32>, y: Expr<I64>, z: Expr<F64>, address: Expr<PointerType>, lanes: Expr<Ints<4>>;
export declare const counter: ir.Variable<I32>, point: Place<Point>, floats: Place<ir.ArrayType<F32>>;
export declare const pow: IRFunction<F64, readonly [F64, I32], false>;
export declare const printf: IRFunction<I32, readonly [PointerType], true>;
export declare const exit: IRFunction<ir.VoidType, readonly [I32], false>;
export declare const Option: Option;

// What a compiler holds when it knows the types only at run time.
export declare const m: ir.Module, plain: FunctionBuilder, value: Value, type: Type, expr: Expr;
export declare const fn: IRFunction, place: Place, flag: boolean;

type Same<A, B> = (<G>() => G extends A ? 1 : 2) extends <G>() => G extends B ? 1 : 2 ? [] : [never];

/** `exactly<A>()(v)` compiles only if the type of `v` is `A` itself. That it fits `A` would prove nothing here. */
export declare function exactly<A>(): <B>(v: B, ...same: Same<A, B>) => void;
