import type { Operand } from "../constants/literals";
import { checkBoolean, checkOptions, refuse } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { i32, pointerType, voidType } from "../types/factories";
import type { IntType, PointerType, Type, VoidType } from "../types/type";
import { Field, fieldBits, readField, writeField } from "../values/bits";
import { operandText } from "../values/describe";
import { findRare, ownRare } from "../values/rare-data";
import { toValue, type Value, type ValueLike } from "../values/value";
import { ValueKind } from "../values/value-kind";
import { Instruction, instructionBits, type InstructionFields, linked, UnaryInstruction } from "./instruction";
import { ATOMIC_ORDERINGS, type AtomicOrdering, MAX_ALIGN } from "./keywords";
import { Opcode } from "./opcodes";
import { alignProblem, atomicAccessProblem, scalarProblem, sizedProblem } from "./rules";

function alignLog(align: number): number {
  return align === MAX_ALIGN ? 32 : 31 - Math.clz32(align);
}

/** The bits for a valid alignment. */
export function alignBits(align: number): number {
  return fieldBits(Field.Align, alignLog(align));
}

/** The alignment of a memory instruction. */
export function accessAlignOf(instruction: Instruction): number {
  const log = readField(instruction._bits, Field.Align);
  return log < 30 ? 1 << log : 2 ** log;
}

/** Checks and sets the alignment of a memory instruction. */
export function setAlign(instruction: Instruction, align: number): void {
  refuse(instruction.opcodeName, alignProblem(align));
  writeField(instruction, Field.Align, alignLog(align));
}

/** The ordering in a field of a memory instruction. */
export function orderingOf(instruction: Instruction, field = Field.Ordering): AtomicOrdering | undefined {
  const stored = readField(instruction._bits, field);
  return stored === 0 ? undefined : ATOMIC_ORDERINGS[stored - 1];
}

/** Sets an ordering without checks. */
export function storeOrdering(
  instruction: Instruction,
  ordering: AtomicOrdering | undefined,
  field = Field.Ordering,
): void {
  writeField(instruction, field, ordering === undefined ? 0 : ATOMIC_ORDERINGS.indexOf(ordering) + 1);
}

/** The synchronisation scope of a memory instruction. */
export function syncScopeOf(instruction: Instruction): string {
  return findRare(instruction)?.syncScope ?? "";
}

/** Checks and sets the synchronisation scope of a memory instruction. */
export function setSyncScope(instruction: Instruction, scope: string): void {
  const checked = checkText("a synchronisation scope", scope);
  if (checked !== syncScopeOf(instruction)) ownRare(instruction).syncScope = checked;
}

/** `alloca`: memory on the stack. */
export class AllocaInst extends UnaryInstruction<PointerType> {
  declare readonly type: PointerType;
  /** The type of what is allocated. */
  readonly allocatedType: Type;

  /** @internal */
  constructor(allocatedType: Type, arraySize: Value, align: number, type: PointerType) {
    super();
    const self: InstructionFields = this;
    self.type = type;
    self._bits = instructionBits(Opcode.Alloca | alignBits(align));
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = arraySize;
    this.allocatedType = allocatedType;
  }

  /** A new instruction, in no block. */
  static create(
    type: Type,
    align: number,
    options?: { arraySize?: Operand<IntType>; addressSpace?: number; name?: string },
  ): AllocaInst {
    if (options !== undefined) checkOptions("AllocaInst.create", options, ["arraySize", "addressSpace", "name"]);
    const { arraySize = 1, addressSpace, name } = options ?? {};
    const size = typeof arraySize === "object" ? toValue("AllocaInst.create", arraySize) : i32.const(arraySize);
    const problem = sizedProblem("the type", type) ?? scalarProblem("the array size", size, "int");
    refuse("AllocaInst.create", problem ?? alignProblem(align));
    return linked(new AllocaInst(type, size, align, pointerType(addressSpace)), name);
  }

  /** How many elements are allocated. */
  get arraySize(): Value {
    return this._op0!;
  }

  /** Whether the size is constant and the instruction is in the entry block, so that it runs once. */
  get isStaticAlloca(): boolean {
    return this.arraySize.valueId === ValueKind.ConstantInt && this.parent?.isEntryBlock === true && !this.inAlloca;
  }

  /** The alignment in bytes. */
  get align(): number {
    return accessAlignOf(this);
  }

  set align(align: number) {
    setAlign(this, align);
  }

  /** Whether the memory is passed as an `inalloca` argument. */
  get inAlloca(): boolean {
    return readField(this._bits, Field.InAlloca) === 1;
  }

  set inAlloca(value: boolean) {
    writeField(this, Field.InAlloca, checkBoolean("inAlloca", value));
  }

  /** Whether the memory holds Swift's error value. */
  get swiftError(): boolean {
    return readField(this._bits, Field.SwiftError) === 1;
  }

