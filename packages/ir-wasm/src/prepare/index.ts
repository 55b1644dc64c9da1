export { definedNames, symbolName } from "./attributes";
export { ToolchainError, wrongTarget } from "./errors";
export { knownLayout } from "./layout";
export { isCLibraryName, mayBeBuiltin } from "./library-names";
export {
  checkOption,
  featureList,
  type Features,
  isArgument,
  isListOf,
  isWord,
  LEVELS,
  type OptimizationLevel,
  splitFeatures,
} from "./options";
export { checkIsModule, checkModule, textToCompile } from "./prepare";
