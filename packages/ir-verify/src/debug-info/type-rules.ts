// LLVM's rules for the nodes that describe types.
import { MDNode, type MDKind, Value } from "ir-core";
import {
  DI_FLAG_BITS as FLAG,
  DWARF_ENCODINGS as ATE,
  DWARF_TAGS as TAG,
  type Integer,
  type Slot,
  slotOf,
  slotsOf,
} from "ir-core/internal";
import type { Problem } from "../context";
import {
  computedSize,
  constantSize,
  expectConstantOr,
  expectKind,
  expectTag,
  file,
  hasFlags,
  type Positions,
  referenceFlags,
  scope,
  type Slots,
  templateParams,
} from "./fields";
import { absentOr, COMPUTED, elementsOf, isKind, listProblem, TYPES } from "./kinds";

const DERIVED_TAGS: readonly Slot[] = [
  TAG.typedef,
  TAG.pointer_type,
  TAG.ptr_to_member_type,
  TAG.reference_type,
  TAG.rvalue_reference_type,
  TAG.const_type,
  TAG.immutable_type,
  TAG.volatile_type,
  TAG.restrict_type,
  TAG.atomic_type,
  TAG.LLVM_ptrauth_type,
  TAG.member,
  TAG.inheritance,
  TAG.friend,
  TAG.set_type,
  TAG.template_alias,
];

const COMPOSITE_TAGS: readonly Slot[] = [
  TAG.array_type,
  TAG.structure_type,
  TAG.union_type,
  TAG.enumeration_type,
  TAG.class_type,
  TAG.variant_part,
  TAG.variant,
  TAG.namelist,
];

const SET_ENCODINGS: readonly Slot[] = [ATE.unsigned, ATE.signed, ATE.unsigned_char, ATE.signed_char, ATE.boolean];
const BOUND = "must be signed constant or DIVariable or DIExpression";
const ARRAY_FIELDS = ["dataLocation", "associated", "allocated", "rank"] as const;

export function subrange(slots: Slots, at: Positions<"DISubrange">): Problem {
  const count = slots[at.count];
  if (count !== null && slots[at.upperBound] !== null) return "Subrange can have any one of count or upperBound";
  return (
    expectConstantOr(slots[at.count], COMPUTED, `Count ${BOUND}`) ||
    (typeof count !== "object" && (count as Integer) < -1 && "invalid subrange count") ||
    expectConstantOr(slots[at.lowerBound], COMPUTED, `LowerBound ${BOUND}`) ||
    expectConstantOr(slots[at.upperBound], COMPUTED, `UpperBound ${BOUND}`) ||
    expectConstantOr(slots[at.stride], COMPUTED, `Stride ${BOUND}`)
  );
}

export function genericSubrange(slots: Slots, at: Positions<"DIGenericSubrange">): Problem {
  const has = (name: keyof typeof at): boolean => slots[at[name]] !== null;
  const bound = (name: keyof typeof at, title: string): Problem =>
    (slots[at[name]] instanceof Value && `${title} ${BOUND}`) ||
    expectConstantOr(slots[at[name]], COMPUTED, `${title} ${BOUND}`);
  return (
    (has("count") && has("upperBound") && "GenericSubrange can have any one of count or upperBound") ||
    bound("count", "Count") ||
    (!has("lowerBound") && "GenericSubrange must contain lowerBound") ||
    bound("lowerBound", "LowerBound") ||
    bound("upperBound", "UpperBound") ||
    (!has("stride") && "GenericSubrange must contain stride") ||
    bound("stride", "Stride")
  );
}

export function subrangeType(slots: Slots, at: Positions<"DISubrangeType">): Problem {
  const orMember: MDKind[] = [...COMPUTED, "DIDerivedType"];
  return (
    expectKind(slots[at.baseType], TYPES, "BaseType must be a type") ||
    expectConstantOr(slots[at.lowerBound], orMember, `LowerBound ${BOUND} or DIDerivedType`) ||
    expectConstantOr(slots[at.upperBound], orMember, `UpperBound ${BOUND} or DIDerivedType`) ||
    expectConstantOr(slots[at.stride], COMPUTED, `Stride ${BOUND}`) ||
    expectConstantOr(slots[at.bias], COMPUTED, `Bias ${BOUND}`) ||
    constantSize(slots[at.size])
  );
}

export function basicType(slots: Slots, at: Positions<"DIBasicType" | "DIFixedPointType">): Problem {
  return (
    expectTag(slots[at.tag], [TAG.base_type, TAG.unspecified_type, TAG.string_type]) || constantSize(slots[at.size])
  );
}

