// `icmp` and `fcmp` on constants.
import type { BlockAddress } from "../constants/addresses";
import type { Constant } from "../constants/constant";
import { poison, undef } from "../constants/special";
import type { GlobalValue } from "../globals/global-value";
import { Opcode } from "../instructions/opcodes";
import { i1, withShapeOf } from "../types/factories";
import type { VectorType } from "../types/type";
import { ValueKind } from "../values/value-kind";
import { getBinaryExpr } from "./binary";
import { hasOwnAddress } from "./globals";
import {
  type Comparison,
  decide,
  floatOutcome,
  intOutcome,
  isEquality,
  mirrored,
  ORDERED,
  Outcome,
  swapped,
  UNEQUAL,
} from "./outcomes";
import {
  addressSpaceOf,
  asExpr,
  asFloat,
  asGlobal,
  asInt,
  countsAsExpr,
  intOf,
  isPoison,
  isUndefined,
  operandsOf,
  truthOf,
} from "./shapes";
import { foldLanes } from "./vectors";

/** The result of comparing two constants, if it is known. */
export function foldCompare(comparison: Comparison, lhs: Constant, rhs: Constant): Constant | undefined {
  const { type } = lhs;
  const { holdsFor } = comparison;
  const [lhsInt, rhsInt] = [asInt(lhs), asInt(rhs)];
  if (lhsInt && rhsInt) return truthOf(type, (holdsFor & intOutcome(lhsInt, rhsInt, comparison.isSigned)) !== 0);
  if (holdsFor === 0 || holdsFor === (ORDERED | Outcome.Unordered)) return truthOf(type, holdsFor !== 0);
  if (isPoison(lhs) || isPoison(rhs)) return poison(withShapeOf(type, i1));
  if (type.scalarType.kind === "float") return compareFloatConstants(comparison, lhs, rhs);
  if (isUndefined(lhs) || isUndefined(rhs)) {
    const canGoEitherWay = isEquality(comparison) || lhs.equals(rhs);
    return canGoEitherWay ? undef(withShapeOf(type, i1)) : truthOf(type, (holdsFor & Outcome.Equal) !== 0);
  }
  const againstZero = rhs.isNullValue && !comparison.isSigned;
  const bounded = againstZero ? decide(comparison, Outcome.Greater | Outcome.Equal) : undefined;
  if (bounded !== undefined) return truthOf(type, bounded);
  if (type.scalarType === i1 && isEquality(comparison)) return compareBits(holdsFor === Outcome.Equal, lhs, rhs);
  if (type.kind === "vector") return compareLanes(comparison, lhs, rhs);
  const answer = decide(comparison, possibleOutcomes(lhs, rhs, comparison.isSigned));
  if (answer !== undefined) return truthOf(type, answer);
  return lhs.isNullValue && !rhs.isNullValue ? foldCompare(swapped(comparison), rhs, lhs) : undefined;
}

function compareLanes(comparison: Comparison, lhs: Constant, rhs: Constant): Constant | undefined {
  return foldLanes(withShapeOf(lhs.type, i1) as VectorType, [lhs, rhs], (a, b) => foldCompare(comparison, a, b));
}

function compareFloatConstants(comparison: Comparison, lhs: Constant, rhs: Constant): Constant | undefined {
  const { type } = lhs;
  // An undef is taken for a NaN.
  if (isUndefined(lhs) || isUndefined(rhs)) return truthOf(type, (comparison.holdsFor & Outcome.Unordered) !== 0);
  const [a, b] = [asFloat(lhs), asFloat(rhs)];
  if (a && b) return truthOf(type, (comparison.holdsFor & floatOutcome(a, b)) !== 0);
  if (type.kind === "vector") return compareLanes(comparison, lhs, rhs);
  const isOneOrUeq = comparison.holdsFor === UNEQUAL || comparison.holdsFor === (Outcome.Equal | Outcome.Unordered);
  return isOneOrUeq && lhs.equals(rhs) ? truthOf(type, comparison.holdsFor !== UNEQUAL) : undefined;
}

/** Two truth values differ if their `xor` is true. */
function compareBits(asksIfEqual: boolean, lhs: Constant, rhs: Constant): Constant {
  const xor = (a: Constant, b: Constant): Constant => getBinaryExpr(Opcode.Xor, a, b);
  if (!asksIfEqual) return xor(lhs, rhs);
  const ones = intOf(lhs.type, -1);
  return countsAsExpr(lhs) ? xor(lhs, xor(rhs, ones)) : xor(xor(lhs, ones), rhs);
}

/** The outcomes that two scalars, which are not both numbers, may have once the program is linked. */
function possibleOutcomes(lhs: Constant, rhs: Constant, isSigned: boolean): number {
  if (lhs.equals(rhs)) return Outcome.Equal;
  if (lhs.type.kind !== "pointer") return ORDERED;
  const unsigned = rank(lhs) < rank(rhs) ? mirrored(pointerOutcomes(rhs, lhs)) : pointerOutcomes(lhs, rhs);
  return isSigned && unsigned !== ORDERED ? UNEQUAL : unsigned;
}

function rank(pointer: Constant): number {
  if (asExpr(pointer)) return 3;
  if (asGlobal(pointer)) return 2;
  return pointer.valueId === ValueKind.BlockAddress ? 1 : 0;
}

/** The unsigned outcomes for two different pointers, of which `lhs` ranks at least as high. */
function pointerOutcomes(lhs: Constant, rhs: Constant): number {
  const isRhsBlock = rhs.valueId === ValueKind.BlockAddress;
  if (lhs.valueId === ValueKind.BlockAddress) {
    // Two blocks of one function share an address if one is empty.
    const isElsewhere = isRhsBlock && (lhs as BlockAddress).function !== (rhs as BlockAddress).function;
    return isElsewhere || rhs.isNullValue ? UNEQUAL : ORDERED;
  }
  if (asGlobal(lhs) && isRhsBlock) return UNEQUAL;
  if (rhs.isNullValue) return isAboveNull(lhs) ? Outcome.Greater : ORDERED;
  const [a, b] = [globalAt(lhs), globalAt(rhs)];
  return a && b && a !== b && hasOwnAddress(a) && hasOwnAddress(b) ? UNEQUAL : ORDERED;
}

function isAboveNull(pointer: Constant): boolean {
  const gep = asExpr(pointer, Opcode.GetElementPtr);
  const global = asGlobal(gep ? operandsOf(gep)[0] : pointer);
  if (global === undefined || global.linkage === "extern_weak") return false;
  if (gep !== undefined) return gep.flags.inbounds === true;
  return global.valueId !== ValueKind.GlobalAlias && addressSpaceOf(global.type) === 0;
}

/** The global that starts at `pointer`. */
function globalAt(pointer: Constant): GlobalValue | undefined {
  const gep = asExpr(pointer, Opcode.GetElementPtr);
  if (gep === undefined) return asGlobal(pointer);
  const [base, ...indices] = operandsOf(gep);
  return indices.every((index) => index.isNullValue) ? asGlobal(base) : undefined;
}
