export { type NativeModule, type NativeOptions, loadNative } from "./calling/native";
export { instantiateWasm, type WasmOptions } from "./calling/wasm";
export { createJIT, type JIT, type JITModule, type JITOptions, type WithDispose } from "./jit/jit";
export type {
  ArgumentOf,
  Border,
  CallArgument,
  CallbackOf,
  CallResult,
  ExportedFunction,
  CPUFeatures,
  FunctionOf,
  ImportedFunction,
  Imports,
  LoadedModule,
  LoadWasmOptions,
  OptimizationLevel,
  PointerArgument,
  ResultOf,
  ScalarViewOf,
  ViewOf,
  WasmMemory,
  WasmModule,
} from "ir-wasm";
export { compile, type CompileOptions } from "./compile";
export { ToolchainError } from "./errors";
export { CHeader } from "./headers/header";
export { importC, type ImportCOptions } from "./headers/import-c";
export type { CSignature } from "./headers/types";
export { optimize, type OptimizeOptions } from "./optimize";
export type { CommonOptions, LinkOptions } from "./options";
export type { EmitKind } from "./outputs";
export { readModule, type ReadModuleOptions } from "./read";
export { run, type RunOptions, type RunResult } from "./run";
export { findToolchain, type Toolchain, type ToolchainOptions } from "./toolchain/find";
export type { ToolName } from "./toolchain/search";
export { hostTarget } from "./toolchain/target";
export type { Modules } from "./units";
