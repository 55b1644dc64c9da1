export { MetadataParser } from "./parser";
