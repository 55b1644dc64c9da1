// LLVM 15 has constant expressions that LLVM 22 lacks. One that does not fold becomes instructions, as it does when
// LLVM reads old bitcode. Outside a function there is no place for those, and it is refused.
import {
  type BasicBlock,
  BinaryOperator,
  type BinaryOpcode,
  CastInst,
  type CastOpcode,
  type Constant,
  ConstantAggregate,
  ConstantExpr,
  ExtractElementInst,
  FCmpInst,
  type FloatPredicate,
  GetElementPtrInst,
  getOpcodeName,
  i1,
  i32,
  ICmpInst,
  InsertElementInst,
  InsertValueInst,
  IRError,
  type Instruction,
  type IntPredicate,
  Opcode,
  PHINode,
  poison,
  type Predicate,
  SelectInst,
  ShuffleVectorInst,
  type Type,
  UnaryOperator,
  type Value,
} from "ir-core";
import {
  comparisonOf,
  constantOperandsOf,
  fcmpProblem,
  flagMaskOf,
  foldBinary,
  foldCast,
  foldCompare,
  foldFNeg,
  foldSelect,
  icmpProblem,
  incomingBlocksOf,
  isBinaryOpcode,
  isCastOpcode,
  mentionsGlobal,
  Placeholder,
  selectProblem,
  storeUnlinkedOperand,
  unaryProblem,
  withShapeOf,
} from "ir-core/internal";
import type { Parser } from "../parser";
import { insertBefore } from "./editing";

const OLD_OPCODES = [
  Opcode.Mul,
  Opcode.Shl,
  Opcode.LShr,
  Opcode.AShr,
  Opcode.And,
  Opcode.Or,
  Opcode.ICmp,
  Opcode.FCmp,
  Opcode.Select,
  Opcode.FNeg,
];

/** Whether LLVM 15 has a constant expression with this opcode, beside the arithmetic and vector ones of LLVM 22. */
export function isOldExpressionOpcode(opcode: Opcode): boolean {
  return isCastOpcode(opcode) || OLD_OPCODES.includes(opcode);
}

type Make = (operands: Value[]) => Instruction;

/** Stands for an old expression until the end of the text. */
export class OldExpression extends Placeholder {
  constructor(
    type: Type,
    readonly inputs: readonly Constant[],
    readonly make: Make,
    /** Fails, since the expression is where no instruction can be. */
    readonly refuse: () => never,
  ) {
    super(type);
  }
}

function oldExpression(p: Parser, opcode: Opcode, type: Type, inputs: Constant[], at: number, make: Make): Constant {
  const refuse = (): never =>
    p.fail(`${getOpcodeName(opcode)} constexprs are no longer supported outside instructions`, at);
  if (p.locals === undefined) refuse();
  p.fixups.hasOldExpressions = true;
  return new OldExpression(type, inputs, make, refuse);
}

/** `mul`, a shift, `and` or `or`. */
export function oldBinary(p: Parser, opcode: BinaryOpcode, operands: Constant[], flags: number, at: number): Constant {
  const make: Make = ([lhs, rhs]) => new BinaryOperator(opcode, lhs, rhs, flags);
  return (
    foldBinary(opcode, operands[0], operands[1], flags) ??
    oldExpression(p, opcode, operands[0].type, operands, at, make)
  );
}

/** An extension, or a conversion to or from a float. */
export function oldCast(p: Parser, opcode: CastOpcode, operand: Constant, type: Type, at: number): Constant {
  return (
    foldCast(opcode, operand, type) ??
    oldExpression(p, opcode, type, [operand], at, ([value]) => new CastInst(opcode, value, type))
  );
}

