export { definedNames, namesProcessor, symbolName } from "./attributes";
export { ToolchainError, wrongTarget } from "./errors";
export { layoutToCompile } from "./layout";
export { isCLibraryName, mayBeBuiltin } from "./library-names";
export { clashingExports } from "./name-clashes";
export {
  checkLevel,
  checkOption,
  featureList,
  type CPUFeatures,
  isArgument,
  isListOf,
  isWord,
  LEVELS,
  type OptimizationLevel,
  type Processor,
  splitFeatures,
} from "./options";
export { checkIsModule, checkModule, textToCompile } from "./prepare";
export { usesWasmExceptions } from "./wasm-exceptions";
