export { MetadataPrinter } from "./printer";
export { MetadataValueFinder } from "./value-finder";
export type { MetadataFilter } from "./numbering";
