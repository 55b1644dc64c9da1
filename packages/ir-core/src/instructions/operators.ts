import { IRError, refuse, show } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { i1, withShapeOf } from "../types/factories";
import { type I1, type ScalarType, type Type, typeProblem, type VectorType } from "../types/type";
import { Field, fieldBits, readField, writeField } from "../values/bits";
import { operandText } from "../values/describe";
import { storeOperands } from "../values/use";
import { toValue, type Value, type ValueLike } from "../values/value";
import { Instruction, instructionBits, type InstructionFields, linked, UnaryInstruction } from "./instruction";
import { FLOAT_PREDICATES, type FloatPredicate, INT_PREDICATES, type IntPredicate, type Predicate } from "./keywords";
import { type BinaryOpcode, type CastOpcode, isBinaryOpcode, isCastOpcode, Opcode, type UnaryOpcode } from "./opcodes";
import {
  binaryProblem,
  castProblem,
  choiceProblem,
  fcmpProblem,
  icmpProblem,
  selectProblem,
  unaryProblem,
  valueTypeProblem,
} from "./rules";

/** The type of a comparison of values of type `T`: `i1`, or a vector of it. */
export type MaskOf<T extends Type> = T extends VectorType<ScalarType, infer N> ? VectorType<I1, N> : I1;

/** Throws unless `isValid`, which says whether `opcode` is of the wanted family. */
export function checkOpcode(operation: string, opcode: Opcode, isValid: boolean, family: string): void {
  if (!isValid) throw new IRError(`${operation}: expected a ${family} opcode, got ${Opcode[opcode] ?? show(opcode)}`);
}

