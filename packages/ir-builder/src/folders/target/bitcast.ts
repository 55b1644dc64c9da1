// A `bitcast` that regroups the lanes of a vector, which depends on the byte order.
import {
  type Constant,
  type DataLayout,
  type FloatType,
  intType,
  type IntType,
  Opcode,
  ppcF128,
  type Type,
  undef,
} from "ir-core";
import {
  aggregateOf,
  asExpr,
  bitsOf,
  fromBits,
  getCastExpr,
  haveSameShape,
  isFixedVector,
  isUndefined,
  laneBits,
  laneCount,
  withShapeOf,
} from "ir-core/internal";

function isNumeric(type: Type): boolean {
  const lane = type.scalarType as Type;
  return (lane.kind === "int" || (lane.kind === "float" && lane !== ppcF128)) && (lane === type || isFixedVector(type));
}

/** `bitcast` of a constant. Undefined lanes read as zero, unless a new lane lies wholly within one. */
export function foldBitCast(value: Constant, type: Type, layout: DataLayout): Constant {
  const plain = (): Constant => getCastExpr(Opcode.BitCast, value, type);
  if (!isNumeric(value.type) || !isNumeric(type) || asExpr(value) || isUndefined(value) || value.isNullValue) {
    return plain();
  }
  const [fromCount, toCount] = [laneCount(value.type), laneCount(type)];
  if (haveSameShape(value.type, type)) return plain();
  const inSignificance = <T>(lanes: T[]): T[] => (layout.isLittleEndian ? lanes : lanes.reverse());
  const sources = inSignificance(Array.from({ length: fromCount }, (_, i) => value.getAggregateElement(i) ?? value));
  if (sources.some((lane) => !isUndefined(lane) && bitsOf(lane) === undefined)) {
    // LLVM has made integers of the lanes by the time it meets one that is not a number.
    const integers = withShapeOf(value.type, intType(laneBits(value.type)));
    return getCastExpr(Opcode.BitCast, getCastExpr(Opcode.BitCast, value, integers), type);
  }
  const target = type.scalarType as IntType | FloatType;
  const lanes = Array.from({ length: toCount }, (_, i) => regroupedLane(sources, target, i));
  return type.kind === "vector" ? aggregateOf(type, inSignificance(lanes)) : lanes[0];
}

/** The `index`th piece of type `target` in the bits of `sources`, counting from the least significant. */
function regroupedLane(sources: readonly Constant[], target: IntType | FloatType, index: number): Constant {
  const sourceBits = (sources[0].type as IntType | FloatType).bits;
  const start = index * target.bits;
  const first = Math.floor(start / sourceBits);
  const covered = sources.slice(first, Math.ceil((start + target.bits) / sourceBits));
  if (covered.length === 1 && isUndefined(covered[0])) return undef(target);
  const joined = covered.reduceRight((high, lane) => (high << BigInt(sourceBits)) | (bitsOf(lane) ?? 0n), 0n);
  return fromBits(target, joined >> BigInt(start - first * sourceBits));
}
