import { type GlobalValue, IRError, Module, type Value } from "ir-core";
import {
  allGlobalsOf,
  attachmentKindsRead,
  checkArgumentCount,
  checkOptions,
  settleMetadata,
  show,
} from "ir-core/internal";
import { checkModule } from "../checks";
import { Copier } from "./copier";

/** The options of `cloneModule`. */
export interface CloneModuleOptions {
  /** Is given the copy of each global, argument, block and instruction. */
  valueMap?: Map<Value, Value>;
}

/** A copy of `m` that prints the same text. The two share only types and the constants that mention no global. */
export function cloneModule(m: Module, options: CloneModuleOptions = {}): Module {
  checkArgumentCount("cloneModule", arguments, 2);
  checkModule("cloneModule", m);
  checkOptions("cloneModule", options, ["valueMap"]);
  const { valueMap = new Map<Value, Value>() } = options;
  if (!(valueMap instanceof Map)) throw new IRError(`cloneModule: valueMap must be a Map, got ${show(valueMap)}`);
  const copy = emptyModuleLike(m);
  copy.inlineAsmFragments = m.inlineAsmFragments;
  const copier: Copier = new Copier(copy, { resolve: (global: GlobalValue) => copier.define(global) });
  // Asking for them in order keeps the order.
  for (const global of allGlobalsOf(m)) copier.mapper.value(global);
  copier.finish();
  copier.copyNamedMetadata(m);
  for (const [from, to] of copier.mapper.values) valueMap.set(from, to);
  return copy;
}

/** A module with the names and the target of `m`, ready for copies of its globals. */
export function emptyModuleLike(m: Module): Module {
  settleMetadata(m);
  const copy = new Module(m.name);
  copy.sourceFileName = m.sourceFileName;
  copy.targetTriple = m.targetTriple;
  if (String(copy.dataLayout) !== String(m.dataLayout)) copy.dataLayout = m.dataLayout;
  // The order of the custom kinds decides the order in which attachments are printed.
  for (const [kind, rank] of attachmentKindsRead(m)) attachmentKindsRead(copy).set(kind, rank);
  return copy;
}
