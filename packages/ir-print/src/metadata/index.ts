export { MetadataPrinter } from "./printer";
export type { MetadataFilter } from "./numbering";
