export type { Folder } from "./folder";
export { callbackInserter, callSiteInserter, defaultInserter, namelessInserter, prefixInserter } from "./inserters";
export type { Inserter, InsertPoint } from "./inserters";

export * from "./builder/index";
export * from "./debug-info/index";
export * from "./fluent/index";
export * from "./folders/index";
