// Where an operand may come from: the same function and module, and a place that dominates the use.
import { type BasicBlock, CallBase, type Constant, type Instruction, type InvokeInst, type IRFunction } from "ir-core";
import { Opcode, type Value, ValueKind } from "ir-core";
import { ERASED, isConstantId, VALUE_ID_MASK } from "ir-core/internal";
import type { Body } from "../body";
import { checkConstant } from "../constants";
import type { Problem } from "../context";

/** Checks operand `index` of `user`, which is in `block`. It runs for every operand, so the usual cases come first. */
export function checkOperand(operand: Value, user: Instruction, index: number, block: BasicBlock, body: Body): void {
  const id = operand._bits & VALUE_ID_MASK;
  if (id < ValueKind.ConstantArray) return;
  if (id < ValueKind.Instruction) return checkOtherOperand(operand, user, index, body);
  const definition = operand as Instruction;
  const home = definition.parent;
  if (home !== undefined && id !== ValueKind.Instruction + Opcode.Invoke) {
    if (home === block) {
      if (body.comesBefore(definition, user)) return;
    } else if (home.parent === body.fn && (home.prev === undefined || body.blockDominates(home, block))) return;
  }
  body.context.check(definitionProblem(definition, user, index, body));
}

/** Checks the operand of a phi for entry `index`. */
export function checkIncoming(operand: Value, phi: Instruction, index: number, body: Body): void {
  if (operand.valueId < ValueKind.Instruction) checkOtherOperand(operand, phi, index, body);
  else body.context.check(definitionProblem(operand as Instruction, phi, index, body));
}

function definitionProblem(definition: Instruction, user: Instruction, index: number, body: Body): Problem {
  const { context } = body;
  const home = definition.parent;
  if (home === undefined) {
    const fate = (definition._bits & ERASED) === 0 ? "is in no block" : "was erased";
    return `Instruction referencing instruction not embedded in a basic block! (operand ${index} ${fate})`;
  }
  if (home.parent !== body.fn) return `Referring to an instruction in another function! ${whereIs(definition, body)}`;
  if (body.dominatesUse(definition, user, index)) return undefined;
  // An invoke with one destination for both outcomes is reported on its own.
  const invoke = definition as InvokeInst;
  if (definition.opcode === Opcode.Invoke && invoke.normalDest === invoke.unwindDest) return undefined;
  if (definition === user && user.opcode !== Opcode.PHI) return "Only PHI nodes may reference their own value!";
  const where = home === user.parent && user.opcode !== Opcode.PHI ? "later in the block" : `in ${context.name(home)}`;
  return `Instruction does not dominate all uses! (${context.name(definition)} is defined ${where})`;
}

function checkOtherOperand(operand: Value, user: Instruction, index: number, body: Body): void {
  const id = operand._bits & VALUE_ID_MASK;
  const { context } = body;
  if (id === ValueKind.Argument || id === ValueKind.BasicBlock) {
    if ((operand as BasicBlock).parent === body.fn) return;
    const what = id === ValueKind.Argument ? "an argument" : "a basic block";
    context.check(`Referring to ${what} in another function! ${whereIs(operand, body)}`);
  } else if (id === ValueKind.InlineAsm) {
    context.check(!isCallee(user, index) && "Cannot take the address of an inline asm!");
  } else if (isConstantId(id)) {
    const isCalled = id === ValueKind.Function && (operand as IRFunction).parent === context.module;
    if (!isCalled || !(isCallee(user, index) || isAttachedCall(user, index)))
      checkConstant(operand as Constant, context);
  }
}

function isCallee(user: Instruction, index: number): boolean {
  return user instanceof CallBase && index === user.numOperands - 1;
}

/** The one bundle that may name an intrinsic. */
function isAttachedCall(user: Instruction, index: number): boolean {
  if (!(user instanceof CallBase) || index < user.numArgs) return false;
  return user.getOperandBundle("clang.arc.attachedcall")?.inputs[0] === user._operand(index);
}

function whereIs(value: Value, { context }: Body): string {
  const home = value._function;
  const where =
    home !== undefined ? `is in ${context.name(home)}` : value.isErased ? "was erased" : "is in no function";
  return `(${context.name(value)} ${where})`;
}
