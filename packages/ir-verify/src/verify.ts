import { type IRFunction, Module } from "ir-core";
import { checkArgumentCount } from "ir-core/internal";
import { Context } from "./context";
import { DebugInfoVerifier } from "./debug-info";
import { aliasProblem, ifuncProblem } from "./globals/aliases";
import { checkGlobal } from "./globals/common";
import { checkDeoptimizeDeclarations, checkFunction } from "./globals/functions";
import { variableProblem } from "./globals/variables";
import { checkNamedMetadata } from "./metadata/module";
import { moduleOfSubject } from "./places";
import { VerifyError, type VerifyProblem } from "./problem";

/**
 * Every way in which a module or function breaks LLVM's rules; an empty array if it is valid. For a function, the
 * rules about the rest of the module, such as its variables, flags and compile units, are left out.
 */
export function verify(subject: Module | IRFunction): VerifyProblem[] {
  checkArgumentCount("verify", arguments, 1);
  return findProblems("verify", subject);
}

/** Throws a `VerifyError` with the problems of a module or function, if it has any. */
export function assertValid(subject: Module | IRFunction): void {
  checkArgumentCount("assertValid", arguments, 1);
  const problems = findProblems("assertValid", subject);
  if (problems.length > 0) throw new VerifyError(problems);
}

function findProblems(operation: string, subject: Module | IRFunction): VerifyProblem[] {
  const context = new Context(moduleOfSubject(operation, subject));
  const debugInfo = new DebugInfoVerifier(context.module, subject instanceof Module, (message, metadata) =>
    context.check(message, metadata),
  );
  if (subject instanceof Module) checkModule(subject, context, debugInfo);
  else checkFunction(subject, context, debugInfo);
  context.subject = undefined;
  debugInfo.finish();
  return context.problems;
}

/** The order is LLVM's, so that the first problem is the one that its tools show. */
function checkModule(module: Module, context: Context, debugInfo: DebugInfoVerifier): void {
  for (const fn of module.functions) checkFunction(fn, context, debugInfo);
  for (const variable of module.globals) {
    context.subject = variable;
    context.check(variableProblem(variable, context));
    checkGlobal(variable, context);
    debugInfo.variable(variable);
  }
  for (const alias of module.aliases) {
    context.subject = alias;
    context.check(aliasProblem(alias, context));
    checkGlobal(alias, context);
  }
  for (const ifunc of module.ifuncs) {
    checkGlobal(ifunc, context);
    context.check(ifuncProblem(ifunc));
    debugInfo.ifunc(ifunc);
  }
  context.subject = undefined;
  debugInfo.namedMetadata();
  checkNamedMetadata(module, context);
  debugInfo.units();
  checkDeoptimizeDeclarations(module, context);
}
