import {
  type Constant,
  type DICompositeType,
  type DIDerivedType,
  type DIFields,
  type DIFile,
  type DIFlag,
  type DINode,
  type DIScope,
  type DIType,
  i32,
  i64,
  IRError,
  MDNode,
} from "ir-core";
import { checkArray, checkChoice, refuse } from "ir-core/internal";
import { type DIBits, DIBuilderBase, type DIList } from "./builder-base";
import { checkGiven, constantOrNull, fieldsProblem } from "./field-checks";
import type { DIOptions } from "./simple-types";

/** What a struct, class or union may have beside the arguments that make it. */
export type DIRecordOptions = DIOptions<"DICompositeType", (typeof RECORD_OPTIONS)[number]>;

/** What a forward declaration may have beside the arguments that make it. */
export type DIDeclarationOptions = DIOptions<"DICompositeType", (typeof DECLARATION_OPTIONS)[number]>;

/** The tags of the types that can be declared before they are defined. */
export type DIRecordTag = (typeof RECORD_TAGS)[number];

type Bound = number | bigint | DINode<"DILocalVariable" | "DIGlobalVariable" | "DIExpression">;

const RECORD_OPTIONS = [
  "runtimeLang",
  "vtableHolder",
  "templateParams",
  "identifier",
  "specification",
  "numExtraInhabitants",
] as const;

const DECLARATION_OPTIONS = ["runtimeLang", "size", "align", "identifier", "enumKind"] as const;
const ARRAY_OPTIONS = ["dataLocation", "associated", "allocated", "rank", "bitStride"] as const;
const RECORD_TAGS = [
  "DW_TAG_structure_type",
  "DW_TAG_class_type",
  "DW_TAG_union_type",
  "DW_TAG_enumeration_type",
] as const;

