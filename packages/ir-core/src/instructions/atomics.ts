import { checkBoolean, refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { i1, structType, voidType } from "../types/factories";
import type { I1, PointerType, StructType, Type, VoidType } from "../types/type";
import { Field, readField, writeField } from "../values/bits";
import { toValue, type Value, type ValueLike } from "../values/value";
import { Instruction, linked } from "./instruction";
import { type AtomicOrdering, RMW_OPERATIONS, type RMWOperation } from "./keywords";
import { alignBits, orderingOf, setSyncScope, storeOrdering, syncScopeOf, WriteInstruction } from "./memory";
import { Opcode } from "./opcodes";
import {
  alignProblem,
  atomicTypeProblem,
  choiceProblem,
  exactTypeProblem,
  ORDERINGS_OF,
  rmwProblem,
  scalarProblem,
} from "./rules";

/** Why `ordering` cannot be that of an operation of this kind. */
export function orderingProblem(kind: keyof typeof ORDERINGS_OF, ordering: AtomicOrdering): string | undefined {
  return choiceProblem(kind === "failure" ? "the failure ordering" : "the ordering", ordering, ORDERINGS_OF[kind]);
}

/** `fence`: orders the memory accesses around it. */
export class FenceInst extends Instruction<VoidType> {
  /** @internal */
  constructor(ordering: AtomicOrdering, syncScope = "") {
    super(voidType, Opcode.Fence);
    storeOrdering(this, ordering);
    setSyncScope(this, syncScope);
  }

  /** A new instruction, in no block. */
  static create(ordering: AtomicOrdering, syncScope?: string): FenceInst {
    refuse("FenceInst.create", orderingProblem("fence", ordering));
    return linked(new FenceInst(ordering, syncScope));
  }

  /** The ordering. */
  get ordering(): AtomicOrdering {
    return orderingOf(this)!;
  }

  set ordering(ordering: AtomicOrdering) {
    refuse("fence", orderingProblem("fence", ordering));
    storeOrdering(this, ordering);
  }

  /** With whom it synchronises; `""` is the whole system. */
  get syncScope(): string {
    return syncScopeOf(this);
  }

  set syncScope(scope: string) {
    setSyncScope(this, scope);
  }

  /** @internal */
  override _describeOperands(): string {
    return this.ordering;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The rule for the operands and orderings of a `cmpxchg`. */
export function cmpXchgProblem(
  pointer: Value,
  expected: Value,
  replacement: Value,
  success: AtomicOrdering,
  failure: AtomicOrdering,
): string | undefined {
  return (
    scalarProblem("the address", pointer, "pointer") ??
    atomicTypeProblem(expected.type, ["int", "pointer"], false) ??
    exactTypeProblem("the new value", replacement, expected.type) ??
    orderingProblem("update", success) ??
    orderingProblem("failure", failure)
  );
}

/** `cmpxchg`: replaces a value in memory if it is the expected one. It gives the old value and whether it did. */
export class AtomicCmpXchgInst<T extends Type = Type> extends WriteInstruction<StructType<{ 0: T; 1: I1 }>> {
  /** @internal */
  constructor(
    pointer: Value,
    expected: Value,
    replacement: Value,
    align: number,
    success: AtomicOrdering,
    failure: AtomicOrdering,
  ) {
    super(structType([expected.type, i1]), Opcode.AtomicCmpXchg | alignBits(align), pointer, expected, replacement);
    storeOrdering(this, success);
    storeOrdering(this, failure, Field.FailureOrdering);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    pointer: ValueLike<PointerType>,
    expected: ValueLike<T>,
    replacement: ValueLike<NoInfer<T>>,
    align: number,
    success: AtomicOrdering,
    failure: AtomicOrdering,
    name?: string,
  ): AtomicCmpXchgInst<T> {
    const operation = "AtomicCmpXchgInst.create";
    const [address, old, next] = [pointer, expected, replacement].map((value: ValueLike) => toValue(operation, value));
    refuse(operation, cmpXchgProblem(address, old, next, success, failure) ?? alignProblem(align));
    return linked(new AtomicCmpXchgInst<T>(address, old, next, align, success, failure), name);
  }

  /** The expected value. */
  get compareOperand(): Value {
    return this._op1!;
  }

  /** The value to store. */
  get newValOperand(): Value {
    return this._operand(2);
  }

  /** The ordering if the value is replaced. */
  get successOrdering(): AtomicOrdering {
    return orderingOf(this)!;
  }

  set successOrdering(ordering: AtomicOrdering) {
    refuse("cmpxchg", orderingProblem("update", ordering));
    storeOrdering(this, ordering);
  }

  /** The ordering if it is not. */
  get failureOrdering(): AtomicOrdering {
    return orderingOf(this, Field.FailureOrdering)!;
  }

  set failureOrdering(ordering: AtomicOrdering) {
    refuse("cmpxchg", orderingProblem("failure", ordering));
    storeOrdering(this, ordering, Field.FailureOrdering);
  }

  /** Whether it may fail although the value is the expected one. */
  get weak(): boolean {
    return readField(this._bits, Field.Weak) === 1;
  }

  set weak(value: boolean) {
    writeField(this, Field.Weak, checkBoolean("weak", value));
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The rule for the operands and ordering of an `atomicrmw`. */
export function atomicRMWProblem(
  operation: RMWOperation,
  pointer: Value,
  value: Value,
  ordering: AtomicOrdering,
  elementwise = false,
): string | undefined {
  if (elementwise && ordering === "seq_cst") return "an elementwise atomicrmw cannot be seq_cst";
  const problem = scalarProblem("the address", pointer, "pointer") ?? rmwProblem(operation, value.type, elementwise);
  return problem ?? orderingProblem("update", ordering);
}

/** `atomicrmw`: changes a value in memory, and gives the old one. */
export class AtomicRMWInst<T extends Type = Type> extends WriteInstruction<T> {
  /** @internal */
  constructor(operation: RMWOperation, pointer: Value, value: Value, align: number, ordering: AtomicOrdering) {
    super(value.type, Opcode.AtomicRMW | alignBits(align), pointer, value);
    writeField(this, Field.RMWOperation, RMW_OPERATIONS.indexOf(operation));
    storeOrdering(this, ordering);
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(
    operation: RMWOperation,
    pointer: ValueLike<PointerType>,
    value: ValueLike<T>,
    align: number,
    ordering: AtomicOrdering,
    name?: string,
  ): AtomicRMWInst<T> {
    const [address, operand] = [toValue("AtomicRMWInst.create", pointer), toValue("AtomicRMWInst.create", value)];
    refuse("AtomicRMWInst.create", atomicRMWProblem(operation, address, operand, ordering) ?? alignProblem(align));
    return linked(new AtomicRMWInst(operation, address, operand, align, ordering), name);
  }

  /** What is done to the value in memory. */
  get operation(): RMWOperation {
    return RMW_OPERATIONS[readField(this._bits, Field.RMWOperation)];
  }

  set operation(operation: RMWOperation) {
    refuse("atomicrmw", rmwProblem(operation, this.type, this.elementwise));
    writeField(this, Field.RMWOperation, RMW_OPERATIONS.indexOf(operation));
  }

  /** Whether each lane of a vector is changed atomically by itself. It needs LLVM 23. */
  get elementwise(): boolean {
    return readField(this._bits, Field.Elementwise) === 1;
  }

  set elementwise(value: boolean) {
    const bit = checkBoolean("elementwise", value);
    refuse("atomicrmw", atomicRMWProblem(this.operation, this.pointerOperand, this.valOperand, this.ordering, value));
    writeField(this, Field.Elementwise, bit);
  }

  /** The other operand of the operation. */
  get valOperand(): Value<T> {
    return this._op1!;
  }

  /** The ordering. */
  get ordering(): AtomicOrdering {
    return orderingOf(this)!;
  }

  set ordering(ordering: AtomicOrdering) {
    refuse("atomicrmw", orderingProblem("update", ordering));
    storeOrdering(this, ordering);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${this.operation} ${super._describeOperands()}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}
