// What a version of LLVM demands of globals, apart from their types and attachments.
import { GlobalAlias, GlobalIFunc, type GlobalValue, GlobalVariable, IRFunction } from "ir-core";
import { callingConvNumberOf, isScalable, layoutOf } from "ir-core/internal";
import type { Feature } from "./differences";

/** A feature of globals, and whether a global uses it. */
export type GlobalRule = readonly [feature: Feature, isUsedBy: (global: GlobalValue) => boolean];

/** The features of globals that some version refuses. */
export const GLOBAL_RULES: readonly GlobalRule[] = [
  ["code_model", (global) => global instanceof GlobalVariable && global.codeModel !== undefined],
  ["an ifunc outside address space 0", (global) => global instanceof GlobalIFunc && global.addressSpace !== 0],
  [
    "an available_externally alias",
    (global) => global instanceof GlobalAlias && global.linkage === "available_externally",
  ],
  ["a variable as large as its address space", (global) => global instanceof GlobalVariable && isTooLarge(global)],
  [
    '"alloc-variant-zeroed" with another calling convention',
    (global) => global instanceof IRFunction && hasUnlikeVariant(global as IRFunction),
  ],
  [
    '"modular-format" without a format parameter or a name',
    (global) => global instanceof IRFunction && hasPartialFormat(global as IRFunction),
  ],
  [
    '"modular-format" for a va_list',
    (global) => global instanceof IRFunction && formatPartsOf(global as IRFunction)?.[2] === "0",
  ],
];

function isTooLarge({ valueType, addressSpace, parent }: GlobalVariable): boolean {
  if (!valueType.isSized || isScalable(valueType)) return false;
  const layout = layoutOf(parent);
  return layout.getTypeAllocSize(valueType) >= 2 ** layout.getIndexSizeInBits(addressSpace);
}

function hasUnlikeVariant(fn: IRFunction): boolean {
  const name = fn.attributes.fn.get("alloc-variant-zeroed");
  const variant = name === undefined ? undefined : fn.parent?.getFunction(name);
  return variant !== undefined && callingConvNumberOf(variant) !== callingConvNumberOf(fn);
}

/** The kind of format, its parameter, that of the first argument (0 for a `va_list`), and two names of functions. */
function formatPartsOf(fn: IRFunction): string[] | undefined {
  return fn.attributes.fn.get("modular-format")?.split(",");
}

function hasPartialFormat(fn: IRFunction): boolean {
  const parts = formatPartsOf(fn);
  if (parts === undefined) return false;
  const [, index, , modular, whole] = parts;
  const { params, varArg } = fn.functionType;
  return !/^0*[1-9]\d*$/.test(index) || Number(index) > params.length + Number(varArg) || !modular || !whole;
}
