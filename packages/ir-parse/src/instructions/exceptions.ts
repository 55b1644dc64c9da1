import {
  type BasicBlock,
  CatchPadInst,
  CatchReturnInst,
  CatchSwitchInst,
  CleanupPadInst,
  CleanupReturnInst,
  type Instruction,
  LandingPadInst,
  ResumeInst,
  tokenType,
  type Value,
} from "ir-core";
import { storeUnlinkedOperand } from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseType } from "../types";
import { parseArgument, parseTypedBlock, parseTypedValue, parseValue } from "../values";

/** `landingpad type cleanup? (catch type value | filter type value)...` */
export function parseLandingPad(p: Parser): Instruction {
  const pad = new LandingPadInst(parseType(p));
  pad.cleanup = p.eatWord("cleanup");
  while (p.word === "catch" || p.word === "filter") {
    const clause = p.name();
    const { start } = p;
    const type = parseType(p);
    const isLocal = p.at(Token.LocalName) || p.at(Token.LocalId);
    const value = parseValue(p, type);
    if ((type.kind === "array") !== (clause === "filter")) p.fail(`'${clause}' clause has an invalid type`, start);
    if (isLocal) p.fail("clause argument must be a constant", start);
    storeUnlinkedOperand(pad, pad.numOperands, value);
  }
  return pad;
}

/** `resume type value` */
export function parseResume(p: Parser): Instruction {
  return new ResumeInst(parseTypedValue(p));
}

/** `catchswitch within parent [label %handler, ...] unwind destination` */
export function parseCatchSwitch(p: Parser): Instruction {
  const parent = parseParent(p, "catchswitch");
  p.expect(Token.LeftBracket, "expected '[' with catchswitch labels");
  const handlers: BasicBlock[] = [];
  do handlers.push(parseTypedBlock(p));
  while (p.eat(Token.Comma));
  p.expect(Token.RightBracket, "expected ']' after catchswitch labels");
  const instruction = new CatchSwitchInst(parent, parseUnwind(p, "catchswitch"));
  for (const handler of handlers) storeUnlinkedOperand(instruction, instruction.numOperands, handler);
  return instruction;
}

/** `catchpad within %switch [arguments]` */
export function parseCatchPad(p: Parser): Instruction {
  return new CatchPadInst(parseParent(p, "catchpad"), parsePadArguments(p));
}

/** `cleanuppad within parent [arguments]` */
export function parseCleanupPad(p: Parser): Instruction {
  return new CleanupPadInst(parseParent(p, "cleanuppad"), parsePadArguments(p));
}

/** `catchret from %pad to label %block` */
export function parseCatchReturn(p: Parser): Instruction {
  p.expectWord("from", "expected 'from' after catchret");
  const pad = parseValue(p, tokenType);
  p.expectWord("to", "expected 'to' in catchret");
  return new CatchReturnInst(pad, parseTypedBlock(p));
}

/** `cleanupret from %pad unwind destination` */
export function parseCleanupReturn(p: Parser): Instruction {
  p.expectWord("from", "expected 'from' after cleanupret");
  return new CleanupReturnInst(parseValue(p, tokenType), parseUnwind(p, "cleanupret"));
}

/** `within %pad` or, except for a `catchpad`, `within none` */
function parseParent(p: Parser, instruction: string): Value {
  p.expectWord("within", `expected 'within' after ${instruction}`);
  const isNone = p.word === "none" && instruction !== "catchpad";
  if (!isNone && !p.at(Token.LocalName) && !p.at(Token.LocalId)) p.fail(`expected scope value for ${instruction}`);
  return parseValue(p, tokenType);
}

/** `unwind label %block` or `unwind to caller` */
function parseUnwind(p: Parser, instruction: string): BasicBlock | undefined {
  p.expectWord("unwind", `expected 'unwind' in ${instruction}`);
  if (!p.eatWord("to")) return parseTypedBlock(p);
  p.expectWord("caller", `expected 'caller' in ${instruction}`);
  return undefined;
}

function parsePadArguments(p: Parser): Value[] {
  p.expect(Token.LeftBracket, "expected '[' in catchpad/cleanuppad");
  const args = p.listUntil(Token.RightBracket, () => parseArgument(p, parseType(p)));
  p.expect(Token.RightBracket, "expected ',' in argument list");
  return args;
}
