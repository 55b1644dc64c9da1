export { type ChunkOptions, type NodeSink, printIRChunks, type Sink, type WebSink, writeIR } from "./chunks";
export { type Highlighter, highlightIR, type TokenKind } from "./highlight";
export { MAX_LLVM_VERSION, MIN_LLVM_VERSION, type Printable, printIR, type PrintOptions } from "./print";
