import { byteType, type Constant, ConstantFP, constNull, i1, i8, poison, type Type, undef } from "ir-core";
import {
  dataArrayOf,
  isFirstClass,
  mentionsGlobal,
  readFloat,
  traitsOf,
  wrappedByte,
  wrappedInt,
} from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { parseBlockAddress, parseGlobalWrapper, parsePtrAuth } from "./addresses";
import { parseAggregate, parseSplat } from "./aggregates";
import { parseExpression } from "./expressions";

/** A constant of `type`. */
export function parseConstant(p: Parser, type: Type): Constant {
  const { start } = p;
  let constant: Constant;
  if (p.token === Token.Integer) {
    if (type.kind === "int") constant = wrappedInt(type, p.integer);
    else if (type.kind === "byte") constant = wrappedByte(type, p.integer);
    else p.fail(`integer constant must have integer type, not ${type}`);
  } else {
    if (type.kind === "function") p.fail("functions are not values, refer to them as pointers");
    const single = readOneToken(p, type);
    if (single === undefined) return checkType(p, parseCompound(p, type), type, start);
    constant = single;
  }
  p.next();
  return constant;
}

/** The constant that the current token is, if it is one by itself. */
function readOneToken(p: Parser, type: Type): Constant | undefined {
  switch (p.token) {
    case Token.GlobalName:
    case Token.GlobalId:
      p.intrinsics.noteAddress(p.key(), p.start);
      return p.globals.use(p.key(), type, p.start);
    case Token.Float:
      return readFloatConstant(p, type);
    case Token.LocalName:
    case Token.LocalId:
      return p.fail("invalid use of function-local name");
    default:
      return readKeyword(p, type);
  }
}

function readKeyword(p: Parser, type: Type): Constant | undefined {
  switch (p.word) {
    case "null":
      return type.kind === "pointer" ? constNull(type) : p.fail(`null must be a pointer type, not ${type}`);
    case "true":
    case "false":
      return checkType(p, wrappedInt(i1, p.word === "true" ? 1 : 0), type, p.start);
    case "undef":
      return hasConstants(type) ? undef(type) : p.fail(`invalid type for undef constant: ${type}`);
    case "poison":
      return hasConstants(type) ? poison(type) : p.fail(`invalid type for poison constant: ${type}`);
    case "zeroinitializer":
      return hasZero(type) ? constNull(type) : p.fail(`invalid type for null constant: ${type}`);
    case "none":
      return type.kind === "token" ? constNull(type) : p.fail(`invalid type for none constant: ${type}`);
    default:
      return undefined;
  }
}

function hasConstants(type: Type): boolean {
  return isFirstClass(type) && type.kind !== "label" && type.kind !== "metadata";
}

function hasZero(type: Type): boolean {
  return type.kind === "target" ? traitsOf(type).hasZeroInit === true : hasConstants(type) && type.kind !== "x86_amx";
}

function readFloatConstant(p: Parser, type: Type): Constant {
  if (type.kind !== "float") p.fail(`floating point constant invalid for type ${type}`);
  const bits = readFloat(p.tokenText(), type.format);
  return typeof bits === "string" ? p.fail(bits) : new ConstantFP(type, bits);
}

function parseCompound(p: Parser, type: Type): Constant {
  p.enter();
  const constant = p.at(Token.Word) ? parseAfterKeyword(p, type) : parseAggregate(p, type);
  p.leave();
  if (mentionsGlobal(constant)) p.fixups.isOperandUnsettled = true;
  return constant;
}

function parseAfterKeyword(p: Parser, type: Type): Constant {
  switch (p.word) {
    case "c":
      return parseString(p, type);
    case "splat":
      return parseSplat(p, type);
    case "blockaddress":
      return parseBlockAddress(p, type);
    case "dso_local_equivalent":
    case "no_cfi":
      return parseGlobalWrapper(p, type);
    case "ptrauth":
      return parsePtrAuth(p);
    case "asm":
      return p.fail("invalid type for inline asm constraint string: inline assembly can only be called");
    default:
      return parseExpression(p);
  }
}

/** `c"text"`, an array of `i8` or of `b8`. */
function parseString(p: Parser, type: Type): Constant {
  p.next();
  if (!p.at(Token.String)) p.fail("expected string");
  const constant = dataArrayOf(
    type.kind === "array" && type.element === byteType(8) ? byteType(8) : i8,
    p.stringBytes(),
  );
  p.next();
  return constant;
}

function checkType(p: Parser, constant: Constant, type: Type, at: number): Constant {
  if (constant.type === type) return constant;
  return p.fail(`constant expression type mismatch: got type '${constant.type}' but expected '${type}'`, at);
}
