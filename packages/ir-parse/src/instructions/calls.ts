import {
  AttributeSet,
  type CallBase,
  CallBrInst,
  CallInst,
  functionType,
  type FunctionType,
  InlineAsm,
  type Instruction,
  InvokeInst,
  IRFunction,
  metadataType,
  type OperandBundle,
  pointerType,
  type TailCallKind,
  type Type,
  VAArgInst,
  type Value,
} from "ir-core";
import {
  constraintsProblem,
  isFirstClass,
  layoutOf,
  resultTypeProblem,
  storeCallingConvNumber,
} from "ir-core/internal";
import { parseCallingConv } from "../attributes/calling-conventions";
import type { AttributeRun } from "../attributes/runs";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { ForwardReference } from "../scopes/forward-reference";
import { parseAddressSpace, parseResultType, parseType } from "../types";
import { parseArgument, parseBlockList, parseTypedBlock, parseTypedValue, parseValue } from "../values";
import { checkFastMath } from "./operators";

/** What `call`, `invoke` and `callbr` have in common. */
interface CallParts {
  readonly callingConv: number;
  readonly type: FunctionType;
  readonly callee: Value;
  readonly args: readonly Value[];
  readonly bundles: readonly OperandBundle[] | undefined;
  readonly fnAttributes: AttributeRun;
  readonly resultAttributes: AttributeSet;
  readonly paramAttributes: readonly AttributeSet[];
}

/** `call ... callee(arguments) ...` */
export function parseCall(p: Parser, flags: number, tailKind: TailCallKind): Instruction {
  const { start } = p;
  const parts = parseParts(p, tailKind === "musttail");
  checkFastMath(p, "call", flags, parts.type.result, start);
  const call = new CallInst(parts.type, parts.callee, parts.args, parts.bundles, flags);
  if (tailKind !== "none") call.tailCallKind = tailKind;
  return finish(p, call, parts);
}

/** `invoke ... callee(arguments) ... to label %normal unwind label %pad` */
export function parseInvoke(p: Parser): Instruction {
  const parts = parseParts(p, false);
  p.expectWord("to", "expected 'to' in invoke");
  const normal = parseTypedBlock(p);
  p.expectWord("unwind", "expected 'unwind' in invoke");
  return finish(
    p,
    new InvokeInst(parts.type, parts.callee, normal, parseTypedBlock(p), parts.args, parts.bundles),
    parts,
  );
}

/** `callbr ... callee(arguments) ... to label %normal [label %other, ...]` */
export function parseCallBr(p: Parser): Instruction {
  const parts = parseParts(p, false);
  p.expectWord("to", "expected 'to' in callbr");
  const normal = parseTypedBlock(p);
  p.expect(Token.LeftBracket, "expected '[' in callbr");
  return finish(
    p,
    new CallBrInst(parts.type, parts.callee, normal, parseBlockList(p), parts.args, parts.bundles),
    parts,
  );
}

function finish(p: Parser, call: CallBase, parts: CallParts): CallBase {
  storeCallingConvNumber(call, parts.callingConv);
  p.attributes.assign(call, parts.fnAttributes, parts.resultAttributes, parts.paramAttributes);
  p.intrinsics.noteCall(call, parts.callee);
  return call;
}

function parseParts(p: Parser, isMustTail: boolean): CallParts {
  const callingConv = parseCallingConv(p);
  const resultAttributes = p.attributes.ofResult();
  const addressSpace = parseAddressSpace(p, layoutOf(p.module).programAddressSpace);
  const typeAt = p.start;
  const written = parseResultType(p);
  const calleeAt = p.start;
  const target = p.word === "asm" ? parseInlineAsm(p) : parseCallee(p, pointerType(addressSpace));
  const args: Value[] = [];
  const paramAttributes: AttributeSet[] = [];
  parseArguments(p, args, paramAttributes, isMustTail);
  const fnAttributes = p.attributes.ofFunction();
  const bundles = p.at(Token.LeftBracket) ? parseBundles(p) : undefined;

  const type = written.kind === "function" ? written : impliedType(p, written, args, target, typeAt);
  const callee = typeof target === "function" ? target(type) : target;
  if (type === written) checkArguments(p, type, args, calleeAt);
  return { callingConv, type, callee, args, bundles, fnAttributes, resultAttributes, paramAttributes };
}

function parseCallee(p: Parser, type: Type): Value {
  if (!p.at(Token.GlobalName)) return parseValue(p, type);
  // Unlike any other use of a global, this one does not take its address.
  const callee = p.globals.use(p.atom, type, p.start);
  p.next();
  return callee;
}