  set swiftError(value: boolean) {
    writeField(this, Field.SwiftError, checkBoolean("swiftError", value));
  }

  /** @internal */
  override _describeOperands(): string {
    const size = this.arraySize === i32.const(1) ? "" : `, ${operandText(this.arraySize)}`;
    return `${this.allocatedType}${size}, align ${this.align}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** `load`: reads memory. */
export class LoadInst<T extends Type = Type> extends UnaryInstruction<T> {
  /** @internal */
  constructor(type: Type, pointer: Value, align: number) {
    super();
    const self: InstructionFields = this;
    self.type = type;
    self._bits = instructionBits(Opcode.Load | alignBits(align));
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = pointer;
  }

  /** A new instruction, in no block. */
  static create<T extends Type>(type: T, pointer: ValueLike<PointerType>, align: number, name?: string): LoadInst<T> {
    const address = toValue("LoadInst.create", pointer);
    refuse("LoadInst.create", accessProblem(type, address) ?? alignProblem(align));
    return linked(new LoadInst(type, address, align), name);
  }

  /** The address. */
  get pointerOperand(): Value<PointerType> {
    return this._op0!;
  }

  /** The alignment in bytes. */
  get align(): number {
    return accessAlignOf(this);
  }

  set align(align: number) {
    setAlign(this, align);
  }

  /** Whether the access must happen exactly as written. */
  get volatile(): boolean {
    return readField(this._bits, Field.Volatile) === 1;
  }

  set volatile(value: boolean) {
    writeField(this, Field.Volatile, checkBoolean("volatile", value));
  }

  /** The ordering, if the load is atomic. */
  get ordering(): AtomicOrdering | undefined {
    return orderingOf(this);
  }

  set ordering(ordering: AtomicOrdering | undefined) {
    if (ordering !== undefined) refuse("load", atomicAccessProblem("load", this.type, ordering));
    storeOrdering(this, ordering);
  }

  /** With whom an atomic load synchronises; `""` is the whole system. */
  get syncScope(): string {
    return syncScopeOf(this);
  }

  set syncScope(scope: string) {
    setSyncScope(this, scope);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${this.type}, ${operandText(this.pointerOperand)}, align ${this.align}`;
  }

  static {
    refuseSurplusArguments(this);
  }
}

/** The rule of a load or store of `type` at `pointer`. */
export function accessProblem(type: Type, pointer: Value): string | undefined {
  return sizedProblem("the value", type) ?? scalarProblem("the address", pointer, "pointer");
}

/** An instruction that writes memory at one address: `store`, `cmpxchg` or `atomicrmw`. */
export abstract class WriteInstruction<T extends Type = Type> extends Instruction<T> {
  /** The address. */
  get pointerOperand(): Value<PointerType> {
    return this._op0!;
  }

  /** The alignment in bytes. */
  get align(): number {
    return accessAlignOf(this);
  }

  set align(align: number) {
    setAlign(this, align);
  }

  /** Whether the access must happen exactly as written. */
  get volatile(): boolean {
    return readField(this._bits, Field.Volatile) === 1;
  }

  set volatile(value: boolean) {
    writeField(this, Field.Volatile, checkBoolean("volatile", value));
  }

  /** With whom an atomic access synchronises; `""` is the whole system. */
  get syncScope(): string {
    return syncScopeOf(this);
  }

  set syncScope(scope: string) {
    setSyncScope(this, scope);
  }

  /** @internal */
  override _describeOperands(): string {
    return `${super._describeOperands()}, align ${this.align}`;
  }
}

/** `store`: writes memory. */
export class StoreInst extends WriteInstruction<VoidType> {
  /** @internal */
  constructor(value: Value, pointer: Value, align: number) {
    super();
    const self: InstructionFields = this;
    self.type = voidType;
    self._bits = instructionBits(Opcode.Store | alignBits(align));
    self._name = "";
    self._rare = self._home = self.next = undefined;
    this._op0 = value;
    this._op1 = pointer;
  }

  /** A new instruction, in no block. */
  static create(value: ValueLike, pointer: ValueLike<PointerType>, align: number): StoreInst {
    const [stored, address] = [toValue("StoreInst.create", value), toValue("StoreInst.create", pointer)];
    refuse("StoreInst.create", accessProblem(stored.type, address) ?? alignProblem(align));
    return linked(new StoreInst(stored, address, align));
  }

  override get pointerOperand(): Value<PointerType> {
    return this._op1!;
  }

  /** What is stored. */
  get valueOperand(): Value {
    return this._op0!;
  }

  /** The ordering, if the store is atomic. */
  get ordering(): AtomicOrdering | undefined {
    return orderingOf(this);
  }

  set ordering(ordering: AtomicOrdering | undefined) {
    if (ordering !== undefined) refuse("store", atomicAccessProblem("store", this.valueOperand.type, ordering));
    storeOrdering(this, ordering);
  }

  static {
    refuseSurplusArguments(this);
  }
}
