// What can be known of a global's address before linking.
import type { GlobalObject, GlobalValue } from "../globals/global-value";
import { INTERPOSABLE_LINKAGES, type Linkage } from "../globals/keywords";
import type { DataLayout } from "../layout/data-layout";
import { layoutOf, possibleLayouts } from "../layout/known-layouts";
import { isSized } from "../types/queries";
import type { Type } from "../types/type";
import { ValueKind } from "../values/value-kind";

const REPLACEABLE: readonly Linkage[] = [...INTERPOSABLE_LINKAGES, "weak_odr", "linkonce_odr", "available_externally"];

/** Whether no other global can end up at the address of `global`. */
export function hasOwnAddress(global: GlobalValue): boolean {
  const { valueId, valueType } = global;
  if (valueId === ValueKind.GlobalAlias || global.isInterposable || global.unnamedAddr === "unnamed_addr") return false;
  return valueId !== ValueKind.GlobalVariable || (isSized(valueType) && !isEmpty(valueType));
}

function isEmpty(type: Type): boolean {
  if (type.kind === "array") return type.length === 0 || isEmpty(type.element);
  return type.kind === "struct" && type.elements.every(isEmpty);
}

/** The alignment that the address of `global` is sure to have. */
export function knownAlignment(global: GlobalValue, layout: DataLayout): number {
  const { align } = global as GlobalObject;
  if (global.valueId === ValueKind.Function) {
    const pointers = layout._spec.functionPointer;
    return pointers === undefined ? 1 : Math.max(pointers.align, pointers.followsFunction ? (align ?? 1) : 1);
  }
  if (global.valueId !== ValueKind.GlobalVariable) return 1;
  const type = global.valueType;
  if (align !== undefined || !isSized(type)) return align ?? 1;
  if (global.isDeclaration || REPLACEABLE.includes(global.linkage)) return layout.getABITypeAlign(type);
  // A back end puts a variable of more than 16 bytes on a 16-byte boundary.
  return Math.max(layout.getPrefTypeAlign(type), layout.getTypeSizeInBits(type) > 128 ? 16 : 1);
}

/** The alignment that `global` has on every target that its module may be compiled for. */
export function assumedAlignment(global: GlobalValue): number {
  if (global.parent === undefined) {
    return global.valueId === ValueKind.GlobalVariable ? ((global as GlobalObject).align ?? 1) : 1;
  }
  const alignments = possibleLayouts(layoutOf(global.parent)).map((layout) => {
    // LLVM's folder gives a function 4 unless the layout says otherwise.
    const isUnstated = global.valueId === ValueKind.Function && layout._spec.functionPointer === undefined;
    return isUnstated ? 4 : knownAlignment(global, layout);
  });
  return Math.min(...alignments);
}

/** Whether a pointer in `addressSpace` is a number that stays the same and tells all about it. */
export function hasNumericAddresses(layout: DataLayout, addressSpace: number): boolean {
  return !layout._pointer(addressSpace).isOpaqueToIntegers && !layout._spec.nonIntegralSpaces.has(addressSpace);
}