/** `icmp` or `fcmp`. */
export function oldCompare(
  p: Parser,
  opcode: Opcode,
  predicate: Predicate,
  operands: Constant[],
  at: number,
): Constant {
  const [{ type }, other] = operands;
  const isInt = opcode === Opcode.ICmp;
  p.check((isInt ? icmpProblem : fcmpProblem)(predicate, type, other.type), "invalid comparison", at);
  const make: Make = ([lhs, rhs]) =>
    isInt ? new ICmpInst(predicate as IntPredicate, lhs, rhs) : new FCmpInst(predicate as FloatPredicate, lhs, rhs);
  const isPlain = operands.every((operand) => !mentionsGlobal(operand));
  const folded = isPlain ? foldCompare(comparisonOf(predicate, type), operands[0], other) : undefined;
  return folded ?? oldExpression(p, opcode, withShapeOf(type, i1), operands, at, make);
}

/** `select`. */
export function oldSelect(p: Parser, operands: Constant[], at: number): Constant {
  const [condition, ifTrue, ifFalse] = operands;
  p.check(selectProblem(condition.type, ifTrue.type, ifFalse.type), "invalid select", at);
  const make: Make = ([test, yes, no]) => new SelectInst(test, yes, no);
  return foldSelect(condition, ifTrue, ifFalse) ?? oldExpression(p, Opcode.Select, ifTrue.type, operands, at, make);
}

/** `fneg`. */
export function oldNegation(p: Parser, operands: Constant[], at: number): Constant {
  const [{ type }] = operands;
  p.check(unaryProblem(type), "invalid fneg", at);
  return (
    foldFNeg(operands[0]) ?? oldExpression(p, Opcode.FNeg, type, operands, at, ([value]) => new UnaryOperator(value))
  );
}

/** Computes each operand of `user` that holds an old expression by instructions. `settle` finishes other constants. */
export function expandOldExpressions(user: Instruction, settle: (value: Value) => Value): void {
  // The entries of a phi for one block must be the same value.
  const incoming = new Map<BasicBlock, Value>();
  user.operands().forEach((operand, i) => {
    if (!holdsOldExpression(operand)) return;
    if (!(user instanceof PHINode)) return storeUnlinkedOperand(user, i, expand(operand, user, settle));
    const block = incomingBlocksOf(user)[i];
    if (!incoming.has(block)) incoming.set(block, expand(operand, block.terminator!, settle));
    storeUnlinkedOperand(user, i, incoming.get(block)!);
  });
}

/** Whether `value` is an old expression, or is made of one. */
export function holdsOldExpression(value: Value): boolean {
  if (!(value instanceof ConstantExpr || value instanceof ConstantAggregate)) return value instanceof OldExpression;
  return mentionsGlobal(value) && constantOperandsOf(value).some(holdsOldExpression);
}

function expand(value: Value, position: Instruction, settle: (value: Value) => Value): Value {
  if (!holdsOldExpression(value)) return settle(value);
  const inputs = value instanceof OldExpression ? value.inputs : (value as Constant).operands();
  const operands = inputs.map((input) => expand(input, position, settle));
  if (value instanceof OldExpression) return insertBefore(value.make(operands), position);
  if (value instanceof ConstantExpr) return insertBefore(instructionFor(value, operands), position);
  const isVector = value.type.kind === "vector";
  const withPart = (whole: Value, part: Value, i: number): Value =>
    insertBefore(
      isVector ? new InsertElementInst(whole, part, i32.const(i)) : new InsertValueInst(whole, part, [i]),
      position,
    );
  return operands.reduce(withPart, poison(value.type));
}

function instructionFor(expression: ConstantExpr, [first, ...others]: Value[]): Instruction {
  const { opcode } = expression;
  const flags = flagMaskOf(expression);
  if (isBinaryOpcode(opcode)) return new BinaryOperator(opcode, first, others[0], flags);
  if (isCastOpcode(opcode)) return new CastInst(opcode, first, expression.type);
  if (opcode === Opcode.GetElementPtr)
    return new GetElementPtrInst(expression.sourceElementType!, first, others, flags);
  if (opcode === Opcode.ShuffleVector) return new ShuffleVectorInst(first, others[0], expression.shuffleMask!);
  if (opcode === Opcode.ExtractElement) return new ExtractElementInst(first, others[0]);
  if (opcode === Opcode.InsertElement) return new InsertElementInst(first, others[0], others[1]);
  throw new IRError(`no instruction computes the constant ${expression}`);
}
