export { bitLength, integerRange, normalizeInteger } from "./bigint";
export {
  canonicalFloatBits,
  convertFloat,
  floatFromInteger,
  floatFromNumber,
  floatToInteger,
  floatToNumber,
} from "./float";
export {
  addFloats,
  compareFloats,
  divideFloats,
  type FloatOperation,
  multiplyFloats,
  remainderOfFloats,
  scaleFloat,
  subtractFloats,
} from "./float-arithmetic";
export { type BinaryFormat, floatWidth } from "./float-format";
export { exactSum, type Finite, finite, pack, scaledTo, unpack } from "./float-parts";
export { readFloat } from "./float-literals";
export { floatText, unifiedFloatText } from "./float-text";
