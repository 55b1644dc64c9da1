// Variables, aliases and ifuncs, and the words that they share with functions.
import {
  ConstantExpr,
  GlobalAlias,
  type GlobalIFunc,
  type GlobalObject,
  type GlobalValue,
  GlobalVariable,
  Opcode,
  type Value,
} from "ir-core";
import { isImplicitDSOLocal, constantOperandsOf } from "ir-core/internal";
import type { Printer } from "./printer";
import { Char, COMMA } from "./text/fragment";

/** The expressions that an alias or ifunc names without their type. */
const UNTYPED_TARGETS = [Opcode.GetElementPtr, Opcode.BitCast, Opcode.AddrSpaceCast, Opcode.IntToPtr];

/** Writes the definition of any global but a function, without a newline. */
export function writeGlobal(p: Printer, global: GlobalValue): void {
  p.global(global);
  p.out.text(" = ");
  if (global instanceof GlobalVariable) writeVariable(p, global);
  else writeIndirectSymbol(p, global as GlobalAlias | GlobalIFunc);
}

function writeVariable(p: Printer, variable: GlobalVariable): void {
  const { out } = p;
  const { initializer } = variable;
  if (initializer === undefined && variable.linkage === "external") out.text("external ");
  writeLinkage(p, variable);
  writeAddressWords(p, variable);
  if (variable.addressSpace !== 0) out.text(`addrspace(${variable.addressSpace}) `);
  if (variable.externallyInitialized) out.text("externally_initialized ");
  out.text(variable.constant ? "constant " : "global ");
  if (initializer === undefined) p.type(variable.valueType);
  else p.typed(initializer);
  writeString(p, ", section ", variable.section);
  writeString(p, ", partition ", variable.partition);
  writeString(p, ", code_model ", variable.codeModel ?? "");
  for (const marker of variable.sanitizer) out.text(`, ${marker}`);
  writeComdatAndAlign(p, variable, ", ");
  p.metadata.attachments(variable, ", ");
  p.attributes.reference(variable.attributes);
}

function writeIndirectSymbol(p: Printer, symbol: GlobalAlias | GlobalIFunc): void {
  const isAlias = symbol instanceof GlobalAlias;
  const target = constantOperandsOf(symbol)[0] as Value | undefined;
  writeLinkage(p, symbol);
  if (isAlias) writeAddressWords(p, symbol);
  p.out.text(isAlias ? "alias " : "ifunc ");
  p.type(symbol.valueType);
  p.out.fragment(COMMA);
  if (target === undefined) p.out.text("<null operand!>");
  else if (target instanceof ConstantExpr && UNTYPED_TARGETS.includes(target.opcode)) p.operand(target);
  else p.typed(target);
  writeString(p, ", partition ", symbol.partition);
  if (!isAlias) p.metadata.attachments(symbol, ", ");
}

/** The linkage, `dso_local`, visibility and DLL storage, each with a space after it. */
export function writeLinkage({ out }: Printer, global: GlobalValue): void {
  if (global.linkage !== "external") out.text(`${global.linkage} `);
  if (global.dsoLocal && !isImplicitDSOLocal(global)) out.text("dso_local ");
  if (global.visibility !== "default") out.text(`${global.visibility} `);
  if (global.dllStorage !== "default") out.text(`${global.dllStorage} `);
}

function writeAddressWords({ out }: Printer, { threadLocal: mode, unnamedAddr: unnamed }: GlobalValue): void {
  if (mode !== "none") out.text(mode === "generaldynamic" ? "thread_local " : `thread_local(${mode}) `);
  if (unnamed !== "none") out.text(`${unnamed} `);
}

/** `keyword` and the quoted `text`, unless that is empty. */
export function writeString({ out }: Printer, keyword: string, text: string): void {
  if (text === "") return;
  out.text(keyword);
  out.quoted(text);
}

/** The comdat and alignment, each after `separator`. */
export function writeComdatAndAlign(p: Printer, global: GlobalObject, separator: string): void {
  const { out } = p;
  const align = p.alignOf(global);
  const comdat = global.comdat;
  if (comdat !== undefined) out.text(`${separator}comdat`);
  if (comdat !== undefined && (comdat.name !== global.name || comdat.name === "")) {
    out.text("($");
    out.name(comdat.name);
    out.char(Char.Close);
  }
  if (align !== undefined) out.text(`${separator}align ${align}`);
}
