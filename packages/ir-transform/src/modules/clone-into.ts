import { type GlobalValue, IRError, type IRFunction, type Module, type Value } from "ir-core";
import {
  checkArgumentCount,
  checkName,
  checkOptions,
  foreignProblem,
  isConstantId,
  isGlobalId,
  referenceText,
  refuse,
  settleMetadata,
  show,
  toValue,
} from "ir-core/internal";
import { checkFunction, checkModule } from "../checks";
import { Copier } from "./copier";
import { addressAs, externalNamed, isDiscardable } from "./linkage";
import { targetConflict } from "./link/targets";

/** The options of `cloneFunctionInto`. */
export interface CloneIntoOptions {
  /** The copy's name; by default the original's. */
  name?: string;
  /**
   * On the way in, the constants of the destination to use in place of some globals. On the way out, it also has what
   * stands for each other value. Pass one map to several calls, and their copies share the private globals too.
   */
  valueMap?: Map<Value, Value>;
}

/** The module flags without which the copy's debug info would be dropped, or be in another format. */
const DEBUG_FLAGS = ["Debug Info Version", "Dwarf Version", "CodeView"];

/**
 * Copies `original`, with its debug info, into another module. If that declares the function, the declaration gets the
 * body. The external globals that it mentions are looked up by name, or declared; the private and internal ones, which
 * could not be linked to, are copied.
 */
export function cloneFunctionInto(
  original: IRFunction,
  destination: Module,
  options: CloneIntoOptions = {},
): IRFunction {
  const operation = "cloneFunctionInto";
  checkArgumentCount("cloneFunctionInto", arguments, 3);
  checkFunction(operation, original);
  checkModule(operation, destination);
  checkOptions(operation, options, ["name", "valueMap"]);
  const source = original.parent;
  if (source === undefined) throw new IRError(`${operation}: ${referenceText(original)} is in no module`);
  if (source === destination) throw new IRError(`${operation}: within one module, use cloneFunction`);
  refuse(operation, targetConflict(destination, source));
  const { name: givenName = original.name, valueMap = new Map<Value, Value>() } = options;
  const name = checkName("a name", givenName);
  const values = checkedGlobals(valueMap, destination);
  const copier: Copier = new Copier(destination, { resolve: (global) => standInFor(global, copier) }, values);
  const holder = original.hasLocalLinkage ? undefined : externalNamed(destination, name);
  if (holder !== undefined && !(holder.isDeclaration && copier.canFill(original, holder))) {
    throw new IRError(`${operation}: the module already has '${holder}'; give the copy another name`);
  }
  settleMetadata(source);
  const copy = holder === undefined ? copier.define(original, name) : copier.fill(original, holder);
  // The linker may choose another module's comdat of that name, which would not have the renamed function.
  if (copy.name !== original.name) (copy as IRFunction).comdat = undefined;
  values.set(original, copy);
  copier.finish();
  listCompileUnits(source, copier);
  for (const [from, to] of values) valueMap.set(from, to);
  return copy as IRFunction;
}

function standInFor(global: GlobalValue, copier: Copier): Value {
  if (global.hasLocalLinkage) return copier.define(global);
  const known = copier.intrinsicOnStructs(global) ?? externalNamed(copier.module, global.name);
  if (known !== undefined) return addressAs(known, global);
  // The source's own copy of such a definition is dropped when nothing there uses it, so a declaration might not link.
  return isDiscardable(global) && !global.isDeclaration ? copier.define(global) : copier.declare(global);
}

function checkedGlobals(valueMap: Map<Value, Value>, destination: Module): Map<Value, Value> {
  const operation = "cloneFunctionInto";
  if (!(valueMap instanceof Map)) throw new IRError(`${operation}: valueMap must be a Map, got ${show(valueMap)}`);
  const entries = [...valueMap].map(([from, to]) => [toValue(operation, from), to] as const);
  const globals = entries
    .filter(([from]) => isGlobalId(from.valueId))
    .map(([from, to]) => [from, toValue(operation, to)] as const);
  for (const [from, to] of globals) {
    const fits = to.type === from.type && isConstantId(to.valueId);
    refuse(
      operation,
      fits
        ? foreignProblem(to, undefined, destination)
        : `${referenceText(from)} can only give way to a constant ${from.type}, got ${to}`,
    );
  }
  return new Map(globals);
}

/** LLVM wants each compile unit that a function mentions to be listed. */
function listCompileUnits(source: Module, { mapper, module: { metadata } }: Copier): void {
  const units = [...mapper.nodes.originals()].filter((node) => node.kind === "DICompileUnit");
  for (const unit of units) metadata.addNamed("llvm.dbg.cu", mapper.node(unit));
  for (const { behavior, key, value } of units.length === 0 ? [] : source.metadata.moduleFlags) {
    if (DEBUG_FLAGS.includes(key) && metadata.getModuleFlag(key) === undefined)
      metadata.addModuleFlag(behavior, key, value);
  }
}
