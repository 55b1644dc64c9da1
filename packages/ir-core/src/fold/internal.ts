// The folds, and what the folders of ir-builder build theirs from.
export { abs, bitLength, clamp, lowMask, trailingZeros } from "../numeric/bigint";
export { negateFloat } from "../numeric/float";
export { quietNaN, scaleFloat } from "../numeric/float-arithmetic";
export { type FloatClass, floatClass, isNegativeFloat } from "../numeric/float-classes";
export { foldExtractValue, foldInsertValue, foldSelect } from "./aggregates";
export {
  foldBinary,
  foldFNeg,
  getBinaryExpr,
  isBinaryExprOpcode,
  isCommutativeOpcode,
  isFloatValue,
  isIdentity,
} from "./binary";
export { bitsOf, foldCast, fromBits, getCastExpr, isCastExprOpcode, mergedCast } from "./casts";
export { foldCompare } from "./compare";
export { type GEPStep, gepSteps, getGEPExpr } from "./gep";
export { hasNumericAddresses, knownAlignment } from "./globals";
export { foldIntegers } from "./integers";
export {
  type Comparison,
  comparisonOf,
  decide,
  floatOutcome,
  intOutcome,
  isEquality,
  numberOutcome,
  ORDERED,
  Outcome,
  swapped,
} from "./outcomes";
export {
  addressSpaceOf,
  asExpr,
  asFloat,
  asGlobal,
  asInt,
  countsAsExpr,
  intOf,
  isFixedVector,
  isPoison,
  isUndefined,
  laneBits,
  operandsOf,
  scalarOf,
  truthOf,
} from "./shapes";
export { getExtractElementExpr, getInsertElementExpr, getShuffleVectorExpr } from "./vectors";
