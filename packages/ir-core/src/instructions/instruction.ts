import {
  type Attachment,
  attachmentsOf,
  checkKind,
  checkNode,
  findAttachment,
  replaceAttachment,
  resolvedAttachments,
  storeAttachments,
} from "../attachments/attachments";
import { addRecord, listRecords, removeRecord } from "../attachments/debug-records";
import { previousOf } from "../blocks/back-links";
import type { BasicBlock } from "../blocks/basic-block";
import type { Home } from "../blocks/instruction-list";
import { comesBefore } from "../blocks/order";
import type { ConstantExpr } from "../constants/expressions";
import { listOf, type Writable } from "../containers/intrusive-list";
import { checkIndex, IRError, refuse, show } from "../errors";
import { addFamilies } from "../families";
import type { IRFunction } from "../globals/function";
import type { GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import type { DbgRecord } from "../metadata/debug-record";
import type { MDNode } from "../metadata/node";
import type { DILocation } from "../metadata/node-types";
import { InstructionAnnotations } from "../queries/annotations";
import { InstructionQueries } from "../queries/instruction-queries";
import { refuseSurplusArguments } from "../surplus-arguments";
import { compareByIdentity } from "../text/inspect";
import type { Type } from "../types/type";
import { ERASED, Flag, VALUE_ID_MASK } from "../values/bits";
import { operandText, refuseIn, shortList } from "../values/describe";
import { copyRare, findRare, storedDebugLocOf, storeDebugLoc } from "../values/rare-data";
import { markErased, stillUsedProblem } from "../values/replace";
import { keepsUses, link } from "../values/use";
import { User } from "../values/user";
import type { Value } from "../values/value";
import { isGlobalId, ValueKind } from "../values/value-kind";
import { targetProblem, toBlock, toFormerBlock } from "./checks";
import { type FastMathFlags, flagMask, flagsOf, flagsProblem, flagsText, type InstructionFlags } from "./flags";
import { allowedFlags, getOpcodeName, isTerminatorOpcode, type Opcode, OPCODES } from "./opcodes";

export interface Instruction<T extends Type = Type> extends InstructionQueries<T>, InstructionAnnotations<T> {}

/**
 * One operation in a block.
 *
 * Every instruction holds its first three operands in fields, because an array would cost as much memory as the rest
 * of the instruction. With more than three, `_op2` is the array of all but the first two. The commonest classes leave
 * out the fields that they can never need, which then read as `undefined`.
 */

export abstract class Instruction<T extends Type = Type> extends User<T> {
  /** @internal Where it finds its block. */
  _home: Home | undefined;
  /** The instruction after this one in its block. */
  readonly next: Instruction | undefined;
  /** @internal */
  _op0: Value | undefined;
  /** @internal */
  _op1: Value | undefined;
  /** @internal */
  _op2: Value | Value[] | undefined;

  /** @internal Unchecked and unlinked: insert the instruction at once, or call `link`. `opcode` may carry other bits. */
  protected constructor(type?: Type, opcode = 0, op0?: Value, op1?: Value, op2?: Value | Value[]) {
    super(type, instructionBits(opcode));
    if (type === undefined) return;
    this._home = undefined;
    this.next = undefined;
    this._op0 = op0;
    this._op1 = op1;
    this._op2 = op2;
  }

  /** The block that holds the instruction. */
  get parent(): BasicBlock | undefined {
    return this._home?.block;
  }

  /** The instruction before this one in its block. */
  get prev(): Instruction | undefined {
    return this._home && previousOf(this, this._home.block);
  }

  /** What the instruction does. */
  get opcode(): Opcode {
    return (this._bits & VALUE_ID_MASK) - ValueKind.Instruction;
  }

  /** The opcode's IR keyword. */
  get opcodeName(): string {
    return getOpcodeName(this.opcode);
  }

  /** The function that holds the instruction. */
  get function(): IRFunction | undefined {
    return this._home?.block.parent;
  }

  /** The module that holds the instruction. */
  get module(): Module | undefined {
    return this._home?.block.parent?.parent;
  }

  /** Whether the instruction ends a block. */
  get isTerminator(): boolean {
    return isTerminatorOpcode(opcodeOf(this));
  }

  /** Whether the instruction is where an exception arrives. */
  get isEHPad(): boolean {
    return OPCODES[opcodeOf(this)].isEHPad;
  }

  get numOperands(): number {
    const { operands } = OPCODES[opcodeOf(this)];
    if (operands !== "varies") return operands;
    const rest = this._op2;
    if (rest === undefined) return this._op1 !== undefined ? 2 : this._op0 !== undefined ? 1 : 0;
    return Array.isArray(rest) ? 2 + rest.length : 3;
  }

  /** The number of edges that leave through this instruction. */
  get numSuccessors(): number {
    return 0;
  }

  /** Where edge `index` leads. */
  getSuccessor(index: number): BasicBlock {
    checkIndex("getSuccessor: successor", index, this.numSuccessors);
    return this._successor(index);
  }

  /** Leads edge `index` to `block`. Phis are left as they are. */
  setSuccessor(index: number, block: BasicBlock): void {
    checkIndex("setSuccessor: successor", index, this.numSuccessors);
    this.setOperand(this._successorOperand(index), block);
  }

  /** Leads each edge that goes to `from` to `to`. Phis are left as they are. */
  replaceSuccessorWith(from: BasicBlock, to: BasicBlock): void {
    toFormerBlock("replaceSuccessorWith", from);
    toBlock("replaceSuccessorWith", to);
    this.successors().forEach((block, i) => block === from && this.setSuccessor(i, to));
  }

  /** Where each edge leads, in order. */
  successors(): BasicBlock[] {
    const blocks: BasicBlock[] = [];
    for (let i = 0; i < this.numSuccessors; i++) blocks.push(this._successor(i));
    return blocks;
  }

  /** The flags that are set, such as `{ nsw: true }`. */
  get flags(): InstructionFlags {
    return flagsOf(this._flags);
  }

  /** Sets the flags that are true in `flags`, and clears those that are false. Returns the instruction. */
  setFlags(flags: InstructionFlags): this {
    const allowed = allowedFlags(this.opcode, this.type);
    refuseIn(`setFlags on ${this.opcodeName}`, flagsProblem(flags, allowed), this);
    this._bits = (this._bits & ~allowed) | flagMask(flags, this._flags);
    return this;
  }

  /** The fast-math flags that are set. Assigning replaces them all. */
  get fastMathFlags(): FastMathFlags {
    return flagsOf(this._flags & Flag.Fast);
  }

  set fastMathFlags(flags: FastMathFlags) {
    refuse("fastMathFlags", flagsProblem(flags, Flag.Fast));
    this.setFlags({ fast: false, ...flags });
  }

  /** The source location, which prints as `!dbg`. */
  get debugLoc(): DILocation | undefined {
    return storedDebugLocOf(this)?.resolved;
  }

  set debugLoc(location: DILocation | undefined) {
    if (location !== undefined) checkLocation("debugLoc", location, this.module);
    storeDebugLoc(this, location);
  }

  /** The attachment of a kind, such as `"tbaa"`. */
  getMetadata(kind: string): MDNode | undefined {
    return kind === "dbg" ? this.debugLoc : findAttachment(attachmentsOf(this), kind);
  }

  /** Attaches `node`, or with `undefined` removes the attachment. Returns the instruction. */
  setMetadata(kind: string, node: MDNode | undefined): this {
    const checked = checkKind("setMetadata", kind);
    if (node !== undefined) checkNode("setMetadata", node, this.module);
    if (checked === "dbg") this.debugLoc = node as DILocation | undefined;
    else storeAttachments(this, replaceAttachment(attachmentsOf(this), checked, node));
    return this;
  }

  /** Every attachment, `dbg` first. */
  allMetadata(): Attachment[] {
    const { debugLoc } = this;
    const others = resolvedAttachments(attachmentsOf(this));
    return debugLoc === undefined ? others : [["dbg", debugLoc], ...others];
  }

  /** The debug records that stand just before the instruction. */
  get debugRecords(): readonly DbgRecord[] {
    return listRecords(this);
  }

  /** Puts `record` just before the instruction, after the records that are there. */
  addDebugRecord(record: DbgRecord): void {
    addRecord(this, record);
  }

  /** Takes `record` away from the instruction. */
  removeDebugRecord(record: DbgRecord): void {
    removeRecord(this, record);
  }

  /** The `file:line:column` of the code that built the instruction, if `callSiteInserter` recorded it. */
  get callSite(): string | undefined {
    return findRare(this)?.callSite;
  }

  /** Whether this stands before `other`, which must be in the same block. It takes amortised constant time. */
  comesBefore(other: Instruction): boolean {
    if (this.parent === undefined || other?.parent !== this.parent) {
      throw new IRError(`comesBefore: '${this}' and '${show(other)}' are not in the same block`);
    }
    return comesBefore(this, other);
  }

  /** Inserts this instruction, which must be in no block, before `position`. */
  insertBefore(position: Instruction): void {
    listOf("insertBefore", position).insertBefore(this, position);
  }

  /** Inserts this instruction, which must be in no block, after `position`. */
  insertAfter(position: Instruction): void {
    listOf("insertAfter", position).insertAfter(this, position);
  }

  /** Moves the instruction before `position`, in any block. Its debug records stay behind. */
  moveBefore(position: Instruction): void {
    listOf("moveBefore", position)._move("moveBefore", this, position, false);
  }

  /** Moves the instruction after `position`, in any block. Its debug records stay behind. */
  moveAfter(position: Instruction): void {
    listOf("moveAfter", position)._move("moveAfter", this, position.next, true);
  }

  /** Takes the instruction out of its block. It keeps its operands and uses, and can be inserted again. */
  removeFromParent(): void {
    listOf("removeFromParent", this as Instruction).remove(this);
  }

  /** Deletes the instruction, whether or not it is in a block. Throws if it is still used. */
  eraseFromParent(): void {
    if (this.isErased) throw new IRError(`eraseFromParent: '${this}' was already erased`);
    const problem = stillUsedProblem(this, (user) => user === (this as User));
    refuseIn("eraseFromParent", problem, this);
    this._home?.block.instructions.remove(this);
    markErased(this);
  }

  /** A copy with the same operands, flags and metadata, and with no name, block or debug records. */
  clone(): this {
    if (this.isErased) throw new IRError(`clone: '${this}' was erased`);
    return linked(this._clone());
  }

  override toString(): string {
    const result = this.type.kind === "void" ? "" : `${this._reference()} = `;
    return `${result}${this.opcodeName}${flagsText(this._flags)} ${this._describeOperands()}`.trimEnd();
  }

  /** @internal What follows the opcode and flags in `toString`. */
  _describeOperands(): string {
    return shortList(this.numOperands, (i) => operandText(this._operand(i)));
  }

  /** @internal The unlinked copy. A subclass that changes an array in place must copy it. */
  _clone(): this {
    const copy = Object.assign(Object.create(Object.getPrototypeOf(this) as object) as this, this);
    Object.assign(copy, { _home: undefined, next: undefined, _name: "" });
    if (Array.isArray(this._op2)) copy._op2 = this._op2.slice();
    copyRare(this, copy);
    return copy;
  }

  /** @internal */
  get _flags(): number {
    return flagMaskOf(this);
  }

  /** @internal Unchecked. */
  _successor(index: number): BasicBlock {
    return this._operand(this._successorOperand(index)) as BasicBlock;
  }

  /** @internal Which operand is successor `index`. */
  _successorOperand(index: number): number {
    return index;
  }

  /** @internal */
  _operand(index: number): Value {
    return operandOf(this, index);
  }

  /** @internal */
  _store(index: number, value: Value): void {
    if (index === 0) this._op0 = value;
    else if (index === 1) this._op1 = value;
    else if (Array.isArray(this._op2)) this._op2[index - 2] = value;
    else this._op2 = index === 2 ? value : [this._op2!, value];
  }

  /** @internal */
  _pop(): void {
    if (Array.isArray(this._op2) && this._op2.length > 1) this._op2.pop();
    else if (this._op2 !== undefined) this._op2 = undefined;
    else if (this._op1 !== undefined) this._op1 = undefined;
    else this._op0 = undefined;
  }

  /** @internal */
  override _operandProblem(_index: number, value: Value): string | undefined {
    return value.valueId === ValueKind.BasicBlock && this.isTerminator ? targetProblem(value as BasicBlock) : undefined;
  }

  /** @internal */
  override _mayStayUnlinked(value: Value): boolean {
    const fn = this._home?.block.parent;
    return fn !== undefined && fn._isLazy && isFoundFrom(fn, value);
  }

  /** @internal */
  override get _function(): IRFunction | undefined {
    return this._home?.block.parent;
  }

  /** @internal */
  override get _canBeNamed(): boolean {
    return this.type.kind !== "void";
  }

  /** @internal */
  get _list(): BasicBlock["instructions"] | undefined {
    return this._home?.block.instructions;
  }

  static {
    addFamilies(this, [InstructionQueries, InstructionAnnotations]);
    refuseSurplusArguments(this);
    compareByIdentity(this.prototype);
  }
}

/** An instruction with exactly one operand. */
export abstract class UnaryInstruction<T extends Type = Type> extends Instruction<T> {
  /** The operand. */
  get operand(): Value {
    return this._op0!;
  }
}

/**
 * The fields of a new instruction. The eleven commonest classes call `super()` with nothing and set these themselves,
 * because a store that serves one class is several times as fast as one in a constructor that all classes share. That
 * takes a seventh off the time to build the benchmark's module. Any other class passes them to `super`.
 */
export type InstructionFields = Writable<Pick<Instruction, "type" | "next" | "_bits" | "_name" | "_rare" | "_home">>;

/** The `_bits` of a new instruction. `opcode` may carry flags and fields. */
export function instructionBits(opcode: number): number {
  return ValueKind.Instruction + opcode;
}

/** `instruction.opcode` for hot code that sees every class, where finding the getter would cost as much again. */
export function opcodeOf(instruction: Instruction): Opcode {
  return (instruction._bits & VALUE_ID_MASK) - ValueKind.Instruction;
}

/** Operand `index`, unchecked. As `opcodeOf` does, it spares hot code the search for a method. */
export function operandOf(instruction: Instruction, index: number): Value {
  if (index < 2) return index === 0 ? instruction._op0! : instruction._op1!;
  const rest = instruction._op2!;
  return Array.isArray(rest) ? rest[index - 2] : rest;
}

/** The mask of the flags that are set. Other opcodes use the same bits for other things. */
export function flagMaskOf(operation: Instruction | ConstantExpr): number {
  const bits = operation._bits;
  if (bits < ValueKind.Instruction) return (operation as ConstantExpr)._flags;
  const opcode: Opcode = (bits & VALUE_ID_MASK) - ValueKind.Instruction;
  const { flags, flagsNeedFloats } = OPCODES[opcode];
  return flagsNeedFloats && (bits & flags) !== 0 ? bits & allowedFlags(opcode, operation.type) : bits & flags;
}

/** Whether a query for the uses of `value` would link `fn`, or has no answer to give; see use.ts. */
export function isFoundFrom(fn: IRFunction, value: Value): boolean {
  const id = value._bits & (VALUE_ID_MASK | ERASED);
  if (id < ValueKind.ConstantArray) return true;
  if (id >= ValueKind.Instruction) return (value as Instruction)._home?.block.parent === fn;
  if (id >= ValueKind.Argument) return (value as BasicBlock).parent === fn;
  return isGlobalId(id) ? (value as GlobalValue).parent === fn.parent : !keepsUses(value);
}

/** Whether every operand of `instruction` `isFoundFrom` the function. */
export function findsOperands(fn: IRFunction, instruction: Instruction): boolean {
  const { _op0: first, _op1: second, _op2: rest } = instruction;
  if (first !== undefined && !isFoundFrom(fn, first)) return false;
  if (second !== undefined && !isFoundFrom(fn, second)) return false;
  return Array.isArray(rest) ? rest.every((operand) => isFoundFrom(fn, operand)) : !rest || isFoundFrom(fn, rest);
}

/** What `_op2` holds for these operands. */
export function restOf(operands: readonly Value[]): Value | Value[] | undefined {
  return operands.length > 3 ? operands.slice(2) : operands[2];
}

/** Finishes an instruction that is made outside any block. */
export function linked<I extends Instruction>(instruction: I, name = ""): I {
  if (name !== "") instruction.name = name;
  link(instruction);
  return instruction;
}

/** Throws unless `location` can be the debug location of an instruction in `module`. */
export function checkLocation(operation: string, location: DILocation, module: Module | undefined): void {
  checkNode(operation, location, module);
  const { kind } = location as MDNode;
  if (kind !== "DILocation" && kind !== "temporary")
    throw new IRError(`${operation}: expected a DILocation, got a ${kind}`);
}
