import {
  type BinaryOpcode,
  BinaryOperator,
  CastInst,
  type CastOpcode,
  FCmpInst,
  FreezeInst,
  ICmpInst,
  type Instruction,
  SelectInst,
  type Type,
  UnaryOperator,
  type Value,
} from "ir-core";
import {
  binaryProblem,
  fcmpProblem,
  FLOAT_PREDICATES,
  icmpProblem,
  INT_PREDICATES,
  isFastMathType,
  isTokenLike,
  selectProblem,
  unaryProblem,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import { checkCast } from "../operand-rules";
import type { Parser } from "../parser";
import { parseType } from "../types";
import { parseTypedValue, parseValue } from "../values";

const INVALID_OPERAND = "invalid operand type for instruction";

/** `fneg type value` */
export function parseUnary(p: Parser, flags: number): Instruction {
  const { start } = p;
  const operand = parseTypedValue(p);
  p.check(unaryProblem(operand.type), INVALID_OPERAND, start);
  return new UnaryOperator(operand, flags);
}

/** `add type lhs, rhs` and its like. */
export function parseBinary(p: Parser, opcode: BinaryOpcode, flags: number): Instruction {
  const { start } = p;
  const type = parseType(p);
  const lhs = parseValue(p, type);
  p.expect(Token.Comma, "expected ',' in arithmetic operation");
  const rhs = parseValue(p, type);
  p.check(binaryProblem(opcode, type, type), INVALID_OPERAND, start);
  return new BinaryOperator(opcode, lhs, rhs, flags);
}

/** `trunc type value to type` and its like. */
export function parseCast(p: Parser, opcode: CastOpcode, flags: number): Instruction {
  const { start } = p;
  const from = parseType(p);
  const operand = parseValue(p, from);
  p.expectWord("to", "expected 'to' after cast value");
  const to = parseType(p);
  checkCast(p, opcode, from, to, start);
  return new CastInst(opcode, operand, to, flags);
}

/** `icmp predicate type lhs, rhs` */
export function parseICmp(p: Parser, flags: number): Instruction {
  const predicate = p.eatOneOf(INT_PREDICATES) ?? p.fail("expected icmp predicate (e.g. 'eq')");
  const { start } = p;
  const type = parseType(p);
  const lhs = parseValue(p, type);
  const rhs = parseComparedValue(p, type);
  p.check(icmpProblem(predicate, type, type), "icmp requires integer operands", start);
  return new ICmpInst(predicate, lhs, rhs, flags);
}

/** `fcmp predicate type lhs, rhs` */
export function parseFCmp(p: Parser, flags: number): Instruction {
  const predicate = p.eatOneOf(FLOAT_PREDICATES) ?? p.fail("expected fcmp predicate (e.g. 'oeq')");
  const { start } = p;
  const lhs = parseTypedValue(p);
  const rhs = parseComparedValue(p, lhs.type);
  p.check(fcmpProblem(predicate, lhs.type, rhs.type), "fcmp requires floating point operands", start);
  return new FCmpInst(predicate, lhs, rhs, flags);
}

function parseComparedValue(p: Parser, type: Type): Value {
  p.expect(Token.Comma, "expected ',' after compare value");
  return parseValue(p, type);
}

/** `select type condition, type a, type b` */
export function parseSelect(p: Parser, flags: number): Instruction {
  const { start } = p;
  const condition = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after select condition");
  const ifTrue = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after select value");
  const ifFalse = parseTypedValue(p);
  const { type } = ifTrue;
  // A target type that is like a token is left to the verifier.
  const problem = selectProblem(condition.type, type, ifFalse.type);
  if (problem !== undefined && !(type.kind === "target" && isTokenLike(type) && type === ifFalse.type)) {
    p.check(problem, selectReason(condition.type, type, ifFalse.type), start);
  }
  checkFastMath(p, "select", flags, type, start);
  return new SelectInst(condition, ifTrue, ifFalse, flags);
}

function selectReason(condition: Type, ifTrue: Type, ifFalse: Type): string {
  if (ifTrue !== ifFalse) return "both values to select must have same type";
  if (ifTrue.kind === "token") return "select values cannot have token type";
  return condition.kind === "vector" ? "invalid vector select" : "select condition must be i1 or <n x i1>";
}

/** A phi, select or call can have fast-math flags only if it gives floats. */
export function checkFastMath(p: Parser, what: string, flags: number, type: Type, at: number): void {
  if (flags === 0 || isFastMathType(type)) return;
  p.fail(`fast-math-flags specified for ${what} without floating-point scalar or vector return type`, at);
}

/** `freeze type value` */
export function parseFreeze(p: Parser): Instruction {
  return new FreezeInst(parseTypedValue(p));
}
