// Where an operand may come from: the same function and module, and a place that dominates the use.
import {
  type BasicBlock,
  CallBase,
  type Constant,
  type Instruction,
  type InvokeInst,
  type IRFunction,
  Opcode,
  type PHINode,
  type Value,
  ValueKind,
} from "ir-core";
import {
  blockOf,
  functionOf,
  incomingBlocksOf,
  isConstantId,
  isMarkedErased,
  OPCODES,
  operandOf,
  valueIdOf,
} from "ir-core/internal";
import type { Body } from "../body";
import { checkConstant } from "../constants";
import type { Problem } from "../context";

/** How far back in its block an operand is searched for, before the block gets a table of positions. */
const NEARBY = 128;

/** Checks the operands of the instructions of one function, in order. */
export class OperandChecker {
  private block!: BasicBlock;
  /** The first `passed` are the instructions of the block that come before the one being checked. */
  private readonly earlier: Instruction[] = [];
  private passed = 0;

  constructor(private readonly body: Body) {}

  enter(block: BasicBlock): void {
    this.block = block;
    this.passed = 0;
  }

  pass(instruction: Instruction): void {
    this.earlier[this.passed++] = instruction;
  }

  /** Checks every operand of `user`. */
  checkAll(user: Instruction, opcode: Opcode): void {
    const { operands } = OPCODES[opcode];
    const count = operands === "varies" ? user.numOperands : operands;
    const isPhi = opcode === Opcode.PHI;
    const previous = isPhi || this.passed === 0 ? undefined : this.earlier[this.passed - 1];
    for (let i = 0; i < count; i++) {
      const operand = operandOf(user, i);
      if (operand !== previous) this.check(operand, user, i, isPhi);
    }
  }

  private check(operand: Value, user: Instruction, index: number, isPhi: boolean): void {
    const id = valueIdOf(operand);
    if (id < ValueKind.ConstantArray) return;
    if (id < ValueKind.Instruction) return checkOtherOperand(operand, id, user, index, this.body);
    const definition = operand as Instruction;
    const isPlain = id !== ValueKind.Instruction + Opcode.Invoke;
    if (
      isPlain &&
      (isPhi ? blockOf(definition) === incomingBlocksOf(user as PHINode)[index] : this.isAvailable(definition, user))
    )
      return;
    this.body.context.check(definitionProblem(definition, user, index, this.body));
  }

  /** The quick answer for the usual cases. `definitionProblem` has the last word. */
  private isAvailable(definition: Instruction, user: Instruction): boolean {
    const { block, body } = this;
    const home = blockOf(definition);
    if (home === block) return this.isNearby(definition) || body.comesBefore(definition, user);
    return home?.parent === body.fn && (home.prev === undefined || body.blockDominates(home, block));
  }

  private isNearby(definition: Instruction): boolean {
    const { earlier, passed } = this;
    for (let i = passed - 1; i >= 0 && i >= passed - NEARBY; i--) if (earlier[i] === definition) return true;
    return false;
  }
}

function definitionProblem(definition: Instruction, user: Instruction, index: number, body: Body): Problem {
  const { context } = body;
  const home = definition.parent;
  if (home === undefined) {
    const fate = isMarkedErased(definition) ? "was erased" : "is in no block";
    return `Instruction referencing instruction not embedded in a basic block! (operand ${index} ${fate})`;
  }
  if (home.parent !== body.fn) return strangerProblem(definition, body);
  if (body.dominatesUse(definition, user, index)) return undefined;
  // An invoke with one destination for both outcomes is reported on its own.
  const invoke = definition as InvokeInst;
  if (definition.opcode === Opcode.Invoke && invoke.normalDest === invoke.unwindDest) return undefined;
  if (definition === user && user.opcode !== Opcode.PHI) return "Only PHI nodes may reference their own value!";
  const where = home === user.parent && user.opcode !== Opcode.PHI ? "later in the block" : `in ${context.name(home)}`;
  return `Instruction does not dominate all uses! (${context.name(definition)} is defined ${where})`;
}

function checkOtherOperand(operand: Value, id: ValueKind, user: Instruction, index: number, body: Body): void {
  const { context } = body;
  if (id === ValueKind.Argument || id === ValueKind.BasicBlock) {
    if ((operand as BasicBlock).parent !== body.fn) context.check(strangerProblem(operand, body));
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
  return user.getOperandBundle("clang.arc.attachedcall")?.inputs[0] === operandOf(user, index);
}

/** The message for a local value that is not of this function. */
function strangerProblem(value: Value, { context }: Body): string {
  const what =
    value.valueId === ValueKind.Argument
      ? "an argument"
      : value.valueId === ValueKind.BasicBlock
        ? "a basic block"
        : "an instruction";
  const home = functionOf(value);
  const where =
    home !== undefined ? `is in ${context.name(home)}` : value.isErased ? "was erased" : "is in no function";
  return `Referring to ${what} in another function! (${context.name(value)} ${where})`;
}
