// Everything that runs in a browser. Driving an installed LLVM needs Node, and is in irloom/run.
export * from "ir-core";
export * from "ir-builder";
export * from "ir-print";
export * from "ir-verify";
export * from "ir-parse";
export * from "ir-inspect";
export * from "ir-abi";
export * from "ir-transform";
