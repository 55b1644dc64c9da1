import type { ConstantInt } from "../constants/scalars";
import { checkArray, checkChoice, IRError, show } from "../errors";
import type { Module } from "../globals/module";
import { refuseSurplusArguments } from "../surplus-arguments";
import { checkText } from "../text/bytes";
import { i32 } from "../types/factories";
import { ValueKind } from "../values/value-kind";
import { isValidExpression } from "./expression";
import { type ExpressionElement, type Integer, MAX_U16 } from "./field";
import { checkNode, encodeFields, encodeReference, encodeReferences } from "./field-values";
import { type MDKind, MDNode, type Metadata, type MetadataInput } from "./node";
import { type DIKind, LOCAL_SCOPE_KINDS, NODE_FIELDS } from "./node-kinds";
import type { DIExpression, DIFields, DILocation, DINode, MDTuple } from "./node-types";
import { findShape, shapeOf, TUPLE_SHAPE } from "./shape";
import { NodeStore } from "./store";

/** The behaviours, in the order of their numbers, which start at 1. */
export const MODULE_FLAG_BEHAVIORS: readonly ModuleFlagBehavior[] = [
  "error",
  "warning",
  "require",
  "override",
  "append",
  "appendUnique",
  "max",
  "min",
];

/** What the linker does when two modules have a flag with the same key. */
export type ModuleFlagBehavior =
  "error" | "warning" | "require" | "override" | "append" | "appendUnique" | "max" | "min";

/** One entry of `!llvm.module.flags`. */
export interface ModuleFlag {
  behavior: ModuleFlagBehavior;
  key: string;
  value: Metadata | null;
}

const MODULE_FLAGS = "llvm.module.flags";

/** The metadata of a module, as `module.metadata`: it makes nodes, and holds named metadata and module flags. */
export class ModuleMetadata {
  /** @internal */
  readonly _store: NodeStore;
  /** @internal The custom attachment kinds in the order in which the parser met them. */
  readonly _kindsRead = new Map<string, number>();
  /** @internal Lists that a `DIBuilder` is still gathering. Each callback writes one builder's into their nodes. */
  readonly _unsettled = new Set<() => void>();
  private readonly lists = new Map<string, MDNode[]>();

  /** @internal */
  constructor(module: Module) {
    this._store = new NodeStore(module);
  }

  /** The tuple `!{...}` of `operands`. */
  tuple(operands?: readonly MetadataInput[]): MDTuple {
    return this.makeTuple(false, operands === undefined ? [] : operands);
  }

  /** A new tuple that is never merged with an equal one. */
  distinctTuple(operands?: readonly MetadataInput[]): MDTuple {
    return this.makeTuple(true, operands === undefined ? [] : operands);
  }

  /**
   * The specialised node of `kind` with `fields`, which have the names that they have in text. As in LLVM's `opt`, a
   * `DICompositeType` with an `identifier` is distinct, and there is one for each identifier.
   */
  node<K extends DIKind>(kind: K, fields: DIFields<K>): DINode<K> {
    return this.makeNode(kind, fields, false) as DINode<K>;
  }

  /** A new specialised node that is never merged with an equal one. */
  distinctNode<K extends DIKind>(kind: K, fields: DIFields<K>): DINode<K> {
    return this.makeNode(kind, fields, true) as DINode<K>;
  }

  /**
   * A placeholder, for a cycle or a forward reference. Give it its meaning with `replaceAllUsesWith`. `K` is the kind
   * that it will have.
   */
  temporary<K extends MDKind = never>(): [K] extends [never] ? MDNode : DINode<K> {
    return this._store.temporary() as never;
  }

  /** A `DILocation`. As in LLVM, a column past 65,535 becomes 0, which means unknown. */
  location(line: number, column: number, scope: MDNode, inlinedAt?: MDNode): DILocation {
    const store = this._store;
    checkKindOf("location: the scope", LOCAL_SCOPE_KINDS, checkNode(store, "location: the scope", scope));
    if (inlinedAt !== undefined && inlinedAt !== null) checkKindOf("location: inlinedAt", ["DILocation"], inlinedAt);
    const isPlain =
      typeof line === "number" &&
      line >>> 0 === line &&
      typeof column === "number" &&
      (column & MAX_U16) === column &&
      inlinedAt === undefined;
    if (!isPlain) {
      return this.node("DILocation", {
        line,
        column: Number.isInteger(column) && column > MAX_U16 ? 0 : column,
        scope,
        inlinedAt,
      });
    }
    // A front end makes one of these for most instructions, so the usual case skips the general checks.
    const shape = shapeOf("DILocation");
    const slots = shape.initialSlots.slice();
    slots[0] = line >>> 0;
    slots[1] = column & MAX_U16;
    slots[2] = scope.resolved;
    return store.get(shape, slots, false) as DILocation;
  }

  /** A `DIExpression`, such as `["DW_OP_plus_uconst", 8, "DW_OP_deref"]`. */
  expression(elements?: readonly ExpressionElement[]): DIExpression {
    const expression = this.node("DIExpression", { elements });
    if (isValidExpression(expression._slots as Integer[])) return expression;
    throw new IRError(`expression: LLVM accepts no such expression: ${expression}`);
  }

  /** The nodes of the named metadata `name`, if the module has it. */
  getNamed(name: string): MDNode[] | undefined {
    this._settle();
    return this.lists.get(checkListName(name))?.map((node) => node.resolved);
  }

