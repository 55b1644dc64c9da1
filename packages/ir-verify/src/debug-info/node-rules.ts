// LLVM's rules for each kind of specialised node. Each gives the first rule that a live node breaks, if any.
import { ConstantInt, type DIKind, type MDKind, MDNode } from "ir-core";
import {
  DI_FLAG_BITS as FLAG,
  DWARF_TAGS as TAG,
  type Integer,
  isValidExpression,
  shapeOfNode,
  type Slot,
  slotOf,
  slotsOf,
  SP_FLAG_BITS,
  subprogramOf,
  TYPE_KINDS,
} from "ir-core/internal";
import type { Problem } from "../context";
import {
  expectKind,
  expectTag,
  file,
  hasFlags,
  type Positions,
  positionsIn,
  referenceFlags,
  type Rule,
  scope,
  type Slots,
  templateParams,
  typeRef,
} from "./fields";
import { fragmentProblem } from "./fragments";
import { absentOr, DI_NODES, isKind, listProblem, LOCAL_SCOPES, TYPES } from "./kinds";
import {
  basicType,
  compositeType,
  derivedType,
  fixedPointType,
  genericSubrange,
  subrange,
  subrangeType,
  subroutineType,
} from "./type-rules";

/** LLVM applies this rule only where it merges types by their identifiers: in `opt`, `llvm-link` and LTO. */
export const METHOD_IN_SHARED_TYPE = "definition subprograms cannot be nested within DICompositeType when enabling ODR";
const CHECKSUM_LENGTHS = [0, 32, 40, 64];

function isDefinition(subprogram: MDNode): boolean {
  return hasFlags(slotOf(subprogram, "spFlags"), SP_FLAG_BITS.Definition);
}

function macros(list: Slot): Problem {
  return listProblem(list, "invalid macro list", "invalid macro ref", (macro) =>
    isKind(macro, ["DIMacro", "DIMacroFile"]),
  );
}

/** A local scope must be part of a function's definition, and not of the declaration in a class. */
function localScope(parent: Slot, message: string): Problem {
  if (!isKind(parent, LOCAL_SCOPES)) return message;
  return parent.kind === "DISubprogram" && !isDefinition(parent) && "scope points into the type hierarchy";
}

function location(slots: Slots, at: Positions<"DILocation">): Problem {
  if (!isKind(slots[at.scope], LOCAL_SCOPES)) return "location requires a valid scope";
  return (
    expectKind(slots[at.inlinedAt], ["DILocation"], "inlined-at should be a location") ||
    localScope(slots[at.scope], "")
  );
}

function sourceFile(slots: Slots, at: Positions<"DIFile">): Problem {
  const checksum = slots[at.checksum] as string | undefined;
  if (checksum === undefined) return undefined;
  if (checksum.length !== CHECKSUM_LENGTHS[slots[at.checksumKind] as number]) return "invalid checksum length";
  return /[^0-9a-f]/i.test(checksum) && "invalid checksum";
}

function compileUnit(slots: Slots, at: Positions<"DICompileUnit">): Problem {
  const unitFile = slots[at.file];
  if (!isKind(unitFile, ["DIFile"])) return "invalid file";
  const isEnum = (type: Slot): boolean =>
    isKind(type, ["DICompositeType"]) && slotOf(type, "tag") === TAG.enumeration_type;
  const isRetained = (type: Slot): boolean =>
    isKind(type, TYPES) || (isKind(type, ["DISubprogram"]) && !isDefinition(type));
  const isGlobal = (global: Slot): boolean => isKind(global, ["DIGlobalVariableExpression"]);
  const isImport = (entity: Slot): boolean => isKind(entity, ["DIImportedEntity"]);
  return (
    (slotOf(unitFile, "filename") === "" && "invalid filename") ||
    listProblem(slots[at.enums], "invalid enum list", "invalid enum type", isEnum) ||
    listProblem(slots[at.retainedTypes], "invalid retained type list", "invalid retained type", isRetained) ||
    listProblem(slots[at.globals], "invalid global variable list", "invalid global variable ref", isGlobal) ||
    listProblem(slots[at.imports], "invalid imported entity list", "invalid imported entity ref", isImport) ||
    macros(slots[at.macros])
  );
}

