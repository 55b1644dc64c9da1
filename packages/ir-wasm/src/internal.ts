// What ir-run needs beyond the public API. It is not published.
export { borderOf, checkSameSpace, type Machine } from "./border/border";
export { type AddressForm, checkedCallback, toBigInt } from "./border/convert";
export { bindExports, type Code, type Export, exportsOf } from "./border/exports";
export { checkImports, findImport } from "./border/imports";
export { type RawFunction, type Signature, signatureOf, type Slot } from "./border/signature";
export { exportedFunctions, isExported } from "./border/symbols";
export { MissingPackageError } from "./compiler/clang";
export { compileProgram } from "./compiler/compile";
export { declaredNames, suppliedNames } from "./instance/imports";
export { NO_FAST_SELECTOR, wasmLinkFlags } from "./instance/flags";
export { WasmLoader } from "./instance/load";
export { WASM_TARGET } from "./instance/machine";
export { buildInto, spaceOf } from "./instance/space";
export * from "./prepare/index";
export { PROGRAM_LINK_FLAGS, programOf } from "./wasi/program";
