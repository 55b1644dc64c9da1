import type { InlineAsmFragment } from "ir-core";
import { COMDAT_KINDS, dataLayoutProblem, storeOfModule } from "ir-core/internal";
import { Token } from "../lexing/token";
import type { Parser } from "../parser";
import { declareMissingIntrinsics, upgradeIntrinsics } from "../upgrades/intrinsics";
import { parseDeclaration, parseDefinition } from "./functions";
import { parseGlobal } from "./variables";

/** Reads the whole text into `p.module`. */
export function parseModule(p: Parser): void {
  storeOfModule(p.module).deferringReplacements(() => {
    parseEntities(p);
    resolveReferences(p);
  });
  p.metadata.upgrade();
  upgradeIntrinsics(p);
}

function parseEntities(p: Parser): void {
  p.next();
  while (p.word === "target" || p.word === "source_filename") parseHeaderLine(p);
  const assembly: InlineAsmFragment[] = [];
  while (!p.at(Token.End)) {
    if (p.eatWord("module")) assembly.push(parseAssembly(p));
    else parseEntity(p);
  }
  p.module.inlineAsmFragments = assembly;
}

function parseHeaderLine(p: Parser): void {
  const { module } = p;
  if (p.eatWord("source_filename")) {
    p.expect(Token.Equal, "expected '=' after source_filename");
    module.sourceFileName = p.string();
    return;
  }
  p.next();
  const property = p.eatOneOf(["triple", "datalayout"]) ?? p.fail("unknown target property");
  p.expect(Token.Equal, `expected '=' after target ${property}`);
  const { start } = p;
  const text = p.string();
  const problem = property === "triple" ? undefined : dataLayoutProblem(text);
  if (problem !== undefined) p.fail(problem, start);
  if (property === "triple") module.targetTriple = text;
  else module.dataLayout = text;
}

/** `asm (property: "value", ...)? "line"...` */
function parseAssembly(p: Parser): InlineAsmFragment {
  p.expectWord("asm", "expected 'module asm'");
  const hasProperties = p.at(Token.LeftParen);
  const properties = hasProperties ? parseAssemblyProperties(p) : {};
  const lines: string[] = [];
  do lines.push(p.string());
  while (p.at(Token.String));
  // Up to LLVM 22 there was one string, and it got a newline only if it was not empty and had none.
  const isOldForm = !hasProperties && lines.length === 1;
  return { ...properties, text: isOldForm ? lines[0] : `${lines.join("\n")}\n` };
}

const ASSEMBLY_PROPERTIES = new Map([
  ["target_features", "targetFeatures"],
  ["target_cpu", "targetCpu"],
]);

function parseAssemblyProperties(p: Parser): Record<string, string> {
  const properties: Record<string, string> = {};
  p.next();
  do {
    if (!p.at(Token.Label)) p.fail("expected property name followed by ':'");
    const key = ASSEMBLY_PROPERTIES.get(p.atom.text) ?? p.fail("unknown property name");
    p.next();
    properties[key] = p.string();
  } while (p.eat(Token.Comma));
  p.expect(Token.RightParen, "expected ')'");
  return properties;
}

function parseEntity(p: Parser): void {
  switch (p.token) {
    case Token.Exclaim:
      return p.metadata.definition();
    case Token.MetadataName:
      return p.metadata.namedMetadata();
    case Token.LocalName:
    case Token.LocalId:
      return p.types.definitions();
    case Token.GlobalName:
    case Token.GlobalId:
      return parseGlobal(p);
    case Token.ComdatName:
      return parseComdat(p);
    case Token.SummaryId:
      return skipSummaryEntry(p);
    default:
      return parseAfterKeyword(p);
  }
}

function parseAfterKeyword(p: Parser): void {
  switch (p.word) {
    case "define":
      return parseDefinition(p);
    case "declare":
      return parseDeclaration(p);
    case "attributes":
      return p.attributes.groupDefinition();
    case "uselistorder":
      return p.useListOrders.directive();
    case "uselistorder_bb":
      return p.useListOrders.blockDirective();
    case "target":
    case "source_filename":
      return p.fail(`expected top-level entity: '${p.word}' must come before everything else`);
    default:
      return p.fail("expected top-level entity");
  }
}

/** `^0 = kind: (...)` or `^0 = kind: 1`. A ThinLTO summary says nothing that the module itself does not. */
function skipSummaryEntry(p: Parser): void {
  p.next();
  p.expect(Token.Equal, "expected '=' here");
  if (!p.eat(Token.Label)) {
    p.expect(Token.Word, "expected the kind of a summary entry");
    p.expect(Token.Colon, "expected ':' at start of summary entry");
  }
  if (p.eat(Token.Integer)) return;
  if (!p.at(Token.LeftParen)) p.fail("expected '(' at start of summary entry");
  if (p.skipParentheses() < 0) p.fail("found end of file while parsing summary entry");
}

/** `$name = comdat kind` */
function parseComdat(p: Parser): void {
  const { start } = p;
  const name = p.name();
  p.expect(Token.Equal, "expected '=' here");
  p.expectWord("comdat", "expected comdat type");
  p.globals.defineComdat(name, p.eatOneOf(COMDAT_KINDS) ?? p.fail("unknown selection kind"), start);
}

function resolveReferences(p: Parser): void {
  p.attributes.finish();
  p.types.finish();
  declareMissingIntrinsics(p);
  p.globals.finish();
  p.metadata.checkDefined();
  p.fixups.finishModule();
  p.useListOrders.finish();
}
