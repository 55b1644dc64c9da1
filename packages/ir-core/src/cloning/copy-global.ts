// A global is copied in two steps, since what it holds may mention globals that have no copy yet.
import { storeAttachments } from "../attachments/attachments";
import { FUNCTION_KEYS, IRFunction } from "../globals/function";
import { enterGlobalName, noteRequest, requestedNameOf } from "../globals/global-names";
import { GLOBAL_VALUE_KEYS, GlobalObject, type GlobalValue } from "../globals/global-value";
import type { Module } from "../globals/module";
import { GlobalAlias, GlobalIFunc, GlobalVariable, VARIABLE_KEYS } from "../globals/variables";
import type { Type } from "../types/type";
import { copyBlocks } from "./copy-code";
import type { Remapper } from "./remapper";

/** The properties that hold a constant. */
const OPERAND_KEYS = ["personality", "prefixData", "prologueData", "initializer", "aliasee", "resolver"];
/** Those, and the other options of a global that cannot simply be assigned to a copy. */
const SPECIAL_KEYS = [...OPERAND_KEYS, "addressSpace", "argNames", "comdat"];

/** The kinds of global, by their classes. */
export type GlobalClass = typeof IRFunction | typeof GlobalVariable | typeof GlobalAlias | typeof GlobalIFunc;

/** The class of `global`, or of what declares it: an alias or ifunc is declared as a function or a variable. */
export function classOfCopy(global: GlobalValue, isDefinition: boolean): GlobalClass {
  if (isDefinition && global instanceof GlobalAlias) return GlobalAlias;
  if (isDefinition && global instanceof GlobalIFunc) return GlobalIFunc;
  return global.valueType.kind === "function" ? IRFunction : GlobalVariable;
}

/** Adds a global with no name and no contents to `module`. */
export function addEmptyGlobal(module: Module, kind: GlobalClass, valueType: Type, addressSpace: number): GlobalValue {
  const global = new (kind as new (valueType: Type, addressSpace: number) => GlobalValue)(valueType, addressSpace);
  return module._listOf(global.valueId).append(global);
}

/** Names a global that has no name yet. If the name is taken, it is numbered, unless the holder gives way. */
export function nameCopy(copy: GlobalValue, name: string): void {
  if (name !== "") enterGlobalName(copy.parent!, copy, name);
}

/** Gives `copy` the linkage, alignment, attributes and other plain properties of `original`, as far as it has them. */
export function copyProperties(original: GlobalValue, copy: GlobalValue, mapper: Remapper): void {
  const isSameKind = original.valueId === copy.valueId;
  const keys =
    copy instanceof IRFunction ? FUNCTION_KEYS : copy instanceof GlobalVariable ? VARIABLE_KEYS : GLOBAL_VALUE_KEYS;
  for (const key of keys) {
    if (SPECIAL_KEYS.includes(key) || !(isSameKind || GLOBAL_VALUE_KEYS.includes(key))) continue;
    // The setter would refuse the attributes of a function that is not valid, which must be copied all the same.
    if (key === "attributes" && copy instanceof IRFunction) continue;
    Reflect.set(copy, key, Reflect.get(original, key));
  }
  if (!(original instanceof IRFunction && copy instanceof IRFunction)) return;
  copy._attributes = mapper.rules.types?.attributes(original.attributes) ?? original.attributes;
}

/** Gives `copy` the attachments of `original`, and no others. */
export function copyAttachments(original: GlobalValue, copy: GlobalValue, mapper: Remapper): void {
  if (!(original instanceof GlobalObject && copy instanceof GlobalObject)) return;
  const attachments = original.allMetadata().map(([kind, node]) => [kind, mapper.node(node)] as const);
  storeAttachments(copy, attachments.length === 0 ? undefined : attachments);
}

/**
 * Gives `copy`, which is of the same kind, what `original` holds: its constants, attachments and blocks. If it has
 * fewer arguments, they stand for those that the mapper has no replacement for.
 */
export function copyContents(original: GlobalValue, copy: GlobalValue, mapper: Remapper): void {
  // A declaration that was numbered in a clash cannot be linked, and lint must see that in the copy too.
  const requested = original.isDeclaration ? requestedNameOf(original) : undefined;
  if (requested !== undefined) noteRequest(copy, requested);
  for (const key of OPERAND_KEYS) {
    const operand = Reflect.get(original, key) as GlobalValue | undefined;
    if (operand !== undefined) Reflect.set(copy, key, mapper.value(operand));
  }
  if (original instanceof IRFunction && copy instanceof IRFunction) copyBody(original, copy, mapper);
  copyAttachments(original, copy, mapper);
}

function copyBody(original: IRFunction, copy: IRFunction, mapper: Remapper): void {
  const isWhole = copy.args.length === original.args.length;
  const kept = original.args.filter((argument) => isWhole || !mapper.values.has(argument));
  for (const argument of copy.args) argument.name = "";
  kept.forEach((argument, i) => {
    copy.args[i].name = argument.name;
    mapper.values.set(argument, copy.args[i]);
  });
  copyBlocks([...original.blocks], copy, undefined, mapper);
}
