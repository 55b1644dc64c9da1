import type { BasicBlock } from "../blocks/basic-block";
import { type Operand, toOperand } from "../constants/literals";
import type { ConstantInt } from "../constants/scalars";
import { checkIndex, IRError, refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { i1, voidType } from "../types/factories";
import type { I1, PointerType, Type, VoidType } from "../types/type";
import { operandText, refuseIn } from "../values/describe";
import { popOperand, storeOperand } from "../values/use";
import { toValue, type Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { toBlock, toTarget } from "./checks";
import { Instruction, instructionBits, type InstructionFields, linked } from "./instruction";
import { Opcode } from "./opcodes";
import { scalarProblem, valueTypeProblem } from "./rules";

/** `ret`: leaves the function. */
export class ReturnInst extends Instruction<VoidType> {
  /** @internal */
  constructor(value?: Value) {
    super(voidType, Opcode.Ret, value);
  }

  /** A new instruction, in no block. Without `value` it is `ret void`. */
  static create(value?: ValueLike): ReturnInst {
    const result = value === undefined ? undefined : toValue("ReturnInst.create", value);
    if (result !== undefined) refuse("ReturnInst.create", valueTypeProblem(result.type));
    return linked(new ReturnInst(result));
  }

  /** What is returned, if anything. */
  get returnValue(): Value | undefined {
    return this._op0;
  }

  /** @internal */
  override _describeOperands(): string {
    return super._describeOperands() || "void";
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `br`. As in LLVM, the operands of a conditional one are the condition, the false block and the true block. */
export class BranchInst extends Instruction<VoidType> {
  /** @internal */
  constructor(ifTrue: Value, ifFalse?: Value, condition?: Value) {
    super();
    const self: InstructionFields = this;
    self.type = voidType;
    self._bits = instructionBits(Opcode.Br);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = condition ?? ifTrue;
    this._op1 = ifFalse;
    this._op2 = condition && ifTrue;
  }

  /** A new instruction, in no block. */
  static create(target: BasicBlock): BranchInst;
  static create(ifTrue: BasicBlock, ifFalse: BasicBlock, condition: ValueLike<I1>): BranchInst;
  static create(ifTrue: BasicBlock, ifFalse?: BasicBlock, condition?: ValueLike<I1>): BranchInst {
    toBlock("BranchInst.create", ifTrue);
    if (ifFalse === undefined && condition === undefined) return linked(new BranchInst(ifTrue));
    toBlock("BranchInst.create", ifFalse!);
    return linked(new BranchInst(ifTrue, ifFalse, toOperand("BranchInst.create", i1, condition)));
  }

  /** Whether there is a condition. */
  get isConditional(): boolean {
    return this._op1 !== undefined;
  }

  /** The condition, if there is one. */
  get condition(): Value<I1> | undefined {
    return this.isConditional ? this._op0 : undefined;
  }

  override get numSuccessors(): number {
    return this.isConditional ? 2 : 1;
  }

  /** @internal */
  override _successor(index: number): BasicBlock {
    return (index === 0 ? (this._op2 ?? this._op0) : this._op1) as BasicBlock;
  }

  /** @internal */
  override _successorOperand(index: number): number {
    return this.isConditional ? 2 - index : 0;
  }

  /** @internal */
  override _describeOperands(): string {
    return [...(this.condition ? [this.condition] : []), ...this.successors()].map(operandText).join(", ");
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `switch`. As in LLVM 22, its operands are the condition and the blocks; the case values are not operands. */
export class SwitchInst<T extends Type = Type> extends Instruction<VoidType> {
  /** @internal Case `i` leads to operand `i + 2`. */
  _caseValues: ConstantInt[] = [];
  /** The number of the case for each value, once one was looked up. */
  private caseNumbers: Map<number | bigint, number> | undefined = undefined;

  /** @internal */
  constructor(condition: Value, defaultDest: Value) {
    super(voidType, Opcode.Switch, condition, defaultDest);
  }

  /** A new switch with no cases, in no block. */
  static create<T extends Type>(condition: ValueLike<T>, defaultDest: BasicBlock): SwitchInst<T> {
    const value = toValue("SwitchInst.create", condition);
    refuse("SwitchInst.create", scalarProblem("the condition", value, "int"));
    return linked(new SwitchInst(value, toBlock("SwitchInst.create", defaultDest)));
  }

  /** What is switched on. */
  get condition(): Value<T> {
    return this._op0!;
  }

  /** Where it leads if no case matches. */
  get defaultDest(): BasicBlock {
    return this._op1 as BasicBlock;
  }

  set defaultDest(block: BasicBlock) {
    this.setOperand(1, block);
  }

  /** The number of cases, without the default. */
  get numCases(): number {
    return this._caseValues.length;
  }

  /** The cases as they are now. */
  cases(): { value: ConstantInt; block: BasicBlock }[] {
    return this._caseValues.map((value, i) => ({ value, block: this._operand(i + 2) as BasicBlock }));
  }

  /** Adds a case. Its value must be a constant that has no case yet. Returns the switch. */
  addCase(value: Operand<T>, block: BasicBlock): this {
    const constant = this.caseValue("addCase", value);
    if (this.numbers().has(constant._value)) refuseIn("addCase", `there is already a case for ${constant}`, this);
    this._addCase(constant, toTarget("addCase", this, block));
    return this;
  }

  /** The number of the case for `value`, or -1. */
  findCaseValue(value: Operand<T>): number {
    return this.numbers().get(this.caseValue("findCaseValue", value)._value) ?? -1;
  }

  /** Removes case `index`. As in LLVM, the last case takes its place. */
  removeCase(index: number): void {
    checkIndex("removeCase: case", index, this.numCases);
    const values = this._caseValues;
    this.caseNumbers?.set(values[values.length - 1]._value, index).delete(values[index]._value);
    values[index] = values[values.length - 1];
    values.pop();
    storeOperand(this, index + 2, this._operand(values.length + 2));
    popOperand(this);
  }

  override get numSuccessors(): number {
    return this._caseValues.length + 1;
  }

  private caseValue(operation: string, value: unknown): ConstantInt {
    const constant = toOperand(operation, this.condition.type, value, this);
    if (constant.valueId === ValueKind.ConstantInt) return constant as ConstantInt;
    throw new IRError(`${operation}: a case needs an integer constant, got ${operandText(constant)}`);
  }

  private numbers(): Map<number | bigint, number> {
    return (this.caseNumbers ??= new Map(this._caseValues.map((value, i) => [value._value, i])));
  }

  /** @internal Unchecked. */
  _addCase(value: ConstantInt, block: Value): void {
    this.caseNumbers?.set(value._value, this._caseValues.length);
    storeOperand(this, this._caseValues.push(value) + 1, block);
  }

  /** @internal */
  override _successorOperand(index: number): number {
    return index + 1;
  }

  /** @internal */
  override _clone(): this {
    const copy = super._clone();
    copy._caseValues = this._caseValues.slice();
    copy.caseNumbers = undefined;
    return copy;
  }

  /** @internal */
  override _describeOperands(): string {
    return `${operandText(this.condition)}, ${operandText(this.defaultDest)} [${this.numCases} cases]`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `indirectbr`: jumps to a block address. */
export class IndirectBrInst extends Instruction<VoidType> {
  /** @internal */
  constructor(address: Value) {
    super(voidType, Opcode.IndirectBr, address);
  }

  /** A new instruction with no destinations, in no block. */
  static create(address: ValueLike<PointerType>): IndirectBrInst {
    const value = toValue("IndirectBrInst.create", address);
    refuse("IndirectBrInst.create", scalarProblem("the address", value, "pointer"));
    return linked(new IndirectBrInst(value));
  }

  /** Where it jumps. */
  get address(): Value<PointerType> {
    return this._op0!;
  }

  /** Adds a block that the address may be that of. Returns the instruction. */
  addDestination(block: BasicBlock): this {
    storeOperand(this, this.numOperands, toTarget("addDestination", this, block));
    return this;
  }

  /** Removes destination `index`. As in LLVM, the last one takes its place. */
  removeDestination(index: number): void {
    checkIndex("removeDestination: destination", index, this.numSuccessors);
    storeOperand(this, index + 1, this._operand(this.numSuccessors));
    popOperand(this);
  }

  override get numSuccessors(): number {
    return this.numOperands - 1;
  }

  /** @internal */
  override _successorOperand(index: number): number {
    return index + 1;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `unreachable`: control never gets here. */
export class UnreachableInst extends Instruction<VoidType> {
  /** @internal */
  constructor() {
    super(voidType, Opcode.Unreachable);
  }

  /** A new instruction, in no block. */
  static create(): UnreachableInst {
    return linked(new UnreachableInst());
  }

  static {
    refuseSurplusArguments(this);
  }
}
