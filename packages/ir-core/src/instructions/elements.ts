// Instructions on the lanes of vectors and the parts of aggregates.
import { refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { vectorType } from "../types/factories";
import type { Type, VectorType } from "../types/type";
import { shortList } from "../values/describe";
import { toValue, type Value, type ValueLike } from "../values/value";
import { Instruction, linked, UnaryInstruction } from "./instruction";
import { Opcode } from "./opcodes";
import {
  aggregateIndexedType,
  extractElementProblem,
  extractValueProblem,
  insertElementProblem,
  insertValueProblem,
  shuffleProblem,
} from "./rules";

/** `extractelement`: one lane of a vector. */
export class ExtractElementInst<T extends Type = Type> extends Instruction<T> {
  /** @internal */
  constructor(vector: Value, index: Value) {
    super(vector.type.scalarType, Opcode.ExtractElement, vector, index);
  }

  /** A new instruction, in no block. */
  static create(vector: ValueLike, index: ValueLike, name?: string): ExtractElementInst {
    const [source, lane] = [toValue("ExtractElementInst.create", vector), toValue("ExtractElementInst.create", index)];
    refuse("ExtractElementInst.create", extractElementProblem(source.type, lane));
    return linked(new ExtractElementInst(source, lane), name);
  }

  /** The vector. */
  get vectorOperand(): Value {
    return this._op0!;
  }

  /** The lane number. */
  get indexOperand(): Value {
    return this._op1!;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `insertelement`: a vector with one lane replaced. */
export class InsertElementInst<T extends Type = Type> extends Instruction<T> {
  /** @internal */
  constructor(vector: Value, element: Value, index: Value) {
    super(vector.type, Opcode.InsertElement, vector, element, index);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    vector: ValueLike<T>,
    element: ValueLike,
    index: ValueLike,
    name?: string,
  ): InsertElementInst<T> {
    const [source, value, lane] = [vector, element, index].map((v: ValueLike) =>
      toValue("InsertElementInst.create", v),
    );
    refuse("InsertElementInst.create", insertElementProblem(source.type, value, lane));
    return linked(new InsertElementInst(source, value, lane), name);
  }

  /** The vector. */
  get vectorOperand(): Value<T> {
    return this._op0!;
  }

  /** The new value of the lane. */
  get elementOperand(): Value {
    return this._op1!;
  }

  /** The lane number. */
  get indexOperand(): Value {
    return this._operand(2);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `shufflevector`: lanes picked from two vectors. */
export class ShuffleVectorInst<T extends Type = Type> extends Instruction<T> {
  /** For each lane of the result, its number in the two operands together, or -1 for poison. */
  readonly shuffleMask: readonly number[];

  /** @internal */
  constructor(first: Value, second: Value, mask: readonly number[]) {
    const { element, scalable } = first.type as VectorType;
    super(vectorType(element, mask.length, { scalable }), Opcode.ShuffleVector, first, second);
    this.shuffleMask = Object.freeze([...mask]);
  }

  /** A new instruction, in no block. */
  static create(first: ValueLike, second: ValueLike, mask: readonly number[], name?: string): ShuffleVectorInst {
    const [a, b] = [toValue("ShuffleVectorInst.create", first), toValue("ShuffleVectorInst.create", second)];
    refuse("ShuffleVectorInst.create", shuffleProblem(a.type, b.type, mask));
    return linked(new ShuffleVectorInst(a, b, mask), name);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${super._describeOperands()}, <${shortList(this.shuffleMask.length, (i) => String(this.shuffleMask[i]))}>`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `extractvalue`: a part of a struct or array. */
export class ExtractValueInst<T extends Type = Type> extends UnaryInstruction<T> {
  /** The path to the part. */
  readonly indices: readonly number[];

  /** @internal */
  constructor(aggregate: Value, indices: readonly number[]) {
    super(aggregateIndexedType(aggregate.type, indices), Opcode.ExtractValue, aggregate);
    this.indices = Object.freeze(indices.slice());
  }

  /** A new instruction, in no block. */
  static create(aggregate: ValueLike, indices: readonly number[], name?: string): ExtractValueInst {
    const source = toValue("ExtractValueInst.create", aggregate);
    refuse("ExtractValueInst.create", extractValueProblem(source.type, indices));
    return linked(new ExtractValueInst(source, indices), name);
  }

  /** The struct or array. */
  get aggregateOperand(): Value {
    return this._op0!;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${super._describeOperands()}, ${this.indices.join(", ")}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `insertvalue`: a struct or array with one part replaced. */
export class InsertValueInst<T extends Type = Type> extends Instruction<T> {
  /** The path to the part. */
  readonly indices: readonly number[];

  /** @internal */
  constructor(aggregate: Value, value: Value, indices: readonly number[]) {
    super(aggregate.type, Opcode.InsertValue, aggregate, value);
    this.indices = Object.freeze(indices.slice());
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    aggregate: ValueLike<T>,
    value: ValueLike,
    indices: readonly number[],
    name?: string,
  ): InsertValueInst<T> {
    const [source, part] = [toValue("InsertValueInst.create", aggregate), toValue("InsertValueInst.create", value)];
    refuse("InsertValueInst.create", insertValueProblem(source.type, part, indices));
    return linked(new InsertValueInst(source, part, indices), name);
  }

  /** The struct or array. */
  get aggregateOperand(): Value<T> {
    return this._op0!;
  }

  /** The new value of the part. */
  get insertedValueOperand(): Value {
    return this._op1!;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${super._describeOperands()}, ${this.indices.join(", ")}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}
