import { IRError, IRFunction, Module } from "ir-core";
import { show } from "ir-core/internal";
import { Body } from "./body";
import { Context } from "./context";
import { DebugInfoVerifier } from "./debug-info";
import { checkBody } from "./instructions/walk";
import { VerifyError, type VerifyProblem } from "./problem";

/**
 * Every way in which a module or function breaks LLVM's rules; an empty array if it is valid. For a function, the
 * rules about the module's other globals and its flags are left out.
 */
export function verify(subject: Module | IRFunction): VerifyProblem[] {
  return findProblems("verify", subject);
}

/** Throws a `VerifyError` with the problems of a module or function, if it has any. */
export function assertValid(subject: Module | IRFunction): void {
  const problems = findProblems("assertValid", subject);
  if (problems.length > 0) throw new VerifyError(problems);
}

function findProblems(operation: string, subject: Module | IRFunction): VerifyProblem[] {
  if (!(subject instanceof Module || subject instanceof IRFunction)) {
    throw new IRError(`${operation}: expected a module or a function, got ${show(subject)}`);
  }
  const context = new Context(subject instanceof Module ? subject : subject.parent);
  const debugInfo = new DebugInfoVerifier(context.module, (message, metadata) => context.check(message, metadata));
  for (const fn of subject instanceof Module ? subject.functions : [subject]) {
    context.subject = fn;
    debugInfo.function(fn);
    if (!fn.isDeclaration) checkBody(new Body(context, fn), debugInfo);
  }
  return context.problems;
}
