// For the command line.
export { reasonOf } from "./errors";
export { EMIT_KINDS, emitKindOf, usualExtension, withUsualExtension } from "./outputs";
export { readBytes } from "./read";
export { MAX_TIMEOUT } from "./run";
export { replaceFile, withTempFolder } from "./system/files";
export { runChild } from "./system/child";
export { listToolchains } from "./toolchain/find";
export { isWasi, isWasm } from "./toolchain/target";
export { findOnPath } from "./toolchain/search";
