import { METHOD_IN_SHARED_TYPE } from "./debug-info/node-rules";
import type { VerifyProblem } from "./problem";

/** Whether clang, `llc` and the JIT accept a module with `problem`, since they do not merge debug types. */
export function isHarmlessToCompile(problem: VerifyProblem): boolean {
  return problem.message === METHOD_IN_SHARED_TYPE;
}
export { lintWithRenamed } from "./lint/lint";
