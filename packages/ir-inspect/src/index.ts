export { printBuilderCode } from "./builder-code/index";
export { type CFGOptions, printCFG } from "./graphviz/index";