/** `fneg`. */
export class UnaryOperator<T extends Type = Type> extends UnaryInstruction<T> {
  /** @internal */
  constructor(operand: Value, flags = 0) {
    super(operand.type, Opcode.FNeg | flags, operand);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(opcode: UnaryOpcode, operand: ValueLike<T>, name?: string): UnaryOperator<T> {
    checkOpcode("UnaryOperator.create", opcode, opcode === Opcode.FNeg, "unary");
    const value = toValue("UnaryOperator.create", operand);
    refuse("UnaryOperator.create", unaryProblem(value.type));
    return linked(new UnaryOperator(value), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** One of the eighteen arithmetic and bitwise operations on two values. */
export class BinaryOperator<T extends Type = Type> extends Instruction<T> {
  /** @internal */
  constructor(opcode: BinaryOpcode, lhs: Value, rhs: Value, flags = 0) {
    super();
    const self: InstructionFields = this;
    self.type = lhs.type;
    self._bits = instructionBits(opcode | flags);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = lhs;
    this._op1 = rhs;
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    opcode: BinaryOpcode,
    lhs: ValueLike<T>,
    rhs: ValueLike<NoInfer<T>>,
    name?: string,
  ): BinaryOperator<T> {
    checkOpcode("BinaryOperator.create", opcode, isBinaryOpcode(opcode), "binary");
    const [left, right] = [toValue("BinaryOperator.create", lhs), toValue("BinaryOperator.create", rhs)];
    refuse("BinaryOperator.create", binaryProblem(opcode, left.type, right.type));
    return linked(new BinaryOperator(opcode, left, right), name);
  }

  /** The left operand. */
  get lhs(): Value<T> {
    return this._op0!;
  }

  /** The right operand. */
  get rhs(): Value<T> {
    return this._op1!;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${operandText(this.lhs)}, ${this.rhs._reference()}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** One of the fourteen conversions. */
export class CastInst<T extends Type = Type> extends UnaryInstruction<T> {
  /** @internal */
  constructor(opcode: CastOpcode, value: Value, to: Type, flags = 0) {
    super();
    const self: InstructionFields = this;
    self.type = to;
    self._bits = instructionBits(opcode | flags);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = value;
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(opcode: CastOpcode, operand: ValueLike, to: T, name?: string): CastInst<T> {
    checkOpcode("CastInst.create", opcode, isCastOpcode(opcode), "cast");
    const value = toValue("CastInst.create", operand);
    refuse("CastInst.create", typeProblem(to) ?? castProblem(opcode, value.type, to));
    return linked(new CastInst(opcode, value, to), name);
  }

  /** The type of the operand. */
  get srcType(): Type {
    return this.operand.type;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${operandText(this.operand)} to ${this.type}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

// For each integer predicate, the one that holds when it does not, and the one that holds with the operands swapped.
const INVERSE_INT_PREDICATES = [1, 0, 5, 4, 3, 2, 9, 8, 7, 6];
const SWAPPED_INT_PREDICATES = [0, 1, 4, 5, 2, 3, 8, 9, 6, 7];

/** `icmp` or `fcmp`. */
export abstract class CmpInst<T extends Type = Type, P extends Predicate = Predicate> extends Instruction<T> {
  /** @internal */
  protected constructor(bits: number, predicate: number, lhs: Value, rhs: Value) {
    super();
    const self: InstructionFields = this;
    self.type = withShapeOf(lhs.type, i1);
    self._bits = instructionBits(bits | fieldBits(Field.Predicate, predicate));
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = lhs;
    this._op1 = rhs;
  }

  /** How the operands are compared. */
  get predicate(): P {
    return this.predicates[readField(this._bits, Field.Predicate)];
  }

  set predicate(predicate: P) {
    refuse(this.opcodeName, choiceProblem("the predicate", predicate, this.predicates));
    writeField(this, Field.Predicate, this.predicates.indexOf(predicate));
  }

  /** The predicate that holds exactly when this one does not. */
  get inversePredicate(): P {
    const index = readField(this._bits, Field.Predicate);
    return this.predicates[this.opcode === Opcode.ICmp ? INVERSE_INT_PREDICATES[index] : index ^ 15];
  }

  /** The predicate that gives the same result with the operands swapped. */
  get swappedPredicate(): P {
    const index = readField(this._bits, Field.Predicate);
    const swappedFloat = (index & 9) | ((index & 2) << 1) | ((index & 4) >> 1);
    return this.predicates[this.opcode === Opcode.ICmp ? SWAPPED_INT_PREDICATES[index] : swappedFloat];
  }

  /** Whether it tests only for equality or its absence. */
  get isEquality(): boolean {
    return /^[ou]?(eq|ne)$/.test(this.predicate);
  }

  /** The left operand. */
  get lhs(): Value {
    return this._op0!;
  }

  /** The right operand. */
  get rhs(): Value {
    return this._op1!;
  }

  /** Swaps the operands and the predicate, which keeps the meaning. */
  swapOperands(): void {
    this.predicate = this.swappedPredicate;
    storeOperands(this, [this.rhs, this.lhs]);
  }

  private get predicates(): readonly P[] {
    return (this.opcode === Opcode.ICmp ? INT_PREDICATES : FLOAT_PREDICATES) as readonly Predicate[] as readonly P[];
  }

  /** @internal */
  override _describeOperands(): string {
    return `${this.predicate} ${operandText(this.lhs)}, ${this.rhs._reference()}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `icmp`: compares integers or pointers. */
export class ICmpInst<T extends Type = Type> extends CmpInst<T, IntPredicate> {
  /** @internal */
  constructor(predicate: IntPredicate, lhs: Value, rhs: Value, flags = 0) {
    super(Opcode.ICmp | flags, INT_PREDICATES.indexOf(predicate), lhs, rhs);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    predicate: IntPredicate,
    lhs: ValueLike<T>,
    rhs: ValueLike<NoInfer<T>>,
    name?: string,
  ): ICmpInst<MaskOf<T>> {
    const [left, right] = [toValue("ICmpInst.create", lhs), toValue("ICmpInst.create", rhs)];
    refuse("ICmpInst.create", icmpProblem(predicate, left.type, right.type));
    return linked(new ICmpInst(predicate, left, right), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `fcmp`: compares floats. */
export class FCmpInst<T extends Type = Type> extends CmpInst<T, FloatPredicate> {
  /** @internal */
  constructor(predicate: FloatPredicate, lhs: Value, rhs: Value, flags = 0) {
    super(Opcode.FCmp | flags, FLOAT_PREDICATES.indexOf(predicate), lhs, rhs);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    predicate: FloatPredicate,
    lhs: ValueLike<T>,
    rhs: ValueLike<NoInfer<T>>,
    name?: string,
  ): FCmpInst<MaskOf<T>> {
    const [left, right] = [toValue("FCmpInst.create", lhs), toValue("FCmpInst.create", rhs)];
    refuse("FCmpInst.create", fcmpProblem(predicate, left.type, right.type));
    return linked(new FCmpInst(predicate, left, right), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `select`: one of two values, without a branch. */
export class SelectInst<T extends Type = Type> extends Instruction<T> {
  /** @internal */
  constructor(condition: Value, ifTrue: Value, ifFalse: Value, flags = 0) {
    super();
    const self: InstructionFields = this;
    self.type = ifTrue.type;
    self._bits = instructionBits(Opcode.Select | flags);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = condition;
    this._op1 = ifTrue;
    this._op2 = ifFalse;
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    condition: ValueLike<I1 | VectorType<I1>>,
    ifTrue: ValueLike<T>,
    ifFalse: ValueLike<NoInfer<T>>,
    name?: string,
  ): SelectInst<T> {
    const [test, yes, no] = [condition, ifTrue, ifFalse].map((value: ValueLike) => toValue("SelectInst.create", value));
    refuse("SelectInst.create", selectProblem(test.type, yes.type, no.type));
    return linked(new SelectInst(test, yes, no), name);
  }

  /** What chooses. */
  get condition(): Value {
    return this._op0!;
  }

  /** The result if the condition holds. */
  get trueValue(): Value<T> {
    return this._op1!;
  }

  /** The result if it does not. */
  get falseValue(): Value<T> {
    return this._operand(2);
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `freeze`: its operand, with some fixed value in place of poison or undef. */
export class FreezeInst<T extends Type = Type> extends UnaryInstruction<T> {
  /** @internal */
  constructor(operand: Value) {
    super(operand.type, Opcode.Freeze, operand);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(operand: ValueLike<T>, name?: string): FreezeInst<T> {
    const value = toValue("FreezeInst.create", operand);
    refuse("FreezeInst.create", valueTypeProblem(value.type));
    return linked(new FreezeInst(value), name);
  }

  static {
    refuseSurplusArguments(this);
  }
}
