// Each aggregate has one form, as in LLVM, so that `equals` can compare structure and the printer needs no search.
import { refuseSurplusArguments } from "../surplus-arguments";
import { elementCount } from "../types/queries";
import type { ArrayType, StructType, Type, VectorType } from "../types/type";
import { shortList } from "../values/describe";
import type { Value } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { CompositeConstant, Constant } from "./constant";
import { isDataElement, packElements } from "./data-array";
import { scalableSplatExpr } from "./expressions";
import type { ConstantByte, ConstantFP, ConstantInt } from "./scalars";
import { constNull, poison, undef } from "./special";

/** An array, struct or vector whose operands are its elements. */
export abstract class ConstantAggregate<T extends Type = Type> extends CompositeConstant<T> {
  override getAggregateElement(index: number): Constant | undefined {
    return this._ops[index] as Constant | undefined;
  }

  /** @internal */
  override _withOperands(operands: Value[]): Constant {
    return aggregateOf(this.type as ArrayType, operands as Constant[]);
  }

  /** @internal */
  override _reference(): string {
    const elements = shortList(this._ops.length, (i) => `${this._ops[i].type} ${this._ops[i]._reference()}`);
    if (this.type.kind === "struct") return `{ ${elements} }`;
    return this.type.kind === "array" ? `[${elements}]` : `<${elements}>`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** An array that is not plain data. */
export class ConstantArray<T extends Type = ArrayType> extends ConstantAggregate<T> {
  declare readonly type: ArrayType;

  /** @internal */
  constructor(type: ArrayType, elements: readonly Constant[]) {
    super(type, ValueKind.ConstantArray, elements);
  }
}

/** A struct. */
export class ConstantStruct<T extends Type = StructType> extends ConstantAggregate<T> {
  declare readonly type: StructType;

  /** @internal */
  constructor(type: StructType, elements: readonly Constant[]) {
    super(type, ValueKind.ConstantStruct, elements);
  }
}

/** A vector that is not one number in every lane. */
export class ConstantVector<T extends Type = VectorType> extends ConstantAggregate<T> {
  declare readonly type: VectorType;

  /** @internal */
  constructor(type: VectorType, elements: readonly Constant[]) {
    super(type, ValueKind.ConstantVector, elements);
  }

  override get splatValue(): Constant | undefined {
    const first = this._ops[0] as Constant;
    return this._ops.every((lane) => first.equals(lane)) ? first : undefined;
  }
}

/** A fixed or scalable vector with one integer or float, other than zero, in every lane. */
export class ConstantSplat<T extends Type = VectorType> extends Constant<T> {
  declare readonly type: VectorType;
  private readonly lane: ConstantInt | ConstantByte | ConstantFP;

  /** @internal */
  constructor(type: VectorType, lane: ConstantInt | ConstantByte | ConstantFP) {
    super(type, ValueKind.ConstantSplat);
    this.lane = lane;
  }

  override get splatValue(): ConstantInt | ConstantByte | ConstantFP {
    return this.lane;
  }

  override get isAllOnesValue(): boolean {
    return this.lane.isAllOnesValue;
  }

  override getAggregateElement(index: number): Constant | undefined {
    return Number.isInteger(index) && index >= 0 && index < this.type.length ? this.lane : undefined;
  }

  /** @internal */
  override _hasSameContent(other: this): boolean {
    return this.lane.equals(other.lane);
  }

  /** @internal */
  override _reference(): string {
    return `splat (${this.lane})`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

function isNumber(constant: Constant): constant is ConstantInt | ConstantByte | ConstantFP {
  return constant.valueId >= ValueKind.ConstantInt && constant.valueId <= ValueKind.ConstantByte;
}

/** The aggregate of `elements`, which it keeps. They must have the right number and types. */
export function aggregateOf(type: ArrayType | StructType | VectorType, elements: readonly Constant[]): Constant {
  if (elements.every((element) => element.isNullValue)) return constNull(type);
  if (elements.every((element) => element.valueId === ValueKind.Poison)) return poison(type);
  if (elements.every((element) => element.valueId === ValueKind.Undef)) return undef(type);
  if (type.kind === "struct") return new ConstantStruct(type, elements);
  if (type.kind === "array") {
    const isData = isDataElement(type.element) && elements.every(isNumber);
    return isData ? packElements(type.element, elements) : new ConstantArray(type, elements);
  }
  const first = elements[0];
  const isSplat = isNumber(first) && elements.every((lane) => first.equals(lane));
  return isSplat ? new ConstantSplat(type, first) : new ConstantVector(type, elements);
}

/** The vector with `lane`, which must have its element type, in every lane. */
export function splatOf(type: VectorType, lane: Constant): Constant {
  if (lane.isNullValue) return constNull(type);
  if (lane.valueId === ValueKind.Poison) return poison(type);
  if (lane.valueId === ValueKind.Undef) return undef(type);
  if (isNumber(lane)) return new ConstantSplat(type, lane);
  if (type.scalable) return scalableSplatExpr(type, lane, (other) => splatOf(type, other));
  return new ConstantVector(type, new Array<Constant>(elementCount(type)).fill(lane));
}

/** `scalar` itself if `type` is no vector, and else the vector with it in every lane. */
export function splatIfVector(type: Type, scalar: Constant): Constant {
  return type.kind === "vector" ? splatOf(type, scalar) : scalar;
}
