import {
  type BinaryOpcode,
  type CastOpcode,
  type Constant,
  getOpcodeName,
  type InRange,
  Opcode,
  type Predicate,
} from "ir-core";
import {
  binaryProblem,
  extractElementProblem,
  getBinaryExpr,
  getCastExpr,
  getExtractElementExpr,
  getGEPExpr,
  getInsertElementExpr,
  getShuffleVectorExpr,
  insertElementProblem,
  isBinaryExprOpcode,
  isBinaryOpcode,
  isCastExprOpcode,
  isCastOpcode,
  layoutOf,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import { checkCast, checkGEP, parseFlags, shuffleMaskOf } from "../operand-rules";
import type { Parser } from "../parser";
import { parseType } from "../types";
import { isOldExpressionOpcode, oldBinary, oldCast, oldCompare, oldNegation, oldSelect } from "../upgrades/expressions";
import { checkLaneCount } from "./aggregates";

/** `opcode flags (operands)` */
export function parseExpression(p: Parser): Constant {
  const { opcode } = p.atom;
  const at = p.start;
  if (opcode === 0 || !(isExpressionOpcode(opcode) || isOldExpressionOpcode(opcode))) {
    const wasExpression =
      opcode !== 0 && (isBinaryOpcode(opcode) || opcode === Opcode.ExtractValue || opcode === Opcode.InsertValue);
    p.fail(wasExpression ? `${p.word} constexprs are no longer supported` : "expected value token");
  }
  p.next();
  const flags = parseFlags(p, opcode);
  if (opcode === Opcode.GetElementPtr) return parseGEP(p, flags, at);
  if (isCastOpcode(opcode)) return parseCast(p, opcode, at);
  if (isBinaryOpcode(opcode)) return parseBinary(p, opcode, flags, at);
  if (opcode === Opcode.ICmp || opcode === Opcode.FCmp) {
    const predicate = p.word as Predicate;
    p.next();
    return oldCompare(p, opcode, predicate, parseOperands(p, opcode, 2), at);
  }
  if (opcode === Opcode.Select) return oldSelect(p, parseOperands(p, opcode, 3), at);
  return opcode === Opcode.FNeg ? oldNegation(p, parseOperands(p, opcode, 1), at) : parseLaneOperation(p, opcode, at);
}

function isExpressionOpcode(opcode: Opcode): boolean {
  const isOnLanes = opcode >= Opcode.ExtractElement && opcode <= Opcode.ShuffleVector;
  return isOnLanes || opcode === Opcode.GetElementPtr || isCastExprOpcode(opcode) || isBinaryExprOpcode(opcode);
}

function parseOperands(p: Parser, opcode: Opcode, count: number): Constant[] {
  const { start } = p;
  p.expect(Token.LeftParen, "expected '(' in constantexpr");
  const operands = p.listUntil(Token.RightParen, () => parseOperand(p));
  p.expect(Token.RightParen, "expected ')' in constantexpr");
  if (operands.length !== count)
    p.fail(
      `expected ${["one operand", "two operands", "three operands"][count - 1]} to ${getOpcodeName(opcode)}`,
      start,
    );
  return operands;
}

/** Folding may go through a vector lane by lane. */
function parseOperand(p: Parser): Constant {
  const { start } = p;
  const operand = p.typedConstant();
  checkLaneCount(p, operand.type, start);
  return operand;
}

function parseCast(p: Parser, opcode: CastOpcode, at: number): Constant {
  p.expect(Token.LeftParen, "expected '(' after constantexpr cast");
  const operand = parseOperand(p);
  p.expectWord("to", "expected 'to' in constantexpr cast");
  const type = parseType(p);
  p.expect(Token.RightParen, "expected ')' at end of constantexpr cast");
  checkCast(p, opcode, operand.type, type, at);
  return isCastExprOpcode(opcode) ? getCastExpr(opcode, operand, type) : oldCast(p, opcode, operand, type, at);
}

function parseBinary(p: Parser, opcode: BinaryOpcode, flags: number, at: number): Constant {
  const [lhs, rhs] = parseOperands(p, opcode, 2);
  const reason =
    lhs.type === rhs.type
      ? "constexpr requires integer or integer vector operands"
      : "operands of constexpr must have same type";
  p.check(binaryProblem(opcode, lhs.type, rhs.type), reason, at);
  return isBinaryExprOpcode(opcode)
    ? getBinaryExpr(opcode, lhs, rhs, flags)
    : oldBinary(p, opcode, [lhs, rhs], flags, at);
}

function parseLaneOperation(p: Parser, opcode: Opcode, at: number): Constant {
  const [vector, second, third] = parseOperands(p, opcode, opcode === Opcode.ExtractElement ? 2 : 3);
  if (opcode === Opcode.ShuffleVector)
    return getShuffleVectorExpr(vector, second, shuffleMaskOf(p, vector, second, third, at));
  if (opcode === Opcode.ExtractElement) {
    p.check(extractElementProblem(vector.type, second), "invalid extractelement operands", at);
    return getExtractElementExpr(vector, second);
  }
  p.check(insertElementProblem(vector.type, second, third), "invalid insertelement operands", at);
  return getInsertElementExpr(vector, second, third);
}

/** `inrange(start, end)? (type, pointer, indices...)` */
function parseGEP(p: Parser, flags: number, at: number): Constant {
  const bounds = p.eatWord("inrange") ? parseInRange(p) : undefined;
  p.expect(Token.LeftParen, "expected '(' in constantexpr");
  const source = parseType(p);
  p.expect(Token.Comma, "expected comma after getelementptr's type");
  const [pointer, ...indices] = p.listUntil(Token.RightParen, () => {
    // Up to LLVM 18, `inrange` marked an index. It is only a hint, and LLVM drops it from old bitcode too.
    p.eatWord("inrange");
    return parseOperand(p);
  });
  p.expect(Token.RightParen, "expected ')' in constantexpr");
  if (pointer === undefined) p.fail("base of getelementptr must be a pointer", at);
  checkGEP(p, source, pointer.type, indices, at);
  if (bounds === undefined) return getGEPExpr(source, pointer, indices, flags);

  const { bits } = layoutOf(p.module).getIndexType(pointer.type).scalarType as { bits: number };
  const inRange = { start: BigInt.asIntN(bits, bounds.start), end: BigInt.asIntN(bits, bounds.end) };
  if (inRange.start >= inRange.end) p.fail("expected end to be larger than start", at);
  return getGEPExpr(source, pointer, indices, flags, inRange);
}

function parseInRange(p: Parser): InRange {
  p.expect(Token.LeftParen, "expected '('");
  const start = p.anyInteger();
  p.expect(Token.Comma, "expected ','");
  const end = p.anyInteger();
  p.expect(Token.RightParen, "expected ')'");
  return { start, end };
}
