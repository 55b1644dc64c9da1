// Variables, aliases and ifuncs.
import {
  type Constant,
  GlobalAlias,
  GlobalIFunc,
  type GlobalValue,
  GlobalVariable,
  Opcode,
  type ThreadLocalMode,
} from "ir-core";
import { CODE_MODELS, SANITIZER_MARKERS, storeOperands, THREAD_LOCAL_MODES } from "ir-core/internal";
import { parseAlignment } from "../alignment";
import { parseConstant } from "../constants/constants";
import { parseExpression } from "../constants/expressions";
import type { Atom } from "../lexing/atoms";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { canBePointedTo, parseAddressSpace, parseType } from "../types";
import {
  applyLinkageWords,
  type LinkageWords,
  parseComdatUse,
  parseLinkageWords,
  parseUnnamedAddr,
} from "./properties";

/** `@name = ...` */
export function parseGlobal(p: Parser): void {
  const at = p.start;
  const key = p.globals.claim("global");
  p.expect(Token.Equal, "expected '=' in global variable");
  const words = parseLinkageWords(p);
  const threadLocal = parseThreadLocal(p);
  const unnamedAddr = parseUnnamedAddr(p);
  const global = p.word === "alias" || p.word === "ifunc" ? parseIndirectSymbol(p, words, at) : parseVariable(p, words);
  applyLinkageWords(p, global, words, at);
  if (!(global instanceof GlobalIFunc)) global.threadLocal = threadLocal;
  global.unnamedAddr = unnamedAddr;
  p.globals.define(key, global, at);
  if (global instanceof GlobalVariable) {
    while (p.eat(Token.Comma)) parseVariableProperty(p, global, key);
    p.attributes.assignToVariable(global, p.attributes.ofFunction());
  } else {
    while (p.eat(Token.Comma)) parseIndirectProperty(p, global);
  }
}

function parseThreadLocal(p: Parser): ThreadLocalMode {
  if (!p.eatWord("thread_local")) return "none";
  if (!p.eat(Token.LeftParen)) return "generaldynamic";
  const mode = p.eatOneOf(THREAD_LOCAL_MODES.slice(2)) ?? p.fail("expected localdynamic, initialexec or localexec");
  p.expect(Token.RightParen, "expected ')' after thread local model");
  return mode;
}

/** `addrspace(1)? externally_initialized? (global | constant) type initializer?` */
function parseVariable(p: Parser, { linkage }: LinkageWords): GlobalVariable {
  const addressSpace = parseAddressSpace(p, 0);
  const externallyInitialized = p.eatWord("externally_initialized");
  const keyword = p.eatOneOf(["global", "constant"]) ?? p.fail("expected 'global' or 'constant'");
  const { start } = p;
  const type = parseType(p);
  if (type.kind === "function" || !canBePointedTo(type)) p.fail(`invalid type for global variable: ${type}`, start);
  const variable = new GlobalVariable(type, addressSpace);
  if (linkage !== "external" && linkage !== "extern_weak") setOperand(p, variable, parseConstant(p, type));

  variable.constant = keyword === "constant";
  variable.externallyInitialized = externallyInitialized;
  return variable;
}

function setOperand(p: Parser, global: GlobalValue, constant: Constant): void {
  p.fixups.whenSettled(constant, (settled) => storeOperands(global, [settled]));
}

function parseVariableProperty(p: Parser, variable: GlobalVariable, key: Atom | number): void {
  const marker = p.eatOneOf(SANITIZER_MARKERS);
  if (marker !== undefined) variable.sanitizer = [...variable.sanitizer, marker];
  else if (p.eatWord("align")) variable.align = parseAlignment(p);
  else if (p.at(Token.MetadataName)) p.metadata.attachToGlobal(variable);
  else if (p.eatWord("comdat")) variable.comdat = parseComdatUse(p, key);
  else if (p.eatWord("section")) variable.section = p.string();
  else if (p.eatWord("partition")) variable.partition = p.string();
  else if (p.eatWord("code_model")) variable.codeModel = parseCodeModel(p);
  else p.fail("unknown global variable property!");
}

function parseCodeModel(p: Parser): GlobalVariable["codeModel"] {
  const text = p.at(Token.String) ? p.stringText() : undefined;
  const model = CODE_MODELS.find((known) => known === text) ?? p.fail("expected global code model string");
  p.next();
  return model;
}

const UNTYPED_TARGETS: readonly number[] = [
  Opcode.BitCast,
  Opcode.GetElementPtr,
  Opcode.AddrSpaceCast,
  Opcode.IntToPtr,
];

/** `(alias | ifunc) type, target` */
function parseIndirectSymbol(p: Parser, { linkage }: LinkageWords, at: number): GlobalAlias | GlobalIFunc {
  const isAlias = p.name() === "alias";
  if (isAlias && (linkage === "common" || linkage === "appending" || linkage === "extern_weak")) {
    p.fail(`invalid linkage type for alias: ${linkage}`, at);
  }
  const type = parseType(p);
  p.expect(Token.Comma, "expected comma after alias or ifunc's type");
  const { start } = p;
  // An expression that tells its own type goes without one here.
  const target = p.at(Token.Word) && UNTYPED_TARGETS.includes(p.atom.opcode) ? parseExpression(p) : p.typedConstant();
  if (target.type.kind !== "pointer") p.fail("An alias or ifunc must have pointer type", start);
  const global = new (isAlias ? GlobalAlias : GlobalIFunc)(type, target.type.addressSpace);
  setOperand(p, global, target);
  return global;
}

function parseIndirectProperty(p: Parser, global: GlobalAlias | GlobalIFunc): void {
  if (p.eatWord("partition")) global.partition = p.string();
  else if (global instanceof GlobalIFunc && p.at(Token.MetadataName)) p.metadata.attachToGlobal(global);
  else p.fail("unknown alias or ifunc property!");
}
