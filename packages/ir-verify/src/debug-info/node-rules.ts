// LLVM's rules for each kind of specialised node. Each gives the first rule that a live node breaks, if any.
import { ConstantInt, type DIKind, MDNode, type MDKind, Value } from "ir-core";
import {
  DI_FLAG_BITS as FLAG,
  DWARF_ENCODINGS as ATE,
  DWARF_TAGS as TAG,
  type Integer,
  isValidExpression,
  shapeOfNode,
  type Slot,
  slotOf,
  slotsOf,
  SP_FLAG_BITS,
  subprogramOf,
} from "ir-core/internal";
import { fragmentProblem } from "./fragments";
import { absentOr, COMPUTED, DI_NODES, elementsOf, isKind, listProblem, LOCAL_SCOPES, SCOPES, TYPES } from "./kinds";

type Problem = string | false | undefined;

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
/** LLVM applies this rule only where it merges types by their identifiers: in `opt`, `llvm-link` and LTO. */
export const METHOD_IN_SHARED_TYPE = "definition subprograms cannot be nested within DICompositeType when enabling ODR";
const CHECKSUM_LENGTHS = [0, 32, 40, 64];
const BOUND = "must be signed constant or DIVariable or DIExpression";

/** `message`, if the field `name` is neither empty nor of one of `kinds`. */
function expectKind(node: MDNode, name: string, kinds: readonly MDKind[], message: string): Problem {
  return !absentOr(slotOf(node, name), kinds) && message;
}

/** `message`, if the field `name` is neither empty, a constant nor of one of `kinds`. */
function expectConstantOr(node: MDNode, name: string, kinds: readonly MDKind[], message: string): Problem {
  const slot = slotOf(node, name);
  return (typeof slot === "string" || slot instanceof MDNode) && !isKind(slot, kinds) && message;
}

function expectTag(node: MDNode, ...tags: readonly Slot[]): Problem {
  return !tags.includes(slotOf(node, "tag")) && "invalid tag";
}

function hasFlags(node: MDNode, flags: number): boolean {
  return ((slotOf(node, "flags") as number) & flags) === flags;
}

function isDefinition(subprogram: MDNode): boolean {
  return ((slotOf(subprogram, "spFlags") as number) & SP_FLAG_BITS.Definition) !== 0;
}

const file = (node: MDNode): Problem => expectKind(node, "file", ["DIFile"], "invalid file");
const scope = (node: MDNode, message = "invalid scope"): Problem => expectKind(node, "scope", SCOPES, message);
const typeRef = (node: MDNode): Problem => expectKind(node, "type", TYPES, "invalid type ref");
const constantSize = (node: MDNode): Problem => expectConstantOr(node, "size", [], "SizeInBits must be a constant");

const computedSize = (node: MDNode): Problem =>
  expectConstantOr(node, "size", COMPUTED, "SizeInBits must be a constant or DIVariable or DIExpression");

const referenceFlags = (node: MDNode): Problem =>
  (hasFlags(node, FLAG.LValueReference | FLAG.RValueReference) ||
    hasFlags(node, FLAG.TypePassByValue | FLAG.TypePassByReference)) &&
  "invalid reference flags";

const templateParams = (node: MDNode): Problem =>
  listProblem(slotOf(node, "templateParams"), "invalid template params", "invalid template parameter", (element) =>
    isKind(element, ["DITemplateTypeParameter", "DITemplateValueParameter"]),
  );

const macros = (list: Slot): Problem =>
  listProblem(list, "invalid macro list", "invalid macro ref", (macro) => isKind(macro, ["DIMacro", "DIMacroFile"]));

/** A local scope must be part of a function's definition, and not of the declaration in a class. */
function localScope(node: MDNode, message: string): Problem {
  const parent = slotOf(node, "scope");
  if (!isKind(parent, LOCAL_SCOPES)) return message;
  return parent.kind === "DISubprogram" && !isDefinition(parent) && "scope points into the type hierarchy";
}

function location(node: MDNode): Problem {
  if (!isKind(slotOf(node, "scope"), LOCAL_SCOPES)) return "location requires a valid scope";
  return expectKind(node, "inlinedAt", ["DILocation"], "inlined-at should be a location") || localScope(node, "");
}

function subrange(node: MDNode): Problem {
  const count = slotOf(node, "count");
  if (count !== null && slotOf(node, "upperBound") !== null) return "Subrange can have any one of count or upperBound";
  return (
    expectConstantOr(node, "count", COMPUTED, `Count ${BOUND}`) ||
    (typeof count !== "object" && (count as Integer) < -1 && "invalid subrange count") ||
    expectConstantOr(node, "lowerBound", COMPUTED, `LowerBound ${BOUND}`) ||
    expectConstantOr(node, "upperBound", COMPUTED, `UpperBound ${BOUND}`) ||
    expectConstantOr(node, "stride", COMPUTED, `Stride ${BOUND}`)
  );
}

