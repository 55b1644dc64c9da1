export { DominatorTree } from "./dominator-tree";
export { LintFinding, type LintSeverity } from "./lint/finding";
export { lint } from "./lint/lint";
export type { LintOptions } from "./lint/target";
export { VerifyError, VerifyProblem } from "./problem";
export { assertValid, verify } from "./verify";
