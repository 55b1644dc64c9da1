import { checkIndex } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import type { Type } from "../types/type";
import { refuseIn } from "./describe";
import { replacementProblem } from "./replace";
import { operandUse, storeOperand, type Use } from "./use";
import { toValue, Value, type ValueLike } from "./value";

/** A value that has operands: an instruction, a global or a constant. */
export abstract class User<T extends Type = Type> extends Value<T> {
  /** The number of operands. */
  abstract get numOperands(): number;

  /** Operand `index`. */
  getOperand(index: number): Value {
    checkIndex("getOperand: operand", index, this.numOperands);
    return this._operand(index);
  }

  /** Replaces operand `index` by a value of the same type. A constant other than a global cannot be changed. */
  setOperand(index: number, value: ValueLike): void {
    checkIndex("setOperand: operand", index, this.numOperands);
    const operand = toValue("setOperand", value);
    refuseIn("setOperand", replacementProblem(this, index, operand), this);
    storeOperand(this, index, operand);
  }

  /** The operands as they are now, in order. */
  operands(): Value[] {
    return this._operandsBetween(0, this.numOperands);
  }

  /** The `Use` that is operand `index`. */
  getOperandUse(index: number): Use {
    checkIndex("getOperandUse: operand", index, this.numOperands);
    return operandUse(this, index);
  }

  /** Replaces each operand that is `from` by `to`. */
  replaceUsesOfWith(from: ValueLike, to: ValueLike): void {
    const [old, value] = [toValue("replaceUsesOfWith", from), toValue("replaceUsesOfWith", to)];
    const indices = this.operands().flatMap((operand, i) => (operand === old ? [i] : []));
    for (const i of indices) refuseIn("replaceUsesOfWith", replacementProblem(this, i, value), this);
    for (const i of indices) storeOperand(this, i, value);
  }

  /** @internal */
  _operandsBetween(start: number, end: number): Value[] {
    const values: Value[] = [];
    for (let i = start; i < end; i++) values.push(this._operand(i));
    return values;
  }

  /** @internal Unchecked. */
  abstract _operand(index: number): Value;

  /** @internal Writes the field only; `storeOperand` also keeps the use lists. `index` may be one past the end. */
  abstract _store(index: number, value: Value): void;

  /** @internal Drops the last operand from the fields only. */
  abstract _pop(): void;

  /** @internal Why `value` cannot be operand `index`, though it has the right type. */
  _operandProblem(_index: number, _value: Value): string | undefined {
    return undefined;
  }

  /** @internal Whether the use of `value` may be left out of its use list; see use.ts. */
  _mayStayUnlinked(_value: Value): boolean {
    return false;
  }

  static {
    refuseSurplusArguments(this);
  }
}
