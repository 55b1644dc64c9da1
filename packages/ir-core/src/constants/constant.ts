import type { Module } from "../globals/module";
import { refuseSurplusArguments } from "../surplus-arguments";
import type { Type } from "../types/type";
import { anchorErasures } from "../values/replace";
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
    return other === (this as Value) || isAlike(this, other);
  }

  /** @internal A global, block or placeholder that the constant mentions. Only then does it keep a use list. */
  get _anchor(): Value | undefined {
    return undefined;
  }

  /** @internal `other` has the same kind and type. The values of operands are left to `equals`. */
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

  static {
    refuseSurplusArguments(this);
  }
}

/** Whether two constants are equal, apart from the values of their operands. */
function isAlike(constant: Constant, other: Value): boolean {
  const hasSameKind = other?.valueId === constant.valueId && other.type === constant.type;
  return hasSameKind && constant._hasSameContent(other as Constant);
}

/** An immutable constant that is made of other values. */
export abstract class CompositeConstant<T extends Type = Type> extends Constant<T> {
  /** @internal */
  readonly _ops: readonly Value[];
  private anchor: Value | undefined;
  /** What `anchorErasures` gave when nothing in this constant was erased. It keeps repeated checks from walking it. */
  private intactAt: number;

  /** @internal */
  protected constructor(type: Type, kind: ValueKind, operands: readonly Value[]) {
    super(type, kind);
    this._ops = operands;
    this.intactAt = 0;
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

  /** Whether any global or block that the constant mentions was erased. */
  override get isErased(): boolean {
    const now = anchorErasures();
    if (this.anchor === undefined || this.intactAt === now) return false;
    const parts = new Set<CompositeConstant>([this]);
    for (const part of parts) {
      for (const operand of part._ops) {
        if (operand instanceof CompositeConstant) {
          if (operand.anchor !== undefined && operand.intactAt !== now) parts.add(operand);
        } else if (operand.isErased) return true;
      }
    }
    for (const part of parts) part.intactAt = now;
    return false;
  }

  override equals(other: Value): boolean {
    return other === (this as Value) || (isAlike(this, other) && haveEqualOperands(this, other as CompositeConstant));
  }

  /** @internal */
  override _operand(index: number): Value {
    return this._ops[index];
  }

  /** @internal Only for a table that nobody has seen, as unseen-tables.ts explains. `value` mentions a global. */
  override _store(index: number, value: Value): void {
    (this._ops as Value[])[index] = value;
    this.anchor = (value as Constant)._anchor;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return other._ops.length === this._ops.length;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** Folding can nest constants to any depth and share their parts, so this neither recurses nor compares a pair twice. */
function haveEqualOperands(first: CompositeConstant, second: CompositeConstant): boolean {
  const pairs: [CompositeConstant, CompositeConstant][] = [[first, second]];
  let partners: Map<Value, Set<Value>> | undefined;
  for (const [left, right] of pairs) {
    for (let i = 0; i < left._ops.length; i++) {
      const a = left._ops[i];
      const b = right._ops[i];
      if (a === b) continue;
      if (!(a instanceof Constant) || !isAlike(a, b)) return false;
      if (!(a instanceof CompositeConstant)) continue;
      const met = (partners ??= new Map<Value, Set<Value>>()).get(a) ?? new Set();
      if (met.has(b)) continue;
      partners.set(a, met.add(b));
      pairs.push([a, b as CompositeConstant]);
    }
  }
  return true;
}

/** Stands for a value that is used before it is defined, until `resolvePlaceholder`. */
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

/** Whether two operands are the same. Equal constants need not be one object. */
export function isSameValue(a: Value, b: Value): boolean {
  return a === b || (a instanceof Constant && a.equals(b));
}
