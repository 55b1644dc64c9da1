// For the command line.
export { EMIT_KINDS, emitKindOf, EXTENSIONS } from "./compile";
export { reasonOf } from "./errors";
export { LEVELS } from "./options";
export { MAX_TIMEOUT } from "./run";
export { replaceFile } from "./system/files";
export { runChild } from "./system/child";
export { listToolchains } from "./toolchain/find";
export { findOnPath } from "./toolchain/search";
