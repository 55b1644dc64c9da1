// Arm's AAPCS for 32 bits, section 6.5, in the variant with float registers. A variadic function uses none of those.
import { i32, i64, intType, ptr } from "ir-core";
import type { CType } from "../types/c-type";
import { type Convention, extended, NOTHING, type Passing, recast, REFERENCE, VARIADIC_VECTOR } from "./convention";
import { homogeneous, homogeneousType, isComposite, isEmpty, wordsFor } from "./shapes";
import { nextInMemory, nowhere } from "./slots";

/** A larger struct travels in the same way, but is copied as bytes and not as one IR value. */
const MAX_WORDS_SIZE = 64;

/** The convention of `gnueabihf` and `musleabihf`. */
export const arm: Convention = {
  classify: ({ result, args, varArg }) => ({
    result: resultPassing(result, !varArg),
    args: args.map((type) => passing(type, !varArg)),
  }),
  // This `va_list` is a struct in C too, and is passed as one.
  vaList: { next: ptr },
  variadicProblem: ({ kind }) => (kind === "vector" ? VARIADIC_VECTOR : undefined),
  vaArg(b, list, type) {
    if (isEmpty(type)) return nowhere(b, type);
    return nextInMemory(b, list.field("next"), type, { slot: 4, align: naturalAlign(type) });
  },
};

/** The alignment of an argument. What a struct asks for as a whole does not count. */
function naturalAlign(type: CType): number {
  return type._memberAlign >= 8 ? 8 : 4;
}

function passing(type: CType, usesFloatRegisters: boolean): Passing {
  if (type.kind === "vector" && type.size <= 4) return recast(i32);
  if (!isComposite(type)) return extended(type);
  if (isEmpty(type)) return NOTHING;
  const floats = usesFloatRegisters ? homogeneous(type) : undefined;
  const align = naturalAlign(type);
  if (floats !== undefined) {
    return recast(homogeneousType(type, floats), type._memberAlign > floats.base.align ? align : undefined);
  }
  return type.size > MAX_WORDS_SIZE ? { kind: "stack", align } : recast(wordsFor(type, align === 8 ? i64 : i32));
}

function resultPassing(type: CType, usesFloatRegisters: boolean): Passing {
  if (!isComposite(type)) return type.size > 16 ? REFERENCE : extended(type);
  if (isEmpty(type)) return NOTHING;
  const floats = usesFloatRegisters ? homogeneous(type) : undefined;
  if (floats !== undefined) return recast(homogeneousType(type, floats));
  return type.size > 4 ? REFERENCE : recast(intType(type.size === 3 ? 32 : 8 * type.size));
}
