import type { AttributeSet, AttributesLike } from "../attributes/attribute-set";
import { refuseSurplusArguments } from "../surplus-arguments";
import { compareByIdentity } from "../text/inspect";
import type { Type } from "../types/type";
import { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import type { IRFunction } from "./function";

/** A parameter of a function, as a value in its body. */
export class Argument<T extends Type = Type> extends Value<T> {
  /** The function. */
  readonly parent: IRFunction;
  /** Its position among the parameters. */
  readonly argNo: number;

  /** @internal */
  constructor(type: Type, parent: IRFunction, argNo: number) {
    super(type, ValueKind.Argument);
    this.parent = parent;
    this.argNo = argNo;
  }

  /** The attributes of the parameter. */
  get attributes(): AttributeSet {
    return this.parent._attributes.param(this.argNo);
  }

  /** Adds attributes of the parameter. Returns the argument. */
  addAttr(attributes: AttributesLike): this {
    this.parent.addParamAttr(this.argNo, attributes);
    return this;
  }

  /** @internal */
  override get _function(): IRFunction {
    return this.parent;
  }

  /** @internal */
  override get _canBeNamed(): boolean {
    return true;
  }

  static {
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
  }
}
