// `match` on a tagged union, which `Expr` and `Place` share.
import { type Fields, type I1, type Operand, poison, type Type, voidType, type VoidType } from "ir-core";
import { phiProblem, show } from "ir-core/internal";
import type { Expr } from "../expr/expr";
import type { FunctionBuilder } from "../function-builder";
import type { Place } from "../place";
import { TaggedUnionType } from "./unions";

/** The static variants of `T`, by name. */
export type VariantsOf<T extends Type> = T extends TaggedUnionType<infer V> ? V : Fields;

/** The name of a variant of `T`. */
export type VariantKey<T extends Type> = keyof VariantsOf<T> & string;

/** One function for each variant of `T`, which gets the payload if there is one, and gives an `R`. */
export type MatchArms<T extends Type, R = void> = {
  readonly [K in keyof VariantsOf<T>]: VariantsOf<T>[K] extends VoidType
    ? () => R
    : (payload: Expr<Extract<VariantsOf<T>[K], Type>>) => R;
};

/** As `MatchArms`, but each function gets the place of the payload. */
export type PlaceMatchArms<T extends Type, R = void> = {
  readonly [K in keyof VariantsOf<T>]: VariantsOf<T>[K] extends VoidType
    ? () => R
    : (payload: Place<Extract<VariantsOf<T>[K], Type>>) => R;
};

/** What an arm of `matchValue` gives: its value, or nothing if it has left, as by `b.return`. */
export type ArmValue<R extends Type> = Operand<R> | void;

/** A tagged union, as a value or in memory. */
export interface Subject {
  readonly type: Type;
  readonly tag: () => Expr;
  readonly payload: (variant: string) => Expr | Place;
}

type Arm = (payload?: Expr | Place) => unknown;

/** Runs the arm of the subject's variant, or else `otherwise`. */
export function match(b: FunctionBuilder, subject: Subject, arms: object, otherwise: unknown): void {
  const checked = checkedArms(b, "match", subject.type, arms, otherwise);
  b._statement("match", () => emitArms(b, subject, checked, otherwise as Arm, () => {}));
}

/** As `match`, and gives the value of the arm that ran. */
export function matchValue(b: FunctionBuilder, subject: Subject, type: Type, arms: object, otherwise: unknown): Expr {
  const operation = "matchValue";
  b._refuse(operation, phiProblem(b._type(operation, type)));
  const checked = checkedArms(b, operation, subject.type, arms, otherwise);
  return b._statement(operation, () => {
    const result = b.variable(poison(type));
    emitArms(b, subject, checked, otherwise as Arm, (value) => {
      if (value !== undefined) result.set(b._typed(operation, "the value of each arm", value, type));
      else if (b._isLive(operation)) b._fail(operation, "each arm must return its value, and one returned nothing");
    });
    return result.get();
  });
}

/** Whether the subject is `variant`. */
export function isVariant(b: FunctionBuilder, subject: Subject, variant: string): Expr<I1> {
  const type = taggedUnion(b, "is", subject.type);
  const tag = b._blame("is", () => type.tagOf(variant));
  return subject.tag().eq(tag);
}

/** `type`, which must be a tagged union. */
export function taggedUnion(b: FunctionBuilder, operation: string, type: Type): TaggedUnionType {
  if (b._type(operation, type) instanceof TaggedUnionType) return type as TaggedUnionType;
  return b._fail(operation, `${type} is no tagged union; taggedUnionType makes one`);
}

function checkedArms(
  b: FunctionBuilder,
  operation: string,
  of: Type,
  arms: object,
  otherwise: unknown,
): Map<string, Arm> {
  const type = taggedUnion(b, operation, of);
  if (typeof arms !== "object" || arms === null || Array.isArray(arms)) {
    b._fail(operation, `expected an object with a function for each variant, got ${show(arms)}`);
  }
  const given = new Map(Object.entries(arms as Record<string, Arm>).filter(([, arm]) => arm !== undefined));
  for (const [variant, arm] of given) {
    b._blame(operation, () => type.tagOf(variant));
    b._checkCallback(operation, `the arm ${show(variant)}`, arm);
  }
  if (otherwise !== undefined) b._checkCallback(operation, "the last body", otherwise);
  const missing = otherwise === undefined ? Object.keys(type.variants).filter((variant) => !given.has(variant)) : [];
  if (missing.length > 0) {
    b._fail(operation, `there is no arm for ${missing.join(", ")} of ${type}; add one, or a last body for the rest`);
  }
  return given;
}

function emitArms(
  b: FunctionBuilder,
  subject: Subject,
  arms: Map<string, Arm>,
  otherwise: Arm | undefined,
  take: (result: unknown) => void,
): void {
  const type = subject.type as TaggedUnionType;
  const run = (arm: Arm, payload?: Expr | Place): void => take(b._synchronous("match", arm(payload)));
  const cases = Array.from(arms, ([variant, arm]) => {
    const body = (): void => run(arm, type.variants[variant] === voidType ? undefined : subject.payload(variant));
    return [type.tagOf(variant), body] as const;
  });
  b.switch(subject.tag(), cases, otherwise === undefined ? () => b.unreachable() : () => run(otherwise));
}
