import {
  type ArrayType,
  arrayType,
  CallBase,
  type Constant,
  GlobalAlias,
  GlobalValue,
  GlobalVariable,
  IRFunction,
  type MDNode,
  type Module,
  type UnnamedAddr,
  type Value,
  type Visibility,
} from "ir-core";
import {
  addEmptyGlobal,
  aggregateOf,
  classOfCopy,
  copyProperties,
  nameCopy,
  Remapper,
  stillUsedProblem,
} from "ir-core/internal";
import { dropAddress } from "../../editing/blocks";
import { Copier } from "../copier";
import { addressAs, mentionedIn } from "../linkage";
import { mergedFlags, MODULE_FLAGS } from "./flags";
import type { Plan } from "./plan";
import { inheritTarget } from "./targets";

/** Of two globals of one name, the survivor gets whichever of their values comes first here. */
const VISIBILITIES: readonly Visibility[] = ["hidden", "protected", "default"];
const UNNAMED_ADDRS: readonly UnnamedAddr[] = ["none", "local_unnamed_addr", "unnamed_addr"];
/** The lists whose entries may name, in their third field, a global that they are only for. */
const STRUCTOR_LISTS = ["llvm.global_ctors", "llvm.global_dtors"];

/** Carries out the plan of a link. */
export class Linker {
  private readonly copier: Copier;
  /** The destination's globals that give way to new ones. They do so at the end, since copies may mention them. */
  private readonly replaced = new Map<GlobalValue, GlobalValue>();
  /** The appending variables that still wait for the source's elements. */
  private readonly lists: (() => void)[] = [];
  /** The linked aliases, with their copies, whose aliasees have yet to be checked. */
  private readonly aliases: [GlobalAlias, GlobalAlias][] = [];
  /** What stands for a global of the source in an aliasee. */
  private readonly aliasees = new Map<Value, Value>();
  /** Whether all that is used has been linked. A mention in named metadata is no use. */
  private isComplete = false;

  constructor(
    private readonly destination: Module,
    private readonly source: Module,
    private readonly plan: Plan,
  ) {
    this.copier = new Copier(destination, {
      types: plan.types,
      resolve: (global) => this.resolve(global),
      isDropped: (constant) => this.isComplete && !mentionedIn(constant).every((part) => this.hasStandIn(part)),
    });
  }

  /** Links, and returns the destination's copies of the definitions that the plan names. */
  run(): GlobalValue[] {
    const { copier, destination, plan, source } = this;
    inheritTarget(destination, source);
    for (const variable of plan.keptUnnamed) this.keepUnnamed(variable);
    for (const global of plan.displaced) this.undefine(global);
    for (const [incoming, old] of plan.counterparts) if (!plan.ignored.has(incoming)) reconcile(old, incoming);
    // The source's order first; the set grows while the rest is copied.
    for (const global of [...plan.linked]) copier.mapper.value(global);
    this.finish();
    for (const global of plan.linked) {
      copier.mapper.value(global);
      this.finish();
    }
    this.isComplete = true;
    copier.copyNamedMetadata(source, (name, added) => mergeNamedMetadata(destination, name, added));
    destination.inlineAsmFragments = [...destination.inlineAsmFragments, ...source.inlineAsmFragments];
    this.allowCallbacks();
    this.removeReplaced();
    return Array.from(plan.linked, (global) => copier.mapper.value(global) as GlobalValue);
  }

  private hasStandIn(value: Value): boolean {
    return this.copier.mapper.values.has(value) || this.plan.counterparts.has(value as GlobalValue);
  }

  private resolve(global: GlobalValue): Value {
    const intrinsic = this.copier.intrinsicOnStructs(global);
    if (intrinsic !== undefined) return intrinsic;
    if (this.plan.orphans.has(global)) return this.defineOrphan(global);
    const old = this.counterpartOf(global);
    if (!this.plan.need(global)) return old === undefined ? this.copier.declare(global) : addressAs(old, global);
    if (global.linkage === "appending") return this.append(global as GlobalVariable, old as GlobalVariable | undefined);
    const copy = old === undefined ? this.copier.define(global) : this.override(old, global);
    if (global instanceof GlobalAlias) this.aliases.push([global, copy as GlobalAlias]);
    return copy;
  }

