import { arrayType, type Constant, poison, type Type, ValueKind, vectorType } from "ir-core";
import { aggregateOf, arrayElementProblem, splatOf, vectorElementProblem } from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";

/** `[...]`, `{...}`, `<{...}>` or `<...>`. An array or vector has the type of its elements, which may not be `type`. */
export function parseAggregate(p: Parser, type: Type): Constant {
  const { start } = p;
  if (p.eat(Token.LeftBracket)) return parseArray(p, type, start);
  const isAngled = p.eat(Token.Less);
  if (p.eat(Token.LeftBrace)) return parseStruct(p, type, isAngled, start);
  return isAngled ? parseVector(p, start) : p.fail("expected value token");
}

function parseElements(p: Parser, close: Token, reason: string): Constant[] {
  const elements = p.listUntil(close, () => p.typedConstant());
  p.expect(close, reason);
  return elements;
}

function parseArray(p: Parser, type: Type, at: number): Constant {
  const elements = parseElements(p, Token.RightBracket, "expected end of array constant");
  if (elements.length === 0) {
    return type.kind === "array" && type.length === 0
      ? poison(type)
      : p.fail(`invalid empty array initializer for ${type}`, at);
  }
  const element = commonType(p, "array", elements, at);
  p.check(arrayElementProblem(element), "invalid array element type", at);
  return aggregateOf(arrayType(element, elements.length), elements);
}

function parseVector(p: Parser, at: number): Constant {
  const lanes = parseElements(p, Token.Greater, "expected end of constant");
  if (lanes.length === 0) p.fail("constant vector must not be empty", at);
  if (vectorElementProblem(lanes[0].type) !== undefined)
    p.fail("vector elements must have integer, pointer or floating point type", at);
  return aggregateOf(vectorType(commonType(p, "vector", lanes, at), lanes.length), lanes);
}

function commonType(p: Parser, what: string, elements: readonly Constant[], at: number): Type {
  const { type } = elements[0];
  const other = elements.findIndex((element) => element.type !== type);
  return other < 0 ? type : p.fail(`${what} element #${other} is not of type '${type}'`, at);
}

function parseStruct(p: Parser, type: Type, packed: boolean, at: number): Constant {
  const fields = parseElements(
    p,
    Token.RightBrace,
    packed ? "expected end of packed struct" : "expected end of struct constant",
  );
  if (packed) p.expect(Token.Greater, "expected end of constant");
  if (type.kind !== "struct" || type.isOpaque)
    p.fail(`constant expression type mismatch: got a struct but expected '${type}'`, at);
  const { elements } = type;
  if (elements.length !== fields.length) {
    p.fail(
      `initializer with struct type has wrong # elements: ${type} has ${elements.length}, got ${fields.length}`,
      at,
    );
  }
  if (type.packed !== packed) p.fail("packed'ness of initializer and type don't match", at);
  const other = fields.findIndex((field, i) => field.type !== elements[i]);
  if (other >= 0) {
    p.fail(
      `element ${other} of struct initializer doesn't match struct element type: got ${fields[other].type} but expected ${elements[other]}`,
      at,
    );
  }
  return aggregateOf(type, fields);
}

/** `splat (type constant)` */
export function parseSplat(p: Parser, type: Type): Constant {
  const { start } = p;
  p.next();
  p.expect(Token.LeftParen, "expected '(' after vector splat");
  const lane = p.typedConstant();
  p.expect(Token.RightParen, "expected ')' at end of vector splat");
  if (type.kind !== "vector") p.fail(`vector constant must have vector type, not ${type}`, start);
  if (lane.type !== type.element) {
    p.fail(`constant expression type mismatch: got type '${lane.type}' but expected '${type.element}'`, start);
  }
  if (lane.valueId >= ValueKind.ConstantExpr) checkLaneCount(p, type, start);
  return splatOf(type, lane);
}

const MAX_STORED_LANES = 1 << 20;

/** Refuses a vector that would have to be stored lane by lane, if a few bytes of text could thus take gigabytes. */
export function checkLaneCount(p: Parser, type: Type, at: number): void {
  if (type.kind !== "vector" || type.length <= MAX_STORED_LANES) return;
  p.fail(`${type} has too many lanes to be stored one by one; the limit is ${MAX_STORED_LANES}`, at);
}
