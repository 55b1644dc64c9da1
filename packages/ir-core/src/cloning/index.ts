export { cloneFunction, type CloneOptions } from "./clone-function";
