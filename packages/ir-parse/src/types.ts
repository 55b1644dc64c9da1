import {
  arrayType,
  type AttributeSet,
  functionType,
  pointerType,
  ptr,
  structType,
  targetExtType,
  type Type,
  vectorType,
  voidType,
} from "ir-core";
import {
  arrayElementProblem,
  isFirstClass,
  layoutOf,
  MAX_ADDRESS_SPACE,
  paramTypeProblem,
  resultTypeProblem,
  structElementProblem,
  vectorElementProblem,
} from "ir-core/internal";
import type { Atom } from "./lexing/atoms";
import { Token } from "./lexing/token";
import type { Parser } from "./parser";

/** A type other than `void`. */
export function parseType(p: Parser, reason = "expected type"): Type {
  const { start } = p;
  const type = parseResultType(p, reason);
  if (type === voidType) p.fail("void type only allowed for function results", start);
  return type;
}

/** Any type. */
export function parseResultType(p: Parser, reason = "expected type"): Type {
  let type = p.token === Token.Word ? p.atom.type : undefined;
  const isPtrKeyword = type === ptr;
  if (type === undefined) type = parseCompoundType(p, reason);
  else p.next();
  return p.token === Token.Star || p.token === Token.LeftParen || p.word === "addrspace"
    ? parseSuffixes(p, type, isPtrKeyword)
    : type;
}

function parseCompoundType(p: Parser, reason: string): Type {
  if (p.at(Token.LocalName) || p.at(Token.LocalId)) return p.types.use();
  p.enter();
  let type: Type;
  if (p.at(Token.LeftBrace)) type = structType(parseFields(p));
  else if (p.eat(Token.LeftBracket)) type = parseArrayType(p);
  else if (p.eat(Token.Less)) type = p.at(Token.LeftBrace) ? parsePackedStructType(p) : parseVectorType(p);
  else if (p.eatWord("target")) type = parseTargetType(p);
  else p.fail(reason);
  p.leave();
  return type;
}

/** The address space of a `ptr`, the `*` of a typed pointer, and the parameters of a function type. */
function parseSuffixes(p: Parser, base: Type, isPtrKeyword: boolean): Type {
  let type = base;
  if (isPtrKeyword) {
    type = pointerType(parseAddressSpace(p, 0));
    if (p.at(Token.Star)) p.fail("ptr* is invalid - use ptr instead");
    if (!p.at(Token.LeftParen)) return type;
  }
  for (;;) {
    if (p.at(Token.LeftParen)) type = parseFunctionType(p, type);
    else if (p.at(Token.Star) || p.word === "addrspace") type = parseTypedPointer(p, type);
    else return type;
  }
}

function parseTypedPointer(p: Parser, pointee: Type): Type {
  if (pointee.kind === "label") p.fail("basic block pointers are invalid");
  if (pointee.kind === "void") p.fail("pointers to void are invalid - use i8* instead");
  if (!canBePointedTo(pointee)) p.fail("pointer to this type is invalid");
  const addressSpace = parseAddressSpace(p, 0);
  p.expect(Token.Star, "expected '*' in address space");
  return pointerType(addressSpace);
}

/** Whether something of `type` can have an address. */
export function canBePointedTo(type: Type): boolean {
  return type.kind === "function" || arrayElementProblem(type) === undefined;
}

/** `addrspace(1)` or `addrspace("G")`; without one, `otherwise`. */
export function parseAddressSpace(p: Parser, otherwise: number): number {
  if (!p.eatWord("addrspace")) return otherwise;
  p.expect(Token.LeftParen, "expected '(' in address space");
  const { start } = p;
  if (!p.at(Token.String) && !p.at(Token.Integer)) p.fail("expected integer or string constant");
  const space = p.at(Token.String) ? parseSymbolicAddressSpace(p) : p.uint32();
  if (space > MAX_ADDRESS_SPACE) p.fail("invalid address space, must be a 24-bit integer", start);
  p.expect(Token.RightParen, "expected ')' in address space");
  return space;
}

function parseSymbolicAddressSpace(p: Parser): number {
  const { start } = p;
  const layout = layoutOf(p.module);
  const name = p.string();
  if (name === "A") return layout.allocaAddressSpace;
  if (name === "G") return layout.globalsAddressSpace;
  if (name === "P") return layout.programAddressSpace;
  return layout.getNamedAddressSpace(name) ?? p.fail(`invalid symbolic addrspace '${name}'`, start);
}

