export { ParseError, type SourceLocation } from "./parse-error";
export { parseIR, type ParseOptions } from "./parse";