function subprogram(slots: Slots, at: Positions<"DISubprogram">, node: MDNode): Problem {
  const declaration = slots[at.declaration];
  const hasBody = hasFlags(slots[at.spFlags], SP_FLAG_BITS.Definition);
  const isDeclaration = isKind(declaration, ["DISubprogram"]) && !isDefinition(declaration);
  return (
    scope(slots[at.scope]) ||
    file(slots[at.file]) ||
    (slots[at.file] === null && slots[at.line] !== 0 && "line specified with no file") ||
    expectKind(slots[at.type], ["DISubroutineType"], "invalid subroutine type") ||
    expectKind(slots[at.containingType], TYPES, "invalid containing type") ||
    templateParams(slots[at.templateParams]) ||
    (declaration !== null && !isDeclaration && "invalid subprogram declaration") ||
    retainedNodes(slots[at.retainedNodes], node) ||
    referenceFlags(slots[at.flags]) ||
    (hasBody ? subprogramDefinition(slots, at) : subprogramDeclaration(slots, at)) ||
    listProblem(slots[at.thrownTypes], "invalid thrown types list", "invalid thrown type", (type) =>
      isKind(type, TYPES),
    ) ||
    (hasFlags(slots[at.flags], FLAG.AllCallsDescribed) &&
      !hasBody &&
      "DIFlagAllCallsDescribed must be attached to a definition")
  );
}

/** What a subprogram may retain. Static variables and types are among them from LLVM 23 on. */
const RETAINED: readonly MDKind[] = [
  "DILocalVariable",
  "DILabel",
  "DIImportedEntity",
  "DIGlobalVariable",
  ...TYPE_KINDS,
];

function retainedNodes(list: Slot, node: MDNode): Problem {
  if (list === null) return undefined;
  if (!isKind(list, ["tuple"])) return "invalid retained nodes list";
  for (const retained of slotsOf(list)) {
    if (retained === null) return "nullptr in retained nodes";
    const declared = isKind(retained, ["DIGlobalVariableExpression"]) ? slotOf(retained, "var") : retained;
    if (!isKind(declared, RETAINED)) {
      return "invalid retained nodes, expected DILocalVariable, DILabel or DIImportedEntity";
    }
    const home = slotOf(declared, "scope");
    if (!isKind(home, LOCAL_SCOPES)) return "invalid retained nodes, retained node is not local";
    if (subprogramOf(home) !== node) return "invalid retained nodes, retained node does not belong to subprogram";
  }
  return undefined;
}

function subprogramDefinition(slots: Slots, at: Positions<"DISubprogram">): Problem {
  const parent = slots[at.scope];
  const isInSharedType = isKind(parent, ["DICompositeType"]) && slotOf(parent, "identifier") !== "";
  return (
    (slots[at.unit] === null && "subprogram definitions must have a compile unit") ||
    expectKind(slots[at.unit], ["DICompileUnit"], "invalid unit type") ||
    (isInSharedType && slots[at.declaration] === null && METHOD_IN_SHARED_TYPE)
  );
}

function subprogramDeclaration(slots: Slots, at: Positions<"DISubprogram">): Problem {
  if (slots[at.unit] !== null) return "subprogram declarations must not have a compile unit";
  return slots[at.declaration] !== null && "subprogram declaration must not have a declaration field";
}

function globalVariable(slots: Slots, at: Positions<"DIGlobalVariable">): Problem {
  return (
    scope(slots[at.scope]) ||
    file(slots[at.file]) ||
    typeRef(slots[at.type]) ||
    (slots[at.isDefinition] === true && slots[at.type] === null && "missing global variable type") ||
    expectKind(slots[at.declaration], ["DIDerivedType"], "invalid static data member declaration")
  );
}

