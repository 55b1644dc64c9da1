import type { AttributeList, Constant, IRFunction } from "ir-core";
import { lookupIntrinsic } from "ir-core/internal";
import { writeBlocks } from "./blocks";
import { writeComdatAndAlign, writeLinkage, writeString } from "./globals";
import { writeConvention } from "./instructions/calls";
import type { Printer } from "./printer";
import { Char, COMMA, Fragment } from "./text/fragment";

const SPACE = new Fragment(" ");

/** Writes a declaration or definition with its comments and final newline, pausing whenever a chunk is ready. */
export function* writeFunction(p: Printer, fn: IRFunction): Generator<void> {
  p.enter(fn);
  writeHeader(p, fn);
  if (fn.isDeclaration) return p.out.char(Char.Newline);
  p.metadata.attachments(fn, " ");
  p.out.text(" {");
  yield* writeBlocks(p, fn.blocks.first);
  p.out.text("}\n");
}

function writeHeader(p: Printer, fn: IRFunction): void {
  const { out } = p;
  const attributes = p.attributesOf(fn);
  const prefAlign = p.prefAlignOf(fn);
  p.attributes.comment(attributes.fn);
  if (fn.isIntrinsic && lookupIntrinsic(fn.name) === undefined) out.text("; Unknown intrinsic\n");
  out.text(fn.isDeclaration ? "declare" : "define");
  if (fn.isDeclaration) p.metadata.attachments(fn, " ");
  out.char(Char.Space);
  writeLinkage(p, fn);
  writeConvention(p, fn);
  p.attributes.spaceAfter(attributes.ret);
  p.typeAndSpace(fn.returnType);
  p.global(fn);
  p.globals.mentionSignature(fn);
  writeParameters(p, fn, attributes);
  if (fn.unnamedAddr !== "none") out.text(` ${fn.unnamedAddr}`);
  if (fn.addressSpace !== 0 || p.spellsCodeSpace) out.text(` addrspace(${fn.addressSpace})`);
  p.attributes.reference(attributes.fn);
  writeString(p, " section ", fn.section);
  writeString(p, " partition ", fn.partition);
  writeComdatAndAlign(p, fn, " ");
  if (prefAlign !== undefined) out.text(` prefalign(${prefAlign})`);
  writeString(p, " gc ", fn.gc ?? "");
  writeData(p, " prefix ", fn.prefixData);
  writeData(p, " prologue ", fn.prologueData);
  writeData(p, " personality ", fn.personality);
}

function writeParameters(p: Printer, fn: IRFunction, { params }: AttributeList): void {
  const { out } = p;
  const { args } = fn;
  out.char(Char.Open);
  for (let i = 0; i < args.length; i++) {
    if (i > 0) out.fragment(COMMA);
    p.type(args[i].type);
    if (i < params.length) p.attributes.spaceBefore(params[i]);
    if (!fn.isDeclaration) p.operand(args[i], SPACE);
  }
  if (fn.functionType.varArg) out.text(args.length > 0 ? ", ..." : "...");
  out.char(Char.Close);
}

function writeData(p: Printer, keyword: string, value: Constant | undefined): void {
  if (value === undefined) return;
  p.out.text(keyword);
  p.typed(value);
}