function genericSubrange(node: MDNode): Problem {
  const has = (name: string): boolean => slotOf(node, name) !== null;
  const bound = (name: string, title: string): Problem =>
    (slotOf(node, name) instanceof Value && `${title} ${BOUND}`) ||
    expectConstantOr(node, name, COMPUTED, `${title} ${BOUND}`);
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

function subrangeType(node: MDNode): Problem {
  const orMember: MDKind[] = [...COMPUTED, "DIDerivedType"];
  return (
    expectKind(node, "baseType", TYPES, "BaseType must be a type") ||
    expectConstantOr(node, "lowerBound", orMember, `LowerBound ${BOUND} or DIDerivedType`) ||
    expectConstantOr(node, "upperBound", orMember, `UpperBound ${BOUND} or DIDerivedType`) ||
    expectConstantOr(node, "stride", COMPUTED, `Stride ${BOUND}`) ||
    expectConstantOr(node, "bias", COMPUTED, `Bias ${BOUND}`) ||
    constantSize(node)
  );
}

function basicType(node: MDNode): Problem {
  return expectTag(node, TAG.base_type, TAG.unspecified_type, TAG.string_type) || constantSize(node);
}

function fixedPointType(node: MDNode): Problem {
  const encoding = slotOf(node, "encoding");
  const problem =
    basicType(node) ||
    expectTag(node, TAG.base_type) ||
    (encoding !== ATE.signed_fixed && encoding !== ATE.unsigned_fixed && "invalid encoding");
  if (problem || !node.is("DIFixedPointType")) return problem;
  if (node.fixedPointKind === "Rational") return node.factor !== 0 && "factor should be 0 for rationals";
  return (node.numerator !== 0 || node.denominator !== 0) && "numerator and denominator should be 0 for non-rationals";
}

function derivedType(node: MDNode): Problem {
  const tag = slotOf(node, "tag");
  const isStaticMember = tag === TAG.variable && hasFlags(node, FLAG.StaticMember);
  const isPointer = tag === TAG.pointer_type || tag === TAG.reference_type || tag === TAG.rvalue_reference_type;
  return (
    file(node) ||
    (!DERIVED_TAGS.includes(tag) && !isStaticMember && "invalid tag") ||
    extraData(node) ||
    (tag === TAG.set_type && !isSetBase(slotOf(node, "baseType")) && "invalid set base type") ||
    scope(node) ||
    expectKind(node, "baseType", TYPES, "invalid base type") ||
    (slotOf(node, "dwarfAddressSpace") !== undefined &&
      !isPointer &&
      "DWARF address space only applies to pointer or reference types") ||
    computedSize(node)
  );
}

function extraData(node: MDNode): Problem {
  const data = slotOf(node, "extraData");
  if (data === null) return undefined;
  const tag = slotOf(node, "tag");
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

function compositeType(node: MDNode): Problem {
  const elements = elementsOf(slotOf(node, "elements"));
  const isVector = elements.length === 1 && isKind(elements[0], ["DISubrange", "DISubrangeType"]);
  return (
    file(node) ||
    expectTag(node, ...COMPOSITE_TAGS) ||
    scope(node) ||
    expectKind(node, "baseType", TYPES, "invalid base type") ||
    expectKind(node, "elements", ["tuple"], "invalid composite elements") ||
    expectKind(node, "vtableHolder", TYPES, "invalid vtable holder") ||
    referenceFlags(node) ||
    (hasFlags(node, FLAG.ReservedBit4) && "DIBlockByRefStruct on DICompositeType is no longer supported") ||
    (elements.includes(null) && "DISubprogram contains null entry in `elements` field") ||
    (hasFlags(node, FLAG.Vector) && !isVector && "invalid vector, expected one element of type subrange") ||
    templateParams(node) ||
    fieldsOfTag(node) ||
    computedSize(node)
  );
}

/** Some fields of a composite type belong to one tag. */
function fieldsOfTag(node: MDNode): Problem {
  const [tag, discriminator] = [slotOf(node, "tag"), slotOf(node, "discriminator")];
  if (discriminator !== null && !(tag === TAG.variant_part && isKind(discriminator, ["DIDerivedType"]))) {
    return "discriminator can only appear on variant part";
  }
  if (tag === TAG.array_type) return slotOf(node, "baseType") === null && "array types must have a base type";
  const misplaced = ["dataLocation", "associated", "allocated", "rank"].find((name) => slotOf(node, name) !== null);
  return misplaced && `${misplaced} can only appear in array type`;
}

function subroutineType(node: MDNode): Problem {
  const isType = (element: Slot): boolean => absentOr(element, TYPES);
  return (
    listProblem(slotOf(node, "types"), "invalid composite elements", "invalid subroutine type ref", isType) ||
    referenceFlags(node)
  );
}

function sourceFile(node: MDNode): Problem {
  const checksum = slotOf(node, "checksum") as string | undefined;
  if (checksum === undefined) return undefined;
  if (checksum.length !== CHECKSUM_LENGTHS[slotOf(node, "checksumKind") as number]) return "invalid checksum length";
  return /[^0-9a-f]/i.test(checksum) && "invalid checksum";
}

function compileUnit(node: MDNode): Problem {
  const unitFile = slotOf(node, "file");
  if (!isKind(unitFile, ["DIFile"])) return "invalid file";
  const isEnum = (type: Slot): boolean =>
    isKind(type, ["DICompositeType"]) && slotOf(type, "tag") === TAG.enumeration_type;
  const isRetained = (type: Slot): boolean =>
    isKind(type, TYPES) || (isKind(type, ["DISubprogram"]) && !isDefinition(type));
  const isGlobal = (global: Slot): boolean => isKind(global, ["DIGlobalVariableExpression"]);
  const isImport = (entity: Slot): boolean => isKind(entity, ["DIImportedEntity"]);
  return (
    (slotOf(unitFile, "filename") === "" && "invalid filename") ||
    listProblem(slotOf(node, "enums"), "invalid enum list", "invalid enum type", isEnum) ||
    listProblem(slotOf(node, "retainedTypes"), "invalid retained type list", "invalid retained type", isRetained) ||
    listProblem(slotOf(node, "globals"), "invalid global variable list", "invalid global variable ref", isGlobal) ||
    listProblem(slotOf(node, "imports"), "invalid imported entity list", "invalid imported entity ref", isImport) ||
    macros(slotOf(node, "macros"))
  );
}

function subprogram(node: MDNode): Problem {
  const declaration = slotOf(node, "declaration");
  const isDeclaration = isKind(declaration, ["DISubprogram"]) && !isDefinition(declaration);
  return (
    scope(node) ||
    file(node) ||
    (slotOf(node, "file") === null && slotOf(node, "line") !== 0 && "line specified with no file") ||
    expectKind(node, "type", ["DISubroutineType"], "invalid subroutine type") ||
    expectKind(node, "containingType", TYPES, "invalid containing type") ||
    templateParams(node) ||
    (declaration !== null && !isDeclaration && "invalid subprogram declaration") ||
    retainedNodes(node) ||
    referenceFlags(node) ||
    (isDefinition(node) ? subprogramDefinition(node) : subprogramDeclaration(node)) ||
    listProblem(slotOf(node, "thrownTypes"), "invalid thrown types list", "invalid thrown type", (type) =>
      isKind(type, TYPES),
    ) ||
    (hasFlags(node, FLAG.AllCallsDescribed) &&
      !isDefinition(node) &&
      "DIFlagAllCallsDescribed must be attached to a definition")
  );
}

function retainedNodes(node: MDNode): Problem {
  const list = slotOf(node, "retainedNodes");
  if (list === null) return undefined;
  if (!isKind(list, ["tuple"])) return "invalid retained nodes list";
  for (const retained of slotsOf(list)) {
    if (retained === null) return "nullptr in retained nodes";
    if (!isKind(retained, ["DILocalVariable", "DILabel", "DIImportedEntity"])) {
      return "invalid retained nodes, expected DILocalVariable, DILabel or DIImportedEntity";
    }
    const home = slotOf(retained, "scope");
    if (!isKind(home, LOCAL_SCOPES)) return "invalid retained nodes, retained node is not local";
    if (subprogramOf(home) !== node) return "invalid retained nodes, retained node does not belong to subprogram";
  }
  return undefined;
}

function subprogramDefinition(node: MDNode): Problem {
  const parent = slotOf(node, "scope");
  const isInSharedType = isKind(parent, ["DICompositeType"]) && slotOf(parent, "identifier") !== "";
  return (
    (slotOf(node, "unit") === null && "subprogram definitions must have a compile unit") ||
    expectKind(node, "unit", ["DICompileUnit"], "invalid unit type") ||
    (isInSharedType && slotOf(node, "declaration") === null && METHOD_IN_SHARED_TYPE)
  );
}

function subprogramDeclaration(node: MDNode): Problem {
  if (slotOf(node, "unit") !== null) return "subprogram declarations must not have a compile unit";
  return slotOf(node, "declaration") !== null && "subprogram declaration must not have a declaration field";
}

function globalVariable(node: MDNode): Problem {
  return (
    scope(node) ||
    file(node) ||
    typeRef(node) ||
    (slotOf(node, "isDefinition") === true && slotOf(node, "type") === null && "missing global variable type") ||
    expectKind(node, "declaration", ["DIDerivedType"], "invalid static data member declaration")
  );
}

function localVariable(node: MDNode): Problem {
  return (
    scope(node) ||
    file(node) ||
    typeRef(node) ||
    (!isKind(slotOf(node, "scope"), LOCAL_SCOPES) && "local variable requires a valid scope") ||
    (isKind(slotOf(node, "type"), ["DISubroutineType"]) && "invalid type")
  );
}

function globalVariableExpression(node: MDNode): Problem {
  const [variable, expression] = [slotOf(node, "var"), slotOf(node, "expr")];
  if (!isKind(variable, ["DIGlobalVariable"])) return "missing variable";
  if (!absentOr(expression, ["DIExpression"])) return "invalid expression";
  return expression instanceof MDNode && fragmentProblem(variable, expression);
}

function macro(node: MDNode): Problem {
  if (!node.is("DIMacro")) return undefined;
  if (node.type !== "DW_MACINFO_define" && node.type !== "DW_MACINFO_undef") return "invalid macinfo type";
  return node.name === "" && "anonymous macro";
}

/** The one property of a loop that LLVM checks, wherever it stands. */
function tripCount(property: MDNode): string | undefined {
  const [, count, ...excess] = slotsOf(property);
  if (count === undefined || excess.length > 0) return "Expected two operands";
  if (count instanceof ConstantInt && count.type.bits <= 32) return undefined;
  return "Expected second operand to be an integer constant of type i32 or smaller";
}

const RULES: Readonly<Record<DIKind, (node: MDNode) => Problem>> = {
  DIExpression: (node) => !isValidExpression(slotsOf(node) as Integer[]) && "invalid expression",
  DILocation: location,
  DIAssignID: () => undefined,
  GenericDINode: (node) => slotOf(node, "tag") === 0 && "invalid tag",
  DISubrange: subrange,
  DIGenericSubrange: genericSubrange,
  DIEnumerator: () => undefined,
  DIBasicType: basicType,
  DIFixedPointType: fixedPointType,
  DIStringType: (node) => expectTag(node, TAG.string_type),
  DISubrangeType: subrangeType,
  DIDerivedType: derivedType,
  DICompositeType: compositeType,
  DISubroutineType: subroutineType,
  DIFile: sourceFile,
  DICompileUnit: compileUnit,
  DISubprogram: subprogram,
  DILexicalBlock: (node) =>
    localScope(node, "invalid local scope") ||
    (slotOf(node, "line") === 0 && slotOf(node, "column") !== 0 && "cannot have column info without line info"),
  DILexicalBlockFile: (node) => localScope(node, "invalid local scope"),
  DINamespace: (node) => scope(node, "invalid scope ref"),
  DICommonBlock: (node) =>
    scope(node, "invalid scope ref") || expectKind(node, "declaration", ["DIGlobalVariable"], "invalid declaration"),
  DIMacro: macro,
  DIMacroFile: (node) =>
    (node.is("DIMacroFile") && node.type !== "DW_MACINFO_start_file" && "invalid macinfo type") ||
    file(node) ||
    macros(slotOf(node, "nodes")),
  DIModule: (node) => slotOf(node, "name") === "" && "anonymous module",
  DITemplateTypeParameter: typeRef,
  DITemplateValueParameter: (node) =>
    typeRef(node) ||
    expectTag(node, TAG.template_value_parameter, TAG.GNU_template_template_param, TAG.GNU_template_parameter_pack),
  DIGlobalVariable: globalVariable,
  DILocalVariable: localVariable,
  DILabel: (node) =>
    scope(node) || file(node) || (!isKind(slotOf(node, "scope"), LOCAL_SCOPES) && "label requires a valid scope"),
  DIGlobalVariableExpression: globalVariableExpression,
  DIObjCProperty: (node) => typeRef(node) || file(node),
  DIImportedEntity: (node) =>
    expectTag(node, TAG.imported_module, TAG.imported_declaration) ||
    scope(node, "invalid scope for imported entity") ||
    expectKind(node, "entity", DI_NODES, "invalid imported entity"),
};

/** The first rule that a live node breaks by its own fields, if any. */
export function nodeRuleProblem(node: MDNode): string | undefined {
  const { kind } = shapeOfNode(node);
  if (kind === "tuple") return slotsOf(node)[0] === "llvm.loop.estimated_trip_count" ? tripCount(node) : undefined;
  return kind === "temporary" ? "Expected no forward declarations!" : RULES[kind](node) || undefined;
}