/** `{ type, ... }` */
export function parseFields(p: Parser): Type[] {
  p.next();
  const fields = p.listUntil(Token.RightBrace, () => {
    const { start } = p;
    const field = parseType(p);
    p.check(structElementProblem(field), "invalid element type for struct", start);
    return field;
  });
  p.expect(Token.RightBrace, "expected '}' at end of struct");
  return fields;
}

function parsePackedStructType(p: Parser): Type {
  const fields = parseFields(p);
  p.expect(Token.Greater, "expected '>' at end of packed struct");
  return structType(fields, { packed: true });
}

/** `4 x` */
function parseLength(p: Parser): number | bigint {
  const { integer } = p;
  if (!p.at(Token.Integer) || p.isSigned || integer >= 2 ** 64)
    p.fail("expected number in address space: an array or vector type starts with its length");
  p.next();
  p.expectWord("x", "expected 'x' after element count");
  return integer;
}

function parseArrayType(p: Parser): Type {
  const length = parseLength(p);
  const { start } = p;
  const element = parseType(p);
  p.expect(Token.RightBracket, "expected end of sequential type");
  p.check(arrayElementProblem(element), "invalid array element type", start);
  return arrayType(element, length);
}

function parseVectorType(p: Parser): Type {
  const scalable = p.eatWord("vscale");
  if (scalable) p.expectWord("x", "expected 'x' after vscale");
  const lengthAt = p.start;
  const length = parseLength(p);
  const { start } = p;
  const element = parseType(p);
  p.expect(Token.Greater, "expected end of sequential type");
  if (length === 0) p.fail("zero element vector is illegal", lengthAt);
  if (length >= 2 ** 32) p.fail("size too large for vector", lengthAt);
  p.check(vectorElementProblem(element), "invalid vector element type", start);
  return vectorType(element, length as number, scalable ? { scalable } : undefined);
}

/** `("name", types..., integers...)` */
function parseTargetType(p: Parser): Type {
  p.expect(Token.LeftParen, "expected '(' in target extension type");
  const name = p.string();
  const types: Type[] = [];
  const integers: number[] = [];
  while (p.eat(Token.Comma)) {
    if (p.at(Token.Integer)) integers.push(p.uint32());
    else if (integers.length > 0) p.fail("expected uint32 param");
    else types.push(parseResultType(p));
  }
  p.expect(Token.RightParen, "expected ')' in target extension type");
  return targetExtType(name, types, integers);
}

/** One parameter of a function or of a function type. */
export interface Parameter {
  readonly at: number;
  readonly type: Type;
  readonly attributes: AttributeSet;
  /** Its name, or else its number. */
  readonly key: Atom | number;
}

/** `(type attributes %name, ..., ...)` */
export function parseParameters(p: Parser): { parameters: Parameter[]; varArg: boolean } {
  const parameters: Parameter[] = [];
  let varArg = false;
  let nextNumber = 0;
  p.next();
  if (!p.at(Token.RightParen)) {
    do {
      if ((varArg = p.eat(Token.Ellipsis))) break;
      const parameter = parseParameter(p, nextNumber);
      if (typeof parameter.key === "number") nextNumber = parameter.key + 1;
      parameters.push(parameter);
    } while (p.eat(Token.Comma));
  }
  p.expect(Token.RightParen, "expected ')' at end of argument list");
  return { parameters, varArg };
}

function parseParameter(p: Parser, nextNumber: number): Parameter {
  const at = p.start;
  const type = parseType(p);
  const attributes = p.attributes.ofParameter();
  let key: Atom | number = nextNumber;
  if (p.at(Token.LocalName) && p.atom.text !== "") key = p.atom;
  else if (p.at(Token.LocalId)) key = p.id;
  if (typeof key === "number" && key < nextNumber)
    p.fail(`argument expected to be numbered '%${nextNumber}' or greater`, at);
  if (p.at(Token.LocalName) || p.at(Token.LocalId)) p.next();
  if (!isFirstClass(type) || paramTypeProblem(type) !== undefined)
    p.fail(`invalid type for function argument: ${type}`, at);
  return { at, type, attributes, key };
}

function parseFunctionType(p: Parser, result: Type): Type {
  p.check(resultTypeProblem(result), "invalid function return type", p.start);
  p.enter();
  const { parameters, varArg } = parseParameters(p);
  p.leave();
  for (const { at, attributes, key } of parameters) {
    if (typeof key !== "number") p.fail("argument name invalid in function type", at);
    if (!attributes.isEmpty) p.fail("argument attributes invalid in function type", at);
  }
  return functionType(
    result,
    parameters.map(({ type }) => type),
    { varArg },
  );
}
