export { type NativeModule, type NativeOptions, loadNative } from "./calling/native";
export type { LoadedModule } from "./calling/exports";
export type {
  CallArgument,
  ArgumentOf,
  ExportedFunction,
  FunctionOf,
  PointerArgument,
  CallResult,
  ResultOf,
} from "./calling/signature";
export { type ImportedFunction, instantiateWasm, type WasmModule, type WasmOptions } from "./calling/wasm";
export type { WasmMemory } from "./calling/wasm-memory";
export { compile, type CompileOptions } from "./compile";
export { ToolchainError } from "./errors";
export { optimize, type OptimizeOptions } from "./optimize";
export type { CommonOptions, LinkOptions, OptimizationLevel } from "./options";
export type { EmitKind } from "./outputs";
export { readModule, type ReadOptions } from "./read";
export { run, type RunOptions, type RunResult } from "./run";
export { findToolchain, type Toolchain, type ToolchainOptions } from "./toolchain/find";
export type { ToolName } from "./toolchain/search";
export { hostTarget } from "./toolchain/target";
export type { Modules } from "./units";
export type { Features } from "ir-wasm/internal";
