// The parser builds no use lists, so it cannot ask a forward reference for its users. It notes instead each
// instruction that has an unsettled operand, and goes over these when the function ends and when the module ends.
// A constant is thus rebuilt once, however many forward references it holds.
import { type Constant, type Instruction, type Value, ValueKind } from "ir-core";
import {
  isCompositeId,
  isFoundFrom,
  link,
  mentionsGlobal,
  operandAt,
  storeUnlinkedOperand,
  withOperands,
} from "ir-core/internal";
import { expandOldExpressions, OldExpression } from "../upgrades/expressions";
import type { ForwardReference } from "./forward-reference";

/** The work that waits for forward references. */
export class Fixups {
  /** Set on reading an operand that is a forward reference, or a constant that mentions a global. */
  isOperandUnsettled = false;
  /** Whether the text has a constant expression that LLVM 22 lacks. */
  hasOldExpressions = false;
  private inFunction: Instruction[] = [];
  private readonly inModule: Instruction[] = [];
  private readonly constants: (() => void)[] = [];

  /** Notes the instruction that was just read, if it needs it. */
  note(instruction: Instruction): void {
    if (!this.isOperandUnsettled) return;
    this.isOperandUnsettled = false;
    this.inFunction.push(instruction);
  }

  /** Calls `use` with `constant` when all that it mentions is defined. */
  whenSettled(constant: Constant, use: (constant: Constant) => void): void {
    this.constants.push(() => use(settled(constant) as Constant));
  }

  /** Puts the local values in place. */
  finishFunction(): void {
    for (const instruction of this.inFunction)
      if (!settleOperands(instruction, targetOf)) this.inModule.push(instruction);
    this.inFunction = [];
  }

  /** Puts the globals in place. */
  finishModule(): void {
    for (const settle of this.constants) settle();
    for (const instruction of this.inModule) {
      if (this.hasOldExpressions) expandOldExpressions(instruction, settled);
      // The model finds the uses of a global inside a constant only through linked users.
      if (!settleOperands(instruction, settled)) link(instruction);
    }
  }
}

/** Applies `settle` to each operand, and tells whether the instruction may then stay out of the use lists. */
function settleOperands(instruction: Instruction, settle: (operand: Value) => Value): boolean {
  const fn = instruction.function!;
  let isPlain = true;
  for (let i = 0, count = instruction.numOperands; i < count; i++) {
    const operand = settle(operandAt(instruction, i));
    storeUnlinkedOperand(instruction, i, operand);
    isPlain &&= isFoundFrom(fn, operand);
  }
  return isPlain;
}

function targetOf(value: Value): Value {
  return value.valueId === ValueKind.Placeholder ? ((value as ForwardReference).target ?? value) : value;
}

/** `value` with every forward reference in it replaced. */
function settled(value: Value): Value {
  if (value instanceof OldExpression) value.refuse();
  if (!isCompositeId(value.valueId) || !mentionsGlobal(value as Constant)) return targetOf(value);
  const operands = (value as Constant).operands();
  const replaced = operands.map(settled);
  return replaced.every((operand, i) => operand === operands[i]) ? value : withOperands(value as Constant, replaced);
}
