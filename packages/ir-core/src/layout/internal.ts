export { dataLayoutProblem } from "./data-layout";