  /** Adds `nodes` to the named metadata `name`, which is made if need be. */
  addNamed(name: string, ...nodes: readonly MDNode[]): void {
    const key = checkListName(name);
    const added = this.checkNodes("addNamed", nodes);
    const list = this.lists.get(key);
    if (list === undefined) this.lists.set(key, added);
    else for (const node of added) list.push(node);
  }

  /** Makes `nodes` the whole of the named metadata `name`. */
  setNamed(name: string, nodes: readonly MDNode[]): void {
    this.lists.set(checkListName(name), this.checkNodes("setNamed", nodes));
  }

  /** Removes the named metadata `name`, and tells whether it was there. */
  removeNamed(name: string): boolean {
    return this.lists.delete(checkListName(name));
  }

  /** All named metadata, in the order in which it was made. */
  named(): [name: string, nodes: MDNode[]][] {
    this._settle();
    return Array.from(this.lists, ([name, nodes]) => [name, nodes.map((node) => node.resolved)]);
  }

  /** The module flags that are well formed. */
  get moduleFlags(): ModuleFlag[] {
    return (this.lists.get(MODULE_FLAGS) ?? []).flatMap((node) => readModuleFlag(node) ?? []);
  }

  /** The value of the module flag `key`, if there is one. */
  getModuleFlag(key: string): Metadata | null | undefined {
    return this.moduleFlags.find((flag) => flag.key === key)?.value;
  }

  /** Adds a module flag, unless it is there. A number stands for an i32. Only `"require"` flags may share a key. */
  addModuleFlag(behavior: ModuleFlagBehavior, key: string, value: number | MetadataInput): void {
    const flag = this.makeFlag("addModuleFlag", behavior, key, value);
    const index = behavior === "require" ? -1 : this.findFlag(key);
    if (index < 0) this.addNamed(MODULE_FLAGS, flag);
    else if (this.lists.get(MODULE_FLAGS)![index].resolved !== flag) {
      throw new IRError(`addModuleFlag: the module has another flag ${show(key)}; setModuleFlag replaces it`);
    }
  }

  /** Adds a module flag, or replaces the one with that key. */
  setModuleFlag(behavior: ModuleFlagBehavior, key: string, value: number | MetadataInput): void {
    const flag = this.makeFlag("setModuleFlag", behavior, key, value);
    const index = this.findFlag(key);
    if (index < 0) this.addNamed(MODULE_FLAGS, flag);
    else this.lists.get(MODULE_FLAGS)![index] = flag;
  }

  /** @internal Whatever reads the module as a whole calls this first, so `DIBuilder.finalize` cannot be forgotten. */
  _settle(): void {
    for (const settle of this._unsettled) settle();
    this._unsettled.clear();
  }

  private findFlag(key: string): number {
    const flags = (this.lists.get(MODULE_FLAGS) ?? []).map(readModuleFlag);
    return flags.findIndex((flag) => flag?.key === key && flag.behavior !== "require");
  }

  private makeFlag(
    operation: string,
    behavior: ModuleFlagBehavior,
    key: string,
    value: number | MetadataInput,
  ): MDNode {
    checkChoice(`${operation}: the behavior`, behavior, MODULE_FLAG_BEHAVIORS);
    const operand =
      typeof value === "number" ? i32.const(value) : encodeReference(this._store, `${operation}: the value`, value);
    const number = i32.const(MODULE_FLAG_BEHAVIORS.indexOf(behavior) + 1);
    return this.tuple([number, checkText(`${operation}: the key`, key), operand]);
  }

  private makeTuple(distinct: boolean, operands: readonly MetadataInput[]): MDTuple {
    checkArray("the operands of a tuple", operands);
    const slots = encodeReferences(this._store, "an operand of a tuple", operands);
    return this._store.get(TUPLE_SHAPE, slots, distinct) as MDTuple;
  }

  private makeNode(kind: DIKind, fields: object, distinct: boolean): MDNode {
    const shape = findShape(kind) ?? shapeOf(checkChoice("a node's kind", kind, Object.keys(NODE_FIELDS) as DIKind[]));
    // An expression is printed where it is used, so a distinct one could not be read back.
    const isDistinct = distinct && kind !== "DIExpression";
    return this._store.get(shape, encodeFields(this._store, shape, fields, isDistinct), isDistinct);
  }

  private checkNodes(operation: string, nodes: readonly MDNode[]): MDNode[] {
    checkArray(`${operation}: the nodes`, nodes);
    return Array.from(nodes, (node) => checkNode(this._store, `${operation}: an operand`, node));
  }

  static {
    refuseSurplusArguments(this, ["addNamed"]);
  }
}

function checkKindOf(what: string, kinds: readonly MDKind[], node: MDNode): void {
  if (node instanceof MDNode && (kinds.includes(node.kind) || node.isTemporary)) return;
  throw new IRError(`${what} must be a ${kinds.join(" or ")}, got ${show(node)}`);
}

function checkListName(name: string): string {
  if (name === "") throw new IRError("named metadata needs a name");
  return checkText("the name of named metadata", name);
}

/** What an entry of `!llvm.module.flags` says, if it is well formed. */
export function readModuleFlag(node: MDNode): ModuleFlag | undefined {
  if (node.kind !== "tuple" || node.numOperands !== 3) return undefined;
  const [first, key, value] = node.operands;
  const number = first as ConstantInt | null;
  if (number?.valueId !== ValueKind.ConstantInt || typeof key !== "string") return undefined;
  const behavior = MODULE_FLAG_BEHAVIORS[Number(number.zextValue) - 1];
  return behavior && { behavior, key, value };
}
