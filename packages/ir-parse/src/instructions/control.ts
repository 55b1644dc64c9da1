import {
  BasicBlock,
  BranchInst,
  ConstantInt,
  i1,
  IndirectBrInst,
  type Instruction,
  PHINode,
  ReturnInst,
  SwitchInst,
  voidType,
} from "ir-core";
import { addUnlinkedCase, intValueOf, isFirstClass, storeIncomingBlocks, storeUnlinkedOperand } from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseResultType, parseType } from "../types";
import { parseBlock, parseBlockList, parseTypedBlock, parseTypedValue, parseValue } from "../values";
import { checkFastMath } from "./operators";

// The instructions that grow are filled with unlinked operands, since their own methods would link them into use lists.

/** `ret void` or `ret type value` */
export function parseReturn(p: Parser): Instruction {
  const { start } = p;
  const type = parseResultType(p);
  const value = type === voidType ? undefined : parseValue(p, type);
  const { returnType } = p.locals!.fn;
  if (type !== returnType) p.fail(`value doesn't match function result type '${returnType}'`, start);
  return new ReturnInst(value);
}

/** `br label %a` or `br i1 condition, label %a, label %b` */
export function parseBranch(p: Parser): Instruction {
  const { start } = p;
  const first = parseTypedValue(p);
  if (first instanceof BasicBlock) return new BranchInst(first);
  if (first.type !== i1) p.fail("branch condition must have 'i1' type", start);
  p.expect(Token.Comma, "expected ',' after branch condition");
  const ifTrue = parseTypedBlock(p);
  p.expect(Token.Comma, "expected ',' after true destination");
  return new BranchInst(ifTrue, parseTypedBlock(p), first);
}

/** `switch type value, label %default [ type constant, label %block ... ]` */
export function parseSwitch(p: Parser): Instruction {
  const { start } = p;
  const condition = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after switch condition");
  const instruction = new SwitchInst(condition, parseTypedBlock(p));
  p.expect(Token.LeftBracket, "expected '[' with switch table");
  if (condition.type.kind !== "int") p.fail("switch condition must have integer type", start);
  const seen = new Set<number | bigint>();
  while (!p.eat(Token.RightBracket)) {
    const at = p.start;
    const value = parseTypedValue(p);
    p.expect(Token.Comma, "expected ',' after case value");
    const block = parseTypedBlock(p);
    if (!(value instanceof ConstantInt)) p.fail("case value is not a constant integer", at);
    // One of another type is left to the verifier.
    if (value.type === condition.type && seen.size === seen.add(intValueOf(value)).size)
      p.fail("duplicate case value in switch", at);
    addUnlinkedCase(instruction, value, block);
  }
  return instruction;
}

/** `indirectbr ptr address, [ label %a, ... ]` */
export function parseIndirectBr(p: Parser): Instruction {
  const { start } = p;
  const address = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after indirectbr address");
  p.expect(Token.LeftBracket, "expected '[' with indirectbr");
  if (address.type.kind !== "pointer") p.fail("indirectbr address must have pointer type", start);
  const instruction = new IndirectBrInst(address);
  parseBlockList(p).forEach((block, i) => storeUnlinkedOperand(instruction, i + 1, block));
  return instruction;
}

/** `phi type [ value, %block ], ...` */
export function parsePhi(p: Parser, flags: number): Instruction {
  const { start } = p;
  const type = parseType(p);
  if (!isFirstClass(type)) p.fail("phi node must have first class type", start);
  const phi = new PHINode(type, flags);
  const blocks: BasicBlock[] = [];
  if (p.at(Token.LeftBracket)) {
    do {
      p.expect(Token.LeftBracket, "expected '[' in phi value list");
      storeUnlinkedOperand(phi, blocks.length, parseValue(p, type));
      p.expect(Token.Comma, "expected ',' after phi value");
      blocks.push(parseBlock(p));
      p.expect(Token.RightBracket, "expected ']' in phi value list");
    } while (p.eatOperandComma());
  }
  // An array that grew has spare room, and this one is kept.
  storeIncomingBlocks(phi, blocks.slice());
  checkFastMath(p, "phi", flags, type, start);
  return phi;
}
