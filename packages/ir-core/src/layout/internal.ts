export { dataLayoutProblem } from "./data-layout";
export * from "./known-layouts";
export * from "./triple";
export { layoutTextOf } from "./targets";
