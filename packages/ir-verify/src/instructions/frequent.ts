// The instructions that make up most of any function. Each has a function of its own to check its operands and then
// its rule, since the engine reads fields several times faster in a function that only ever meets one class.
import type * as ir from "ir-core";
import type { Type, Value } from "ir-core";
import type { Context, Problem } from "../context";
import * as memory from "./memory";
import type { OperandChecker } from "./operands";
import { conditionProblem } from "./terminators";
import * as types from "./types";

export function binary(user: ir.BinaryOperator, operands: OperandChecker): Problem {
  const lhs = operands.use(user._op0!, user, 0);
  return types.binaryProblem(user.opcode as ir.BinaryOpcode, user.type, lhs, operands.use(user._op1!, user, 1));
}

export function cast(user: ir.CastInst, operands: OperandChecker, context: Context): Problem {
  return types.castProblem(user.opcode as ir.CastOpcode, operands.use(user._op0!, user, 0), user.type, context);
}

export function comparison(user: ir.CmpInst, operands: OperandChecker): Problem {
  return types.comparisonProblem(user.opcode, operands.use(user._op0!, user, 0), operands.use(user._op1!, user, 1));
}

export function select(user: ir.SelectInst, operands: OperandChecker): Problem {
  const condition = operands.use(user._op0!, user, 0);
  const ifTrue = operands.use(user._op1!, user, 1);
  return types.selectProblem(user.type, condition, ifTrue, operands.use(user._op2 as Value, user, 2));
}

export function load(user: ir.LoadInst, operands: OperandChecker, context: Context): Problem {
  return memory.accessProblem(user, true, user.type, operands.use(user._op0!, user, 0), context);
}

export function store(user: ir.StoreInst, operands: OperandChecker, context: Context): Problem {
  const stored = operands.use(user._op0!, user, 0);
  return memory.accessProblem(user, false, stored, operands.use(user._op1!, user, 1), context);
}

export function address(user: ir.GetElementPtrInst<Type>, operands: OperandChecker, context: Context): Problem {
  const pointer = operands.use(user._op0!, user, 0);
  const indices = user._op1 !== undefined && user._op2 === undefined ? [user._op1] : user.indices;
  for (let i = 0; i < indices.length; i++) operands.use(indices[i], user, i + 1);
  return memory.addressProblem(user.sourceElementType, user.type, pointer, indices, context);
}

export function branch(user: ir.BranchInst, operands: OperandChecker): Problem {
  if (user._op1 === undefined) return operands.targetProblem(user._op0!);
  return (
    conditionProblem(operands.use(user._op0!, user, 0)) ||
    operands.targetProblem(user._op2 as Value) ||
    operands.targetProblem(user._op1)
  );
}
