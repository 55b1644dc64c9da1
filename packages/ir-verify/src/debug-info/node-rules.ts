// LLVM's rules for each kind of specialised node. Each gives the first rule that a live node breaks, if any.
import { ConstantInt, type DIKind, MDNode, type MDKind, Value } from "ir-core";
import {
  DI_FLAG_BITS as FLAG,
  DWARF_ENCODINGS as ATE,
  DWARF_TAGS as TAG,
  type Integer,
  isValidExpression,
  type Slot,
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
const CHECKSUM_LENGTHS = [0, 32, 40, 64];
const BOUND = "must be signed constant or DIVariable or DIExpression";

/** `message`, if the field `name` is neither empty nor of one of `kinds`. */
function expectKind(node: MDNode, name: string, kinds: readonly MDKind[], message: string): Problem {
  return !absentOr(node._raw(name), kinds) && message;
}

/** `message`, if the field `name` is neither empty, a constant nor of one of `kinds`. */
function expectConstantOr(node: MDNode, name: string, kinds: readonly MDKind[], message: string): Problem {
  const slot = node._raw(name);
  return (typeof slot === "string" || slot instanceof MDNode) && !isKind(slot, kinds) && message;
}

function expectTag(node: MDNode, ...tags: readonly Slot[]): Problem {
  return !tags.includes(node._raw("tag")) && "invalid tag";
}

function hasFlags(node: MDNode, flags: number): boolean {
  return ((node._raw("flags") as number) & flags) === flags;
}

function isDefinition(subprogram: MDNode): boolean {
  return ((subprogram._raw("spFlags") as number) & SP_FLAG_BITS.Definition) !== 0;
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
  listProblem(node._raw("templateParams"), "invalid template params", "invalid template parameter", (element) =>
    isKind(element, ["DITemplateTypeParameter", "DITemplateValueParameter"]),
  );

const macros = (list: Slot): Problem =>
  listProblem(list, "invalid macro list", "invalid macro ref", (macro) => isKind(macro, ["DIMacro", "DIMacroFile"]));

/** A local scope must be part of a function's definition, and not of the declaration in a class. */
function localScope(node: MDNode, message: string): Problem {
  const parent = node._raw("scope");
  if (!isKind(parent, LOCAL_SCOPES)) return message;
  return parent.kind === "DISubprogram" && !isDefinition(parent) && "scope points into the type hierarchy";
}

function location(node: MDNode): Problem {
  if (!isKind(node._raw("scope"), LOCAL_SCOPES)) return "location requires a valid scope";
  return expectKind(node, "inlinedAt", ["DILocation"], "inlined-at should be a location") || localScope(node, "");
}

function subrange(node: MDNode): Problem {
  const count = node._raw("count");
  if (count !== null && node._raw("upperBound") !== null) return "Subrange can have any one of count or upperBound";
  return (
    expectConstantOr(node, "count", COMPUTED, `Count ${BOUND}`) ||
    (typeof count !== "object" && (count as Integer) < -1 && "invalid subrange count") ||
    expectConstantOr(node, "lowerBound", COMPUTED, `LowerBound ${BOUND}`) ||
    expectConstantOr(node, "upperBound", COMPUTED, `UpperBound ${BOUND}`) ||
    expectConstantOr(node, "stride", COMPUTED, `Stride ${BOUND}`)
  );
}

function genericSubrange(node: MDNode): Problem {
  const has = (name: string): boolean => node._raw(name) !== null;
  const bound = (name: string, title: string): Problem =>
    (node._raw(name) instanceof Value && `${title} ${BOUND}`) ||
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
  const encoding = node._raw("encoding");
  const problem =
    basicType(node) ||
    expectTag(node, TAG.base_type) ||
    (encoding !== ATE.signed_fixed && encoding !== ATE.unsigned_fixed && "invalid encoding");
  if (problem || !node.is("DIFixedPointType")) return problem;
  if (node.fixedPointKind === "Rational") return node.factor !== 0 && "factor should be 0 for rationals";
  return (node.numerator !== 0 || node.denominator !== 0) && "numerator and denominator should be 0 for non-rationals";
}

function derivedType(node: MDNode): Problem {
  const tag = node._raw("tag");
  const isStaticMember = tag === TAG.variable && hasFlags(node, FLAG.StaticMember);
  const isPointer = tag === TAG.pointer_type || tag === TAG.reference_type || tag === TAG.rvalue_reference_type;
  return (
    file(node) ||
    (!DERIVED_TAGS.includes(tag) && !isStaticMember && "invalid tag") ||
    extraData(node) ||
    (tag === TAG.set_type && !isSetBase(node._raw("baseType")) && "invalid set base type") ||
    scope(node) ||
    expectKind(node, "baseType", TYPES, "invalid base type") ||
    (node._raw("dwarfAddressSpace") !== undefined &&
      !isPointer &&
      "DWARF address space only applies to pointer or reference types") ||
    computedSize(node)
  );
}

function extraData(node: MDNode): Problem {
  const [tag, data] = [node._raw("tag"), node._raw("extraData")];
  if (tag === TAG.ptr_to_member_type) return !absentOr(data, TYPES) && "invalid pointer to member type";
  if (tag === TAG.template_alias) return !absentOr(data, ["tuple"]) && "invalid template parameters";
  if (tag !== TAG.inheritance && tag !== TAG.member && tag !== TAG.variable) return undefined;
  if (!(data instanceof MDNode) || data.kind === "DIObjCProperty") return undefined;
  if (data.kind === "tuple" && data._slots.length === 1 && data._slots[0] instanceof Value) return undefined;
  return "extraData must be ConstantAsMetadata, MDString, DIObjCProperty, or MDTuple with single ConstantAsMetadata operand";
}

function isSetBase(base: Slot): boolean {
  if (isKind(base, ["DICompositeType"])) return base._raw("tag") === TAG.enumeration_type;
  if (isKind(base, ["DIBasicType", "DIFixedPointType"])) return SET_ENCODINGS.includes(base._raw("encoding"));
  return absentOr(base, ["DISubrangeType"]);
}

function compositeType(node: MDNode): Problem {
  const elements = elementsOf(node._raw("elements"));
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
  const [tag, discriminator] = [node._raw("tag"), node._raw("discriminator")];
  if (discriminator !== null && !(tag === TAG.variant_part && isKind(discriminator, ["DIDerivedType"]))) {
    return "discriminator can only appear on variant part";
  }
  if (tag === TAG.array_type) return node._raw("baseType") === null && "array types must have a base type";
  const misplaced = ["dataLocation", "associated", "allocated", "rank"].find((name) => node._raw(name) !== null);
  return misplaced && `${misplaced} can only appear in array type`;
}

function subroutineType(node: MDNode): Problem {
  const isType = (element: Slot): boolean => absentOr(element, TYPES);
  return (
    listProblem(node._raw("types"), "invalid composite elements", "invalid subroutine type ref", isType) ||
    referenceFlags(node)
  );
}

function sourceFile(node: MDNode): Problem {
  const checksum = node._raw("checksum") as string | undefined;
  if (checksum === undefined) return undefined;
  if (checksum.length !== CHECKSUM_LENGTHS[node._raw("checksumKind") as number]) return "invalid checksum length";
  return /[^0-9a-f]/i.test(checksum) && "invalid checksum";
}

function compileUnit(node: MDNode): Problem {
  const unitFile = node._raw("file");
  if (!isKind(unitFile, ["DIFile"])) return "invalid file";
  const isEnum = (type: Slot): boolean =>
    isKind(type, ["DICompositeType"]) && type._raw("tag") === TAG.enumeration_type;
  const isRetained = (type: Slot): boolean =>
    isKind(type, TYPES) || (isKind(type, ["DISubprogram"]) && !isDefinition(type));
  const isGlobal = (global: Slot): boolean => isKind(global, ["DIGlobalVariableExpression"]);
  const isImport = (entity: Slot): boolean => isKind(entity, ["DIImportedEntity"]);
  return (
    (unitFile._raw("filename") === "" && "invalid filename") ||
    listProblem(node._raw("enums"), "invalid enum list", "invalid enum type", isEnum) ||
    listProblem(node._raw("retainedTypes"), "invalid retained type list", "invalid retained type", isRetained) ||
    listProblem(node._raw("globals"), "invalid global variable list", "invalid global variable ref", isGlobal) ||
    listProblem(node._raw("imports"), "invalid imported entity list", "invalid imported entity ref", isImport) ||
    macros(node._raw("macros"))
  );
}

function subprogram(node: MDNode): Problem {
  const declaration = node._raw("declaration");
  const isDeclaration = isKind(declaration, ["DISubprogram"]) && !isDefinition(declaration);
  return (
    scope(node) ||
    file(node) ||
    (node._raw("file") === null && node._raw("line") !== 0 && "line specified with no file") ||
    expectKind(node, "type", ["DISubroutineType"], "invalid subroutine type") ||
    expectKind(node, "containingType", TYPES, "invalid containing type") ||
    templateParams(node) ||
    (declaration !== null && !isDeclaration && "invalid subprogram declaration") ||
    retainedNodes(node) ||
    referenceFlags(node) ||
    (isDefinition(node) ? subprogramDefinition(node) : subprogramDeclaration(node)) ||
    listProblem(node._raw("thrownTypes"), "invalid thrown types list", "invalid thrown type", (type) =>
      isKind(type, TYPES),
    ) ||
    (hasFlags(node, FLAG.AllCallsDescribed) &&
      !isDefinition(node) &&
      "DIFlagAllCallsDescribed must be attached to a definition")
  );
}

function retainedNodes(node: MDNode): Problem {
  if (!absentOr(node._raw("retainedNodes"), ["tuple"])) return "invalid retained nodes list";
  for (const retained of elementsOf(node._raw("retainedNodes"))) {
    if (retained === null) return "nullptr in retained nodes";
    if (!isKind(retained, ["DILocalVariable", "DILabel", "DIImportedEntity"])) {
      return "invalid retained nodes, expected DILocalVariable, DILabel or DIImportedEntity";
    }
    const home = retained._raw("scope");
    if (!isKind(home, LOCAL_SCOPES)) return "invalid retained nodes, retained node is not local";
    if (subprogramOf(home) !== node) return "invalid retained nodes, retained node does not belong to subprogram";
  }
  return undefined;
}

function subprogramDefinition(node: MDNode): Problem {
  const parent = node._raw("scope");
  const isInSharedType = isKind(parent, ["DICompositeType"]) && parent._raw("identifier") !== "";
  return (
    (node._raw("unit") === null && "subprogram definitions must have a compile unit") ||
    expectKind(node, "unit", ["DICompileUnit"], "invalid unit type") ||
    (isInSharedType &&
      node._raw("declaration") === null &&
      "definition subprograms cannot be nested within DICompositeType when enabling ODR")
  );
}

function subprogramDeclaration(node: MDNode): Problem {
  if (node._raw("unit") !== null) return "subprogram declarations must not have a compile unit";
  return node._raw("declaration") !== null && "subprogram declaration must not have a declaration field";
}

function globalVariable(node: MDNode): Problem {
  return (
    scope(node) ||
    file(node) ||
    typeRef(node) ||
    (node._raw("isDefinition") === true && node._raw("type") === null && "missing global variable type") ||
    expectKind(node, "declaration", ["DIDerivedType"], "invalid static data member declaration")
  );
}

function localVariable(node: MDNode): Problem {
  return (
    scope(node) ||
    file(node) ||
    typeRef(node) ||
    (!isKind(node._raw("scope"), LOCAL_SCOPES) && "local variable requires a valid scope") ||
    (isKind(node._raw("type"), ["DISubroutineType"]) && "invalid type")
  );
}

function globalVariableExpression(node: MDNode): Problem {
  const [variable, expression] = [node._raw("var"), node._raw("expr")];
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
function tripCount({ _slots: [, count, ...excess] }: MDNode): string | undefined {
  if (count === undefined || excess.length > 0) return "Expected two operands";
  if (count instanceof ConstantInt && count.type.bits <= 32) return undefined;
  return "Expected second operand to be an integer constant of type i32 or smaller";
}

const RULES: Readonly<Record<DIKind, (node: MDNode) => Problem>> = {
  DIExpression: (node) => !isValidExpression(node._slots as Integer[]) && "invalid expression",
  DILocation: location,
  DIAssignID: () => undefined,
  GenericDINode: (node) => node._raw("tag") === 0 && "invalid tag",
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
    (node._raw("line") === 0 && node._raw("column") !== 0 && "cannot have column info without line info"),
  DILexicalBlockFile: (node) => localScope(node, "invalid local scope"),
  DINamespace: (node) => scope(node, "invalid scope ref"),
  DICommonBlock: (node) =>
    scope(node, "invalid scope ref") || expectKind(node, "declaration", ["DIGlobalVariable"], "invalid declaration"),
  DIMacro: macro,
  DIMacroFile: (node) =>
    (node.is("DIMacroFile") && node.type !== "DW_MACINFO_start_file" && "invalid macinfo type") ||
    file(node) ||
    macros(node._raw("nodes")),
  DIModule: (node) => node._raw("name") === "" && "anonymous module",
  DITemplateTypeParameter: typeRef,
  DITemplateValueParameter: (node) =>
    typeRef(node) ||
    expectTag(node, TAG.template_value_parameter, TAG.GNU_template_template_param, TAG.GNU_template_parameter_pack),
  DIGlobalVariable: globalVariable,
  DILocalVariable: localVariable,
  DILabel: (node) =>
    scope(node) || file(node) || (!isKind(node._raw("scope"), LOCAL_SCOPES) && "label requires a valid scope"),
  DIGlobalVariableExpression: globalVariableExpression,
  DIObjCProperty: (node) => typeRef(node) || file(node),
  DIImportedEntity: (node) =>
    expectTag(node, TAG.imported_module, TAG.imported_declaration) ||
    scope(node, "invalid scope for imported entity") ||
    expectKind(node, "entity", DI_NODES, "invalid imported entity"),
};

/** The first rule that a live node breaks by its own fields, if any. */
export function nodeRuleProblem(node: MDNode): string | undefined {
  const { kind } = node._shape;
  if (kind === "tuple") return node._slots[0] === "llvm.loop.estimated_trip_count" ? tripCount(node) : undefined;
  return kind === "temporary" ? "Expected no forward declarations!" : RULES[kind](node) || undefined;
}
