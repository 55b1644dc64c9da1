// Which of two globals or comdats of one name prevails. Nothing here changes a module.
import { type ComdatKind, type GlobalValue, GlobalVariable, IRError, type Module, type Value } from "ir-core";
import { exactAllocSizeOf, isSameValue, layoutOf, referenceText, show } from "ir-core/internal";
import { comdatOf, isDeclarationForLinker, isLinkOnce, isWeak, objectOf } from "../linkage";

/** The error for two modules that cannot be linked. */
export function conflict(problem: string): IRError {
  return new IRError(`linkModules: ${problem}`);
}

/** Whether the source's global takes the place of the destination's. Throws if both have a definition that must stay. */
export function sourcePrevails(old: GlobalValue, incoming: GlobalValue): boolean {
  if (old.linkage === "appending" || incoming.linkage === "appending") return true;
  if (isDeclarationForLinker(incoming)) {
    if (incoming.dllStorage === "dllimport") return isDeclarationForLinker(old);
    return old.linkage === "extern_weak" || (old.isDeclaration && !incoming.isDeclaration);
  }
  if (isDeclarationForLinker(old)) return true;
  if (incoming.linkage === "common") {
    return old.linkage === "common"
      ? sizeIn(old.parent!, incoming) > sizeIn(old.parent!, old)
      : isLinkOnce(old) || isWeak(old);
  }
  if (isLinkOnce(incoming) || isWeak(incoming)) return isLinkOnce(old) && isWeak(incoming);
  if (isLinkOnce(old) || isWeak(old) || old.linkage === "common") return true;
  throw conflict(
    `${referenceText(old)} is defined in both modules; make one definition internal or weak, or rename it`,
  );
}

function sizeIn(m: Module, { valueType }: GlobalValue): bigint {
  return exactAllocSizeOf(layoutOf(m), valueType);
}

/** Whose members of a comdat are kept. */
export type Survivor = "destination" | "source" | "both";

/**
 * Decides between two comdats of one name, given a member of each. `translate` gives the destination's form of one of
 * the source's constants.
 */
export function chooseComdat(old: GlobalValue, incoming: GlobalValue, translate: (constant: Value) => Value): Survivor {
  const { name, selectionKind } = comdatOf(old)!;
  const kind = commonKind(name, selectionKind, comdatOf(incoming)!.selectionKind);
  if (kind === "any") return "destination";
  if (kind === "nodeduplicate") return "both";
  const [oldLeader, newLeader] = [old, incoming].map(({ parent }) => leaderOf(parent!, name));
  const growth = sizeIn(incoming.parent!, newLeader) - sizeIn(old.parent!, oldLeader);
  if (kind === "largest") return growth > 0n ? "source" : "destination";
  if (kind === "samesize" && growth !== 0n)
    throw conflict(`the comdat ${show(name)} must have the same size in both modules`);
  const [a, b] = [oldLeader.initializer, newLeader.initializer];
  if (kind === "samesize" || (a && b ? isSameValue(a, translate(b)) : a === b)) return "destination";
  throw conflict(`the comdat ${show(name)} must have the same contents in both modules`);
}

function commonKind(name: string, a: ComdatKind, b: ComdatKind): ComdatKind {
  if (a === b) return a;
  if ([a, b].every((kind) => kind === "any" || kind === "largest")) return "largest";
  throw conflict(`the comdat ${show(name)} is ${a} in the destination, but ${b} in the source`);
}

/** The variable whose size and contents are those of the comdat. */
function leaderOf(m: Module, name: string): GlobalVariable {
  const named = m.getNamedValue(name);
  const leader = named && objectOf(named);
  if (leader instanceof GlobalVariable) return leader;
  throw conflict(`the comdat ${show(name)} is chosen by its data, so each module needs a variable of that name`);
}

/** The properties in which two appending variables of one name must agree. */
const APPENDING_KEYS = [
  "linkage",
  "constant",
  "align",
  "visibility",
  "unnamedAddr",
  "section",
  "addressSpace",
] as const;

/** Throws unless the elements of `incoming`, whose type becomes `type`, can be appended to those of `old`. */
export function checkAppending(old: GlobalValue, incoming: GlobalValue, type: GlobalValue["valueType"]): void {
  if (old.isDeclaration || incoming.isDeclaration) return;
  const differing = APPENDING_KEYS.find((key) => (old as GlobalVariable)[key] !== (incoming as GlobalVariable)[key]);
  const haveSameElements =
    old.valueType.kind === "array" && type.kind === "array" && old.valueType.element === type.element;
  if (differing === undefined && haveSameElements) return;
  throw conflict(
    `${referenceText(old)} cannot be appended to, since the modules differ in its ${differing ?? "element type"}`,
  );
}
