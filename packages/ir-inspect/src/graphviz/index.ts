export { type CFGOptions, printCFG } from "./cfg";
