import type { Value } from "ir-core";
import { referenceText, show } from "ir-core/internal";
import { Expr } from "./expr/expr";
import { Place } from "./place";
import { FunctionState } from "./state";
import { Variable } from "./variable";

/** The part of `FunctionBuilder` that takes an `Expr` as an operand, and explains what is none. */
export abstract class OperandMethods extends FunctionState {
  /** @internal */
  override _value(operation: string, operand: unknown): Value {
    const isOwn = operand instanceof Expr && operand._builder === this._builder;
    return super._value(operation, isOwn ? operand._value : operand);
  }

  /** @internal A constant needs no insert point and belongs to no function, so both ends are checked here. */
  override _otherValue(operation: string, operand: unknown): Value {
    if (this._hasEnded) this._failAsEnded(operation);
    if (!(operand instanceof Expr)) return super._otherValue(operation, operand);
    const owner = operand._builder;
    if (owner._hasEnded) {
      this._fail(operation, `${operand} is an Expr of ${referenceText(owner._fn)}, whose body has ended`);
    }
    return this._value(operation, operand._value);
  }

  /** @internal */
  override _notAValue(operation: string, operand: unknown): never {
    if (operand instanceof Variable) this._fail(operation, `${operand} is no value; read it with get()`);
    if (operand instanceof Place) this._fail(operation, `${operand} is no value; use its load() or its address`);
    if (typeof operand === "string") {
      this._fail(operation, `expected a value, got ${show(operand)}; ${adviceOnString(operand)}`);
    }
    return super._notAValue(operation, operand);
  }
}

/** What the caller probably meant by a string where a value belongs. */
function adviceOnString(text: string): string {
  if (/^-?\d+(\.\d+)?$/.test(text)) return "convert it with Number or BigInt";
  // `x + y` cannot throw as `x * y` does, since `"x is " + x` must work. It joins the operands' texts.
  if (/(i\d+|float|double) (%|-?\d)/.test(text)) return "JavaScript's + builds no IR, so use add or fadd";
  return "b.string makes a C string";
}
