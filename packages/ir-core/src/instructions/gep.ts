import { type Operand, toOperand } from "../constants/literals";
import { checkArray, refuse } from "../errors";
import type { DataLayout } from "../layout/data-layout";
import { constantOffsetOf, isZeroIndex, toLayout } from "../queries/pointers";
import { refuseSurplusArguments } from "../surplus-arguments";
import { i32 } from "../types/factories";
import { type PointerType, type Type, typeProblem } from "../types/type";
import { Flag } from "../values/bits";
import { toValue, type Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { Instruction, instructionBits, type InstructionFields, linked } from "./instruction";
import { Opcode } from "./opcodes";
import { fieldNumberOf, gepIndexedType, gepProblem, gepResultType } from "./rules";

/** `getelementptr`: the address of a part of an object. */
export class GetElementPtrInst<T extends Type = PointerType> extends Instruction<T> {
  /** The type that the first index steps over. */
  readonly sourceElementType: Type;

  /** @internal */
  constructor(source: Type, pointer: Value, indices: readonly Value[], flags = 0) {
    super();
    const self: InstructionFields = this;
    self.type = gepResultType(pointer.type, indices);
    self._bits = instructionBits(Opcode.GetElementPtr | flags);
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = pointer;
    this._op1 = indices[0];
    this._op2 = indices.length > 2 ? indices.slice(1) : indices.at(1);
    this.sourceElementType = source;
  }

  /** A new instruction, in no block. With no data layout at hand, a literal index is an `i32`. */
  static create(source: Type, pointer: ValueLike, indices: readonly Operand[], name?: string): GetElementPtrInst<Type> {
    const operation = "GetElementPtrInst.create";
    checkArray(`${operation}: the indices`, indices);
    const base = toValue(operation, pointer);
    const values = Array.from(indices, (i) =>
      typeof i === "object" ? toValue(operation, i!) : toOperand(operation, i32, i),
    );
    refuse(operation, typeProblem(source) ?? gepProblem(source, base.type, values));
    return linked(new GetElementPtrInst<Type>(source, base, values), name);
  }

  /** The base address. */
  get pointerOperand(): Value {
    return this._op0!;
  }

  /** The indices. */
  get indices(): Value[] {
    return this._operandsBetween(1, this.numOperands);
  }

  /** The type that the result points to. */
  get resultElementType(): Type {
    return gepIndexedType(this.sourceElementType, this.indices)!;
  }

  /** Whether it has the flag `inbounds`. */
  get isInBounds(): boolean {
    return (this._bits & Flag.InBounds) !== 0;
  }

  /** Whether every index is 0, so that the address stays the same. */
  get hasAllZeroIndices(): boolean {
    return this.indices.every(isZeroIndex);
  }

  /** Whether every index is an integer constant. */
  get hasAllConstantIndices(): boolean {
    return this.indices.every((index) => index.valueId === ValueKind.ConstantInt);
  }

  /** The bytes that it adds to its pointer, if they are constant. */
  accumulateConstantOffset(layout: DataLayout): bigint | undefined {
    return constantOffsetOf(this, toLayout("accumulateConstantOffset", layout));
  }

  /** @internal */
  override _operandProblem(index: number, value: Value): string | undefined {
    if (index < 2 || fieldNumberOf(this._operand(index)) === undefined) return undefined;
    const indices = this.indices.map((old, i) => (i === index - 1 ? value : old));
    return gepProblem(this.sourceElementType, this.pointerOperand.type, indices);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${this.sourceElementType}, ${super._describeOperands()}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}
