// Comparisons whose result is known, or is a value that exists already.
import { i1, type InstructionFlags, Opcode, poison, type Predicate, type Value } from "ir-core";
import {
  asFloat,
  type Comparison,
  comparisonOf,
  decide,
  integerRange,
  isPoison,
  laneBits,
  numberOutcome,
  ORDERED,
  Outcome,
  scalarOf,
  swapped,
  truthOf,
  withShapeOf,
} from "ir-core/internal";
import { isConstant } from "../constant-folder";
import { intIn, isZero, madeBy } from "./patterns";

/** The least and the greatest value that an integer can have. */
type Bounds = readonly [bigint, bigint];

/** What `lhs predicate rhs` can be replaced by. */
export function simplifyCompare(
  predicate: Predicate,
  lhs: Value,
  rhs: Value,
  flags: InstructionFlags,
): Value | undefined {
  const { type } = lhs;
  if (isPoison(lhs) || isPoison(rhs)) return poison(withShapeOf(type, i1));
  const asked = comparisonOf(predicate, type);
  const [comparison, x, y] = isConstant(lhs) ? [swapped(asked), rhs, lhs] : [asked, lhs, rhs];
  const isFloat = type.scalarType.kind === "float";
  const answer = decide(comparison, isFloat ? floatOutcomes(x, y, flags) : intOutcomes(x, y, comparison.isSigned));
  if (answer !== undefined) return truthOf(type, answer);
  return type.scalarType.kind === "int" ? testedTruth(comparison, x, y) : undefined;
}

function floatOutcomes(x: Value, y: Value, { nnan }: InstructionFlags): number {
  const bound = isConstant(y) ? asFloat(scalarOf(y)) : undefined;
  if (Number.isNaN(bound?.value)) return Outcome.Unordered;
  return (x === y ? Outcome.Equal : ORDERED) | (nnan ? 0 : Outcome.Unordered);
}

function intOutcomes(x: Value, y: Value, isSigned: boolean): number {
  if (x === y) return Outcome.Equal;
  if (x.type.scalarType.kind === "pointer") return isZero(y) && !isSigned ? Outcome.Greater | Outcome.Equal : ORDERED;
  const constant = intIn(y);
  if (constant === undefined) return ORDERED;
  const number = isSigned ? constant.sextValue : constant.zextValue;
  const [least, greatest] = boundsOf(x, isSigned);
  const mayBeEqual = least <= number && number <= greatest;
  return numberOutcome(least, number) | numberOutcome(greatest, number) | (mayBeEqual ? Outcome.Equal : 0);
}

function boundsOf(value: Value, isSigned: boolean): Bounds {
  const extension = isSigned ? madeBy(Opcode.SExt, value) : undefined;
  const all = integerRange(laneBits((extension?.getOperand(0) ?? value).type), isSigned);
  const limit = unsignedLimit(value);
  return limit !== undefined && limit <= all[1] ? [0n, limit] : all;
}

/** The greatest unsigned value that the operation that made `value` can give. */
function unsignedLimit(value: Value): bigint | undefined {
  const extension = madeBy(Opcode.ZExt, value);
  if (extension !== undefined) return integerRange(laneBits(extension.getOperand(0).type), false)[1];
  const operation = madeBy(Opcode.And, value) ?? madeBy(Opcode.URem, value) ?? madeBy(Opcode.LShr, value);
  const operand = operation && intIn(operation.getOperand(1))?.zextValue;
  if (operation === undefined || operand === undefined) return undefined;
  if (operation.opcode === Opcode.And) return operand;
  if (operation.opcode === Opcode.URem) return operand > 0n ? operand - 1n : undefined;
  const bits = laneBits(value.type);
  return operand < bits ? integerRange(bits - Number(operand), false)[1] : undefined;
}

/** The truth value `c`, if `x` is `c` or an extension of it and the comparison asks whether it is set. */
function testedTruth(comparison: Comparison, x: Value, y: Value): Value | undefined {
  const zext = madeBy(Opcode.ZExt, x);
  const truth = (zext ?? madeBy(Opcode.SExt, x))?.getOperand(0) ?? x;
  const constant = intIn(y);
  if (truth.type.scalarType !== i1 || constant === undefined) return undefined;
  const read = (bits: bigint): bigint => (comparison.isSigned ? bits : BigInt.asUintN(constant.type.bits, bits));
  const holds = (bits: bigint): boolean =>
    (numberOutcome(read(bits), read(constant.sextValue)) & comparison.holdsFor) !== 0;
  return holds(zext ? 1n : -1n) && !holds(0n) ? truth : undefined;
}
