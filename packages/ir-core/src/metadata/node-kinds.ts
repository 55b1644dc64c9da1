// The fields of every kind of specialised node, in the order LLVM prints them.
import { DWARF } from "./dwarf";
import { DWARF_TAGS } from "./dwarf-names";
import {
  anyRef,
  bits,
  bool,
  bound,
  type FieldRule,
  filled,
  flagsOf,
  initially,
  int,
  labelled,
  MAX_U16,
  MAX_U32,
  MAX_U64,
  oneOf,
  operations,
  optional,
  printed,
  ref,
  references,
  required,
  requiredRef,
  text,
  wideInt,
} from "./field";
import type { MDNode } from "./node";

/** The kinds that describe a type. */
export const TYPE_KINDS = [
  "DIBasicType",
  "DIFixedPointType",
  "DIStringType",
  "DISubrangeType",
  "DIDerivedType",
  "DICompositeType",
  "DISubroutineType",
] as const;

/** The kinds that are a function or a part of one. */
export const LOCAL_SCOPE_KINDS = ["DISubprogram", "DILexicalBlock", "DILexicalBlockFile"] as const;

/** The kinds that can hold declarations. */
export const SCOPE_KINDS = [
  ...TYPE_KINDS,
  ...LOCAL_SCOPE_KINDS,
  "DIFile",
  "DICompileUnit",
  "DINamespace",
  "DIModule",
  "DICommonBlock",
] as const;

export type TypeKind = (typeof TYPE_KINDS)[number];
export type LocalScopeKind = (typeof LOCAL_SCOPE_KINDS)[number];
export type ScopeKind = (typeof SCOPE_KINDS)[number];

/** The kind of a specialised node: its name in text, without the `!`. */
export type DIKind =
  | ScopeKind
  | "DIExpression"
  | "DILocation"
  | "DIAssignID"
  | "GenericDINode"
  | "DISubrange"
  | "DIGenericSubrange"
  | "DIEnumerator"
  | "DIMacro"
  | "DIMacroFile"
  | "DITemplateTypeParameter"
  | "DITemplateValueParameter"
  | "DIGlobalVariable"
  | "DILocalVariable"
  | "DILabel"
  | "DIGlobalVariableExpression"
  | "DIObjCProperty"
  | "DIImportedEntity";

const name = text;
const line = int();
const column = int(MAX_U16);
const align = int();
const file = ref<"DIFile">();
const scope = ref<ScopeKind>();
const type = ref<TypeKind>();
const list = ref<"tuple">();
const flags = flagsOf(DWARF.flags);
const encoding = oneOf(DWARF.encodings);
const tag = required(oneOf(DWARF.tags));
const localScope = requiredRef<LocalScopeKind>();
const signed32 = int(2 ** 31 - 1, -(2 ** 31));
const numExtraInhabitants = labelled("num_extra_inhabitants", int());

const isPtrAuth = (node: MDNode): boolean => node._raw("tag") === DWARF_TAGS.LLVM_ptrauth_type;
const isRational = (node: MDNode): boolean => node._raw("fixedPointKind") === 2;
const isVirtual = (node: MDNode): boolean => ((node._raw("spFlags") as number) & 3) !== 0;

