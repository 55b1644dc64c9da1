import { type I1, isType, type Type, type ValueLike } from "ir-core";
import { checkName, optionsProblem, phiProblem } from "ir-core/internal";
import type { NameOr } from "../../builder/index";
import { debugVariable } from "../data/source";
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
  const checked = checkName("a name", name);
  return Variable._declare(b, value, checked, debugVariable(b, operation, value.type, checked, debug));
}
