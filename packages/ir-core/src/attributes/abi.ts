// The attributes that decide how a value travels between caller and callee. Both sides must have the same ones.
import type { AttributeSet } from "./attribute-set";
import type { AttributeKeyword } from "./table";

/** The ways to widen a narrow integer. A value has at most one. */
export const EXTENSION_KEYWORDS: readonly AttributeKeyword[] = ["zeroext", "signext", "noext"];

/** The ways to pass a pointer that say what it points to. A value has at most one. */
export const POINTEE_KEYWORDS: readonly AttributeKeyword[] = ["byval", "byref", "inalloca", "preallocated", "sret"];

/** Every attribute of a parameter or result that changes how it is passed, apart from `align`. */
// prettier-ignore
export const ABI_KEYWORDS: readonly AttributeKeyword[] = [
  ...EXTENSION_KEYWORDS, ...POINTEE_KEYWORDS, "inreg", "nest", "alignstack", "swiftself", "swiftasync", "swifterror",
];

/** Marks a call whose types a convention of C has chosen. By its types alone, `lint` could take it for one that has none. */
export const LOWERED_CALL = "c-lowered";

/** The attributes of a parameter or result that change how it is passed. */
export function abiAttributesOf(set: AttributeSet): AttributeSet {
  const isAligned = set.has("byval") || set.has("byref");
  return set.filter(
    ({ kind }) => kind !== "string" && (ABI_KEYWORDS.includes(kind) || (kind === "align" && isAligned)),
  );
}
