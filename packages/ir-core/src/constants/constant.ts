import type { Module } from "../globals/module";
import type { Type } from "../types/type";
import { User } from "../values/user";
import type { Value } from "../values/value";
import { isConstantId, ValueKind } from "../values/value-kind";

const NO_OPERANDS: Value[] = [];

/** A value that is known before the program runs. Apart from globals, constants never change: compare with `equals`. */
export abstract class Constant<T extends Type = Type> extends User<T> {
  get numOperands(): number {
    return 0;
  }

  /** Whether this is zero, null, `none` or `zeroinitializer`. A negative zero is not. */
  get isNullValue(): boolean {
    return false;
  }

  /** Whether every bit is set, in every lane of a vector. */
  get isAllOnesValue(): boolean {
    return false;
  }

  /** The value that every lane of a vector has, if there is one. */
  get splatValue(): Constant | undefined {
    return undefined;
  }

  /** Field, element or lane `index`. It is `undefined` if out of range, or not known, as for an expression. */
  getAggregateElement(_index: number): Constant | undefined {
    return undefined;
  }

  /** Whether `other` is the same constant. A global equals only itself. */
  equals(other: Value): boolean {
    if (other === (this as Value)) return true;
    return other?.valueId === this.valueId && other.type === this.type && this._hasSameContent(other as this);
  }

  /** @internal A global, block or placeholder that the constant mentions. Only then does it keep a use list. */
  get _anchor(): Value | undefined {
    return undefined;
  }

  /** @internal `other` has the same kind and type. */
  _hasSameContent(_other: this): boolean {
    return true;
  }

  /** @internal The constant of the same form with other operands, folded if it can be. */
  _withOperands(_operands: Value[]): Constant {
    return this;
  }

  /** @internal */
  _operand(index: number): Value {
    return NO_OPERANDS[index];
  }

  /** @internal */
  _store(_index: number, _value: Value): void {}

  /** @internal */
  _pop(): void {}
}

/** An immutable constant that is made of other values. */
export abstract class CompositeConstant<T extends Type = Type> extends Constant<T> {
  /** @internal */
  readonly _ops: readonly Value[];
  private readonly anchor: Value | undefined;

  /** @internal */
  protected constructor(type: Type, kind: ValueKind, operands: readonly Value[]) {
    super(type, kind);
    this._ops = operands;
    this.anchor = undefined;
    for (let i = 0; i < operands.length && this.anchor === undefined; i++) {
      this.anchor = isConstantId(operands[i].valueId) ? (operands[i] as Constant)._anchor : operands[i];
    }
  }

  override get numOperands(): number {
    return this._ops.length;
  }

  /** @internal */
  override get _anchor(): Value | undefined {
    return this.anchor;
  }

  /** @internal */
  override get _module(): Module | undefined {
    return this.anchor?._module;
  }

  override get isErased(): boolean {
    return this.anchor?.isErased === true;
  }

  /** @internal */
  override _operand(index: number): Value {
    return this._ops[index];
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    if (other._ops.length !== this._ops.length) return false;
    return this._ops.every((op, i) => op === other._ops[i] || (op instanceof Constant && op.equals(other._ops[i])));
  }
}

/** @internal Stands for a value that is used before it is defined, until `resolvePlaceholder`. */
export class Placeholder extends Constant {
  constructor(type: Type, name = "") {
    super(type, ValueKind.Placeholder);
    this._name = name;
  }

  override get _anchor(): Value {
    return this;
  }

  override _hasSameContent(): boolean {
    return false;
  }
}
