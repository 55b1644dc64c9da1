export { type ChunkOptions, printIRChunks, writeIR } from "./chunks";
export { DialectError } from "./dialects/dialect";
export { MAX_LLVM_VERSION, MIN_LLVM_VERSION } from "./dialects/differences";
export { type Highlighter, highlightIR, type TokenKind } from "./highlight";
export { type Printable, printIR, type PrintOptions } from "./print";
export type { NodeSink, Sink, WebSink } from "./sinks";
export { ModuleWriter, type ModuleWriterOptions } from "./streaming/module-writer";
