// Questions about the kind of what a field holds.
import { type MDKind, MDNode } from "ir-core";
import { LOCAL_SCOPE_KINDS, SCOPE_KINDS, shapeOfNode, type Slot, slotsOf, TYPE_KINDS } from "ir-core/internal";

export const TYPES: readonly MDKind[] = TYPE_KINDS;
export const SCOPES: readonly MDKind[] = SCOPE_KINDS;
export const LOCAL_SCOPES: readonly MDKind[] = LOCAL_SCOPE_KINDS;

/** What can give a size or a bound at run time. */
export const COMPUTED: readonly MDKind[] = ["DILocalVariable", "DIGlobalVariable", "DIExpression"];

/** The kinds that have a DWARF tag: LLVM's `DINode`. */
export const DI_NODES: readonly MDKind[] = [
  ...SCOPE_KINDS,
  "GenericDINode",
  "DISubrange",
  "DIGenericSubrange",
  "DIEnumerator",
  "DITemplateTypeParameter",
  "DITemplateValueParameter",
  "DIGlobalVariable",
  "DILocalVariable",
  "DILabel",
  "DIObjCProperty",
  "DIImportedEntity",
];

/** A node that has passed `isKind`. Being its own type, it keeps a failed test from ruling out all nodes. */
type CheckedNode = MDNode & { readonly isChecked: true };

/** Whether `slot` is a live node of one of `kinds`. */
export function isKind(slot: unknown, kinds: readonly MDKind[]): slot is CheckedNode {
  return slot instanceof MDNode && kinds.includes(shapeOfNode(slot).kind);
}

/** Whether `slot` is empty, or a node of one of `kinds`. */
export function absentOr(slot: Slot, kinds: readonly MDKind[]): boolean {
  return slot === null || isKind(slot, kinds);
}

/** The elements of `slot` if it is a tuple, and otherwise none. */
export function elementsOf(slot: Slot): readonly Slot[] {
  return isKind(slot, ["tuple"]) ? slotsOf(slot) : [];
}

/** Unless `slot` is empty or a tuple whose elements pass `test`, the message that says which it fails. */
export function listProblem(
  slot: Slot,
  notList: string,
  badElement: string,
  test: (element: Slot) => boolean,
): string | undefined {
  if (slot === null) return undefined;
  if (!isKind(slot, ["tuple"])) return notList;
  return slotsOf(slot).every(test) ? undefined : badElement;
}
