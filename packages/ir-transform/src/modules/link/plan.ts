import { constNull, GlobalObject, type GlobalValue, GlobalVariable, type Module, type Value } from "ir-core";
import { allGlobalsOf, referenceText, refuse, Remapper, type TypeMapper } from "ir-core/internal";
import {
  comdatMembers,
  comdatOf,
  externalNamed,
  isDeclarationForLinker,
  isDiscardable,
  isLinkOnce,
  objectOf,
} from "../linkage";
import { mergedFlags, MODULE_FLAGS } from "./flags";
import { checkAppending, chooseComdat, conflict, sourcePrevails, type Survivor } from "./resolution";
import { structMapperFor } from "./structs";
import { targetConflict } from "./targets";

/** What a link will do. Making the plan finds every conflict and changes nothing, so carrying it out cannot fail. */
export class Plan {
  readonly types: TypeMapper;
  /** The destination's global for each of the source's that has the same external name. */
  readonly counterparts = new Map<GlobalValue, GlobalValue>();
  /** The destination's globals that lose their definitions, since the source's comdat prevails. */
  readonly displaced = new Set<GlobalValue>();
  /** The source's definitions that are linked. It grows as those that are linked only if they are used are met. */
  readonly linked = new Set<GlobalValue>();
  /** The variables, of either module, that lose their name but stay in a comdat that allows no deduplication. */
  readonly keptUnnamed: GlobalVariable[] = [];
  /** With `onlyNeeded`, the source's globals that the destination does not ask for. They affect nothing unless used. */
  readonly ignored = new Set<GlobalValue>();
  /** The source's private members of the comdats in which the destination prevails, apart from those with an alias. */
  readonly orphans = new Set<GlobalValue>();
  private readonly survivors = new Map<string, Survivor>();
  private readonly sourceComdats: Map<string, GlobalValue[]>;

  constructor(
    private readonly destination: Module,
    source: Module,
    private readonly onlyNeeded: boolean,
  ) {
    refuse("linkModules", targetConflict(destination, source));
    this.types = structMapperFor(destination, source);
    const globals = [...allGlobalsOf(source)];
    for (const global of globals) this.findCounterpart(global);
    // For comparing only: a global that the destination lacks becomes null.
    const missing = (value: Value): Value => this.counterparts.get(value as GlobalValue) ?? constNull(value.type);
    const trial = new Remapper(new Map(), { module: destination, types: this.types, missing });
    this.sourceComdats = comdatMembers(globals);
    this.chooseComdats(trial);
    for (const alias of source.aliases) this.orphans.delete(objectOf(alias)!);
    if (onlyNeeded) for (const global of globals) if (!this.isWanted(global)) this.ignored.add(global);
    for (const global of globals) if (this.isLinkedAnyway(global)) this.link(global);
    // Merging the flags throws if they conflict.
    const flags = (source.metadata.getNamed(MODULE_FLAGS) ?? []).map((flag) => trial.node(flag));
    mergedFlags(destination, flags);
  }

  /** Whether the definition of `global` is linked, now that something that is linked uses it. */
  need(global: GlobalValue): boolean {
    if (this.linked.has(global) || global.hasLocalLinkage) return true;
    const old = this.counterparts.get(global);
    if (global.isDeclaration || (old !== undefined && !this.isUndefined(old))) return false;
    if (isDiscardable(global) || this.onlyNeeded) this.link(global);
    return this.linked.has(global);
  }

  private findCounterpart(global: GlobalValue): void {
    const old = global.hasLocalLinkage ? undefined : externalNamed(this.destination, global.name);
    if (old === undefined) return;
    this.counterparts.set(global, old);
    const isAppending = [old, global].some(({ linkage }) => linkage === "appending");
    if (isAppending) checkAppending(old, global, this.types.type(global.valueType));
  }

  private chooseComdats(trial: Remapper): void {
    if (this.sourceComdats.size === 0) return;
    const present = comdatMembers(allGlobalsOf(this.destination));
    for (const [name, incoming] of this.sourceComdats) {
      const members = present.get(name) ?? [];
      const survivor =
        members.length === 0 ? "source" : chooseComdat(members[0], incoming[0], (constant) => trial.value(constant));
      this.survivors.set(name, survivor);
      if (survivor === "source") for (const member of members) this.displaced.add(member);
      if (survivor !== "destination") continue;
      for (const member of incoming) {
        if (member instanceof GlobalObject && member.linkage === "private") this.orphans.add(member);
      }
    }
  }

  private isWanted(global: GlobalValue): boolean {
    const old = this.counterparts.get(global);
    return global.linkage === "appending" || (old !== undefined && (old.isDeclaration || this.displaced.has(old)));
  }

  /** Whether the definition of `global` is linked even if nothing in the source uses it. */
  private isLinkedAnyway(global: GlobalValue): boolean {
    const old = this.counterparts.get(global);
    if (global.isDeclaration || this.ignored.has(global)) return false;
    const survivor = this.survivors.get(comdatOf(global)?.name ?? "");
    if (old === undefined) return survivor !== "destination" && !isDiscardable(global);
    if (survivor === "destination") return false;
    const prevails = this.prevails(global);
    if (survivor === "both") this.keepUnnamed(prevails ? old : global);
    return prevails;
  }

  private keepUnnamed(global: GlobalValue): void {
    if (global instanceof GlobalVariable) this.keptUnnamed.push(global);
    else throw conflict(`${referenceText(global)} is in both modules, in a comdat that allows no deduplication`);
  }

  private prevails(global: GlobalValue): boolean {
    const old = this.counterparts.get(global);
    return old === undefined || this.displaced.has(old) || sourcePrevails(old, global);
  }

  private isUndefined(old: GlobalValue): boolean {
    return isDeclarationForLinker(old) || this.displaced.has(old);
  }

  /** A comdat is linked as a whole, so `global` brings the members that nothing else would. */
  private link(global: GlobalValue): void {
    this.linked.add(global);
    const name = comdatOf(global)?.name ?? "";
    for (const member of this.sourceComdats.get(name) ?? [])
      if (isLinkOnce(member) && this.prevails(member)) this.linked.add(member);
    this.sourceComdats.delete(name);
  }
}
