import { BasicBlock, labelType, metadataType, type Type, type Value } from "ir-core";
import { parseConstant } from "./constants/constants";
import { Token } from "./lexing/token";
import type { Parser } from "./parser";
import { parseType } from "./types";

/** An operand of `type`, inside a function. */
export function parseValue(p: Parser, type: Type): Value {
  const { token } = p;
  if (token !== Token.LocalName && token !== Token.LocalId) return parseConstant(p, type);
  const value = p.locals!.use(token === Token.LocalId ? p.id : p.atom, type, p.start);
  p.next();
  return value;
}

/** `type value` */
export function parseTypedValue(p: Parser): Value {
  return parseValue(p, parseType(p));
}

/** An operand that may be metadata, as those of calls and pads may. */
export function parseArgument(p: Parser, type: Type): Value {
  return type === metadataType ? p.metadata.asValue() : parseValue(p, type);
}

/** `label %name` */
export function parseTypedBlock(p: Parser): BasicBlock {
  const { start } = p;
  return toBlock(p, parseTypedValue(p), start);
}

/** `%name`, as a block. */
export function parseBlock(p: Parser): BasicBlock {
  const { start } = p;
  return toBlock(p, parseValue(p, labelType), start);
}

function toBlock(p: Parser, value: Value, at: number): BasicBlock {
  return value instanceof BasicBlock ? value : p.fail("expected a basic block", at);
}

/** `[label %a, label %b]`, after its `[`. */
export function parseBlockList(p: Parser): BasicBlock[] {
  const blocks = p.listUntil(Token.RightBracket, () => parseTypedBlock(p));
  p.expect(Token.RightBracket, "expected ']' at end of block list");
  return blocks;
}
