// The rules of the terminators that neither call nor handle exceptions.
import {
  type BranchInst,
  type IndirectBrInst,
  type Instruction,
  type ReturnInst,
  type SwitchInst,
  type Type,
  ValueKind,
} from "ir-core";
import * as rules from "ir-core/internal";
import { explain, type Problem } from "../context";
import { isInt } from "../queries";

/** A block is not the only value of type `label`: text can have a phi of labels. */
const NOT_A_BLOCK = "a successor is not a basic block";

export function returnProblem({ returnValue }: ReturnInst, result: Type): Problem {
  const rule =
    result.kind === "void"
      ? "Found return instr that returns non-void in Function of void return type!"
      : "Function return type does not match operand type of return inst!";
  return explain(rule, rules.returnProblem(result, returnValue));
}

export function branchProblem(branch: BranchInst): Problem {
  const { condition } = branch;
  return (
    (condition !== undefined && !isInt(condition.type, 1) && "Branch condition is not 'i1' type!") ||
    targetsProblem(branch)
  );
}

export function switchProblem(instruction: SwitchInst): Problem {
  const { type } = instruction.condition;
  const seen = new Set<number | bigint>();
  for (const value of rules.caseValuesOf(instruction)) {
    if (value.type !== type) return "Switch constants must all be same type as switch value!";
    if (seen.has(rules.intValueOf(value))) return `Duplicate integer as switch case (${value})`;
    seen.add(rules.intValueOf(value));
  }
  return targetsProblem(instruction);
}

export function indirectBranchProblem(branch: IndirectBrInst): Problem {
  return (
    (branch.address.type.kind !== "pointer" && "Indirectbr operand must have pointer type!") || targetsProblem(branch)
  );
}

export function targetsProblem(terminator: Instruction): Problem {
  for (let i = terminator.numSuccessors - 1; i >= 0; i--) {
    const target = rules.successorAt(terminator, i);
    if (target.valueId !== ValueKind.BasicBlock) return NOT_A_BLOCK;
  }
  return undefined;
}
