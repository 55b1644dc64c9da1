import { type Attachment, functionType, IRFunction, type Linkage } from "ir-core";
import { layoutOf, resultTypeProblem, storeCallingConvNumber } from "ir-core/internal";
import { parseAlignment } from "../alignment";
import { parseCallingConv } from "../attributes/calling-conventions";
import { parseBasicBlock } from "../instructions/blocks";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { checkLocalName, LocalScope } from "../scopes/local-scope";
import { type Parameter, parseAddressSpace, parseParameters, parseResultType } from "../types";
import { applyLinkageWords, parseComdatUse, parseLinkageWords, parseUnnamedAddr } from "./properties";

/** `declare attachments header` */
export function parseDeclaration(p: Parser): void {
  p.next();
  const attachments: Attachment[] = [];
  while (p.at(Token.MetadataName)) attachments.push(p.metadata.attachment());
  const { fn } = parseHeader(p, false);
  for (const [kind, node] of attachments) fn.addMetadata(kind, node);
}

/** `define header attachments { blocks }` */
export function parseDefinition(p: Parser): void {
  p.next();
  const { fn, key, parameters } = parseHeader(p, true);
  while (p.at(Token.MetadataName)) p.metadata.attachToGlobal(fn);
  p.expect(Token.LeftBrace, "expected '{' in function body");
  const locals = (p.locals = new LocalScope(p, fn));
  parameters.forEach((parameter, i) => locals.defineArgument(parameter.key, fn.args[i]));

  const areBlocksOver = (): boolean => p.at(Token.RightBrace) || p.word === "uselistorder";
  if (areBlocksOver()) p.fail("function body requires at least one basic block");
  while (!areBlocksOver()) parseBasicBlock(p, locals);
  while (!p.eat(Token.RightBrace)) p.useListOrders.directive();

  p.globals.resolveBlockAddresses(key);
  locals.finish();
  p.fixups.finishFunction();
  p.locals = undefined;
}

interface Header {
  readonly fn: IRFunction;
  readonly key: Atom | number;
  readonly parameters: readonly Parameter[];
}

function parseHeader(p: Parser, isDefinition: boolean): Header {
  const wordsAt = p.start;
  const words = parseLinkageWords(p);
  const callingConv = parseCallingConv(p);
  const resultAttributes = p.attributes.ofResult();
  const resultAt = p.start;
  const result = parseResultType(p);
  checkLinkage(p, words.linkage ?? "external", isDefinition, wordsAt);
  p.check(resultTypeProblem(result), "invalid function return type", resultAt);

  const at = p.start;
  if (!p.at(Token.GlobalName) && !p.at(Token.GlobalId)) p.fail("expected function name");
  const key = p.globals.claim("function");
  if (!p.at(Token.LeftParen)) p.fail("expected '(' in function argument list");
  const { parameters, varArg } = parseParameters(p);
  const unnamedAddr = parseUnnamedAddr(p);
  const type = functionType(
    result,
    parameters.map((parameter) => parameter.type),
    { varArg },
  );
  const fn: IRFunction = new IRFunction(type, parseAddressSpace(p, layoutOf(p.module).programAddressSpace));
  applyLinkageWords(p, fn, words, wordsAt);
  storeCallingConvNumber(fn, callingConv);
  fn.unnamedAddr = unnamedAddr;

  const attributesAt = p.start;
  const attributes = p.attributes.ofFunction();
  if (attributes.set.has("builtin")) p.fail("'builtin' attribute not valid on function", attributesAt);
  if (result.kind !== "void" && parameters[0]?.attributes.has("sret"))
    p.fail("functions with 'sret' argument must return void", resultAt);
  p.attributes.assign(
    fn,
    attributes,
    resultAttributes,
    parameters.map((parameter) => parameter.attributes),
  );
  parseProperties(p, fn, key);
  p.globals.define(key, fn, at);
  nameArguments(p, fn, parameters);
  return { fn, key, parameters };
}

function checkLinkage(p: Parser, linkage: Linkage, isDefinition: boolean, at: number): void {
  if (linkage === "appending" || linkage === "common") p.fail("invalid function linkage type", at);
  if (linkage === "external" || (linkage === "extern_weak") !== isDefinition) return;
  p.fail(`invalid linkage for function ${isDefinition ? "definition" : "declaration"}: ${linkage}`, at);
}

/** What follows the attributes, in its fixed order. */
function parseProperties(p: Parser, fn: IRFunction, key: Atom | number): void {
  if (p.eatWord("section")) fn.section = p.string();
  if (p.eatWord("partition")) fn.partition = p.string();
  if (p.eatWord("comdat")) fn.comdat = parseComdatUse(p, key);
  if (p.eatWord("align")) fn.align = parseAlignment(p);
  if (p.eatWord("prefalign")) fn.prefAlign = parsePreferredAlignment(p);
  if (p.eatWord("gc")) fn.gc = p.string();
  if (p.eatWord("prefix")) p.fixups.whenSettled(p.typedConstant(), (data) => (fn.prefixData = data));
  if (p.eatWord("prologue")) p.fixups.whenSettled(p.typedConstant(), (data) => (fn.prologueData = data));
  if (p.eatWord("personality")) p.fixups.whenSettled(p.typedConstant(), (routine) => (fn.personality = routine));
}

function parsePreferredAlignment(p: Parser): number {
  p.expect(Token.LeftParen, "expected '('");
  const align = parseAlignment(p);
  p.expect(Token.RightParen, "expected ')'");
  return align;
}

function nameArguments(p: Parser, fn: IRFunction, parameters: readonly Parameter[]): void {
  parameters.forEach(({ key, at }, i) => {
    if (typeof key === "number") return;
    checkLocalName(p, key, at);
    fn.args[i].name = key.text;
    if (fn.args[i].name !== key.text) p.fail(`redefinition of argument '%${key.text}'`, at);
  });
}
