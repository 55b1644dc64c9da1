export { integerRange } from "./bigint";
export { canonicalFloatBits, convertFloat, floatFromNumber, floatToNumber } from "./float";
export { floatWidth } from "./float-format";
export { fitFloatLiteral, type FloatLiteral, floatText, readFloatLiteral } from "./float-text";
export { normalizeInteger } from "./bigint";