  /** The comdat that prevailed has its own such member, so this one must not join it, and needs no storage. */
  private defineOrphan(global: GlobalValue): GlobalValue {
    return Object.assign(this.copier.define(global), { linkage: "available_externally", comdat: undefined });
  }

  /** Gives `old` the definition of `global`. It keeps the properties that `reconcile` found to hold for both. */
  private override(old: GlobalValue, global: GlobalValue): GlobalValue {
    const { visibility, unnamedAddr, align } = old as GlobalVariable;
    const wasCommon = old.linkage === "common";
    const copy = this.redefine(old, global);
    if (!this.plan.ignored.has(global)) Object.assign(copy, { visibility, unnamedAddr });
    if (wasCommon && copy.linkage === "common") Object.assign(copy, { align });
    return copy;
  }

  private counterpartOf(global: GlobalValue): GlobalValue | undefined {
    const old = this.plan.counterparts.get(global);
    return old && (this.replaced.get(old) ?? old);
  }

  /** Where it can, the destination's own object gets the definition, so that those who hold it can go on using it. */
  private redefine(old: GlobalValue, global: GlobalValue): GlobalValue {
    if (!this.copier.canFill(global, old)) return this.replace(old, this.copier.define(global, ""));
    dropContents(old);
    return this.copier.fill(global, old);
  }

  private replace(old: GlobalValue, by: GlobalValue): GlobalValue {
    const { name } = old;
    old.name = "";
    nameCopy(by, name);
    this.replaced.set(old, by);
    return by;
  }

  /** An alias names the source's own definition. If the destination's prevails over that, it gets an internal copy. */
  private keepAliasee(alias: GlobalAlias, copy: GlobalAlias): void {
    const { mapper } = this.copier;
    const isLost = (part: Value): boolean =>
      part instanceof GlobalValue && !part.isDeclaration && !this.plan.need(part);
    if (!mentionedIn(alias.aliasee).some(isLost)) return;
    const missing = (part: Value): Value =>
      isLost(part) ? this.internalCopy(part as GlobalValue) : mapper.value(part);
    copy.aliasee = new Remapper(this.aliasees, { ...mapper.rules, missing }).value(alias.aliasee);
  }

  private internalCopy(global: GlobalValue): GlobalValue {
    const copy = this.copier.define(global, "");
    copy.linkage = "internal";
    nameCopy(copy, global.name);
    if (global instanceof GlobalAlias) this.aliases.push([global, copy as GlobalAlias]);
    return copy;
  }

  /** Copies what the globals that have their places so far hold, and what that leads to. */
  private finish(): void {
    for (const append of this.lists.splice(0)) append();
    this.copier.finish();
    while (this.aliases.length > 0) {
      this.keepAliasee(...this.aliases.pop()!);
      this.copier.finish();
    }
  }

  /** The variable that has the elements of `old` and then those of `incoming`. */
  private append(incoming: GlobalVariable, old: GlobalVariable | undefined): GlobalValue {
    const { mapper } = this.copier;
    const added = elementsOf(incoming).filter((entry) => this.isEntryWanted(incoming, entry));
    const present = old === undefined ? [] : elementsOf(old);
    const type = arrayType(mapper.type(incoming.valueType as ArrayType).element, present.length + added.length);
    const list = addEmptyGlobal(this.destination, GlobalVariable, type, incoming.addressSpace) as GlobalVariable;
    copyProperties(incoming, list, mapper);
    this.lists.push(
      () =>
        (list.initializer = aggregateOf(type, [...present, ...added.map((entry) => mapper.value(entry) as Constant)])),
    );
    if (old === undefined) nameCopy(list, incoming.name);
    return old === undefined ? list : this.replace(old, list);
  }

  /** A constructor that is only for one global goes with the definition of that global. */
  private isEntryWanted(list: GlobalVariable, entry: Constant): boolean {
    const key = STRUCTOR_LISTS.includes(list.name) ? entry.getAggregateElement(2)?.stripPointerCasts() : undefined;
    return !(key instanceof GlobalValue) || this.plan.need(key);
  }

