// What sibling packages need beyond the public API. It is not published.
export { FragmentPrinter } from "./fragments";
export { numberLocals } from "./slots";
export { StructNames } from "./struct-names";
