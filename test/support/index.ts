// What tests import as "test-support".
export * from "./built";
export * from "./cpp";
export * from "./files";
export * from "./foreign";
export * from "./llvm";
export * from "./skipping";
export * from "./tools";
