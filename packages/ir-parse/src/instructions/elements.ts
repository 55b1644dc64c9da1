// Instructions on the lanes of vectors and the parts of aggregates.
import {
  ExtractElementInst,
  ExtractValueInst,
  InsertElementInst,
  InsertValueInst,
  type Instruction,
  ShuffleVectorInst,
  type Type,
  type Value,
} from "ir-core";
import {
  aggregateIndexedType,
  extractElementProblem,
  extractValueProblem,
  insertElementProblem,
  isAggregate,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import { shuffleMaskOf } from "../operand-rules";
import type { Parser } from "../parser";
import { parseTypedValue } from "../values";

function parseNextOperand(p: Parser, instruction: string): Value {
  if (!p.eat(Token.Comma)) p.fail(`expected ',' after ${instruction} value`);
  return parseTypedValue(p);
}

/** `extractelement type vector, type index` */
export function parseExtractElement(p: Parser): Instruction {
  const { start } = p;
  const vector = parseTypedValue(p);
  const index = parseNextOperand(p, "extract");
  p.check(extractElementProblem(vector.type, index), "invalid extractelement operands", start);
  return new ExtractElementInst(vector, index);
}

/** `insertelement type vector, type lane, type index` */
export function parseInsertElement(p: Parser): Instruction {
  const { start } = p;
  const vector = parseTypedValue(p);
  const lane = parseNextOperand(p, "insertelement");
  const index = parseNextOperand(p, "insertelement");
  p.check(insertElementProblem(vector.type, lane, index), "invalid insertelement operands", start);
  return new InsertElementInst(vector, lane, index);
}

/** `shufflevector type first, type second, type mask` */
export function parseShuffle(p: Parser): Instruction {
  const { start } = p;
  const first = parseTypedValue(p);
  const second = parseNextOperand(p, "shuffle");
  const mask = parseNextOperand(p, "shuffle");
  return new ShuffleVectorInst(first, second, shuffleMaskOf(p, first, second, mask, start));
}

/** `extractvalue type aggregate, indices...` */
export function parseExtractValue(p: Parser): Instruction {
  const { start } = p;
  const aggregate = parseTypedValue(p);
  return new ExtractValueInst(aggregate, parseIndices(p, "extractvalue", aggregate.type, start));
}

/** `insertvalue type aggregate, type value, indices...` */
export function parseInsertValue(p: Parser): Instruction {
  const { start } = p;
  const aggregate = parseTypedValue(p);
  p.expect(Token.Comma, "expected comma after insertvalue operand");
  const valueAt = p.start;
  const value = parseTypedValue(p);
  const indices = parseIndices(p, "insertvalue", aggregate.type, start);
  const field = aggregateIndexedType(aggregate.type, indices);
  if (field !== value.type)
    p.fail(`insertvalue operand and field disagree in type: '${value.type}' instead of '${field}'`, valueAt);
  return new InsertValueInst(aggregate, value, indices);
}

function parseIndices(p: Parser, instruction: string, aggregate: Type, at: number): number[] {
  if (!p.at(Token.Comma)) p.fail("expected ',' as start of index list");
  const indices: number[] = [];
  while (p.eatOperandComma()) indices.push(p.uint32());
  if (indices.length === 0) p.fail("expected index");
  if (!isAggregate(aggregate)) p.fail(`${instruction} operand must be aggregate type`, at);
  const problem = extractValueProblem(aggregate, indices);
  return problem === undefined ? indices : p.fail(`invalid indices for ${instruction}: ${problem}`, at);
}