export const NODE_FIELDS = {
  DIExpression: { elements: operations },
  DILocation: {
    line: printed(line),
    column,
    scope: localScope,
    inlinedAt: ref<"DILocation">(),
    isImplicitCode: bool,
    atomGroup: wideInt(2n ** 61n - 1n, 0),
    atomRank: int(7),
  },
  DIAssignID: {},
  GenericDINode: { tag, header: text, dwarfOperands: labelled("operands", references) },
  DISubrange: { count: filled(bound(undefined, -1)), lowerBound: bound(), upperBound: bound(), stride: bound() },
  DIGenericSubrange: {
    count: bound("expressionBound"),
    lowerBound: bound("expressionBound"),
    upperBound: bound("expressionBound"),
    stride: bound("expressionBound"),
  },
  DIEnumerator: { name: required(name), value: required(wideInt()), isUnsigned: bool },
  DIBasicType: {
    tag: oneOf(DWARF.tags, DWARF_TAGS.base_type),
    name,
    scope,
    file,
    line,
    size: bits,
    align,
    dataSize: int(),
    encoding,
    numExtraInhabitants,
    flags,
  },
  DIFixedPointType: {
    tag: oneOf(DWARF.tags, DWARF_TAGS.base_type),
    name,
    scope,
    file,
    line,
    size: bits,
    align,
    encoding,
    flags,
    fixedPointKind: labelled("kind", printed(oneOf(DWARF.fixedPointKinds))),
    factor: signed32,
    numerator: printed(wideInt(), isRational),
    denominator: printed(wideInt(), isRational),
  },
  DIStringType: {
    tag: oneOf(DWARF.tags, DWARF_TAGS.string_type),
    name,
    stringLength: anyRef,
    stringLengthExpression: ref<"DIExpression">(),
    stringLocationExpression: ref<"DIExpression">(),
    size: bits,
    align,
    encoding,
  },
  DISubrangeType: {
    name,
    scope,
    file,
    line,
    size: bits,
    align,
    flags,
    baseType: printed(type),
    lowerBound: bound("constantBound"),
    upperBound: bound("constantBound"),
    stride: bound("constantBound"),
    bias: bound("constantBound"),
  },
  DIDerivedType: {
    tag,
    name,
    scope,
    file,
    line,
    baseType: required(type),
    size: bits,
    align,
    offset: bits,
    flags,
    extraData: anyRef,
    dwarfAddressSpace: optional(int(MAX_U32 - 1)),
    annotations: list,
    ptrAuthKey: int(7),
    ptrAuthIsAddressDiscriminated: printed(bool, isPtrAuth),
    ptrAuthExtraDiscriminator: int(MAX_U16),
    ptrAuthIsaPointer: printed(bool, isPtrAuth),
    ptrAuthAuthenticatesNullValues: printed(bool, isPtrAuth),
  },
  DICompositeType: {
    tag,
    name,
    scope,
    file,
    line,
    baseType: type,
    size: bits,
    align,
    offset: bits,
    numExtraInhabitants,
    flags,
    elements: list,
    runtimeLang: oneOf(DWARF.languages),
    vtableHolder: type,
    templateParams: list,
    identifier: text,
    discriminator: ref<"DIDerivedType">(),
    dataLocation: anyRef,
    associated: anyRef,
    allocated: anyRef,
    rank: bound(),
    annotations: list,
    specification: type,
    enumKind: optional(oneOf(DWARF.enumKinds)),
    bitStride: anyRef,
  },
  DISubroutineType: { flags, cc: oneOf(DWARF.conventions), types: required(list) },
  DIFile: {
    filename: required(text),
    directory: required(text),
    checksumKind: labelled("checksumkind", optional(oneOf(DWARF.checksumKinds))),
    checksum: optional(text),
    source: optional(text),
  },
  DICompileUnit: {
    language: optional(oneOf(DWARF.languages)),
    sourceLanguageName: optional(oneOf(DWARF.languageNames)),
    sourceLanguageVersion: int(),
    file: requiredRef<"DIFile">(),
    producer: text,
    isOptimized: printed(bool),
    flags: text,
    runtimeVersion: printed(int()),
    splitDebugFilename: text,
    emissionKind: printed(oneOf(DWARF.emissionKinds)),
    enums: list,
    retainedTypes: list,
    globals: list,
    imports: list,
    macros: list,
    dwoId: wideInt(MAX_U64, 0),
    splitDebugInlining: initially(true, bool),
    debugInfoForProfiling: bool,
    nameTableKind: oneOf(DWARF.nameTableKinds),
    rangesBaseAddress: bool,
    sysroot: text,
    sdk: text,
    dialect: oneOf(DWARF.languageDialects),
  },
  DISubprogram: {
    name,
    linkageName: text,
    scope: printed(scope),
    file,
    line,
    type: ref<"DISubroutineType">(),
    scopeLine: line,
    containingType: type,
    virtualIndex: printed(int(), isVirtual),
    thisAdjustment: signed32,
    flags,
    spFlags: printed(flagsOf(DWARF.subprogramFlags)),
    unit: ref<"DICompileUnit">(),
    templateParams: list,
    declaration: ref<"DISubprogram">(),
    retainedNodes: list,
    thrownTypes: list,
    annotations: list,
    targetFuncName: text,
    keyInstructions: bool,
  },
  DILexicalBlock: { scope: localScope, file, line, column },
  DILexicalBlockFile: { scope: localScope, file, discriminator: required(int()) },
  DINamespace: { name, scope: required(scope), exportSymbols: bool },
  DICommonBlock: { scope: required(scope), declaration: printed(ref<"DIGlobalVariable">()), name, file, line },
  DIMacro: { type: required(oneOf(DWARF.macinfo)), line, name: required(name), value: text },
  DIMacroFile: { type: oneOf(DWARF.macinfo, 3), line, file: required(file), nodes: list },
  DIModule: {
    scope: required(scope),
    name: required(name),
    configMacros: text,
    includePath: text,
    apinotes: text,
    file,
    line,
    isDecl: bool,
  },
  DITemplateTypeParameter: { name, type: required(type), defaulted: bool },
  DITemplateValueParameter: {
    tag: oneOf(DWARF.tags, DWARF_TAGS.template_value_parameter),
    name,
    type,
    defaulted: bool,
    value: required(anyRef),
  },
  DIGlobalVariable: {
    name: filled(name),
    linkageName: text,
    scope: printed(scope),
    file,
    line,
    type,
    isLocal: printed(bool),
    isDefinition: printed(initially(true, bool)),
    declaration: ref<"DIDerivedType">(),
    templateParams: list,
    align,
    annotations: list,
  },
  DILocalVariable: { name, arg: int(MAX_U16), scope: localScope, file, line, type, flags, align, annotations: list },
  DILabel: {
    scope: localScope,
    name: required(name),
    file: required(file),
    line: required(line),
    column,
    isArtificial: bool,
    coroSuspendIdx: optional(int()),
  },
  DIGlobalVariableExpression: { var: required(ref<"DIGlobalVariable">()), expr: required(ref<"DIExpression">()) },
  DIObjCProperty: { name, file, line, setter: text, getter: text, attributes: int(), type },
  DIImportedEntity: { tag, name, scope: required(scope), entity: anyRef, file, line, elements: list },
} satisfies Record<DIKind, Record<string, FieldRule>>;

/**
 * LLVM numbers the nodes that a node refers to in the order of its operands, which is not always the order in which
 * it prints them. These fields come first; the other references follow in print order.
 */
export const LEADING_OPERANDS: { [K in DIKind]?: readonly (keyof (typeof NODE_FIELDS)[K])[] } = {
  DIBasicType: ["file"],
  DIFixedPointType: ["file"],
  DIStringType: ["size"],
  DISubrangeType: ["file"],
  DIDerivedType: ["file", "scope", "size", "offset"],
  DICompositeType: ["file", "scope", "size", "offset"],
  DISubprogram: ["file", "scope", "type", "unit", "declaration", "retainedNodes"],
  DILexicalBlock: ["file"],
  DILexicalBlockFile: ["file"],
  DIModule: ["file"],
};