function localVariable(slots: Slots, at: Positions<"DILocalVariable">): Problem {
  return (
    scope(slots[at.scope]) ||
    file(slots[at.file]) ||
    typeRef(slots[at.type]) ||
    (!isKind(slots[at.scope], LOCAL_SCOPES) && "local variable requires a valid scope") ||
    (isKind(slots[at.type], ["DISubroutineType"]) && "invalid type")
  );
}

function globalVariableExpression(slots: Slots, at: Positions<"DIGlobalVariableExpression">): Problem {
  const [variable, expression] = [slots[at.var], slots[at.expr]];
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

const RULES: { readonly [K in DIKind]: Rule<K> } = {
  DIExpression: (slots) => !isValidExpression(slots as Integer[]) && "invalid expression",
  DILocation: location,
  DIAssignID: () => undefined,
  GenericDINode: (slots, at) => slots[at.tag] === 0 && "invalid tag",
  DISubrange: subrange,
  DIGenericSubrange: genericSubrange,
  DIEnumerator: () => undefined,
  DIBasicType: basicType,
  DIFixedPointType: fixedPointType,
  DIStringType: (slots, at) => expectTag(slots[at.tag], [TAG.string_type]),
  DISubrangeType: subrangeType,
  DIDerivedType: derivedType,
  DICompositeType: compositeType,
  DISubroutineType: subroutineType,
  DIFile: sourceFile,
  DICompileUnit: compileUnit,
  DISubprogram: subprogram,
  DILexicalBlock: (slots, at) =>
    localScope(slots[at.scope], "invalid local scope") ||
    (slots[at.line] === 0 && slots[at.column] !== 0 && "cannot have column info without line info"),
  DILexicalBlockFile: (slots, at) => localScope(slots[at.scope], "invalid local scope"),
  DINamespace: (slots, at) => scope(slots[at.scope], "invalid scope ref"),
  DICommonBlock: (slots, at) =>
    scope(slots[at.scope], "invalid scope ref") ||
    expectKind(slots[at.declaration], ["DIGlobalVariable"], "invalid declaration"),
  DIMacro: (_slots, _at, node) => macro(node),
  DIMacroFile: (slots, at, node) =>
    (node.is("DIMacroFile") && node.type !== "DW_MACINFO_start_file" && "invalid macinfo type") ||
    file(slots[at.file]) ||
    macros(slots[at.nodes]),
  DIModule: (slots, at) => slots[at.name] === "" && "anonymous module",
  DITemplateTypeParameter: (slots, at) => typeRef(slots[at.type]),
  DITemplateValueParameter: (slots, at) =>
    typeRef(slots[at.type]) ||
    expectTag(slots[at.tag], [
      TAG.template_value_parameter,
      TAG.GNU_template_template_param,
      TAG.GNU_template_parameter_pack,
    ]),
  DIGlobalVariable: globalVariable,
  DILocalVariable: localVariable,
  DILabel: (slots, at) =>
    scope(slots[at.scope]) ||
    file(slots[at.file]) ||
    (!isKind(slots[at.scope], LOCAL_SCOPES) && "label requires a valid scope"),
  DIGlobalVariableExpression: globalVariableExpression,
  DIObjCProperty: (slots, at) => typeRef(slots[at.type]) || file(slots[at.file]),
  DIImportedEntity: (slots, at) =>
    expectTag(slots[at.tag], [TAG.imported_module, TAG.imported_declaration]) ||
    scope(slots[at.scope], "invalid scope for imported entity") ||
    expectKind(slots[at.entity], DI_NODES, "invalid imported entity"),
};

/** The first rule that a live node breaks by its own fields, if any. */
export function nodeRuleProblem(node: MDNode): string | undefined {
  const shape = shapeOfNode(node);
  const slots = slotsOf(node);
  const { kind } = shape;
  if (kind === "tuple") return slots[0] === "llvm.loop.estimated_trip_count" ? tripCount(node) : undefined;
  if (kind === "temporary") return "Expected no forward declarations!";
  return RULES[kind](slots, positionsIn(shape) as never, node) || undefined;
}
