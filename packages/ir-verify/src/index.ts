export { DominatorTree } from "./dominator-tree";
export { VerifyError, VerifyProblem } from "./problem";
export { assertValid, verify } from "./verify";
