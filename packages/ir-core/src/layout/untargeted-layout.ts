import { IRError, show } from "../errors";
import { refuseSurplusArguments } from "../surplus-arguments";
import type { StructType, Type } from "../types/type";
import { DataLayout } from "./data-layout";
import { agreedAnswer, knownLayouts } from "./known-layouts";
import type { PointerSpec } from "./layout-spec";
import type { StructLayout } from "./struct-layout";

/**
 * The layout of a module that has none yet. Such a module gets that of the target that it is compiled for, so this
 * gives an answer only if the known targets agree on it. LLVM's defaults would be those of no real target.
 */
class UntargetedLayout extends DataLayout {
  override getTypeSizeInBits(type: Type): number {
    return answer(`the size of ${show(type)}`, (layout) => layout.getTypeSizeInBits(type));
  }

  override getTypeStoreSize(type: Type): number {
    return answer(`the size of ${show(type)}`, (layout) => layout.getTypeStoreSize(type));
  }

  override getTypeAllocSize(type: Type): number {
    return answer(`the size of ${show(type)}`, (layout) => layout.getTypeAllocSize(type));
  }

  override getABITypeAlign(type: Type): number {
    return answer(`the alignment of ${show(type)}`, (layout) => layout.getABITypeAlign(type));
  }

  override getPrefTypeAlign(type: Type): number {
    return answer(`the preferred alignment of ${show(type)}`, (layout) => layout.getPrefTypeAlign(type));
  }

  /** Four doubles lie alike everywhere, though their alignment differs. So that is refused only when it is read. */
  override getStructLayout(type: StructType): StructLayout {
    const ask = <A>(what: string, question: (fields: StructLayout) => A): A =>
      answer(`the ${what} of ${show(type)}`, (layout) => question(layout.getStructLayout(type)));
    ask("layout", (fields) => [...fields.memberOffsets, fields.sizeInBytes].join());
    return Object.create(knownLayouts()[0].getStructLayout(type), {
      alignment: { get: () => ask("alignment", (fields) => fields.alignment) },
      hasPadding: { get: () => ask("padding", (fields) => fields.hasPadding) },
    }) as StructLayout;
  }

  override getIndexedOffsetInType(type: Type, indices: readonly number[]): number {
    return answer(`this offset in ${show(type)}`, (layout) => layout.getIndexedOffsetInType(type, indices));
  }

  override isLegalInteger(bits: number): boolean {
    return answer(`whether i${show(bits)} is legal`, (layout) => layout.isLegalInteger(bits));
  }

  /** Every question about pointers comes here. */
  override _pointer(addressSpace?: number): PointerSpec {
    answer("the size of a pointer", (layout) => layout._pointer(addressSpace).bits);
    return super._pointer(addressSpace);
  }

  override isNonIntegralAddressSpace(addressSpace: number): boolean {
    return answer("whether these pointers are integral", (layout) => layout.isNonIntegralAddressSpace(addressSpace));
  }

  static {
    refuseSurplusArguments(this);
  }
}

let untargeted: DataLayout | undefined;

/** What `module.dataLayout` gives while the module has no layout. */
export function untargetedLayout(): DataLayout {
  return (untargeted ??= new UntargetedLayout());
}

function answer<A>(what: string, question: (layout: DataLayout) => A): A {
  const agreed = agreedAnswer(untargetedLayout(), question);
  if (agreed !== undefined) return agreed;
  throw new IRError(
    `${what} depends on the target, and the module has none, or none whose layout is known. Give it one, as in ` +
      "new Module(name, { target: hostTarget() }), set its dataLayout, or use the constants sizeOf, alignOf and offsetOf",
  );
}
