export { printBuilderCode } from "./module";
