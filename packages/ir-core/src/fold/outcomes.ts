// A predicate seen as the set of outcomes for which it holds, so that predicates are combined with bit operations.
import type { ConstantFP, ConstantInt } from "../constants/scalars";
import {
  FLOAT_PREDICATES,
  type FloatPredicate,
  INT_PREDICATES,
  type IntPredicate,
  type Predicate,
} from "../instructions/keywords";
import { compareFloats } from "../numeric/float-arithmetic";
import type { Type } from "../types/type";

/** How two values can relate. */
export enum Outcome {
  Equal = 1,
  Greater = 2,
  Less = 4,
  Unordered = 8,
}

/** A comparison of integers, pointers or floats. */
export interface Comparison {
  /** The mask of the `Outcome`s for which it is true. */
  readonly holdsFor: number;
  /** Whether it reads integers as signed. */
  readonly isSigned: boolean;
}

/** The outcomes for which two ordered values differ. */
export const UNEQUAL: number = Outcome.Less | Outcome.Greater;
/** The outcomes that two integers can have. */
export const ORDERED: number = UNEQUAL | Outcome.Equal;

const FIRST_SIGNED_PREDICATE = 6;

/** What `predicate` means. A leading `u` is "unsigned" for integers, and "or unordered" for floats. */
export function comparisonOf(predicate: Predicate, operandType: Type): Comparison {
  const isFloat = operandType.scalarType.kind === "float";
  // The float predicates are numbered by their outcomes. The integer ones come as eq, ne, and then twice gt, ge, lt, le.
  if (isFloat) return { holdsFor: FLOAT_PREDICATES.indexOf(predicate as FloatPredicate), isSigned: false };
  const index = INT_PREDICATES.indexOf(predicate as IntPredicate);
  if (index < 2) return { holdsFor: index === 0 ? Outcome.Equal : UNEQUAL, isSigned: false };
  return { holdsFor: Outcome.Greater + ((index - 2) % 4), isSigned: index >= FIRST_SIGNED_PREDICATE };
}

/** The outcomes once the operands have changed places. */
export function mirrored(outcomes: number): number {
  return (outcomes & ~UNEQUAL) | ((outcomes & Outcome.Less) >> 1) | ((outcomes & Outcome.Greater) << 1);
}

/** The same question with the operands in the other order. */
export function swapped({ holdsFor, isSigned }: Comparison): Comparison {
  return { holdsFor: mirrored(holdsFor), isSigned };
}

/** Whether a comparison of integers is `eq` or `ne`. */
export function isEquality({ holdsFor }: Comparison): boolean {
  return holdsFor === Outcome.Equal || holdsFor === UNEQUAL;
}

/** The answer to `comparison` if it is the same for all the `possible` outcomes. */
export function decide({ holdsFor }: Comparison, possible: number): boolean | undefined {
  if ((possible & holdsFor) === 0) return false;
  return (possible & ~holdsFor) === 0 ? true : undefined;
}

/** How one number relates to another. */
export function numberOutcome(a: number | bigint, b: number | bigint): Outcome {
  if (a < b) return Outcome.Less;
  return a > b ? Outcome.Greater : Outcome.Equal;
}

/** How one integer relates to another. */
export function intOutcome({ _value: a }: ConstantInt, { _value: b }: ConstantInt, isSigned: boolean): Outcome {
  // Read as unsigned, the negative numbers come after the others.
  return isSigned || a < 0 === b < 0 ? numberOutcome(a, b) : numberOutcome(b, a);
}

const FLOAT_OUTCOMES = {
  less: Outcome.Less,
  equal: Outcome.Equal,
  greater: Outcome.Greater,
  unordered: Outcome.Unordered,
};

/** How one float relates to another. */
export function floatOutcome(a: ConstantFP, b: ConstantFP): Outcome {
  return FLOAT_OUTCOMES[compareFloats(a.type.format, a.bits, b.bits)];
}
