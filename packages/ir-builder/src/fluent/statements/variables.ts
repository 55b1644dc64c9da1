import { type DILocalVariable, type I1, isType, type Type, type ValueLike } from "ir-core";
import { checkName, checkNode, optionsProblem, phiProblem, show, subprogramOf } from "ir-core/internal";
import type { NameOr } from "../../builder/index";
import { FunctionState } from "../state";
import { Variable, type VariableOptions } from "../variable";

const VARIABLE_KEYS = ["name", "debug"];

/** The part of `FunctionBuilder` that makes variables. */
export abstract class VariableMethods extends FunctionState {
  /** A mutable local that starts as `initial`. It becomes phis, and needs no memory. */
  variable<T extends Type = I1>(initial: ValueLike<T> | boolean, options?: NameOr<VariableOptions>): Variable<T> {
    return declareVariable(this, "variable", initial, options);
  }
}

/** `b.variable`, as a part of `operation`. */
export function declareVariable(
  b: FunctionState,
  operation: string,
  initial: unknown,
  options: NameOr<VariableOptions> = "",
): Variable {
  b._checkInUse(operation);
  if (isType(initial)) b._fail(operation, `expected the initial value, and not its type ${initial}`);
  const value = b._value(operation, initial);
  b._refuse(operation, phiProblem(value.type));
  if (typeof options !== "string") b._refuse(operation, optionsProblem(options, VARIABLE_KEYS));
  const { name = "", debug }: VariableOptions = typeof options === "string" ? { name: options } : options;
  if (debug !== undefined) checkDebugVariable(b, operation, debug);
  return Variable._declare(b, value, checkName("a name", name), debug);
}

function checkDebugVariable(b: FunctionState, operation: string, debug: DILocalVariable): void {
  checkNode(operation, debug, b._fn.parent);
  if (!debug.is("DILocalVariable")) b._fail(operation, `debug must be a DILocalVariable, got ${show(debug)}`);
  if (b._debugLoc !== undefined && subprogramOf(b._debugLoc.scope) === subprogramOf(debug.scope)) return;
  b._fail(operation, "a variable with debug info needs currentDebugLocation to be set, within its subprogram");
}
