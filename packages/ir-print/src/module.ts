// The sections of a module, in LLVM's order.
import {
  type Comdat,
  type GlobalValue,
  type InlineAsmFragment,
  IRFunction,
  type Module,
  type StructType,
} from "ir-core";
import { escapeText, structBodyText } from "ir-core/internal";
import { writeFunction } from "./functions";
import { writeGlobal, writeString } from "./globals";
import type { Printer } from "./printer";
import { Char } from "./text/fragment";

/** How many metadata nodes are written without a pause. */
const NODE_STEP = 256;

/** Writes a module from start to end, pausing whenever a chunk may be ready. */
export function* writeModule(p: Printer, module: Module): Generator<void> {
  p.structs.searchModule();
  writeHead(p, module);
  yield* writeBody(p, module);
}

/** All that comes before the comdats. It defines the structs that have been named so far. */
export function writeHead(p: Printer, module: Module): void {
  writeTarget(p, module);
  writeModuleAsm(p, module);
  const { structs } = p.structs;
  if (structs.length > 0) p.out.char(Char.Newline);
  // Writing a body may name more structs, which the loop then meets.
  for (const struct of structs) writeStructDefinition(p, struct, "\n");
}

/** All that comes after the structs. */
export function* writeBody(p: Printer, module: Module): Generator<void> {
  p.attributes.numberFirst(p.moduleLevelAttributes());
  p.metadata.numberModuleLevel();
  writeComdats(p, comdatsOf(module));
  for (const list of [module.globals, module.aliases, module.ifuncs]) yield* writeGlobals(p, [...list]);
  for (let fn = module.functions.first; fn !== undefined; fn = fn.next) yield* writeEntity(p, fn);
  yield* writeTail(p);
}

/** The lines that say what the module is and what it is for. */
export function writeTarget(p: Printer, module: Module): void {
  // A line break would end the comment, and the rest of the name would be read as IR.
  if (/^[^\n\r]+$/.test(module.name)) p.out.rawText(`; ModuleID = '${module.name}'\n`);
  writeLine(p, "source_filename = ", module.sourceFileName);
  writeLine(p, "target datalayout = ", p.dataLayoutText);
  writeLine(p, "target triple = ", module.targetTriple);
}

/** The module's assembly with a blank line before it, or nothing. */
export function writeModuleAsm(p: Printer, module: Module): void {
  const hasBlocks = p.dialect.has("module assembly in blocks");
  if (module.inlineAsmFragments.length > 0) p.out.char(Char.Newline);
  for (const fragment of module.inlineAsmFragments) {
    if (hasBlocks) p.out.text(`module asm${asmPropertiesText(fragment)}\n`);
    for (const line of fragment.text.slice(0, -1).split("\n")) {
      p.out.text(hasBlocks ? "    " : "module asm ");
      p.out.quoted(line);
      p.out.char(Char.Newline);
    }
  }
}

function asmPropertiesText({ targetFeatures, targetCpu }: InlineAsmFragment): string {
  const properties = Object.entries({ target_features: targetFeatures, target_cpu: targetCpu });
  const texts = properties.flatMap(([key, value]) => (value === undefined ? [] : [`${key}: "${escapeText(value)}"`]));
  return texts.length === 0 ? "" : `(${texts.join(", ")})`;
}

/** `%T = type { ... }` and then `end`. */
export function writeStructDefinition(p: Printer, struct: StructType, end: string): void {
  p.type(struct);
  p.out.text(` = type ${structBodyText(struct, p.structs.nameOf)}${end}`);
}

/** The comdats that are in use. */
export function comdatsOf(module: Module): Set<Comdat> {
  const comdats = new Set<Comdat>();
  for (const list of [module.functions, module.globals]) {
    for (const { comdat } of list) if (comdat !== undefined) comdats.add(comdat);
  }
  return comdats;
}

export function writeComdats({ out }: Printer, comdats: Iterable<Comdat>): void {
  for (const { name, selectionKind } of comdats) {
    out.text("\n$");
    out.name(name);
    out.text(` = comdat ${selectionKind}\n`);
  }
}

/** One section of variables, aliases or ifuncs. */
function* writeGlobals(p: Printer, globals: readonly GlobalValue[]): Generator<void> {
  if (globals.length > 0) p.out.char(Char.Newline);
  for (const global of globals) yield* writeEntity(p, global);
}

/** The lines of any global within its module. A function has a blank one before it. */
export function* writeEntity(p: Printer, global: GlobalValue): Generator<void> {
  p.enter(undefined);
  const shown = p.declared(global);
  if (shown instanceof IRFunction) {
    p.out.char(Char.Newline);
    yield* writeFunction(p, shown as IRFunction);
  } else if (shown !== undefined) {
    writeGlobal(p, shown);
    p.out.char(Char.Newline);
  }
  yield;
}

/** The attribute groups and the metadata. */
export function* writeTail(p: Printer): Generator<void> {
  for (const fn of p.addedDeclarations()) yield* writeEntity(p, fn);
  p.enter(undefined);
  p.attributes.definitions();
  p.metadata.namedMetadata();
  while (!p.metadata.definitions(NODE_STEP)) yield;
}

function writeLine(p: Printer, start: string, text: string): void {
  writeString(p, start, text);
  if (text !== "") p.out.char(Char.Newline);
}