/** The part of `DIBuilder` that makes types with members. Sizes, alignments and offsets are in bits. */
export abstract class CompositeTypeMethods extends DIBuilderBase {
  /** A struct. For members that refer back to it, give no `elements` here and call `replaceArrays` later. */
  createStructType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    flags: readonly DIFlag[],
    derivedFrom: DIType | null,
    elements: DIList | null,
    options?: DIRecordOptions,
  ): DICompositeType {
    const place = this._place("createStructType", scope, file, line);
    const baseType = this._optional("createStructType", "type", derivedFrom);
    const fields = { ...place, name, size, align, flags, baseType, elements };
    return this.record("createStructType", { ...fields, tag: "DW_TAG_structure_type" }, options);
  }

  /** A class. */
  createClassType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    offset: DIBits,
    flags: readonly DIFlag[],
    derivedFrom: DIType | null,
    elements: DIList | null,
    options?: DIRecordOptions,
  ): DICompositeType {
    const place = this._place("createClassType", scope, file, line);
    const baseType = this._optional("createClassType", "type", derivedFrom);
    const fields = { ...place, name, size, align, offset, flags, baseType, elements };
    return this.record("createClassType", { ...fields, tag: "DW_TAG_class_type" }, options);
  }

  /** A union. */
  createUnionType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    flags: readonly DIFlag[],
    elements: DIList | null,
    options?: DIRecordOptions,
  ): DICompositeType {
    const fields = { ...this._place("createUnionType", scope, file, line), name, size, align, flags, elements };
    return this.record("createUnionType", { ...fields, tag: "DW_TAG_union_type" }, options);
  }

  /** A field of the struct, class or union `scope`. */
  createMemberType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    offset: DIBits,
    flags: readonly DIFlag[],
    type: DIType,
    options?: DIOptions<"DIDerivedType", "annotations">,
  ): DIDerivedType {
    checkGiven("createMemberType", options, ["annotations"]);
    const place = this._place("createMemberType", scope, file, line);
    const baseType = this._expect("createMemberType", "type", type);
    const fields = { ...options, ...place, name, size, align, offset, flags, baseType };
    return this._node("DIDerivedType", { ...fields, tag: "DW_TAG_member" });
  }

  /** A bit field, which lies in the storage unit that starts at `storageOffset`. */
  createBitFieldMemberType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    offset: DIBits,
    storageOffset: DIBits,
    flags: readonly DIFlag[],
    type: DIType,
  ): DIDerivedType {
    checkArray("createBitFieldMemberType: the flags", flags);
    return this._node("DIDerivedType", {
      ...this._place("createBitFieldMemberType", scope, file, line),
      tag: "DW_TAG_member",
      name,
      size,
      offset,
      flags: [...flags, "DIFlagBitField"],
      baseType: this._expect("createBitFieldMemberType", "type", type),
      extraData: i64.const(storageOffset),
    });
  }

  /** A static member, with its `value` if it is a constant. DWARF 5 gives it the tag `DW_TAG_variable`. */
  createStaticMemberType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    type: DIType,
    flags: readonly DIFlag[],
    value: Constant | null,
    tag: "DW_TAG_member" | "DW_TAG_variable",
  ): DIDerivedType {
    checkArray("createStaticMemberType: the flags", flags);
    return this._node("DIDerivedType", {
      ...this._place("createStaticMemberType", scope, file, line),
      tag: checkChoice("createStaticMemberType: the tag", tag, ["DW_TAG_member", "DW_TAG_variable"] as const),
      name,
      flags: [...flags, "DIFlagStaticMember"],
      baseType: this._expect("createStaticMemberType", "type", type),
      extraData: constantOrNull("createStaticMemberType", value),
    });
  }

  /** The element of `type` that says that it derives from `base`. */
  createInheritance(
    type: DIType,
    base: DIType,
    offset: DIBits,
    vbPtrOffset?: number,
    flags?: readonly DIFlag[],
  ): DIDerivedType {
    const [scope, baseType] = [type, base].map((node) => this._expect("createInheritance", "type", node));
    const extraData = i32.const(vbPtrOffset === undefined ? 0 : vbPtrOffset);
    return this._node("DIDerivedType", { tag: "DW_TAG_inheritance", scope, baseType, offset, flags, extraData });
  }

  /** The part of a struct that holds one of several variants, as `discriminator`, a member, selects. */
  createVariantPart(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    flags: readonly DIFlag[],
    discriminator: DIDerivedType | null,
    elements: DIList | null,
    options?: DIOptions<"DICompositeType", "identifier">,
  ): DICompositeType {
    const fields = { ...this._place("createVariantPart", scope, file, line), name, size, align, flags, elements };
    const member = this._optional("createVariantPart", "DIDerivedType", discriminator);
    return this.record("createVariantPart", { ...fields, tag: "DW_TAG_variant_part", discriminator: member }, options);
  }

  /** The variant that is active when the discriminator is `discriminant`, or by default if that is `null`. */
  createVariantMemberType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    offset: DIBits,
    discriminant: Constant | null,
    flags: readonly DIFlag[],
    type: DIType,
  ): DIDerivedType {
    const place = this._place("createVariantMemberType", scope, file, line);
    const baseType = this._expect("createVariantMemberType", "type", type);
    const extraData = constantOrNull("createVariantMemberType", discriminant);
    const fields = { ...place, name, size, align, offset, flags, baseType, extraData };
    return this._node("DIDerivedType", { ...fields, tag: "DW_TAG_member" });
  }

  /** One value of an enumeration. */
  createEnumerator(name: string, value: number | bigint, options?: { isUnsigned?: boolean }): DINode<"DIEnumerator"> {
    checkGiven("createEnumerator", options, ["isUnsigned"]);
    return this._node("DIEnumerator", { ...options, name, value });
  }

  /** An enumeration. It is listed in the compile unit. `isScoped` is for C++'s `enum class`. */
  createEnumerationType(
    scope: DIScope | null,
    name: string,
    file: DIFile | null,
    line: number,
    size: DIBits,
    align: number,
    elements: DIList<DINode<"DIEnumerator">>,
    underlyingType: DIType | null,
    options?: DIOptions<"DICompositeType", "runtimeLang" | "identifier" | "enumKind"> & { isScoped?: boolean },
  ): DICompositeType {
    checkGiven("createEnumerationType", options, ["runtimeLang", "identifier", "enumKind", "isScoped"]);
    const unit = this._unit("createEnumerationType");
    const { isScoped, ...fields } = options ?? {};
    const type = this._node("DICompositeType", {
      ...fields,
      ...this._place("createEnumerationType", scope, file, line),
      tag: "DW_TAG_enumeration_type",
      name,
      size,
      align,
      flags: isScoped ? ["DIFlagEnumClass"] : [],
      elements: this._elements("createEnumerationType", elements),
      baseType: this._optional("createEnumerationType", "type", underlyingType),
    });
    return this._list(unit, "enums", type);
  }

  /** One dimension of an array: `count` elements, numbered from `lowerBound`. A count of -1 is unknown. */
  getOrCreateSubrange(lowerBound: Bound, count: Bound): DINode<"DISubrange"> {
    return this._node("DISubrange", { count, lowerBound });
  }

  /** An array of `element`, with a subrange for each dimension. */
  createArrayType(
    size: DIBits,
    align: number,
    element: DIType,
    subranges: DIList,
    options?: DIOptions<"DICompositeType", (typeof ARRAY_OPTIONS)[number]>,
  ): DICompositeType {
    checkGiven("createArrayType", options, ARRAY_OPTIONS);
    return this.array("createArrayType", { ...options, size, align }, element, subranges);
  }

  /** A SIMD vector of `element`, with one subrange. */
  createVectorType(size: DIBits, align: number, element: DIType, subranges: DIList): DICompositeType {
    const list = this._elements("createVectorType", subranges);
    const [first, ...others] = list instanceof MDNode ? list.operands : list;
    if (!(first instanceof MDNode && (first.is("DISubrange") || first.is("DISubrangeType"))) || others.length > 0) {
      throw new IRError("createVectorType: a vector has exactly one subrange");
    }
    return this.array("createVectorType", { size, align, flags: ["DIFlagVector"] }, element, subranges);
  }

  /** A type that is declared here and defined elsewhere, if at all. */
  createForwardDecl(
    tag: DIRecordTag,
    name: string,
    scope: DIScope | null,
    file: DIFile | null,
    line: number,
    options?: DIDeclarationOptions,
  ): DICompositeType {
    return this._node("DICompositeType", this.declaration("createForwardDecl", tag, name, scope, file, line, options));
  }

  /** A temporary for a type that is defined later, with `replaceTemporary`. Else `finalize` makes it a declaration. */
  createReplaceableCompositeType(
    tag: DIRecordTag,
    name: string,
    scope: DIScope | null,
    file: DIFile | null,
    line: number,
    options?: DIDeclarationOptions,
  ): DICompositeType {
    const fields = this.declaration("createReplaceableCompositeType", tag, name, scope, file, line, options);
    // This checks the fields now. The identifier is left out, so that the declaration does not claim it.
    this._node("DICompositeType", { ...fields, identifier: undefined });
    const temporary = this._md.temporary<"DICompositeType">();
    this._replaceable.set(temporary, fields);
    return temporary;
  }

  /** Gives `type` its members, and its template parameters if it has any. */
  replaceArrays(type: DICompositeType, elements: DIList, templateParams?: DIList): void {
    const fields = { elements: this._elements("replaceArrays", elements), ...(templateParams && { templateParams }) };
    refuse("replaceArrays", fieldsProblem("DICompositeType", fields));
    this._expect("replaceArrays", "DICompositeType", type).update(fields);
  }

  /** Names the class whose table of virtual methods `type` uses. */
  replaceVTableHolder(type: DICompositeType, holder: DIType): void {
    const vtableHolder = this._expect("replaceVTableHolder", "type", holder);
    this._expect("replaceVTableHolder", "DICompositeType", type).update({ vtableHolder });
  }

  private record(operation: string, fields: DIFields<"DICompositeType">, options?: DIRecordOptions): DICompositeType {
    checkGiven(operation, options, RECORD_OPTIONS);
    const elements = fields.elements === null ? null : this._elements(operation, fields.elements as DIList);
    return this._node("DICompositeType", { ...options, ...fields, elements });
  }

  private array(
    operation: string,
    fields: Partial<DIFields<"DICompositeType">>,
    element: DIType,
    subranges: DIList,
  ): DICompositeType {
    const baseType = this._expect(operation, "type", element);
    const elements = this._elements(operation, subranges);
    return this._node("DICompositeType", { ...fields, tag: "DW_TAG_array_type", baseType, elements });
  }

  private declaration(
    operation: string,
    tag: DIRecordTag,
    name: string,
    scope: DIScope | null,
    file: DIFile | null,
    line: number,
    options?: DIDeclarationOptions,
  ): DIFields<"DICompositeType"> {
    checkChoice(`${operation}: the tag`, tag, RECORD_TAGS);
    checkGiven(operation, options, DECLARATION_OPTIONS);
    return { ...options, ...this._place(operation, scope, file, line), tag, name, flags: ["DIFlagFwdDecl"] };
  }
}
