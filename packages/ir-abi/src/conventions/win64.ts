// Microsoft's x64 convention. A value of 1, 2, 4 or 8 bytes takes one slot, and any other is passed by reference.
import { i64, intType, vectorType } from "ir-core";
import type { CType } from "../types/c-type";
import { type Convention, DIRECT, extended, type Passing, recast, REFERENCE } from "./convention";
import { isComposite } from "./shapes";
import { nextInMemory, POINTER_LIST } from "./slots";
import { wideVectorProblem } from "./x86-64";

/** The convention of x86-64 on Windows, for MSVC and MinGW. */
export const win64: Convention = {
  classify: ({ result, args }) => ({ result: resultPassing(result), args: args.map(passing) }),
  // A struct that wraps a wide vector goes by reference, whatever the processor.
  problem: (type) => (type.kind === "vector" ? wideVectorProblem(type) : undefined),
  ...POINTER_LIST,
  vaArg: (b, list, type) =>
    nextInMemory(b, list.field("next"), type, { slot: 8, isReference: !fitsSlot(type) || isWidened(type) }),
};

function fitsSlot({ size }: CType): boolean {
  return [1, 2, 4, 8].includes(size);
}

/** LLVM widens a short vector to 16 bytes, and so passes it by reference too. */
function isWidened({ kind, length }: CType): boolean {
  return kind === "vector" && length! > 1;
}

function passing(type: CType): Passing {
  if (type.kind === "bool") return extended(type);
  if (type.kind === "void" || type.kind === "vector") return DIRECT;
  if (!fitsSlot(type)) return REFERENCE;
  return isComposite(type) ? recast(intType(8 * type.size)) : DIRECT;
}

function resultPassing(type: CType): Passing {
  return type.kind === "int" && type.size === 16 ? recast(vectorType(i64, 2)) : passing(type);
}