  /** The other members of the comdat may find the data by its section, so it stays there under no name. */
  private keepUnnamed(variable: GlobalVariable): void {
    const copy = variable.parent === this.source ? this.copier.define(variable, "") : this.duplicate(variable);
    Object.assign(copy, { linkage: "private" });
  }

  private duplicate(variable: GlobalVariable): GlobalValue {
    const copy = addEmptyGlobal(this.destination, GlobalVariable, variable.valueType, variable.addressSpace);
    copyProperties(variable, copy, this.copier.mapper);
    return Object.assign(copy, { initializer: variable.initializer, comdat: variable.comdat });
  }

  /** Makes a member of a comdat that lost a declaration. */
  private undefine(global: GlobalValue): void {
    if (global instanceof IRFunction || global instanceof GlobalVariable) {
      dropContents(global);
      Object.assign(global, { linkage: "external", comdat: undefined });
    } else {
      this.replace(
        global,
        addEmptyGlobal(this.destination, classOfCopy(global, false), global.valueType, global.addressSpace),
      );
    }
  }

  /** `nocallback` promised not to call back into the source's module, and the callee may now be in the same one. */
  private allowCallbacks(): void {
    for (const [original, copy] of this.copier.mapper.values) {
      const isFunction =
        copy instanceof IRFunction &&
        !copy.isIntrinsic &&
        (copy.isDeclaration || this.plan.need(original as GlobalValue));
      if (!(isFunction || copy instanceof CallBase) || !copy.attributes.fn.has("nocallback")) continue;
      copy.attributes = copy.attributes.removeFn("nocallback");
    }
  }

  private removeReplaced(): void {
    for (const [old, by] of this.replaced) old.replaceAllUsesWith(addressAs(by, old));
    for (const old of this.replaced.keys()) dropContents(old);
    for (const old of this.replaced.keys()) old.eraseFromParent();
    for (const global of this.plan.displaced) {
      const left = this.replaced.get(global) ?? global;
      if (!left.isErased && left.isDeclaration && stillUsedProblem(left, () => false) === undefined)
        left.eraseFromParent();
    }
  }
}

/** Gives `old` the properties that hold for both it and `incoming`. */
function reconcile(old: GlobalValue, incoming: GlobalValue): void {
  if (old.linkage === "appending" || incoming.linkage === "appending") return;
  old.visibility = VISIBILITIES.find((value) => value === old.visibility || value === incoming.visibility)!;
  old.unnamedAddr = UNNAMED_ADDRS.find((value) => value === old.unnamedAddr || value === incoming.unnamedAddr)!;
  if (!(old instanceof GlobalVariable && incoming instanceof GlobalVariable)) return;
  if (old.isDeclaration && incoming.isDeclaration) old.constant &&= incoming.constant;
  if (old.linkage === "common" && incoming.linkage === "common")
    old.align = Math.max(old.align ?? 0, incoming.align ?? 0) || undefined;
}

function dropContents(global: GlobalValue): void {
  if (global instanceof GlobalVariable) global.initializer = undefined;
  if (!(global instanceof IRFunction) || global.isDeclaration) return;
  for (const block of global.blocks) dropAddress(block);
  global.deleteBody();
}

function elementsOf({ initializer, valueType }: GlobalVariable): Constant[] {
  if (initializer === undefined || valueType.kind !== "array") return [];
  return Array.from({ length: valueType.length }, (_, i) => initializer.getAggregateElement(i)!);
}

/** Merges the module flags. Any other list gets the nodes that it lacks. */
function mergeNamedMetadata(destination: Module, name: string, added: readonly MDNode[]): void {
  const { metadata } = destination;
  if (name === MODULE_FLAGS) return metadata.setNamed(name, mergedFlags(destination, added));
  // A compile unit is always a new copy, and their list grows with each module, so it is not searched.
  const present = new Set(name === "llvm.dbg.cu" ? [] : metadata.getNamed(name));
  metadata.addNamed(name);
  for (const node of new Set(added)) if (!present.has(node)) metadata.addNamed(name, node);
}
