import { i1, IRError, type IRFunction, type StructType, structType, type Type, voidType, type VoidType } from "ir-core";
import { checkArgumentCount, checkOptions, inspectAsText, refuse, show, sizedProblem } from "ir-core/internal";

/** The fields of a coroutine's promise, which is the part of its frame that the resumer reads. */
export enum PromiseField {
  /** Whether it last stopped at a `yield`. */
  HasValue,
  Value,
  Result,
}

/** What a coroutine yields and returns. `coroutineType` makes one. */
export class CoroutineType<Y extends Type = Type, R extends Type = Type> {
  /** @internal */
  readonly _promise: StructType;

  private constructor(
    /** The type of the values that it yields; `void` if it only suspends. */
    readonly yields: Y,
    /** The type of its result. */
    readonly returns: R,
  ) {
    const field = (type: Type): Type => (type === voidType ? structType([]) : type);
    this._promise = structType([i1, field(yields), field(returns)]);
  }

  /** @internal */
  static _create(yields: Type, returns: Type): CoroutineType {
    return new CoroutineType(yields, returns);
  }

  /** Both types. */
  toString(): string {
    return `a coroutine that yields ${this.yields} and returns ${this.returns}`;
  }

  static {
    inspectAsText(this.prototype);
  }
}

/** The type of a coroutine: a generator `yields` values, and an async function `returns` one. Both default to `void`. */
export function coroutineType<Y extends Type = VoidType, R extends Type = VoidType>(types?: {
  yields?: Y;
  returns?: R;
}): CoroutineType<Y, R>;
export function coroutineType(types: { yields?: Type; returns?: Type } = {}): CoroutineType {
  checkArgumentCount("coroutineType", arguments, 1);
  checkOptions("coroutineType", types, ["yields", "returns"]);
  const { yields = voidType, returns = voidType } = types;
  for (const type of [yields, returns]) if (type !== voidType) refuse("coroutineType", sizedProblem("each type", type));
  return CoroutineType._create(yields, returns);
}

/** The type of each function that `defineCoroutine` has defined. */
export const definedCoroutines = new WeakMap<IRFunction, CoroutineType>();

/** Throws unless `type` is a coroutine type. */
export function checkCoroutineType(operation: string, type: CoroutineType): void {
  if (!(type instanceof CoroutineType)) {
    throw new IRError(`${operation}: expected what coroutineType gives, got ${show(type)}`);
  }
}
