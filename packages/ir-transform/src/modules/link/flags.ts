import { ConstantInt, MDNode, type Metadata, type Module, type ModuleFlag, type ModuleFlagBehavior } from "ir-core";
import { readModuleFlag, show } from "ir-core/internal";
import { conflict } from "./resolution";

/** The name of the list of module flags. */
export const MODULE_FLAGS = "llvm.module.flags";

/**
 * The module flags that `destination` has once `incoming`, the source's flags as nodes of the destination, are merged
 * in. It throws on a conflict, and does not store the result.
 */
export function mergedFlags(destination: Module, incoming: readonly MDNode[]): MDNode[] {
  const present = destination.metadata.getNamed(MODULE_FLAGS) ?? [];
  if (present.length === 0) return [...incoming];
  // A flag is known by its key. A requirement, of which a key may have many, and a malformed flag are known by themselves.
  const identify = (node: MDNode): string | MDNode => {
    const flag = readModuleFlag(node);
    return flag === undefined || flag.behavior === "require" ? node : flag.key;
  };
  const [old, added] = [present, incoming].map((nodes) => new Map(nodes.map((node) => [identify(node), node])));
  const merged = new Map([...old, ...added].map(([id]) => [id, mergeFlag(old.get(id), added.get(id))]));
  for (const node of merged.values()) checkRequirement(readModuleFlag(node), merged);
  return [...merged.values()];
}

function mergeFlag(old: MDNode | undefined, added: MDNode | undefined): MDNode {
  if (old === undefined || added === undefined) return alone((old ?? added)!);
  const [a, b] = [readModuleFlag(old), readModuleFlag(added)];
  if (a === undefined || b === undefined || a.behavior === "require") return old;
  if ((a.behavior === "override") !== (b.behavior === "override")) return a.behavior === "override" ? old : added;
  const behavior = commonBehavior(a, b);
  if (behavior === "min" || behavior === "max") {
    const isLess = numberOf(b.value) < numberOf(a.value);
    return withValue(a.behavior === behavior ? old : added, isLess === (behavior === "min") ? b.value : a.value);
  }
  if (behavior === "append" || behavior === "appendUnique") {
    const operands = [a, b].flatMap(({ value }) => (value instanceof MDNode ? value.operands : []));
    const { metadata } = old.module;
    const list = metadata.distinctTuple(behavior === "append" ? operands : [...new Set(operands)]);
    return metadata.distinctTuple([old.getOperand(0), a.key, list]);
  }
  if (behavior === "warning" || a.value === b.value) return old;
  throw conflict(
    `the module flag ${show(a.key)} is ${show(a.value)} in the destination, but ${show(b.value)} in the source`,
  );
}

/** A module that lacks a `min` flag counts as having 0. */
function alone(node: MDNode): MDNode {
  const { behavior, value } = readModuleFlag(node) ?? {};
  return behavior === "min" && value instanceof ConstantInt ? withValue(node, value.type.const(0)) : node;
}

function commonBehavior(a: ModuleFlag, b: ModuleFlag): ModuleFlagBehavior {
  if (a.behavior === b.behavior) return a.behavior;
  const [other] = [a.behavior, b.behavior].filter((behavior) => behavior !== "warning");
  if ([a.behavior, b.behavior].includes("warning") && (other === "min" || other === "max")) return other;
  throw conflict(
    `the module flag ${show(a.key)} is merged by ${a.behavior} in the destination, but by ${b.behavior} in the source`,
  );
}

function withValue(flag: MDNode, value: Metadata | null): MDNode {
  return flag.module.metadata.tuple([flag.getOperand(0), flag.getOperand(1), value]);
}

function numberOf(value: Metadata | null): bigint {
  return value instanceof ConstantInt ? value.zextValue : 0n;
}

function checkRequirement(flag: ModuleFlag | undefined, flags: ReadonlyMap<string | MDNode, MDNode>): void {
  if (flag?.behavior !== "require" || !(flag.value instanceof MDNode)) return;
  const [key, value] = flag.value.operands;
  if (flags.get(key as string)?.getOperand(2) === value) return;
  throw conflict(`the module flag ${show(key)} is required to be ${show(value)}`);
}
