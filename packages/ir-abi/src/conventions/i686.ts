// The System V ABI for i386, section 2.2. Arguments lie on the stack in slots of 4 bytes, and a struct is returned
// through a hidden pointer.
import { i64 } from "ir-core";
import type { CType } from "../types/c-type";
import { type Convention, DISPUTED, extended, NOTHING, type Passing, recast, REFERENCE } from "./convention";
import { isComposite, isEmpty, isRecord, leavesOf } from "./shapes";
import { nextInMemory, nowhere, POINTER_LIST } from "./slots";

/** The convention of 32-bit x86 on Linux. */
export const i686: Convention = {
  classify: ({ result, args }) => ({ result: resultPassing(result), args: args.map(passing) }),
  problem,
  ...POINTER_LIST,
  vaArg(b, list, type) {
    if (isEmpty(type)) return nowhere(b, type);
    return nextInMemory(b, list.field("next"), type, { slot: 4 });
  },
};

function problem(type: CType): string | undefined {
  if (type.kind === "vector") return "where a vector travels on i686 depends on the processor; pass a pointer";
  // If alignment has made a union as large as all of its members together, clang passes only one of them.
  return type.kind === "union" && type.members.length > 1 && isLikeArguments(type) ? DISPUTED : undefined;
}

function passing(type: CType): Passing {
  if (!isComposite(type)) return extended(type);
  if (isEmpty(type)) return NOTHING;
  if (!isLikeArguments(type)) return { kind: "stack", align: 4 };
  return {
    kind: "pieces",
    pieces: leavesOf(type).map((leaf) => ({ type: leaf.type.type, offset: leaf.bitOffset / 8 })),
  };
}

/** Whether a small struct lies on the stack just as its fields would, which as separate arguments optimise better. */
function isLikeArguments({ size, members }: CType): boolean {
  const fillsSlots = ({ kind, element, size }: CType): boolean =>
    kind === "complex"
      ? fillsSlots(element!)
      : ["int", "float", "pointer"].includes(kind) && (size === 4 || size === 8);
  const total = members.reduce((sum, { type }) => sum + type.size, 0);
  return size <= 16 && total === size && members.every(({ type, bits }) => bits === undefined && fillsSlots(type));
}

function resultPassing(type: CType): Passing {
  if (type.kind === "complex") return type.size === 8 ? recast(i64) : REFERENCE;
  return isRecord(type) ? REFERENCE : extended(type);
}