/** `asm options "text", "constraints"`. It becomes a value once its signature is known. */
function parseInlineAsm(p: Parser): (type: FunctionType) => Value {
  const { start } = p;
  p.next();
  const options = {
    sideEffect: p.eatWord("sideeffect"),
    alignStack: p.eatWord("alignstack"),
    dialect: p.eatWord("inteldialect") ? "intel" : "att",
    unwind: p.eatWord("unwind"),
  } as const;
  const text = p.string();
  p.expect(Token.Comma, "expected comma in inline asm expression");
  if (!p.at(Token.String)) p.fail("expected constraint string");
  const constraints = p.string();
  return (type) => {
    const problem = constraintsProblem(type, constraints);
    return problem === undefined ? new InlineAsm(type, text, constraints, options) : p.fail(problem, start);
  };
}

/** Reads `(...)` into `args`, and into `attributes` up to the last argument that has any. */
function parseArguments(p: Parser, args: Value[], attributes: AttributeSet[], isMustTail: boolean): void {
  const forwardsRest = isMustTail && p.locals!.fn.functionType.varArg;
  p.expect(Token.LeftParen, "expected '(' in call");
  while (!p.at(Token.RightParen)) {
    if (args.length > 0) p.expect(Token.Comma, "expected ',' in argument list");
    if (p.at(Token.Ellipsis)) {
      const call = isMustTail ? "musttail call in non-varargs function" : "non-musttail call";
      if (!forwardsRest) p.fail(`unexpected ellipsis in argument list for ${call}`);
      p.next();
      return p.expect(Token.RightParen, "expected ')' at end of argument list");
    }
    const { start } = p;
    const type = parseType(p);
    if (!isFirstClass(type) || type.kind === "label") p.fail(`invalid type for function argument: ${type}`, start);
    const set = type === metadataType ? AttributeSet.empty : p.attributes.ofParameter();
    if (set !== AttributeSet.empty) {
      while (attributes.length < args.length) attributes.push(AttributeSet.empty);
      attributes.push(set);
    }
    args.push(parseArgument(p, type));
  }
  if (forwardsRest) p.fail("expected '...' at end of argument list for musttail call in varargs function");
  p.next();
}

/** `[ "tag"(operands), ... ]` */
function parseBundles(p: Parser): OperandBundle[] {
  const { start } = p;
  p.next();
  const bundles = p.listUntil(Token.RightBracket, () => {
    const tag = p.string();
    p.expect(Token.LeftParen, "expected '(' in operand bundle");
    const inputs = p.listUntil(Token.RightParen, () => parseArgument(p, parseType(p)));
    p.expect(Token.RightParen, "expected ',' in input list");
    return { tag, inputs };
  });
  p.expect(Token.RightBracket, "expected ',' in input list");
  return bundles.length > 0 ? bundles : p.fail("operand bundle set must not be empty", start);
}

/** The signature of a call that gives only its result type. It is mostly the callee's, which saves interning one. */
function impliedType(p: Parser, result: Type, args: readonly Value[], callee: unknown, at: number): FunctionType {
  const likely = callee instanceof IRFunction || callee instanceof ForwardReference ? callee.functionType : undefined;
  if (likely !== undefined && isExactFit(likely, result, args)) return likely;
  p.check(resultTypeProblem(result), "Invalid result type for LLVM function", at);
  const type = functionType(
    result,
    args.map((arg) => arg.type),
  );
  if (callee instanceof ForwardReference) callee.functionType = type;
  return type;
}

function isExactFit({ result, params, varArg }: FunctionType, wanted: Type, args: readonly Value[]): boolean {
  if (varArg || result !== wanted || params.length !== args.length) return false;
  for (let i = 0; i < args.length; i++) if (params[i] !== args[i].type) return false;
  return true;
}

function checkArguments(p: Parser, { params, varArg }: FunctionType, args: readonly Value[], at: number): void {
  const other = params.findIndex((param, i) => i < args.length && args[i].type !== param);
  if (other >= 0)
    p.fail(`argument is not of expected type '${params[other]}': argument ${other} is ${args[other].type}`, at);
  if (args.length > params.length && !varArg) p.fail("too many arguments specified", at);
  if (args.length < params.length) p.fail("not enough parameters specified for call", at);
}

/** `va_arg ptr list, type` */
export function parseVAArg(p: Parser): Instruction {
  const list = parseTypedValue(p);
  p.expect(Token.Comma, "expected ',' after vaarg operand");
  const { start } = p;
  const type = parseType(p);
  return isFirstClass(type)
    ? new VAArgInst(list, type)
    : p.fail("va_arg requires operand with first class type", start);
}
