export type { Border } from "./border/border";
export type { LoadedModule } from "./border/exports";
export type { Imports } from "./border/imports";
export type {
  ArgumentOf,
  CallArgument,
  CallbackOf,
  CallResult,
  ExportedFunction,
  FunctionOf,
  ImportedFunction,
  PointerArgument,
  ResultOf,
} from "./border/signature";
export type { ScalarViewOf, ViewOf } from "./border/views";
export type { LoadProgress } from "./compiler/clang";
export { compileWasm, type CompileWasmOptions, optimizeWasm, type WasmCompilerOptions } from "./compiler/compile";
export type { WasmMemory } from "./instance/engine";
export { loadWasm, type LoadWasmOptions, type WasmModule } from "./instance/load";
export { ToolchainError } from "./prepare/index";
export type { CPUFeatures, OptimizationLevel } from "./prepare/index";
export { runWasm, type RunWasmOptions, type RunWasmResult } from "./wasi/run";