export function fixedPointType(slots: Slots, at: Positions<"DIFixedPointType">, node: MDNode): Problem {
  const encoding = slots[at.encoding];
  const problem =
    basicType(slots, at) ||
    expectTag(slots[at.tag], [TAG.base_type]) ||
    (encoding !== ATE.signed_fixed && encoding !== ATE.unsigned_fixed && "invalid encoding");
  if (problem || !node.is("DIFixedPointType")) return problem;
  if (node.fixedPointKind === "Rational") return node.factor !== 0 && "factor should be 0 for rationals";
  return (node.numerator !== 0 || node.denominator !== 0) && "numerator and denominator should be 0 for non-rationals";
}

export function derivedType(slots: Slots, at: Positions<"DIDerivedType">): Problem {
  const tag = slots[at.tag];
  const isStaticMember = tag === TAG.variable && hasFlags(slots[at.flags], FLAG.StaticMember);
  const isPointer = tag === TAG.pointer_type || tag === TAG.reference_type || tag === TAG.rvalue_reference_type;
  return (
    file(slots[at.file]) ||
    (!DERIVED_TAGS.includes(tag) && !isStaticMember && "invalid tag") ||
    extraData(slots[at.extraData], tag) ||
    (tag === TAG.set_type && !isSetBase(slots[at.baseType]) && "invalid set base type") ||
    scope(slots[at.scope]) ||
    expectKind(slots[at.baseType], TYPES, "invalid base type") ||
    (slots[at.dwarfAddressSpace] !== undefined &&
      !isPointer &&
      "DWARF address space only applies to pointer or reference types") ||
    computedSize(slots[at.size])
  );
}

function extraData(data: Slot, tag: Slot): Problem {
  if (data === null) return undefined;
  if (tag === TAG.ptr_to_member_type) return !absentOr(data, TYPES) && "invalid pointer to member type";
  if (tag === TAG.template_alias) return !absentOr(data, ["tuple"]) && "invalid template parameters";
  if (tag !== TAG.inheritance && tag !== TAG.member && tag !== TAG.variable) return undefined;
  if (!(data instanceof MDNode) || data.kind === "DIObjCProperty") return undefined;
  if (data.kind === "tuple" && slotsOf(data).length === 1 && slotsOf(data)[0] instanceof Value) return undefined;
  return "extraData must be ConstantAsMetadata, MDString, DIObjCProperty, or MDTuple with single ConstantAsMetadata operand";
}

function isSetBase(base: Slot): boolean {
  if (isKind(base, ["DICompositeType"])) return slotOf(base, "tag") === TAG.enumeration_type;
  if (isKind(base, ["DIBasicType", "DIFixedPointType"])) return SET_ENCODINGS.includes(slotOf(base, "encoding"));
  return absentOr(base, ["DISubrangeType"]);
}

export function compositeType(slots: Slots, at: Positions<"DICompositeType">): Problem {
  const elements = elementsOf(slots[at.elements]);
  const isVector = elements.length === 1 && isKind(elements[0], ["DISubrange", "DISubrangeType"]);
  return (
    file(slots[at.file]) ||
    expectTag(slots[at.tag], COMPOSITE_TAGS) ||
    scope(slots[at.scope]) ||
    expectKind(slots[at.baseType], TYPES, "invalid base type") ||
    expectKind(slots[at.elements], ["tuple"], "invalid composite elements") ||
    expectKind(slots[at.vtableHolder], TYPES, "invalid vtable holder") ||
    referenceFlags(slots[at.flags]) ||
    (hasFlags(slots[at.flags], FLAG.ReservedBit4) && "DIBlockByRefStruct on DICompositeType is no longer supported") ||
    (elements.includes(null) && "DISubprogram contains null entry in `elements` field") ||
    (hasFlags(slots[at.flags], FLAG.Vector) && !isVector && "invalid vector, expected one element of type subrange") ||
    templateParams(slots[at.templateParams]) ||
    fieldsOfTag(slots, at) ||
    computedSize(slots[at.size])
  );
}

/** Some fields of a composite type belong to one tag. */
function fieldsOfTag(slots: Slots, at: Positions<"DICompositeType">): Problem {
  const tag = slots[at.tag];
  const discriminator = slots[at.discriminator];
  if (discriminator !== null && !(tag === TAG.variant_part && isKind(discriminator, ["DIDerivedType"]))) {
    return "discriminator can only appear on variant part";
  }
  if (tag === TAG.array_type) return slots[at.baseType] === null && "array types must have a base type";
  const misplaced = ARRAY_FIELDS.find((name) => slots[at[name]] !== null);
  return misplaced && `${misplaced} can only appear in array type`;
}

export function subroutineType(slots: Slots, at: Positions<"DISubroutineType">): Problem {
  const isType = (element: Slot): boolean => absentOr(element, TYPES);
  return (
    listProblem(slots[at.types], "invalid composite elements", "invalid subroutine type ref", isType) ||
    referenceFlags(slots[at.flags])
  );
}
