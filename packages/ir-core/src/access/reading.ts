// How sibling packages read what the public API hides or copies. Nothing here checks its arguments, and the arrays
// that are returned belong to the model.
import type { BasicBlock } from "../blocks/basic-block";
import type { ConstantInt } from "../constants/scalars";
import type { IRFunction } from "../globals/function";
import type { GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import type { CallBase } from "../instructions/calls";
import type { Instruction } from "../instructions/instruction";
import type { CmpInst } from "../instructions/operators";
import type { PHINode } from "../instructions/phi";
import type { SwitchInst } from "../instructions/terminators";
import { ERASED, Field, readField, VALUE_ID_MASK } from "../values/bits";
import { findRare } from "../values/rare-data";
import type { StoredName } from "../values/stored-name";
import { type Use, usesFrom } from "../values/use";
import type { User } from "../values/user";
import type { Value } from "../values/value";

/** `value.valueId`, for loops that see every class of value. */
export function valueIdOf(value: Value): number {
  return value._bits & VALUE_ID_MASK;
}

/** Whether `value` itself was erased. Unlike `isErased`, it does not look into a constant's operands. */
export function isMarkedErased(value: Value): boolean {
  return (value._bits & ERASED) !== 0;
}

/** The name of `value` as it is stored, which spares making its text. It is `""` if there is none. */
export function storedNameOf(value: Value): StoredName {
  return value._name;
}

/** How an operand list spells `value` without its type, as in `%x`. It is for messages. */
export function referenceText(value: Value): string {
  return value._reference();
}

/** The function that holds an argument, block or instruction. */
export function functionOf(value: Value): IRFunction | undefined {
  return value._function;
}

/** The module that holds `value`, or the globals that it mentions. */
export function moduleOf(value: Value): Module | undefined {
  return value._module;
}

/** `instruction.parent`, for loops that see every class of instruction. */
export function blockOf(instruction: Instruction): BasicBlock | undefined {
  return instruction._home?.block;
}

/** `user.getOperand(index)`. */
export function operandAt(user: User, index: number): Value {
  return user._operand(index);
}

/** `terminator.getSuccessor(index)`. */
export function successorAt(terminator: Instruction, index: number): BasicBlock {
  return terminator._successor(index);
}

/** The uses of `value` that are in its use list already. Unlike `uses()`, it builds no list; see use.ts. */
export function linkedUsesOf(value: Value): Use[] {
  return usesFrom(findRare(value)?.firstUse);
}

/** Where the predicate stands in `INT_PREDICATES` or `FLOAT_PREDICATES`. */
export function predicateIndexOf(comparison: CmpInst): number {
  return readField(comparison._bits, Field.Predicate);
}

/** The base-2 logarithm of the alignment of an `alloca`, `load`, `store`, `cmpxchg` or `atomicrmw`. */
export function alignLogOf(access: Instruction): number {
  return readField(access._bits, Field.Align);
}

/** The block of each entry of `phi`. */
export function incomingBlocksOf(phi: PHINode): readonly BasicBlock[] {
  return phi._blocks;
}

/** The value of each case. Case `i` leads to operand `i + 2`. */
export function caseValuesOf(instruction: SwitchInst): readonly ConstantInt[] {
  return instruction._caseValues;
}

/** Whether `call` has operand bundles. */
export function hasBundles(call: CallBase): boolean {
  return findRare(call)?.bundles !== undefined;
}

/** LLVM's number for the calling convention; 0 is `ccc`. */
export function callingConvNumberOf(holder: CallBase | IRFunction): number {
  return holder._callingConv;
}

/** Whether `instruction` may have a debug location, attachments or debug records. False is certain. */
export function mayHaveMetadata(instruction: Instruction): boolean {
  return instruction._rare !== undefined;
}

/** Whether the linkage or visibility of `global` implies `dso_local`, which is then not printed. */
export function isImplicitDSOLocal(global: GlobalValue): boolean {
  return global._isImplicitDSOLocal;
}

/** The variables, aliases, ifuncs and functions of `module`, in the order in which unnamed ones are numbered. */
export function allGlobalsOf(module: Module): Iterable<GlobalValue> {
  return module._values();
}
