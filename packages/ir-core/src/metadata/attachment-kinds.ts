/** The kinds of attachment that LLVM numbers itself, in the order in which it prints them. */
// prettier-ignore
export const FIXED_METADATA_KINDS = [
  "dbg", "tbaa", "prof", "fpmath", "range", "tbaa.struct", "invariant.load", "alias.scope", "noalias", "nontemporal",
  "llvm.mem.parallel_loop_access", "nonnull", "dereferenceable", "dereferenceable_or_null", "make.implicit",
  "unpredictable", "invariant.group", "align", "llvm.loop", "type", "section_prefix", "absolute_symbol", "associated",
  "callees", "irr_loop", "llvm.access.group", "callback", "llvm.preserve.access.index", "vcall_visibility", "noundef",
  "annotation", "nosanitize", "func_sanitize", "exclude", "memprof", "callsite", "kcfi_type", "pcsections",
  "DIAssignID", "coro.outside.frame", "mmra", "noalias.addrspace", "callee_type", "nofree", "captures", "alloc_token",
  "implicit.ref",
] as const;

/** The kind of an attachment: one that LLVM knows, or any name of your own. */
export type MetadataKind = (typeof FIXED_METADATA_KINDS)[number] | (string & {});

let ranks: Map<string, number> | undefined;

/** LLVM's number for `kind`. All custom kinds get the number after the last fixed one. */
export function metadataKindRank(kind: string): number {
  ranks ??= new Map(FIXED_METADATA_KINDS.map((name, rank) => [name, rank]));
  return ranks.get(kind) ?? FIXED_METADATA_KINDS.length;
}

/** Orders fixed kinds as LLVM does, before the custom ones, which compare equal. */
export function compareMetadataKinds(a: string, b: string): number {
  return metadataKindRank(a) - metadataKindRank(b);
}
