import { IRError, show } from "../errors";
import type { GlobalObject } from "../globals/global-value";
import type { Module } from "../globals/module";
import type { Instruction } from "../instructions/instruction";
import { compareMetadataKinds } from "../metadata/attachment-kinds";
import { MDNode } from "../metadata/node";
import { checkText } from "../text/bytes";
import { findRare, ownRare } from "../values/rare-data";

/** A metadata node attached to an instruction or global, with its kind: `["tbaa", node]` is `!tbaa !0`. */
export type Attachment = readonly [kind: string, node: MDNode];

/** The attachments, if there are any, without an instruction's debug location. Use each node's `resolved`. */
export function attachmentsOf(owner: Instruction | GlobalObject): readonly Attachment[] | undefined {
  return findRare(owner)?.attachments;
}

/** Sets what `attachmentsOf` gives, without checks. The list is in printing order, and may be shared. */
export function storeAttachments(owner: Instruction | GlobalObject, list: readonly Attachment[] | undefined): void {
  if (list !== attachmentsOf(owner)) ownRare(owner).attachments = list;
}

/** Throws unless `node` is a metadata node that can be used in `module`. */
export function checkNode(operation: string, node: MDNode, module: Module | undefined): void {
  if (!(node instanceof MDNode)) throw new IRError(`${operation}: expected a metadata node, got ${show(node)}`);
  if (module !== undefined && node.module !== module) {
    throw new IRError(`${operation}: the metadata node belongs to another module, "${node.module.name}"`);
  }
}

/** Returns `kind` if it can be the kind of an attachment. */
export function checkKind(operation: string, kind: string): string {
  if (kind === "") throw new IRError(`${operation}: the kind cannot be empty`);
  return checkText(`${operation}: the kind`, kind);
}

/** A new list with one more attachment, in printing order. */
export function withAttachment(list: readonly Attachment[] | undefined, kind: string, node: MDNode): Attachment[] {
  if (list === undefined) return [[kind, node]];
  return list.concat([[kind, node]]).sort((a, b) => compareMetadataKinds(a[0], b[0]));
}

/** A new list in which `node`, or nothing, is the only attachment of its kind. An empty list is `undefined`. */
export function replaceAttachment(
  list: readonly Attachment[] | undefined,
  kind: string,
  node: MDNode | undefined,
): Attachment[] | undefined {
  const others = list?.filter((attachment) => attachment[0] !== kind);
  const rest = others?.length ? others : undefined;
  return node === undefined ? rest : withAttachment(rest, kind, node);
}

/** The first node of a kind. */
export function findAttachment(list: readonly Attachment[] | undefined, kind: string): MDNode | undefined {
  return list?.find((attachment) => attachment[0] === kind)?.[1].resolved;
}

/** A copy of `list` in which each node is the one that stands for it now. */
export function resolvedAttachments(list: readonly Attachment[] | undefined): Attachment[] {
  return list === undefined ? [] : list.map(([kind, node]) => [kind, node.resolved]);
}
