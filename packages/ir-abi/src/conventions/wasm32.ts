// WebAssembly's Basic C ABI. A struct that holds just one scalar travels as that, and any other through memory.
import type { CType } from "../types/c-type";
import { type Convention, extended, NOTHING, type Passing, recast, REFERENCE, VARIADIC_VECTOR } from "./convention";
import { isComposite, isEmpty, isEmptyMember, isRecord } from "./shapes";
import { nextInMemory, nowhere, POINTER_LIST } from "./slots";

/** The convention of wasm32, with or without WASI. */
export const wasm32: Convention = {
  classify: ({ result, args }) => ({
    result: asValue(result) ?? REFERENCE,
    args: args.map((type) => asValue(type) ?? { kind: "stack", align: type.align }),
  }),
  ...POINTER_LIST,
  variadicProblem: (type) => (soleElement(type)?.kind === "vector" ? VARIADIC_VECTOR : undefined),
  vaArg(b, list, type) {
    if (isEmpty(type)) return nowhere(b, type);
    const align = (soleElement(type) ?? type).align;
    return nextInMemory(b, list.field("next"), type, { slot: 4, align, isReference: asValue(type) === undefined });
  },
};

/** How `type` travels, unless that is through memory. */
function asValue(type: CType): Passing | undefined {
  if (!isComposite(type)) return extended(type);
  if (isEmpty(type)) return NOTHING;
  const element = soleElement(type);
  return element && recast(element.type);
}

/** The scalar or vector that fills all of `type`, however deep it is nested. */
function soleElement(type: CType): CType | undefined {
  if (type.kind === "array") return type.length === 1 ? soleElement(type.element!) : undefined;
  if (!isRecord(type)) return type.kind === "complex" ? undefined : type;
  const members = type.members.filter((member) => !isEmptyMember(member));
  const element = members.length === 1 ? soleElement(members[0].type) : undefined;
  return element?.size === type.size ? element : undefined;
}
